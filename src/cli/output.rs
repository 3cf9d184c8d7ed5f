//! Writing to standard output and standard error without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result, anyhow};

use crate::report::show::Palette;

/// This is large enough to make few system calls.
const BUFFER_BYTES: usize = 64 * 1024;

/// No message of progress is longer than this.
const PROGRESS_COLUMNS: usize = 60;

/// Lends standard output to `write`.
pub fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<()> {
    print_to(io::stdout().lock(), write)
}

/// Lends standard output to `write`, and tells it whether colours will show.
pub fn print_in_colour(
    when: clap::ColorChoice,
    write: impl FnOnce(&mut BufWriter<AutoStream<StdoutLock<'static>>>, Palette) -> io::Result<()>,
) -> Result<()> {
    let choice = match when {
        clap::ColorChoice::Auto => ColorChoice::Auto,
        clap::ColorChoice::Always => ColorChoice::Always,
        clap::ColorChoice::Never => ColorChoice::Never,
    };
    // An older Windows console knows no escapes, so the stream turns them into its own calls.
    let stream = AutoStream::new(io::stdout().lock(), choice);
    let palette = match stream.current_choice() {
        ColorChoice::Never => Palette::Plain,
        _ => Palette::Coloured,
    };
    print_to(stream, |out| write(out, palette))
}

fn print_to<W: Write>(
    stream: W,
    write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, stream);
    written(write(&mut out).and_then(|()| out.flush()))
}

/// A closed pipe means that the reader has seen enough, which is no failure.
pub fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// On a terminal, writes over the last message, and leaves the cursor at the start of the line.
pub fn show_progress(message: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{message:PROGRESS_COLUMNS$}\r");
    }
}

/// The error with some lines of help below it, if there are any.
pub fn with_help(error: anyhow::Error, help: Option<String>) -> anyhow::Error {
    match help {
        Some(help) => anyhow!("{error:#}\n{help}"),
        None => error,
    }
}
