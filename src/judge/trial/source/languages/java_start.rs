//! Finds the class that a compiled Java source starts in. Java's reflection says which classes have
//! an `updateBoard` or a `main`; this file only puts the likeliest first.

use std::path::Path;
use std::{fs, io};

use super::Runnable;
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

/// The whole names of the classes in the package's folder that the source may start in, the likeliest
/// first. The `main` of another file is another program's.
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
        let is_from_another_file = !is_from_file(&fs::read(&path)?, &file_name);
        if is_from_another_file && !job.uses_driver() {
            continue;
        }
        let declaration = text.find(&format!("class {own_name}"));
        let rank = Rank {
            is_from_another_file,
            is_not_leetcodes: !(job.uses_driver() && own_name == SOLUTION),
            is_not_named_as_file: name != file_stem,
            offset_in_source: declaration.unwrap_or(text.len()),
        };
        ranked.push((rank, name.into_owned()));
    }
    ranked.sort();
    let names = ranked.iter().map(|(_, name)| head.whole_name(name));
    Ok(names.collect())
}

/// The compiler writes into each class the name of the file that it came from, after two bytes that
/// give its length. Those tell `Game.java` from `MyGame.java`.
fn is_from_file(class: &[u8], file_name: &str) -> bool {
    let length = (file_name.len() as u16).to_be_bytes();
    let entry = [&length, file_name.as_bytes()].concat();
    memchr::memmem::find(class, &entry).is_some()
}

/// Completes the `java` command.
pub fn runnable(
    workshop: &Workshop,
    mut java: Words,
    classes: Vec<String>,
    head: &Head,
) -> io::Result<Runnable> {
    let mut lacks_main = false;
    if workshop.job.uses_driver() {
        java.extend(words!["-Xss32m", "leetcode_driver.LeetCodeDriver"]);
        java.extend(classes.iter().map(Into::into));
    } else if let Some(class) = class_with_main(workshop, &java, &classes)? {
        java.push(class.into());
    } else {
        lacks_main = true;
        // Java will say that the class has no `main`, or else that there is no such class.
        let stem = workshop.job.source.path.file_stem().unwrap_or_default();
        let named_as_source = head.whole_name(&stem.to_string_lossy());
        java.push(classes.first().unwrap_or(&named_as_source).into());
    }
    Ok(Runnable {
        command: java,
        lacks_main,
        ..Runnable::default()
    })
}

fn class_with_main<'a>(
    workshop: &Workshop,
    java: &Words,
    classes: &'a [String],
) -> io::Result<Option<&'a String>> {
    let mut finder = [java.clone(), words!["leetcode_driver.MainFinder"]].concat();
    finder.extend(classes.iter().map(Into::into));
    let output = match workshop.run(&finder)? {
        ToolRun::Done { output } => output,
        ToolRun::Failed { messages } => return Err(io::Error::other(messages)),
    };
    if output.trim() == "none" {
        return Ok(None);
    }
    // Any other words are the computer's, such as a warning of Java's.
    let index: Option<usize> = output.trim().parse().ok();
    match index.and_then(|index| classes.get(index)) {
        Some(class) => Ok(Some(class)),
        None => Err(io::Error::other(output)),
    }
}
