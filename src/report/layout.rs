//! The pieces that the reports of `check`, `test` and `mark` are made of.

use std::fmt;

use textwrap::core::display_width;

use crate::engine::Square;
use crate::judge::verdict::advice::Advice;
use crate::judge::verdict::name::Name;
use crate::text::printable;

/// Reports fit a terminal this wide.
pub const SCREEN_COLUMNS: usize = 80;

/// How many characters of a contestant's line are quoted, which leaves room for a remark.
const MAX_QUOTED_CHARS: usize = 54;

/// The space between blocks that stand side by side.
const GUTTER: usize = 3;

/// Lines that belong together.
pub type Block = Vec<String>;

/// A paragraph broken into lines.
pub fn wrapped(text: &str) -> String {
    let options =
        textwrap::Options::new(SCREEN_COLUMNS).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// The items as in "a, b and c".
pub fn listed(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        return last;
    }
    format!("{} {conjunction} {last}", items.join(", "))
}

pub fn named(name: Name, text: &str) -> String {
    format!("[{name}] {text}")
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&named(self.name, self.text))
    }
}

/// A click of the contest's form by its number and its square, which both count from 1.
pub fn click_title(number: usize, click: Square) -> String {
    format!(
        "Click {number} (row {}, column {})",
        click.row() + 1,
        click.column() + 1
    )
}

/// A right line is ASCII, so anything else is escaped: a dash that only looks like `-` must show.
pub fn quote(line: &str) -> String {
    quote_start(line, MAX_QUOTED_CHARS)
}

/// Quotes at most so many characters of the line.
pub fn quote_start(line: &str, max_chars: usize) -> String {
    let mut shown = String::new();
    for c in line.chars().take(max_chars) {
        if c.is_ascii() {
            shown.push(c);
        } else {
            shown.extend(c.escape_default());
        }
    }
    if line.chars().count() > max_chars {
        shown.push_str("(…)");
    }
    printable(&shown)
}

fn block_width(block: &Block) -> usize {
    block
        .iter()
        .map(|line| display_width(line))
        .max()
        .unwrap_or(0)
}

pub fn fit_side_by_side(blocks: &[Block]) -> bool {
    let gutters = GUTTER * (blocks.len() - 1);
    blocks.iter().map(block_width).sum::<usize>() + gutters <= SCREEN_COLUMNS
}

/// The blocks side by side if they fit, and otherwise one below another.
pub fn side_by_side(blocks: &[Block]) -> Block {
    if !fit_side_by_side(blocks) {
        return blocks.concat();
    }
    let height = blocks.iter().map(Vec::len).max().unwrap_or(0);
    let mut lines = vec![String::new(); height];
    let mut indent = 0;
    for block in blocks {
        for (line, part) in lines.iter_mut().zip(block) {
            line.push_str(&" ".repeat(indent - display_width(line)));
            line.push_str(part.trim_end());
        }
        indent += block_width(block) + GUTTER;
    }
    lines
}
