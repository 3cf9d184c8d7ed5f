//! The main job: one answer line for each click.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::args::AnswerArgs;
use super::{input, output, usage};

pub fn run(path: &Path, args: &AnswerArgs) -> Result<()> {
    let puzzle = input::read_puzzle(path, args.size.get()).map_err(|error| {
        let Some(help) = usage::subcommand_help(path) else { return error };
        anyhow!("{error:#}\n{help}")
    })?;
    output::print(|out| {
        // Gathering lines here, and not in `out`, saves copying each of them twice.
        let mut lines = String::new();
        for outcome in puzzle.outcomes() {
            args.wording.get().write(&mut lines, outcome);
            lines.push('\n');
            if lines.len() >= out.capacity() {
                out.write_all(lines.as_bytes())?;
                lines.clear();
            }
        }
        out.write_all(lines.as_bytes())
    })
}
