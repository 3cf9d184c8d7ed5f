//! A compiler's or a linker's error, and below it what else is known of the failed build.

use super::error_text::code;
use super::layout::{Block, wrapped};
use crate::judge::trial::source::{CompilerError, Remark};

pub fn lines(error: &CompilerError) -> Block {
    let mut lines = code(&error.message);
    match &error.remark {
        None | Some(Remark::NoMain) => {}
        Some(Remark::WantedSignature(signature)) => {
            lines.extend(paragraph("This is what LeetCode calls:"));
            lines.extend(code(signature));
        }
        Some(Remark::BrokenNeighbours(errors)) => {
            lines.extend(paragraph(
                "The sources near it may be its parts, but are used only if they all compile. Mend \
                 each that does not, or move it away:",
            ));
            // There may be many, so only the first is shown with its code.
            lines.extend(code(&errors[0].message));
            for other in &errors[1..] {
                lines.extend(code(other.message.lines().next().unwrap_or_default()));
            }
        }
        Some(Remark::TooManyNeighbours { limit }) => lines.extend(paragraph(&format!(
            "There are more than {limit} sources near it, so only those that are named \
             like its headers were tried as its parts. If it has others, give the program a folder \
             of its own."
        ))),
    }
    lines
}

fn paragraph(text: &str) -> Block {
    wrapped(text).lines().map(String::from).collect()
}
