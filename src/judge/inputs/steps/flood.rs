//! `flood`: what a blank reveals. Most inputs are one *room*: a small opening in a wall of mines.
//!
//! Three rooms have a safe square behind a number, since it takes three to confirm `past-numbers`.

use crate::dwite::{COLUMNS, ROWS};
use crate::engine::Square;
use crate::judge::inputs::drawing::{Content, facing};
use crate::judge::inputs::places::{
    BOTTOM_RIGHT, CORNERS, DIRECTIONS, Direction, EDGES, Rim, SPOTS, TOP_LEFT, at,
};
use crate::judge::inputs::steps::mixed::LEETCODE_SIDE;
use crate::judge::inputs::{Case, Input, Scene};

const ONE_BLANK: &str = "
    X X X X X
    X . . . X
    X . @ . X
    X . . . X
    X X X X X
";

const SAFE_SQUARE_BEHIND_A_NUMBER: &str = "
    X X X X X
    X . . . X
    X . @ . .
    X . . . X
    X X X X X
";

const JOINED_BY_A_SIDE: &str = "
    X X X X X X
    X . . . . X
    X . @ . . X
    X . . . . X
    X X X X X X
";

const JOINED_BY_A_CORNER: &str = "
    X X X X X -
    X . . . X X
    X . @ . . X
    X . . . . X
    X X . . . X
    - X X X X X
";

const BLOCK: &str = "
    X X X X X X
    X . . . . X
    X . . @ . .
    X . . . . X
    X . . . . X
    X X X X X X
";

const CHAIN: &str = "
    X X X X X - - -
    X . . . X X X X
    X . . . . . . X
    X . . . . @ . .
    X X . . . . . X
    - X X . . . X X
    - - X X X X X -
";

const CLICK_IN_A_CORNER: &str = "
    @ . . X
    . . . X
    . . . X
    X X X X
";

const CLICK_BY_A_CORNER: &str = "
    . . . X
    . @ . X
    . . . X
    X X X X
";

const ROOM_IN_ANOTHER_CORNER: &str = "
    @ . X
    . . X
    X X X
";

/// No row of a partly revealed board may start with a digit, as `click.rs` explains.
const BESIDE_A_REVEALED_ROOM: &str = "
    X X _ _ _
    X X _ _ _
    . . _ _ _
    . . . X X
    @ . . X X
";

const HUGE_OPENING: &str = "There is only one mine, so the click reveals every other square.";

const WINDING_OPENING: &str =
    "The opening winds between walls of mines. The flood must follow it to its end.";

/// In the board form, the winding opening has this many rows and columns. A right program may sweep
/// the whole board once for each step along it, and on a larger one could run out of time.
const WINDING_SIDE: usize = 34;

/// Walls are this many rows apart, which leaves one row of blanks between each two.
const WALL_SPACING: usize = 4;

/// Each wall stops so many squares short of an edge, which lets blanks through.
const WALL_GAP: usize = 3;

pub fn contest_cases() -> Vec<Case> {
    let mut rooms = inner_rooms();
    rooms.extend(EDGES.map(edge_room));
    rooms.extend(corner_rooms());

    let mut cases = Vec::new();
    for room in rooms {
        cases.push(Case::alone(room, Content::Mine));
    }
    let from_the_middle = Scene::new(at(3, 14), HUGE_OPENING).with(at(1, 17), "*");
    let from_a_corner = Scene::new(at(1, 1), HUGE_OPENING).with(at(ROWS, COLUMNS), "*");
    cases.push(Case::alone(from_the_middle, Content::Safe));
    cases.push(Case::alone(from_a_corner, Content::Safe));

    // A program may sweep the board from the top or from the bottom, and each is slow on one of these.
    for click in [at(ROWS, 1), at(1, 1)] {
        let mut scene = Scene::new(click, WINDING_OPENING);
        for mine in walls(ROWS, COLUMNS) {
            scene = scene.with(mine, "*");
        }
        cases.push(Case::alone(scene, Content::Safe));
    }
    cases
}

pub fn board_cases() -> Vec<Case> {
    let rooms = inner_rooms().into_iter().chain(corner_rooms());
    let mut cases: Vec<Case> = rooms.map(Case::cut_out).collect();

    let mine = Square::new(LEETCODE_SIDE - 1, LEETCODE_SIDE - 1);
    let huge = Input::new(LEETCODE_SIDE, LEETCODE_SIDE, [mine], [Square::new(0, 0)]);
    cases.push(Case::whole(huge, HUGE_OPENING));

    let mines = walls(WINDING_SIDE, WINDING_SIDE);
    let winding = Input::new(WINDING_SIDE, WINDING_SIDE, mines, [at(WINDING_SIDE, 1)]);
    cases.push(Case::whole(winding, WINDING_OPENING));

    let sentence = "The click opens a second room. The first, revealed earlier, stays as it is.";
    cases.push(Case::drawn(BESIDE_A_REVEALED_ROOM, sentence));
    cases
}

/// Rows of mines whose gaps are at the right and the left in turn. A program that floods by sweeping
/// the board needs over 50 sweeps to get past them on the contest's board, and over 100 in the board form.
fn walls(rows: usize, columns: usize) -> Vec<Square> {
    let mut mines = Vec::new();
    for (index, row) in (WALL_SPACING..rows).step_by(WALL_SPACING).enumerate() {
        let wall = if index % 2 == 0 {
            1..=columns - WALL_GAP
        } else {
            1 + WALL_GAP..=columns
        };
        mines.extend(wall.map(|column| at(row, column)));
    }
    mines
}

fn inner_rooms() -> Vec<Scene> {
    let room = |drawing: &str, sentence: &str| Scene::drawn(SPOTS[0], drawing, sentence);
    let mut rooms = vec![
        room(
            ONE_BLANK,
            "There is one blank, which reveals itself and the eight numbers around it.",
        ),
        room(
            SAFE_SQUARE_BEHIND_A_NUMBER,
            "The flood stops at a number, so the safe square on the right stays hidden.",
        ),
    ];
    rooms.extend(DIRECTIONS.map(two_blanks));
    rooms.extend([
        room(
            BLOCK,
            "Four blanks all touch each other. Each square is revealed once.",
        ),
        room(
            CHAIN,
            "The blanks form a chain that turns. The flood goes on from each of them.",
        ),
    ]);
    rooms
}

fn two_blanks(direction: Direction) -> Scene {
    let drawing = if direction.way.is_diagonal() {
        JOINED_BY_A_CORNER
    } else {
        JOINED_BY_A_SIDE
    };
    let sentence = format!(
        "There are two blanks. The second is {} the click.",
        direction.name
    );
    Scene::drawn(SPOTS[0], facing(direction.way, drawing), sentence)
}

fn edge_room(edge: Rim) -> Scene {
    let sentence = format!(
        "There are two blanks. The second is on the {} edge.",
        edge.name
    );
    let drawing = facing(edge.inwards.reversed(), JOINED_BY_A_SIDE);
    Scene::drawn(edge.further_in(1, 1), drawing, sentence)
}

fn corner_rooms() -> Vec<Scene> {
    let mut rooms = Vec::from(CORNERS.map(corner_room));
    rooms.extend([TOP_LEFT, BOTTOM_RIGHT].map(room_in_every_corner));
    rooms
}

fn corner_room(corner: Rim) -> Scene {
    let sentence = format!(
        "The click is on a blank in the {} corner, where two edges meet.",
        corner.name
    );
    Scene::drawn(
        corner.square,
        facing(corner.inwards, CLICK_IN_A_CORNER),
        sentence,
    )
}

fn room_in_every_corner(clicked: Rim) -> Scene {
    let sentence = "Each corner has an opening of its own, and the edges keep them apart.";
    let click = clicked.further_in(1, 1);
    let mut scene = Scene::new(click, sentence);
    for corner in CORNERS {
        scene = scene.with(
            corner.square,
            facing(corner.inwards, ROOM_IN_ANOTHER_CORNER),
        );
    }
    scene.with(click, facing(clicked.inwards, CLICK_BY_A_CORNER))
}
