//! What every package holds, whichever judge it is for: the statement and the tests.

use super::File;
use crate::dwite::answer::{AnswerKind, Wording};
use crate::dwite::{CLICKS, Puzzle};
use crate::judge::form::Form;
use crate::judge::inputs::Case;
use crate::judge::inputs::random::Random;
use crate::judge::inputs::steps::{Step, mixed};

const STATEMENT: &str = include_str!("../../../problem/statement.md");

pub struct Problem {
    pub seed: u64,
    wording: Wording,
    /// The inputs of `test` in its order, except that the generated ones come from the seed.
    pub tests: Vec<Test>,
}

pub struct Test {
    /// Its number and its step, as in `14-flood`.
    pub name: String,
    pub step: Step,
    pub is_sample: bool,
    /// What each click tests.
    pub sentences: Vec<String>,
    input: String,
    output: String,
}

impl Problem {
    pub fn new(seed: u64, wording: Wording) -> Self {
        let form = Form::Contest(wording);
        let mut tests = Vec::new();
        for &step in Step::all(form) {
            let cases = if step == Step::Mixed {
                seeded_cases(seed)
            } else {
                step.cases(form)
            };
            for case in cases {
                tests.push(Test::new(tests.len() + 1, step, &case, form));
            }
        }
        Self {
            seed,
            wording,
            tests,
        }
    }

    /// The statement in Markdown. As it is written, it has the judge's wording.
    pub fn statement(&self) -> String {
        let mut statement = String::from(STATEMENT);
        // The wordings differ only for an opening, whose line stands in the rules and in the sample.
        for figure in ["N", "72"] {
            let line = |wording: Wording| wording.spell(AnswerKind::Blank, figure);
            statement = statement.replace(&line(Wording::Judge), &line(self.wording));
        }
        statement
    }

    /// Puts the three answer lines in their places, with `figure` where a number belongs.
    pub fn with_answer_lines(&self, template: &str, figure: &str) -> String {
        let line = |kind| self.wording.spell(kind, figure);
        template
            .replace("{mine}", &line(AnswerKind::Mine))
            .replace("{number}", &line(AnswerKind::Numbered))
            .replace("{opening}", &line(AnswerKind::Blank))
    }
}

fn seeded_cases(seed: u64) -> Vec<Case> {
    // The seed is scrambled, or packages 1 and 2 would share nine inputs.
    let first_seed = Random::new(seed).next();
    let case =
        |puzzle: Puzzle| Case::whole(puzzle.into(), "A whole game, with every kind of click.");
    mixed::contest_puzzles(first_seed).map(case).collect()
}

impl Test {
    fn new(number: usize, step: Step, case: &Case, form: Form) -> Self {
        let mut sentences: Vec<String> = case
            .scenes
            .iter()
            .map(|scene| scene.sentence.clone())
            .collect();
        sentences.resize(CLICKS, "Spare clicks, on mines.".into());
        Self {
            name: format!("{number:02}-{}", step.name()),
            step,
            is_sample: case.input.puzzle == mixed::sample(),
            sentences,
            input: case.input.text(form),
            output: case.input.right_lines(form).join("\n") + "\n",
        }
    }

    /// The input and its answers, at a path that lacks only the extension.
    pub fn files(&self, stem: &str, output_extension: &str) -> [File; 2] {
        [
            File::new(format!("{stem}.in"), &self.input),
            File::new(format!("{stem}.{output_extension}"), &self.output),
        ]
    }

    /// A list of what the clicks test. A whole game tests nothing in particular, and has none.
    pub fn hint(&self) -> Option<String> {
        if self.step == Step::Mixed {
            return None;
        }
        let mut lines = Vec::new();
        let mut first = 1;
        for alike in self.sentences.chunk_by(|one, next| one == next) {
            let last = first + alike.len() - 1;
            let clicks = if first == last {
                format!("Click {first}")
            } else {
                format!("Clicks {first} to {last}")
            };
            lines.push(format!("- {clicks}: {}\n", alike[0]));
            first = last + 1;
        }
        Some(lines.concat())
    }
}
