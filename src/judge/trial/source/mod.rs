//! A source file that `test` builds and runs itself.

mod build;
pub mod languages;
mod messages;
mod outline;
pub mod returned;

use std::fs::File;
use std::io::{self, Read};
use std::path::{self, Path, PathBuf};

use crate::dwite::answer::Wording;
use crate::judge::verdict::answer_line::KINDS;
use crate::text::{MIB, decoded};
pub use build::{Build, Toolchain};
use languages::Language;

/// The function that LeetCode calls.
const UPDATE_BOARD: &str = "updateBoard";

/// At the contest of 2005, programs read and wrote these.
const CONTEST_FILES: [&str; 2] = ["DATA41.txt", "OUT41.txt"];

/// No solution comes near this size.
const MAX_SOURCE_BYTES: usize = 4 * MIB;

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
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            language,
            text: SourceText::read(path)?,
            is_utf16: matches!(first_two_bytes(path), Some([0xff, 0xfe] | [0xfe, 0xff])),
        })
    }
}

fn first_two_bytes(path: &Path) -> Option<[u8; 2]> {
    let mut start = [0; 2];
    File::open(path).ok()?.read_exact(&mut start).ok()?;
    Some(start)
}

/// Whether the word is the path of a script that the system can start as it is.
#[cfg(unix)]
fn starts_itself(word: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    const EXECUTABLE: u32 = 0o111;

    let is_path = word.components().count() > 1;
    let is_executable = word
        .metadata()
        .is_ok_and(|metadata| metadata.permissions().mode() & EXECUTABLE != 0);
    is_path && is_executable && first_two_bytes(word) == Some(*b"#!")
}

#[cfg(windows)]
fn starts_itself(_word: &Path) -> bool {
    false
}

/// The text of a source in any language.
pub struct SourceText(String);

impl SourceText {
    /// A byte that is not UTF-8 is nearly always in a comment, so it is no error here.
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        decoded(File::open(path)?)
            .take(MAX_SOURCE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES / MIB;
            return Err(io::Error::other(format!(
                "it is longer than the limit of {limit} MiB"
            )));
        }
        Ok(Self(String::from_utf8_lossy(&bytes).into_owned()))
    }

    pub fn holds_update_board(&self) -> bool {
        self.0.contains(UPDATE_BOARD)
    }

    pub fn is_leetcode_solution(&self) -> bool {
        self.holds_update_board() && !self.holds_answer_line()
    }

    /// Whether it is LeetCode's function under any language's name for it, such as `update_board`,
    /// and not only a driver that calls it.
    pub fn defines_leetcode_function(&self) -> bool {
        let text = self.0.replace('_', "").to_lowercase();
        let name = UPDATE_BOARD.to_lowercase();
        let calls = text.matches(&format!(".{name}")).count();
        text.matches(&name).count() > calls && !self.holds_answer_line()
    }

    /// The first of the contest's files that it names.
    pub fn contest_file(&self) -> Option<&'static str> {
        let text = self.0.to_lowercase();
        CONTEST_FILES
            .into_iter()
            .find(|name| text.contains(&name.to_lowercase()))
    }

    /// Only capitals count, since a comment may well speak of the mines surrounding it.
    fn holds_answer_line(&self) -> bool {
        KINDS.into_iter().any(|kind| {
            let line = Wording::Judge.spell(kind, "");
            line.split(" - ").all(|words| self.0.contains(words.trim()))
        })
    }
}
