//! `mark`: gives each of a class's programs a mark, and the reason for anything lost.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::cli::args::{MarkArgs, TrialArgs};
use crate::cli::output;
use crate::judge::trial::Purpose;
use crate::judge::trial::blame::SourceTrial;
use crate::judge::trial::run::Runner;
use crate::judge::trial::source::Source;
use crate::report::marks::{Row, Table, why_no_mark};

pub fn run(args: &MarkArgs) -> Result<ExitCode> {
    let runner = Runner::new()?;
    let count = args.sources.len();
    let mut unmarked = 0;
    output::print(|out| {
        let mut table = Table::start(out)?;
        for (number, path) in (1..).zip(&args.sources) {
            let progress = |message: &str| {
                output::show_progress(&format!("file {number} of {count}: {message}"));
            };
            let row = mark_file(path, &args.trial, &runner, &progress);
            output::show_progress("");
            // Ctrl-C says nothing of this file. It takes effect when the runner is dropped.
            if runner.is_interrupted() {
                break;
            }
            unmarked += usize::from(row.mark.is_err());
            table.add(&row)?;
        }
        Ok(())
    })?;
    ensure!(
        unmarked == 0,
        "no mark for {unmarked} of {count} files; the table says why"
    );
    Ok(ExitCode::SUCCESS)
}

fn mark_file<'a>(
    file: &'a Path,
    args: &TrialArgs,
    runner: &Runner,
    progress: &(dyn Fn(&str) + Sync),
) -> Row<'a> {
    let source = match read_source(file) {
        Ok(source) => source,
        Err(why) => {
            return Row {
                file,
                form: None,
                mark: Err(why),
            };
        }
    };
    let (form, caller) = args.form_of(&source);
    let mark = match tempfile::tempdir() {
        Ok(scratch) => {
            let trial = SourceTrial {
                purpose: Purpose::Mark,
                runner,
                source: &source,
                caller,
                form,
                timeout: args.timeout(),
                scratch: scratch.path(),
                progress,
            };
            trial
                .mark()
                .map_err(|fault| why_no_mark(fault, source.language))
        }
        Err(_) => Err("cannot make a temporary folder".into()),
    };
    Row {
        file,
        form: Some(form),
        mark,
    }
}

/// An error is the reason for the table.
fn read_source(path: &Path) -> Result<Source, String> {
    let cannot_read = |error| format!("cannot read it: {error}");
    if path.metadata().map_err(cannot_read)?.is_dir() {
        return Err("it is a folder".into());
    }
    let language = Source::language_of(path).ok_or("not a kind of file that mark builds")?;
    Source::read(path, language).map_err(cannot_read)
}
