//! Writing to standard output and standard error, without the panics of `println!`.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use anyhow::{Context, Result};

pub type Out = BufWriter<StdoutLock<'static>>;

/// Lends standard output to `write`.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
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
