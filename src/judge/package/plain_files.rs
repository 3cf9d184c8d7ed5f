//! Inputs and outputs, for any judge that compares text.

use super::{File, Problem};

pub fn files(problem: &Problem) -> Vec<File> {
    let mut files = vec![File::new("statement.md", problem.statement())];
    let mut hints = vec!["# What each click tests\n".to_owned()];
    for test in &problem.tests {
        // The tests have a folder to themselves, since `oj` takes every file there for one.
        files.extend(test.files(&format!("test/{}", test.name), "out"));
        if let Some(hint) = test.hint() {
            hints.push(format!("## {}\n\n{hint}", test.name));
        }
    }
    files.push(File::new("hints.md", hints.join("\n")));
    files
}
