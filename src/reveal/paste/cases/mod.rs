//! Joins each board with its click, and decides what becomes of the rest. `table.rs` has the rules;
//! this file goes through the items, and gathers what those rules ask about.

mod candidate;
mod labels;
mod search;
mod sheet;
mod table;

use std::mem;

use super::complaint::{Complaint, Notes};
use super::items::{Found, Item, Items, Pair};
use super::tokens::Token;
use crate::text::ParseError;
use candidate::{Candidate, Setting};
use labels::{Label, Statement};
use sheet::Sheet;

/// One line for each case, and the notes.
pub fn answer(text: &str) -> Result<(String, Notes), ParseError> {
    let scanner = Scanner {
        sheet: Sheet::new(text),
        statement: Statement::default(),
        candidate: None,
        is_in_explanation: false,
        is_beside_click: false,
    };
    scanner
        .scan(text)
        .map_err(|complaint| complaint.in_text(text))
}

struct Scanner<'a> {
    sheet: Sheet<'a>,
    statement: Statement,
    candidate: Option<Candidate>,
    /// An explanation lasts up to the next case, or the next line that starts with `Input`.
    is_in_explanation: bool,
    /// Whether the statement of the last sure click is still going on.
    is_beside_click: bool,
}

impl Scanner<'_> {
    fn scan(mut self, text: &str) -> Result<(String, Notes), Complaint> {
        for item in Items::new(text) {
            match item {
                Item::Token(token) => self.see_token(&token),
                Item::Board(found) => self.see_board(found)?,
                Item::Pair(pair) => self.see_pair(pair)?,
                Item::BrokenPair(fault) => {
                    if let Some(candidate) = &mut self.candidate {
                        candidate.search.see_broken_pair(fault, &self.statement);
                    }
                }
            }
        }
        self.end_search()?;
        self.sheet.finish()
    }

    fn see_token(&mut self, token: &Token) {
        let label = Label::of(token);
        self.statement.see(token, label);
        if token.starts_line || token.ends_statement() {
            self.is_beside_click = false;
        }
        if label == Some(Label::Explanation) {
            self.is_in_explanation = true;
        }
        if let Some(candidate) = &mut self.candidate {
            candidate.search.see_token(token, label);
        }
    }

    fn see_board(&mut self, found: Found) -> Result<(), Complaint> {
        self.end_search()?;
        let statement = mem::take(&mut self.statement);
        let label = statement.board_label(found.starts_line);
        if label == Some(Label::Input) && statement.starts_with_input() {
            self.is_in_explanation = false;
        }
        if found.starts_line {
            self.is_beside_click = false;
        }
        let setting = Setting {
            label,
            is_in_explanation: self.is_in_explanation,
            is_beside_click: self.is_beside_click,
        };
        self.candidate = Some(Candidate::new(found, setting, &self.sheet));
        Ok(())
    }

    fn see_pair(&mut self, pair: Pair) -> Result<(), Complaint> {
        let statement = mem::take(&mut self.statement);
        let searching = self
            .candidate
            .as_mut()
            .filter(|candidate| !candidate.search.is_over);
        let Some(candidate) = searching else {
            if statement.declares_click() && !pair.is_in_sentence {
                self.sheet.note_lone_click(pair);
            }
            return Ok(());
        };
        if candidate.is_sure_click(pair, &statement) {
            table::with_sure_click(candidate, pair, &statement, &mut self.sheet)?;
            self.candidate = None;
            self.is_in_explanation = false;
            self.is_beside_click = true;
        }
        Ok(())
    }

    /// Deals with the last board, if no sure click has come for it.
    fn end_search(&mut self) -> Result<(), Complaint> {
        let Some(candidate) = self.candidate.take() else {
            return Ok(());
        };
        let is_case = table::without_sure_click(&candidate, &mut self.sheet)?;
        // An explanation that began after the board would have ended its search.
        if is_case && !candidate.search.is_over {
            self.is_in_explanation = false;
        }
        Ok(())
    }
}
