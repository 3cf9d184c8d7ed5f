//! The small picture in a report of `test`, with what was expected and what came.

use std::ops::Range;

use super::layout::{WIDTH, beside, quote, width};
use super::picture::Picture;
use crate::engine::Square;
use crate::judge::form::{Form, first_click};
use crate::judge::program::Ending;
use crate::judge::steps::Step;
use crate::judge::trial::{Attempt, Failure};
use crate::reveal::{self, Game};

/// The most of a board that is shown in the board form, so that two fit side by side.
const MOST_ROWS: usize = 9;
const MOST_COLUMNS: usize = 11;

/// A larger case would fill the screen as a list.
const MOST_LISTED: usize = 150;

pub fn draw(form: Form, failure: &Failure) -> String {
    match form {
        Form::Contest(_) => contest(failure),
        Form::Board => board(&failure.attempt),
    }
}

fn contest(
    Failure {
        step,
        attempt,
        scene,
        ..
    }: &Failure,
) -> String {
    let (board, index) = (attempt.puzzle.board(), attempt.first_wrong().unwrap_or(0));
    let click = attempt
        .puzzle
        .clicks()
        .nth(index)
        .unwrap_or(first_click(&attempt.puzzle));
    let opening = board.opening(click);

    // What shrinking has left safe must matter, and so do the neighbours of all that is revealed.
    let is_shown = |&it: &Square| {
        it == click
            || opening.as_ref().is_some_and(|opening| opening.contains(it))
            || *step == Step::Mixed && !board.is_mine(it)
    };
    let span = |index: fn(Square) -> usize, count: usize| {
        let shown = board.squares().filter(is_shown).map(index);
        let around = shown.flat_map(|it| [it.saturating_sub(1), it + 1]);
        let all: Vec<usize> = around
            .chain(scene.squares.keys().copied().map(index))
            .collect();
        *all.iter().min().unwrap_or(&0)..count.min(all.iter().max().unwrap_or(&0) + 1)
    };
    let (rows, columns) = (
        span(Square::row, board.rows()),
        span(Square::column, board.columns()),
    );
    let mut picture = Vec::new();
    // Writing to memory cannot fail.
    let _ = Picture {
        board,
        click,
        opening: opening.as_ref(),
        rows,
        columns,
    }
    .draw(&mut picture, false);

    let mut notes = vec![
        format!(
            "Click {} (row {}, column {})",
            index + 1,
            click.row() + 1,
            click.column() + 1
        ),
        format!("expected: {}", attempt.right[index]),
    ];
    if attempt.reading.is_aligned() {
        notes.push(format!(
            "got:      {}",
            quote(&attempt.reading.answers[index].printed)
        ));
    }
    if let Some(opening) = &opening {
        let (size, blanks, numbered) = (opening.size(), opening.blanks(), opening.numbered());
        notes.push(format!("{size} = {blanks} blank (_) + {numbered} numbered"));
    }
    notes.push("[ ] clicked   X mine   . safe and hidden".into());
    beside(&[folded(&String::from_utf8_lossy(&picture)), notes])
}

/// Gives each stretch of equal rows just its first and its last.
fn folded(picture: &str) -> Vec<String> {
    let lines: Vec<&str> = picture.lines().collect();
    let stretches = lines.chunk_by(|a, b| a[2..] == b[2..]);
    let shown = stretches.flat_map(|stretch| match *stretch {
        [first, _, _, .., last] => vec![first, " :  (the same)", last],
        _ => stretch.to_vec(),
    });
    shown.map(String::from).collect()
}

fn board(attempt: &Attempt) -> String {
    let (board, click) = (attempt.puzzle.board(), first_click(&attempt.puzzle));
    let game = Game::hiding(board);
    let given = letters(game.rows());
    let right = letters(attempt.right.iter().map(String::as_str));
    let got = letters(
        attempt
            .reading
            .answers
            .iter()
            .map(|row| row.printed.as_str()),
    );
    let has_got = attempt.reading.is_aligned() && attempt.run.ending == Ending::Done;
    let differs =
        |it: Square| has_got && got[it.row()][it.column()] != right[it.row()][it.column()];

    // The window is around the wrong square that is nearest to the click.
    let wrong = board.squares().filter(|&it| differs(it));
    let centre = wrong.min_by_key(|it| it.distance(click)).unwrap_or(click);
    let window = |centre: usize, count: usize, most: usize| {
        let start = centre
            .saturating_sub(most / 2)
            .min(count.saturating_sub(most));
        start..count.min(start + most)
    };
    let rows = window(centre.row(), board.rows(), MOST_ROWS);
    let columns = window(centre.column(), board.columns(), MOST_COLUMNS);
    let mut panels = vec![
        panel("given, [ ] clicked", &given, &rows, &columns, |it| {
            it == click
        }),
        panel("expected", &right, &rows, &columns, differs),
    ];
    panels.extend(has_got.then(|| panel("got, [ ] different", &got, &rows, &columns, differs)));
    if width(&panels) > WIDTH {
        panels.remove(0);
    }

    let mut text = beside(&panels);
    if rows.len() * columns.len() < board.rows() * board.columns() {
        let (row, column) = (click.row(), click.column());
        let size = format!("{}×{}", board.rows(), board.columns());
        text +=
            &format!("This is part of a {size} board, clicked at row {row}, column {column}.\n");
    }
    if board.rows() * board.columns() <= MOST_LISTED {
        text += &format!(
            "For LeetCode's test box:\n{}",
            reveal::nested_case(&game, click)
        );
    }
    text
}

fn letters<'a>(rows: impl Iterator<Item = &'a str>) -> Vec<Vec<char>> {
    rows.map(|row| row.chars().collect()).collect()
}

fn panel(
    title: &str,
    letters: &[Vec<char>],
    rows: &Range<usize>,
    columns: &Range<usize>,
    is_marked: impl Fn(Square) -> bool,
) -> Vec<String> {
    let ruler: String = columns
        .clone()
        .map(|column| format!("{column:2} "))
        .collect();
    let lines = rows.clone().map(|row| {
        let squares = columns.clone().map(|column| {
            // A count that is cast to a character, where '0' should be added, cannot be printed.
            let letter = Some(letters[row][column])
                .filter(char::is_ascii_graphic)
                .unwrap_or('?');
            if is_marked(Square::new(row, column)) {
                format!("[{letter}]")
            } else {
                format!(" {letter} ")
            }
        });
        format!("{row:2} {}", squares.collect::<String>())
    });
    [title.into(), format!("   {ruler}")]
        .into_iter()
        .chain(lines)
        .collect()
}
