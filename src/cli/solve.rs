//! The main job: one answer line for each click.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::answer::Memo;
use super::args::AnswerArgs;
use super::{input, output, usage};

pub fn run(path: &Path, args: &AnswerArgs) -> Result<()> {
    let puzzle =
        input::read_puzzle(path, args.size.get()).map_err(|error| match usage::subcommand_help(
            path,
        ) {
            Some(help) => anyhow!("{error:#}\n{help}"),
            None => error,
        })?;
    let mut memo = Memo::new(args.wording, puzzle.clicks().len());
    output::print(|out| {
        puzzle.outcomes().try_for_each(|outcome| out.write_all(memo.line(outcome).as_bytes()))
    })
}
