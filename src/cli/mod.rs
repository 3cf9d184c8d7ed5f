//! The command line: a thin file for each command, and what they share.

mod args;
mod check;
mod check_report;
mod completions;
mod generate;
mod input;
mod layout;
mod output;
mod package;
mod picture;
mod protocol;
mod reveal;
mod show;
mod sketch;
mod solve;
mod test;
mod test_report;
mod usage;
mod validate;

use std::process::ExitCode;

use anyhow::Result;
use args::{Cli, Command};

const FAILURE: u8 = 1;
const BAD_USAGE: u8 = 2;
/// `check` and `test` could not do their job. Their 1 means that a program is wrong.
const NO_VERDICT: u8 = 3;

/// Runs the command that the arguments ask for.
pub fn main() -> ExitCode {
    let error = match usage::parse().map_err(Into::into).and_then(run) {
        Ok(code) => return code,
        Err(error) => error,
    };
    let code = match error.downcast::<clap::Error>() {
        Ok(error) if error.use_stderr() => {
            usage::complain(&error);
            BAD_USAGE
        }
        // To clap, --help and --version are errors too.
        Ok(help) => match output::written(help.print()) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => fail(&error),
        },
        Err(error) => fail(&error),
    };
    ExitCode::from(match (usage::subcommand().as_deref(), code) {
        // A judge would read even the code for bad usage as the contestant's fault.
        (Some("check"), _) | (Some("test"), FAILURE) => NO_VERDICT,
        _ => code,
    })
}

fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => solve::run(&cli.file.path, &cli.answers)?,
        Some(Command::Show(args)) => show::run(&args)?,
        Some(Command::Reveal(file)) => reveal::run(&file.path)?,
        Some(Command::Test(args)) => return test::run(&args),
        Some(Command::Package(args)) => package::run(&args)?,
        Some(Command::Generate(args)) => generate::run(&args)?,
        Some(Command::Validate(args)) => return validate::run(&args),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Completions { shell }) => completions::run(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn fail(error: &anyhow::Error) -> u8 {
    output::tell(format_args!("error: {error:#}"));
    FAILURE
}
