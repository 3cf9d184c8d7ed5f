//! The main job: one answer line for each click.

use std::io::Write;

use anyhow::Result;
use dwite_minesweeper::Size;

use super::args::Cli;
use super::{input, output};

pub fn run(args: &Cli) -> Result<()> {
    let puzzle =
        input::read_puzzle(&args.file, if args.any_size { Size::Any } else { Size::Contest })?;
    let mut memo = super::answer::Memo::new(args.wording, puzzle.clicks().len());
    output::print(|out| {
        puzzle.outcomes().try_for_each(|it| out.write_all(memo.line(it).as_bytes()))
    })
}
