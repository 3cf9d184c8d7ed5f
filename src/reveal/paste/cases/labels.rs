//! The three kinds of word that label a board or a click.

use crate::reveal::paste::tokens::{Kind, Token};

const INPUT: [&str; 2] = ["input", "输入"];
const OUTPUT: [&str; 3] = ["output", "expect", "输出"];
const EXPLANATION: [&str; 2] = ["explanation", "解释"];
const CLICK: [&str; 2] = ["click", "点击"];

/// Most tokens are shorter than this many bytes, and need no closer look.
const SHORTEST_LABEL: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Input,
    Output,
    /// This labels an output too, and starts prose that may speak of boards and clicks.
    Explanation,
    Click,
}

impl Label {
    /// A label may be part of a longer word, as in `expectedBoard`.
    pub fn of(token: &Token) -> Option<Self> {
        if token.text.len() < SHORTEST_LABEL {
            return None;
        }
        let has_any = |parts: &[&str]| {
            parts.iter().any(|part| {
                let mut windows = token.text.as_bytes().windows(part.len());
                windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
            })
        };
        if has_any(&EXPLANATION) {
            Some(Self::Explanation)
        } else if has_any(&OUTPUT) {
            Some(Self::Output)
        } else if has_any(&INPUT) {
            Some(Self::Input)
        } else if has_any(&CLICK) {
            Some(Self::Click)
        } else {
            None
        }
    }

    pub fn is_output(self) -> bool {
        self == Self::Output || self == Self::Explanation
    }
}

/// The last words before an item: those since the item before, a `;`, or the start of their line.
#[derive(Default)]
pub struct Statement {
    pub words: usize,
    pub has_equals: bool,
    pub ends_in_exclamation: bool,
    is_finished: bool,
    ends_in_equals: bool,
    input: Option<LabelUse>,
    output: Option<LabelUse>,
    click: Option<LabelUse>,
}

/// Where a label stands in its statement.
#[derive(Clone, Copy)]
struct LabelUse {
    words_before: usize,
    /// How many words of the statement come before the first `:` or `=` after the label.
    mark_after: Option<usize>,
}

impl LabelUse {
    fn has_mark_at_once(self) -> bool {
        self.mark_after == Some(self.words_before + 1)
    }
}

impl Statement {
    pub fn see(&mut self, token: &Token, label: Option<Label>) {
        self.is_finished |= token.starts_line || token.ends_statement();
        match token.kind {
            // A number belongs to the label before it, as in `Input 2:`.
            Kind::Word if !token.is_number() => self.see_word(label),
            Kind::Colon | Kind::Equals => {
                self.has_equals |= token.kind == Kind::Equals;
                for used in [&mut self.input, &mut self.output, &mut self.click]
                    .into_iter()
                    .flatten()
                {
                    used.mark_after.get_or_insert(self.words);
                }
            }
            _ => {}
        }
        self.ends_in_equals = token.kind == Kind::Equals;
        self.ends_in_exclamation = token.text == "!";
    }

    fn see_word(&mut self, label: Option<Label>) {
        if self.is_finished {
            *self = Self::default();
        }
        let used = Some(LabelUse {
            words_before: self.words,
            mark_after: None,
        });
        match label {
            Some(Label::Input) => self.input = used,
            Some(Label::Output | Label::Explanation) => self.output = used,
            Some(Label::Click) => self.click = used,
            None => {}
        }
        self.words += 1;
    }

    /// `Input` or `Output`, if the statement labels the board that follows it.
    pub fn board_label(&self, board_starts_line: bool) -> Option<Label> {
        // A board on a later line is labelled only by a title, or by an unfinished assignment.
        let is_above = self.is_finished || board_starts_line;
        let reaches = |used: &LabelUse| !is_above || self.is_last(*used) || self.ends_in_equals;
        // Prose speaks of "the input" too, so that label needs its mark or a line of its own.
        let is_set_off =
            |used: &LabelUse| used.has_mark_at_once() || (is_above && self.is_last(*used));
        match (
            self.input.filter(reaches).filter(is_set_off),
            self.output.filter(reaches),
        ) {
            (Some(input), Some(output)) if output.words_before > input.words_before => {
                Some(Label::Output)
            }
            (Some(_), _) => Some(Label::Input),
            (None, Some(_)) => Some(Label::Output),
            (None, None) => None,
        }
    }

    pub fn starts_with_input(&self) -> bool {
        self.input.is_some_and(|used| used.words_before == 0)
    }

    /// Whether it has `click` at its end, or before a `:` or `=`.
    pub fn labels_click(&self) -> bool {
        self.click.is_some_and(|used| self.is_last(used)) || self.declares_click()
    }

    /// Whether it has `click` before a `:` or `=`.
    pub fn declares_click(&self) -> bool {
        self.click.is_some_and(|used| used.mark_after.is_some())
    }

    pub fn starts_with_click(&self) -> bool {
        self.click.is_some_and(|used| used.words_before == 0)
    }

    fn is_last(&self, used: LabelUse) -> bool {
        used.words_before + 1 == self.words
    }
}
