//! A pair that no board took is harmless, unless the text makes a click of it. It does if the pair is:
//!
//! - labelled, as in `click = [0, 1]`, and no repeat of the last case's click;
//! - straight after a click or an output, or straight before a case;
//! - passed with what may be a board, as in `solve(b, [0, 1])` or `pos = [0, 1]; solve(b, pos)`.

use super::case::Case;
use super::entries::{BoardEntry, Entries, PairEntry};
use super::labels::Label;
use super::named_pairs::NamedPairs;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::tokens::Token;

const NO_BOARD: &str = "this click has no board of its own: \
                        write each case as a whole board, with one `click = [0, 0]` below it";

#[derive(Default)]
pub struct SparePairs<'a> {
    /// The last board or pair, if it matters to the one that follows it.
    previous: Option<Previous<'a>>,
    named: NamedPairs<'a>,
    /// Whether an input's label has come since the last click. No click is a repeat after that: in
    /// `Input: board = EE/EM, click = [0, 0]`, it belongs to a board that could not be read.
    is_in_next_case: bool,
    statement: Statement,
    /// Whether the text has had any pair that no board took, even in a sentence.
    has_seen_one: bool,
}

/// The board or pair just before this one. Its first token is kept, which tells where it stands.
enum Previous<'a> {
    /// A pair straight after this is a second click, as `[1, 1]` is in `["EE", "EM"] [0, 0] [1, 1]`.
    ClickOrBoard(Token<'a>),
    /// A case straight after this may be its board, as in `[1, 1] ["EE", "EM"] [0, 0]`.
    SparePair(Token<'a>),
}

/// What the current statement has had so far. One that has a spare pair, and also passes the last
/// case's board, makes a second click. They may come in either order: below a case whose board is `b`,
/// both `f(board=b, at=[1, 1])` and `f([1, 1], b)` are refused.
#[derive(Default)]
struct Statement {
    /// The offset of a spare pair.
    pair: Option<usize>,
    passes_last_board: bool,
}

impl<'a> SparePairs<'a> {
    pub fn check(
        &mut self,
        entry: PairEntry<'a>,
        last_case: Option<&Case>,
        text: &str,
    ) -> Result<(), Complaint> {
        let first = entry.first;
        self.see_any(&first);
        let previous = self.previous.take();
        let last_click = last_case.map(|case| case.click.pair);
        if last_click.is_some_and(|click| click.offset == first.offset) {
            self.previous = Some(Previous::ClickOrBoard(first));
            self.is_in_next_case = false;
            self.statement = Statement::default();
            return Ok(());
        }
        self.has_seen_one |= entry.content.is_ok();
        if entry.is_prose {
            return Ok(());
        }
        let Ok(pair) = entry.content else {
            return refuse_if(entry.is_labelled_click(), first.offset);
        };
        if entry.is_called_a_click() {
            let is_repeat =
                last_click.is_some_and(|click| click.numbers(text) == pair.numbers(text));
            return refuse_if(!is_repeat || self.is_in_next_case, first.offset);
        }

        if let Some(Previous::ClickOrBoard(before)) = previous {
            refuse_if(
                entry.is_direct_click() && before.comments == first.comments,
                first.offset,
            )?;
        }
        let is_passed = entry.passed_with.is_some() || self.statement.passes_last_board;
        refuse_if(is_passed, first.offset)?;

        // What follows may still make a click of it.
        self.previous = Some(Previous::SparePair(first));
        self.statement.pair = Some(first.offset);
        self.named.add(entry)
    }

    /// `entries` has just given this token.
    pub fn check_token(
        &mut self,
        token: &Token,
        entries: &Entries,
        last_case: Option<&Case>,
    ) -> Result<(), Complaint> {
        self.see_any(token);
        self.is_in_next_case |= Label::of(token) == Some(Label::Input);
        let is_last_board = last_case.is_some_and(|case| case.name == Some(token.text));
        if is_last_board && entries.is_at_end_of_argument() {
            self.statement.passes_last_board = true;
            if let Some(offset) = self.statement.pair {
                return Err(Complaint::new(offset, NO_BOARD));
            }
        }
        match self.named.get(token.text) {
            Some(pair) => refuse_if(entries.name_passed_with().is_some(), pair.first.offset),
            None => Ok(()),
        }
    }

    /// A pair that starts a line is straight before the next case, even if that has a name.
    pub fn see_case(&mut self, board: &BoardEntry) -> Result<(), Complaint> {
        let Some(Previous::SparePair(pair)) = self.previous.take() else {
            return Ok(());
        };
        let is_straight_before = board.is_direct || pair.starts_line;
        refuse_if(
            is_straight_before && pair.comments == board.found.first.comments,
            pair.offset,
        )
    }

    pub fn see_spare_board(&mut self, board: &BoardEntry<'a>) {
        self.previous = Some(Previous::ClickOrBoard(board.found.first));
    }

    pub fn has_seen_one(&self) -> bool {
        self.has_seen_one
    }

    fn see_any(&mut self, token: &Token) {
        if token.starts_line || token.ends_statement() {
            self.statement = Statement::default();
        }
    }
}

fn refuse_if(is_click: bool, offset: usize) -> Result<(), Complaint> {
    if is_click {
        return Err(Complaint::new(offset, NO_BOARD));
    }
    Ok(())
}
