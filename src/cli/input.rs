//! Opening a file or standard input, and saying what is wrong with it.

use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::{output, tips};
use crate::dwite::{Puzzle, Size};
use crate::text::{ParseError, printable};

/// What to paste, for the hint on a terminal.
pub const PUZZLE: &str = "the rows and the clicks";

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        "<stdin>".into()
    } else {
        printable(&path.to_string_lossy())
    }
}

/// Opens a file, or standard input for `-`. Someone at a terminal is told to paste `what`.
pub fn open(path: &Path, what: &str) -> Result<Box<dyn Read>> {
    if !is_stdin(path) {
        let file = File::open(path).with_context(|| format!("cannot open {}", name(path)))?;
        return Ok(Box::new(file));
    }
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) {
            "Ctrl-Z and Enter"
        } else {
            "Ctrl-D"
        };
        output::tell(format_args!(
            "Paste {what}, then press {keys} on an empty line."
        ));
    }
    Ok(Box::new(io::stdin().lock()))
}

pub fn read_puzzle(path: &Path, size: Size) -> Result<Puzzle> {
    let read = || Puzzle::read(open(path, PUZZLE)?, size).map_err(|error| explain(path, &error));
    read().map_err(|error| output::with_help(error, tips::for_input(path)))
}

/// The error with the file's name, its line and a caret.
pub fn explain(path: &Path, error: &ParseError) -> anyhow::Error {
    let name = name(path);
    if let Some(cause) = error.source() {
        anyhow!("cannot read {name}: {cause}")
    } else if error.is_wrong_size() {
        anyhow!(
            "{}\nhelp: if this size is meant, pass --any-size",
            error.report(&name)
        )
    } else {
        anyhow!(error.report(&name))
    }
}
