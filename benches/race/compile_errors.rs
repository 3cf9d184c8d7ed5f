//! Races the report on a solution that does not compile against that on the right one.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::timing::{MINESWEEPER, PROJECT, SCRATCH, take_turns};

const ROUNDS: usize = 7;

/// A right solution, and the edit that keeps it from compiling.
struct Slip {
    title: &'static str,
    solution: &'static str,
    right: &'static str,
    wrong: &'static str,
}

const SLIPS: [Slip; 4] = [
    Slip {
        title: "C++, a typo",
        solution: "solution.cpp",
        right: "mines = 0",
        wrong: "mines = zero",
    },
    Slip {
        title: "C++, no last brace",
        solution: "solution.cpp",
        right: "};\n",
        wrong: "",
    },
    Slip {
        title: "C++, no public:",
        solution: "solution.cpp",
        right: "public:",
        wrong: "",
    },
    Slip {
        title: "Java, a typo",
        solution: "Solution.java",
        right: "mines = 0",
        wrong: "mines = zero",
    },
];

pub fn run() -> Result<()> {
    println!("\na compile error, against the right solution");
    println!("{:>28}{:>9}{:>9}", "time", "right ms", "error ms");
    for slip in SLIPS {
        let right = Path::new(PROJECT)
            .join("testdata/solutions")
            .join(slip.solution);
        let wrong = Path::new(SCRATCH).join("slip").join(slip.solution);
        let text = fs::read_to_string(&right)?;
        ensure!(text.contains(slip.right), "{} has changed", slip.solution);
        fs::create_dir_all(Path::new(SCRATCH).join("slip"))?;
        fs::write(&wrong, text.replacen(slip.right, slip.wrong, 1))?;

        let mut passing = Command::new(MINESWEEPER);
        passing.arg("test").arg(right);
        let mut failing = Command::new("sh");
        failing
            .args([
                "-c",
                r#""$0" test "$1" | grep "does not compile\|compiles, but""#,
                MINESWEEPER,
            ])
            .arg(wrong);
        let times = take_turns(&mut passing, &mut failing, ROUNDS)?;
        println!("{:<18}{times}", slip.title);
    }
    Ok(())
}
