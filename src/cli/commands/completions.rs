//! `completions`: a script for a shell.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Subcommand};
use clap_complete::Shell;

use crate::cli::args::{AnswerArgs, Command, NAME};
use crate::cli::output;

pub fn run(shell: Shell) -> Result<()> {
    // This is the real command line less its FILE, which zsh would take every subcommand for.
    let root = clap::Command::new(NAME).version(env!("CARGO_PKG_VERSION"));
    let mut root = Command::augment_subcommands(AnswerArgs::augment_args(root));
    // `generate` panics on a failed write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, NAME, &mut script);
    // Give zsh and fish the FILE back, as another choice in the subcommand's place.
    let mut script = String::from_utf8(script)?.replace(
        r#"":: :_minesweeper_commands""#,
        r#"":: :{_minesweeper_commands; _files}""#,
    );
    if shell == Shell::Fish {
        script.push_str(&format!(
            "complete -c {NAME} -n __fish_{NAME}_needs_command --force-files\n"
        ));
    }
    output::print(|out| out.write_all(script.as_bytes()))
}
