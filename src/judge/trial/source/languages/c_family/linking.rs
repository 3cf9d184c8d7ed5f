//! Makes a program of a C or C++ source. It is linked alone; failing that, with the sources that are
//! named like its headers; and failing that, with all its neighbours, as `gcc *.c` would.

use std::env::consts::EXE_SUFFIX;
use std::io;
use std::path::PathBuf;

use super::gcc::{self, Compiled, Compiler};
use super::parts::Parts;
use crate::judge::trial::source::build::Runnable;
use crate::judge::trial::source::compiler_errors::{self, CompilerError};
use crate::judge::trial::source::workshop::{ToolRun, Workshop, words};
use crate::judge::trial::source::{Choices, NotBuilt, Remark};

/// The program and its object files are named after this.
pub const PROGRAM: &str = "program";

/// A folder with more sources than this holds many exercises, and is not one program.
const MAX_NEIGHBOURS: usize = 20;

/// `linked_with` is what the language or its driver adds to every program.
pub fn build(compiler: &Compiler, linked_with: &[&str]) -> Result<Runnable, NotBuilt> {
    let program = compiler.compile_program().map_err(|refusal| {
        refusal.after(Choices {
            standard: compiler.dialects[0].standard.name,
            parts: Vec::new(),
        })
    })?;
    let mut linker = Linker {
        workshop: compiler.workshop,
        linked_with,
        parts: Vec::new(),
    };
    let linked = linker.link_program(&program);
    let choices = Choices {
        standard: program.dialect.standard.name,
        parts: linker.parts,
    };
    match linked {
        Ok(()) => Ok(Runnable {
            command: words![compiler.workshop.folder.join(program_file())],
            choices,
            ..Runnable::default()
        }),
        Err(refusal) => Err(refusal.after(choices)),
    }
}

/// This is no whole path, since MinGW's linker can fail on one that is not ASCII.
fn program_file() -> String {
    format!("{PROGRAM}{EXE_SUFFIX}")
}

struct Linker<'a> {
    workshop: &'a Workshop<'a>,
    linked_with: &'a [&'a str],
    /// The files that have been taken for parts of the program.
    parts: Vec<PathBuf>,
}

impl Linker<'_> {
    fn link_program(&mut self, program: &Compiled) -> Result<(), NotBuilt> {
        let job = self.workshop.job;
        let Some(error) = self.link_somehow(&[program])? else {
            return Ok(());
        };
        if !job.uses_driver() && !program.defines_main()? {
            return Err(error.with(Remark::NoMain).into());
        }
        let Some(mut parts) = Parts::of(job.source, program)? else {
            return Err(error.into());
        };

        parts.add_sources_of_headers()?;
        self.parts = parts.paths();
        if let Some(error) = parts.errors().into_iter().next() {
            return Err(error.into());
        }
        match self.link_somehow(&parts.compiled())? {
            Some(error) => self.link_with_neighbours(parts, error),
            None => Ok(()),
        }
    }

    /// The parts that are known so far have compiled, and have failed to link with this error.
    fn link_with_neighbours(
        &mut self,
        mut parts: Parts,
        error: CompilerError,
    ) -> Result<(), NotBuilt> {
        if parts.count_neighbours() > MAX_NEIGHBOURS {
            let limit = MAX_NEIGHBOURS;
            return Err(error.with(Remark::TooManyNeighbours { limit }).into());
        }
        parts.add_neighbours()?;
        let last_error = self.link_somehow(&parts.compiled())?;
        let broken = parts.errors();
        if broken.is_empty() {
            self.parts = parts.paths();
            return last_error.map_or(Ok(()), |error| Err(error.into()));
        }
        // Nothing is run even if the others have linked, since an old copy may have stood in for a
        // broken file. If they have not, their error is about a name that none of them defines.
        let error = last_error.unwrap_or(error);
        Err(error.with(Remark::BrokenNeighbours(broken)).into())
    }

    /// Returns the error, if the files do not link.
    fn link_somehow(&self, files: &[&Compiled]) -> io::Result<Option<CompilerError>> {
        let objects: Vec<String> = files.iter().map(|file| file.object()).collect();
        if self.link(files, &objects)?.is_none() {
            return Ok(None);
        }
        // Judges optimise. That does away with the need for some definitions, such as the one that a
        // plain `inline` function lacks in C.
        let objects: io::Result<Vec<String>> =
            files.iter().map(|file| file.optimised_object()).collect();
        self.link(files, &objects?)
    }

    /// Each of the files has one of the objects.
    fn link(&self, files: &[&Compiled], objects: &[String]) -> io::Result<Option<CompilerError>> {
        let toolchain = self.workshop.job.toolchain;
        let mut words = gcc::tool(toolchain);
        words.extend(words!["-o", program_file()]);
        words.extend(objects.iter().map(Into::into));
        words.extend(self.linked_with.iter().map(Into::into));
        if cfg!(windows) {
            // A program from MinGW would need its DLLs, and another program's may come first on the PATH.
            words.push("-static".into());
        } else if cfg!(target_os = "linux") && toolchain.has_sanitizer() {
            // Newer kernels may load a movable program just where older sanitizers keep their heap.
            words.push("-no-pie".into());
        }
        let ToolRun::Failed { mut messages } = self.workshop.run(&words)? else {
            return Ok(None);
        };
        for (file, object) in files.iter().zip(objects) {
            messages = without_object(&messages, object, &file.name());
        }
        let errors = compiler_errors::read(&messages, self.workshop.terms);
        // A name that is defined twice may be our doing, if we have taken another exercise for a part.
        let undefined = errors.iter().find(|error| error.is_undefined_name());
        Ok(undefined.or(errors.first()).cloned())
    }
}

/// The linker's messages, with the source's name in place of the one that we gave its object file.
fn without_object(messages: &str, object: &str, source: &str) -> String {
    messages
        // Apple's linker ends a line with it.
        .replace(&format!("{object}\n"), &format!("{source}\n"))
        // The others put it before a place in the object file, or before the user's file and line.
        .replace(&format!("{object}:("), &format!("{source}:("))
        .replace(&format!("{object}:"), "")
}
