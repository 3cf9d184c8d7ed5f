//! The command line: arguments, files and exit codes, with a thin file for each command.

mod args;
mod commands;
mod help;
mod host_flags;
mod input;
mod output;
mod overwrite;
mod protocol;
mod tips;
mod usage;
mod wildcards;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::Subcommand;

use args::{Cli, Command};

const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;
/// `check`, `test` or `mark` could not do its job. A 1 would mean that a program is wrong.
const NO_VERDICT: u8 = 3;

/// Runs the command that the arguments ask for.
pub fn main() -> ExitCode {
    let args = wildcards::arguments();
    let parsed = usage::parse(&args);
    let judging = match &parsed {
        Ok(cli) => Judging::of(cli),
        Err(_) => Judging::guessed(&args),
    };
    run(parsed).unwrap_or_else(|error| ExitCode::from(fail(&error, judging)))
}

/// Which of the commands that give a verdict on a program was asked for.
enum Judging {
    Check,
    TestOrMark,
    Neither,
}

impl Judging {
    fn of(cli: &Cli) -> Self {
        match cli.command {
            Some(Command::Check(_)) => Self::Check,
            Some(Command::Test(_) | Command::Mark(_)) => Self::TestOrMark,
            _ => Self::Neither,
        }
    }

    /// This is for a command line that does not parse.
    fn guessed(args: &[OsString]) -> Self {
        // After `--`, a word is a file whatever it is called.
        let mut words = args
            .iter()
            .skip(1)
            .filter_map(|arg| arg.to_str())
            .take_while(|&word| word != "--");
        match words.find(|word| Command::has_subcommand(word)) {
            Some("check") => Self::Check,
            Some("test" | "mark") => Self::TestOrMark,
            _ => Self::Neither,
        }
    }
}

fn run(parsed: Result<Cli, clap::Error>) -> Result<ExitCode> {
    match parsed {
        Ok(cli) => commands::run(cli),
        // To clap, --help and --version are errors too.
        Err(help) if !help.use_stderr() => {
            output::written(help.print())?;
            Ok(ExitCode::SUCCESS)
        }
        Err(error) => Err(error.into()),
    }
}

/// Tells the user of the error, and returns the exit code for it.
fn fail(error: &anyhow::Error, judging: Judging) -> u8 {
    let bad_usage = error.downcast_ref::<clap::Error>();
    match bad_usage {
        Some(error) => usage::complain(error),
        None => output::tell(format_args!("error: {error:#}")),
    }
    match judging {
        // A judge would read even the code for bad usage as the contestant's fault.
        Judging::Check => NO_VERDICT,
        _ if bad_usage.is_some() => BAD_USAGE,
        Judging::TestOrMark => NO_VERDICT,
        Judging::Neither => FAILURE,
    }
}
