//! The three kinds of word that label a board or a click.

use crate::reveal::paste::tokens::Token;

/// The first of these that a word holds decides, so `inputClick` labels a click.
const LABELS: [(&str, Label); 9] = [
    ("output", Label::Output),
    ("expect", Label::Output),
    ("explanation", Label::Output),
    ("输出", Label::Output),
    ("解释", Label::Output),
    ("click", Label::Click),
    ("点击", Label::Click),
    ("input", Label::Input),
    ("输入", Label::Input),
];

/// Most tokens are shorter than this many bytes, and need no closer look.
const SHORTEST_LABEL: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    Input,
    Output,
    Click,
}

impl Label {
    /// A label may be part of a longer word, as in `expectedBoard`.
    pub fn of(token: &Token) -> Option<Self> {
        if token.text.len() < SHORTEST_LABEL {
            return None;
        }
        let holds = |part: &str| {
            let mut windows = token.text.as_bytes().windows(part.len());
            windows.any(|window| window.eq_ignore_ascii_case(part.as_bytes()))
        };
        let (_, label) = LABELS.into_iter().find(|(part, _)| holds(part))?;
        Some(label)
    }
}
