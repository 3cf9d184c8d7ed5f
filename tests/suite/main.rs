//! Every test that uses the binary or the library from outside, in one program that links once.

mod check;
mod common;
mod generate;
mod golden;
mod library;
mod limits;
#[cfg(unix)]
mod manual;
mod mistaken;
mod naive;
mod package;
mod pastes;
mod properties;
mod reveal;
mod show;
mod solve;
mod steps;
#[expect(dead_code, reason = "a program of its own, which is here for the linters")]
mod student;
#[cfg(unix)]
mod terminal;
mod usage;
mod validate;
