//! Races the whole `minesweeper` process against the C programs in `benches/baselines`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::boards::{self, SHAPES, SIDE};
use crate::timing::{MINESWEEPER, PROJECT, SCRATCH, take_turns};

pub fn run() -> Result<()> {
    heading("contest size, against plain.c");
    let sample = Path::new(PROJECT).join("testdata/sample.in");
    race("sample", &build("plain")?, &sample, 1001)?;

    let peer = build("label_once")?;
    for clicks in [5, 1_000_000] {
        heading(&format!(
            "{SIDE}×{SIDE}, {clicks} clicks, against label_once.c"
        ));
        let mut product = 1.0;
        for shape in SHAPES {
            let name = shape.0.replace(' ', "-").replace('%', "");
            let input = Path::new(SCRATCH).join(format!("{name}-{clicks}.in"));
            fs::write(&input, boards::input(shape, clicks))?;
            product *= race(shape.0, &peer, &input, 7)?;
        }
        let mean = product.powf(1.0 / SHAPES.len() as f64);
        println!("{:<18}{mean:>9.2}×", "geometric mean");
    }
    Ok(())
}

fn heading(title: &str) {
    println!("\n{title}");
    println!(
        "{:>28}{:>9}{:>9}{:>9}{:>9}",
        "speed-up", "ms", "C ms", "MiB", "C MiB"
    );
}

fn build(name: &str) -> Result<PathBuf> {
    let program = Path::new(SCRATCH).join(name);
    let source = Path::new(PROJECT).join(format!("benches/baselines/{name}.c"));
    let status = Command::new("gcc")
        .arg("-O3")
        .arg(source)
        .arg("-o")
        .arg(&program)
        .status();
    ensure!(
        status.context("the benchmark needs gcc")?.success(),
        "{name}.c did not compile"
    );
    Ok(program)
}

/// Prints one line of results. Returns how many times as fast as the peer we are.
fn race(name: &str, peer: &Path, input: &Path, rounds: usize) -> Result<f64> {
    let ours = [Path::new(MINESWEEPER), Path::new("--any-size"), input];
    let theirs = [peer, input];
    let (our_answers, our_mib) = answers_and_mib(&ours)?;
    let (their_answers, their_mib) = answers_and_mib(&theirs)?;
    ensure!(
        our_answers == their_answers,
        "the answers differ on {}",
        input.display()
    );

    let times = take_turns(&mut command(&ours), &mut command(&theirs), rounds)?;
    println!("{name:<18}{times}{our_mib:>9.1}{their_mib:>9.1}");
    Ok(times.speed_up)
}

fn command(words: &[&Path]) -> Command {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]);
    command
}

fn answers_and_mib(command: &[&Path]) -> Result<(Vec<u8>, f64)> {
    let output = Command::new("time")
        .args(["-f", "%M"])
        .args(command)
        .output();
    let output = output.context("the benchmark needs GNU time")?;
    let report = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?} failed: {report}");
    let kib: f64 = report.trim().parse()?;
    Ok((output.stdout, kib / 1024.0))
}
