//! Makes a program of a C or C++ source: alone if it links alone, and otherwise with its other parts.

use std::env::consts::EXE_SUFFIX;
use std::io;
use std::path::{Path, PathBuf};

use super::gcc::{self, Compiled, Compiler, Errors};
use super::{NotBuilt, Runnable, Workshop};
use crate::judge::trial::source::workshop::{ToolRun, words};
use crate::judge::trial::source::{Source, compiler_errors, is_hidden};

/// The program and its object files are named after this.
pub const PROGRAM: &str = "program";

const HEADER_EXTENSIONS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

/// `linked_with` is what the language or its driver adds to every program.
pub fn build(compiler: &Compiler, linked_with: &[&str]) -> Result<Runnable, NotBuilt> {
    let linker = Linker {
        workshop: compiler.workshop,
        linked_with,
    };
    let first_standard = compiler.dialects[0].standard.name;
    let under_first_standard = |refusal: NotBuilt| refusal.under(first_standard);

    let mut files = vec![compiler.compile_program().map_err(under_first_standard)?];
    let mut errors = linker.link_somehow(&files)?;
    if !errors.is_empty() {
        for (number, path) in (1..).zip(other_parts(compiler.workshop.job.source)) {
            let part = compiler.compile_part(path, number);
            files.push(part.map_err(under_first_standard)?);
        }
    }
    if files.len() > 1 {
        errors = linker.link_somehow(&files)?;
    }

    let standard = files[0].dialect.standard.name;
    // A name that is defined twice may be our doing, if we have taken another exercise for a part.
    let undefined = errors.iter().find(|error| error.is_undefined_name());
    if let Some(error) = undefined.or(errors.first()) {
        return Err(NotBuilt::Refused(Box::new(error.clone())).under(standard));
    }
    Ok(Runnable {
        command: words![compiler.workshop.folder.join(program_file())],
        standard,
        java_copy: None,
    })
}

/// The sources in the same language that lie beside this one and have a header of their own name, as
/// `board.cpp` has `board.h`. The other exercises in a student's folder seldom have one.
fn other_parts(source: &Source) -> Vec<PathBuf> {
    let entries = source.folder().read_dir().into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !is_hidden(&entry.file_name()));
    let files: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
    let headers: Vec<&PathBuf> = files.iter().filter(|file| is_header(file)).collect();

    let mut parts = Vec::new();
    for file in &files {
        let language = Source::language_of(file);
        let is_same_language = language.is_some_and(|found| found.name == source.language.name);
        let has_header = headers.iter().any(|header| have_one_name(header, file));
        if is_same_language && has_header && !have_one_name(file, &source.path) {
            parts.push(file.clone());
        }
    }
    parts.sort();
    parts
}

/// Their endings do not count. Nor do capitals, which make no difference on Windows or a Mac.
fn have_one_name(one: &Path, other: &Path) -> bool {
    let stem = one.file_stem().unwrap_or_default();
    stem.eq_ignore_ascii_case(other.file_stem().unwrap_or_default())
}

fn is_header(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    HEADER_EXTENSIONS
        .iter()
        .any(|known| extension.eq_ignore_ascii_case(known))
}

/// This is no whole path, since MinGW's linker can fail on one that is not ASCII.
fn program_file() -> String {
    format!("{PROGRAM}{EXE_SUFFIX}")
}

struct Linker<'a> {
    workshop: &'a Workshop<'a>,
    linked_with: &'a [&'a str],
}

impl Linker<'_> {
    fn link_somehow(&self, files: &[Compiled]) -> io::Result<Errors> {
        let objects: Vec<String> = files.iter().map(Compiled::object).collect();
        if self.link(&objects)?.is_empty() {
            return Ok(Vec::new());
        }
        // Judges optimise. That does away with the need for some definitions, such as the one that a
        // plain `inline` function lacks in C.
        let objects: io::Result<Vec<String>> =
            files.iter().map(Compiled::optimised_object).collect();
        self.link(&objects?)
    }

    fn link(&self, objects: &[String]) -> io::Result<Errors> {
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
            return Ok(Vec::new());
        };
        // The linker puts our name for an object before the user's file and line.
        for object in objects {
            messages = messages.replace(&format!("{object}:"), "");
        }
        Ok(compiler_errors::read(&messages, self.workshop.terms))
    }
}
