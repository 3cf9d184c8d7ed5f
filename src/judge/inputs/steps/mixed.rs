//! `mixed`: the contest's sample, and generated inputs.

use std::iter;

use crate::dwite::{CLICKS, Puzzle};
use crate::judge::inputs::{Case, Input, Scene, generate};
use crate::judge::squares::squares;

/// How many generated inputs follow the sample in the contest's form.
const GENERATED: u64 = 10;

/// The largest side of a board at LeetCode.
pub const LEETCODE_SIDE: usize = 50;

/// The rows and columns of the generated boards in the board form.
const BOARD_SIZES: [[usize; 2]; 6] = [
    [1, 1],
    [1, LEETCODE_SIDE],
    [LEETCODE_SIDE, 1],
    [7, 4],
    [34, 17],
    [LEETCODE_SIDE - 1, LEETCODE_SIDE],
];

/// At this density, most boards have both large openings and many numbers.
const SQUARES_PER_MINE: usize = 12;

const SENTENCE: &str = "This is a whole minefield, with nothing special about it.";

pub fn sample() -> Puzzle {
    let text = include_str!("../../../../testdata/sample.in");
    text.parse().expect("the sample is a contest input")
}

/// The sample, and the inputs of so many seeds in a row that they have every number and corner.
pub fn contest_puzzles(first_seed: u64) -> impl Iterator<Item = Puzzle> {
    let seeds = (0..GENERATED).map(move |index| first_seed.wrapping_add(index));
    iter::once(sample()).chain(seeds.map(generate::contest))
}

pub fn contest_cases() -> Vec<Case> {
    contest_puzzles(0)
        .map(|puzzle| Case::whole(puzzle.into(), SENTENCE))
        .collect()
}

pub fn board_cases() -> Vec<Case> {
    let mut puzzles = vec![sample()];
    for (seed, [rows, columns]) in (0..).zip(BOARD_SIZES) {
        let mines = rows * columns / SQUARES_PER_MINE;
        puzzles.push(generate::uniform(seed, rows, columns, mines, CLICKS));
    }
    let inputs = puzzles.iter().map(with_largest_opening);
    inputs.map(|input| Case::whole(input, SENTENCE)).collect()
}

/// The scene of an input that has been shrunk. Every square that is still safe must matter.
pub fn shrunk_scene(input: &Input) -> Scene {
    let sentence = "This is a larger input, cut down for as long as the program kept failing.";
    let board = input.puzzle.board();
    let mut scene = Scene::new(input.first_click(), sentence);
    for square in squares(board).filter(|&square| !board.is_mine(square)) {
        scene = scene.with(square, "@");
    }
    scene
}

/// The puzzle with only the click that reveals the most.
fn with_largest_opening(puzzle: &Puzzle) -> Input {
    let board = puzzle.board();
    let clicks = puzzle.clicks();
    let best = clicks.max_by_key(|&click| board.opening(click).map(|opening| opening.size()));
    Input::on(board.clone(), best)
}
