//! A source file that `test` builds and runs itself.
//!
//! `languages/` knows how to build each kind, in a `workshop`. `control` tells whether a failure is
//! the computer's. `messages` puts what tools say in the user's terms; `compiler_errors` picks one.

mod build;
mod compiler_errors;
pub mod control;
mod java_copy;
mod job;
pub mod languages;
mod messages;
pub mod returned;
mod text;
mod workshop;

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

pub use build::{Build, NotBuilt};
pub use compiler_errors::CompilerError;
pub use job::{Caller, Checks, Job, SecondTry, Toolchain};
use languages::Language;
pub use text::{SourceText, UPDATE_BOARD};

pub struct Source {
    /// This is absolute, since the program runs in another folder.
    path: PathBuf,
    /// What messages call the file.
    pub name: String,
    pub language: &'static Language,
    pub text: SourceText,
    is_utf16: bool,
}

impl Source {
    /// The language of a word on the command line, if the word is a SOURCE and no COMMAND.
    pub fn language_of(word: &Path) -> Option<&'static Language> {
        let language = Language::by_extension(word)?;
        (word.is_file() && !starts_itself(word)).then_some(language)
    }

    pub fn read(path: &Path, language: &'static Language) -> io::Result<Self> {
        Ok(Self {
            path: path::absolute(path)?,
            name: path.file_name().unwrap_or_default().display().to_string(),
            language,
            text: SourceText::read(path)?,
            is_utf16: matches!(first_two_bytes(path), Some([0xff, 0xfe] | [0xfe, 0xff])),
        })
    }

    fn folder(&self) -> &Path {
        self.path.parent().expect("a file's path has a folder")
    }
}

fn first_two_bytes(path: &Path) -> Option<[u8; 2]> {
    let mut start = [0; 2];
    File::open(path).ok()?.read_exact(&mut start).ok()?;
    Some(start)
}

/// Whether the word is the path of a script that the system can start as it is.
fn starts_itself(word: &Path) -> bool {
    let is_path = word.components().count() > 1;
    cfg!(unix) && is_path && which::which(word).is_ok() && first_two_bytes(word) == Some(*b"#!")
}
