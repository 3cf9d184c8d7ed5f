//! The main job: one answer line for each click.

use std::path::Path;

use anyhow::Result;

use crate::cli::args::AnswerArgs;
use crate::cli::{input, output, usage};
use crate::dwite::answer_key::AnswerKey;

pub fn run(path: &Path, args: &AnswerArgs) -> Result<()> {
    // A mistyped subcommand passes for FILE.
    let puzzle = input::read_puzzle(path, args.size.get())
        .map_err(|error| output::with_help(error, usage::subcommand_help(path)))?;
    let key = AnswerKey::new(&puzzle, args.wording.get());
    output::print(|out| key.write_to(out))
}
