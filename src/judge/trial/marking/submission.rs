//! One student's file or folder. Only a copy of it is run, so a program meets no classmate's files,
//! and what it writes beside itself changes nothing that was handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::judge::paths::is_hidden;
use crate::judge::trial::source::languages::Language;
use crate::judge::trial::source::{COPY_FOLDER, Source};

/// Each source is tried on every input, and a folder with more is probably a whole class.
pub const MAX_SOURCES: usize = 20;

/// Tools make these, and no program needs them. A zip file from a Mac has the first, with a stub for
/// each real file.
const TOOLS_NAMES: [&str; 4] = [
    "__MACOSX",
    "CMakeFiles",
    "module-info.java",
    "package-info.java",
];

/// A virtual environment of Python's may have any name, but always holds this file.
const VENV_SETTINGS: &str = "pyvenv.cfg";

/// A program may load the packages in this folder, but the student has not written them.
const NODE_MODULES: &str = "node_modules";

pub struct Submission {
    /// The copy is in here, and so is each build of it.
    pub scratch: TempDir,
    /// Each source's path within the submission, and its copy. There is at least one.
    pub sources: Vec<(PathBuf, Source)>,
}

/// Why nothing of a submission is tried.
pub enum Refusal {
    NotASource,
    NoSources,
    TooManySources,
    CannotRead(io::Error),
    CannotCopy { file: PathBuf, error: io::Error },
    NoTemporaryFolder,
}

impl Submission {
    pub fn copy(path: &Path) -> Result<Self, Refusal> {
        let (folder, files) = if path.metadata().map_err(Refusal::CannotRead)?.is_dir() {
            (path, files_in(path)?)
        } else if Source::language_of(path).is_some() {
            let folder = path.parent().expect("a file's path has a folder");
            let name = path.file_name().expect("a file's path has a name");
            (folder, vec![name.into()])
        } else {
            return Err(Refusal::NotASource);
        };

        let scratch = tempfile::tempdir().map_err(|_| Refusal::NoTemporaryFolder)?;
        let mut sources = Vec::new();
        for file in files {
            let copy = scratch.path().join(COPY_FOLDER).join(&file);
            match copy_file(&folder.join(&file), &copy, language_of(&file)) {
                Ok(Some(source)) => sources.push((file, source)),
                Ok(None) => {}
                Err(error) => return Err(Refusal::CannotCopy { file, error }),
            }
        }
        Ok(Self { scratch, sources })
    }
}

/// Returns the copy as a source, if it has a language.
fn copy_file(
    original: &Path,
    copy: &Path,
    language: Option<&'static Language>,
) -> io::Result<Option<Source>> {
    fs::create_dir_all(copy.parent().expect("a file's path has a folder"))?;
    fs::copy(original, copy)?;
    language
        .map(|language| Source::read(copy, language))
        .transpose()
}

/// The language of the file at this path within a submission, if it is one of the sources.
fn language_of(file: &Path) -> Option<&'static Language> {
    let is_in_package = file.iter().any(|name| name == NODE_MODULES);
    Language::by_extension(file).filter(|_| !is_in_package)
}

/// The paths, within the folder, of its files at any depth. A program may need any of them.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    let mut sources = 0;
    for entry in walk.into_iter().filter_entry(|entry| !is_left_out(entry)) {
        let entry = entry.map_err(|error| Refusal::CannotRead(error.into()))?;
        if !is_file_within(&entry, folder) {
            continue;
        }
        let file = entry.path().strip_prefix(folder);
        let file = file.expect("the walk starts there");
        if language_of(file).is_some() {
            sources += 1;
        }
        if sources > MAX_SOURCES {
            return Err(Refusal::TooManySources);
        }
        files.push(file.into());
    }
    if sources == 0 {
        return Err(Refusal::NoSources);
    }
    Ok(files)
}

/// Whether a tool has made this file or folder, and the program can do without it.
fn is_left_out(entry: &DirEntry) -> bool {
    let (name, path) = (entry.file_name(), entry.path());
    is_hidden(name)
        || TOOLS_NAMES.iter().any(|&tools| name == tools)
        || (entry.file_type().is_dir() && path.join(VENV_SETTINGS).is_file())
        || is_class_beside_its_source(path)
        || is_precompiled_header(path)
}

/// `javac` takes the newer of the two. In a copy that may be the class, however stale it is.
fn is_class_beside_its_source(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "class")
        && path.with_extension("java").is_file()
}

/// GCC reads `board.h.gch` in place of `board.h`, however much that has changed since.
fn is_precompiled_header(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "gch")
}

/// A link counts only if it leads to another of the folder's files, and not to a classmate's.
fn is_file_within(entry: &DirEntry, folder: &Path) -> bool {
    if !entry.path_is_symlink() {
        return entry.file_type().is_file();
    }
    match (entry.path().canonicalize(), folder.canonicalize()) {
        (Ok(target), Ok(folder)) => target.is_file() && target.starts_with(folder),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_file_is_copied_only_if_its_source_is_not_there() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["Board.class", "Board.java", "Library.class"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let files = files_in(folder.path()).ok().unwrap();
        assert_eq!(files, ["Board.java", "Library.class"].map(PathBuf::from));
    }
}
