//! One way to build a source: with which tool, and who calls it.

use std::path::{Path, PathBuf};

use super::Source;

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub source: &'a Source,
    pub toolchain: &'a Toolchain,
    pub caller: Caller,
    pub second_try: Option<SecondTry>,
    /// Each build makes a folder of its own in this temporary one.
    pub scratch: &'a Path,
}

#[derive(Clone)]
pub struct Toolchain {
    /// The tool's usual name, such as `g++`.
    pub name: &'static str,
    pub path: PathBuf,
    pub checks: Checks,
}

/// What a C or C++ program is built to find out about itself as it runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Checks {
    Sanitizer,
    /// C++'s own containers check their indexes.
    Indexes,
    /// It goes on after a bad index, if the system lets it.
    None,
}

impl Toolchain {
    pub fn has_sanitizer(&self) -> bool {
        self.checks == Checks::Sanitizer
    }
}

/// What starts the source's code.
#[derive(Clone, Copy, PartialEq)]
pub enum Caller {
    /// It is a whole program.
    Itself,
    /// It is a LeetCode solution, which our driver calls.
    Driver,
}

/// What is changed for a source that has failed, in case that was the cause.
#[derive(Clone, Copy, PartialEq)]
pub enum SecondTry {
    /// A program may open files only `#ifdef ONLINE_JUDGE`, as some judges ask.
    WithoutOnlineJudge,
    /// A copy is run alone, as on a judge. A `random.py` or a `package.json` near the source can
    /// change what it means.
    AwayFromOtherFiles,
}

impl Job<'_> {
    pub fn uses_driver(&self) -> bool {
        self.caller == Caller::Driver
    }
}
