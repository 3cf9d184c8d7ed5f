//! The `minesweeper` command: dispatch and exit codes.

mod cli;
mod text;

use std::process::ExitCode;

use clap::Parser;
use cli::args::Cli;

fn main() -> ExitCode {
    let cli = Cli::parse();
    match cli::solve::run(&cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            cli::output::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
