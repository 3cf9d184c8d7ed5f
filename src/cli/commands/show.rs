//! `show`: a captioned picture of each click.

use anyhow::Result;

use crate::cli::args::ShowArgs;
use crate::cli::{input, output, usage};
use crate::report::show;

pub fn run(args: &ShowArgs) -> Result<()> {
    let puzzle = input::read_puzzle(&args.file.path, args.size.get())?;
    let last = puzzle.clicks().len();
    if let Some(wanted) = args.click
        && wanted > last
    {
        let message = format!("there is no click {wanted}: the input's last is click {last}");
        return Err(usage::error("show", message));
    }
    output::print_in_colour(args.color, |out, palette| {
        for (number, click) in (1..).zip(puzzle.clicks()) {
            if args.click.is_none_or(|wanted| wanted == number) {
                show::click(out, puzzle.board(), number, click, palette)?;
            }
        }
        show::legend(out, palette)
    })
}
