//! Test inputs from a seed.
//!
//! Seeded output is a promise for good. Any change to the order or the range of the draws, here or
//! in `random.rs`, breaks it.

use super::mistakes::Mistake;
use super::random::Random;
use crate::dwite::{CLICKS, COLUMNS, Puzzle, ROWS};
use crate::engine::{Bits, Board, Outcome, Square};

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
}

/// Exactly this many mines, and this many clicks, all anywhere with the same chance.
pub fn uniform(seed: u64, rows: usize, columns: usize, mines: usize, clicks: usize) -> Puzzle {
    let mut random = Random::new(seed);
    let mut chosen = Bits::empty(0, columns);
    let mut is_mine = random.selection(mines, rows * columns);
    for _ in 0..rows {
        chosen.push_row(
            &Vec::from_iter((0..columns).map(|_| u8::from(is_mine()))),
            1,
        );
    }
    drop(is_mine);
    let clicks = (0..clicks).map(|_| Square::new(random.below(rows), random.below(columns)));
    Puzzle::new(Board::from_mines(chosen), clicks).expect("the clicks are on the board")
}

/// A contest input that catches wrong solutions: drawn with a bias to the rim, until one qualifies.
pub fn contest(seed: u64) -> Puzzle {
    // These go by turns, so that any eight seeds in a row have every number, edge and corner.
    let number = (seed % 8) as u8 + 1;
    let corner = CORNERS[(seed % 4) as usize];
    let mut random = Random::new(seed);
    // Drawn once, or the densities that qualify most easily would crowd out the rest.
    let percent = 4 + random.below(17);
    loop {
        if let Some(puzzle) = draw(&mut random, percent, number, corner).filter(qualifies) {
            return puzzle;
        }
    }
}

fn draw(random: &mut Random, percent: usize, number: u8, corner: Square) -> Option<Puzzle> {
    let small_number = Plant::Number(random.below(3) as u8 + 1);
    let spare = [Plant::Mine, Plant::Blank, small_number, small_number][random.below(4)];
    let mut plan = [
        Plant::Number(number),
        Plant::Mine,
        Plant::Blank,
        Plant::Blank,
        spare,
    ]
    .map(|plant| (place(random), plant));
    let numbered = onto_edge(plan[0].0, number);
    plan[0].0 = numbered;
    plan[1 + random.below(CLICKS - 1)].0 = corner;
    random.shuffle(&mut plan);
    let clicks = plan.map(|(click, _)| click);
    if (1..CLICKS).any(|index| clicks[..index].contains(&clicks[index])) {
        return None;
    }

    let mut mines = [[false; COLUMNS]; ROWS];
    mines
        .as_flattened_mut()
        .fill_with(|| random.below(100) < percent);
    // By chance alone, ten files would seldom have a mine in each corner.
    for corner in CORNERS {
        mines[corner.row()][corner.column()] = random.below(5) < 2;
    }
    for (click, plant) in plan {
        mines[click.row()][click.column()] = matches!(plant, Plant::Mine);
        let count = match plant {
            Plant::Number(count) => count.into(),
            Plant::Blank => 0,
            Plant::Mine => continue,
        };
        let mut around: Vec<Square> = squares().filter(|it| it.distance(click) == 1).collect();
        random.shuffle(&mut around);
        for (index, square) in around.into_iter().enumerate() {
            mines[square.row()][square.column()] = index < count;
        }
    }
    let board = Board::new(
        ROWS,
        COLUMNS,
        squares().filter(|it| mines[it.row()][it.column()]),
    )?;
    // One plant can overwrite another.
    let has_number = board.click(numbered) == Some(Outcome::Numbered { mines: number });
    Puzzle::new(board, clicks).filter(|_| has_number)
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

/// Each of the numbers 1 to 4 has an edge of its own.
fn onto_edge(square: Square, number: u8) -> Square {
    match number {
        1 => Square::new(0, square.column()),
        2 => Square::new(ROWS - 1, square.column()),
        3 => Square::new(square.row(), 0),
        4 => Square::new(square.row(), COLUMNS - 1),
        _ => square,
    }
}

fn squares() -> impl Iterator<Item = Square> {
    (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Square::new(row, column)))
}

fn qualifies(puzzle: &Puzzle) -> bool {
    let right: Vec<Outcome> = puzzle.outcomes().collect();
    let fails = |mistake: &Mistake| mistake.outcomes(puzzle).zip(&right).any(|(a, &b)| a != b);
    right.contains(&Outcome::Mine) && opens_every_edge(puzzle) && CAUGHT.iter().all(fails)
}

/// Whether the floods run along all four edges, where a loop that is off by one stops short.
fn opens_every_edge(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let openings: Vec<_> = puzzle
        .clicks()
        .filter_map(|click| board.opening(click))
        .collect();
    let is_flooded = |square| {
        openings.iter().any(|it| it.contains(square)) && board.mines_around(square) == Some(0)
    };
    let across = |row| (0..COLUMNS).any(|column| is_flooded(Square::new(row, column)));
    let down = |column| (0..ROWS).any(|row| is_flooded(Square::new(row, column)));
    across(0) && across(ROWS - 1) && down(0) && down(COLUMNS - 1)
}
