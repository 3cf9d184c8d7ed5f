//! `test`: runs the user's program, and tells them where it goes wrong.

use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use crate::cli::args::{FormArg, TestArgs};
use crate::cli::{input, output, overwrite, tips};
use crate::judge::form::Form;
use crate::judge::inputs::steps::Step;
use crate::judge::trial::findings::Findings;
use crate::judge::trial::run::Runner;
use crate::judge::trial::source::{Build, Source};
use crate::judge::trial::{Program, Trial};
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
    show_progress("");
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
    let form = form(args, args.form.unwrap_or(FormArg::Contest));
    let words = &args.command;
    let findings = try_out(args, &Runner::new()?, Program::Command(words), form)
        .with_context(|| format!("cannot start {}", input::name(Path::new(&words[0]))))
        .map_err(|error| output::with_help(error, tips::for_unstartable(words)))?;
    let tip = if findings.failed_at_once() {
        tips::for_silent_command(words)
    } else {
        None
    };
    Ok(Report {
        subject: Subject::Command(words.clone()),
        form,
        timeout: args.timeout,
        findings,
        tip,
        saved: None,
    })
}

fn test_source(args: &TestArgs, source: &Source) -> Result<Report> {
    let language = source.language;
    let is_leetcode = args.form.is_none() && source.text.is_leetcode_solution();
    if is_leetcode && !language.has_driver {
        bail!(
            "there is no driver for a LeetCode solution in {}\nhelp: {}",
            language.name,
            tips::no_driver()
        );
    }
    let unasked = if is_leetcode {
        FormArg::Board
    } else {
        FormArg::Contest
    };
    let form = form(args, args.form.unwrap_or(unasked));
    let uses_driver =
        form == Form::Board && language.has_driver && source.text.holds_update_board();
    let Some(tool) = language.find_tool() else {
        bail!(
            "cannot find {}, which a {} source needs\nhelp: install it, or add its folder to the PATH",
            language.tools.join(" or "),
            language.name
        );
    };

    let runner = Runner::new()?;
    show_progress("building");
    let cannot_run = || format!("cannot run {}", input::name(&tool));
    let build = Build::new(source, &tool, uses_driver, &runner).with_context(cannot_run)?;
    let findings = try_out(args, &runner, Program::Built(&build), form).with_context(cannot_run)?;
    let tip = if findings.last_step() == Some(Step::Output) {
        tips::for_contest_files(source)
    } else {
        None
    };
    let subject = Subject::Source {
        name: source.name.clone(),
        toolchain: build.toolchain.clone(),
        uses_driver,
    };
    Ok(Report {
        subject,
        form,
        timeout: args.timeout,
        findings,
        tip,
        saved: None,
    })
}

fn form(args: &TestArgs, form: FormArg) -> Form {
    match form {
        FormArg::Contest => Form::Contest(args.wording.get()),
        FormArg::Board => Form::Board,
    }
}

fn try_out(args: &TestArgs, runner: &Runner, program: Program, form: Form) -> io::Result<Findings> {
    let trial = Trial {
        runner,
        program,
        form,
        timeout: args.timeout,
        progress: &show_progress,
        findings: Findings::default(),
    };
    trial.run()
}

/// Writes over the last message, and leaves the cursor at the start of the line.
fn show_progress(message: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{message:40}\r");
    }
}

fn save_failing_input(report: &mut Report, path: Option<&Path>) -> Result<()> {
    let Some(input) = report.findings.failing_input() else {
        return Ok(());
    };
    let path = match path {
        Some(path) => path.to_owned(),
        None => new_temporary_file().context("cannot make a temporary file; try --save FILE")?,
    };
    fs::write(&path, report.form.text(input))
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
