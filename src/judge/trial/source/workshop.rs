//! What a language's recipe works with: a temporary folder, and a way to run tools in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, io, thread};

use anstream::adapter::strip_str;

use super::messages::{COPY_FOLDER, UsersTerms};
use super::{Job, SecondTry};
use crate::judge::trial::run::{Ending, Limit, Runner};

/// A tool that has not ended by now is stuck, as one that waits for a window to be closed is.
const MAX_TOOL_TIME: Duration = Duration::from_secs(60);

/// A command and its arguments.
pub type Words = Vec<OsString>;

macro_rules! words {
    ($($word:expr),* $(,)?) => { vec![$(std::ffi::OsString::from($word)),*] };
}
pub(super) use words;

/// Writes a file of the `drivers` folder into a workshop, under the same name.
macro_rules! write_driver {
    ($workshop:expr, $name:literal) => {
        $workshop.write(
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/drivers/", $name)),
        )
    };
}
pub(super) use write_driver;

pub struct Workshop<'a> {
    pub job: Job<'a>,
    pub folder: &'a Path,
    pub terms: &'a UsersTerms,
    pub runner: &'a Runner,
    pub on_failure: &'a (dyn Fn() + Sync),
}

pub enum ToolRun {
    Done { output: String },
    Failed { messages: String },
}

impl Workshop<'_> {
    pub fn write(&self, name: impl AsRef<Path>, text: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        fs::write(path, text)
    }

    /// The file to give a tool: the source itself, so that it finds its neighbours, or else a copy.
    pub fn source_path(&self) -> io::Result<PathBuf> {
        let source = self.job.source;
        // PowerShell saves files in UTF-16, which no language's tool reads.
        if !source.text.is_utf16 && self.job.second_try != Some(SecondTry::AwayFromOtherFiles) {
            return Ok(source.path.clone());
        }
        let copy = self.folder.join(COPY_FOLDER).join(&source.name);
        self.write(&copy, source.text.as_str())?;
        Ok(copy)
    }

    /// The messages of a failure have the user's own names for files.
    pub fn run(&self, words: &Words) -> io::Result<ToolRun> {
        let mut command = command_in(self.folder, words);
        // A compiler that is ended by Ctrl-C leaves its own temporary files behind. The path is
        // relative because MinGW's linker can fail on one that is not ASCII.
        command.env("TMPDIR", ".");
        self.run_command(command)
    }

    /// What a tool prints when it is run in the source's own folder. It must be asked to write no file.
    pub fn ask_beside_source(&self, words: &Words) -> io::Result<String> {
        match self.run_command(command_in(self.job.source.folder(), words))? {
            ToolRun::Done { output } => Ok(output),
            ToolRun::Failed { messages } => Err(io::Error::other(messages)),
        }
    }

    fn run_command(&self, mut command: Command) -> io::Result<ToolRun> {
        // An error is found by its English word.
        command.env("LC_MESSAGES", "C").env("LANGUAGE", "C");
        let limit = Limit::ForTheRun(MAX_TOOL_TIME);
        let run = self.runner.run(command, String::new(), limit)?;
        let output = String::from_utf8_lossy(&run.output).into_owned();
        match run.ending {
            Ending::Done => Ok(ToolRun::Done { output }),
            Ending::TimedOut => Err(io::Error::other(format!(
                "it had not ended after {} s",
                MAX_TOOL_TIME.as_secs()
            ))),
            Ending::Crashed(_) | Ending::PrintedTooMuch => {
                (self.on_failure)();
                // A compiler may be set to use colour even where there is no terminal.
                let plain = strip_str(&(run.errors + &output)).to_string();
                let messages = self.terms.with_short_paths(&plain);
                Ok(ToolRun::Failed { messages })
            }
        }
    }
}

/// In a temporary folder, whatever the command writes stays out of the user's.
pub fn command_in(folder: &Path, words: &Words) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder);
    command
}

/// Does the work on all the items at once, and gives the results in their order.
pub fn side_by_side<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> io::Result<R> + Sync,
) -> io::Result<Vec<R>> {
    thread::scope(|scope| {
        let mut workers = Vec::new();
        for item in items {
            workers.push(thread::Builder::new().spawn_scoped(scope, || work(item))?);
        }
        let results = workers.into_iter().map(|worker| worker.join());
        results
            .map(|result| result.expect("the work does not panic"))
            .collect()
    })
}
