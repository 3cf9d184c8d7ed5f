//! `show`: a captioned picture of each click.

use std::io::{self, Write};

use crate::{Board, Opening, Outcome, Square};
use anstream::AutoStream;
use anyhow::Result;
use clap::ColorChoice;

use super::args::ShowArgs;
use super::picture::{self, Picture};
use super::{input, output, usage};

pub fn run(args: &ShowArgs) -> Result<()> {
    let puzzle = input::read_puzzle(&args.file.path, args.size.get())?;
    let count = puzzle.clicks().len();
    if let Some(wanted) = args.click.filter(|&wanted| wanted > count) {
        let message = format!("there is no click {wanted}: the input's last is click {count}");
        return Err(usage::error("show", message));
    }
    let clicks = (1..).zip(puzzle.clicks());
    let clicks = clicks.filter(|&(number, _)| args.click.is_none_or(|wanted| wanted == number));
    let (board, use_colour) = (puzzle.board(), use_colour(args.color));
    output::print(|out| {
        for (number, click) in clicks {
            let opening = board.opening(click);
            write!(out, "Click {number} ")?;
            caption(out, board, click, opening.as_ref())?;
            let (rows, columns) = (0..board.rows(), 0..board.columns());
            Picture { board, click, opening: opening.as_ref(), rows, columns }
                .draw(out, use_colour)?;
            writeln!(out)?;
        }
        picture::legend(out, use_colour)
    })
}

fn use_colour(when: ColorChoice) -> bool {
    let choice = match when {
        ColorChoice::Auto => anstream::ColorChoice::Auto,
        ColorChoice::Always => anstream::ColorChoice::Always,
        ColorChoice::Never => anstream::ColorChoice::Never,
    };
    AutoStream::new(io::stdout(), choice).current_choice() != anstream::ColorChoice::Never
}

fn caption(
    out: &mut impl Write,
    board: &Board,
    click: Square,
    opening: Option<&Opening>,
) -> io::Result<()> {
    write!(out, "(row {}, column {}): ", click.row() + 1, click.column() + 1)?;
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
