//! Finds and compiles the other files of a C or C++ program. A student's folder is full of other
//! exercises and old copies, so it is the program's own headers that lead to its parts.
//!
//! Each path here starts at the folder of the source that is being tested.

use std::path::{Path, PathBuf};

use super::gcc::Compiled;
use crate::judge::paths::{is_hidden, is_selected_lines, resolved};
use crate::judge::trial::source::{CompilerError, NotBuilt, Source};

/// The sources in these folders are a source's neighbours.
const NEIGHBOURS_FOLDERS: [&str; 2] = ["", "src"];

pub struct Parts<'a> {
    source: &'a Source,
    program: &'a Compiled<'a>,
    neighbours: Vec<PathBuf>,
    /// The user's own files that the program or a part includes.
    included: Vec<PathBuf>,
    /// The files that have been looked at, each by its `identity`.
    seen: Vec<PathBuf>,
    parts: Vec<Part<'a>>,
}

struct Part<'a> {
    path: PathBuf,
    compiled: Result<Compiled<'a>, Box<CompilerError>>,
}

impl<'a> Parts<'a> {
    /// No part is found yet. This is `None` if the source has no header of its own to lead to any.
    pub fn of(source: &'a Source, program: &'a Compiled<'a>) -> Result<Option<Self>, NotBuilt> {
        let included = program.included_files()?;
        if included.is_empty() {
            return Ok(None);
        }
        let neighbours = NEIGHBOURS_FOLDERS.map(|folder| others_in(Path::new(folder), source));
        Ok(Some(Self {
            source,
            program,
            neighbours: neighbours.concat(),
            included,
            seen: Vec::new(),
            parts: Vec::new(),
        }))
    }

    /// Adds the source that is named like each header, as `board.cpp` is like `board.h`.
    pub fn add_sources_of_headers(&mut self) -> Result<(), NotBuilt> {
        // Each part may bring more headers.
        let mut index = 0;
        while let Some(header) = self.included.get(index) {
            if let Some(path) = self.source_of(header) {
                self.add(path)?;
            }
            index += 1;
        }
        Ok(())
    }

    pub fn add_neighbours(&mut self) -> Result<(), NotBuilt> {
        for path in self.neighbours.clone() {
            self.add(path)?;
        }
        self.add_sources_of_headers()
    }

    pub fn count_neighbours(&self) -> usize {
        self.neighbours.len()
    }

    /// The program's own file, and each part that has compiled.
    pub fn compiled(&self) -> Vec<&Compiled<'a>> {
        let mut files = vec![self.program];
        files.extend(self.parts.iter().flat_map(|part| &part.compiled));
        files
    }

    /// The error of each part that has not compiled.
    pub fn errors(&self) -> Vec<CompilerError> {
        let failed = self.parts.iter().map(|part| part.compiled.as_ref().err());
        failed.flatten().map(|error| *error.clone()).collect()
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        self.parts.iter().map(|part| part.path.clone()).collect()
    }

    fn source_of(&self, header: &Path) -> Option<PathBuf> {
        let name = header.file_stem()?;
        let beside_header = others_in(header.parent()?, self.source);
        let sources = [beside_header, self.neighbours.clone()].concat();
        let stem = |path: &Path| path.file_stem().unwrap_or_default().to_owned();
        let exact = sources.iter().find(|path| stem(path) == name);
        // Capitals make no difference on Windows or a Mac, so they often differ.
        let alike = sources
            .iter()
            .find(|path| stem(path).eq_ignore_ascii_case(name));
        exact.or(alike).cloned()
    }

    /// Adds the file, unless it is another program or is itself included.
    fn add(&mut self, path: PathBuf) -> Result<(), NotBuilt> {
        let file = identity(&path, self.source);
        if self.seen.contains(&file) {
            return Ok(());
        }
        self.seen.push(file);
        let compiled = match self.program.compile_part(&path, self.seen.len()) {
            Ok(compiled) if compiled.defines_main()? => return Ok(()),
            Ok(compiled) => {
                self.included.extend(compiled.included_files()?);
                Ok(compiled)
            }
            Err(NotBuilt::Refused(error)) => Err(error),
            Err(tool_failed) => return Err(tool_failed),
        };
        self.parts.push(Part { path, compiled });
        self.drop_included();
        Ok(())
    }

    /// The newest part may be included by an earlier file, and may include an earlier part.
    fn drop_included(&mut self) {
        let source = self.source;
        let included = self.included.iter();
        let included: Vec<PathBuf> = included.map(|path| identity(path, source)).collect();
        self.parts
            .retain(|part| !included.contains(&identity(&part.path, source)));
    }
}

/// One spelling for each file, however it was reached.
fn identity(path: &Path, source: &Source) -> PathBuf {
    resolved(&source.folder().join(path))
}

/// The other sources of the source's language in this folder, in the order of their names. What a tool
/// has left there is none of them.
fn others_in(folder: &Path, source: &Source) -> Vec<PathBuf> {
    let entries = source.folder().join(folder).read_dir();
    let mut others = Vec::new();
    for entry in entries.into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let language = Source::language_of(&path).map(|language| language.name);
        if language == Some(source.language.name)
            && !is_hidden(&name)
            && !is_selected_lines(&path)
            && resolved(&path) != resolved(&source.path)
        {
            others.push(folder.join(name));
        }
    }
    others.sort();
    others
}
