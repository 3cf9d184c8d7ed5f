//! Reads the errors in what a compiler or a linker has printed, and picks the one to show.

use std::io;

use super::messages::{is_about_driver, is_quoted_code, without_driver};
use super::{BuildError, NotBuilt};

/// An error is cut to this many lines.
const MAX_LINES: usize = 8;

/// A line with one of these starts an error of a compiler, an assembler or a linker.
const ERROR_MARKS: [&str; 7] = [
    "error:",
    ": Error: ",
    "relocation truncated",
    "undefined reference",
    "multiple definition",
    "Undefined symbols",
    "cannot find -l",
];

#[derive(Clone)]
pub struct CompilerError {
    /// The line that says where it is and what is wrong.
    pub headline: String,
    /// The quoted code and the notes below that.
    pub details: Vec<String>,
    /// If it is in a library or a driver, this is the line about the user's code that led there.
    users_line: Option<String>,
}

/// Whose file a line of a message is about.
#[derive(Clone, Copy, PartialEq)]
enum Owner {
    User,
    Driver,
    Library,
}

impl CompilerError {
    pub fn is_in_driver(&self) -> bool {
        owner(&self.headline) == Some(Owner::Driver)
    }

    /// A compiler gives a line of the user's for each fault in their code, and none for its own
    /// troubles, such as a lack of memory or a broken header.
    pub fn has_users_line(&self) -> bool {
        owner(&self.headline) == Some(Owner::User) || self.users_line.is_some()
    }

    /// Only the places are compared, since each standard has its own words for a type.
    pub fn is_among(&self, errors: &[Self]) -> bool {
        errors.iter().any(|other| other.place() == self.place())
    }

    fn place(&self) -> &str {
        let line = self.users_line.as_ref().unwrap_or(&self.headline);
        place(line).unwrap_or(line)
    }

    /// Whether it quotes a name that starts with these letters.
    pub fn is_about_name(&self, start: &str) -> bool {
        let mut quoted = self.headline.split(['\'', '‘']).skip(1);
        quoted.any(|name| name.trim_start_matches("std::").starts_with(start))
    }

    /// The `void` function that was called above its declaration, if Clang has refused just that.
    pub fn function_declared_late(&self) -> Option<&str> {
        let (_, quoted) = self.headline.split_once("conflicting types for '")?;
        let name = quoted.strip_suffix('\'')?;
        let says = |words: &str| self.details.iter().any(|line| line.contains(words));
        (says("previous implicit declaration is here") && says(&format!("void {name}")))
            .then_some(name)
    }

    /// What the user is shown.
    pub fn message(&self) -> String {
        let mut lines = Vec::from_iter(self.users_line.as_deref());
        let fault = ERROR_MARKS.iter().find_map(|mark| self.headline.find(mark));
        match fault {
            Some(start) if self.is_in_driver() => lines.insert(0, &self.headline[start..]),
            _ => {
                lines.push(&self.headline);
                lines.extend(self.details.iter().map(String::as_str));
            }
        }
        lines.truncate(MAX_LINES);
        without_driver(&lines.join("\n"))
    }

    /// What a build comes to, if compiling the source alone has ended on this error.
    pub fn ends_build(&self) -> NotBuilt {
        if !self.has_users_line() {
            return NotBuilt::ToolFailed(io::Error::other(self.message()));
        }
        NotBuilt::Refused(BuildError {
            first: self.clone(),
            wanted_signature: None,
        })
    }
}

/// The errors of a tool that has failed, so at least one. If none is marked, all its words are one.
pub fn read(messages: &str) -> Vec<CompilerError> {
    let lines: Vec<&str> = messages.trim_start().lines().collect();
    let is_error = |&index: &usize| {
        ERROR_MARKS.iter().any(|mark| lines[index].contains(mark)) && !is_quoted_code(&lines, index)
    };
    let mut starts: Vec<usize> = (0..lines.len()).filter(is_error).collect();
    if starts.is_empty() {
        starts.push(0);
    }
    let mut errors = Vec::new();
    for (number, &start) in starts.iter().enumerate() {
        let previous = number.checked_sub(1).map_or(0, |number| starts[number]);
        let next = starts.get(number + 1).copied().unwrap_or(lines.len());
        errors.push(one_error(&lines[previous..start], &lines[start..next]));
    }
    errors
}

/// `own` runs from the error's headline to the next one, and `above` back to the last one.
fn one_error(above: &[&str], own: &[&str]) -> CompilerError {
    let (&headline, below) = own.split_first().unwrap_or((&"", &[]));
    let users_line = match owner(headline) {
        Some(Owner::Driver | Owner::Library) => line_that_led_there(above, below),
        Some(Owner::User) | None => None,
    };
    let details = below
        .iter()
        .take_while(|line| !ends_details(line))
        .filter(|line| !is_suggestion(line));
    CompilerError {
        headline: headline.into(),
        details: details.take(MAX_LINES).map(|&line| line.into()).collect(),
        users_line: users_line.map(String::from),
    }
}

/// GCC says above an error what led into a template, and Clang says so below it.
fn line_that_led_there<'a>(above: &[&'a str], below: &[&'a str]) -> Option<&'a str> {
    let users = |lines: &[&'a str], mark: &str| {
        let mut marked = lines.iter().filter(|line| line.contains(mark));
        marked
            .find(|line| owner(line) == Some(Owner::User))
            .copied()
    };
    // A macro or a missing `;` above an `#include` shows in the header.
    let include = above.iter().map(|line| line.trim_start()).find(|line| {
        let place = line
            .trim_start_matches("In file included ")
            .strip_prefix("from ");
        place.is_some_and(|place| owner_of_place(place) == Owner::User)
    });
    users(above, "required from")
        .or(users(below, ": note: "))
        .or(include)
}

/// Below the caret, a compiler may draw a word that it has suggested in the headline already.
fn is_suggestion(line: &str) -> bool {
    line.trim_start().starts_with('|') && !line.contains('^')
}

/// Whether the line is about a library, leads up to the next message, or counts the errors.
fn ends_details(line: &str) -> bool {
    let is_count = line.starts_with(|c: char| c.is_ascii_digit())
        && [" error", " warning"]
            .iter()
            .any(|word| line.contains(word))
        && owner(line).is_none();
    is_count
        || owner(line) == Some(Owner::Library)
        || line.starts_with("In file included")
        || [": In ", ": At ", ": warning: "]
            .iter()
            .any(|mark| line.contains(mark))
}

/// Whose file it is, if the line starts with a place.
fn owner(line: &str) -> Option<Owner> {
    place(line).map(owner_of_place)
}

/// The place that the line starts with, such as `a.cpp:12:5`, or `529: Mines.cpp:12`.
fn place(line: &str) -> Option<&str> {
    let has_number = |place: &str| {
        let (_, number) = place.rsplit_once(':').unwrap_or_default();
        number.parse::<usize>().is_ok()
    };
    let mut starts = line.match_indices(": ").map(|(end, _)| &line[..end]);
    let place = starts.find(|start| has_number(start) || is_about_driver(start))?;
    (!line.starts_with(' ') && !place.contains("error:")).then_some(place)
}

/// The user's own files have short paths by now, unless they are in another Java package.
fn owner_of_place(place: &str) -> Owner {
    let path = place.replace('\\', "/");
    let is_elsewhere =
        path.starts_with('/') || path.starts_with("./") || path.contains("/include/");
    if is_about_driver(place) {
        Owner::Driver
    } else if is_elsewhere && !path.contains(".java:") {
        Owner::Library
    } else {
        Owner::User
    }
}

/// The error to show of a source that has failed each of these tries.
///
/// An error that only some tries have may be their own doing: C++14 refuses what C++20 brought, and
/// the other way round. So this takes, of the first try's errors, the first that most tries share.
pub fn likeliest(tries: &[Vec<CompilerError>]) -> &CompilerError {
    // A compiler that does not know a standard has said nothing of the source.
    let first_try = tries
        .iter()
        .find(|errors| errors[0].has_users_line())
        .unwrap_or(&tries[0]);
    let tries_without = |error: &&CompilerError| {
        let others = tries.iter().filter(|errors| !error.is_among(errors));
        others.count()
    };
    first_try
        .iter()
        .filter(|error| error.has_users_line())
        .min_by_key(tries_without)
        .unwrap_or(&first_try[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The errors in what a real tool has printed.
    fn errors_of(tool: &str) -> Vec<CompilerError> {
        read(&std::fs::read_to_string(format!("testdata/messages/{tool}.txt")).unwrap())
    }

    #[test]
    fn an_error_inside_a_template_starts_with_the_users_line() {
        for tool in ["gcc-12-template", "clang-22-template"] {
            let message = errors_of(tool)[0].message();
            let lines: Vec<&str> = message.lines().collect();
            assert!(lines[0].starts_with("a.cpp:5:"), "{message}");
            assert!(
                lines[1].contains("/include/") && lines[1].contains(" error: "),
                "{message}"
            );
            assert_eq!(lines.len(), 4, "{message}");
        }
    }

    #[test]
    fn quoted_code_is_no_error_and_the_count_is_left_out() {
        let errors = errors_of("javac-17");
        assert_eq!(errors.len(), 2);
        assert_eq!(errors[0].headline, "A.java:2: error: cannot find symbol");
        assert_eq!(errors[1].details.last().unwrap(), "  location: class A");
    }

    #[test]
    fn a_linkers_error_is_its_missing_name() {
        let message = errors_of("ld-2.40")[0].message();
        assert_eq!(message, "a.c:(.text+0x14): undefined reference to `prinft'");
    }

    #[test]
    fn an_array_too_large_to_link_is_named() {
        let message = errors_of("ld-2.40-huge-array")[0].message();
        assert!(message.starts_with("d.c:3:"), "{message}");
        assert!(message.contains("`seen'"), "{message}");
    }

    #[test]
    fn an_assemblers_error_in_the_users_line_is_no_broken_tool() {
        let error = &errors_of("as-2.40")[0];
        assert!(matches!(error.ends_build(), NotBuilt::Refused(_)));
        assert!(error.message().starts_with("a.c:2: Error: no such"));
    }

    #[test]
    fn the_error_that_every_try_has_is_shown() {
        let without_the_first = errors_of("javac-17").split_off(1);
        let tries = [errors_of("javac-17"), without_the_first];
        assert!(likeliest(&tries).headline.starts_with("A.java:3:"));
    }

    #[test]
    fn a_files_name_may_have_a_colon() {
        assert!(read("529: Mines.c:3:5: error: expected ';'")[0].has_users_line());
    }

    #[test]
    fn an_error_without_a_line_is_the_tools_own() {
        let errors = read("g++: fatal error: Killed signal terminated program cc1plus\n");
        assert!(matches!(errors[0].ends_build(), NotBuilt::ToolFailed(_)));
        assert!(matches!(
            errors_of("javac-17")[0].ends_build(),
            NotBuilt::Refused(_)
        ));
    }
}
