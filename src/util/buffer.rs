//! Memory for a build's large arrays.
//!
//! The first touch of each page of fresh memory traps into the kernel. With pages of 4 KiB that is a third of a
//! build's time, so on Linux a large array asks for huge ones. The kernel clears a huge page whole, and most
//! arrays of an ordinary list fill less than half of one. So during a build, the page of an array that is dropped
//! goes to the next array, which clears only what it needs.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

/// An array that starts as zeros.
pub(crate) enum Buffer<T> {
    Heap(Vec<T>),
    /// The mapping is rounded up to whole huge pages, and so is longer than these bytes.
    #[cfg(target_os = "linux")]
    Mapped(huge::Pages, usize),
}

impl<T: Pod> Buffer<T> {
    pub fn zeroed(length: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            let layout = std::alloc::Layout::array::<T>(length).expect("the array fits in memory");
            if layout.size() >= huge::PAGE_BYTES / 4 {
                return Self::Mapped(huge::Pages::zeroed(layout), layout.size());
            }
        }
        Self::Heap(bytemuck::zeroed_vec(length))
    }

    pub fn truncate(&mut self, length: usize) {
        match self {
            Self::Heap(items) => items.truncate(length),
            #[cfg(target_os = "linux")]
            Self::Mapped(_, bytes) => *bytes = (length * size_of::<T>()).min(*bytes),
        }
    }

    /// `length` elements of unspecified value, for a buffer that is reused. It grows if need be.
    pub fn scratch(&mut self, length: usize) -> &mut [T] {
        if self.len() < length {
            *self = Self::zeroed(length);
        }
        &mut self[..length]
    }
}

/// Does some work, during which buffers reuse the memory of those that are dropped. None is kept afterwards.
pub(crate) fn reusing_memory<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_os = "linux")]
    let _reuse = huge::Reuse::begin();
    work()
}

impl<T> Default for Buffer<T> {
    fn default() -> Self {
        Self::Heap(Vec::new())
    }
}

impl<T: Pod> Deref for Buffer<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(mapping, bytes) => bytemuck::cast_slice(&mapping.bytes()[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(mapping, bytes) => bytemuck::cast_slice_mut(&mut mapping.bytes_mut()[..*bytes]),
        }
    }
}

#[cfg(target_os = "linux")]
mod huge {
    use std::alloc::{Layout, handle_alloc_error};
    use std::sync::{Mutex, MutexGuard};

    use memmap2::{Advice, MmapMut};

    pub const PAGE_BYTES: usize = 2 << 20;

    /// Mappings of one page that no buffer has, or `None` while none are kept.
    static SPARE: Mutex<Option<Vec<MmapMut>>> = Mutex::new(None);

    fn spare() -> MutexGuard<'static, Option<Vec<MmapMut>>> {
        SPARE.lock().expect("no holder of this lock can panic")
    }

    /// Spare pages are kept until this is dropped. Where builds overlap, the first to end stops that for all.
    pub struct Reuse;

    impl Reuse {
        pub fn begin() -> Self {
            spare().get_or_insert_default();
            Self
        }
    }

    impl Drop for Reuse {
        fn drop(&mut self) {
            *spare() = None;
        }
    }

    /// Whole huge pages. It is `None` only while it is dropped.
    pub struct Pages(Option<MmapMut>);

    impl Pages {
        /// Pages that start with an array of zeros.
        pub fn zeroed(array: Layout) -> Self {
            let bytes = array.size();
            if bytes > PAGE_BYTES {
                // Spare pages are freed before new ones are mapped, so that they do not raise the peak.
                let unused = spare().as_mut().map(std::mem::take);
                drop(unused);
            }
            let reused = spare().as_mut().filter(|_| bytes <= PAGE_BYTES).and_then(Vec::pop);
            if let Some(mut page) = reused {
                page[..bytes].fill(0);
                return Self(Some(page));
            }
            let pages = MmapMut::map_anon(bytes.next_multiple_of(PAGE_BYTES))
                .unwrap_or_else(|_| handle_alloc_error(array));
            // This is only advice, and a kernel without huge pages refuses it.
            let _ = pages.advise(Advice::HugePage);
            Self(Some(pages))
        }

        #[inline]
        pub fn bytes(&self) -> &[u8] {
            self.0.as_deref().unwrap_or_default()
        }

        #[inline]
        pub fn bytes_mut(&mut self) -> &mut [u8] {
            self.0.as_deref_mut().unwrap_or_default()
        }
    }

    impl Drop for Pages {
        fn drop(&mut self) {
            if self.bytes().len() == PAGE_BYTES
                && let Some(spare) = spare().as_mut()
            {
                spare.extend(self.0.take());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffer_starts_as_zeros_whatever_its_memory_held() {
        reusing_memory(|| {
            for length in [200_000, 150_000, 500_000, 600_000, 200_000, 10] {
                let mut buffer = Buffer::<u32>::zeroed(length);
                assert!(buffer.len() == length && buffer.iter().all(|&item| item == 0), "{length}");
                buffer.fill(u32::MAX);
            }
        });
    }
}
