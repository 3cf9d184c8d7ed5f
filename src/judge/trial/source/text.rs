//! What the words of a source suggest. They pick the form, a second try or a tip, and help to tell a
//! silent program from a helper.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::dwite::answer::Wording;
use crate::judge::verdict::answer_line::KINDS;
use crate::text::MIB;

/// The function that LeetCode calls.
pub const UPDATE_BOARD: &str = "updateBoard";

/// The class that LeetCode has it in.
pub(super) const SOLUTION: &str = "Solution";

/// Most judges define this macro for C and C++.
pub(super) const ONLINE_JUDGE: &str = "ONLINE_JUDGE";

/// The files that contest programs read and write have these endings, as `DATA41.txt` had in 2005.
const DATA_ENDINGS: [&str; 2] = [".txt", ".in"];

/// This ends like a data file's name, and a starter's comments often quote it.
const JAVAS_STANDARD_INPUT: &str = "System.in";

/// No solution comes near this size.
const MAX_SOURCE_BYTES: usize = 4 * MIB;

/// The text of a source in any language.
pub struct SourceText {
    text: String,
    /// Whether the file is in UTF-16.
    pub(super) is_utf16: bool,
}

impl SourceText {
    /// A byte that is not UTF-8 is nearly always in a comment, so it is no error here.
    pub fn read(path: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(MAX_SOURCE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES / MIB;
            return Err(io::Error::other(format!(
                "it is longer than the limit of {limit} MiB"
            )));
        }
        let (text, encoding, _) = UTF_8.decode(&bytes);
        Ok(Self {
            text: text.into_owned(),
            is_utf16: encoding != UTF_8,
        })
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }

    pub fn holds_update_board(&self) -> bool {
        self.text.contains(UPDATE_BOARD)
    }

    pub fn is_leetcode_solution(&self) -> bool {
        self.holds_update_board() && !self.holds_answer_line()
    }

    /// Whether it looks like a LeetCode solution in all but the name of its function.
    pub fn misnames_update_board(&self) -> bool {
        let has_class =
            self.text.contains(&format!("class {SOLUTION}")) && !self.holds_answer_line();
        (has_class || self.defines_leetcode_function()) && !self.holds_update_board()
    }

    /// Whether it is LeetCode's function under any language's name for it, such as `update_board`,
    /// and not only a driver that calls it.
    pub fn defines_leetcode_function(&self) -> bool {
        let text = self.text.replace('_', "").to_lowercase();
        let name = UPDATE_BOARD.to_lowercase();
        let calls = text.matches(&format!(".{name}")).count();
        text.matches(&name).count() > calls && !self.holds_answer_line()
    }

    /// The first data file that it names. A quote must follow the name.
    pub fn data_file(&self) -> Option<&str> {
        let mut pieces = self.text.split(['"', '\'', '`']);
        let is_data = |text: &&str| {
            let lowercase = text.to_lowercase();
            let has_ending = |ending: &&str| lowercase.ends_with(ending);
            DATA_ENDINGS.iter().any(has_ending) && !text.ends_with(JAVAS_STANDARD_INPUT)
        };
        let path = pieces.find(is_data)?;
        path.rsplit(['/', '\\', '\n']).next()
    }

    pub fn names_online_judge(&self) -> bool {
        self.text.contains(ONLINE_JUDGE)
    }

    /// Only capitals count, since a comment may well speak of the mines surrounding it.
    pub fn holds_answer_line(&self) -> bool {
        KINDS.into_iter().any(|kind| {
            let line = Wording::Judge.spell(kind, "");
            line.split(" - ")
                .all(|words| self.text.contains(words.trim()))
        })
    }
}
