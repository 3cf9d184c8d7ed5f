//! Cuts what a program wrote to standard error down to its cause and the user's own lines.

use super::layout::{Block, SCREEN_COLUMNS};
use super::sanitizer;
use crate::text::printable;

const INDENT: &str = "  ";
const CUT_MARK: &str = "(…)";

/// This leaves room on the screen for the three columns of `CUT_MARK`.
const TEXT_COLUMNS: usize = SCREEN_COLUMNS - 3;

/// A long line is broken into at most this many on the screen.
const MAX_PIECES: usize = 3;

/// A compiler's error may spell out a long type before it says what is wrong.
const MAX_PIECES_OF_ERROR: usize = 6;

/// A recursion can leave a thousand calls. The innermost few tell where it is.
const MAX_CALLS: usize = 3;

/// A call in a trace of Java, JavaScript or Python is not the user's if it has one of these.
const RUNTIME_MARKS: [&str; 9] = [
    "at java.",
    "at jdk.",
    "at sun.",
    "node:",
    "<anonymous>)",
    "(internal/",
    "/lib/python",
    "\\Lib\\",
    "<frozen ",
];

/// Nor is a call in a trace of C or C++ that is in a library's files, or has only an address.
const LIBRARY_MARKS: [&str; 10] = [
    "/usr/",
    "/include/",
    "sysdeps/",
    "csu/",
    "nptl/",
    "stdlib/",
    "libsanitizer",
    "libstdc++",
    "+0x",
    " in _",
];

/// The line that names the cause of a crash has one of these.
const CAUSE_MARKS: [&str; 5] = ["Error", "Exception", "Sanitizer", "error:", "panic"];

pub struct ErrorText {
    /// Each line that is worth showing, as it is broken on the screen.
    lines: Vec<Block>,
    /// The index of the last line that names a cause.
    cause: Option<usize>,
}

impl ErrorText {
    pub fn new(errors: &str) -> Self {
        let lines = match errors.split_once(sanitizer::HEADING) {
            Some((before, finding)) => with_sanitizer_finding(before, finding),
            None => without_needless_calls(errors),
        };
        let lines: Vec<String> = lines.into_iter().map(with_short_assertion).collect();
        let names_cause =
            |line: &String| !line.starts_with([' ', '\t']) && has_any(line, &CAUSE_MARKS);
        Self {
            cause: lines.iter().rposition(names_cause),
            lines: on_screen(&lines),
        }
    }

    /// The last lines, and the cause if that came before them, in at most `room` lines.
    pub fn excerpt(&self, room: usize) -> Block {
        let (start, tail) = last_lines(&self.lines, room);
        match self.cause {
            // Go and Rust give the cause first, and then calls in a form that is not known here.
            Some(cause) if cause < start => {
                let mut excerpt = self.lines[cause..].concat();
                excerpt.truncate(room);
                excerpt
            }
            _ => tail,
        }
    }
}

/// As many of the last lines as fit, and the index of the first of them.
fn last_lines(lines: &[Block], room: usize) -> (usize, Block) {
    let mut start = lines.len();
    let mut height = 0;
    while start > 0 && height + lines[start - 1].len() <= room {
        start -= 1;
        height += lines[start].len();
    }
    (start, lines[start..].concat())
}

/// Java and JavaScript give a call a line that starts with `at`. Python gives it a line that starts
/// with `File`, and the code below that.
fn without_needless_calls(errors: &str) -> Vec<String> {
    let mut kept = Vec::new();
    let mut calls_in_a_row = 0;
    let mut is_in_library = false;
    for line in errors.lines() {
        let is_call = line.starts_with("\tat ") || line.starts_with("    at ");
        let is_python_call = line.starts_with("  File \"");
        let is_python_code = line.starts_with("    ") && !is_call;
        if !is_python_code {
            is_in_library = (is_call || is_python_call) && has_any(line, &RUNTIME_MARKS);
        }
        if is_in_library || line.trim().is_empty() || line.starts_with("Node.js v") {
            continue;
        }
        calls_in_a_row = if is_call { calls_in_a_row + 1 } else { 0 };
        if calls_in_a_row <= MAX_CALLS {
            kept.push(line.into());
        }
    }
    kept
}

/// AddressSanitizer names its finding, lists the calls that led to it up to an empty line, and goes
/// on with a map of the memory and its legend.
///
/// ```text
/// ==71==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020 at pc 0x55d0
/// READ of size 1 at 0x6020 thread T0
///     #0 0x55d0 in count(int, int) mine.cpp:20
/// ```
fn with_sanitizer_finding(before: &str, finding: &str) -> Vec<String> {
    let is_own = |line: &&str| !line.starts_with("==") && !line.contains("DEADLYSIGNAL");
    let mut kept: Vec<String> = before.lines().filter(is_own).map(String::from).collect();

    kept.push(format!("AddressSanitizer: {}", sanitizer::name(finding)));

    let trace = finding.lines().take_while(|line| !line.trim().is_empty());
    let calls =
        trace.filter(|line| line.trim_start().starts_with('#') && !has_any(line, &LIBRARY_MARKS));
    for call in calls
        .filter_map(|line| line.split_once(" in "))
        .take(MAX_CALLS)
    {
        let (_address, function_and_place) = call;
        kept.push(format!("  in {}", without_parameters(function_and_place)));
    }
    kept
}

/// In C++, the types of a function's parameters can fill several lines.
fn without_parameters(call: &str) -> String {
    match (call.split_once('('), call.rsplit_once(") ")) {
        (Some((function, _)), Some((_, place))) if !function.contains(' ') => {
            format!("{function} {place}")
        }
        _ => call.into(),
    }
}

/// When a C++ container finds a bad index, it gives its header and its function before the condition
/// that failed. Those fill more lines than are shown.
fn with_short_assertion(line: String) -> String {
    let condition = line.find("Assertion '").or(line.find("assertion "));
    match condition {
        Some(start) if line[..start].replace('\\', "/").contains("/include/") => {
            format!("In the C++ library: {}", &line[start..])
        }
        _ => line,
    }
}

fn has_any(line: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| line.contains(mark))
}

/// Code, or a compiler's message about it, which is short already and is shown whole.
pub fn code(text: &str) -> Block {
    let lines: Block = text.lines().map(String::from).collect();
    on_screen(&lines).concat()
}

/// Each line as safe text, indented and fitted to the width of the screen.
fn on_screen(lines: &[String]) -> Vec<Block> {
    let is_caret = |line: &String| line.contains('^') && !line.contains(char::is_alphanumeric);
    let mut blocks = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let is_error = line.contains(": error: ");
        let room = if is_error {
            MAX_PIECES_OF_ERROR
        } else {
            MAX_PIECES
        };
        let start: String = line.chars().take((room + 1) * SCREEN_COLUMNS).collect();
        let text = printable(&start.replace('\t', " "));
        // A caret would point at the wrong place below a broken line.
        let has_caret = is_caret(line) || lines.get(index + 1).is_some_and(is_caret);
        blocks.push(if has_caret {
            vec![cut(&text)]
        } else {
            broken(&text, room)
        });
    }
    blocks
}

fn cut(text: &str) -> String {
    let kept: String = text.chars().take(TEXT_COLUMNS - INDENT.len()).collect();
    let mark = if kept.len() < text.len() {
        CUT_MARK
    } else {
        ""
    };
    format!("{INDENT}{kept}{mark}")
}

fn broken(text: &str, max_pieces: usize) -> Block {
    let options = textwrap::Options::new(TEXT_COLUMNS)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(INDENT)
        .subsequent_indent("      ");
    let mut pieces: Block = textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect();
    if pieces.len() > max_pieces {
        pieces.truncate(max_pieces);
        pieces[max_pieces - 1].push_str(CUT_MARK);
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is shown of an error that a real program has ended with.
    fn shown(file: &str) -> Block {
        let errors = std::fs::read_to_string(format!("testdata/messages/{file}.txt")).unwrap();
        ErrorText::new(&errors).excerpt(12)
    }

    #[test]
    fn a_compile_error_keeps_its_cause_after_a_long_type() {
        let error = "a.cpp:7:26: error: '__gnu_cxx::__alloc_traits<std::allocator<std::vector<char> >, \
                     std::vector<char> >::value_type' {aka 'class std::vector<char>'} \
                     has no member named 'siz'; did you mean 'size'?";
        let shown = on_screen(&[error.into()]).concat();
        assert!(shown.last().unwrap().ends_with("'size'?"), "{shown:?}");
    }

    #[test]
    fn a_failed_assertion_keeps_its_condition_and_the_users_line() {
        let expected = [
            "  In the C++ library: Assertion '__n < this->size()' failed.",
            "  AddressSanitizer: ABRT",
            "    in main a.cpp:4",
        ];
        assert_eq!(shown("gcc-16-assertion"), expected);
    }

    #[test]
    fn calls_inside_pythons_library_are_left_out() {
        let lines = shown("python-3.11-traceback");
        let calls: Vec<&String> = lines.iter().filter(|line| line.contains("File")).collect();
        let users = [
            "    File \"a.py\", line 4, in <module>",
            "    File \"a.py\", line 3, in read",
        ];
        assert_eq!(calls, users);
        assert!(
            lines
                .last()
                .unwrap()
                .contains("JSONDecodeError: Expecting value")
        );
    }

    #[test]
    fn a_recursion_is_cut_to_three_calls() {
        let lines = shown("node-20-recursion");
        assert_eq!(lines[3], "  RangeError: Maximum call stack size exceeded");
        assert_eq!(lines[4..], ["      at dive (a.js:2:3)"; 3]);
    }
}
