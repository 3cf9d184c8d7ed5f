//! Reads the errors in what a compiler or a linker has printed, and picks the one to show.

use std::io;

use super::messages::{Owner, UsersTerms, is_quoted_code};
use super::{Choices, NotBuilt, Remark};

/// An error is cut to this many lines.
const MAX_LINES: usize = 8;

/// GNU's linker, lld and Apple's linker say these of a name that no file defines.
const UNDEFINED_MARKS: [&str; 3] = [
    "undefined reference",
    "undefined symbol",
    "Undefined symbols",
];

/// A line with one of those or of these starts an error of a compiler, an assembler or a linker.
const OTHER_MARKS: [&str; 6] = [
    "error:",
    ": Error: ",
    "relocation truncated",
    "multiple definition",
    "duplicate symbol",
    "cannot find -l",
];

#[derive(Clone)]
pub struct CompilerError {
    /// The line that says where it is and what is wrong.
    pub headline: String,
    /// The quoted code and the notes below that.
    pub details: Vec<String>,
    /// What the user is shown.
    pub message: String,
    pub remark: Option<Remark>,
    /// What the source was being built with.
    pub choices: Choices,
    owner: Option<Owner>,
    /// If it is in a library or a driver, this is the line about the user's code that led there.
    users_line: Option<String>,
}

impl CompilerError {
    pub fn is_in_driver(&self) -> bool {
        self.owner == Some(Owner::Driver)
    }

    pub fn is_undefined_name(&self) -> bool {
        UNDEFINED_MARKS
            .iter()
            .any(|mark| self.headline.contains(mark))
    }

    pub fn with(self, remark: Remark) -> Self {
        Self {
            remark: Some(remark),
            ..self
        }
    }

    /// Whether one of these errors has the same place and the same words.
    fn is_among(&self, errors: &[Self]) -> bool {
        errors
            .iter()
            .any(|other| other.fault() == self.fault() && other.users_line == self.users_line)
    }

    /// The headline without the name that it suggests, which depends on the headers.
    fn fault(&self) -> &str {
        let parts = self.headline.split_once("; did you mean");
        parts.map_or(&self.headline, |(fault, _)| fault)
    }

    /// The `void` function that was called above its declaration, if Clang has refused just that.
    pub fn function_declared_late(&self) -> Option<&str> {
        let (_, quoted) = self.headline.split_once("conflicting types for '")?;
        let name = quoted.strip_suffix('\'')?;
        let says = |words: &str| self.details.iter().any(|line| line.contains(words));
        (says("previous implicit declaration is here") && says(&format!("void {name}")))
            .then_some(name)
    }

    /// What a build comes to, if compiling the source alone has ended on this error.
    pub fn ends_build(&self) -> NotBuilt {
        // A compiler gives a line of the user's for each fault in their code, and none for its own
        // troubles, such as a lack of memory or a broken header.
        if self.owner != Some(Owner::User) && self.users_line.is_none() {
            return NotBuilt::ToolFailed(io::Error::other(self.message.clone()));
        }
        self.clone().into()
    }
}

/// The error to show of a source that has failed all these tries, of which `judges` is one.
///
/// It is the judge's first, unless another try gets past that and stops at a later one of the
/// judge's. A source for an older standard is then shown its typo, and not its age.
pub fn to_show<'a>(
    judges: &'a [CompilerError],
    tries: &'a [Vec<CompilerError>],
) -> &'a CompilerError {
    for errors in tries {
        if !judges[0].is_among(errors) && errors[0].is_among(judges) {
            return &errors[0];
        }
    }
    &judges[0]
}

/// The errors of a tool that has failed, so at least one. If none is marked, all its words are one.
pub fn read(messages: &str, terms: &UsersTerms) -> Vec<CompilerError> {
    let lines: Vec<&str> = messages.trim_start().lines().collect();
    let is_error =
        |&index: &usize| find_mark(lines[index]).is_some() && !is_quoted_code(&lines, index);
    let mut starts: Vec<usize> = (0..lines.len()).filter(is_error).collect();
    if starts.is_empty() {
        starts.push(0);
    }
    let mut errors = Vec::new();
    for (number, &start) in starts.iter().enumerate() {
        let previous = number.checked_sub(1).map_or(0, |number| starts[number]);
        let next = starts.get(number + 1).copied().unwrap_or(lines.len());
        let (above, own) = (&lines[previous..start], &lines[start..next]);
        errors.push(one_error(above, own, terms));
    }
    errors
}

/// Where the line says that it is an error, if it does.
fn find_mark(line: &str) -> Option<usize> {
    let mut marks = OTHER_MARKS.iter().chain(&UNDEFINED_MARKS);
    marks.find_map(|mark| line.find(mark))
}

/// `own` runs from the error's headline to the next one, and `above` back to the last one.
fn one_error(above: &[&str], own: &[&str], terms: &UsersTerms) -> CompilerError {
    let (&headline, below) = own.split_first().unwrap_or((&"", &[]));
    let owner = terms.owner(headline);
    let users_line = match owner {
        Some(Owner::Driver | Owner::Library) => line_that_led_there(above, below, terms),
        Some(Owner::User) | None => None,
    };
    let details: Vec<&str> = below
        .iter()
        .copied()
        .take_while(|line| !ends_details(line, terms))
        .filter(|line| !is_suggestion(line))
        .collect();

    let mut shown = Vec::from_iter(users_line);
    match find_mark(headline) {
        // Of an error in our own code, only what is wrong is shown, and not where.
        Some(start) if owner == Some(Owner::Driver) => shown.insert(0, &headline[start..]),
        _ => {
            shown.push(headline);
            shown.extend(&details);
        }
    }
    shown.truncate(MAX_LINES);
    CompilerError {
        headline: headline.into(),
        details: details.into_iter().map(String::from).collect(),
        message: terms.without_driver(&shown.join("\n")),
        remark: None,
        choices: Choices::default(),
        owner,
        users_line: users_line.map(String::from),
    }
}

/// GCC says above an error what led into a template, and Clang says so below it.
fn line_that_led_there<'a>(
    above: &[&'a str],
    below: &[&'a str],
    terms: &UsersTerms,
) -> Option<&'a str> {
    let users = |lines: &[&'a str], mark: &str| {
        let mut marked = lines.iter().filter(|line| line.contains(mark));
        marked
            .find(|line| terms.owner(line) == Some(Owner::User))
            .copied()
    };
    // A macro or a missing `;` above an `#include` shows in the header.
    let include = above.iter().map(|line| line.trim_start()).find(|line| {
        let place = line
            .trim_start_matches("In file included ")
            .strip_prefix("from ");
        place.is_some_and(|place| terms.owner_of_place(place) == Owner::User)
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
fn ends_details(line: &str, terms: &UsersTerms) -> bool {
    let owner = terms.owner(line);
    let is_count = line.starts_with(|c: char| c.is_ascii_digit())
        && [" error", " warning"]
            .iter()
            .any(|word| line.contains(word))
        && owner.is_none();
    is_count
        || owner == Some(Owner::Library)
        || line.starts_with("In file included")
        || [": In ", ": At ", "in function `", ": warning: "]
            .iter()
            .any(|mark| line.contains(mark))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn errors_in(messages: &str) -> Vec<CompilerError> {
        let terms = UsersTerms::new(Path::new("/work/a.c"), Path::new("/workshop"));
        read(messages, &terms)
    }

    /// The errors in what a real tool has printed.
    fn errors_of(tool: &str) -> Vec<CompilerError> {
        errors_in(&std::fs::read_to_string(format!("testdata/messages/{tool}.txt")).unwrap())
    }

    #[test]
    fn an_error_inside_a_template_starts_with_the_users_line() {
        for tool in ["gcc-12-template", "clang-22-template"] {
            let message = &errors_of(tool)[0].message;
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
        let message = &errors_of("ld-2.40")[0].message;
        assert_eq!(message, "a.c:(.text+0x14): undefined reference to `prinft'");
    }

    #[test]
    fn each_linker_has_its_own_words_for_a_missing_name() {
        let apples = "Undefined symbols for architecture arm64:\n  \"_prinft\", referenced from:\n\
                      clang: error: linker command failed with exit code 1";
        for errors in [errors_of("ld-2.40"), errors_of("lld-14"), errors_in(apples)] {
            assert!(errors[0].is_undefined_name());
            assert!(errors[0].message.contains("prinft"));
            assert!(!errors[1].is_undefined_name());
        }
    }

    #[test]
    fn an_array_too_large_to_link_is_named() {
        let message = &errors_of("ld-2.40-huge-array")[0].message;
        assert!(message.starts_with("d.c:3:"), "{message}");
        assert!(message.contains("`seen'"), "{message}");
    }

    #[test]
    fn an_assemblers_error_in_the_users_line_is_no_broken_tool() {
        let error = &errors_of("as-2.40")[0];
        assert!(matches!(error.ends_build(), NotBuilt::Refused(_)));
        assert!(error.message.starts_with("a.c:2: Error: no such"));
    }

    #[test]
    fn the_judges_first_error_gives_way_only_to_another_of_its_own() {
        let [age, typo, other] = [1, 2, 3].map(|line| format!("a.c:{line}:1: error: wrong\n"));
        let judges = errors_in(&format!("{age}{typo}"));
        for (other_try, shown) in [
            (typo.clone(), &typo),
            (format!("{typo}{age}"), &age),
            (format!("{other}{typo}"), &age),
            (typo.replace("wrong", "other words"), &age),
        ] {
            let tries = [errors_in(&other_try)];
            assert_eq!(to_show(&judges, &tries).message, shown.trim_end());
        }
    }

    #[test]
    fn a_files_name_may_have_a_colon() {
        let errors = errors_in("529: Mines.c:3:5: error: expected ';'");
        assert!(matches!(errors[0].ends_build(), NotBuilt::Refused(_)));
    }

    #[test]
    fn an_error_without_a_line_is_the_tools_own() {
        let errors = errors_in("g++: fatal error: Killed signal terminated program cc1plus\n");
        assert!(matches!(errors[0].ends_build(), NotBuilt::ToolFailed(_)));
        assert!(matches!(
            errors_of("javac-17")[0].ends_build(),
            NotBuilt::Refused(_)
        ));
    }
}
