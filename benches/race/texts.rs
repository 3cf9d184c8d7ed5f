//! Gives `reveal` texts that repeat a few characters, to show that its time stays in step with their
//! length. The peer of each text, at the limit of 64 MiB, is one that is an eighth as long.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::timing::{MINESWEEPER, SCRATCH};

const MIB: usize = 1024 * 1024;
const CASE: &str = "board = ['EEE', 'EEM']\nclick = [0, 0]\n";

const UNITS: [&str; 17] = [
    CASE,
    "Input: ['EE', 'EM'] (0, 0)\nOutput: ['1E', 'EM']\n",
    "A line of prose, with no board in it.\n",
    "x = (1, 2)\n",
    "c in ['M', 'E']\n",
    "1 ",
    "],,",
    "[]",
    "[1]",
    "\"]",
    "[",
    "(0,",
    "{1)",
    "<a",
    "# ",
    "a[",
    "E,",
];

pub fn run() -> Result<()> {
    println!("\nreveal on 64 MiB, against 8 MiB of the same");
    println!("{:>53}{:>9}{:>9}", "times as long", "s", "MiB");
    for unit in UNITS {
        race(&format!("{unit:?}"), |length| {
            format!("{CASE}a {}", unit.repeat((length - 100) / unit.len()))
        })?;
    }
    // The marks that start a line are compared once for the line, and not for each square in it.
    race("long comment marks", |length| {
        let marks = "#".repeat(length / 10);
        let row = format!("{marks}[{}],\n", "E,".repeat(length / 4096));
        format!("[\n{}{marks}] [0,0]", row.repeat(8))
    })
}

fn race(name: &str, text_of_length: impl Fn(usize) -> String) -> Result<()> {
    let (short_seconds, _) = seconds_and_mib(&text_of_length(8 * MIB))?;
    let (seconds, mib) = seconds_and_mib(&text_of_length(64 * MIB))?;
    let ratio = seconds / short_seconds;
    println!("{name:<43.43}{ratio:>9.1}×{seconds:>9.1}{mib:>9.1}");
    Ok(())
}

/// A refusal counts as well as an answer, so the exit code is not looked at.
fn seconds_and_mib(text: &str) -> Result<(f64, f64)> {
    let input = Path::new(SCRATCH).join("text.in");
    fs::write(&input, text)?;
    let start = Instant::now();
    let output = Command::new("time")
        .args(["-f", "%M", MINESWEEPER, "reveal"])
        .arg(&input)
        .output();
    let seconds = start.elapsed().as_secs_f64();
    let output = output.context("the benchmark needs GNU time")?;
    let report = String::from_utf8_lossy(&output.stderr);
    let kib: f64 = report.lines().last().unwrap_or_default().parse()?;
    Ok((seconds, kib / 1024.0))
}
