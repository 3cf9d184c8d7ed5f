//! What is being tested: a command as it was given, or a source that we have built.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::run::{Limit, Run, Runner};
use super::source::Build;

pub enum Program<'a> {
    Command(&'a [OsString]),
    Built(&'a Build),
}

impl Program<'_> {
    /// Whether it is a LeetCode solution inside one of our drivers.
    pub fn is_driven(&self) -> bool {
        matches!(self, Self::Built(build) if build.uses_driver())
    }

    pub fn run(&self, runner: &Runner, input: String, timeout: Duration) -> io::Result<Run> {
        match self {
            Self::Command(words) => {
                let mut command = Command::new(located(Path::new(&words[0])));
                command.args(&words[1..]);
                runner.run(command, input, Limit::ForTheRun(timeout))
            }
            Self::Built(build) => build.run(runner, input, timeout),
        }
    }
}

/// Windows' cmd looks for a program in the current folder first, but Rust does not.
fn located(program: &Path) -> PathBuf {
    let here = Path::new(".").join(program);
    let mut with_suffix = here.clone().into_os_string();
    with_suffix.push(EXE_SUFFIX);
    if cfg!(windows) && (here.is_file() || Path::new(&with_suffix).is_file()) {
        here
    } else {
        program.into()
    }
}
