//! Writing to standard output and standard error without the panics of `println!`, and the pieces
//! that reports are made of.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::judge::mistakes::Advice;
use crate::text::printable;

/// Reports fit a terminal this wide.
pub const WIDTH: usize = 80;

/// How many characters of a contestant's line are quoted.
const MOST_QUOTED: usize = 60;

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

/// A paragraph broken into lines.
pub fn wrapped(text: &str) -> String {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}

pub fn advice_lines(advice: &[Advice]) -> String {
    advice.iter().map(|Advice { name, fix }| wrapped(&format!("[{name}] {fix}"))).collect()
}

/// A right line is ASCII, so anything else is escaped: a dash that only looks like `-` must show.
pub fn quote(line: &str) -> String {
    let mut chars = line.chars();
    let shown = chars.by_ref().take(MOST_QUOTED);
    let shown: String = shown
        .map(|c| if c.is_ascii() { c.to_string() } else { c.escape_default().to_string() })
        .collect();
    printable(&shown) + if chars.next().is_some() { "(…)" } else { "" }
}

/// The word as it is typed in a shell.
pub fn shell_word(word: &OsStr) -> String {
    let word = printable(&word.to_string_lossy());
    // Windows' shells take a backslash as it is.
    if cfg!(windows) {
        return if word.contains(|c| " &()^;,".contains(c)) { format!("\"{word}\"") } else { word };
    }
    shlex::try_quote(&word).map_or(word.clone(), Into::into)
}

/// The path as it is typed in a shell, where it must not pass for an option.
pub fn shell_path(path: &Path) -> String {
    let folder = if path.to_string_lossy().starts_with('-') { "." } else { "" };
    shell_word(Path::new(folder).join(path).as_os_str())
}
