//! A solution that can be given bugs, for `check`, `test` and `generate` to find.

pub mod bugs;
pub mod mistaken;
#[expect(
    dead_code,
    reason = "a program of its own, which is here for the linters"
)]
mod program;
