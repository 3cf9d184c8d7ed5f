//! `test`: runs the user's program, and tells them where it goes wrong.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use super::args::{FormArg, TestArgs};
use super::{input, layout, output, test_report};
use crate::dwite::{Puzzle, Size};
use crate::judge::form::Form;
use crate::judge::program::Program;
use crate::judge::trial::Trial;
use crate::reveal;

pub fn run(args: &TestArgs) -> Result<ExitCode> {
    if let Some(path) = &args.save {
        let name = input::name(path);
        ensure!(
            is_replaceable(path),
            "--save would replace {name}, which is not an earlier input"
        );
    }
    let form = match args.form {
        FormArg::Contest => Form::Contest(args.wording.get()),
        FormArg::Board => Form::Board,
    };
    let program = Program::new(&args.command, args.timeout)?;
    let findings = Trial {
        program,
        form,
        progress: &show_progress,
    }
    .run();
    show_progress("");
    let findings = findings.map_err(|error| cannot_start(&args.command[0], &error))?;

    let failing = findings
        .failure
        .as_ref()
        .map(|it| &it.attempt.puzzle)
        .or(findings.slip_input.as_ref());
    let saved = failing
        .map(|puzzle| save(&form.input(puzzle), args.save.as_deref()))
        .transpose()?;
    let report = test_report::report(args, form, &findings, saved.as_deref());
    output::print(|out| out.write_all(report.as_bytes()))?;
    Ok(ExitCode::from(u8::from(failing.is_some())))
}

/// Writes over the last message, and leaves the cursor at the start of the line.
fn show_progress(message: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{message:40}\r");
    }
}

/// A slip such as `--save answer.py` must not cost anyone their program.
fn is_replaceable(path: &Path) -> bool {
    !input::has_content(path)
        || File::open(path).is_ok_and(|file| Puzzle::read(file, Size::Any).is_ok())
        || File::open(path).is_ok_and(reveal::is_plain_case)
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
    let (path, name) = (Path::new(program), input::name(Path::new(program)));
    let word = layout::shell_word(program);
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
