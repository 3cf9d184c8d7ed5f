//! Races `test SOURCE` and `mark` against what one would otherwise wait for, which is to compile each
//! program and run it once.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::timing::{MINESWEEPER, PROJECT, SCRATCH, take_turns};

const ROUNDS: usize = 7;
const CLASS_SIZE: usize = 30;

/// A right program, and the shell script that runs it once. In that, `$0` is its path.
struct Program {
    path: &'static str,
    script: &'static str,
}

const C: Program = Program {
    path: "benches/baselines/plain.c",
    script: "gcc $0 && ./a.out",
};

/// A LeetCode solution is given what LeetCode supplies, and one call.
const PROGRAMS: [Program; 7] = [
    C,
    Program {
        path: "testdata/solutions/contest.py",
        script: "python3 $0",
    },
    Program {
        path: "testdata/solutions/Contest.java",
        script: "javac -d . $0 && java Contest",
    },
    Program {
        path: "testdata/solutions/contest.js",
        script: "node $0",
    },
    Program {
        path: "testdata/solutions/solution.py",
        script: "(echo 'from typing import *; from collections import *'; cat $0
            echo 'Solution().updateBoard([[\"E\"]], [0, 0])') | python3",
    },
    Program {
        path: "testdata/solutions/Solution.java",
        script: "(echo 'import java.util.*;'; cat $0; echo 'class Once { public static void main(String[] a) {
            new Solution().updateBoard(new char[][] {{69}}, new int[2]); } }') > Solution.java &&
            javac Solution.java && java Once",
    },
    Program {
        path: "testdata/solutions/solution.cpp",
        script: "(echo '#include <bits/stdc++.h>'; echo 'using namespace std;'; cat $0; echo 'int main() {
            vector<vector<char>> b{{69}}; vector<int> c(2); Solution().updateBoard(b, c); }') |
            g++ -x c++ - && ./a.out",
    },
];

pub fn run() -> Result<()> {
    println!("\nright programs, against compiling and running each once");
    println!("{:>28}{:>9}{:>9}", "time", "once ms", "our ms");
    for program in &PROGRAMS {
        let name = program.path.rsplit('/').next().unwrap_or_default();
        race(name, "test", &[program])?;
    }
    race("mark plain.c", "mark", &[&C])?;
    let class: Vec<&Program> = PROGRAMS.iter().cycle().take(CLASS_SIZE).collect();
    race("mark a class", "mark", &class)
}

fn race(title: &str, subcommand: &str, programs: &[&Program]) -> Result<()> {
    let scratch = Path::new(SCRATCH).join("verdicts");
    fs::create_dir_all(scratch.join("class"))?;
    fs::copy(
        Path::new(PROJECT).join("testdata/sample.in"),
        scratch.join("sample.in"),
    )?;
    let mut ours = Command::new(MINESWEEPER);
    ours.arg(subcommand).current_dir(&scratch);
    let mut scripts = Vec::new();
    for Program { path, script } in programs {
        let copy = Path::new("class").join(Path::new(path).file_name().unwrap_or_default());
        fs::copy(Path::new(PROJECT).join(path), scratch.join(&copy))?;
        let script = script.replace("$0", &copy.to_string_lossy());
        scripts.push(format!("({script}) < sample.in"));
        ours.arg(copy);
    }
    let mut once = Command::new("sh");
    once.args(["-c", &scripts.join(" && ")])
        .current_dir(&scratch);
    println!("{title:<18}{}", take_turns(&mut once, &mut ours, ROUNDS)?);
    Ok(())
}
