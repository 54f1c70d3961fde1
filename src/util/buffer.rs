//! Memory for a build's large arrays.
//!
//! The first touch of each page of fresh memory traps into the kernel. With pages of 4 KiB that is a third of a
//! build's time, so on Linux a large array asks for huge ones.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;

/// An array that starts as zeros.
pub(crate) enum Buffer<T> {
    Heap(Vec<T>),
    /// The mapping is rounded up to whole huge pages, and so is longer than these bytes.
    #[cfg(target_os = "linux")]
    Mapped(memmap2::MmapMut, usize),
}

impl<T: Pod> Buffer<T> {
    pub fn zeroed(length: usize) -> Self {
        #[cfg(target_os = "linux")]
        {
            const HUGE_PAGE: usize = 2 << 20;
            let bytes = length * size_of::<T>();
            if bytes >= HUGE_PAGE / 4 {
                let layout = std::alloc::Layout::array::<T>(length).expect("the array fits in memory");
                let mapping = memmap2::MmapMut::map_anon(bytes.next_multiple_of(HUGE_PAGE))
                    .unwrap_or_else(|_| std::alloc::handle_alloc_error(layout));
                // This is only advice, and a kernel without huge pages refuses it.
                let _ = mapping.advise(memmap2::Advice::HugePage);
                return Self::Mapped(mapping, bytes);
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
            Self::Mapped(mapping, bytes) => bytemuck::cast_slice(&mapping[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(items) => items,
            #[cfg(target_os = "linux")]
            Self::Mapped(mapping, bytes) => bytemuck::cast_slice_mut(&mut mapping[..*bytes]),
        }
    }
}
