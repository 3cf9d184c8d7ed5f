//! What `show`, `check`, `test` and `mark` print: pictures, layout and colour. Nothing here decides what
//! is true of a program; it only writes out what `judge` has found.

pub mod check;
pub mod layout;
pub mod marks;
mod picture;
pub mod shell;
pub mod show;
mod style;
pub mod test;
