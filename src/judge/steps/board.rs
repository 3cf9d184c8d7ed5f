//! Each step's inputs in the board form. Their squares count from 0.

use super::Step;
use super::scene::{Case, Scene};
use super::shared::{self, CORNERS, HUGE};
use crate::dwite::{CLICKS, Puzzle};
use crate::engine::{Board, Square};
use crate::judge::generate;

/// The largest side at LeetCode.
const SIDE: usize = 50;

/// A row and a column, or a number of each.
type Pair = (usize, usize);

pub fn cases(step: Step) -> Vec<Case> {
    match step {
        Step::Output => {
            let sentence = "The clicked mine becomes X, and nothing else changes. This tests only \
                            reading the rows and the click from standard input, and printing the \
                            board.";
            vec![case(
                (2, 2),
                &[(0, 0), (0, 1), (1, 0), (1, 1)],
                (0, 0),
                sentence,
            )]
        }
        Step::Click => {
            let mine = |size, click, remark: &str| {
                case(
                    size,
                    &[click],
                    click,
                    &format!("The click is on the only mine. {remark}"),
                )
            };
            vec![
                mine((3, 3), (1, 1), "Rows and columns count from 0."),
                mine((3, 3), (0, 2), "The row comes before the column."),
                mine((2, 4), (1, 3), "The board is wider than it is tall."),
                mine((4, 2), (3, 0), "The board is taller than it is wide."),
                mine((1, 12), (0, 10), "Its column has two digits."),
            ]
        }
        Step::Count => {
            let corners = shared::crowded_corners().into_iter().take(CORNERS.len());
            shared::counts()
                .into_iter()
                .chain(corners)
                .map(Scene::cut_out)
                .collect()
        }
        Step::Flood => {
            let rooms = [shared::rooms(), shared::corner_rooms()].concat();
            let huge = case((SIDE, SIDE), &[(SIDE - 1, SIDE - 1)], (0, 0), HUGE);
            rooms
                .into_iter()
                .map(Scene::cut_out)
                .chain([huge])
                .collect()
        }
        Step::Reset => Vec::new(),
        Step::Mixed => {
            let small = [(1, 1), (1, SIDE), (SIDE, 1), (2, 9), (7, 4)];
            let large = [(9, 13), (20, 31), (34, 17), (SIDE, SIDE - 1), (SIDE, SIDE)];
            let random = (0..)
                .zip([small, large].concat())
                .map(|(seed, (rows, columns))| {
                    generate::uniform(seed, rows, columns, rows * columns / 12, CLICKS)
                });
            let puzzles = [shared::sample()].into_iter().chain(random);
            puzzles
                .filter_map(with_largest_opening)
                .map(shared::mixed)
                .collect()
        }
    }
}

fn case((rows, columns): Pair, mines: &[Pair], click: Pair, sentence: &str) -> Case {
    let board = Board::new(rows, columns, mines.iter().copied().map(Square::from));
    let puzzle = board.and_then(|board| Puzzle::new(board, [click.into()]));
    Case::whole(puzzle.expect("the squares are on the board"), sentence)
}

/// The puzzle with only the click that reveals the most.
fn with_largest_opening(puzzle: Puzzle) -> Option<Puzzle> {
    let size = |&click: &Square| puzzle.board().opening(click).map(|it| it.size());
    Puzzle::new(puzzle.board().clone(), puzzle.clicks().max_by_key(size))
}
