//! Parsing the command line, and complaining about it.

use std::env;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use super::args::{Cli, Command};
use super::output;
use crate::text::printable;

pub fn parse() -> Result<Cli, clap::Error> {
    Cli::try_parse().map_err(|error| {
        // clap quotes arguments as they are, so let it refuse a printable copy instead.
        let copy = env::args_os().map(|arg| printable(&arg.to_string_lossy()));
        let error = Cli::try_parse_from(copy).err().unwrap_or(error);
        // clap takes any word after FILE for a subcommand, and says so.
        match (error.kind(), error.get(ContextKind::InvalidSubcommand)) {
            (ErrorKind::ArgumentConflict, Some(word)) => Cli::command().error(
                ErrorKind::UnknownArgument,
                format!("unexpected argument '{word}': give one FILE, or a subcommand first"),
            ),
            _ => error,
        }
    })
}

/// Bad usage that only the subcommand itself can see.
pub fn error(subcommand: &str, message: impl Into<String>) -> anyhow::Error {
    let mut root = Cli::command();
    root.build();
    let mut command = root.find_subcommand(subcommand).unwrap_or(&root).clone();
    command.error(ErrorKind::ValueValidation, message.into()).into()
}

pub fn complain(error: &clap::Error) {
    let _ = error.print();
    // A mistyped subcommand passes for FILE, so clap blames whatever follows it.
    let first = env::args_os().nth(1).unwrap_or_default();
    if let Some(help) = subcommand_help(Path::new(&first))
        && !first.to_str().is_some_and(Command::has_subcommand)
    {
        output::tell(help);
    }
}

/// Advice for a word that names no file, if it is a subcommand or close to one.
pub fn subcommand_help(word: &Path) -> Option<String> {
    let typed = word.to_str().filter(|_| !word.exists())?.to_lowercase();
    let root = Cli::command();
    let names = root.get_subcommands().map(clap::Command::get_name).chain(["help"]);
    let (slips, name) = names.map(|name| (strsim::osa_distance(&typed, name), name)).min()?;
    let is_close = slips <= name.len() / 3 || typed.len() >= 3 && name.starts_with(&typed);
    let order = if word == Path::new(name) { " Options follow the subcommand." } else { "" };
    is_close.then(|| format!("help: did you mean `minesweeper {name}`?{order}"))
}

/// Whether the user asked for `check`, even on a command line that does not parse.
pub fn is_check() -> bool {
    let mut words = env::args_os().skip(1).filter_map(|arg| arg.into_string().ok());
    words.find(|word| Command::has_subcommand(word)).is_some_and(|word| word == "check")
}
