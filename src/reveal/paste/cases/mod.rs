//! Joins each board with its click, and decides what becomes of the rest.
//!
//! `section.rs` cuts the items into sections, each a board and all that follows it up to the next
//! board. `search.rs` finds a section's click, and `pieces.rs` asks `brackets.rs` whether its board
//! is only a piece of a larger one. `order.rs` tells whether the clicks come first. `table.rs` has
//! the rules that decide from those.

mod brackets;
mod gap;
mod labels;
mod order;
mod pieces;
mod search;
mod section;
mod sheet;
mod table;

use super::complaint::{Complaint, Notes};
use crate::text::ParseError;
use brackets::Brackets;
use section::Sections;
use table::Table;

/// One line for each case, and the notes.
pub fn answer(text: &str) -> Result<(String, Notes), ParseError> {
    scan(text).map_err(|complaint| complaint.in_text(text))
}

fn scan(text: &str) -> Result<(String, Notes), Complaint> {
    let (opening, sections) = Sections::of(text);
    let brackets = Brackets::of(text);
    let mut table = Table::new(text, &brackets, &opening);
    let mut sections = sections.peekable();
    while let Some(section) = sections.next() {
        // A test may give the board, then the expected board, and only then the click.
        match sections.next_if(|next| search::is_proven_case(&section, next, text, &brackets)) {
            Some(expected) => table.add_proven_case(&section, &expected)?,
            None => table.add(section)?,
        }
    }
    table.finish()
}
