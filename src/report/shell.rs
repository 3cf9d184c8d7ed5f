//! Words and commands as they are typed in this platform's shells.

use std::ffi::OsStr;
use std::path::Path;

use crate::text::printable;

/// The word, in quotes if it needs them.
pub fn word(word: impl AsRef<OsStr>) -> String {
    let word = printable(&word.as_ref().to_string_lossy());
    if cfg!(windows) {
        // Windows' shells take a backslash as it is.
        let needs_quotes = word.contains([' ', '&', '(', ')', '^', ';', ',']);
        return if needs_quotes {
            format!("\"{word}\"")
        } else {
            word
        };
    }
    match shlex::try_quote(&word) {
        Ok(quoted) => quoted.into_owned(),
        Err(_) => word,
    }
}

/// The path as a word that does not pass for an option.
pub fn path(path: &Path) -> String {
    if path.to_string_lossy().starts_with('-') {
        word(Path::new(".").join(path))
    } else {
        word(path)
    }
}
