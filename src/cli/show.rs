//! `show`: a captioned picture of each click.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;

use super::args::ShowArgs;
use super::picture::{self, Picture};
use super::{input, output, usage};
use crate::engine::{Board, Opening, Outcome, Square};

pub fn run(args: &ShowArgs) -> Result<()> {
    let puzzle = input::read_puzzle(&args.file.path, args.size.get())?;
    let count = puzzle.clicks().len();
    if let Some(wanted) = args.click.filter(|&wanted| wanted > count) {
        let message = format!("there is no click {wanted}: the input's last is click {count}");
        return Err(usage::error("show", message));
    }
    let clicks = (1..).zip(puzzle.clicks());
    let clicks = clicks.filter(|&(number, _)| args.click.is_none_or(|wanted| wanted == number));
    // An older Windows console knows no escapes, so the stream turns them into its own calls.
    let stream = AutoStream::new(io::stdout().lock(), choice(args.color));
    let (board, use_colour) = (
        puzzle.board(),
        stream.current_choice() != ColorChoice::Never,
    );
    output::print_to(stream, |out| {
        for (number, click) in clicks {
            let opening = board.opening(click);
            write!(out, "Click {number} ")?;
            caption(out, board, click, opening.as_ref())?;
            let (rows, columns) = (0..board.rows(), 0..board.columns());
            Picture {
                board,
                click,
                opening: opening.as_ref(),
                rows,
                columns,
            }
            .draw(out, use_colour)?;
            writeln!(out)?;
        }
        picture::legend(out, use_colour)
    })
}

fn choice(when: clap::ColorChoice) -> ColorChoice {
    match when {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    }
}

fn caption(
    out: &mut impl Write,
    board: &Board,
    click: Square,
    opening: Option<&Opening>,
) -> io::Result<()> {
    write!(
        out,
        "(row {}, column {}): ",
        click.row() + 1,
        click.column() + 1
    )?;
    if let Some(opening) = opening {
        let (revealed, blanks, numbered) = (opening.size(), opening.blanks(), opening.numbered());
        writeln!(out, "{}", Outcome::Blank { revealed })?;
        writeln!(
            out,
            "{revealed} = {blanks} blank + {numbered} numbered; each row's share is on the right."
        )?;
    } else if let Some(outcome) = board.click(click) {
        writeln!(out, "{outcome}")?;
    }
    writeln!(out)
}
