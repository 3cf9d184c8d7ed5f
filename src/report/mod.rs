//! What `show`, `check` and `test` print: pictures, layout and colour. Nothing here decides what
//! is true of a program; it only writes out what `judge` has found.

pub mod check;
pub mod layout;
mod picture;
pub mod shell;
pub mod show;
mod style;
pub mod test;
