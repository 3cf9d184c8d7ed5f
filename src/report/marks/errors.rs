//! The errors of what has no mark, from which a teacher can tell whose fault that is.

use std::path::Path;
use std::time::Duration;

use super::{name, reasons};
use crate::judge::trial::marking::{NoMark, Outcome, Tried};
use crate::judge::trial::run::Ending;
use crate::report::broken_tools::BrokenTools;
use crate::report::error_text::ErrorText;
use crate::report::layout::Block;
use crate::report::{build_error, endings};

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
        Outcome::Refused(_) => Block::new(),
        Outcome::OneSource(source) => of_source(&submission, source, timeout),
        Outcome::OneProgram { program, .. } => of_one_among_several(program),
        Outcome::SeveralPrograms {
            programs: sources, ..
        }
        | Outcome::NoProgram(sources) => sources.iter().flat_map(of_one_among_several).collect(),
    }
}

fn of_source(title: &str, tried: &Tried, timeout: Duration) -> Block {
    let Err(why) = &tried.mark else {
        return Block::new();
    };
    let mut lines = vec![format!("{title}: {}", reasons::of_source(tried))];
    match why {
        NoMark::NoMain | NoMark::CannotRun(_) => {}
        NoMark::DoesNotCompile(error) => lines.extend(build_error::lines(error)),
        NoMark::Silent { ending, errors, .. } => {
            if *ending != Ending::Done {
                let ending = endings::phrase(*ending, timeout);
                lines.push(format!("  On the first input, it {ending}."));
            }
            lines.extend(ErrorText::new(errors).excerpt(MAX_LINES));
        }
        NoMark::NoLibrary { errors, .. } => lines.extend(ErrorText::new(errors).excerpt(MAX_LINES)),
        NoMark::NoTool(tools) => {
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
