//! A submission's own errors, from which a teacher can tell whose fault it is that it has no mark.

use std::path::Path;
use std::time::Duration;

use super::{name, reasons};
use crate::judge::trial::marking::{NoMark, Outcome, Tried};
use crate::judge::trial::run::Ending;
use crate::report::broken_tools::BrokenTools;
use crate::report::endings;
use crate::report::error_text::{ErrorText, on_screen};
use crate::report::layout::Block;

/// Each program's own words get so many lines.
const MAX_LINES: usize = 12;

/// The lines for standard error. There are none if the table says all that is known.
pub fn errors(submission: &Path, outcome: &Outcome, timeout: Duration) -> Block {
    let submission = name(submission);
    let of_one_among_several = |tried: &Tried| {
        let title = format!("{submission}: {}", name(&tried.path));
        of_source(&title, tried, timeout)
    };
    match outcome {
        _ if outcome.mark().is_some() => Block::new(),
        Outcome::Only(program) => of_source(&submission, program, timeout),
        Outcome::Chosen(program) => of_one_among_several(program),
        Outcome::OnlyHelpers(helpers) => helpers.iter().flat_map(of_one_among_several).collect(),
        Outcome::Refused(_) | Outcome::TwoPrograms(_) => Block::new(),
    }
}

fn of_source(title: &str, tried: &Tried, timeout: Duration) -> Block {
    let mut lines = vec![format!("{title}: {}", reasons::of_source(tried))];
    match &tried.mark {
        Ok(_) | Err(NoMark::CannotRun(_)) => {}
        Err(NoMark::DoesNotCompile(error)) => {
            let message: Block = error.message.lines().map(String::from).collect();
            lines.extend(on_screen(&message).concat());
        }
        Err(NoMark::Silent { ending, errors, .. }) => {
            if *ending != Ending::Done {
                let ending = endings::phrase(*ending, timeout);
                lines.push(format!("  On the first input, it {ending}."));
            }
            lines.extend(ErrorText::new(errors).excerpt(MAX_LINES));
        }
        Err(NoMark::NoLibrary { errors }) => {
            lines.extend(ErrorText::new(errors).excerpt(MAX_LINES))
        }
        Err(NoMark::NoTool(tools)) => {
            let source = &tried.source;
            let broken = BrokenTools {
                source,
                tools,
                timeout,
            };
            lines.extend(broken.to_string().lines().map(|line| format!("  {line}")));
        }
    }
    lines
}
