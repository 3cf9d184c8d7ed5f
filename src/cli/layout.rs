//! The pieces that the reports of `check` and `test` are made of.

use std::ffi::OsStr;
use std::path::Path;

use crate::judge::mistakes::Advice;
use crate::text::printable;

/// Reports fit a terminal this wide.
pub const WIDTH: usize = 80;

/// How many characters of a contestant's line are quoted.
const MOST_QUOTED: usize = 60;

/// The space between blocks that stand side by side.
const GUTTER: usize = 3;

/// A paragraph broken into lines.
pub fn wrapped(text: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

pub fn advice_lines(advice: &[Advice]) -> String {
    advice
        .iter()
        .map(|Advice { name, fix }| wrapped(&format!("[{name}] {fix}")))
        .collect()
}

/// A right line is ASCII, so anything else is escaped: a dash that only looks like `-` must show.
pub fn quote(line: &str) -> String {
    let mut chars = line.chars();
    let shown = chars.by_ref().take(MOST_QUOTED);
    let shown: String = shown
        .map(|c| {
            if c.is_ascii() {
                c.to_string()
            } else {
                c.escape_default().to_string()
            }
        })
        .collect();
    printable(&shown) + if chars.next().is_some() { "(…)" } else { "" }
}

/// The word as it is typed in a shell.
pub fn shell_word(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    // Windows' shells take a backslash as it is.
    if cfg!(windows) {
        return if word.contains(|c| " &()^;,".contains(c)) {
            format!("\"{word}\"")
        } else {
            word
        };
    }
    shlex::try_quote(&word).map_or(word.clone(), Into::into)
}

/// The path as it is typed in a shell, where it must not pass for an option.
pub fn shell_path(path: &Path) -> String {
    let folder = if path.to_string_lossy().starts_with('-') {
        "."
    } else {
        ""
    };
    shell_word(Path::new(folder).join(path).as_os_str())
}

/// How wide these blocks of lines are, side by side.
pub fn width(blocks: &[Vec<String>]) -> usize {
    let widest = |block: &Vec<String>| {
        block
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0)
    };
    blocks
        .iter()
        .map(|block| widest(block) + GUTTER)
        .sum::<usize>()
        - GUTTER
}

/// Blocks of lines side by side if they fit, and otherwise one below another.
pub fn beside(blocks: &[Vec<String>]) -> String {
    if width(blocks) > WIDTH {
        return blocks.concat().join("\n") + "\n";
    }
    let mut lines = vec![String::new(); blocks.iter().map(Vec::len).max().unwrap_or(0)];
    for (index, block) in blocks.iter().enumerate() {
        let indent = if index == 0 {
            0
        } else {
            width(&blocks[..index]) + GUTTER
        };
        for (line, part) in lines.iter_mut().zip(block) {
            *line = format!("{line:indent$}{part}");
        }
    }
    lines
        .iter()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect()
}
