//! The small picture of a failure in the contest's form, with what was expected and what came.

use std::io::{self, Write};
use std::ops::Range;

use crate::engine::Square;
use crate::judge::inputs::steps::Step;
use crate::judge::squares::squares;
use crate::judge::trial::Failure;
use crate::report::layout::{Block, click_title, quote, side_by_side};
use crate::report::picture::{Palette, Picture};

/// Folding a shorter stretch of equal rows would save no line.
const MIN_FOLDED_ROWS: usize = 4;

pub fn draw(failure: &Failure) -> Block {
    let attempt = &failure.attempt;
    let index = attempt.first_wrong().unwrap_or(0);
    let click = attempt.input.click(index);
    let picture = cut_down(failure, click);

    let mut notes = vec![
        click_title(index + 1, click),
        format!("expected: {}", attempt.right_lines[index]),
    ];
    if attempt.reading.is_aligned() {
        notes.push(format!(
            "got:      {}",
            quote(&attempt.reading.answers[index].printed)
        ));
    }
    if let Some(opening) = &picture.opening {
        notes.push(format!(
            "{} = {} blank (_) + {} numbered",
            opening.size(),
            opening.blanks(),
            opening.numbered()
        ));
    }
    notes.push("[ ] clicked   X mine   . safe and hidden".into());

    let mut drawn = Vec::new();
    draw_folded(&picture, &mut drawn).expect("writing to memory cannot fail");
    let lines = String::from_utf8_lossy(&drawn)
        .lines()
        .map(String::from)
        .collect();
    side_by_side(&[lines, notes])
}

/// The picture of only the rows and columns that matter.
fn cut_down(failure: &Failure, click: Square) -> Picture<'_> {
    let board = failure.attempt.input.puzzle.board();
    let mut picture = Picture::new(board, click);
    // What shrinking has left safe must matter, and so do the neighbours of all that is revealed.
    let is_shrunk = failure.step == Step::Mixed;
    let telling: Vec<Square> = squares(board)
        .filter(|&square| {
            square == click || picture.is_opened(square) || (is_shrunk && !board.is_mine(square))
        })
        .collect();
    let span = |index_of: fn(Square) -> usize, count: usize| -> Range<usize> {
        let mut indexes: Vec<usize> = failure.scene.squares().map(index_of).collect();
        for &square in &telling {
            indexes.push(index_of(square).saturating_sub(1));
            indexes.push((index_of(square) + 1).min(count - 1));
        }
        indexes.sort_unstable();
        indexes[0]..indexes[indexes.len() - 1] + 1
    };
    picture.rows = span(Square::row, board.rows());
    picture.columns = span(Square::column, board.columns());
    picture
}

/// Draws just the first and the last of each stretch of equal rows.
fn draw_folded(picture: &Picture, out: &mut Vec<u8>) -> io::Result<()> {
    let are_alike = |&one: &usize, &other: &usize| {
        let mut columns = picture.columns.clone();
        columns
            .all(|column| picture.look_alike(Square::new(one, column), Square::new(other, column)))
    };
    picture.draw_ruler(out)?;
    for stretch in Vec::from_iter(picture.rows.clone()).chunk_by(are_alike) {
        if stretch.len() >= MIN_FOLDED_ROWS {
            picture.draw_row(out, stretch[0], Palette::Plain)?;
            writeln!(out, " :  (the same)")?;
            picture.draw_row(out, stretch[stretch.len() - 1], Palette::Plain)?;
        } else {
            for &row in stretch {
                picture.draw_row(out, row, Palette::Plain)?;
            }
        }
    }
    Ok(())
}
