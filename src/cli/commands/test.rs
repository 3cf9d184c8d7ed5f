//! `test`: runs the user's program, and tells them where it goes wrong.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use crate::cli::args::TestArgs;
use crate::cli::{input, output, overwrite, tips};
use crate::judge::inputs::steps::Step;
use crate::judge::trial::blame::{SourceTrial, Tested};
use crate::judge::trial::findings::Findings;
use crate::judge::trial::run::Runner;
use crate::judge::trial::source::Source;
use crate::judge::trial::{Program, Purpose, Trial};
use crate::report::broken_tools::BrokenTools;
use crate::report::test::{Report, Subject};

pub fn run(args: &TestArgs) -> Result<ExitCode> {
    if let Some(path) = &args.save {
        ensure!(
            overwrite::can_take_an_input(path),
            "--save would replace {}, which is not an earlier input",
            input::name(path)
        );
    }
    let first = Path::new(&args.command[0]);
    let tested = match Source::language_of(first) {
        Some(language) => {
            let source = Source::read(first, language)
                .with_context(|| format!("cannot read {}", input::name(first)))?;
            test_source(args, &source)
        }
        None => test_command(args),
    };
    output::show_progress("");
    let mut report = tested?;

    // A failure to save is told last, so that it does not cost the report.
    let saving = save_failing_input(&mut report, args.save.as_deref());
    output::print_in_colour(args.color, |out, _| write!(out, "{report}"))?;
    saving?;
    Ok(if report.findings.has_passed() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn test_command(args: &TestArgs) -> Result<Report> {
    let form = args.trial.form();
    let words = &args.command;
    let trial = Trial {
        purpose: Purpose::Report,
        runner: &Runner::new()?,
        program: Program::Command(words),
        form,
        timeout: args.trial.timeout(),
        progress: &output::show_progress,
        findings: Findings::default(),
    };
    let findings = trial
        .run()
        .map_err(|error| anyhow!(tips::for_unstartable(words, &error)))?;
    let tip = if findings.failed_at_once() {
        tips::for_silent_command(words)
    } else {
        None
    };
    Ok(Report {
        subject: Subject::Command(words.clone()),
        form,
        timeout: args.trial.timeout(),
        findings,
        tip,
        saved: None,
    })
}

fn test_source(args: &TestArgs, source: &Source) -> Result<Report> {
    let (form, caller) = args.trial.form_of(source);
    // The runner holds back Ctrl-C, and comes first so that it does until the folder is removed.
    let runner = Runner::new()?;
    let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
    let trial = SourceTrial {
        purpose: Purpose::Report,
        runner: &runner,
        source,
        caller,
        form,
        timeout: args.trial.timeout(),
        scratch: scratch.path(),
        progress: &output::show_progress,
    };
    let tested = trial.run(source.language.checks());
    let Tested {
        setup, findings, ..
    } = tested.map_err(|tools| {
        let broken = BrokenTools {
            source,
            tools: &tools,
            timeout: trial.timeout,
        };
        anyhow!("{broken}")
    })?;
    let tip = if findings.last_step() == Some(Step::Output) || findings.bad_exit.is_some() {
        tips::for_failed_output(source, caller)
    } else {
        None
    };
    Ok(Report {
        subject: Subject::Source {
            name: source.name.clone(),
            language: source.language,
            caller,
            setup,
        },
        form: trial.form,
        timeout: trial.timeout,
        findings,
        tip,
        saved: None,
    })
}

fn save_failing_input(report: &mut Report, path: Option<&Path>) -> Result<()> {
    let Some(input) = report.findings.failing_input() else {
        return Ok(());
    };
    let path = match path {
        Some(path) => path.to_owned(),
        None => new_temporary_file().context("cannot make a temporary file; try --save FILE")?,
    };
    fs::write(&path, input.text(report.form))
        .with_context(|| format!("cannot save {}", input::name(&path)))?;
    report.saved = Some(path);
    Ok(())
}

fn new_temporary_file() -> Result<PathBuf> {
    let file = tempfile::Builder::new()
        .prefix("failing-")
        .suffix(".in")
        .tempfile()?;
    Ok(file.into_temp_path().keep()?)
}
