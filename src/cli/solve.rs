//! The main job: one answer line for each click.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::args::AnswerArgs;
use super::{input, output, usage};

pub fn run(path: &Path, args: &AnswerArgs) -> Result<()> {
    let puzzle = input::read_puzzle(path, args.size.get()).map_err(|error| {
        let Some(help) = usage::subcommand_help(path) else {
            return error;
        };
        anyhow!("{error:#}\n{help}")
    })?;
    let (mut lines, mut codes) = puzzle.coded_lines(args.wording.get());
    lines.iter_mut().for_each(|line| line.push('\n'));
    output::print(|out| codes.try_for_each(|code| out.write_all(lines[code].as_bytes())))
}
