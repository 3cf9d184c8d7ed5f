//! `output`: the right lines come, and nothing else. Every square is a mine, so nothing more can
//! go wrong.

use crate::judge::inputs::drawing::Content;
use crate::judge::inputs::places::at;
use crate::judge::inputs::{Case, Scene};

const ALL_MINES: &str = "
    * X
    X X
";

pub fn contest_cases() -> Vec<Case> {
    let sentence = "Every square is a mine (X), so all five lines are the same.";
    let clicks = [at(2, 2), at(3, 3), at(4, 4), at(5, 5), at(6, 6)];
    let scenes = clicks.map(|click| Scene::new(click, sentence));
    Case::in_fives(&scenes, Content::Mine)
}

pub fn board_cases() -> Vec<Case> {
    let sentence = "The clicked mine becomes X, and nothing else changes.";
    vec![Case::drawn(ALL_MINES, sentence)]
}
