//! A few squares, drawn in the source as text.
//!
//! ```text
//! X  a mine             *  a mine that is the drawing's mark
//! .  a safe square      @  a safe square that is the drawing's mark
//! -  any square         _  a square that is revealed already, in the board form
//! ```
//!
//! Each drawing has one mark. It is put on the click, unless the scene names another place.

use crate::judge::squares::Offset;

#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Mine,
    Safe,
    Revealed,
}

pub struct Drawing {
    /// Each square's place is counted from the mark.
    pub squares: Vec<(Offset, Content)>,
}

impl From<&str> for Drawing {
    fn from(text: &str) -> Self {
        let mut squares = Vec::new();
        let mut mark = None;
        for (down, line) in (0..).zip(text.lines()) {
            for (right, symbol) in (0..).zip(line.split_whitespace()) {
                let place = Offset::new(down, right);
                match symbol {
                    "X" | "*" => squares.push((place, Content::Mine)),
                    "." | "@" => squares.push((place, Content::Safe)),
                    "_" => squares.push((place, Content::Revealed)),
                    "-" => {}
                    _ => panic!("a drawing has the unknown symbol {symbol}"),
                }
                if symbol == "*" || symbol == "@" {
                    mark = Some(place);
                }
            }
        }
        let mark = mark.expect("a drawing has a mark");
        for (place, _) in &mut squares {
            place.down -= mark.down;
            place.right -= mark.right;
        }
        Self { squares }
    }
}

/// Turns a drawing so that it faces this way. As drawn, it must face to the right or, if the way
/// is diagonal, down and to the right.
pub fn facing(way: Offset, text: &str) -> Drawing {
    let mut drawing = Drawing::from(text);
    for (place, _) in &mut drawing.squares {
        if way.right == 0 {
            *place = Offset::new(place.right, place.down);
        }
        if way.down < 0 {
            place.down = -place.down;
        }
        if way.right < 0 {
            place.right = -place.right;
        }
    }
    drawing
}
