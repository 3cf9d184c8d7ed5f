//! A DMOJ problem, whose checker gives a point for each right line.

use super::problem::Test;
use super::{File, Problem};
use crate::dwite::CLICKS;

const CHECKER: &str = include_str!("../../../problem/checker.py");

pub fn files(problem: &Problem) -> Vec<File> {
    let entries: String = problem.tests.iter().map(entry).collect();
    let mut files = vec![
        File::new("statement.md", problem.statement()),
        File::new("init.yml", format!("test_cases:\n{entries}")),
        File::new("checker.py", CHECKER),
    ];
    for test in &problem.tests {
        files.extend(test.files(&test.name, "out"));
    }
    files
}

/// The test's entry in `init.yml`.
fn entry(test: &Test) -> String {
    let name = &test.name;
    let step = test.step.name();
    // Rust writes a list of plain strings just as YAML does.
    let hints = format!("{:?}", test.sentences);
    format!(
        "\
- in: {name}.in
  out: {name}.out
  points: {CLICKS}
  checker: {{name: checker.py, args: {{step: {step}, hints: {hints}}}}}
"
    )
}
