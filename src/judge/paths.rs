//! What is asked of a user's paths in more than one place.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};

/// Such a name is a tool's and not the user's, as are `.git` and the `._main.c` that a Mac adds.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// Code Runner, an extension of VS Code, saves the selected lines in such a file to run them, and
/// leaves it beside the source. It may hold a scrap of code, or a stale copy of a whole file.
pub fn is_selected_lines(path: &Path) -> bool {
    path.file_stem() == Some(OsStr::new("tempCodeRunnerFile"))
}

/// A spelling of the path by which two of them can be compared, with no `..` or link in it.
///
/// Links cannot be followed on some drives of Windows, such as RAM disks. There an absolute path has
/// no `..` either.
pub fn resolved(path: &Path) -> PathBuf {
    let resolved = path.canonicalize().or_else(|_| path::absolute(path));
    resolved.unwrap_or_else(|_| path.into())
}
