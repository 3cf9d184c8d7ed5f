//! Puts the messages of compilers and crashes in the user's own terms.

use std::path::{MAIN_SEPARATOR, Path};

use super::Source;
use super::languages::{DRIVER_NAMES, SourceCopy};

/// A compiler's first message is cut to this many lines.
const MAX_MESSAGE_LINES: usize = 8;

/// A line with one of these starts an error of a compiler or a linker.
const ERROR_MARKS: [&str; 4] = [
    "error:",
    "undefined reference",
    "Undefined symbols",
    "cannot find -l",
];

pub(super) fn in_users_terms(
    message: &str,
    source: &Source,
    copy: Option<&SourceCopy>,
    folder: &Path,
) -> String {
    // Some tools give the path with its links followed, which may be the longer of the two.
    let mut message = message.to_owned();
    for path in [
        source.path.canonicalize().unwrap_or(source.path.clone()),
        source.path.clone(),
    ] {
        message = message.replace(&*path.to_string_lossy(), &source.name);
    }
    message = message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
    if let Some(copy) = copy {
        message = with_name(&message, &copy.name, &source.name);
        message = without_addition(&message, copy.addition);
    }
    without_driver(&message, &source.name)
}

/// Java gives a file's name at the start of a line, or in brackets after a method's.
fn with_name(message: &str, copy: &str, own: &str) -> String {
    let renamed = |line: &str| match line.strip_prefix(&format!("{copy}:")) {
        Some(rest) => format!("{own}:{rest}"),
        None => line.replace(&format!("({copy}:"), &format!("({own}:")),
    };
    message.lines().map(renamed).collect::<Vec<_>>().join("\n")
}

/// Takes our text out of a quoted line, and moves the caret below it along.
fn without_addition(message: &str, addition: &str) -> String {
    let indent = " ".repeat(addition.len());
    let mut lines = Vec::new();
    let mut is_below_addition = false;
    for line in message.lines() {
        match line.strip_prefix(&indent) {
            Some(moved) if is_below_addition => lines.push(moved.to_owned()),
            _ => lines.push(line.replace(addition, "")),
        }
        is_below_addition = line.contains(addition);
    }
    lines.join("\n")
}

/// Leaves out the lines about a driver, with the code that they quote.
fn without_driver(message: &str, source_name: &str) -> String {
    let mut lines = Vec::new();
    let mut is_in_driver = false;
    for line in message.lines() {
        if is_in_driver && is_quoted_code(line) {
            continue;
        }
        is_in_driver = DRIVER_NAMES.iter().any(|name| line.contains(name));
        if !is_in_driver {
            lines.push(line.to_owned());
        } else if let Some((_place, error)) = line.split_once(": error: ") {
            // A missing brace or a private method shows only once the driver's call is reached.
            let error = error.replace("leetcode_driver::Board", "vector<vector<char>>");
            lines.push(format!("{source_name}: error: {error}"));
        }
    }
    lines.join("\n")
}

/// GCC and Clang quote code as in `   12 | int x;`.
fn is_quoted_code(line: &str) -> bool {
    line.starts_with(' ')
        && line
            .trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
            .starts_with('|')
}

/// The first error of a compiler, with the lines that explain it.
pub(super) fn first_error(messages: &str, source_name: &str) -> String {
    let lines: Vec<&str> = messages.lines().collect();
    let is_error =
        |line: &&str| !is_quoted_code(line) && ERROR_MARKS.iter().any(|mark| line.contains(mark));
    let start = lines.iter().position(is_error).unwrap_or(0);

    let mut kept: Vec<&str> = Vec::new();
    // An error inside the library comes after the user's line that led to it.
    let is_users = |line: &&&str| line.starts_with(source_name) && line.contains("required from");
    if !lines
        .get(start)
        .is_some_and(|line| line.starts_with(source_name))
    {
        kept.extend(lines[..start].iter().rfind(is_users));
    }
    kept.extend(lines.get(start));
    // What follows belongs to it, up to the next error or a note about the library.
    for line in lines.iter().skip(start + 1) {
        let is_about_library = line.starts_with('/') || line.starts_with("In file included");
        let is_count = line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(" error");
        if is_error(line) || is_about_library || is_count || line.contains(": In ") {
            break;
        }
        kept.push(line);
    }
    kept.truncate(MAX_MESSAGE_LINES);
    kept.join("\n")
}
