//! Three questions for sources in C and C++. Each is about a slip that beginners often make, and that
//! shows far from where it is made.

use super::Report;
use crate::judge::form::Form;
use crate::judge::trial::findings::Failure;
use crate::judge::trial::run::{Crash, Ending};
use crate::judge::trial::source::returned::BadReturn;
use crate::report::sanitizer;

const ON_READING: &str = "Is the input read rightly? A slip there can make a right line fail later. \
    A row of 30 squares needs an array of 31, since a 0 is put after it. And a line end is a \
    character too, so %c and getchar read it.";

const ON_MAIN: &str = "Is main declared as `int main`, and does it end with `return 0`?";

const ON_RETURN: &str = "Or does it return a local array, which is gone by then?";

impl Report {
    /// For a contest program that crashes on the first input, before any answer.
    pub(super) fn question_on_reading(&self, failure: &Failure) -> Option<&'static str> {
        self.subject.c_or_cpp()?;
        let has_crashed = matches!(failure.attempt.ending, Ending::Crashed(_));
        let is_contest = matches!(self.form, Form::Contest(_));
        (is_contest && has_crashed && self.findings.failed_at_once()).then_some(ON_READING)
    }

    /// For a program that has come to its end after the right answers, but not with exit code 0.
    pub(super) fn question_on_main(&self, crash: Crash, errors: &str) -> Option<&'static str> {
        self.subject.c_or_cpp()?;
        // The sanitizer ends a program with an exit code too.
        let has_exited = matches!(crash, Crash::ExitCode(_)) && !sanitizer::has_finding(errors);
        (has_exited && !self.subject.uses_driver()).then_some(ON_MAIN)
    }

    /// GCC makes a C function that returns the address of a local variable return NULL instead.
    pub(super) fn question_on_return(&self, bad_return: &BadReturn) -> Option<&'static str> {
        // In C++, what `updateBoard` returns is a copy.
        let is_c = self.subject.c_or_cpp()?.name == "C";
        (is_c && matches!(bad_return, BadReturn::Nothing)).then_some(ON_RETURN)
    }
}
