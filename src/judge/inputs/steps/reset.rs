//! `reset`: each click starts a new game. Only the contest's form has more than one click.

use crate::dwite::CLICKS;
use crate::engine::Square;
use crate::judge::inputs::drawing::Content;
use crate::judge::inputs::places::{CORNERS, SPOTS, at};
use crate::judge::inputs::{Case, Scene};

/// Two openings that share a number. The mark is on `BLANK`.
const TWO_ROOMS: &str = "
    X X X X X - -
    X . . . X - -
    X . @ . X X X
    X . . . . . X
    X X X . . . X
    - - X . . . X
    - - X X X X X
";

const BLANK: Square = at(4, 4);
const SHARED_NUMBER: Square = at(5, 5);
const OTHER_BLANK: Square = at(6, 6);
const MINE: Square = at(4, 6);

pub fn contest_cases() -> Vec<Case> {
    let scenes = [
        in_two_rooms([BLANK; CLICKS], "Five clicks are on the same blank."),
        in_two_rooms(
            [BLANK, OTHER_BLANK, BLANK, OTHER_BLANK, BLANK],
            "The clicks go to two openings that share a number.",
        ),
        in_two_rooms(
            [
                SHARED_NUMBER,
                BLANK,
                SHARED_NUMBER,
                OTHER_BLANK,
                SHARED_NUMBER,
            ],
            "The clicks go to a number and the blanks beside it.",
        ),
        in_two_rooms(
            [MINE, MINE, SHARED_NUMBER, MINE, BLANK],
            "The clicks go to a mine and the squares near it.",
        ),
    ];
    let mut cases = Case::in_fives(scenes.as_flattened(), Content::Mine);
    cases.extend(Case::in_fives(&without_mines(), Content::Safe));
    cases
}

fn in_two_rooms(clicks: [Square; CLICKS], remark: &str) -> [Scene; CLICKS] {
    let sentence = format!("{remark} Each starts a new game.");
    clicks.map(|click| Scene::new(click, &sentence).with(BLANK, TWO_ROOMS))
}

fn without_mines() -> Vec<Scene> {
    let sentence = "There are no mines, so every click reveals the whole board again.";
    let clicks = CORNERS.iter().map(|corner| corner.square).chain([SPOTS[0]]);
    clicks.map(|click| Scene::new(click, sentence)).collect()
}
