//! Parsing the command line, and complaining about it.

use std::env;
use std::ffi::OsString;
use std::path::Path;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use super::args::{Cli, Command};
use super::output;
use crate::text::printable;

pub fn parse() -> Result<Cli, clap::Error> {
    let args = without_host_flags(env::args_os().collect());
    Cli::try_parse_from(&args)
        .or_else(|error| as_file(&args).ok_or(error))
        .map_err(|error| {
            // clap quotes arguments as they are, so let it refuse a printable copy instead.
            let copy = args.iter().map(|arg| printable(&arg.to_string_lossy()));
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

/// Scripts may give the main job an input file called `test` or `package`.
fn as_file(args: &[OsString]) -> Option<Cli> {
    let word = args
        .get(1)
        .filter(|&word| word == "test" || word == "package")?;
    let path = Path::new(".").join(word);
    if !path.exists() || path.is_dir() {
        return None;
    }
    Cli::try_parse_from([&args[0], &path.into()].into_iter().chain(&args[2..])).ok()
}

/// Kattis passes a problem's own flags after FEEDBACK_DIR, and they may be anything, even `-h`.
fn without_host_flags(mut args: Vec<OsString>) -> Vec<OsString> {
    let is_kattis = args.iter().any(|arg| arg == "--protocol=kattis")
        || args.windows(2).any(|pair| pair == ["--protocol", "kattis"]);
    if !is_kattis || args[1] != "check" {
        return args;
    }
    // The program's name, `check` and three paths.
    let (mut words_left, mut is_value) = (5, false);
    args.retain(|arg| {
        let arg = arg.to_string_lossy();
        let name = arg.split('=').next().unwrap_or_default();
        let is_kept =
            is_value || words_left > 0 || ["--any-size", "--wording", "--protocol"].contains(&name);
        words_left -=
            usize::from(words_left > 0 && !is_value && (arg == "-" || !arg.starts_with('-')));
        is_value = is_kept && ["--wording", "--protocol", "--testset", "--group"].contains(&&*arg);
        is_kept
    });
    args
}

/// Bad usage that only the subcommand itself can see.
pub fn error(subcommand: &str, message: impl Into<String>) -> anyhow::Error {
    let mut root = Cli::command();
    root.build();
    let mut command = root.find_subcommand(subcommand).unwrap_or(&root).clone();
    command
        .error(ErrorKind::ValueValidation, message.into())
        .into()
}

pub fn complain(error: &clap::Error) {
    let _ = error.print();
    // A mistyped subcommand passes for FILE, so clap blames whatever follows it.
    let first = env::args_os().nth(1).unwrap_or_default();
    if let Some(help) = subcommand_help(Path::new(&first))
        && !first
            .to_str()
            .is_some_and(|word| word == "help" || Command::has_subcommand(word))
    {
        output::tell(help);
    }
}

/// Advice for a word that names no file, if it is a subcommand or close to one.
pub fn subcommand_help(word: &Path) -> Option<String> {
    let typed = word.to_str().filter(|_| !word.exists())?.to_lowercase();
    let root = Cli::command();
    let names = root
        .get_subcommands()
        .map(clap::Command::get_name)
        .chain(["help"]);
    let (slips, name) = names
        .map(|name| (strsim::osa_distance(&typed, name), name))
        .min()?;
    let is_close = slips <= name.len() / 3 || typed.len() >= 3 && name.starts_with(&typed);
    let order = if word == Path::new(name) {
        " Options follow the subcommand."
    } else {
        ""
    };
    is_close.then(|| format!("help: did you mean `minesweeper {name}`?{order}"))
}

/// The subcommand that the user asked for, even on a command line that does not parse.
pub fn subcommand() -> Option<String> {
    let mut words = env::args_os()
        .skip(1)
        .filter_map(|arg| arg.into_string().ok());
    words.find(|word| Command::has_subcommand(word))
}
