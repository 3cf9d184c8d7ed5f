//! `generate`: test inputs from a seed.
//!
//! Seeded output is a promise for good. Any change to the order or the range of the draws, here or
//! in the modules below, breaks it.

mod random;
mod searching;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use anyhow::Result;
use dwite_minesweeper::{Puzzle, Square};

use super::args::GenerateArgs;
use super::{output, usage};
use random::Random;

const CONTEST_ROWS: usize = 16;
const CONTEST_COLUMNS: usize = 30;
const CONTEST_CLICKS: usize = 5;

pub fn run(args: &GenerateArgs) -> Result<()> {
    let rows = args.rows.unwrap_or(CONTEST_ROWS);
    let columns = args.columns.unwrap_or(CONTEST_COLUMNS);
    let squares = rows * columns;
    let mines = args.mines.unwrap_or(squares / 10);
    if mines > squares {
        let message =
            format!("a {rows}×{columns} board has room for at most {squares} mines, not {mines}");
        return Err(usage::error("generate", message));
    }
    let seed = args.seed.unwrap_or_else(|| {
        // The standard library keys its hashers from the system's random source.
        let seed = RandomState::new().hash_one(());
        output::tell(format_args!("seed: {seed}"));
        seed
    });
    output::print(|out| match [args.rows, args.columns, args.mines, args.clicks] {
        [None, None, None, None] => write_puzzle(out, &searching::puzzle(seed)),
        _ => {
            let mut random = Random::new(seed);
            let mut is_mine = random.selection(mines, squares);
            write_board(out, rows, columns, move |_| is_mine())?;
            let clicks = 0..args.clicks.unwrap_or(CONTEST_CLICKS);
            write_clicks(
                out,
                clicks.map(|_| Square::new(random.below(rows), random.below(columns))),
            )
        }
    })
}

fn write_puzzle(out: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let board = puzzle.board();
    write_board(out, board.rows(), board.columns(), |square| board.is_mine(square))?;
    write_clicks(out, puzzle.clicks())
}

fn write_board(
    out: &mut impl Write,
    rows: usize,
    columns: usize,
    mut is_mine: impl FnMut(Square) -> bool,
) -> io::Result<()> {
    let mut line = vec![b'\n'; columns + 1];
    (0..rows).try_for_each(|row| {
        for (column, letter) in line[..columns].iter_mut().enumerate() {
            *letter = if is_mine(Square::new(row, column)) { b'X' } else { b'.' };
        }
        out.write_all(&line)
    })
}

fn write_clicks(out: &mut impl Write, mut clicks: impl Iterator<Item = Square>) -> io::Result<()> {
    clicks.try_for_each(|click| writeln!(out, "{} {}", click.row() + 1, click.column() + 1))
}
