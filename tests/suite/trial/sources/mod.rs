//! `test SOURCE`. Most of these need a language's tools, so only `.ci/run` runs them.

mod c_and_cpp;
mod c_questions;
mod compile_errors;
mod computers;
mod crashes;
mod dialects;
mod folders;
mod helpers;
mod java;
mod javascript;
mod marks;
mod parts;
mod python;
mod starters;
mod submissions;
mod verdicts;

use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

use super::{LONG_TIMEOUT, checked_report, contest, failed_steps};
use crate::common::*;

/// In a tool's script, this runs the tool that it stands in for.
const REAL: &str = r#"PATH=${PATH#*:}; exec "${0##*/}" "$@""#;

/// A source, and all that surrounds it when it is tested.
#[derive(Clone)]
struct Source {
    name: &'static str,
    text: String,
    neighbours: Vec<(&'static str, String)>,
    tools: Vec<(&'static str, String)>,
    variables: Vec<(&'static str, &'static str)>,
    options: &'static [&'static str],
    timeout: &'static str,
}

fn source(name: &'static str, path: &str) -> Source {
    Source::new(name, &fs::read_to_string(path).unwrap())
}

/// Were it written from here, another test's child could hold it open, and it could not start.
fn write_script(path: &Path, script: &str) {
    let mut shell = assert_cmd::Command::new("sh");
    shell
        .args(["-c", r#"cat > "$0" && chmod +x "$0""#])
        .arg(path);
    shell.write_stdin(script).assert().success();
}

fn python() -> Source {
    source("my answer.py", "testdata/solutions/solution.py")
}

fn contest_python() -> Source {
    source("main.py", "testdata/solutions/contest.py")
}

/// It has the mistake `border-twice`.
fn first_attempt() -> Source {
    source("first.py", "testdata/first_attempt.py")
}

fn contest_java() -> Source {
    source("Contest.java", "testdata/solutions/Contest.java")
}

fn java() -> Source {
    source("p4 (1).java", "testdata/solutions/Solution.java")
}

fn cpp() -> Source {
    source("mine.CPP", "testdata/solutions/solution.cpp")
}

fn javascript() -> Source {
    source("mine.js", "testdata/solutions/solution.js")
}

fn c() -> Source {
    source("529.c", "testdata/solutions/solution.c")
}

fn contest_c() -> Source {
    source("mine.c", "benches/baselines/plain.c")
}

/// What `board_part` has in place of a `main`.
const PLAY: &str = "int play(int argc, char **argv);\n";

fn board_part() -> Source {
    contest_c().edited("int main(", "int play(")
}

/// The right C program, as `main.c`, `board.h` and `board.c`.
fn in_parts() -> Source {
    let main = "#include \"board.h\"\nint main(int c, char **v) { return play(c, v); }\n";
    Source::new("main.c", main)
        .beside("board.h", PLAY)
        .beside("board.c", &board_part().text)
}

impl Source {
    fn new(name: &'static str, text: &str) -> Self {
        Self {
            name,
            text: text.into(),
            neighbours: Vec::new(),
            tools: Vec::new(),
            variables: Vec::new(),
            options: &[],
            timeout: LONG_TIMEOUT,
        }
    }

    #[track_caller]
    fn edited(mut self, old: &str, new: &str) -> Self {
        assert_has(&self.text, old);
        self.text = self.text.replacen(old, new, 1);
        self
    }

    fn between(mut self, before: &str, after: &str) -> Self {
        self.text = format!("{before}{}{after}", self.text);
        self
    }

    fn without_diagonals(mut self) -> Self {
        let lines = self.text.split_inclusive('\n');
        self.text = lines.filter(|line| !line.contains("DIAGONALS")).collect();
        self
    }

    fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    fn beside(mut self, name: &'static str, text: &str) -> Self {
        self.neighbours.push((name, text.into()));
        self
    }

    /// Puts this shell script first on the PATH, under the name of a tool.
    fn with_tool(mut self, name: &'static str, script: &str) -> Self {
        self.tools.push((name, format!("#!/bin/sh\n{script}\n")));
        self
    }

    fn with_variable(mut self, name: &'static str, value: &'static str) -> Self {
        self.variables.push((name, value));
        self
    }

    fn with_options(self, options: &'static [&'static str]) -> Self {
        Self { options, ..self }
    }

    fn with_timeout(self, timeout: &'static str) -> Self {
        Self { timeout, ..self }
    }

    /// Writes it and its neighbours into the folder, and gives the command its tools and options.
    fn lay_out(&self, folder: &Path, command: &mut Command) {
        let own = (self.name, self.text.clone());
        for (name, text) in self.neighbours.iter().chain([&own]) {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let tools = folder.with_file_name("tools");
        fs::create_dir(&tools).unwrap();
        for (name, script) in &self.tools {
            write_script(&tools.join(name), script);
        }
        let search_path = format!("{}:{}", tools.display(), env::var("PATH").unwrap());
        command.env("PATH", search_path).args(self.options);
        command.envs(self.variables.clone());
    }

    /// Tests it, and checks that nothing is written beside it and nothing of ours is shown.
    #[track_caller]
    fn output(&self) -> Output {
        let trial = contest(&[]).with_timeout(self.timeout);
        let folder = trial.folder.path().join("my work");
        let mut command = trial.command();
        self.lay_out(&folder, &mut command);
        let files = folder.read_dir().unwrap().count();
        let output = command
            .arg(Path::new("my work").join(self.name))
            .output()
            .unwrap();
        assert_eq!(folder.read_dir().unwrap().count(), files);
        let printed = String::from_utf8([&output.stdout[..], &output.stderr].concat()).unwrap();
        let printed = printed.replace(self.name, "");
        for ours in [
            "driver",
            "/.tmp",
            "import java",
            "my work",
            "users_files",
            "<command",
        ] {
            assert!(!printed.to_lowercase().contains(ours), "{printed}");
        }
        output
    }

    /// The report, which must fit the screen.
    #[track_caller]
    fn report(&self) -> String {
        let report = checked_report(self.output());
        let name = self.name.rsplit('/').next().unwrap();
        assert!(report.starts_with(&format!("Testing {name} as ")));
        assert!(report.lines().count() <= 32, "{report}");
        report
    }

    /// The error that comes in place of a report.
    #[track_caller]
    fn refusal(&self) -> String {
        let output = self.output();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), "");
        assert_eq!(output.status.code(), Some(3));
        String::from_utf8(output.stderr).unwrap()
    }

    #[track_caller]
    fn assert_passes(&self) {
        let report = self.report();
        assert!(failed_steps(&report).is_empty(), "{report}");
    }

    /// The report's first line must have these words.
    #[track_caller]
    fn assert_passes_with(&self, words: &str) {
        let report = self.report();
        assert_has(report.lines().next().unwrap(), words);
        assert!(failed_steps(&report).is_empty(), "{report}");
    }

    #[track_caller]
    fn assert_fails(&self, step: &str, words: &str) {
        let report = self.report();
        assert_eq!(failed_steps(&report), [step], "{report}");
        assert_has(&report, words);
    }

    /// Makes this edit, and checks that the report gives its line.
    #[track_caller]
    fn assert_placed(self, old: &str, new: &str, step: &str) {
        let line = self.text[..self.text.find(old).unwrap()]
            .matches('\n')
            .count()
            + 1;
        let place = if self.name.ends_with(".py") {
            format!("\"{}\", line {line}", self.name)
        } else {
            format!("{}:{line}", self.name)
        };
        self.edited(old, new).assert_fails(step, &place);
    }
}
