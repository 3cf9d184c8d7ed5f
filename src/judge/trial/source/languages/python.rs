//! Python needs no building.

use super::{NotBuilt, Runnable, Workshop};
use crate::judge::trial::source::workshop::{words, write_driver};

pub fn recipe(workshop: &Workshop) -> Result<Runnable, NotBuilt> {
    // With -B, importing a module from beside the source leaves no cache there.
    let mut command = words![&workshop.job.toolchain.path, "-B", "-X", "utf8"];
    if workshop.job.uses_driver() {
        write_driver!(workshop, "leetcode_driver.py")?;
        command.push("leetcode_driver.py".into());
    }
    command.push(workshop.source_path()?.into());
    Ok(Runnable {
        command,
        ..Runnable::default()
    })
}
