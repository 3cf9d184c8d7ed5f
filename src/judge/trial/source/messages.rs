//! Puts the messages of tools and crashes in the user's own terms: their names for their files, and
//! nothing of ours.

use std::cmp::Reverse;
use std::path::{MAIN_SEPARATOR, Path};

use percent_encoding::percent_decode_str;

use super::Source;

/// A copy of the user's files goes in this folder of the workshop.
pub const COPY_FOLDER: &str = "users_files";

/// Each driver's files and functions have this in their names, and no message may show them.
const DRIVER_NAME: &str = "leetcode_driver";

/// GCC's and Clang's names for the options that we give them.
const OUR_OPTIONS: [&str; 3] = ["<command-line>", "<command line>", "<built-in>"];

/// What a driver calls some things that the user knows by other names.
const OTHER_NAMES: [(&str, &str); 4] = [
    ("leetcode_driver_unused_main", "main"),
    ("leetcode_driver::Board", "vector<vector<char>>"),
    ("leetcode_driver::Click", "vector<int>"),
    ("<solution>.", ""),
];

pub struct UsersTerms {
    /// The starts of paths that are left out, the longest first.
    folders: Vec<String>,
}

impl UsersTerms {
    pub fn new(source: &Source, workshop: &Path) -> Self {
        let mut folders = Vec::new();
        for folder in [&workshop.join(COPY_FOLDER), workshop, source.folder()] {
            // Some tools give a path with its links followed.
            folders.extend(folder.canonicalize());
            folders.push(folder.into());
        }
        // The root is part of every path.
        folders.retain(|folder| folder.parent().is_some());
        Self::without(folders.iter().map(|folder| folder.display().to_string()))
    }

    fn without(folders: impl Iterator<Item = String>) -> Self {
        let mut folders: Vec<String> = folders
            .map(|folder| format!("{folder}{MAIN_SEPARATOR}"))
            .collect();
        folders.sort_by_key(|folder| Reverse(folder.len()));
        Self { folders }
    }

    /// The message with the source and its neighbours called by their bare names.
    pub fn with_short_paths(&self, message: &str) -> String {
        let mut message = without_file_urls(message);
        for folder in &self.folders {
            message = without_folder(&message, folder);
        }
        for (ours, theirs) in OTHER_NAMES {
            message = message.replace(ours, theirs);
        }
        message
    }
}

/// Leaves the folder out wherever a path starts with it, but not in the middle of another path.
fn without_folder(message: &str, folder: &str) -> String {
    let mut pieces = message.split(folder);
    let mut kept = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        if kept.ends_with(char::is_alphanumeric) {
            kept.push_str(folder);
        }
        kept.push_str(piece);
    }
    kept
}

/// Node gives a module's place as `file:///my%20work/my%20a.mjs:3`, which becomes `my a.mjs:3`.
fn without_file_urls(message: &str) -> String {
    let mut pieces = message.split("file://");
    let mut kept = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (url, rest) = piece.split_at(piece.find(char::is_whitespace).unwrap_or(piece.len()));
        let name = url.rsplit('/').next().unwrap_or_default();
        kept.push_str(&percent_decode_str(name).decode_utf8_lossy());
        kept.push_str(rest);
    }
    kept
}

/// Java is compiled from a copy, which may have another name and some text of ours in one line.
pub struct JavaCopy {
    pub name: String,
    pub original_name: String,
    pub addition: String,
}

impl JavaCopy {
    /// The message as it would be for the original.
    pub fn as_original(&self, message: &str) -> String {
        let indent = " ".repeat(self.addition.len());
        let mut lines = Vec::new();
        let mut is_below_addition = false;
        for line in message.lines() {
            match line.strip_prefix(&indent) {
                // This is the caret, which moves along with the text that it points at.
                Some(moved) if is_below_addition => lines.push(moved.to_owned()),
                _ => lines.push(self.renamed(line).replace(&self.addition, "")),
            }
            is_below_addition = line.contains(&self.addition);
        }
        lines.join("\n")
    }

    /// Java gives a file's name at the start of a line, or in brackets after a method's.
    fn renamed(&self, line: &str) -> String {
        let (copy, original) = (&self.name, &self.original_name);
        match line.strip_prefix(&format!("{copy}:")) {
            Some(rest) => format!("{original}:{rest}"),
            None => line.replace(&format!("({copy}:"), &format!("({original}:")),
        }
    }
}

pub fn is_about_driver(line: &str) -> bool {
    line.contains(DRIVER_NAME) || OUR_OPTIONS.iter().any(|name| line.contains(name))
}

/// Leaves out the lines about a driver, with the code that they quote.
pub fn without_driver(message: &str) -> String {
    let lines: Vec<&str> = message.lines().collect();
    let mut kept = Vec::new();
    // The last line about a driver, for as long as only its code has followed.
    let mut drivers_line: Option<&str> = None;
    for (index, &line) in lines.iter().enumerate() {
        let is_drivers_code = drivers_line.is_some_and(|above| {
            let is_python = above.starts_with("  File \"") && line.starts_with("    ");
            is_python || is_quoted_code(&lines, index)
        });
        if is_about_driver(line) {
            drivers_line = Some(line);
        } else if !is_drivers_code {
            drivers_line = None;
            kept.push(line);
        }
    }
    kept.join("\n")
}

/// GCC and Clang quote code as in `   12 | int x;`. The other tools put a line with a caret below it.
pub fn is_quoted_code(lines: &[&str], index: usize) -> bool {
    let is_caret = |line: &&str| line.contains('^') && !line.contains(char::is_alphanumeric);
    let after_number = lines[index].trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    after_number.starts_with('|') || lines[index..].iter().take(2).any(is_caret)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_folder_is_left_out_only_at_the_start_of_a_path() {
        let terms = UsersTerms::without(["/lib".to_owned()].into_iter());
        assert_eq!(
            terms.with_short_paths("/lib/a.py, /usr/lib/b.py, (file:///my%20work/a%20b.mjs:2:6)"),
            "a.py, /usr/lib/b.py, (a b.mjs:2:6)"
        );
    }

    #[test]
    fn a_java_copy_gets_its_name_its_line_and_its_caret_back() {
        let copy = JavaCopy {
            name: "Main.java".into(),
            original_name: "p 4.java".into(),
            addition: "import java.util.*; ".into(),
        };
        let message = [
            "Main.java:1: error: cannot find symbol",
            "import java.util.*; class A extends B {",
            "                                    ^",
            "\tat A.f(Main.java:3)",
        ];
        let original = [
            "p 4.java:1: error: cannot find symbol",
            "class A extends B {",
            "                ^",
            "\tat A.f(p 4.java:3)",
        ];
        assert_eq!(copy.as_original(&message.join("\n")), original.join("\n"));
    }

    #[test]
    fn a_drivers_lines_go_with_their_code() {
        let message = [
            "  File \"leetcode_driver.py\", line 3",
            "    from __future__ import annotations",
            "    ^",
            "SyntaxError: future feature annotations is not defined",
        ];
        assert_eq!(without_driver(&message.join("\n")), message[3]);
    }
}
