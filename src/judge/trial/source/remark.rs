//! What is known of a failed build, besides the tool's own error.

use super::CompilerError;

#[derive(Clone)]
pub enum Remark {
    /// The source compiles, and only our call of it does not. This is what LeetCode calls.
    WantedSignature(&'static str),
    /// The source compiles, and does not link since it has no `main`.
    NoMain,
    /// The source does not link, and sources near it that may be its parts have these errors.
    BrokenNeighbours(Vec<CompilerError>),
    /// The source does not link, and has too many neighbours to be tried with them all.
    TooManyNeighbours { limit: usize },
}
