//! Races the whole `minesweeper` process against the C programs in `benches/baselines`.
//!
//! Needs `gcc` and GNU `time`. The inputs stay in `target/tmp`, ready for a profiler.

mod boards;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use boards::{SHAPES, SIDE, Shape};

const MINESWEEPER: &str = env!("CARGO_BIN_EXE_minesweeper");
const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() -> Result<()> {
    // `cargo test --all-targets` also starts this program, but without the flag.
    if !std::env::args().any(|arg| arg == "--bench") {
        return Ok(());
    }
    heading("contest size, against plain.c");
    race(
        "sample",
        &build("plain")?,
        &Path::new(PROJECT).join("testdata/sample.in"),
        1001,
    )?;

    let peer = build("label_once")?;
    for clicks in [5, 1_000_000] {
        heading(&format!(
            "{SIDE}×{SIDE}, {clicks} clicks, against label_once.c"
        ));
        let race_on = |shape: Shape| {
            let name = shape.0.replace(' ', "-").replace('%', "");
            let input = Path::new(SCRATCH).join(format!("{name}-{clicks}.in"));
            fs::write(&input, boards::input(shape, clicks))?;
            race(shape.0, &peer, &input, 7)
        };
        let product: f64 = SHAPES.into_iter().map(race_on).product::<Result<_>>()?;
        println!(
            "{:<18}{:>9.2}×",
            "geometric mean",
            product.powf(1.0 / SHAPES.len() as f64)
        );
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

    // Taking turns spreads the machine's changes of pace over both sides.
    let round = |_| Ok((milliseconds(&ours)?, milliseconds(&theirs)?));
    let times: Vec<_> = (0..rounds).map(round).collect::<Result<_>>()?;
    let ratio = median(times.iter().map(|(ours, theirs)| theirs / ours));
    let (our_ms, their_ms) = (
        median(times.iter().map(|t| t.0)),
        median(times.iter().map(|t| t.1)),
    );
    println!("{name:<18}{ratio:>9.2}×{our_ms:>9.1}{their_ms:>9.1}{our_mib:>9.1}{their_mib:>9.1}");
    Ok(ratio)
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

fn milliseconds(command: &[&Path]) -> Result<f64> {
    let start = Instant::now();
    let status = Command::new(command[0])
        .args(&command[1..])
        .stdout(Stdio::null())
        .status()?;
    ensure!(status.success(), "{command:?} failed");
    Ok(start.elapsed().as_secs_f64() * 1000.0)
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
