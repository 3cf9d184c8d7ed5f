//! Parsing the command line, and complaining about it.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use super::args::{Cli, Command};
use super::host_flags::without_host_flags;
use super::{output, tips};
use crate::judge::trial::source::Source;
use crate::text::printable;

/// A word is taken for a subcommand with at most one typo in this many letters.
const LETTERS_PER_TYPO: usize = 3;
/// A word is also taken for a subcommand that starts with it, unless it is shorter than this.
const MIN_PREFIX: usize = 3;

pub fn parse(args: &[OsString]) -> Result<Cli, clap::Error> {
    let args = without_host_flags(args.to_vec());
    let cli = Cli::try_parse_from(&args).map_err(|error| reworded(error, &args))?;
    with_options_after_source(cli, &args)
}

/// All that follows a COMMAND belongs to it, but what follows a SOURCE is more options of ours.
fn with_options_after_source(cli: Cli, args: &[OsString]) -> Result<Cli, clap::Error> {
    let Some(Command::Test(test)) = &cli.command else {
        return Ok(cli);
    };
    let (source, rest) = test.command.split_first().expect("clap requires one word");
    if rest.is_empty() || Source::language_of(Path::new(source)).is_none() {
        return Ok(cli);
    }
    let before = args[..args.len() - test.command.len()]
        .iter()
        .filter(|&arg| arg != "--");
    let mut reordered: Vec<OsString> = before.chain(rest).cloned().collect();
    reordered.extend(["--".into(), source.clone()]);
    let cli = Cli::try_parse_from(&reordered).map_err(|error| reworded(error, &reordered))?;
    match &cli.command {
        Some(Command::Test(test)) if test.command.len() > 1 => {
            let word = printable(&test.command[0].to_string_lossy());
            let message = format!(
                "unexpected argument '{word}': test takes one source file at a time, and only options after it"
            );
            Err(clap_error("test", message))
        }
        _ => Ok(cli),
    }
}

fn reworded(error: clap::Error, args: &[OsString]) -> clap::Error {
    // clap quotes arguments as they are, so let it refuse a printable copy instead.
    let copy = args.iter().map(|arg| printable(&arg.to_string_lossy()));
    let error = Cli::try_parse_from(copy).err().unwrap_or(error);
    // clap takes any word after FILE for a subcommand, and says so.
    if error.kind() == ErrorKind::ArgumentConflict
        && let Some(word) = error.get(ContextKind::InvalidSubcommand)
    {
        let message = format!("unexpected argument '{word}': give one FILE, or a subcommand first");
        return Cli::command().error(ErrorKind::UnknownArgument, message);
    }
    error
}

/// Bad usage that only the subcommand itself can see.
pub fn error(subcommand: &str, message: impl Into<String>) -> anyhow::Error {
    clap_error(subcommand, message.into()).into()
}

fn clap_error(subcommand: &str, message: String) -> clap::Error {
    let mut root = Cli::command();
    root.build();
    let mut command = root.find_subcommand(subcommand).unwrap_or(&root).clone();
    command.error(ErrorKind::ValueValidation, message)
}

pub fn complain(error: &clap::Error) {
    let _ = error.print();
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    let first = words.first().cloned().unwrap_or_default();
    if first
        .to_str()
        .is_some_and(|word| word == "help" || Command::has_subcommand(word))
    {
        return;
    }
    // A mistyped subcommand passes for FILE, so clap blames whatever follows it.
    let for_source = || {
        words
            .iter()
            .find_map(|word| tips::for_input(Path::new(word)))
    };
    if let Some(help) = subcommand_help(Path::new(&first)).or_else(for_source) {
        output::tell(help);
    }
}

/// Advice for a word that names no file, if it is a subcommand or close to one.
pub fn subcommand_help(word: &Path) -> Option<String> {
    if word.exists() {
        return None;
    }
    let typed = word.to_str()?.to_lowercase();
    let root = Cli::command();
    let names = root
        .get_subcommands()
        .map(clap::Command::get_name)
        .chain(["help"]);
    let (typos, name) = names
        .map(|name| (strsim::osa_distance(&typed, name), name))
        .min()?;
    let is_prefix = typed.len() >= MIN_PREFIX && name.starts_with(&typed);
    if typos > name.len() / LETTERS_PER_TYPO && !is_prefix {
        return None;
    }
    let question = format!("help: did you mean `minesweeper {name}`?");
    if word == Path::new(name) {
        Some(format!("{question} Options follow the subcommand."))
    } else {
        Some(question)
    }
}
