//! `test`: runs the user's program, and tells them where it goes wrong.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use crate::cli::args::{FormArg, TestArgs};
use crate::cli::{input, output, overwrite};
use crate::judge::form::Form;
use crate::judge::trial::Trial;
use crate::judge::trial::findings::Findings;
use crate::judge::trial::run::Runner;
use crate::report::shell;
use crate::report::test::Report;

pub fn run(args: &TestArgs) -> Result<ExitCode> {
    if let Some(path) = &args.save {
        let name = input::name(path);
        ensure!(
            overwrite::can_take_an_input(path),
            "--save would replace {name}, which is not an earlier input"
        );
    }
    let form = match args.form {
        FormArg::Contest => Form::Contest(args.wording.get()),
        FormArg::Board => Form::Board,
    };
    let findings = try_out(args, form);
    show_progress("");
    let findings = findings?;

    let saved = findings
        .failing_input()
        .map(|input| save(&form.text(input), args.save.as_deref()))
        .transpose();
    let report = Report {
        form,
        command: &args.command,
        timeout: args.timeout,
        findings: &findings,
        saved: saved.as_ref().ok().and_then(Option::as_deref),
    };
    output::print_in_colour(args.color, |out, _| write!(out, "{report}"))?;
    // A failure to save is told last, so that it does not cost the report.
    Ok(match saved? {
        Some(_) => ExitCode::FAILURE,
        None => ExitCode::SUCCESS,
    })
}

fn try_out(args: &TestArgs, form: Form) -> Result<Findings> {
    let trial = Trial {
        runner: &Runner::new()?,
        command: &args.command,
        form,
        timeout: args.timeout,
        progress: &show_progress,
        findings: Findings::default(),
    };
    trial
        .run()
        .map_err(|error| cannot_start(&args.command[0], &error))
}

/// Writes over the last message, and leaves the cursor at the start of the line.
fn show_progress(message: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{message:40}\r");
    }
}

fn save(text: &str, path: Option<&Path>) -> Result<PathBuf> {
    let path = match path {
        Some(path) => path.to_owned(),
        None => {
            let file = tempfile::Builder::new()
                .prefix("failing-")
                .suffix(".in")
                .tempfile();
            file.context("cannot make a temporary file; try --save FILE")?
                .keep()?
                .1
        }
    };
    fs::write(&path, text).with_context(|| format!("cannot save {}", input::name(&path)))?;
    Ok(path)
}

fn cannot_start(program: &OsStr, error: &io::Error) -> anyhow::Error {
    let path = Path::new(program);
    let name = input::name(path);
    let word = shell::word(program);
    let instead = |command: &str| format!("\nhelp: try `minesweeper test {command}`");
    let help = match path.extension().and_then(OsStr::to_str) {
        _ if name.contains(' ') && !path.exists() => {
            "\nhelp: give the command without quotes around it".into()
        }
        Some("py") => instead(&format!("python3 {word}")),
        Some("js") => instead(&format!("node {word}")),
        Some("java") => instead(&format!("java {word}")),
        Some("class") => instead(&format!("java {}", word.replace(".class", ""))),
        Some("c" | "cc" | "cpp" | "go" | "rs") => {
            "\nhelp: compile it first, and test the program that you get".into()
        }
        _ if path.is_file() && path.file_name() == Some(program) => instead(&format!("./{word}")),
        _ if name == "python" => instead("python3 ..."),
        _ => String::new(),
    };
    anyhow!("cannot start {name}: {error}{help}")
}
