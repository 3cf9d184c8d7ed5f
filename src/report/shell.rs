//! Words and commands as they are typed in this platform's shells.

use std::ffi::{OsStr, OsString};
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

/// How to run the command with this file as its input: one line, or one for each kind of shell.
pub fn with_input(command: &[OsString], input: &Path) -> Vec<String> {
    let mut words: Vec<String> = command.iter().map(word).collect();
    if !cfg!(windows) {
        return vec![format!("{} < {}", words.join(" "), path(input))];
    }
    // cmd takes a slash in a program's path for the start of an option.
    words[0] = words[0].replace('/', "\\");
    let line = format!("{} < {}", words.join(" "), path(input));
    // PowerShell has no `<`, so cmd must do the work. The two shells nest quotes differently.
    if line.contains('"') {
        vec![
            format!("in cmd:        {line}"),
            format!("in PowerShell: cmd /c 'call {line}'"),
        ]
    } else {
        vec![format!("cmd /c \"{line}\"")]
    }
}
