//! A whole board that has been read, and what its shape says about whether it was meant as one.

use crate::reveal::Game;
use crate::reveal::game::Builder;
use crate::reveal::letters::is_hidden;
use crate::reveal::notation::Notation;
use crate::reveal::paste::complaint::Complaint;
use crate::reveal::paste::tokens::Bracket;

/// A rectangle of squares, written as a list.
pub struct ListedBoard {
    pub notation: Notation,
    pub bracket: Bracket,
    /// Its rows, as the plain notation has them.
    pub rows: String,
    /// The bracket of its rows, if they are lists of single squares.
    pub(super) row_bracket: Option<Bracket>,
    /// Whether it is one row in a call or among words of code, which `[c in "ME" for c in row]` is too.
    pub(super) may_be_code: bool,
    pub(super) builder: Builder,
    /// An `X` may stand in an expected output, but not on a board that is clicked.
    pub(super) game_over: Option<Complaint>,
}

impl ListedBoard {
    /// Whether it is like `['M', 'E']`, which is one column as a board but far more often prose.
    pub fn is_lone_list(&self) -> bool {
        self.row_bracket.is_none() && self.rows.lines().all(|row| row.len() == 1)
    }

    /// Whether it is one such list inside a call, as in `new HashSet<>(List.of('M', 'E'))`.
    pub fn is_wrapped_list(&self) -> bool {
        self.may_be_code && self.bracket == Bracket::Round && self.notation == Notation::Nested
    }

    pub fn is_list_of_letters(&self) -> bool {
        self.is_lone_list() || self.is_wrapped_list()
    }

    pub fn could_be_one_row(&self) -> bool {
        self.is_lone_list() || self.rows.lines().count() == 1
    }

    /// Its rows and its columns.
    pub fn size(&self) -> (usize, usize) {
        let columns = self.rows.lines().next().map_or(0, str::len);
        (self.rows.lines().count(), columns)
    }

    pub fn is_wholly_hidden(&self) -> bool {
        self.rows.lines().flat_map(str::chars).all(is_hidden)
    }

    /// A click always reveals something, so no output is wholly hidden.
    pub fn must_be_an_input(&self) -> bool {
        self.is_wholly_hidden() && !self.may_be_code
    }

    pub fn game(&self) -> Result<Game, Complaint> {
        match &self.game_over {
            Some(complaint) => Err(complaint.clone()),
            None => Ok(self.builder.clone().finish().expect("a list has an item")),
        }
    }
}
