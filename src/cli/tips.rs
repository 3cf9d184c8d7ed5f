//! Where to go from each dead end on the way to `minesweeper test SOURCE`.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::judge::trial::source::languages::{LANGUAGES, Language};
use crate::judge::trial::source::{Caller, Source, SourceText, UPDATE_BOARD};
use crate::report::layout::{listed, quote, wrapped};
use crate::report::shell;
use crate::text::printable;

/// The endings of sources that `test` does not build, but that people bring.
const OTHER_EXTENSIONS: [&str; 12] = [
    "cs", "dart", "go", "hs", "kt", "pas", "php", "rb", "rs", "scala", "swift", "ts",
];

/// The endings of files that the system may start as they are.
const PROGRAM_EXTENSIONS: [&str; 5] = ["bat", "cmd", "exe", "out", "sh"];

/// For a source that was given where an input belongs.
pub fn for_input(path: &Path) -> Option<String> {
    let command = format!("minesweeper test {}", shell::path(path));
    is_source(path).then(|| format!("help: to test a program, run `{command}`"))
}

/// The whole error for a COMMAND that cannot start. The system's own words for a file that is there
/// but is no program, "No such file" or "Permission denied", would mislead.
pub fn for_unstartable(words: &[OsString], error: &io::Error) -> String {
    let program = Path::new(&words[0]);
    let (reason, tip) = if let Some(source) = source_with_spaces(words) {
        let tip = format!("a name with spaces needs quotes; {}", try_instead(&source));
        (
            "it is only the first word of a file's name".into(),
            Some(tip),
        )
    } else if program.is_dir() {
        let tip = format!("give one source file in it; {}", kinds_built());
        ("it is a folder".into(), Some(tip))
    } else if !program.is_file() {
        (error.to_string(), for_missing_program(words))
    } else if is_other_kind(program) {
        let reason = "test does not build this kind of file";
        (reason.into(), Some(for_other_kind(program)))
    } else if program.components().count() == 1 {
        let tip = try_instead(&Path::new(".").join(program));
        ("it is not on the PATH".into(), Some(tip))
    } else if error.kind() == ErrorKind::NotFound {
        let reason = "it needs a program that is missing, such as the one on its #! line";
        (reason.into(), None)
    } else {
        (error.to_string(), None)
    };
    let help = tip.map_or(String::new(), |tip| format!("\nhelp: {tip}"));
    format!(
        "cannot start {}: {reason}{help}",
        printable(&program.to_string_lossy())
    )
}

/// The source whose name the shell has cut into these words. Options may follow it.
fn source_with_spaces(words: &[OsString]) -> Option<PathBuf> {
    let joined = |count: usize| PathBuf::from(words[..count].join(OsStr::new(" ")));
    (2..=words.len())
        .map(joined)
        .find(|path| Source::language_of(path).is_some())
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

/// Whether a file that is no source of ours is no program either. Its run bit proves nothing,
/// since every file on a memory stick has one.
fn is_other_kind(path: &Path) -> bool {
    let is_program = |extension: &OsStr| {
        PROGRAM_EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    };
    !path.extension().is_none_or(is_program)
}

fn for_other_kind(path: &Path) -> String {
    let java_source = path.with_extension("java");
    if path.extension().is_some_and(|ending| ending == "class") && java_source.is_file() {
        try_instead(&java_source)
    } else if is_source(path) && is_leetcode_function(path) {
        no_driver()
    } else {
        kinds_built()
    }
}

fn kinds_built() -> String {
    let extensions = LANGUAGES.iter().flat_map(|language| language.extensions);
    let endings = listed(extensions.map(|extension| format!(".{extension}")), "or");
    format!(
        "test builds files that end in\n{endings}.\n\
         For any other, give the command that runs it: `minesweeper test go run a.go`."
    )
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
    let way = if Language::by_extension(&path).is_none() {
        no_driver()
    } else {
        format!(
            "To have it called, run:\n  minesweeper test {}",
            shell::path(&path)
        )
    };
    let name = printable(&path.to_string_lossy());
    Some(format!(
        "{name} holds LeetCode's function, which needs a caller.\n{way}"
    ))
}

/// For a source that has failed `output` for more than its words, if its text shows a likely cause.
pub fn for_failed_output(source: &Source, caller: Caller) -> Option<String> {
    if source.text.misnames_update_board() {
        return Some(format!(
            "Is this for LeetCode? It calls a function named {UPDATE_BOARD}, and the source\n\
             has none, so it was tested as a whole program."
        ));
    }
    // A LeetCode solution is handed its board, and reads nothing.
    let file = source
        .text
        .data_file()
        .filter(|_| caller == Caller::Itself)?;
    Some(wrapped(&format!(
        "The source names {}. Here, as on today's judges, the board comes on standard input, and \
         the answers go to standard output. The program is not run in the folder of its source.",
        quote(file)
    )))
}

/// What to do with a LeetCode solution in a language that has no driver.
fn no_driver() -> String {
    format!(
        "LeetCode solutions are called for you only in {}.\n\
         In another language, add a main that reads rows of letters and a line\n\
         `row column`, and prints the board. Test that with `--form board`.",
        listed(LANGUAGES.iter().map(|language| language.name.into()), "and")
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
