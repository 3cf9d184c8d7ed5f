//! What `show` prints: a captioned picture of a click.

use std::io::{self, Write};

use super::layout::click_title;
use super::picture::Picture;
pub use super::picture::{Palette, legend};
use crate::engine::{Board, Outcome, Square};

/// Draws the click that has this number, counted from 1.
pub fn click(
    out: &mut impl Write,
    board: &Board,
    number: usize,
    click: Square,
    palette: Palette,
) -> io::Result<()> {
    let picture = Picture::new(board, click);
    let title = click_title(number, click);
    if let Some(opening) = &picture.opening {
        let revealed = opening.size();
        writeln!(out, "{title}: {}", Outcome::Blank { revealed })?;
        writeln!(
            out,
            "{revealed} = {} blank + {} numbered; each row's share is on the right.",
            opening.blanks(),
            opening.numbered()
        )?;
    } else if let Some(outcome) = board.click(click) {
        writeln!(out, "{title}: {outcome}")?;
    }
    writeln!(out)?;
    picture.draw(out, palette)?;
    writeln!(out)
}
