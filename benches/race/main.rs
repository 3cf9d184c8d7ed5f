//! Races `minesweeper` against its peers. `cargo bench -- answers`, `-- texts`, `-- verdicts` or
//! `-- errors` runs one race.
//!
//! It needs `gcc`, GNU `time` and, for the verdicts, `python3`, a JDK, `g++` and `node`. The inputs stay in
//! `target/tmp`, ready for a profiler.

mod answers;
mod boards;
mod compile_errors;
mod texts;
mod timing;
mod verdicts;

use std::env;

fn main() -> anyhow::Result<()> {
    let is_given = |word: &str| env::args().any(|arg| arg == word);
    // `cargo test --all-targets` also starts this program, but without the flag.
    if !is_given("--bench") {
        return Ok(());
    }
    let is_any_given = ["answers", "texts", "verdicts", "errors"]
        .into_iter()
        .any(is_given);
    let is_wanted = |race| is_given(race) || !is_any_given;
    if is_wanted("answers") {
        answers::run()?;
    }
    if is_wanted("texts") {
        texts::run()?;
    }
    if is_wanted("verdicts") {
        verdicts::run()?;
    }
    if is_wanted("errors") {
        compile_errors::run()?;
    }
    Ok(())
}
