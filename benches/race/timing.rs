//! Times two commands against each other.

use std::fmt;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};

pub const MINESWEEPER: &str = env!("CARGO_BIN_EXE_minesweeper");
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// Each of these is a median over the rounds.
pub struct Times {
    pub speed_up: f64,
    our_milliseconds: f64,
    their_milliseconds: f64,
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:>9.2}×{:>9.1}{:>9.1}",
            self.speed_up, self.our_milliseconds, self.their_milliseconds
        )
    }
}

/// Taking turns spreads the machine's changes of pace over both sides. Both must succeed.
pub fn take_turns(ours: &mut Command, theirs: &mut Command, rounds: usize) -> Result<Times> {
    let mut our_times = Vec::new();
    let mut their_times = Vec::new();
    let mut speed_ups = Vec::new();
    for _ in 0..rounds {
        let our_time = milliseconds(ours)?;
        let their_time = milliseconds(theirs)?;
        our_times.push(our_time);
        their_times.push(their_time);
        speed_ups.push(their_time / our_time);
    }
    Ok(Times {
        speed_up: median(speed_ups),
        our_milliseconds: median(our_times),
        their_milliseconds: median(their_times),
    })
}

fn milliseconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    let status = command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()?;
    ensure!(status.success(), "{command:?} failed");
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
