//! The subcommands and their options.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::help;
use super::protocol::Protocol;
use crate::dwite::answer::Wording;
use crate::dwite::{Puzzle, Size};
use crate::engine::Board;
use crate::judge::form::Form;
use crate::judge::package::Host;
use crate::judge::trial::run::DEFAULT_TIMEOUT;
use crate::judge::trial::source::{Caller, Source};

pub const NAME: &str = "minesweeper";

/// Answers the DWITE contest problem Minesweeper: what does each click reveal?
#[derive(Parser)]
#[command(name = NAME, version, after_help = help::SOLVE, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub file: FileArg,
    #[command(flatten)]
    pub answers: AnswerArgs,
}

// The subcommands' options are built only when needed, so the main job does not pay for them.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Draw what each click opens
    Show(ShowArgs),
    /// Apply a click to an M/E board (LeetCode 529)
    #[command(after_help = help::REVEAL)]
    Reveal(FileArg),
    /// Test your solution, and find where it goes wrong
    #[command(override_usage = help::TEST_USAGE, after_help = help::TEST)]
    Test(TestArgs),
    /// Mark a class: a row of CSV for each student's file or folder
    #[command(after_help = help::MARK)]
    Mark(MarkArgs),
    /// Write the whole problem for a judge: statement, tests and hints
    #[command(after_help = help::PACKAGE)]
    Package(PackageArgs),
    /// Write a test input
    #[command(after_help = help::GENERATE)]
    Generate(GenerateArgs),
    /// Test that an input has the exact contest format
    #[command(after_help = help::VALIDATE)]
    Validate(ValidateArgs),
    /// Judge a solution's output, and name its mistake
    #[command(override_usage = help::CHECK_USAGE, after_help = help::CHECK)]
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
    wording: WordingName,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum WordingName {
    #[default]
    Judge,
    Statement,
}

impl WordingArg {
    pub fn get(&self) -> Wording {
        match self.wording {
            WordingName::Judge => Wording::Judge,
            WordingName::Statement => Wording::Statement,
        }
    }
}

#[derive(Args)]
pub struct TrialArgs {
    /// The contest's problem, or LeetCode's board form [default: board for a SOURCE that holds updateBoard, else contest]
    #[arg(long, value_enum)]
    form: Option<FormName>,
    #[command(flatten)]
    wording: WordingArg,
    /// The time that one run may take
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT.as_secs_f64(), value_parser = seconds)]
    timeout: f64,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormName {
    Contest,
    Board,
}

impl TrialArgs {
    pub fn timeout(&self) -> Duration {
        Duration::from_secs_f64(self.timeout)
    }

    /// The form of a whole program, which no driver of ours calls.
    pub fn form(&self) -> Form {
        match self.form {
            Some(FormName::Board) => Form::Board,
            Some(FormName::Contest) | None => Form::Contest(self.wording.get()),
        }
    }

    /// The form of this source, and what is to call it.
    pub fn form_of(&self, source: &Source) -> (Form, Caller) {
        let is_for_leetcode = match self.form {
            Some(form) => form == FormName::Board && source.text.holds_update_board(),
            None => source.text.is_leetcode_solution(),
        };
        if is_for_leetcode {
            (Form::Board, Caller::Driver)
        } else {
            (self.form(), Caller::Itself)
        }
    }
}

#[derive(Args)]
pub struct TestArgs {
    #[command(flatten)]
    pub trial: TrialArgs,
    /// Where to save a failing input [default: a new temporary file]
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// When to use colours
    #[arg(long, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
    /// Your source file; or the command that runs your program, with its arguments
    #[arg(value_name = "SOURCE | COMMAND", required = true, trailing_var_arg = true, value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct MarkArgs {
    #[command(flatten)]
    pub trial: TrialArgs,
    /// What one student handed in: a source file, or a folder
    #[arg(value_name = "SUBMISSION", required = true)]
    pub submissions: Vec<PathBuf>,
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
    host: HostName,
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The seed of the ten last tests [default: a random one, printed on standard error]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub wording: WordingArg,
}

#[derive(Clone, Copy, ValueEnum)]
enum HostName {
    /// Inputs and outputs, for oj or any other judge
    Files,
    /// A Kattis problem package
    Kattis,
    /// A DMOJ problem, with a point for each line
    Dmoj,
}

impl PackageArgs {
    pub fn host(&self) -> Host {
        match self.host {
            HostName::Files => Host::Files,
            HostName::Kattis => Host::Kattis,
            HostName::Dmoj => Host::Dmoj,
        }
    }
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
    // What these mean depends on the protocol, so `help::CHECK` describes them.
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

fn seconds(text: &str) -> Result<f64, &'static str> {
    if let Ok(seconds) = text.parse()
        && let Ok(time) = Duration::try_from_secs_f64(seconds)
        && !time.is_zero()
    {
        return Ok(seconds);
    }
    Err("expected a number of seconds above 0, such as 0.5")
}

fn one_to(max: usize) -> RangedU64ValueParser<usize> {
    (1..=max as u64).into()
}
