//! `check`: judges a contestant's output. Every error returned from here is the host's fault.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::args::CheckArgs;
use super::check_report::{self, Report};
use super::protocol::Protocol;
use super::{input, output, usage};
use crate::dwite::{Puzzle, Size, Wording};
use crate::judge::diagnosis::{Reading, diagnose};
use crate::judge::form;
use crate::judge::marks::{Flaw, Marker, Marks};
use crate::text::MIB;

const TESTLIB_WRONG_ANSWER: u8 = 1;

struct Files<'a> {
    input: &'a Path,
    output: &'a Path,
    answer: Option<&'a Path>,
    report: Option<PathBuf>,
    team_message: Option<PathBuf>,
}

pub fn run(args: &CheckArgs) -> Result<ExitCode> {
    let files = files(args)?;
    let (size, wording) = (args.answers.size.get(), args.answers.wording.get());
    let puzzle = input::read_puzzle(files.input, size)?;

    let mut host = match files.answer {
        Some(path) => Some((
            path,
            Marker::new(input::open(path, "the answers")?, &puzzle, wording),
        )),
        None => None,
    };
    let given = open_output(files.output)?;
    let is_missing = given.is_none();
    let given = given.unwrap_or_else(|| Box::new(io::empty()));
    let mut contestant = Marker::new(given, &puzzle, wording).with_reading(&puzzle);

    let (lines, codes) = puzzle.coded_lines(wording);
    for (click, code) in puzzle.clicks().zip(codes) {
        contestant.mark(click, &lines[code]);
        if let Some((_, marker)) = &mut host {
            marker.mark(click, &lines[code]);
        }
    }
    if let Some((path, marker)) = host {
        require_right(&finish(marker, path)?, path)?;
    }
    let mut marks = finish(contestant, files.output)?;
    if is_missing {
        marks.flaw = Some(Flaw::NoFile(input::name(files.output)));
    }

    let diagnosis = marks
        .reading
        .as_ref()
        .map(|reading| diagnose(&puzzle, wording, reading));
    let report = Report {
        marks: &marks,
        diagnosis,
        input: files.input,
        size,
    };
    match &files.report {
        Some(path) => write(path, &report.full())?,
        None => output::print(|out| out.write_all(report.full().as_bytes()))?,
    }
    if let Some(path) = &files.team_message {
        write(path, &report.for_team())?;
    }
    Ok(args
        .protocol
        .verdict(marks.is_accepted(), TESTLIB_WRONG_ANSWER))
}

fn files(args: &CheckArgs) -> Result<Files<'_>> {
    let files = match (args.protocol, &args.paths[..]) {
        (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
            let answer = rest.first().map(PathBuf::as_path);
            let report = rest.get(1).filter(|path| !input::is_stdin(path)).cloned();
            Files {
                input,
                output,
                answer,
                report,
                team_message: None,
            }
        }
        (Protocol::Kattis, [input, answer, folder, ..]) => {
            let [report, team_message] =
                ["judgemessage.txt", "teammessage.txt"].map(|name| Some(folder.join(name)));
            Files {
                input,
                output: Path::new("-"),
                answer: Some(answer),
                report,
                team_message,
            }
        }
        (Protocol::Testlib, _) => {
            return Err(usage::error(
                "check",
                "expected INPUT OUTPUT [ANSWER [REPORT]]",
            ));
        }
        (Protocol::Kattis, _) => {
            return Err(usage::error("check", "expected INPUT ANSWER FEEDBACK_DIR"));
        }
    };
    let read: Vec<_> = [files.input, files.output]
        .into_iter()
        .chain(files.answer)
        .collect();
    if read.iter().filter(|path| input::is_stdin(path)).count() > 1 {
        return Err(usage::error(
            "check",
            "only one of the files can be standard input",
        ));
    }
    for path in files.report.iter().chain(&files.team_message) {
        let is_read = read.iter().any(|other| is_same_file(path, other));
        if is_read || files.team_message.is_none() && is_test_data(path) {
            bail!(
                "the report would replace {}, which is an input or an output\n\
                 help: check judges one output at a time: INPUT OUTPUT [ANSWER [REPORT]]",
                input::name(path)
            );
        }
    }
    Ok(files)
}

/// A missing OUTPUT counts too, or its report would be judged next time. A device such as
/// `/dev/null` never does, since writing to it replaces nothing.
fn is_same_file(a: &Path, b: &Path) -> bool {
    if a.is_file() {
        a.canonicalize().ok() == b.canonicalize().ok()
    } else {
        a == b && !a.exists()
    }
}

/// `check a.in *.out` is an easy slip, and puts someone's output in the place of REPORT.
fn is_test_data(path: &Path) -> bool {
    let mut start = Vec::new();
    if !input::has_content(path)
        || File::open(path)
            .and_then(|file| file.take(MIB as u64).read_to_end(&mut start))
            .is_err()
    {
        return false;
    }
    let lines = form::lines(&start);
    let mut reading = Reading::new(1);
    lines
        .iter()
        .for_each(|line| reading.read(line, Wording::Judge));
    let extension = path.extension().unwrap_or_default();
    let is_data = ["in", "out", "ans"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
        || !reading.answers.is_empty()
        || File::open(path).is_ok_and(|file| Puzzle::read(file, Size::Any).is_ok());
    is_data
        && !lines
            .first()
            .is_some_and(|line| check_report::is_report(line))
}

fn write(path: &Path, report: &str) -> Result<()> {
    fs::write(path, report)
        .with_context(|| format!("cannot write the report to {}", input::name(path)))
}

/// `None` if there is no such file: a contestant who writes nothing is wrong, and the host is not.
fn open_output(path: &Path) -> Result<Option<Box<dyn Read>>> {
    let is_missing = |error: &io::Error| error.kind() == ErrorKind::NotFound;
    match input::open(path, "the output to judge") {
        Err(error) if error.downcast_ref().is_some_and(is_missing) => Ok(None),
        opened => opened.map(Some),
    }
}

fn finish(marker: Marker, path: &Path) -> Result<Marks> {
    marker
        .finish()
        .with_context(|| format!("cannot read {}", input::name(path)))
}

fn require_right(marks: &Marks, answer: &Path) -> Result<()> {
    if marks.is_accepted() {
        return Ok(());
    }
    bail!(
        "the answer file {} is wrong for this input and --wording\n{}",
        input::name(answer),
        check_report::faults(marks).trim_end()
    )
}
