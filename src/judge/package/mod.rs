//! The whole problem as the files that a judge wants. Their texts are in the `problem` folder.

mod dmoj;
mod kattis;
mod plain_files;
mod problem;

use crate::dwite::answer::Wording;
use problem::Problem;

#[derive(Clone, Copy)]
pub enum Host {
    Files,
    Kattis,
    Dmoj,
}

pub struct File {
    /// The path inside the package, with `/` between its parts.
    pub path: String,
    pub text: String,
}

impl File {
    fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            path: path.into(),
            text: text.into(),
        }
    }
}

impl Host {
    /// Kattis and DMOJ take the folder's name for the problem's.
    pub fn allows_characters_of(self, name: &str) -> bool {
        match self {
            Self::Files => true,
            Self::Kattis | Self::Dmoj => name
                .chars()
                .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit()),
        }
    }

    /// The most characters that the problem's name may have, if there is a limit.
    pub fn longest_name(self) -> Option<usize> {
        match self {
            Self::Files | Self::Kattis => None,
            Self::Dmoj => Some(20),
        }
    }

    pub fn files(self, seed: u64, wording: Wording) -> Vec<File> {
        let problem = Problem::new(seed, wording);
        match self {
            Self::Files => plain_files::files(&problem),
            Self::Kattis => kattis::files(&problem),
            Self::Dmoj => dmoj::files(&problem),
        }
    }
}
