//! `reveal`: the board form of the problem.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::cli::{input, output, tips};
use crate::reveal::reveal;

pub fn run(path: &Path) -> Result<()> {
    let question = input::open(path, "the board and the click")?;
    let answers = reveal(question)
        .map_err(|error| output::with_help(input::explain(path, &error), tips::for_input(path)))?;
    output::print(|out| out.write_all(answers.as_bytes()))
}
