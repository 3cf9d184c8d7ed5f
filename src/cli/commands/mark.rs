//! `mark`: gives each student's submission a mark, and the reason for anything lost.

use std::process::ExitCode;

use anyhow::{Result, ensure};

use crate::cli::args::MarkArgs;
use crate::cli::output;
use crate::judge::trial::marking::Marker;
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
            let marker = Marker {
                runner: &runner,
                form_of: &|source| args.trial.form_of(source),
                timeout: args.trial.timeout(),
                progress: &progress,
            };
            let outcome = marker.mark(path);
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
