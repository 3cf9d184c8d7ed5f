//! Races `test SOURCE` on a right LeetCode solution against `test COMMAND` with a driver of the
//! user's own, from `benches/recipe`, which takes a process for each input.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::timing::{MINESWEEPER, PROJECT, SCRATCH, take_turns};

const ROUNDS: usize = 7;

struct Recipe {
    solution: &'static str,
    driver: &'static str,
    /// In this shell script, `$0` is `minesweeper`.
    script: &'static str,
}

const RECIPES: [Recipe; 3] = [
    Recipe {
        solution: "solution.py",
        driver: "driver.py",
        script: r#""$0" test --form board python3 driver.py"#,
    },
    Recipe {
        solution: "Solution.java",
        driver: "Driver.java",
        script: r#"printf 'import java.util.*; ' | cat - Solution.java Driver.java > Main.java &&
            javac Main.java && "$0" test --form board java Main"#,
    },
    Recipe {
        solution: "solution.cpp",
        driver: "driver.cpp",
        script: r#"g++ -o driver driver.cpp && "$0" test --form board ./driver"#,
    },
];

pub fn run() -> Result<()> {
    println!("\na right LeetCode solution, against a process for each input");
    println!("{:>28}{:>9}{:>9}", "speed-up", "ms", "peer ms");
    let project = Path::new(PROJECT);
    let scratch = Path::new(SCRATCH);
    for Recipe {
        solution,
        driver,
        script,
    } in RECIPES
    {
        fs::copy(
            project.join("testdata/solutions").join(solution),
            scratch.join(solution),
        )?;
        fs::copy(
            project.join("benches/recipe").join(driver),
            scratch.join(driver),
        )?;
        let mut ours = Command::new(MINESWEEPER);
        ours.args(["test", solution]).current_dir(scratch);
        let mut theirs = Command::new("sh");
        theirs
            .args(["-c", script, MINESWEEPER])
            .current_dir(scratch);
        println!(
            "{solution:<18}{}",
            take_turns(&mut ours, &mut theirs, ROUNDS)?
        );
    }
    Ok(())
}
