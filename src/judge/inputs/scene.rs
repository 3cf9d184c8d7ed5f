//! A scene is one click that tests one thing, with the few squares that it needs. Scenes side by
//! side on a board make a contest input, and a scene cut out by itself makes one in the board form.

use std::collections::{BTreeMap, BTreeSet};

use super::Input;
use super::drawing::{Content, Drawing};
use crate::dwite::{CLICKS, COLUMNS, ROWS};
use crate::engine::Square;
use crate::judge::squares::rectangle;

#[derive(Clone)]
pub struct Scene {
    click: Square,
    /// What it tests, as a student is told.
    pub sentence: String,
    /// The squares that matter.
    squares: BTreeMap<Square, Content>,
}

impl Scene {
    /// A click with no squares drawn yet.
    pub fn new(click: Square, sentence: impl Into<String>) -> Self {
        Self {
            click,
            sentence: sentence.into(),
            squares: BTreeMap::new(),
        }
    }

    /// A click on the drawing's mark.
    pub fn drawn(click: Square, drawing: impl Into<Drawing>, sentence: impl Into<String>) -> Self {
        Self::new(click, sentence).with(click, drawing)
    }

    /// Adds a drawing with its mark on this square. What falls off the board is left out.
    pub fn with(mut self, mark: Square, drawing: impl Into<Drawing>) -> Self {
        for (offset, content) in drawing.into().squares {
            if let Some(square) = offset.applied_to(mark, ROWS, COLUMNS) {
                self.squares.insert(square, content);
            }
        }
        self
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.squares.keys().copied()
    }
}

/// An input, and the scene of each click. Clicks past the last scene are spare ones.
pub struct Case {
    pub input: Input,
    pub scenes: Vec<Scene>,
}

impl Case {
    /// Contest inputs with five scenes each. All the squares that they leave open hold `elsewhere`.
    pub fn in_fives(scenes: &[Scene], elsewhere: Content) -> Vec<Self> {
        let case = |five: &[Scene]| Self {
            input: staged(five, elsewhere),
            scenes: five.to_vec(),
        };
        scenes.chunks(CLICKS).map(case).collect()
    }

    /// A contest input with only this scene.
    pub fn alone(scene: Scene, elsewhere: Content) -> Self {
        let click = scene.click;
        let scenes = vec![scene];
        let input = staged(&scenes, elsewhere).asking_only(click);
        Self { input, scenes }
    }

    /// An input of the board form, with only the rows and columns that the scene uses.
    pub fn cut_out(scene: Scene) -> Self {
        let rows: BTreeSet<usize> = scene.squares().map(Square::row).collect();
        let columns: BTreeSet<usize> = scene.squares().map(Square::column).collect();
        let sentence = scene.sentence.clone();
        let input =
            staged(&[scene], Content::Safe).cut_to(&Vec::from_iter(rows), &Vec::from_iter(columns));
        Self::whole(input.expect("a scene draws its click"), &sentence)
    }

    /// An input of the board form that is just this drawing, clicked on its mark.
    pub fn drawn(drawing: &str, sentence: &str) -> Self {
        // In the middle of the contest's board, there is room on every side.
        let middle = Square::new(ROWS / 2, COLUMNS / 2);
        Self::cut_out(Scene::drawn(middle, drawing, sentence))
    }

    /// An input with one sentence for all of it.
    pub fn whole(input: Input, sentence: &str) -> Self {
        let scenes = input
            .puzzle
            .clicks()
            .map(|click| Scene::new(click, sentence))
            .collect();
        Self { input, scenes }
    }

    /// The scene of the click with this index.
    pub fn scene(&self, index: usize) -> Scene {
        match self.scenes.get(index) {
            Some(scene) => scene.clone(),
            None => Scene::new(self.input.click(index), "The click is on a mine."),
        }
    }
}

/// The contest's board with these scenes on it, and their clicks.
fn staged(scenes: &[Scene], elsewhere: Content) -> Input {
    let content = |square: &Square| {
        let drawn = scenes
            .iter()
            .rev()
            .find_map(|scene| scene.squares.get(square));
        *drawn.unwrap_or(&elsewhere)
    };
    let squares_with =
        |wanted| rectangle(ROWS, COLUMNS).filter(move |square| content(square) == wanted);
    let clicks = scenes.iter().map(|scene| scene.click);
    let mut input = Input::new(ROWS, COLUMNS, squares_with(Content::Mine), clicks);
    input.revealed = squares_with(Content::Revealed).collect();
    input
}
