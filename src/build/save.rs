//! Writing an index so that its file is, at every moment, either the old one or the new one.

use std::fs::File;
use std::path::Path;

use crate::error::Result;
use crate::index::Index;

impl Index {
    /// Writes the index to a file, replacing it atomically.
    ///
    /// A failure or a crash leaves the old file whole, and programs that have it open are not disturbed. The
    /// file keeps its permissions, and its owner and group as far as this user may give them.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        replace(path, |file| self.write_to(file)).map_err(|error| error.in_file(path))
    }
}

fn replace(path: &Path, write: impl Fn(&mut File) -> Result<()>) -> Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A rename would put a file in the place of a pipe or of `/dev/null`.
        return write(&mut File::create(path)?);
    }
    // Follow a symbolic link, and not replace it.
    let target = if old.is_some() { path.canonicalize()? } else { std::path::absolute(path)? };
    let folder = target.parent().unwrap_or(Path::new("."));
    folder.metadata()?;
    let mut draft =
        tempfile::Builder::new().prefix(".changeling-").make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owner(draft.as_file(), &old);
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    // On Windows, tempfile's `persist` uses a call that cannot replace an open file.
    std::fs::rename(draft.path(), target)?;
    draft.disable_cleanup(true);
    Ok(())
}

/// Only root may give a file away, and others only to a group of their own. A rebuild goes on without either.
#[cfg(unix)]
fn keep_owner(draft: &File, old: &std::fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(draft, None, Some(old.gid()));
    let _ = fchown(draft, Some(old.uid()), None);
}
