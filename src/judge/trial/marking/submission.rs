//! One student's file or folder. Only a copy of it is run, so a program meets no classmate's files,
//! and what it writes beside itself changes nothing that was handed in.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

use crate::judge::trial::source::languages::Language;
use crate::judge::trial::source::{COPY_FOLDER, Source, is_hidden};

/// Each source is tried on every input, and a folder with more is probably a whole class.
pub const MAX_SOURCES: usize = 20;

/// A zip file from a Mac has this folder, with a stub for each real file.
const MAC_STUBS: &str = "__MACOSX";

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
            match copy_file(&folder.join(&file), &copy) {
                Ok(Some(source)) => sources.push((file, source)),
                Ok(None) => {}
                Err(error) => return Err(Refusal::CannotCopy { file, error }),
            }
        }
        Ok(Self { scratch, sources })
    }
}

/// Returns the copy as a source, if it is one.
fn copy_file(original: &Path, copy: &Path) -> io::Result<Option<Source>> {
    fs::create_dir_all(copy.parent().expect("a file's path has a folder"))?;
    fs::copy(original, copy)?;
    Language::by_extension(copy)
        .map(|language| Source::read(copy, language))
        .transpose()
}

/// The paths, within the folder, of its files at any depth. A program may need any of them.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Refusal> {
    let folder = folder.canonicalize().map_err(Refusal::CannotRead)?;
    let walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name();
    let mut files = Vec::new();
    let mut sources = 0;
    for entry in walk.into_iter().filter_entry(is_students_own) {
        let entry = entry.map_err(|error| Refusal::CannotRead(error.into()))?;
        if !is_file_within(&entry, &folder) {
            continue;
        }
        if Language::by_extension(entry.path()).is_some() {
            sources += 1;
        }
        if sources > MAX_SOURCES {
            return Err(Refusal::TooManySources);
        }
        let within = entry.path().strip_prefix(&folder);
        files.push(within.expect("the walk starts there").into());
    }
    if sources == 0 {
        return Err(Refusal::NoSources);
    }
    Ok(files)
}

fn is_students_own(entry: &DirEntry) -> bool {
    !is_hidden(entry.file_name()) && entry.file_name() != MAC_STUBS
}

/// A link counts only if it leads to another of the folder's files, and not to a classmate's.
fn is_file_within(entry: &DirEntry, folder: &Path) -> bool {
    if !entry.path_is_symlink() {
        return entry.file_type().is_file();
    }
    let target = entry.path().canonicalize();
    target.is_ok_and(|target| target.is_file() && target.starts_with(folder))
}
