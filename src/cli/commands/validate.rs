//! `validate`: is this exactly a contest input?

use std::error::Error;
use std::process::ExitCode;

use anyhow::Result;

use crate::cli::args::ValidateArgs;
use crate::cli::{input, output};
use crate::dwite::Puzzle;

const TESTLIB_INVALID: u8 = 3;

pub fn run(args: &ValidateArgs) -> Result<ExitCode> {
    let path = &args.file.path;
    let result = Puzzle::read_exact(input::open(path, input::PUZZLE)?, args.size.get());
    if let Err(error) = &result {
        let explained = input::explain(path, error);
        let is_unreadable = error.source().is_some();
        if is_unreadable {
            return Err(explained);
        }
        output::tell(format_args!("invalid: {explained}"));
    }
    Ok(args.protocol.verdict(result.is_ok(), TESTLIB_INVALID))
}
