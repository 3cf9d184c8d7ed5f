//! `click`: which square is meant. Only mines are clicked, so that nothing need be counted.

use crate::dwite::ROWS;
use crate::engine::Square;
use crate::judge::inputs::drawing::Content;
use crate::judge::inputs::places::{CORNERS, at};
use crate::judge::inputs::{Case, Scene};

const MIDDLE: &str = "
    . . .
    . * .
    . . .
";

const FIRST_ROW: &str = "
    . . *
    . . .
    . . .
";

const WIDE: &str = "
    . . . .
    . . . *
";

const TALL: &str = "
    . .
    . .
    . .
    * .
";

const LONG: &str = "
    . . . . . . . . . . * .
";

/// This is LeetCode's second example.
const PARTLY_REVEALED: &str = "
    _ _ . _ _
    _ _ * _ _
    _ _ _ _ _
    _ _ _ _ _
";

pub fn contest_cases() -> Vec<Case> {
    let mut scenes = Vec::new();
    let mut add = |remark: &str, clicks: &[Square]| {
        let sentence = format!("The click is on a mine. {remark}");
        for &click in clicks {
            scenes.push(Scene::drawn(click, "*", &sentence));
        }
    };
    add(
        "Rows and columns count from 1.",
        &[at(2, 2), at(5, 5), at(8, 8)],
    );
    add("The row comes before the column.", &[at(2, 6), at(9, 4)]);
    add(
        "A row or a column can have two digits.",
        &[at(10, 10), at(11, 11), at(13, 7), at(3, 12), at(14, 15)],
    );
    add(
        "There are 30 columns, but only 16 rows.",
        &[at(4, 17), at(9, 20), at(2, 29), at(15, 29), at(12, 23)],
    );
    for corner in CORNERS {
        let remark = format!("It is in the {} corner of the board.", corner.name);
        add(&remark, &[corner.square]);
    }
    add("It is in the last row of the board.", &[at(ROWS, 14)]);
    Case::in_fives(&scenes, Content::Safe)
}

pub fn board_cases() -> Vec<Case> {
    let case =
        |drawing, remark| Case::drawn(drawing, &format!("The click is on the only mine. {remark}"));
    vec![
        case(MIDDLE, "Rows and columns count from 0."),
        case(FIRST_ROW, "The row comes before the column."),
        case(WIDE, "The board is wider than it is tall."),
        case(TALL, "The board is taller than it is wide."),
        case(LONG, "Its column has two digits."),
        case(PARTLY_REVEALED, "What is revealed already stays as it is."),
    ]
}
