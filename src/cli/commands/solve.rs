//! The main job: one answer line for each click.

use std::path::Path;

use anyhow::{Result, anyhow};

use crate::cli::args::AnswerArgs;
use crate::cli::{input, output, usage};
use crate::judge::verdict::answer_key::AnswerKey;

pub fn run(path: &Path, args: &AnswerArgs) -> Result<()> {
    let puzzle =
        input::read_puzzle(path, args.size.get()).map_err(|error| with_help(path, error))?;
    let key = AnswerKey::new(&puzzle, args.wording.get());
    output::print(|out| key.write_to(out))
}

/// A mistyped subcommand passes for FILE.
fn with_help(path: &Path, error: anyhow::Error) -> anyhow::Error {
    match usage::subcommand_help(path) {
        Some(help) => anyhow!("{error:#}\n{help}"),
        None => error,
    }
}
