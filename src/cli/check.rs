//! `check`: judges a contestant's output. Every error returned from here is the host's fault.

use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};

use super::args::CheckArgs;
use super::check_report::{self, Report};
use super::protocol::Protocol;
use super::{input, output, usage};
use crate::judge::diagnosis;
use crate::judge::marks::{Flaw, Marker, Marks};

const TESTLIB_WRONG_ANSWER: u8 = 1;

struct Files<'a> {
    input: &'a Path,
    output: &'a Path,
    answer: Option<&'a Path>,
    report: Option<PathBuf>,
}

pub fn run(args: &CheckArgs) -> Result<ExitCode> {
    let files = files(args)?;
    let (size, wording) = (args.answers.size.get(), args.answers.wording);
    let puzzle = input::read_puzzle(files.input, size)?;
    let clicks = puzzle.clicks().len();

    let mut host = match files.answer {
        Some(path) => Some((path, Marker::new(input::open(path, "the answers")?, clicks, false))),
        None => None,
    };
    let given = open_output(files.output)?;
    let is_missing = given.is_none();
    let given = given.unwrap_or_else(|| Box::new(io::empty()));
    let mut contestant = Marker::new(given, clicks, diagnosis::is_affordable(&puzzle));

    let mut expected = String::new();
    for (click, outcome) in puzzle.clicks().zip(puzzle.outcomes()) {
        expected.clear();
        wording.write(&mut expected, outcome);
        contestant.mark(click, &expected);
        if let Some((_, marker)) = &mut host {
            marker.mark(click, &expected);
        }
    }
    if let Some((path, marker)) = host {
        require_right(&finish(marker, path)?, path)?;
    }
    let mut marks = finish(contestant, files.output)?;
    if is_missing {
        marks.flaw = Some(Flaw::NoFile(input::name(files.output)));
    }

    let diagnosis = diagnosis::diagnose(&puzzle, wording, &marks);
    let report = Report { marks: &marks, diagnosis, input: files.input, size }.to_string();
    match &files.report {
        Some(path) if !input::is_stdin(path) => fs::write(path, report)
            .with_context(|| format!("cannot write the report to {}", input::name(path)))?,
        _ => output::print(|out| out.write_all(report.as_bytes()))?,
    }
    Ok(args.protocol.verdict(marks.is_accepted(), TESTLIB_WRONG_ANSWER))
}

fn files(args: &CheckArgs) -> Result<Files<'_>> {
    let files = match (args.protocol, &args.paths[..]) {
        (Protocol::Testlib, [input, output, rest @ ..]) if rest.len() <= 2 => {
            let answer = rest.first().map(PathBuf::as_path);
            Files { input, output, answer, report: rest.get(1).cloned() }
        }
        (Protocol::Kattis, [input, answer, folder, ..]) => {
            let report = Some(folder.join("judgemessage.txt"));
            Files { input, output: Path::new("-"), answer: Some(answer), report }
        }
        (Protocol::Testlib, _) => {
            return Err(usage::error("check", "expected INPUT OUTPUT [ANSWER [REPORT]]"));
        }
        (Protocol::Kattis, _) => {
            return Err(usage::error("check", "expected INPUT ANSWER FEEDBACK_DIR"));
        }
    };
    let read = [files.input, files.output].into_iter().chain(files.answer);
    if read.filter(|path| input::is_stdin(path)).count() > 1 {
        return Err(usage::error("check", "only one of the files can be standard input"));
    }
    Ok(files)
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
    marker.finish().with_context(|| format!("cannot read {}", input::name(path)))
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
