//! Reads a contest input from top to bottom, and checks how much there is of everything.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Read;

use super::{CLICKS, COLUMNS, Puzzle, ROWS, Size, exact, quick, row};
use crate::engine::{Bits, Board, Clicks};
use crate::text::{
    Bounds, Cursor, Limits, Lines, MIB, ParseError, past_side_limit, ragged_row, with_commas,
};

/// These leave room for the largest board with the most clicks, and stop an input with no end.
const LIMITS: Limits = Limits {
    line: MIB,
    input: 512 * MIB,
};

/// How many lines of a pasted page are searched for the board form.
const LOOK_AHEAD_LINES: usize = 200;

#[derive(PartialEq)]
enum Spelling {
    /// Files may be as people save and type them.
    Tolerant,
    /// Only what is safe in a judge's test file will do.
    Exact,
}

pub struct Reader<'a> {
    lines: Lines<'a>,
    size: Size,
    spelling: Spelling,
    /// Whether `lines` stands on a line, and not at the end.
    has_line: bool,
}

impl<'a> Reader<'a> {
    pub fn tolerant(input: impl Read + 'a, size: Size) -> Self {
        Self {
            lines: Lines::decoded(input, LIMITS),
            size,
            spelling: Spelling::Tolerant,
            has_line: false,
        }
    }

    pub fn exact(input: impl Read + 'a, size: Size) -> Self {
        Self {
            lines: Lines::raw(input, LIMITS),
            size,
            spelling: Spelling::Exact,
            has_line: false,
        }
    }

    pub fn puzzle(mut self) -> Result<Puzzle, ParseError> {
        self.advance()?;
        self.skip_heading()?;
        let board = Board::from_mines(self.mines()?);
        let clicks = self.clicks(&board)?;
        Ok(Puzzle { board, clicks })
    }

    /// Moves on to the first row. If there is none, the board form may be the cause.
    fn skip_heading(&mut self) -> Result<(), ParseError> {
        let mut board_form = self.board_form();
        if self.has_line && row::is_heading(self.cursor()?.rest()) {
            let (heading, number) = self.line();
            self.advance()?;
            if self
                .columns()
                .is_ok_and(|columns| row::holds_row(&heading, columns))
            {
                let message = "this line has both words and a row: give the row a line of its own";
                return Err(Cursor::new(&heading, number).error(message));
            }
        }
        let Err(error) = self.columns() else {
            return Ok(());
        };
        if error.is_wrong_size() {
            return Err(error);
        }
        for _ in 0..LOOK_AHEAD_LINES {
            board_form = board_form.or_else(|| self.board_form());
            if board_form.is_some() || !matches!(self.lines.advance(), Ok(true)) {
                break;
            }
        }
        Err(board_form.unwrap_or(error))
    }

    fn board_form(&self) -> Option<ParseError> {
        let cursor = self
            .cursor()
            .ok()
            .filter(|line| row::is_board_form(line.rest()))?;
        Some(cursor.error("this is the board form, of `M` and `E`: run `minesweeper reveal`"))
    }

    fn mines(&mut self) -> Result<Bits, ParseError> {
        let mut mines = Bits::empty(0, self.columns()?);
        while let Some(squares) = self.row()? {
            if self.is_full(&mines) {
                let is_row = |reader: &Self| matches!(reader.row(), Ok(Some(_)));
                return Err(self.surplus("rows", ROWS, Board::MAX_SIDE, is_row));
            }
            if mines.rows() == Board::MAX_SIDE {
                return Err(self.error(past_side_limit("rows")));
            }
            if squares.len() != mines.columns() {
                let place = row::after(self.cursor()?, mines.columns());
                return Err(place.error(ragged_row(mines.columns(), squares.len())));
            }
            mines.push_row(&squares, row::MINE);
            self.advance()?;
            // Below a full board, junk is a bad click rather than a bad row.
            if self.is_full(&mines) && row::count_squares(self.cursor()?.rest()) == 0 {
                break;
            }
        }
        self.require("rows", ROWS, mines.rows())?;
        Ok(mines)
    }

    fn is_full(&self, mines: &Bits) -> bool {
        self.size == Size::Contest && mines.rows() == ROWS
    }

    /// The width that the first row sets.
    fn columns(&self) -> Result<usize, ParseError> {
        let Some(columns) = self.row()?.map(|squares| squares.len()) else {
            let found = if self.has_line {
                "numbers"
            } else {
                "the end of the input"
            };
            return Err(self.error(format!("expected a row of `.` and `X`, found {found}")));
        };
        if columns > Board::MAX_SIDE {
            let place = row::after(self.cursor()?, Board::MAX_SIDE);
            return Err(place.error(past_side_limit("columns")));
        }
        if self.size == Size::Contest && columns != COLUMNS {
            let place = row::after(self.cursor()?, COLUMNS);
            return Err(place
                .error(wrong_size("columns", COLUMNS, columns))
                .of_size());
        }
        Ok(columns)
    }

    /// The current line's squares; `None` where the board ends.
    fn row(&self) -> Result<Option<Cow<'_, [u8]>>, ParseError> {
        if !self.has_line {
            return Ok(None);
        }
        if row::is_clean(self.lines.bytes()) {
            return Ok(Some(self.lines.bytes().into()));
        }
        let cursor = self.cursor()?;
        match row::clean(cursor) {
            Ok(squares) => Ok(Some(squares.into())),
            Err(_) if row::is_click(cursor.rest()) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn clicks(&mut self, board: &Board) -> Result<Clicks, ParseError> {
        let bounds = Bounds {
            rows: board.rows(),
            columns: board.columns(),
            first: 1,
        };
        let mut clicks = Clicks::default();
        while self.has_line {
            let click = bounds.line(&mut self.cursor()?).map_err(|error| {
                if clicks.count() == 0
                    || !self.cursor().is_ok_and(|line| row::is_heading(line.rest()))
                {
                    return error;
                }
                let count = clicks.count();
                self.error(format!(
                    "found text after click {count}; if it is a pasted output, leave it out"
                ))
            })?;
            if self.size == Size::Contest && clicks.count() == CLICKS {
                let is_click =
                    |reader: &Self| reader.cursor().is_ok_and(|line| row::is_click(line.rest()));
                return Err(self.surplus("clicks", CLICKS, Puzzle::MAX_CLICKS, is_click));
            }
            if clicks.count() == Puzzle::MAX_CLICKS {
                let limit = with_commas(Puzzle::MAX_CLICKS);
                return Err(self.error(format!("the input is past the limit of {limit} clicks")));
            }
            clicks.push(click);
            if self.size == Size::Any && self.spelling == Spelling::Tolerant {
                self.lines.skip_while(|bytes| {
                    let has_room = clicks.count() < Puzzle::MAX_CLICKS;
                    let (click, length) = quick::click(bytes, bounds).filter(|_| has_room)?;
                    clicks.push(click);
                    Some(length)
                });
            }
            self.advance()?;
        }
        self.require("clicks", CLICKS, clicks.count())?;
        if clicks.count() == 0 {
            return Err(self.error("expected a click such as `1 1`, found the end of the input"));
        }
        Ok(clicks)
    }

    /// Holds a finished count to the contest's.
    fn require(&self, what: &str, wanted: usize, found: usize) -> Result<(), ParseError> {
        if self.size == Size::Contest && found != wanted {
            return Err(self.error(wrong_size(what, wanted, found)).of_size());
        }
        Ok(())
    }

    /// Blames the current line for being one too many, and reads on to say how many there are.
    fn surplus(
        &mut self,
        what: &str,
        wanted: usize,
        limit: usize,
        is_another: impl Fn(&Self) -> bool,
    ) -> ParseError {
        let (line, number) = self.line();
        let mut found = wanted + 1;
        while found <= limit && matches!(self.lines.advance(), Ok(true)) && is_another(self) {
            found += 1;
        }
        let message = if found > limit {
            wrong_size(
                what,
                wanted,
                format!("more than the limit of {}", with_commas(limit)),
            )
        } else {
            wrong_size(what, wanted, found)
        };
        Cursor::new(&line, number).error(message).of_size()
    }

    fn advance(&mut self) -> Result<(), ParseError> {
        let moved = match self.spelling {
            Spelling::Tolerant => self.lines.advance(),
            Spelling::Exact => self.lines.advance_exactly(),
        };
        self.has_line = moved.map_err(|error| ParseError::unreadable(&self.lines, error))?;
        if self.spelling == Spelling::Exact && self.has_line {
            exact::check_line(&self.lines)?;
        }
        Ok(())
    }

    /// A copy of the current line, and its number.
    fn line(&self) -> (String, usize) {
        (
            String::from_utf8_lossy(self.lines.bytes()).into(),
            self.lines.number(),
        )
    }

    fn cursor(&self) -> Result<Cursor<'_>, ParseError> {
        Cursor::on_line(&self.lines)
    }

    /// An error at the start of the current line, or at the end of the input.
    fn error(&self, message: impl Into<String>) -> ParseError {
        let offset = if self.has_line {
            0
        } else {
            self.lines.bytes().len()
        };
        ParseError::in_line(&self.lines, offset, message)
    }
}

fn wrong_size(what: &str, wanted: usize, found: impl Display) -> String {
    format!("expected the contest's {wanted} {what}, found {found}")
}
