//! `package`: the whole problem in a folder.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::args::PackageArgs;
use super::{generate, input};
use crate::judge::package;

pub fn run(args: &PackageArgs) -> Result<()> {
    let (folder, name) = (&args.folder, input::name(&args.folder));
    let is_new = folder.symlink_metadata().is_err();
    let is_empty = folder
        .read_dir()
        .is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_new || is_empty,
        "{name} is in use: give a folder that is new or empty"
    );
    if is_new {
        fs::create_dir(folder).with_context(|| format!("cannot make the folder {name}"))?;
    }
    let seed = args.seed.unwrap_or_else(generate::pick_seed);
    let files = package::files(args.host, seed, args.wording.get());
    let written = files
        .iter()
        .try_for_each(|(path, text)| write(&folder.join(path), text));
    if written.is_err() {
        // Only what we wrote is removed, in case something else has come into the folder.
        for top in files.iter().filter_map(|(path, _)| path.split('/').next()) {
            let top = folder.join(top);
            let _ = fs::remove_file(&top).or_else(|_| fs::remove_dir_all(&top));
        }
        if is_new {
            let _ = fs::remove_dir(folder);
        }
    }
    written.with_context(|| format!("cannot write the package in {name}"))
}

fn write(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
