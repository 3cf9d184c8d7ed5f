//! JavaScript needs no building.

use std::fs;

use super::{NotBuilt, Runnable, Workshop};
use crate::judge::trial::source::workshop::{words, write_driver};

/// This is in KiB, and half of what the system gives.
const DEEP_STACK: &str = "--stack-size=4000";

/// The driver needs this to see the names that a module does not export.
const MODULES_IN_VM: [&str; 2] = ["--experimental-vm-modules", "--no-warnings"];

pub fn recipe(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    let mut command = words![&workshop.job.toolchain.path];
    if workshop.job.uses_driver() {
        write_driver!(workshop, "leetcode_driver.js")?;
        write_driver!(workshop, "leetcode_driver_loader.js")?;
        command.extend(MODULES_IN_VM.map(Into::into));
        command.extend(words![DEEP_STACK, "leetcode_driver.js"]);
    }
    // Node obeys the nearest `package.json` above a file. Our driver and our copies of the user's
    // files are all below this empty one, so a stray one in the system's temporary folder is not read.
    fs::write(workshop.job.scratch.join("package.json"), "{}")?;
    command.push(workshop.source_path()?.into());
    Ok(Runnable {
        command,
        ..Runnable::default()
    })
}
