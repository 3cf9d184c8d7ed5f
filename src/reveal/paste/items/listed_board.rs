//! A whole board that has been read, and how it compares with others.

use super::Pair;
use crate::reveal::Game;
use crate::reveal::letters::{EXPLODED, MINE, is_hidden};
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
    pub(super) has_bare_number: bool,
    /// An `X` may stand in an expected output, but not on a board that is clicked.
    pub(super) game_over: Option<Complaint>,
}

impl ListedBoard {
    /// Whether it is like `['M', 'E']`, which may be a board of one column, one row of a board, or no
    /// board at all. So may such a list in a call, as in `rows.add(List.of('M', 'E'))`.
    pub fn is_list_of_letters(&self) -> bool {
        if self.row_bracket.is_none() {
            return self.rows.lines().all(|row| row.len() == 1);
        }
        self.bracket == Bracket::Round && self.rows.lines().count() == 1
    }

    pub fn may_be_row(&self) -> bool {
        self.is_list_of_letters() || self.rows.lines().count() == 1
    }

    pub fn squares(&self) -> usize {
        self.rows.lines().map(str::len).sum()
    }

    /// Whether it is a pair but for one slip: `[1, E]` or `["1, 2]`.
    pub fn is_nearly_pair(&self) -> bool {
        self.has_bare_number && self.squares() == 2
    }

    /// Whether it has the size and the mines of the other board.
    pub fn has_mines_of(&self, other: &Self) -> bool {
        self.layout().eq(other.layout())
    }

    /// Whether it has the size and the mines of the other board, and more of it is revealed.
    pub fn may_be_result_of(&self, other: &Self) -> bool {
        let hidden = |board: &Self| board.rows.matches(is_hidden).count();
        self.has_mines_of(other) && hidden(self) < hidden(other)
    }

    pub fn is_same_as(&self, game: &Game) -> bool {
        self.rows.lines().eq(game.rows())
    }

    /// The game after this click, which stands in this text.
    pub fn after_click(&self, click: Pair, text: &str) -> Result<Game, Complaint> {
        if let Some(complaint) = &self.game_over {
            return Err(complaint.clone());
        }
        let game = Game::new(self.rows.lines().map(str::chars));
        click.play(game.expect("the rows were checked as they were read"), text)
    }

    /// Its text with all but the mines and the line ends blanked out.
    fn layout(&self) -> impl Iterator<Item = char> {
        self.rows.chars().map(|letter| match letter {
            MINE | EXPLODED => MINE,
            '\n' => '\n',
            _ => ' ',
        })
    }
}
