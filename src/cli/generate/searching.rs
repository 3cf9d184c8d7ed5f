//! Contest inputs that search out wrong solutions: drawn with a bias to the rim, until one qualifies.

use dwite_minesweeper::{Board, Outcome, Puzzle, Square};

use super::random::Random;
use super::{CONTEST_CLICKS, CONTEST_COLUMNS as COLUMNS, CONTEST_ROWS as ROWS};
use crate::cli::mistakes::Mistake;

/// Fixed for good, whatever `check` learns. A click on a mine catches `wording` too.
const CAUGHT: [Mistake; 7] = [
    Mistake::NoReset,
    Mistake::DiagonalGap,
    Mistake::Wrap,
    Mistake::FourWay,
    Mistake::NoBorder,
    Mistake::BorderTwice,
    Mistake::ZeroBased,
];

const CORNERS: [Square; 4] = [
    Square::new(0, 0),
    Square::new(0, COLUMNS - 1),
    Square::new(ROWS - 1, 0),
    Square::new(ROWS - 1, COLUMNS - 1),
];

/// What is planted under a click.
#[derive(Clone, Copy)]
enum Plant {
    Mine,
    Number(u8),
    Blank,
    /// No mine, and the neighbours as they fell.
    Safe,
}

pub fn puzzle(seed: u64) -> Puzzle {
    // These go by turns, so that any eight seeds in a row have every number and every corner.
    let number = (seed % 8) as u8 + 1;
    let corner = CORNERS[(seed % 4) as usize];
    let mut random = Random::new(seed);
    // Drawn once, or the densities that qualify most easily would crowd out the rest.
    let percent = 4 + random.below(17);
    loop {
        if let Some(puzzle) = draw(&mut random, percent, number, corner)
            && qualifies(&puzzle, number)
        {
            return puzzle;
        }
    }
}

fn draw(random: &mut Random, percent: usize, number: u8, corner: Square) -> Option<Puzzle> {
    let mut clicks = [(); CONTEST_CLICKS].map(|()| place(random));
    clicks[random.below(CONTEST_CLICKS)] = corner;
    if (1..CONTEST_CLICKS).any(|at| clicks[..at].contains(&clicks[at])) {
        return None;
    }
    let fifth = [Plant::Mine, Plant::Blank, Plant::Safe, Plant::Safe][random.below(4)];
    let mut plants = [Plant::Mine, Plant::Number(number), Plant::Blank, Plant::Blank, fifth];
    random.shuffle(&mut plants);

    let mut mines = [[false; COLUMNS]; ROWS];
    mines.as_flattened_mut().fill_with(|| random.below(100) < percent);
    for (click, plant) in clicks.into_iter().zip(plants) {
        mines[click.row()][click.column()] = matches!(plant, Plant::Mine);
        let count = match plant {
            Plant::Number(count) => count.into(),
            Plant::Blank => 0,
            Plant::Mine | Plant::Safe => continue,
        };
        let distance =
            |it: &Square| it.row().abs_diff(click.row()).max(it.column().abs_diff(click.column()));
        let mut around: Vec<Square> = squares().filter(|it| distance(it) == 1).collect();
        random.shuffle(&mut around);
        for (index, square) in around.into_iter().enumerate() {
            mines[square.row()][square.column()] = index < count;
        }
    }
    let board = Board::new(ROWS, COLUMNS, squares().filter(|it| mines[it.row()][it.column()]))?;
    Puzzle::new(board, clicks)
}

/// Along each axis, half of the clicks are at one end or the other.
fn place(random: &mut Random) -> Square {
    let mut index = |count: usize| match random.below(4) {
        0 => 0,
        1 => count - 1,
        _ => random.below(count),
    };
    Square::new(index(ROWS), index(COLUMNS))
}

fn squares() -> impl Iterator<Item = Square> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Square::new(row, column)))
}

fn qualifies(puzzle: &Puzzle, number: u8) -> bool {
    let right: Vec<Outcome> = puzzle.outcomes().collect();
    let fails = |mistake: &Mistake| mistake.outcomes(puzzle).zip(&right).any(|(a, &b)| a != b);
    // One plant can overwrite another.
    right.contains(&Outcome::Mine)
        && right.contains(&Outcome::Numbered { mines: number })
        && opens_every_edge(puzzle)
        && CAUGHT.iter().all(fails)
}

/// Whether the floods run along all four edges, where a loop that is off by one stops short.
fn opens_every_edge(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let openings: Vec<_> = puzzle.clicks().filter_map(|click| board.opening(click)).collect();
    let is_flooded = |square| {
        openings.iter().any(|it| it.contains(square)) && board.mines_around(square) == Some(0)
    };
    let across = |row| (0..COLUMNS).any(|column| is_flooded(Square::new(row, column)));
    let down = |column| (0..ROWS).any(|row| is_flooded(Square::new(row, column)));
    across(0) && across(ROWS - 1) && down(0) && down(COLUMNS - 1)
}
