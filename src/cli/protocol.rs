//! The two conventions by which judges call a validator or a checker.

use std::process::ExitCode;

use clap::ValueEnum;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Protocol {
    #[default]
    Testlib,
    Kattis,
}

impl Protocol {
    /// testlib has one code to reject an input and another for an output; Kattis has one for both.
    pub fn verdict(self, is_accepted: bool, testlib_rejection: u8) -> ExitCode {
        ExitCode::from(match (self, is_accepted) {
            (Self::Testlib, true) => 0,
            (Self::Testlib, false) => testlib_rejection,
            (Self::Kattis, true) => 42,
            (Self::Kattis, false) => 43,
        })
    }
}
