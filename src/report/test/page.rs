//! Fits a report on the screen. What gives way is first the program's own text, and then some gaps.

use std::fmt::{self, Display, Formatter};

use crate::judge::verdict::name::Name;
use crate::report::error_text::ErrorText;
use crate::report::layout::{Block, named, wrapped};
use crate::report::sanitizer;

const SCREEN_LINES: usize = 24;
/// A report with the error of a crash may take a screen and a third.
const LINES_WITH_AN_ERROR: usize = 32;

/// The program's own text gets at least and at most so many lines.
const MIN_ERROR_LINES: usize = 3;
const MAX_ERROR_LINES: usize = 12;

enum Part {
    Lines(Block),
    /// An empty line that is left out if the report then fits.
    LooseGap,
    /// What a program wrote to standard error.
    Errors(ErrorText),
}

#[derive(Default)]
pub struct Page {
    parts: Vec<Part>,
    has_crash: bool,
}

impl Page {
    pub fn add(&mut self, lines: impl IntoIterator<Item = String>) {
        self.parts.push(Part::Lines(lines.into_iter().collect()));
    }

    pub fn add_paragraph(&mut self, text: &str) {
        self.add(wrapped(text).lines().map(String::from));
    }

    /// Adds a paragraph that starts with this name, if there is one.
    pub fn add_named(&mut self, name: Option<Name>, text: &str) {
        match name {
            Some(name) => self.add_paragraph(&named(name, text)),
            None => self.add_paragraph(text),
        }
    }

    pub fn add_gap(&mut self) {
        self.add([String::new()]);
    }

    pub fn add_loose_gap(&mut self) {
        self.parts.push(Part::LooseGap);
    }

    /// Adds what the program wrote to standard error, under this heading, if it wrote anything.
    pub fn add_messages(&mut self, heading: &str, errors: &str) {
        if !errors.trim().is_empty() {
            self.add_paragraph(heading);
            self.add_error_text(errors);
        }
    }

    /// Adds the error that a program crashed with, which is worth more room.
    pub fn add_error(&mut self, errors: &str) {
        self.has_crash = true;
        self.add_error_text(errors);
    }

    fn add_error_text(&mut self, errors: &str) {
        self.parts.push(Part::Errors(ErrorText::new(errors)));
        if let Some(sentence) = sanitizer::meaning(errors) {
            self.add_paragraph(sentence);
        }
    }

    /// The lines, with this much room for each error, and without the last few loose gaps.
    fn lines(&self, error_lines: usize, mut gaps_to_drop: usize) -> Block {
        let mut blocks = Vec::new();
        for part in self.parts.iter().rev() {
            match part {
                Part::Lines(lines) => blocks.push(lines.clone()),
                Part::Errors(errors) => blocks.push(errors.excerpt(error_lines)),
                Part::LooseGap if gaps_to_drop > 0 => gaps_to_drop -= 1,
                Part::LooseGap => blocks.push(vec![String::new()]),
            }
        }
        blocks.reverse();
        blocks.concat()
    }

    fn fitted(&self) -> Block {
        let height = if self.has_crash {
            LINES_WITH_AN_ERROR
        } else {
            SCREEN_LINES
        };
        let loose_gaps = self
            .parts
            .iter()
            .filter(|part| matches!(part, Part::LooseGap))
            .count();
        for gaps_to_drop in 0..=loose_gaps {
            for error_lines in (MIN_ERROR_LINES..=MAX_ERROR_LINES).rev() {
                let lines = self.lines(error_lines, gaps_to_drop);
                if lines.len() <= height {
                    return lines;
                }
            }
        }
        // It scrolls in any case, so it may as well be easy to read.
        self.lines(2 * MIN_ERROR_LINES, 0)
    }
}

impl Display for Page {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.fitted()
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))
    }
}
