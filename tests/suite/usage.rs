//! The command line, and standard output that fails.

use std::io;
use std::process::{Command, Stdio};

use predicates::prelude::*;
use predicates::str::contains;

use crate::common::*;

#[cfg(unix)]
#[test]
fn help_for_the_main_job_and_each_command() {
    insta::assert_snapshot!("help", stdout(&["--help"], "", 0));
    for command in [
        "show",
        "reveal",
        "test",
        "mark",
        "package",
        "generate",
        "validate",
        "check",
        "completions",
    ] {
        insta::assert_snapshot!(
            format!("help_for_{command}"),
            stdout(&[command, "--help"], "", 0)
        );
    }
}

#[test]
fn a_mistyped_subcommand_gets_a_suggestion() {
    assert_has(
        &refusal(&["shwo"], "", 1),
        "did you mean `minesweeper show`?",
    );
    assert_has(
        &refusal(&["genrate", "--seed", "1"], "", 2),
        "did you mean `minesweeper generate`?",
    );
    assert_has(
        &refusal(&["--any-size", "show"], "", 1),
        "Options follow the subcommand.",
    );
    assert!(!refusal(&["help", "x"], "", 2).contains("did you mean"));
    assert!(!refusal(&["data41.txt"], "", 1).contains("did you mean"));
}

#[test]
fn a_missing_file_named_like_a_command_is_only_a_missing_file() {
    assert_has(&refusal(&["--", "check"], "", 1), "cannot open check");
    assert_has(&refusal(&["--any-size", "test"], "", 1), "cannot open test");
    refusal(&["--", "check", "twice"], "", 2);
}

#[test]
fn bad_usage_is_quoted_as_text() {
    assert_has(
        &refusal(&["a.in", "b.in"], "", 2),
        "unexpected argument 'b.in': give one FILE",
    );
    assert_has(&refusal(&["--\x1b[2J"], "", 2), r"'--\u{1b}[2J'");
}

#[test]
fn completions_reach_into_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        run(&["completions", shell], "")
            .success()
            .stdout(contains("wording").and(contains("seed")));
    }
    let zsh = stdout(&["completions", "zsh"], "", 0);
    assert_has(&zsh, "{_minesweeper_commands; _files}");
    // A doc comment on a group of options would take the place of its subcommand's own line.
    assert_has(
        &zsh,
        "'validate:Test that an input has the exact contest format'",
    );
    assert_has(
        &stdout(&["completions", "fish"], "", 0),
        "needs_command --force-files",
    );
}

/// A command that prints, and its exit code when all goes well.
struct Printer {
    args: &'static [&'static str],
    code: i32,
}

const PRINTERS: [Printer; 7] = [
    Printer {
        args: &[SAMPLE_PATH],
        code: 0,
    },
    Printer {
        args: &["--help"],
        code: 0,
    },
    Printer {
        args: &["show", SAMPLE_PATH],
        code: 0,
    },
    Printer {
        args: &["reveal", "testdata/reveal/pasted.in"],
        code: 0,
    },
    Printer {
        args: &["generate", "--seed", "1"],
        code: 0,
    },
    Printer {
        args: &["completions", "bash"],
        code: 0,
    },
    Printer {
        args: &["check", SAMPLE_PATH, "testdata/eight.out"],
        code: 1,
    },
];

fn print_to(args: &[&str], stdout: impl Into<Stdio>) -> (Option<i32>, String) {
    let output = Command::new(BINARY)
        .args(args)
        .stdout(stdout)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn a_closed_pipe_is_no_error() {
    for Printer { args, code } in PRINTERS {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            print_to(args, writer),
            (Some(code), String::new()),
            "{args:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    for Printer { args, .. } in PRINTERS {
        let (code, message) = print_to(args, std::fs::File::create("/dev/full").unwrap());
        assert_eq!(
            code,
            Some(if args[0] == "check" { 3 } else { 1 }),
            "{args:?}"
        );
        assert_has(&message, "cannot write the output");
    }
}
