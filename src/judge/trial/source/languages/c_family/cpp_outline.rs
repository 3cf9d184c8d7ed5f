//! Guesses how to call the `updateBoard` of a C++ source, since C++ cannot be asked for its classes.
//!
//! This follows the braces of the preprocessed text. The compiler then tries each guess in turn.

use crate::judge::trial::source::text::{SOLUTION, UPDATE_BOARD};

/// What an opening brace starts.
enum Scope {
    /// The name is empty if what is inside needs none, as in `extern "C" {`.
    Namespace(String),
    Class(String),
    Code,
}

/// Expressions such as `::p529::Sweeper().updateBoard`. Those that the file itself declares come
/// before those of its headers, and then those of a class `Solution` come first.
pub fn likely_calls(text: &str) -> Vec<String> {
    let mut calls = Vec::new();
    let mut scopes = Vec::new();
    // These are the tokens since the last `;`, `{` or `}`.
    let mut statement: Vec<&str> = Vec::new();
    let mut open_headers = 0;
    for token in tokens(text) {
        if token.starts_with('#') {
            open_headers += headers_opened_by(token);
            continue;
        }
        let placed = |call| (open_headers > 0, call);
        match token {
            "{" => {
                let scope = scope_after(&statement);
                // It may have the method from a class that it extends.
                let is_solution = matches!(&scope, Scope::Class(name) if name == SOLUTION);
                scopes.push(scope);
                if is_solution {
                    calls.extend(call_in(&scopes).map(placed));
                }
            }
            "}" => drop(scopes.pop()),
            // After `::`, it is the body of a method that was declared in its class.
            UPDATE_BOARD if statement.last() != Some(&":") => {
                calls.extend(call_in(&scopes).map(placed))
            }
            _ => {}
        }
        match token {
            ";" | "{" | "}" => statement.clear(),
            _ => statement.push(token),
        }
    }

    let leetcodes = format!("::{SOLUTION}().{UPDATE_BOARD}");
    calls.sort_by_key(|(is_in_header, call)| (*is_in_header, !call.ends_with(&leetcodes)));
    // If the braces were misread, LeetCode's own way may work all the same.
    calls.push((true, leetcodes));
    let mut different = Vec::new();
    for (_, call) in calls {
        if !different.contains(&call) {
            different.push(call);
        }
    }
    different
}

/// The preprocessor marks the start of a header with `# 1 "a.h" 1`, and its end with `# 2 "a.cpp" 2`.
fn headers_opened_by(line: &str) -> i32 {
    let flags = line.rsplit_once('"').map_or("", |(_, flags)| flags);
    match flags.split_whitespace().next() {
        Some("1") => 1,
        Some("2") => -1,
        _ => 0,
    }
}

fn scope_after(statement: &[&str]) -> Scope {
    let declares_class = |pair: &&[&str]| pair[0] == "class" || pair[0] == "struct";
    match statement {
        _ if statement.contains(&"(") => Scope::Code,
        ["namespace", name @ ..] | ["inline", "namespace", name @ ..] => {
            Scope::Namespace(name.concat())
        }
        ["extern"] => Scope::Namespace(String::new()),
        _ => match statement.windows(2).rfind(declares_class) {
            Some(declaration) => Scope::Class(declaration[1].into()),
            None => Scope::Code,
        },
    }
}

/// How to call an `updateBoard` that is declared inside these braces, unless they hold code.
fn call_in(scopes: &[Scope]) -> Option<String> {
    let mut path = String::new();
    for scope in scopes {
        match scope {
            Scope::Namespace(name) if name.is_empty() => {}
            Scope::Namespace(name) | Scope::Class(name) => path = format!("{path}::{name}"),
            Scope::Code => return None,
        }
    }
    Some(match scopes.last() {
        Some(Scope::Class(_)) => format!("{path}().{UPDATE_BOARD}"),
        _ => format!("{path}::{UPDATE_BOARD}"),
    })
}

/// The words and marks of the text, without its strings and characters. A `#` line is one token.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let is_raw = tokens.last().is_some_and(|word: &&str| word.ends_with('R'));
        let length = match first {
            '#' => {
                let line = rest.lines().next().unwrap_or(rest);
                tokens.push(line);
                line.len()
            }
            '"' if is_raw => raw_string_length(rest).unwrap_or(1),
            '"' | '\'' => literal_length(rest, first),
            _ => {
                // A number may have quotes among its digits, as in `2'500`.
                let is_inside = |c: char| {
                    c.is_alphanumeric() || c == '_' || (c == '\'' && first.is_ascii_digit())
                };
                let word = rest.find(|c| !is_inside(c)).unwrap_or(rest.len());
                let length = word.max(first.len_utf8());
                tokens.push(&rest[..length]);
                length
            }
        };
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The length of the string or character that the text starts with. It ends with its line at most.
fn literal_length(text: &str, quote: char) -> usize {
    let mut chars = text.char_indices().skip(1);
    while let Some((offset, c)) = chars.next() {
        if c == '\\' {
            chars.next();
        } else if c == quote || c == '\n' {
            return offset + 1;
        }
    }
    text.len()
}

/// The same for a string such as `"end(any text)end"`, which follows an `R`.
fn raw_string_length(text: &str) -> Option<usize> {
    let delimiter = &text[1..text.find('(')?];
    let end = format!("){delimiter}\"");
    Some(text.find(&end)? + end.len())
}

#[cfg(test)]
mod tests {
    use super::likely_calls;

    const LEETCODES: &str = "::Solution().updateBoard";

    #[test]
    fn a_class_called_solution_comes_first() {
        let text = "struct Old { int updateBoard(); }; namespace a::b { class Solution : Old {}; }";
        let nested = "::a::b::Solution().updateBoard";
        assert_eq!(
            likely_calls(text),
            [nested, "::Old().updateBoard", LEETCODES]
        );
    }

    #[test]
    fn a_call_and_a_body_outside_its_class_declare_nothing() {
        let text = "class A { int updateBoard(); }; int A::updateBoard() { updateBoard(); }";
        assert_eq!(likely_calls(text), ["::A().updateBoard", LEETCODES]);
    }

    #[test]
    fn braces_in_literals_are_not_counted() {
        let text = r#"int f() { 2'500; { '}'; "\"}"; R"x(")}")x"; } } int updateBoard();"#;
        assert_eq!(likely_calls(text), ["::updateBoard", LEETCODES]);
    }
}
