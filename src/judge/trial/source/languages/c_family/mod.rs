//! The recipes for C and C++, and what the two share.
//!
//! | File             | Does                                                                     |
//! |------------------|--------------------------------------------------------------------------|
//! | `c.rs`           | The recipe for C: its standards, and its driver for LeetCode.            |
//! | `cpp.rs`         | The same for C++.                                                        |
//! | `cpp_outline.rs` | Guesses how the driver is to call a C++ source's `updateBoard`.          |
//! | `linking.rs`     | Makes a program of a source: alone if it can, and else with its parts.   |
//! | `parts.rs`       | Finds and compiles the other files of a program.                         |
//! | `gcc.rs`         | Compiles one file, in the first dialect that takes it.                   |
//! | `dialect.rs`     | Describes a dialect: a standard, and the headers that we supply.         |
//! | `includes.rs`    | Says where headers are found, and asks which of them a file includes.    |
//! | `object_file.rs` | Tells whether a compiled file defines `main`.                            |

pub mod c;
pub mod cpp;
mod cpp_outline;
mod dialect;
mod gcc;
mod includes;
mod linking;
mod object_file;
mod parts;
