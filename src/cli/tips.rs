//! Where to go from each dead end on the way to `minesweeper test SOURCE`.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};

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
    let is_source = Language::by_extension(path).is_some() || is_in_other_language(path);
    is_source.then(|| {
        format!(
            "help: to test a program, run `minesweeper test {}`",
            shell::path(path)
        )
    })
}

/// For a COMMAND that cannot start.
pub fn for_unstartable(words: &[OsString]) -> Option<String> {
    let program = words[0].as_os_str();
    let path = Path::new(program);
    let name = input::name(path);
    let instead = |command: &str| Some(format!("help: try `minesweeper test {command}`"));
    if !path.is_file() {
        return match name.as_str() {
            _ if Language::by_extension(path).is_some() && !name.contains(' ') => Some(
                "help: there is no such file; check its name, and the folder that you are in"
                    .into(),
            ),
            _ if name.contains(' ') => Some(
                "help: check the file's name, or give a command without quotes around it".into(),
            ),
            // The interpreter may go by another name here, which `test` will find.
            _ => instead(&shell::path(
                words
                    .iter()
                    .map(Path::new)
                    .find(|word| Source::language_of(word).is_some())?,
            )),
        };
    }
    if Language::by_extension(path).is_some() {
        return Some(format!("help: {}", by_bare_name(path)));
    }
    if path.extension() == Some("class".as_ref()) {
        return instead(&shell::path(&path.with_extension("java")));
    }
    if is_leetcode_function(path) {
        return Some(format!("help: {}", no_driver()));
    }
    if is_in_other_language(path) || path.extension() == Some("txt".as_ref()) {
        return Some(format!(
            "help: test builds files that end in {}.\nFor any other, give the command that runs it, as in `minesweeper test go run a.go`.",
            listed(
                LANGUAGES
                    .iter()
                    .flat_map(|language| language.extensions)
                    .map(|extension| format!(".{extension}")),
                "or"
            )
        ));
    }
    let is_bare_name = path.file_name() == Some(program);
    if is_bare_name {
        instead(&shell::word(format!(".{MAIN_SEPARATOR}{name}")))
    } else {
        None
    }
}

/// For a COMMAND that fails at once, if it names a LeetCode solution.
pub fn for_silent_command(words: &[OsString]) -> Option<String> {
    let is_source =
        |path: &&Path| Language::by_extension(path).is_some() || is_in_other_language(path);
    let path = words
        .iter()
        .map(Path::new)
        .filter(is_source)
        .find(|path| is_leetcode_function(path))?;
    let way = match Language::by_extension(path) {
        Some(language) if language.has_driver && Source::language_of(path).is_some() => format!(
            "To have it called, run:\n  minesweeper test {}",
            shell::path(path)
        ),
        Some(language) if language.has_driver => by_bare_name(path),
        _ => no_driver(),
    };
    Some(format!(
        "{} holds LeetCode's function, which needs a caller.\n{way}",
        input::name(path)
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
        "Go to the file's folder, and run:\n  minesweeper test {}",
        shell::path(name)
    )
}

fn is_in_other_language(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    OTHER_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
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
