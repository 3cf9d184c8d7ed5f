//! `check`: judges a contestant's output. Every error returned from here is the host's fault.

use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use crate::cli::args::CheckArgs;
use crate::cli::protocol::Protocol;
use crate::cli::{input, output, overwrite, usage};
use crate::judge::verdict::marks::{Marker, Rejection};
use crate::report::check::{Report, TeamMessage, WhatIsWrong};

const TESTLIB_WRONG_ANSWER: u8 = 1;

pub fn run(args: &CheckArgs) -> Result<ExitCode> {
    let files = Files::new(args)?;
    files.refuse_clashes(args.protocol)?;
    let size = args.answers.size.get();
    let puzzle = input::read_puzzle(files.input, size)?;
    let marker = Marker::new(&puzzle, args.answers.wording.get());
    if let Some(path) = files.answer {
        require_right(&marker, path)?;
    }

    let given = open_output(files.output)?;
    let is_missing = given.is_none();
    let (mut marks, diagnosis) = marker
        .mark_and_diagnose(given.unwrap_or_else(|| Box::new(io::empty())))
        .with_context(|| cannot_read(files.output))?;
    if is_missing {
        let name = input::name(files.output);
        marks.rejection = Some(Rejection::NoFile { name });
    }

    let report = Report {
        marks: &marks,
        diagnosis,
        input: (!input::is_stdin(files.input)).then_some(files.input),
        size,
    };
    match &files.report {
        Some(path) => write(path, &report)?,
        None => output::print(|out| write!(out, "{report}"))?,
    }
    if let Some(path) = &files.team_message {
        write(path, TeamMessage(&report))?;
    }
    Ok(args
        .protocol
        .verdict(marks.is_accepted(), TESTLIB_WRONG_ANSWER))
}

struct Files<'a> {
    input: &'a Path,
    output: &'a Path,
    answer: Option<&'a Path>,
    /// Without a file, the report goes to standard output.
    report: Option<PathBuf>,
    team_message: Option<PathBuf>,
}

impl<'a> Files<'a> {
    fn new(args: &'a CheckArgs) -> Result<Self> {
        match (args.protocol, &args.paths[..]) {
            (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => Ok(Self {
                input,
                output,
                answer: rest.first().map(PathBuf::as_path),
                report: rest.get(1).filter(|path| !input::is_stdin(path)).cloned(),
                team_message: None,
            }),
            (Protocol::Kattis, [input, answer, folder, ..]) => Ok(Self {
                input,
                output: Path::new("-"),
                answer: Some(answer),
                report: Some(folder.join("judgemessage.txt")),
                team_message: Some(folder.join("teammessage.txt")),
            }),
            (Protocol::Testlib, _) => Err(usage::error(
                "check",
                "expected INPUT OUTPUT [ANSWER [REPORT]]",
            )),
            (Protocol::Kattis, _) => {
                Err(usage::error("check", "expected INPUT ANSWER FEEDBACK_DIR"))
            }
        }
    }

    fn refuse_clashes(&self, protocol: Protocol) -> Result<()> {
        let mut read = vec![self.input, self.output];
        read.extend(self.answer);
        if read.iter().filter(|path| input::is_stdin(path)).count() > 1 {
            return Err(usage::error(
                "check",
                "only one of the files can be standard input",
            ));
        }
        for path in self.report.iter().chain(&self.team_message) {
            let is_read = read
                .iter()
                .any(|other| overwrite::is_same_file(path, other));
            // Kattis's files have fixed names, so no slip can have chosen them.
            let is_free = protocol == Protocol::Kattis || overwrite::can_take_a_report(path);
            ensure!(
                is_free && !is_read,
                "the report would replace {}, which is being read or is no earlier report\n\
                 help: check judges one output at a time: INPUT OUTPUT [ANSWER [REPORT]]",
                input::name(path)
            );
        }
        Ok(())
    }
}

fn require_right(marker: &Marker, path: &Path) -> Result<()> {
    let answers = input::open(path, "the answers")?;
    let marks = marker.mark(answers).with_context(|| cannot_read(path))?;
    ensure!(
        marks.is_accepted(),
        "the answer file {} is wrong for this input and --wording\n{}",
        input::name(path),
        WhatIsWrong(&marks).to_string().trim_end()
    );
    Ok(())
}

/// `None` if there is no such file: a contestant who writes nothing is wrong, and the host is not.
fn open_output(path: &Path) -> Result<Option<Box<dyn Read>>> {
    let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
    match input::open(path, "the output to judge") {
        Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
        opened => opened.map(Some),
    }
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", input::name(path))
}

fn write(path: &Path, report: impl Display) -> Result<()> {
    fs::write(path, report.to_string())
        .with_context(|| format!("cannot write the report to {}", input::name(path)))
}
