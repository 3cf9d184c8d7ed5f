//! The command line and its help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::protocol::Protocol;
use crate::dwite::{Puzzle, Size, Wording};
use crate::engine::Board;
use crate::judge::package::Host;

pub const NAME: &str = "minesweeper";

const SOLVE_HELP: &str = "\
Input:
  16 rows of 30 squares (X a mine, . none), then 5 lines `row column`, counted
  from 1. Each click is the first of a new game, and gets one line.

Example:
  $ printf 'X...\\n....\\n1 1\\n2 2\\n2 4\\n' | minesweeper --any-size
  MINE - YOU LOSE
  NO MINE - 1 SURROUNDING IT
  NO MINE - 6 SQUARES REVEALED";

const REVEAL_HELP: &str = r#"Input:
  A board of M (hidden mine) and E (hidden, empty) and a click, counted from 0:
  as row strings, as nested lists, or as plain rows above a line `row column`.
  Examples pasted from the problem page work as they are.

Example:
  $ echo 'board = ["EEE", "EEM"], click = (0, 0)' | minesweeper reveal
  ["B1E", "B1M"]"#;

const TEST_HELP: &str = "\
The program is run on small inputs, which come on its standard input, in six
steps: output, click, count, flood, reset and mixed. This is no sandbox.

Examples:
  minesweeper test python3 solution.py
  minesweeper test --form board ./a.out

Exit codes: 0 passed; 1 a step failed; 2 bad usage; 3 cannot start or save.";

const GENERATE_HELP: &str = "\
With no size option, the input is a contest one on which every classic mistake
fails. With any, it is uniformly random. The same options and seed always give
the same bytes.";

const VALIDATE_HELP: &str = "\
Exit codes: 0 valid, 3 invalid (kattis: 42 and 43); 1 unreadable; 2 bad usage.";

const CHECK_USAGE: &str = "\
minesweeper check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT]]
       minesweeper check --protocol kattis INPUT ANSWER FEEDBACK_DIR [FLAG]...";

const CHECK_HELP: &str = "\
Arguments:
  INPUT         The contest input
  OUTPUT        What the contestant printed (-, or kattis: standard input)
  ANSWER        The host's answers, which must be the right ones
  REPORT        The file for the report, in place of standard output
  FEEDBACK_DIR  The folder for judgemessage.txt and teammessage.txt
  FLAG          Ignored

Example:
  ./solution < test.in | minesweeper check test.in -

Exit codes: 0 accepted, 1 wrong answer (kattis: 42 and 43); 3 the host's fault.";

/// Answers the DWITE contest problem Minesweeper: what does each click reveal?
#[derive(Parser)]
#[command(name = NAME, version, after_help = SOLVE_HELP, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub file: FileArg,
    #[command(flatten)]
    pub answers: AnswerArgs,
}

// Deferred, so that the main job does not pay for building the subcommands' options.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Draw what each click opens
    Show(ShowArgs),
    /// Apply a click to an M/E board (LeetCode 529)
    #[command(after_help = REVEAL_HELP)]
    Reveal(FileArg),
    /// Run your program, and find where it goes wrong
    #[command(after_help = TEST_HELP)]
    Test(TestArgs),
    /// Write the whole problem for a judge: statement, tests and hints
    #[command(after_help = "Example:\n  minesweeper package kattis minesweeper")]
    Package(PackageArgs),
    /// Write a test input
    #[command(after_help = GENERATE_HELP)]
    Generate(GenerateArgs),
    /// Test that an input has the exact contest format
    #[command(after_help = VALIDATE_HELP)]
    Validate(ValidateArgs),
    /// Judge a solution's output, and name its mistake
    #[command(override_usage = CHECK_USAGE, after_help = CHECK_HELP)]
    Check(CheckArgs),
    /// Write a completion script for a shell
    Completions {
        /// The shell that will load the script
        shell: Shell,
    },
}

#[derive(Args)]
pub struct FileArg {
    /// The input; - or none for standard input
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    pub path: PathBuf,
}

#[derive(Args)]
pub struct SizeArg {
    /// Take any rectangle and any number of clicks
    #[arg(long)]
    any_size: bool,
}

impl SizeArg {
    pub fn get(&self) -> Size {
        if self.any_size {
            Size::Any
        } else {
            Size::Contest
        }
    }
}

#[derive(Args)]
pub struct AnswerArgs {
    #[command(flatten)]
    pub size: SizeArg,
    #[command(flatten)]
    pub wording: WordingArg,
}

#[derive(Args)]
pub struct WordingArg {
    /// Start an opening's line with NO MINE (judge) or NO MINES (statement)
    #[arg(long, value_enum, default_value_t)]
    wording: Wording,
}

impl WordingArg {
    pub fn get(&self) -> Wording {
        self.wording
    }
}

#[derive(Args)]
pub struct TestArgs {
    /// Which problem the program solves: the contest's, or LeetCode's board form
    #[arg(long, value_enum, default_value = "contest")]
    pub form: FormArg,
    #[command(flatten)]
    pub wording: WordingArg,
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub timeout: Duration,
    /// Where to save a failing input [default: a new temporary file]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// What runs your program, with its arguments
    #[arg(required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormArg {
    Contest,
    Board,
}

#[derive(Args)]
pub struct ShowArgs {
    #[command(flatten)]
    pub file: FileArg,
    #[command(flatten)]
    pub size: SizeArg,
    /// Draw only the Nth click, counted from 1
    #[arg(long, value_name = "N", value_parser = one_to(Puzzle::MAX_CLICKS))]
    pub click: Option<usize>,
    /// When to use the game's colours
    #[arg(long, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
}

#[derive(Args)]
pub struct PackageArgs {
    /// Which judge it is for
    #[arg(value_name = "FORM")]
    pub host: Host,
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The seed of the ten last tests [default: a random one, printed on standard error]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub wording: WordingArg,
}

#[derive(Args)]
pub struct GenerateArgs {
    /// The seed [default: a random one, printed on standard error]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The number of rows [default: 16]
    #[arg(long, value_name = "N", value_parser = one_to(Board::MAX_SIDE))]
    pub rows: Option<usize>,
    /// The number of columns [default: 30]
    #[arg(long, value_name = "N", value_parser = one_to(Board::MAX_SIDE))]
    pub columns: Option<usize>,
    /// The number of mines [default: a tenth of the squares]
    #[arg(long, value_name = "N")]
    pub mines: Option<usize>,
    /// The number of clicks [default: 5]
    #[arg(long, value_name = "N", value_parser = one_to(Puzzle::MAX_CLICKS))]
    pub clicks: Option<usize>,
}

#[derive(Args)]
pub struct ValidateArgs {
    #[command(flatten)]
    pub file: FileArg,
    #[command(flatten)]
    pub size: SizeArg,
    /// Whose exit codes to use
    #[arg(long, value_enum, default_value_t)]
    pub protocol: Protocol,
    #[command(flatten)]
    _testlib: TestlibArgs,
}

#[derive(Args)]
pub struct CheckArgs {
    // What these mean depends on the protocol, so `CHECK_HELP` describes them.
    #[arg(hide = true, allow_negative_numbers = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub answers: AnswerArgs,
    /// Whose arguments and exit codes to use
    #[arg(long, value_enum, default_value_t)]
    pub protocol: Protocol,
    #[command(flatten)]
    _testlib: TestlibArgs,
}

// testlib's hosts pass these to every validator and checker. We have no use for them.
#[derive(Args)]
struct TestlibArgs {
    #[arg(long, hide = true, allow_hyphen_values = true)]
    testset: Option<OsString>,
    #[arg(long, hide = true, allow_hyphen_values = true)]
    group: Option<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds above 0, such as 0.5")
}

fn one_to(most: usize) -> RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}
