//! The small picture of a failure in the contest's form, with what was expected and what came.

use std::io::{self, Write};

use crate::engine::Square;
use crate::judge::inputs::Scene;
use crate::judge::squares::squares;
use crate::judge::trial::Attempt;
use crate::judge::trial::findings::Focus;
use crate::report::layout::{Block, click_title, quote, side_by_side};
use crate::report::picture::{Column, Palette, Picture};
use crate::report::style::{RIGHT, WRONG, styled};

/// Folding a shorter stretch of equal rows or columns would save no room.
const MIN_FOLDED: usize = 4;

/// Up to this many columns fit beside the notes, and are never folded.
const MAX_UNFOLDED_COLUMNS: usize = 13;

pub fn draw(attempt: &Attempt, focus: &Focus) -> Block {
    let board = attempt.input.puzzle.board();
    let click = attempt.input.click(focus.index);
    let mut picture = Picture::new(board, click);

    let telling: Vec<Square> = squares(board)
        .filter(|&square| square == click || picture.is_opened(square))
        .collect();
    let rows = span(&telling, &focus.scene, Square::row, board.rows());
    let columns = span(&telling, &focus.scene, Square::column, board.columns());
    picture.columns = shown_columns(&picture, &rows, &columns);

    let mut drawn = Vec::new();
    draw_rows(&picture, &rows, &columns, &mut drawn).expect("writing to memory cannot fail");
    let lines = String::from_utf8_lossy(&drawn)
        .lines()
        .map(String::from)
        .collect();
    side_by_side(&[lines, notes(attempt, focus.index, &picture)])
}

fn notes(attempt: &Attempt, index: usize, picture: &Picture) -> Block {
    let expected = &attempt.right_lines[index];
    let mut notes = vec![click_title(index + 1, attempt.input.click(index))];
    // A right answer is not shown twice, since what went wrong is then elsewhere.
    if attempt.has_right_answers() {
        notes.push(format!("right:    {}", styled(RIGHT, expected)));
    } else {
        notes.push(format!("expected: {}", styled(RIGHT, expected)));
        if attempt.reading.is_aligned() {
            let got = quote(&attempt.reading.answers[index].printed);
            notes.push(format!("got:      {}", styled(WRONG, got)));
        }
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
    if picture.columns.contains(&Column::Folded) {
        notes.push("~ more columns of the same".into());
    }
    notes
}

/// The rows, or the columns, that take in the scene, the telling squares and their neighbours.
fn span(
    telling: &[Square],
    scene: &Scene,
    index_of: fn(Square) -> usize,
    count: usize,
) -> Vec<usize> {
    let mut indexes: Vec<usize> = scene.squares().map(index_of).collect();
    for &square in telling {
        indexes.push(index_of(square).saturating_sub(1));
        indexes.push((index_of(square) + 1).min(count - 1));
    }
    indexes.sort_unstable();
    (indexes[0]..=indexes[indexes.len() - 1]).collect()
}

/// In a wide picture, each stretch of equal columns keeps just its first and its last.
fn shown_columns(picture: &Picture, rows: &[usize], columns: &[usize]) -> Vec<Column> {
    let are_alike = |&one: &usize, &other: &usize| {
        rows.iter()
            .all(|&row| picture.look_alike(Square::new(row, one), Square::new(row, other)))
    };
    let mut shown = Vec::new();
    for stretch in columns.chunk_by(are_alike) {
        if stretch.len() >= MIN_FOLDED && columns.len() > MAX_UNFOLDED_COLUMNS {
            shown.extend([
                Column::At(stretch[0]),
                Column::Folded,
                Column::At(stretch[stretch.len() - 1]),
            ]);
        } else {
            shown.extend(stretch.iter().copied().map(Column::At));
        }
    }
    shown
}

/// Draws just the first and the last of each stretch of equal rows.
fn draw_rows(
    picture: &Picture,
    rows: &[usize],
    columns: &[usize],
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let are_alike = |&one: &usize, &other: &usize| {
        columns
            .iter()
            .all(|&column| picture.look_alike(Square::new(one, column), Square::new(other, column)))
    };
    picture.draw_ruler(out)?;
    for stretch in rows.chunk_by(are_alike) {
        if stretch.len() >= MIN_FOLDED {
            picture.draw_row(out, stretch[0], Palette::Coloured)?;
            writeln!(out, " :  (the same)")?;
            picture.draw_row(out, stretch[stretch.len() - 1], Palette::Coloured)?;
        } else {
            for &row in stretch {
                picture.draw_row(out, row, Palette::Coloured)?;
            }
        }
    }
    Ok(())
}
