//! The inputs of `test` and `package`, in the order in which a solution is built up.
//!
//! No input may need a later step to be right, or a fault would be blamed on the wrong part of the
//! program. A right program is run at most 60 times.

use super::form::Form;
use super::generate;
pub use super::scene::Case;
use super::scene::{MINE, Place, SAFE, Scene};
use crate::dwite::{CLICKS, COLUMNS, Puzzle, ROWS};
use crate::engine::{Board, Square};

const SAMPLE: &str = include_str!("../../testdata/sample.in");

/// How many generated inputs follow the sample.
pub const GENERATED: u64 = 10;

/// The board form's largest side at LeetCode.
const SIDE: usize = 50;

const BOTTOM: isize = ROWS as isize;
const RIGHT: isize = COLUMNS as isize;
const CLICK: Place = (0, 0);

/// Far enough apart for a scene at each, and never with row and column alike.
const SPOTS: [Place; CLICKS] = [(4, 6), (5, 13), (11, 4), (12, 21), (6, 26)];

const DIRECTIONS: [(Place, &str); 8] = [
    ((0, 1), "to the right of"),
    ((0, -1), "to the left of"),
    ((1, 0), "below"),
    ((-1, 0), "above"),
    ((1, 1), "below and to the right of"),
    ((1, -1), "below and to the left of"),
    ((-1, 1), "above and to the right of"),
    ((-1, -1), "above and to the left of"),
];

/// A place, the way from it into the board, and its name.
type Rim = [(Place, Place, &'static str); 4];
const EDGES: Rim = [
    ((1, 18), (1, 0), "top"),
    ((8, 1), (0, 1), "left"),
    ((BOTTOM, 9), (-1, 0), "bottom"),
    ((13, RIGHT), (0, -1), "right"),
];
const CORNERS: Rim = [
    ((1, 1), (1, 1), "top left"),
    ((1, RIGHT), (1, -1), "top right"),
    ((BOTTOM, 1), (-1, 1), "bottom left"),
    ((BOTTOM, RIGHT), (-1, -1), "bottom right"),
];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Step {
    Output,
    Click,
    Count,
    Flood,
    Reset,
    Mixed,
}

impl Step {
    pub fn all(form: Form) -> Vec<Self> {
        let mut steps =
            vec![Self::Output, Self::Click, Self::Count, Self::Flood, Self::Reset, Self::Mixed];
        steps.retain(|&step| step != Self::Reset || matches!(form, Form::Contest(_)));
        steps
    }

    pub fn name(self) -> &'static str {
        ["output", "click", "count", "flood", "reset", "mixed"][self as usize]
    }

    /// For a failure that has no name.
    pub fn where_to_look(self) -> &'static str {
        match self {
            Self::Output => {
                "Look at how the input is read (from standard input, not from a file), and at what is done for a mine."
            }
            Self::Click => "Look at how the rows and the click are read, and how they are indexed.",
            Self::Count => "Look at how the mines around a square are counted, and at the bounds.",
            Self::Flood => {
                "Look at the flood: its neighbours, its bounds, and that it marks a square as soon as it reaches it, before a call or the queue takes it on."
            }
            Self::Reset => "Look for marks, a counter or a changed board that outlive a click.",
            Self::Mixed => {
                "Trace the program by hand on this picture, or print each square it reaches."
            }
        }
    }

    pub fn cases(self, form: Form) -> Vec<Case> {
        match form {
            Form::Contest(_) => contest_cases(self),
            Form::Board => board_cases(self),
        }
    }
}

fn contest_cases(step: Step) -> Vec<Case> {
    let in_fives = |elsewhere, scenes: Vec<Scene>| {
        Vec::from_iter(scenes.chunks(CLICKS).map(|five| Case::new(elsewhere, five.to_vec())))
    };
    let singly = |elsewhere| move |scene| Case::new(elsewhere, vec![scene]);
    match step {
        Step::Output => {
            let sentence = "Every square is a mine (X), so all five lines are the same. This tests only \
                            reading 16 rows and 5 clicks from standard input, and printing a line for each.";
            in_fives(MINE, (2..7).map(|index| Scene::new((index, index), sentence)).collect())
        }
        Step::Click => in_fives(SAFE, clicks()),
        Step::Count => {
            in_fives(SAFE, counts()).into_iter().chain(in_fives(MINE, crowded_corners())).collect()
        }
        Step::Flood => {
            let huge = |click, mine| Scene::new(click, HUGE).paint(MINE, 0, &[mine]);
            let huge = [huge((9, 14), (-2, 3)), huge((1, 1), (BOTTOM - 1, RIGHT - 1))];
            let edges = EDGES.map(|((row, column), (down, right), name)| {
                let sentence = format!(
                    "Two blanks; the second is on the {name} edge, where the flood must stop."
                );
                Scene::new((row + down, column + right), sentence).room(&[CLICK, (-down, -right)])
            });
            let rooms = rooms().into_iter().chain(edges).chain(rim_rooms());
            rooms.map(singly(MINE)).chain(huge.map(singly(SAFE))).collect()
        }
        Step::Reset => {
            let sentence = "There are no mines, so every click reveals the whole board again.";
            let everywhere = CORNERS.iter().map(|corner| corner.0).chain([SPOTS[0]]);
            let empty = Case::new(SAFE, everywhere.map(|it| Scene::new(it, sentence)).collect());
            in_fives(MINE, resets()).into_iter().chain([empty]).collect()
        }
        Step::Mixed => mixed([sample()].into_iter().chain((0..GENERATED).map(generate::contest))),
    }
}

fn board_cases(step: Step) -> Vec<Case> {
    let case = |(rows, columns), mines: &[(usize, usize)], click: (usize, usize), sentence| {
        let board = Board::new(rows, columns, mines.iter().copied().map(Square::from));
        let puzzle = board.and_then(|board| Puzzle::new(board, [click.into()]));
        Case::whole(puzzle.expect("the squares are on the board"), sentence)
    };
    let mine = |size, click, sentence| case(size, &[click], click, sentence);
    match step {
        Step::Output => {
            let sentence = "The clicked mine becomes X, and nothing else changes. This tests only reading \
                            the rows and the click from standard input, and printing the board.";
            vec![case((2, 2), &[(0, 0), (0, 1), (1, 0), (1, 1)], (0, 0), sentence)]
        }
        Step::Click => vec![
            mine((3, 3), (1, 1), "The click is on the only mine. Rows and columns count from 0."),
            mine((3, 3), (0, 2), "The click is on the only mine. The row comes before the column."),
            mine(
                (2, 4),
                (1, 3),
                "The click is on the only mine of a board that is wider than tall.",
            ),
            mine(
                (4, 2),
                (3, 0),
                "The click is on the only mine of a board that is taller than wide.",
            ),
            mine((1, 12), (0, 10), "The click is on the only mine. Its column has two digits."),
        ],
        Step::Count => counts()
            .into_iter()
            .chain(crowded_corners().into_iter().take(CORNERS.len()))
            .map(Scene::cut_out)
            .collect(),
        Step::Flood => {
            let huge = case((SIDE, SIDE), &[(SIDE - 1, SIDE - 1)], (0, 0), HUGE);
            rooms().into_iter().chain(rim_rooms()).map(Scene::cut_out).chain([huge]).collect()
        }
        Step::Reset => Vec::new(),
        Step::Mixed => {
            let sizes = [
                (1, 1),
                (1, SIDE),
                (SIDE, 1),
                (2, 9),
                (7, 4),
                (9, 13),
                (20, 31),
                (34, 17),
                (SIDE, 49),
                (SIDE, SIDE),
            ];
            let random = (0..).zip(sizes).map(|(seed, (rows, columns))| {
                generate::uniform(seed, rows, columns, rows * columns / 12, CLICKS)
            });
            mixed([sample()].into_iter().chain(random).filter_map(|puzzle| {
                let size = |&click: &Square| puzzle.board().opening(click).map(|it| it.size());
                Puzzle::new(puzzle.board().clone(), puzzle.clicks().max_by_key(size))
            }))
        }
    }
}

const HUGE: &str = "There is only one mine, so the click reveals every other square. Make sure that \
                    the queue or the stack has room, and that no square joins it twice.";

pub fn sample() -> Puzzle {
    SAMPLE.parse().expect("the sample is a contest input")
}

fn mixed(puzzles: impl Iterator<Item = Puzzle>) -> Vec<Case> {
    let sentence = "A larger input, cut down for as long as the program kept failing on it.";
    puzzles.map(|puzzle| Case::whole(puzzle, sentence)).collect()
}

/// Only mines are clicked, so that nothing need be counted.
fn clicks() -> Vec<Scene> {
    let on = |click, remark: &str| {
        Scene::new(click, format!("The click is on a mine. {remark}")).paint(MINE, 0, &[CLICK])
    };
    let mut scenes =
        Vec::from([(2, 2), (5, 5), (8, 8)].map(|it| on(it, "Rows and columns count from 1.")));
    scenes.extend([(2, 6), (9, 4)].map(|it| on(it, "The row comes before the column.")));
    scenes.extend(
        [(10, 10), (11, 11), (13, 7), (3, 12), (14, 15)]
            .map(|it| on(it, "A row or a column can have two digits.")),
    );
    scenes.extend(
        [(4, 17), (9, 20), (2, 29), (15, 29), (12, 23)]
            .map(|it| on(it, "There are 30 columns, but only 16 rows.")),
    );
    scenes.extend(
        CORNERS.map(|(place, _, name)| {
            on(place, &format!("It is in the {name} corner of the board."))
        }),
    );
    scenes.push(on((BOTTOM, 14), "It is in the last row of the board."));
    scenes
}

/// Only numbered squares are clicked, so that nothing need be flooded.
fn counts() -> Vec<Scene> {
    let mut spots = SPOTS.into_iter().cycle();
    let mut number = |sentence: String| Scene::new(spots.next().unwrap_or_default(), sentence);
    let around = DIRECTIONS.map(|(place, _)| place);
    let mut scenes = Vec::from(DIRECTIONS.map(|(place, name)| {
        number(format!("The only mine next to the click is {name} it."))
            .paint(SAFE, 1, &[CLICK])
            .paint(MINE, 0, &[place])
    }));
    let sentence =
        "One mine is next to the click. The others are two squares away, and do not count.";
    scenes.push(number(sentence.into()).room(&[CLICK]).paint(MINE, 0, &around[..1]));
    scenes.extend((2..=8).map(|count| {
        number(format!("There are {count} mines next to the click."))
            .paint(SAFE, 1, &[CLICK])
            .paint(MINE, 0, &around[..count])
    }));
    scenes.extend(EDGES.map(|(place, (down, right), name)| {
        let sentence = format!(
            "The click is on the {name} edge, so it has only five neighbours. The mines on the far side of the board do not count."
        );
        let far_side = [(down * ROWS as isize, right * COLUMNS as isize)];
        Scene::new(place, sentence).paint(MINE, 1, &[CLICK]).paint(MINE, 1, &far_side).paint(SAFE, 0, &[CLICK])
    }));
    scenes
}

/// Each corner and the three squares next to it, and a square next to each edge, among mines.
fn crowded_corners() -> Vec<Scene> {
    let crowded = |click, place: String| {
        let sentence =
            format!("The click is {place}, and each of its neighbours on the board is a mine.");
        Scene::new(click, sentence).paint(MINE, 1, &[CLICK]).paint(SAFE, 0, &[CLICK])
    };
    let mut scenes = Vec::new();
    for ((rows_in, columns_in), edge) in [CLICK, (0, 1), (1, 0), (1, 1)].into_iter().zip(EDGES) {
        let near = if (rows_in, columns_in) == CLICK { "in" } else { "next to" };
        scenes.extend(CORNERS.map(|((row, column), (down, right), name)| {
            crowded(
                (row + down * rows_in, column + right * columns_in),
                format!("{near} the {name} corner"),
            )
        }));
        let ((row, column), (down, right), name) = edge;
        scenes.push(crowded(
            (row + down, column + right),
            format!("one square from the {name} edge"),
        ));
    }
    scenes
}

/// Small openings away from the edges.
fn rooms() -> Vec<Scene> {
    let room = |blanks: &[Place], sentence: &str| Scene::new(SPOTS[0], sentence).room(blanks);
    let ring = "One blank, which reveals itself and the eight numbers around it.";
    let stop = "The flood stops at a number, so the safe square on the right stays hidden.";
    let block = "Four blanks that all touch each other. Each square is revealed once.";
    let chain = "A chain of blanks that turns. The flood goes on from each, however far.";
    // This safe square lies behind a number. It takes three scenes to confirm `past-numbers`.
    let with_nook = |scene: Scene| scene.paint(SAFE, 0, &[(0, 2)]);
    let pairs = DIRECTIONS.map(|(place, name)| {
        let sentence = format!(
            "Two blanks; the second is {name} the click. The flood goes on from it too, and \
             reveals each square once."
        );
        room(&[CLICK, place], &sentence)
    });
    let simplest = [room(&[CLICK], ring), with_nook(room(&[CLICK], stop))];
    let larger = [
        with_nook(room(&[CLICK, (0, -1), (1, 0), (1, -1)], block)),
        with_nook(room(&[CLICK, (1, -1), (0, -2), (-1, -3)], chain)),
    ];
    [&simplest[..], &pairs, &larger].concat()
}

/// Small openings in the corners.
fn rim_rooms() -> Vec<Scene> {
    let mut scenes = Vec::from(CORNERS.map(|(corner, inwards, name)| {
        let sentence = format!("The click is on a blank in the {name} corner. The flood must reach both edges, and stop there.");
        Scene::new(corner, sentence).room(&[CLICK, inwards])
    }));
    scenes.extend([CORNERS[0], CORNERS[3]].map(|((row, column), (down, right), _)| {
        let click = (row + down, column + right);
        let blanks = CORNERS.map(|((row, column), ..)| (row - click.0, column - click.1));
        let sentence = "Each corner has an opening of its own. The flood does not go over an edge to the far side.";
        Scene::new(click, sentence).room(&[&blanks[..], &[CLICK]].concat())
    }));
    scenes
}

/// Two small openings that share a number, clicked in many orders.
fn resets() -> Vec<Scene> {
    let (blank, number, other_blank, mine) = ((4, 4), (5, 5), (6, 6), (4, 6));
    let orders = [
        ([blank; 5], "The same blank is clicked five times."),
        (
            [blank, other_blank, blank, other_blank, blank],
            "Two openings that share a number are clicked in turn.",
        ),
        (
            [number, blank, number, other_blank, number],
            "A number is clicked before and after the blanks that reveal it.",
        ),
        ([mine, mine, number, mine, blank], "A mine is clicked, then it and the squares near it."),
    ];
    let scene = |click: Place, sentence| {
        let blanks = [blank, other_blank].map(|(row, column)| (row - click.0, column - click.1));
        let sentence = format!(
            "{sentence} Each click starts a new game, so nothing may be left from the one before."
        );
        Scene::new(click, sentence).room(&blanks)
    };
    orders.into_iter().flat_map(|(clicks, sentence)| clicks.map(|it| scene(it, sentence))).collect()
}
