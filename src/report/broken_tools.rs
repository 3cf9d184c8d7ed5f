//! What is said in place of a verdict, when no tool for a source's language works.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use super::endings;
use super::error_text::ErrorText;
use crate::judge::trial::blame::BrokenTool;
use crate::judge::trial::run::Ending;
use crate::judge::trial::source::{Source, control};
use crate::text::printable;

/// Each tool's own words get so many lines.
const MAX_LINES: usize = 8;

pub struct BrokenTools<'a> {
    pub source: &'a Source,
    pub tools: &'a [BrokenTool],
    pub timeout: Duration,
}

impl Display for BrokenTools<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let language = self.source.language;
        if self.tools.is_empty() {
            let tools = language.tools.join(" or ");
            writeln!(
                f,
                "cannot find {tools}, which a {} source needs",
                language.name
            )?;
            return write!(f, "help: install it, or add its folder to the PATH");
        }
        let name = printable(&self.source.name);
        writeln!(
            f,
            "{name} was not tested: no tool for {} works here",
            language.name
        )?;
        for BrokenTool { name, fault } in self.tools {
            let known = format!("With {name}, a program that is known to be right");
            match fault.ending {
                None => writeln!(f, "{name} failed.")?,
                Some(Ending::Done) => writeln!(f, "{known} did not print what it should.")?,
                Some(ending) => {
                    let ending = endings::phrase(ending, control::time_allowed(self.timeout));
                    writeln!(f, "{known} {ending}.")?;
                }
            }
            for line in ErrorText::new(&fault.words).excerpt(MAX_LINES) {
                writeln!(f, "{line}")?;
            }
        }
        write!(
            f,
            "help: this says nothing of your program; install or mend the tool"
        )
    }
}
