//! Which files may be written over. A slip on the command line must not cost anyone their work.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::dwite::{Puzzle, Size};
use crate::judge::paths::resolved;
use crate::judge::verdict::reading;
use crate::{report, reveal};

/// The score and the verdict that start a report take fewer bytes than this.
const SCORE_BYTES: u64 = 128;

/// `--save answer.py` is an easy slip, so a failing input replaces only an earlier input.
pub fn can_take_an_input(path: &Path) -> bool {
    !has_content(path) || is_puzzle(path) || is_plain_case(path)
}

/// `check a.in *.out` is an easy slip, and puts someone's output in the place of REPORT. So
/// a report replaces only an earlier report.
pub fn can_take_a_report(path: &Path) -> bool {
    !has_content(path) || is_report(path)
}

/// A missing OUTPUT counts too, or its report would be judged next time. A device such as
/// `/dev/null` never does, since writing to it replaces nothing.
pub fn is_same_file(written: &Path, read: &Path) -> bool {
    if written.is_file() {
        resolved(written) == resolved(read)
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

fn is_report(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SCORE_BYTES).read_to_end(&mut start));
    let lines = reading::split_lines(&start);
    read.is_ok()
        && lines
            .first()
            .is_some_and(|line| report::check::is_first_line(line))
}
