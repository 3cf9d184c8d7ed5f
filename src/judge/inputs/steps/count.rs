//! `count`: the mines around a square. Only numbers are clicked, so that nothing need be flooded.

use crate::engine::Square;
use crate::judge::inputs::drawing::{Content, Drawing, facing};
use crate::judge::inputs::places::{CORNERS, DIRECTIONS, EDGES, Rim, SPOTS};
use crate::judge::inputs::{Case, Scene};

const MINE_BY_A_SIDE: &str = "
    . . .
    . @ X
    . . .
";

const MINE_BY_A_CORNER: &str = "
    . . .
    . @ .
    . . X
";

const MINES_FURTHER_OFF: &str = "
    X X X X X
    X . . . X
    X . @ X X
    X . . . X
    X X X X X
";

const TWO_TO_EIGHT_MINES: [&str; 7] = [
    "
    . . .
    X @ X
    . . .
    ",
    "
    . . .
    X @ X
    . X .
    ",
    "
    . X .
    X @ X
    . X .
    ",
    "
    . X .
    X @ X
    . X X
    ",
    "
    . X .
    X @ X
    X X X
    ",
    "
    . X X
    X @ X
    X X X
    ",
    "
    X X X
    X @ X
    X X X
    ",
];

/// At an edge or in a corner, only a part of this is on the board.
const CROWDED: &str = "
    X X X
    X @ X
    X X X
";

/// What a program finds on the far side of the board, if it looks past an edge.
const FAR_SIDE: &str = "
    X
    *
    X
";

/// No row of a partly revealed board may start with a digit, as `click.rs` explains.
const PARTLY_REVEALED: &str = "
    _ _ @ _ _
    _ _ X _ _
    _ _ _ _ _
";

pub fn contest_cases() -> Vec<Case> {
    let mut cases = Case::in_fives(&inside_and_on_edges(), Content::Safe);
    cases.extend(Case::in_fives(&near_the_rim(), Content::Mine));
    cases
}

pub fn board_cases() -> Vec<Case> {
    let mut scenes = inside_and_on_edges();
    scenes.extend(CORNERS.map(in_corner));
    let mut cases: Vec<Case> = scenes.into_iter().map(Case::cut_out).collect();
    let sentence = "One neighbour of the click is a mine, and the others are revealed already.";
    cases.push(Case::drawn(PARTLY_REVEALED, sentence));
    cases
}

fn inside_and_on_edges() -> Vec<Scene> {
    let mut scenes = Vec::new();
    let mut add = |drawing: Drawing, sentence: &str| {
        let spot = SPOTS[scenes.len() % SPOTS.len()];
        scenes.push(Scene::drawn(spot, drawing, sentence));
    };
    for direction in DIRECTIONS {
        let drawing = if direction.way.is_diagonal() {
            MINE_BY_A_CORNER
        } else {
            MINE_BY_A_SIDE
        };
        let sentence = format!("The only mine next to the click is {} it.", direction.name);
        add(facing(direction.way, drawing), &sentence);
    }
    add(
        MINES_FURTHER_OFF.into(),
        "One mine is next to the click. Those two squares away do not count.",
    );
    for (count, drawing) in (2..).zip(TWO_TO_EIGHT_MINES) {
        let sentence = format!("There are {count} mines next to the click.");
        add(drawing.into(), &sentence);
    }
    scenes.extend(EDGES.map(on_edge));
    scenes
}

fn on_edge(edge: Rim) -> Scene {
    let sentence = format!(
        "The click is on the {} edge. The mines on the far side do not count.",
        edge.name
    );
    Scene::drawn(edge.square, CROWDED, sentence)
        .with(edge.far_side(), facing(edge.inwards, FAR_SIDE))
}

/// Each corner, the three squares next to it, and a square next to each edge. These scenes would
/// overlap in any other order, so each five have one in each corner and one by an edge.
fn near_the_rim() -> Vec<Scene> {
    let by_corners = [
        CORNERS.map(in_corner),
        CORNERS.map(|corner| next_to_corner(corner, corner.further_in(0, 1))),
        CORNERS.map(|corner| next_to_corner(corner, corner.further_in(1, 0))),
        CORNERS.map(|corner| next_to_corner(corner, corner.further_in(1, 1))),
    ];
    let mut scenes = Vec::new();
    for (four, edge) in by_corners.into_iter().zip(EDGES) {
        scenes.extend(four);
        let place = format!("one square from the {} edge", edge.name);
        scenes.push(crowded(edge.further_in(1, 1), &place));
    }
    scenes
}

fn in_corner(corner: Rim) -> Scene {
    crowded(corner.square, &format!("in the {} corner", corner.name))
}

fn next_to_corner(corner: Rim, click: Square) -> Scene {
    crowded(click, &format!("next to the {} corner", corner.name))
}

fn crowded(click: Square, place: &str) -> Scene {
    let sentence = format!("The click is {place}, and all its neighbours are mines.");
    Scene::drawn(click, CROWDED, sentence)
}
