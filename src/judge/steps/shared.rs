//! The scenes that both forms use. A *room* is a small opening inside a wall of mines.

use super::scene::{Case, MINE, Place, SAFE, Scene};
use crate::dwite::{CLICKS, COLUMNS, Puzzle, ROWS};

pub const BOTTOM: isize = ROWS as isize;
pub const RIGHT: isize = COLUMNS as isize;

/// A scene is painted in places that are counted from its click.
pub const CLICK: Place = (0, 0);

/// Far enough apart for a scene at each, and never with row and column alike.
pub const SPOTS: [Place; CLICKS] = [(4, 6), (5, 13), (11, 4), (12, 21), (6, 26)];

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
pub const EDGES: Rim = [
    ((1, 18), (1, 0), "top"),
    ((8, 1), (0, 1), "left"),
    ((BOTTOM, 9), (-1, 0), "bottom"),
    ((13, RIGHT), (0, -1), "right"),
];
pub const CORNERS: Rim = [
    ((1, 1), (1, 1), "top left"),
    ((1, RIGHT), (1, -1), "top right"),
    ((BOTTOM, 1), (-1, 1), "bottom left"),
    ((BOTTOM, RIGHT), (-1, -1), "bottom right"),
];

pub const HUGE: &str = "There is only one mine, so the click reveals every other square. Make sure \
                        that the queue or the stack has room, and that no square joins it twice.";

pub fn sample() -> Puzzle {
    include_str!("../../../testdata/sample.in")
        .parse()
        .expect("the sample is a contest input")
}

pub fn mixed(puzzle: Puzzle) -> Case {
    Case::whole(
        puzzle,
        "A larger input, cut down for as long as the program kept failing on it.",
    )
}

/// Only numbered squares are clicked, so that nothing need be flooded.
pub fn counts() -> Vec<Scene> {
    let mut spots = SPOTS.into_iter().cycle();
    let mut scene = |sentence: &str| Scene::new(spots.next().unwrap_or_default(), sentence);
    let around = DIRECTIONS.map(|(place, _)| place);
    let mut scenes = Vec::new();
    for (place, name) in DIRECTIONS {
        let sentence = format!("The only mine next to the click is {name} it.");
        scenes.push(
            scene(&sentence)
                .paint(SAFE, 1, &[CLICK])
                .paint(MINE, 0, &[place]),
        );
    }
    let far = "One mine is next to the click. The others are two squares away, and do not count.";
    scenes.push(scene(far).room(&[CLICK]).paint(MINE, 0, &around[..1]));
    for count in 2..=8 {
        let sentence = format!("There are {count} mines next to the click.");
        scenes.push(
            scene(&sentence)
                .paint(SAFE, 1, &[CLICK])
                .paint(MINE, 0, &around[..count]),
        );
    }
    for (place, (down, right), name) in EDGES {
        let sentence = format!(
            "The click is on the {name} edge, so it has only five neighbours. The mines on the far \
             side of the board do not count."
        );
        let far_side = (down * BOTTOM, right * RIGHT);
        scenes.push(crowded(place, sentence).paint(MINE, 1, &[far_side]));
    }
    scenes
}

/// Each corner and the three squares next to it, and a square next to each edge, among mines.
pub fn crowded_corners() -> Vec<Scene> {
    let mut scenes = Vec::new();
    let mut add = |click, place: String| {
        let sentence =
            format!("The click is {place}, and each of its neighbours on the board is a mine.");
        scenes.push(crowded(click, sentence));
    };
    for ((rows_in, columns_in), edge) in [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().zip(EDGES) {
        let near = if (rows_in, columns_in) == (0, 0) {
            "in"
        } else {
            "next to"
        };
        for ((row, column), (down, right), name) in CORNERS {
            let click = (row + down * rows_in, column + right * columns_in);
            add(click, format!("{near} the {name} corner"));
        }
        let ((row, column), (down, right), name) = edge;
        add(
            (row + down, column + right),
            format!("one square from the {name} edge"),
        );
    }
    scenes
}

/// A safe click with mines all around it.
fn crowded(click: Place, sentence: String) -> Scene {
    Scene::new(click, sentence)
        .paint(MINE, 1, &[CLICK])
        .paint(SAFE, 0, &[CLICK])
}

/// Small openings away from the edges.
pub fn rooms() -> Vec<Scene> {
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

/// Small openings in the corners: one at a time, and then all four at once.
pub fn corner_rooms() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for (corner, inwards, name) in CORNERS {
        let sentence = format!(
            "The click is on a blank in the {name} corner. The flood must reach both edges, and \
             stop there."
        );
        scenes.push(Scene::new(corner, sentence).room(&[CLICK, inwards]));
    }
    let sentence = "Each corner has an opening of its own. The flood does not go over an edge to \
                    the far side.";
    for ((row, column), (down, right), _) in [CORNERS[0], CORNERS[3]] {
        let click = (row + down, column + right);
        let blanks = CORNERS.map(|((row, column), ..)| (row - click.0, column - click.1));
        scenes.push(Scene::new(click, sentence).room(&[&blanks[..], &[CLICK]].concat()));
    }
    scenes
}
