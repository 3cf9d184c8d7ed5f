//! `reveal`: the board form of the problem.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::cli::{input, output};

pub fn run(path: &Path) -> Result<()> {
    let question = input::open(path, "the board and the click")?;
    let answer = crate::reveal(question).map_err(|error| input::explain(path, &error))?;
    output::print(|out| out.write_all(answer.as_bytes()))
}
