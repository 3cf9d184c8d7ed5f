//! `mark`: gives each student's submission a mark, and the reason for anything lost.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::cli::args::{MarkArgs, TrialArgs};
use crate::cli::output;
use crate::judge::trial::Purpose;
use crate::judge::trial::blame::SourceTrial;
use crate::judge::trial::marking::{Outcome, Submission, Tried};
use crate::judge::trial::run::Runner;
use crate::report::marks::{self, Table};

pub fn run(args: &MarkArgs) -> Result<ExitCode> {
    let runner = Runner::new()?;
    let count = args.submissions.len();
    let mut unmarked = 0;
    output::print(|out| {
        let mut table = Table::start(out, &args.submissions)?;
        for (number, path) in (1..).zip(&args.submissions) {
            let progress = |message: &str| {
                output::show_progress(&format!("submission {number} of {count}: {message}"));
            };
            let outcome = mark(path, &args.trial, &runner, &progress);
            output::show_progress("");
            // Ctrl-C says nothing of this submission. It takes effect when the runner is dropped.
            if runner.is_interrupted() {
                break;
            }
            unmarked += usize::from(outcome.mark().is_none());
            table.add(path, &outcome)?;
            for line in marks::errors(path, &outcome, args.trial.timeout()) {
                output::tell(line);
            }
        }
        Ok(())
    })?;
    ensure!(
        unmarked == 0,
        "no mark for {unmarked} of {count} submissions; the table says why"
    );
    Ok(ExitCode::SUCCESS)
}

fn mark(
    path: &Path,
    args: &TrialArgs,
    runner: &Runner,
    progress: &(dyn Fn(&str) + Sync),
) -> Outcome {
    let Submission { scratch, sources } = match Submission::copy(path) {
        Ok(submission) => submission,
        Err(refusal) => return Outcome::Refused(refusal),
    };
    let mut tried = Vec::new();
    for (path, source) in sources {
        let (form, caller) = args.form_of(&source);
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
        let mark = trial.mark();
        tried.push(Tried {
            path,
            source,
            form,
            mark,
        });
    }
    Outcome::of(tried)
}
