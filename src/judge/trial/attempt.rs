//! What a program made of one input.

use super::program::{Ending, Run};
use crate::judge::form::Form;
use crate::judge::inputs::Input;
use crate::judge::verdict::reading::{self, Reading};

pub struct Attempt {
    pub input: Input,
    pub right_lines: Vec<String>,
    pub run: Run,
    pub lines: Vec<String>,
    pub reading: Reading,
}

impl Attempt {
    pub fn new(form: Form, input: Input, run: Run) -> Self {
        let lines = reading::split_lines(&run.output);
        Self {
            right_lines: form.right_lines(&input),
            reading: form.read(&input, &lines),
            input,
            run,
            lines,
        }
    }

    /// The index of the first answer that is wrong or missing.
    pub fn first_wrong(&self) -> Option<usize> {
        let index = self.reading.agreement(&self.right_lines);
        (index < self.right_lines.len()).then_some(index)
    }

    /// A fault in words alone is no failure here.
    pub fn has_failed(&self) -> bool {
        self.run.ending != Ending::Done || self.first_wrong().is_some()
    }
}
