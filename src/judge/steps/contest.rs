//! Each step's inputs in the contest's form.

use super::Step;
use super::scene::{Case, MINE, Place, SAFE, Scene};
use super::shared::{self, BOTTOM, CLICK, CORNERS, EDGES, HUGE, RIGHT, SPOTS};
use crate::dwite::CLICKS;
use crate::judge::generate;

/// How many generated inputs follow the sample.
pub const GENERATED: u64 = 10;

pub fn cases(step: Step) -> Vec<Case> {
    match step {
        Step::Output => {
            let sentence = "Every square is a mine (X), so all five lines are the same. This tests \
                            only reading 16 rows and 5 clicks from standard input, and printing a \
                            line for each.";
            in_fives(
                MINE,
                (2..7)
                    .map(|index| Scene::new((index, index), sentence))
                    .collect(),
            )
        }
        Step::Click => in_fives(SAFE, clicks()),
        Step::Count => {
            let mut cases = in_fives(SAFE, shared::counts());
            cases.extend(in_fives(MINE, shared::crowded_corners()));
            cases
        }
        Step::Flood => {
            let rooms = [shared::rooms(), edge_rooms(), shared::corner_rooms()].concat();
            let rooms = rooms.into_iter().map(|scene| Case::new(MINE, vec![scene]));
            let huge = |click, mine| {
                Case::new(SAFE, vec![Scene::new(click, HUGE).paint(MINE, 0, &[mine])])
            };
            rooms
                .chain([
                    huge((9, 14), (-2, 3)),
                    huge((1, 1), (BOTTOM - 1, RIGHT - 1)),
                ])
                .collect()
        }
        Step::Reset => {
            let sentence = "There are no mines, so every click reveals the whole board again.";
            let everywhere = CORNERS.iter().map(|corner| corner.0).chain([SPOTS[0]]);
            let empty = Case::new(
                SAFE,
                everywhere.map(|it| Scene::new(it, sentence)).collect(),
            );
            in_fives(MINE, resets())
                .into_iter()
                .chain([empty])
                .collect()
        }
        Step::Mixed => {
            let generated = (0..GENERATED).map(generate::contest);
            [shared::sample()]
                .into_iter()
                .chain(generated)
                .map(shared::mixed)
                .collect()
        }
    }
}

fn in_fives(is_mine_elsewhere: bool, scenes: Vec<Scene>) -> Vec<Case> {
    scenes
        .chunks(CLICKS)
        .map(|five| Case::new(is_mine_elsewhere, five.to_vec()))
        .collect()
}

/// Only mines are clicked, so that nothing need be counted.
fn clicks() -> Vec<Scene> {
    let mut scenes = Vec::new();
    let mut add = |remark: &str, clicks: &[Place]| {
        let sentence = format!("The click is on a mine. {remark}");
        scenes.extend(
            clicks
                .iter()
                .map(|&it| Scene::new(it, &sentence).paint(MINE, 0, &[CLICK])),
        );
    };
    add("Rows and columns count from 1.", &[(2, 2), (5, 5), (8, 8)]);
    add("The row comes before the column.", &[(2, 6), (9, 4)]);
    let two_digits = [(10, 10), (11, 11), (13, 7), (3, 12), (14, 15)];
    add("A row or a column can have two digits.", &two_digits);
    let far_right = [(4, 17), (9, 20), (2, 29), (15, 29), (12, 23)];
    add("There are 30 columns, but only 16 rows.", &far_right);
    for (corner, _, name) in CORNERS {
        add(
            &format!("It is in the {name} corner of the board."),
            &[corner],
        );
    }
    add("It is in the last row of the board.", &[(BOTTOM, 14)]);
    scenes
}

/// A small opening that runs into each edge.
fn edge_rooms() -> Vec<Scene> {
    Vec::from(EDGES.map(|((row, column), (down, right), name)| {
        let sentence =
            format!("Two blanks; the second is on the {name} edge, where the flood must stop.");
        Scene::new((row + down, column + right), sentence).room(&[CLICK, (-down, -right)])
    }))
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
        (
            [mine, mine, number, mine, blank],
            "A mine is clicked, then it and the squares near it.",
        ),
    ];
    let scene = |click: Place, sentence| {
        let blanks = [blank, other_blank].map(|(row, column)| (row - click.0, column - click.1));
        let sentence = format!(
            "{sentence} Each click starts a new game, so nothing may be left from the one before."
        );
        Scene::new(click, sentence).room(&blanks)
    };
    orders
        .into_iter()
        .flat_map(|(clicks, sentence)| clicks.map(|it| scene(it, sentence)))
        .collect()
}
