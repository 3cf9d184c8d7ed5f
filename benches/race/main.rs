//! Races `minesweeper` against its peers. `cargo bench -- answers` or `-- verdicts` runs one race.
//!
//! It needs `gcc`, GNU `time` and, for the verdicts, `python3`, a JDK and `g++`. The inputs stay in
//! `target/tmp`, ready for a profiler.

mod answers;
mod boards;
mod compile_errors;
mod timing;
mod verdicts;

use std::env;

fn main() -> anyhow::Result<()> {
    let is_given = |word: &str| env::args().any(|arg| arg == word);
    // `cargo test --all-targets` also starts this program, but without the flag.
    if !is_given("--bench") {
        return Ok(());
    }
    if !is_given("verdicts") {
        answers::run()?;
    }
    if !is_given("answers") {
        verdicts::run()?;
        compile_errors::run()?;
    }
    Ok(())
}
