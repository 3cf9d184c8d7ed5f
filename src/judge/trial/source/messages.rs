//! Puts the messages of tools and crashes in the user's own terms: their names for their files, and
//! nothing of ours.

use std::cmp::Reverse;
use std::path::{self, MAIN_SEPARATOR, Path};

use percent_encoding::percent_decode_str;

use crate::judge::paths::resolved;

/// A copy of the user's files goes in a folder of this name: a source's in the workshop, and a whole
/// submission's beside it.
pub const COPY_FOLDER: &str = "users_files";

/// C and C++ also find headers in these folders, whose paths start at the source's own folder.
/// `includes.rs` gives them to the compiler. They are named here because that file depends on this one.
pub const INCLUDE_FOLDERS: [&str; 2] = ["include", "../include"];

/// A driver's header gives this name to a `main` of the user's.
pub const RENAMED_MAIN: &str = "leetcode_driver_unused_main";

/// Each driver's files and functions have this in their names, and no message may show them.
const DRIVER_NAME: &str = "leetcode_driver";

/// GCC's and Clang's names for the options that we give them.
const OUR_OPTIONS: [&str; 3] = ["<command-line>", "<command line>", "<built-in>"];

/// What a driver calls some things that the user knows by other names.
const OTHER_NAMES: [(&str, &str); 4] = [
    (RENAMED_MAIN, "main"),
    ("leetcode_driver::Board", "vector<vector<char>>"),
    ("leetcode_driver::Click", "vector<int>"),
    ("<solution>.", ""),
];

/// Whose file a line of a message is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    User,
    Driver,
    Library,
}

pub struct UsersTerms {
    source_path: String,
    source_name: String,
    /// The starts of paths that are left out, the longest first.
    folders: Vec<String>,
    /// The ways in which a path in one of the `INCLUDE_FOLDERS` may start.
    include_folders: Vec<String>,
}

impl UsersTerms {
    pub fn new(source: &Path, workshop: &Path) -> Self {
        let own_folder = source.parent().expect("a file's path has a folder");
        let mut folders = Vec::new();
        let sources_copy = workshop.join(COPY_FOLDER);
        let submissions_copy = workshop.with_file_name(COPY_FOLDER);
        for folder in [&sources_copy, &submissions_copy, workshop, own_folder] {
            // Some tools give a path with its links followed.
            folders.extend(folder.canonicalize());
            folders.push(folder.into());
        }
        // The root is part of every path.
        folders.retain(|folder| folder.parent().is_some());
        folders.sort_by_key(|folder| Reverse(folder.as_os_str().len()));
        let include_folders = INCLUDE_FOLDERS.map(|include| spellings(&own_folder.join(include)));
        let name = source.file_name().unwrap_or_default();
        Self {
            source_path: source.display().to_string(),
            source_name: name.display().to_string(),
            folders: folders
                .iter()
                .map(|folder| with_separator(folder))
                .collect(),
            include_folders: include_folders.concat(),
        }
    }

    /// The message with the source and its neighbours called by their bare names.
    pub fn with_short_paths(&self, message: &str) -> String {
        let mut message = without_file_urls(message);
        message = replace_start(&message, &self.source_path, &self.source_name);
        for folder in &self.include_folders {
            message = replace_start(&message, folder, "include/");
        }
        for folder in &self.folders {
            message = replace_start(&message, folder, "");
        }
        for (ours, theirs) in OTHER_NAMES {
            message = message.replace(ours, theirs);
        }
        message
    }

    /// Whose file it is, if the line starts with a place, such as `a.cpp:12:5: `.
    pub fn owner(&self, line: &str) -> Option<Owner> {
        let has_number = |place: &str| {
            let (_, number) = place.rsplit_once(':').unwrap_or_default();
            number.parse::<usize>().is_ok()
        };
        // A file's name may have a colon too, as `529: Mines.cpp` has.
        let mut starts = line.match_indices(": ").map(|(end, _)| &line[..end]);
        let place = starts.find(|start| has_number(start) || self.is_about_driver(start))?;
        (!line.starts_with(' ') && !place.contains("error:")).then(|| self.owner_of_place(place))
    }

    /// The user's own files have short paths by now, unless they are in another Java package.
    pub fn owner_of_place(&self, place: &str) -> Owner {
        let path = place.replace('\\', "/");
        // On Windows, a user's path stays whole if the tool has printed it in another code page.
        let is_windows_header = path.get(1..3) == Some(":/") && path.contains("/include/");
        let is_elsewhere = path.starts_with('/') || path.starts_with("./") || is_windows_header;
        if self.is_about_driver(place) {
            Owner::Driver
        } else if is_elsewhere && !path.contains(".java:") {
            Owner::Library
        } else {
            Owner::User
        }
    }

    /// A line that names the source is the user's, even if the source is named like a driver.
    fn is_about_driver(&self, line: &str) -> bool {
        let mut mentions = line.match_indices(&self.source_name);
        let names_source = mentions.any(|(start, _)| !line[..start].ends_with(is_in_path));
        let names_ours =
            line.contains(DRIVER_NAME) || OUR_OPTIONS.iter().any(|name| line.contains(name));
        names_ours && !names_source
    }

    /// Leaves out the lines about a driver, with the code that they quote.
    pub fn without_driver(&self, message: &str) -> String {
        let lines: Vec<&str> = message.lines().collect();
        let mut kept = Vec::new();
        // The last line about a driver, for as long as only its code has followed.
        let mut drivers_line: Option<&str> = None;
        for (index, &line) in lines.iter().enumerate() {
            let is_drivers_code = drivers_line.is_some_and(|above| {
                let is_python = above.starts_with("  File \"") && line.starts_with("    ");
                is_python || is_quoted_code(&lines, index)
            });
            if self.is_about_driver(line) {
                drivers_line = Some(line);
            } else if !is_drivers_code {
                drivers_line = None;
                kept.push(line);
            }
        }
        kept.join("\n")
    }
}

fn with_separator(folder: &Path) -> String {
    format!("{}{MAIN_SEPARATOR}", folder.display())
}

/// How a compiler may start the path of a header in this folder. GCC takes the `..` out of it, and on
/// Windows turns its backslashes.
fn spellings(folder: &Path) -> Vec<String> {
    let absolute = path::absolute(folder).unwrap_or_else(|_| folder.into());
    vec![
        with_separator(folder),
        with_separator(&resolved(folder)),
        with_separator(&absolute).replace(MAIN_SEPARATOR, "/"),
    ]
}

/// Replaces `long` wherever a path starts with it, but not in the middle of another path.
fn replace_start(message: &str, long: &str, short: &str) -> String {
    let mut pieces = message.split(long);
    let mut kept = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let is_in_middle = kept.ends_with(is_in_path);
        kept.push_str(if is_in_middle { long } else { short });
        kept.push_str(piece);
    }
    kept
}

fn is_in_path(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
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

/// GCC and Clang quote code as in `   12 | int x;`. The other tools put a line with a caret below it.
pub fn is_quoted_code(lines: &[&str], index: usize) -> bool {
    let is_caret = |line: &&str| line.contains('^') && !line.contains(char::is_alphanumeric);
    let after_number = lines[index].trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    after_number.starts_with('|') || lines[index..].iter().take(2).any(is_caret)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn terms(source: &str) -> UsersTerms {
        UsersTerms::new(Path::new(source), Path::new("/workshop"))
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_is_left_out_only_at_the_start_of_a_path() {
        let message = "/work/a.py, /my/work/b.py, (file:///my%20work/a%20b.mjs:2:6)";
        assert_eq!(
            terms("/work/a.py").with_short_paths(message),
            "a.py, /my/work/b.py, (a b.mjs:2:6)"
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_source_in_the_root_gets_its_bare_name() {
        let short = terms("/a.c").with_short_paths("/a.c:3: /usr/include/a.c:4:");
        assert_eq!(short, "a.c:3: /usr/include/a.c:4:");
    }

    #[test]
    fn an_include_folder_is_a_librarys_only_in_a_whole_path() {
        let owner = |place| terms("/work/a.c").owner_of_place(place);
        assert!(owner("lib/include/board.c:3") == Owner::User);
        assert!(owner("/usr/include/stdio.h:3") == Owner::Library);
        assert!(owner("c:\\mingw\\include\\stdio.h:3") == Owner::Library);
    }

    #[test]
    fn a_drivers_lines_go_with_their_code() {
        let message = [
            "  File \"leetcode_driver.py\", line 3",
            "    from __future__ import annotations",
            "    ^",
            "SyntaxError: future feature annotations is not defined",
        ];
        let kept = terms("/work/driver.py").without_driver(&message.join("\n"));
        assert_eq!(kept, message[3]);
    }
}
