//! Test inputs from a seed.
//!
//! Seeded output is a promise for good. Any change to the order or the range of the draws, here or
//! in `random.rs`, breaks it.

use super::places::CORNERS;
use super::random::Random;
use crate::dwite::{CLICKS, COLUMNS, Puzzle, ROWS};
use crate::engine::{Bits, Board, Opening, Outcome, Square};
use crate::judge::squares::{distance, rectangle};
use crate::judge::verdict::mistaken_solver;
use crate::judge::verdict::mistakes::Mistake;

/// This list is fixed for good, whatever `check` learns. A click on a mine catches `wording` too.
const CAUGHT: [Mistake; 7] = [
    Mistake::NoReset,
    Mistake::DiagonalGap,
    Mistake::Wrap,
    Mistake::FourWay,
    Mistake::NoBorder,
    Mistake::BorderTwice,
    Mistake::ZeroBased,
];

/// What is planted under a click.
#[derive(Clone, Copy, PartialEq)]
enum Plant {
    Mine,
    Number(u8),
    Blank,
}

#[derive(Clone, Copy)]
struct PlannedClick {
    square: Square,
    plant: Plant,
}

/// Exactly this many mines, and this many clicks, all anywhere with the same chance.
pub fn uniform(seed: u64, rows: usize, columns: usize, mines: usize, clicks: usize) -> Puzzle {
    let mut random = Random::new(seed);
    let board = uniform_board(&mut random, rows, columns, mines);
    let clicks = (0..clicks).map(|_| Square::new(random.below(rows), random.below(columns)));
    Puzzle::new(board, clicks).expect("the clicks are on the board")
}

fn uniform_board(random: &mut Random, rows: usize, columns: usize, mines: usize) -> Board {
    const MINE: u8 = 1;
    const SAFE: u8 = 0;
    let mut is_mine = random.selection(mines, rows * columns);
    let mut chosen = Bits::empty(0, columns);
    let mut row = vec![SAFE; columns];
    for _ in 0..rows {
        row.fill_with(|| if is_mine() { MINE } else { SAFE });
        chosen.push_row(&row, MINE);
    }
    Board::from_mines(chosen)
}

/// A contest input that catches wrong solutions: drawn with a bias to the rim, until one qualifies.
pub fn contest(seed: u64) -> Puzzle {
    // These go by turns, so that any eight seeds in a row have every number, edge and corner.
    let number = (seed % 8) as u8 + 1;
    let corner = CORNERS[(seed % 4) as usize].square;
    let mut random = Random::new(seed);
    // This is drawn once, or the densities that qualify most easily would crowd out the rest.
    let percent = 4 + random.below(17);
    loop {
        if let Some(puzzle) = draw(&mut random, percent, number, corner)
            && qualifies(&puzzle)
        {
            return puzzle;
        }
    }
}

/// One try at an input that clicks this number and this corner.
fn draw(random: &mut Random, percent: usize, number: u8, corner: Square) -> Option<Puzzle> {
    let small_number = Plant::Number(random.below(3) as u8 + 1);
    let spare = [Plant::Mine, Plant::Blank, small_number, small_number][random.below(4)];
    let plants = [
        Plant::Number(number),
        Plant::Mine,
        Plant::Blank,
        Plant::Blank,
        spare,
    ];
    let mut plan = plants.map(|plant| PlannedClick {
        square: place(random),
        plant,
    });
    let numbered = onto_edge(plan[0].square, number);
    plan[0].square = numbered;
    plan[1 + random.below(CLICKS - 1)].square = corner;
    random.shuffle(&mut plan);

    let clicks = plan.map(|click| click.square);
    let has_repeat = (1..CLICKS).any(|index| clicks[..index].contains(&clicks[index]));
    if has_repeat {
        return None;
    }
    let board = planted_board(random, percent, &plan);
    // One plant can overwrite another.
    if board.click(numbered) != Some(Outcome::Numbered { mines: number }) {
        return None;
    }
    Puzzle::new(board, clicks)
}

/// Mines on about `percent` of the squares, and under each click what the plan wants there.
fn planted_board(random: &mut Random, percent: usize, plan: &[PlannedClick]) -> Board {
    let mut mines = [[false; COLUMNS]; ROWS];
    let mut set = |square: Square, is_mine| mines[square.row()][square.column()] = is_mine;
    for square in rectangle(ROWS, COLUMNS) {
        set(square, random.below(100) < percent);
    }
    // By chance alone, ten files would seldom have a mine in each corner.
    for corner in CORNERS {
        set(corner.square, random.below(5) < 2);
    }
    for click in plan {
        set(click.square, click.plant == Plant::Mine);
        let count = match click.plant {
            Plant::Number(count) => count.into(),
            Plant::Blank => 0,
            Plant::Mine => continue,
        };
        let mut neighbours: Vec<Square> = rectangle(ROWS, COLUMNS)
            .filter(|&square| distance(square, click.square) == 1)
            .collect();
        random.shuffle(&mut neighbours);
        for (index, square) in neighbours.into_iter().enumerate() {
            set(square, index < count);
        }
    }
    let mines = rectangle(ROWS, COLUMNS).filter(|square| mines[square.row()][square.column()]);
    Board::new(ROWS, COLUMNS, mines).expect("the mines are on the board")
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

fn qualifies(puzzle: &Puzzle) -> bool {
    let right: Vec<Outcome> = puzzle.outcomes().collect();
    let is_caught = |mistake| {
        let mut pairs = mistaken_solver::outcomes(puzzle, mistake).zip(&right);
        pairs.any(|(mistaken, &right)| mistaken != right)
    };
    right.contains(&Outcome::Mine) && opens_every_edge(puzzle) && CAUGHT.into_iter().all(is_caught)
}

/// Whether the floods run along all four edges, where a loop that is off by one stops short.
fn opens_every_edge(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let openings: Vec<Opening> = puzzle
        .clicks()
        .filter_map(|click| board.opening(click))
        .collect();
    let is_flooded = |square| {
        openings.iter().any(|opening| opening.contains(square))
            && board.mines_around(square) == Some(0)
    };
    let across = |row| (0..COLUMNS).any(|column| is_flooded(Square::new(row, column)));
    let down = |column| (0..ROWS).any(|row| is_flooded(Square::new(row, column)));
    across(0) && across(ROWS - 1) && down(0) && down(COLUMNS - 1)
}
