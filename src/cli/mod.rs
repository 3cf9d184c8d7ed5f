//! The command line: arguments, files and exit codes, with a thin file for each command.

mod args;
mod commands;
mod help;
mod host_flags;
mod input;
mod output;
mod overwrite;
mod protocol;
mod usage;

use std::process::ExitCode;

use anyhow::Result;

const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;
/// `check` and `test` could not do their job. Their 1 means that a program is wrong.
const NO_VERDICT: u8 = 3;

/// Runs the command that the arguments ask for.
pub fn main() -> ExitCode {
    run().unwrap_or_else(|error| ExitCode::from(fail(&error)))
}

fn run() -> Result<ExitCode> {
    match usage::parse() {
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
fn fail(error: &anyhow::Error) -> u8 {
    let bad_usage = error.downcast_ref::<clap::Error>();
    match bad_usage {
        Some(error) => usage::complain(error),
        None => output::tell(format_args!("error: {error:#}")),
    }
    match usage::subcommand().as_deref() {
        // A judge would read even the code for bad usage as the contestant's fault.
        Some("check") => NO_VERDICT,
        _ if bad_usage.is_some() => BAD_USAGE,
        Some("test") => NO_VERDICT,
        _ => FAILURE,
    }
}
