//! The directions, edges and corners that the steps go through, with their names.

use crate::dwite::{CLICKS, COLUMNS, ROWS};
use crate::engine::Square;
use crate::judge::squares::Offset;

/// A square as the contest counts it, from 1.
pub const fn at(row: usize, column: usize) -> Square {
    Square::new(row - 1, column - 1)
}

/// These are far enough apart for a scene at each, and none has its row and column alike.
pub const SPOTS: [Square; CLICKS] = [at(4, 6), at(5, 13), at(11, 4), at(12, 21), at(6, 26)];

const RIGHT: Offset = Offset::new(0, 1);
const LEFT: Offset = Offset::new(0, -1);
const DOWN: Offset = Offset::new(1, 0);
const UP: Offset = Offset::new(-1, 0);
const DOWN_RIGHT: Offset = Offset::new(1, 1);
const DOWN_LEFT: Offset = Offset::new(1, -1);
const UP_RIGHT: Offset = Offset::new(-1, 1);
const UP_LEFT: Offset = Offset::new(-1, -1);

pub struct Direction {
    pub way: Offset,
    pub name: &'static str,
}

pub const DIRECTIONS: [Direction; 8] = [
    Direction::new(RIGHT, "to the right of"),
    Direction::new(LEFT, "to the left of"),
    Direction::new(DOWN, "below"),
    Direction::new(UP, "above"),
    Direction::new(DOWN_RIGHT, "below and to the right of"),
    Direction::new(DOWN_LEFT, "below and to the left of"),
    Direction::new(UP_RIGHT, "above and to the right of"),
    Direction::new(UP_LEFT, "above and to the left of"),
];

impl Direction {
    const fn new(way: Offset, name: &'static str) -> Self {
        Self { way, name }
    }
}

/// A square on an edge, or in a corner, of the contest's board.
#[derive(Clone, Copy)]
pub struct Rim {
    pub square: Square,
    /// The way from there into the board.
    pub inwards: Offset,
    pub name: &'static str,
}

pub const EDGES: [Rim; 4] = [
    Rim::new(at(1, 18), DOWN, "top"),
    Rim::new(at(8, 1), RIGHT, "left"),
    Rim::new(at(ROWS, 9), UP, "bottom"),
    Rim::new(at(13, COLUMNS), LEFT, "right"),
];

pub const TOP_LEFT: Rim = Rim::new(at(1, 1), DOWN_RIGHT, "top left");
pub const BOTTOM_RIGHT: Rim = Rim::new(at(ROWS, COLUMNS), UP_LEFT, "bottom right");
pub const CORNERS: [Rim; 4] = [
    TOP_LEFT,
    Rim::new(at(1, COLUMNS), DOWN_LEFT, "top right"),
    Rim::new(at(ROWS, 1), UP_RIGHT, "bottom left"),
    BOTTOM_RIGHT,
];

impl Rim {
    const fn new(square: Square, inwards: Offset, name: &'static str) -> Self {
        Self {
            square,
            inwards,
            name,
        }
    }

    /// The square that lies so many rows and columns further in.
    pub fn further_in(self, rows: usize, columns: usize) -> Square {
        let down = self.inwards.down * rows as isize;
        let right = self.inwards.right * columns as isize;
        let square = Offset::new(down, right).applied_to(self.square, ROWS, COLUMNS);
        square.expect("the board is large enough")
    }

    /// The square that lies across the board from this one.
    pub fn far_side(self) -> Square {
        self.further_in(ROWS - 1, COLUMNS - 1)
    }
}
