//! Every test that uses the binary or the library from outside, in one program that links once.

mod check;
mod common;
mod generate;
mod golden;
mod library;
mod limits;
#[cfg(unix)]
mod manual;
mod naive;
mod package;
mod properties;
mod reveal;
mod show;
mod solve;
mod student;
#[cfg(unix)]
mod terminal;
mod trial;
mod usage;
mod validate;
