//! Finds the class that a compiled Java source starts in. Java's reflection says which classes have
//! an `updateBoard` or a `main`; this file only puts the likeliest first.

use std::path::Path;
use std::{fs, io};

use super::java_head::Head;
use crate::judge::trial::source::Job;
use crate::judge::trial::source::text::SOLUTION;
use crate::judge::trial::source::workshop::{ToolRun, Words, Workshop, words};

/// The file of ours that must be compiled with the source.
pub fn helper_source(job: Job) -> &'static str {
    if job.uses_driver() {
        "leetcode_driver/LeetCodeDriver.java"
    } else {
        "leetcode_driver/MainFinder.java"
    }
}

/// Classes are sorted by these fields in turn, and `false` comes before `true`.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_from_another_file: bool,
    is_not_leetcodes: bool,
    is_not_named_as_file: bool,
    offset_in_source: usize,
}

/// The whole names of the classes in the package's folder, the likeliest first.
pub fn classes(job: Job, folder: &Path, head: &Head, file_stem: &str) -> io::Result<Vec<String>> {
    let file_name = format!("{file_stem}.java");
    let mut ranked = Vec::new();
    // A source without a class makes no folder.
    for entry in folder.read_dir().into_iter().flatten() {
        let path = entry?.path();
        if !path.is_file() {
            continue;
        }
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        // `Outer$Inner` is a class inside another.
        let own_name = name.rsplit('$').next().unwrap_or_default();
        let text = job.source.text.as_str();
        // The compiler writes into each class the name of the file that it came from.
        let own_file = memchr::memmem::find(&fs::read(&path)?, file_name.as_bytes());
        let declaration = text.find(&format!("class {own_name}"));
        let rank = Rank {
            is_from_another_file: own_file.is_none(),
            is_not_leetcodes: !(job.uses_driver() && own_name == SOLUTION),
            is_not_named_as_file: name != file_stem,
            offset_in_source: declaration.unwrap_or(text.len()),
        };
        ranked.push((rank, name.into_owned()));
    }
    ranked.sort();
    let prefix: String = head.package.iter().map(|part| format!("{part}.")).collect();
    let mut names: Vec<String> = ranked
        .into_iter()
        .map(|(_, name)| format!("{prefix}{name}"))
        .collect();
    if names.is_empty() {
        // Java will say that this class is missing, so it is named after the source and not the copy.
        let own_stem = job.source.path.file_stem().unwrap_or_default();
        names.push(format!("{prefix}{}", own_stem.display()));
    }
    Ok(names)
}

/// Completes the `java` command.
pub fn command(workshop: &Workshop, mut java: Words, classes: Vec<String>) -> io::Result<Words> {
    let classes: Words = classes.into_iter().map(Into::into).collect();
    if workshop.job.uses_driver() {
        java.extend(words!["-Xss32m", "leetcode_driver.LeetCodeDriver"]);
        return Ok([java, classes].concat());
    }
    if classes.len() == 1 {
        return Ok([java, classes].concat());
    }
    let finder = [java.clone(), words!["leetcode_driver.MainFinder"], classes].concat();
    match workshop.run(&finder)? {
        ToolRun::Done { output } => java.push(output.trim().into()),
        ToolRun::Failed { messages } => return Err(io::Error::other(messages)),
    }
    Ok(java)
}
