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
mod remark;
pub mod returned;
mod text;
mod workshop;

use std::io;
use std::path::{self, Path, PathBuf};

pub use build::{Build, Choices, NotBuilt};
pub use compiler_errors::CompilerError;
pub use job::{Caller, Checks, Job, SecondTry, Toolchain};
use languages::Language;
pub use messages::COPY_FOLDER;
pub use remark::Remark;
pub use text::{SourceText, UPDATE_BOARD};

pub struct Source {
    /// This is absolute, since the program runs in another folder.
    path: PathBuf,
    /// What messages call the file.
    pub name: String,
    pub language: &'static Language,
    pub text: SourceText,
}

impl Source {
    /// The language of a word on the command line, if the word is a SOURCE and no COMMAND.
    pub fn language_of(word: &Path) -> Option<&'static Language> {
        Language::by_extension(word).filter(|_| word.is_file())
    }

    pub fn read(path: &Path, language: &'static Language) -> io::Result<Self> {
        Ok(Self {
            path: path::absolute(path)?,
            name: path.file_name().unwrap_or_default().display().to_string(),
            language,
            text: SourceText::read(path)?,
        })
    }

    fn folder(&self) -> &Path {
        self.path.parent().expect("a file's path has a folder")
    }
}
