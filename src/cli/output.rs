//! Writing to standard output and standard error without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use anyhow::{Context, Result};

/// Lends standard output to `write`.
pub fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<()> {
    print_to(io::stdout().lock(), write)
}

pub fn print_to<W: Write>(
    stream: W,
    write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>,
) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, stream);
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
