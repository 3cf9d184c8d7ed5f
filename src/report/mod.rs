//! What `show`, `check`, `test` and `mark` print: pictures, layout and colour. Nothing here decides what
//! is true of a program; it only writes out what `judge` has found.

pub mod broken_tools;
mod build_error;
pub mod check;
mod endings;
mod error_text;
pub mod layout;
pub mod marks;
mod picture;
mod sanitizer;
pub mod shell;
pub mod show;
mod style;
pub mod test;
