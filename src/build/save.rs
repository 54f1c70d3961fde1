//! Writing an index so that its file is, at every moment, either the old one or the new one.

use std::fs::File;
use std::io::{self, IoSlice, Read, Write};
use std::path::Path;
use std::sync::mpsc::{SyncSender, sync_channel};

use crate::error::message::message;
use crate::error::{Error, Result};
use crate::format::MAGIC;
use crate::index::Index;

impl Index {
    /// Writes the index to a file, replacing it atomically. It refuses to replace a file that is neither empty nor
    /// an index, which may be someone's word list.
    ///
    /// A failure or a crash leaves the old file whole, and programs that have it open are not disturbed. The
    /// file keeps its permissions, and its owner and group as far as this user may give them.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        Self::check_replaceable(path.as_ref())?;
        self.force_save(path)
    }

    /// As [`Self::save`], but it replaces any file.
    pub fn force_save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        replace(path, |out| self.write_to(out)).map_err(|error| error.in_file(path))
    }

    /// Fails where [`Self::save`] would refuse this path.
    #[doc(hidden)]
    pub fn check_replaceable(path: &Path) -> Result<()> {
        let mut start = Vec::new();
        if path.is_file() {
            let read =
                File::open(path).and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start));
            read.map_err(|error| Error::from(error).in_file(path))?;
        }
        Self::check_replaceable_content(&path.to_string_lossy(), &start)
    }

    /// The same for a file that starts with these bytes, where the caller has the file system.
    #[doc(hidden)]
    pub fn check_replaceable_content(name: &str, start: &[u8]) -> Result<()> {
        if start.iter().zip(MAGIC).all(|(&byte, expected)| byte == expected) {
            return Ok(());
        }
        let refusal = message!(
            "not-replaceable",
            "this file is not an index, and saving would destroy it; name another file, or use {--force}"
        );
        Err(Error::BadOption(refusal.at(name)))
    }
}

fn replace(path: &Path, write: impl Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A rename would put a file in the place of a pipe or of `/dev/null`.
        return write(&mut File::create(path)?);
    }
    // Follow a symbolic link, and not replace it.
    let target = if old.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = target.parent().unwrap_or(Path::new("."));
    folder.metadata()?;
    let mut temporary =
        tempfile::Builder::new().prefix(".changeling-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owner(temporary.as_file(), &old);
        temporary.as_file().set_permissions(old.permissions())?;
    }
    write_synced(temporary.as_file(), write)?;
    // On Windows, tempfile's `persist` uses a call that cannot replace an open file.
    std::fs::rename(temporary.path(), target)?;
    temporary.disable_cleanup(true);
    Ok(())
}

/// Writes a file through to the disk. A second thread waits for the disk to take the first parts, while this one
/// makes and writes the rest.
fn write_synced(file: &File, write: impl Fn(&mut dyn Write) -> Result<()>) -> Result<()> {
    let (wake, woken) = sync_channel(1);
    std::thread::scope(|scope| -> Result<()> {
        let syncer = std::thread::Builder::new()
            .spawn_scoped(scope, || woken.into_iter().try_for_each(|()| file.sync_data()))?;
        write(&mut Waking { file, wake })?;
        Ok(syncer.join().expect("syncing cannot panic")?)
    })?;
    Ok(file.sync_all()?)
}

/// Writes to a file, and wakes a thread after each write.
struct Waking<'a> {
    file: &'a File,
    wake: SyncSender<()>,
}

impl Write for Waking<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_vectored(&[IoSlice::new(bytes)])
    }

    fn write_vectored(&mut self, parts: &[IoSlice<'_>]) -> io::Result<usize> {
        let written = self.file.write_vectored(parts)?;
        // If the thread has been woken already, that serves for these bytes too.
        let _ = self.wake.try_send(());
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

/// Only root may give a file away, and others only to a group of their own. A rebuild goes on without either.
#[cfg(unix)]
fn keep_owner(temporary: &File, old: &std::fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(temporary, None, Some(old.gid()));
    let _ = fchown(temporary, Some(old.uid()), None);
}
