//! `package`: the whole problem in a folder.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::generate::pick_seed;
use crate::cli::args::PackageArgs;
use crate::cli::{input, output};
use crate::judge::package::{File, Host};
use crate::judge::paths::resolved;
use crate::text::printable;

pub fn run(args: &PackageArgs) -> Result<()> {
    let folder = &args.folder;
    let name = input::name(folder);
    let is_new = folder.symlink_metadata().is_err();
    ensure!(
        is_new || is_empty(folder),
        "{name} is in use: give a folder that is new or empty"
    );
    if is_new {
        fs::create_dir(folder).with_context(|| format!("cannot make the folder {name}"))?;
    }
    let seed = args.seed.unwrap_or_else(pick_seed);
    let files = args.host().files(seed, args.wording.get());
    let written = files.iter().try_for_each(|file| write(folder, file));
    if written.is_err() {
        remove(folder, &files);
        if is_new {
            let _ = fs::remove_dir(folder);
        }
    }
    written.with_context(|| format!("cannot write the package in {name}"))?;
    warn_of_name(args.host(), folder);
    Ok(())
}

fn warn_of_name(host: Host, folder: &Path) {
    // The folder may have been given as `.`.
    let folder = resolved(folder);
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let limit = host.longest_name();
    let is_too_long = limit.is_some_and(|limit| name.chars().count() > limit);
    if is_too_long || !host.allows_characters_of(&name) {
        let at_most = limit.map_or(String::new(), |limit| format!(", at most {limit}"));
        output::tell(format_args!(
            "warning: the judge takes the folder's name for the problem's, and allows only small \
             letters and digits{at_most}; rename {}",
            printable(&name)
        ));
    }
}

fn is_empty(folder: &Path) -> bool {
    folder
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_none())
}

fn write(folder: &Path, file: &File) -> io::Result<()> {
    let path = folder.join(&file.path);
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)?;
    }
    fs::write(path, &file.text)
}

/// Removes only what we wrote, in case something else has come into the folder.
fn remove(folder: &Path, files: &[File]) {
    for file in files {
        let _ = match file.path.split_once('/') {
            Some((subfolder, _)) => fs::remove_dir_all(folder.join(subfolder)),
            None => fs::remove_file(folder.join(&file.path)),
        };
    }
}
