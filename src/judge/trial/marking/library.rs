//! Tells from a program's last error that it has ended for want of a library. On a computer that has
//! the library, it might be right.

/// These are the JavaScript driver's last words, when lodash or datastructures-js is missed.
const LEETCODES: &str = "which this test does not have.";

/// The last line of Python's error starts with this.
const PYTHONS: &str = "ModuleNotFoundError: ";

/// Node has the first of these for `require`, and the second for `import`.
const NODES: [&str; 2] = [
    "Error: Cannot find module '",
    "Error [ERR_MODULE_NOT_FOUND]: ",
];

#[derive(Clone, Copy)]
pub enum MissingLibrary {
    /// LeetCode supplies it, and we do not.
    OfLeetCode,
    /// Python or Node cannot find it. It may also be a file that was not handed in.
    Module,
}

impl MissingLibrary {
    /// Only the last error counts, since a LeetCode solution goes on after a test of its own has failed.
    pub fn in_errors(errors: &str) -> Option<Self> {
        let last_line = errors.trim_end().lines().last()?;
        if last_line.ends_with(LEETCODES) {
            Some(Self::OfLeetCode)
        } else if last_line.starts_with(PYTHONS) || node_misses_a_module(errors) {
            Some(Self::Module)
        } else {
            None
        }
    }
}

/// Node prints the calls, and more, below the line that names an error.
fn node_misses_a_module(errors: &str) -> bool {
    let names_an_error = |line: &&str| line.contains("Error: ") || line.contains("Error [");
    let last_error = errors.lines().rfind(names_an_error);
    last_error.is_some_and(|line| NODES.iter().any(|words| line.contains(words)))
}
