//! Puts a program that is known to be right through a source's recipe. If that fails too, the fault
//! is the computer's. No list of broken tools could ever be complete, so none is kept.

use std::time::Duration;
use std::{fs, io};

use super::{Build, Job, NotBuilt, Source};
use crate::judge::trial::run::{DEFAULT_TIMEOUT, Ending, Runner};

/// A control gives back what it is given: as a program all of this, and through a driver the board.
const INPUT: &str = "EM\n0 0\n";

/// How a tool has shown that it does not work.
pub struct Fault {
    /// How the control's run ended, if it got as far as running.
    pub ending: Option<Ending>,
    /// What the tool, or the system, said.
    pub words: String,
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self {
            ending: None,
            words: error.to_string(),
        }
    }
}

/// A short `--timeout` is no fault of the computer's.
pub fn time_allowed(timeout: Duration) -> Duration {
    timeout.max(DEFAULT_TIMEOUT)
}

pub fn run(job: Job, runner: &Runner, timeout: Duration) -> Result<(), Fault> {
    let language = job.source.language;
    let folder = tempfile::tempdir_in(job.scratch)?;
    let path = folder
        .path()
        .join("Control")
        .with_extension(language.extensions[0]);
    fs::write(&path, language.control)?;
    let source = &Source::read(&path, language)?;

    let build = match Build::new(Job { source, ..job }, runner, &|| {}) {
        Ok(build) => build,
        Err(NotBuilt::ToolFailed(error)) => return Err(error.into()),
        Err(NotBuilt::Refused(error)) => return Err(io::Error::other(error.message).into()),
    };
    let run = build.run(runner, INPUT.into(), time_allowed(timeout))?;
    let output = String::from_utf8_lossy(&run.output);
    if run.ending == Ending::Done && is_right(&output, build.uses_driver()) {
        return Ok(());
    }
    Err(Fault {
        ending: Some(run.ending),
        words: run.errors + &output,
    })
}

fn is_right(output: &str, uses_driver: bool) -> bool {
    if !uses_driver {
        return output.lines().eq(INPUT.lines());
    }
    // A driver may give a row as one string, or as a list of letters.
    serde_json::from_str::<serde_json::Value>(output).is_ok_and(|board| {
        board == serde_json::json!(["EM"]) || board == serde_json::json!([["E", "M"]])
    })
}
