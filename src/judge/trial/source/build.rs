//! Builds a source in a temporary folder.

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::languages::{Job, Recipe, SANITIZER, Words};
use super::{Source, messages};
use crate::judge::trial::run::{Ending, Limit, Runner};

/// A leak is no error. An abort, as after an exception that nothing catches, should give its line.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1";

/// What a source was built and run with.
#[derive(Clone)]
pub struct Toolchain {
    pub tool: String,
    pub has_sanitizer: bool,
}

/// The folder is removed when this is dropped.
pub struct Build<'a> {
    pub source: &'a Source,
    pub uses_driver: bool,
    pub toolchain: Toolchain,
    /// The compiler's first message, if the source does not compile.
    pub compile_error: Option<String>,
    recipe: Recipe,
    folder: TempDir,
}

impl<'a> Build<'a> {
    pub fn new(
        source: &'a Source,
        tool: &Path,
        uses_driver: bool,
        runner: &Runner,
    ) -> io::Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut path = source.path.clone();
        if source.is_utf16 {
            // PowerShell saves files so, but no language's tool reads them.
            path = folder.path().join(&source.name);
            fs::write(&path, &source.text.0)?;
        }
        let job = Job {
            path: &path,
            source,
            tool,
            folder: folder.path(),
            uses_driver,
        };
        let recipe = (source.language.recipe)(&job);
        for (name, text) in &recipe.files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs::write(path, text)?;
        }
        let toolchain = Toolchain {
            tool: tool
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            has_sanitizer: false,
        };
        let mut build = Self {
            source,
            uses_driver,
            toolchain,
            compile_error: None,
            recipe,
            folder,
        };
        build.compile(runner)?;
        Ok(build)
    }

    fn compile(&mut self, runner: &Runner) -> io::Result<()> {
        let name = &self.source.name;
        for words in &self.recipe.compile {
            self.compile_error = self.first_error(words, runner)?;
            match &self.compile_error {
                None => {
                    self.toolchain.has_sanitizer = words.iter().any(|word| word == SANITIZER);
                    return Ok(());
                }
                Some(message) if message.contains(name) => break,
                // The fault may be in our options, so the next choice of them is tried.
                Some(_) => {}
            }
        }
        let has_line = |message: &String| !message.starts_with(&format!("{name}: "));
        if let Some(words) = &self.recipe.compile_alone
            && !self.compile_error.as_ref().is_some_and(has_line)
            && let Some(message) = self.first_error(words, runner)?
            && message.contains(name)
        {
            self.compile_error = Some(message);
        }
        Ok(())
    }

    /// Runs a compiler, and returns its first error if it fails.
    fn first_error(&self, words: &Words, runner: &Runner) -> io::Result<Option<String>> {
        let mut command = self.in_folder(words);
        // The first error is found by its English word.
        command.env("LC_MESSAGES", "C").env("LANGUAGE", "C");
        // A compiler that is ended by Ctrl-C leaves its own temporary files behind.
        command.env("TMPDIR", self.folder.path());
        let run = runner.run(command, String::new(), Limit::None)?;
        if run.ending == Ending::Done {
            return Ok(None);
        }
        let messages = self.in_users_terms(&run.errors);
        Ok(Some(messages::first_error(&messages, &self.source.name)))
    }

    /// The command that runs what was built.
    pub fn command(&self) -> Command {
        let mut command = self.in_folder(&self.recipe.run);
        command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
        command
    }

    /// Whatever the command writes stays out of the user's folder.
    fn in_folder(&self, words: &Words) -> Command {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&self.folder);
        command
    }

    /// A tool's message with the user's own name for the source, and nothing of ours.
    pub fn in_users_terms(&self, message: &str) -> String {
        messages::in_users_terms(
            message,
            self.source,
            self.recipe.copy.as_ref(),
            self.folder.path(),
        )
    }
}
