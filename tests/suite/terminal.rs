//! What only someone at a terminal sees.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;

use rustix::fs::OFlags;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::common::*;

/// The two ends of a new terminal: the user's, and the program's.
fn terminal() -> (File, File) {
    let user = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&user).and_then(|()| unlockpt(&user)).unwrap();
    let name = ptsname(&user, []).unwrap().into_string().unwrap();
    let mut options = File::options();
    options
        .read(true)
        .write(true)
        .custom_flags(OFlags::NOCTTY.bits() as i32);
    (user.into(), options.open(name).unwrap())
}

#[track_caller]
fn assert_hint(args: &[&str], what: &str, pasted: &str, answer: &str) {
    let (mut user, program) = terminal();
    write!(user, "{pasted}\x04").unwrap();
    let output = Command::new(BINARY)
        .args(args)
        .stdin(program)
        .output()
        .unwrap();
    let hint = format!("Paste {what}, then press Ctrl-D on an empty line.\n");
    assert_eq!(output.stderr, hint.as_bytes());
    assert_eq!(output.stdout, answer.as_bytes());
}

#[test]
fn a_hint_says_what_to_paste_and_one_ctrl_d_ends_it() {
    assert_hint(&[], "the rows and the clicks", SAMPLE, SAMPLE_OUT);
    assert_hint(&["reveal"], "the board and the click", "E\n0 0\n", "B\n");
}
