//! `generate`: test inputs from a seed.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use anyhow::Result;

use crate::cli::args::GenerateArgs;
use crate::cli::{output, usage};
use crate::dwite::{CLICKS, COLUMNS, ROWS};
use crate::judge::inputs::generate;

pub fn run(args: &GenerateArgs) -> Result<()> {
    let rows = args.rows.unwrap_or(ROWS);
    let columns = args.columns.unwrap_or(COLUMNS);
    let clicks = args.clicks.unwrap_or(CLICKS);
    let squares = rows * columns;
    let mines = args.mines.unwrap_or(squares / 10);
    if mines > squares {
        let message =
            format!("a {rows}×{columns} board has room for at most {squares} mines, not {mines}");
        return Err(usage::error("generate", message));
    }
    let seed = args.seed.unwrap_or_else(pick_seed);
    let puzzle = match [args.rows, args.columns, args.mines, args.clicks] {
        [None, None, None, None] => generate::contest(seed),
        _ => generate::uniform(seed, rows, columns, mines, clicks),
    };
    output::print(|out| write!(out, "{puzzle}"))
}

/// Picks a seed and tells the user, who can then make the same files again.
pub fn pick_seed() -> u64 {
    // The standard library keys its hashers from the system's random source.
    let seed = RandomState::new().hash_one(());
    output::tell(format_args!("seed: {seed}"));
    seed
}
