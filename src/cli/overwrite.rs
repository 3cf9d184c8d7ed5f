//! Which files may be written over. A slip on the command line must not cost anyone their work.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::dwite::answer::Wording;
use crate::dwite::{Puzzle, Size};
use crate::judge::verdict::reading::{self, Reading};
use crate::text::MIB;
use crate::{report, reveal};

const TEST_DATA_EXTENSIONS: [&str; 3] = ["in", "out", "ans"];

/// `--save answer.py` is an easy slip, so a failing input replaces only an earlier input.
pub fn can_take_an_input(path: &Path) -> bool {
    !has_content(path) || is_puzzle(path) || is_plain_case(path)
}

/// `check a.in *.out` is an easy slip, and puts someone's output in the place of REPORT.
pub fn can_take_a_report(path: &Path) -> bool {
    if !has_content(path) {
        return true;
    }
    let lines = first_lines(path);
    let is_report = lines
        .first()
        .is_some_and(|line| report::check::is_first_line(line));
    let extension = path.extension().unwrap_or_default();
    let is_named_as_data = TEST_DATA_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known));
    is_report || !(is_named_as_data || has_answer(&lines) || is_puzzle(path))
}

/// A missing OUTPUT counts too, or its report would be judged next time. A device such as
/// `/dev/null` never does, since writing to it replaces nothing.
pub fn is_same_file(written: &Path, read: &Path) -> bool {
    if written.is_file() {
        written.canonicalize().ok() == read.canonicalize().ok()
    } else {
        written == read && !written.exists()
    }
}

/// Whether writing to the path would destroy something. Pipes and devices hold nothing.
fn has_content(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

fn is_puzzle(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| Puzzle::read(file, Size::Any).is_ok())
}

fn is_plain_case(path: &Path) -> bool {
    File::open(path).is_ok_and(reveal::is_plain_case)
}

/// The lines in as much of the file's start as can be read.
fn first_lines(path: &Path) -> Vec<String> {
    let mut start = Vec::new();
    if let Ok(file) = File::open(path) {
        let _ = file.take(MIB as u64).read_to_end(&mut start);
    }
    reading::split_lines(&start)
}

fn has_answer(lines: &[String]) -> bool {
    let mut reading = Reading::new(1);
    for line in lines {
        reading.add_contest_line(line, Wording::Judge);
    }
    !reading.answers.is_empty()
}
