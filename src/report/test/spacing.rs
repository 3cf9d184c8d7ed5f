//! The note on a program that passes, but whose spacing a judge may refuse.

use super::page::Page;
use crate::judge::verdict::exact_text::InexactLine;
use crate::report::error_text::code;
use crate::report::layout::quote;

pub fn add_note(page: &mut Page, line: &InexactLine) {
    page.add_gap();
    page.add_paragraph(&format!(
        "Note: the answers are right, but a judge that compares the exact text would refuse them \
         as they are printed. The first difference was in line {} of a run:",
        line.number
    ));
    let expected = match &line.expected {
        Some(text) => format!("\"{text}\""),
        None => "no more lines".into(),
    };
    let remark = if line.printed.trim().is_empty() {
        "   <- a blank line"
    } else if line.expected.as_ref() == Some(&line.printed) {
        "   <- no line end"
    } else {
        ""
    };
    // The quotes let a space be seen at either end.
    let printed = quote(&line.printed);
    page.add(code(&format!(
        "expected: {expected}\ngot:      \"{printed}\"{remark}"
    )));
    page.add_gap();
}
