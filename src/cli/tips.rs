//! Where to go from each dead end on the way to `minesweeper test SOURCE`.

use std::ffi::OsString;
use std::path::Path;

use super::input;
use crate::judge::trial::source::languages::{LANGUAGES, Language};
use crate::judge::trial::source::{Source, SourceText};
use crate::report::shell;

/// The endings of sources that `test` does not build, but that people bring.
const OTHER_EXTENSIONS: [&str; 12] = [
    "cs", "dart", "go", "hs", "kt", "pas", "php", "rb", "rs", "scala", "swift", "ts",
];

/// For a source that was given where an input belongs.
pub fn for_input(path: &Path) -> Option<String> {
    let command = format!("minesweeper test {}", shell::path(path));
    is_source(path).then(|| format!("help: to test a program, run `{command}`"))
}

/// For a COMMAND that cannot start.
pub fn for_unstartable(words: &[OsString]) -> Option<String> {
    let program = Path::new(&words[0]);
    let tip = if program.is_file() {
        for_unstartable_file(program)
    } else {
        for_missing_program(words)
    };
    tip.map(|tip| format!("help: {tip}"))
}

fn for_missing_program(words: &[OsString]) -> Option<String> {
    let program = Path::new(&words[0]);
    if program.to_string_lossy().contains(' ') {
        return Some("check the file's name, or give a command without quotes around it".into());
    }
    if is_source(program) {
        return Some(
            "there is no such file; check its name, and the folder that you are in".into(),
        );
    }
    // The interpreter may go by another name here, which `test` will find.
    let source = words
        .iter()
        .map(Path::new)
        .find(|word| Source::language_of(word).is_some())?;
    Some(try_instead(source))
}

fn for_unstartable_file(path: &Path) -> Option<String> {
    let extension = path.extension().unwrap_or_default();
    let java_source = path.with_extension("java");
    if Language::by_extension(path).is_some() {
        Some(by_bare_name(path))
    } else if extension == "class" && java_source.is_file() {
        Some(try_instead(&java_source))
    } else if is_source(path) && is_leetcode_function(path) {
        Some(no_driver())
    } else if is_source(path) || extension == "txt" || extension == "class" {
        let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
        let endings = listed(extensions.map(|extension| format!(".{extension}")), "or");
        Some(format!(
            "test builds files that end in {endings}.\n\
             For any other, give the command that runs it: `minesweeper test go run a.go`."
        ))
    } else if path.components().count() == 1 {
        Some(try_instead(&Path::new(".").join(path)))
    } else {
        None
    }
}

/// For a COMMAND that fails at once, if it names a LeetCode solution.
pub fn for_silent_command(words: &[OsString]) -> Option<String> {
    // Java is given the name of a class, and not of its file.
    let is_java = words[0] == "java";
    let file = |word: &OsString| {
        if is_java {
            Path::new(word).with_extension("java")
        } else {
            word.into()
        }
    };
    let path = words
        .iter()
        .map(file)
        .find(|path| is_source(path) && is_leetcode_function(path))?;
    let has_driver = Language::by_extension(&path).is_some_and(|language| language.has_driver);
    let way = if !has_driver {
        no_driver()
    } else if Source::language_of(&path).is_none() {
        by_bare_name(&path)
    } else {
        format!(
            "To have it called, run:\n  minesweeper test {}",
            shell::path(&path)
        )
    };
    let name = input::name(&path);
    Some(format!(
        "{name} holds LeetCode's function, which needs a caller.\n{way}"
    ))
}

/// For a source that has failed `output`, if it names a file of the 2005 contest.
pub fn for_contest_files(source: &Source) -> Option<String> {
    let file = source.text.contest_file()?;
    Some(format!(
        "The source names {file}, as the contest of 2005 asked. Today's judges\nuse standard input and standard output, and so does this test."
    ))
}

/// What to do with a LeetCode solution in a language that has no driver.
pub fn no_driver() -> String {
    let driven = LANGUAGES.iter().filter(|language| language.has_driver);
    format!(
        "LeetCode solutions are called for you only in {}.\n\
         In another language, add a main that reads rows of letters and a line\n\
         `row column`, and prints the board. Test that with `--form board`.",
        listed(driven.map(|language| language.name.into()), "and")
    )
}

/// A script that starts itself is a COMMAND if it is given by a path, and a SOURCE otherwise.
fn by_bare_name(path: &Path) -> String {
    let name = Path::new(path.file_name().unwrap_or_default());
    format!(
        "To have it built and run for you, go to its folder and run:\n  minesweeper test {}",
        shell::path(name)
    )
}

fn try_instead(word: &Path) -> String {
    format!("try `minesweeper test {}`", shell::path(word))
}

/// Whether the file is named like a source in any language.
fn is_source(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let is_other = OTHER_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known));
    Language::by_extension(path).is_some() || is_other
}

fn is_leetcode_function(path: &Path) -> bool {
    path.is_file() && SourceText::read(path).is_ok_and(|text| text.defines_leetcode_function())
}

/// The items as in "a, b and c".
fn listed(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    format!("{} {conjunction} {last}", items.join(", "))
}
