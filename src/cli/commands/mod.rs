//! A thin file for each command.

mod check;
mod completions;
mod generate;
mod mark;
mod package;
mod reveal;
mod show;
mod solve;
mod test;
mod validate;

use std::process::ExitCode;

use anyhow::Result;

use super::args::{Cli, Command};

pub fn run(cli: Cli) -> Result<ExitCode> {
    match cli.command {
        None => solve::run(&cli.file.path, &cli.answers)?,
        Some(Command::Show(args)) => show::run(&args)?,
        Some(Command::Reveal(file)) => reveal::run(&file.path)?,
        Some(Command::Test(args)) => return test::run(&args),
        Some(Command::Mark(args)) => return mark::run(&args),
        Some(Command::Package(args)) => package::run(&args)?,
        Some(Command::Generate(args)) => generate::run(&args)?,
        Some(Command::Validate(args)) => return validate::run(&args),
        Some(Command::Check(args)) => return check::run(&args),
        Some(Command::Completions { shell }) => completions::run(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}
