//! A program for `test` to run. It solves either form, with the bugs that its environment names.
//!
//! The tests build it with `rustc`, so they need no other language.

use std::io::{self, Write};
use std::process::{Command, exit};
use std::time::Duration;
use std::{env, fs, thread};

use super::bugs::{self, Bug, Bugs};
use super::mistaken::Solution;
use crate::naive::Grid;

pub fn main() {
    if env::args().any(|arg| arg == "child") {
        return be_a_child();
    }
    let bugs = Bugs(env::var(bugs::VARIABLE).unwrap().parse().unwrap());
    misbehave(bugs);

    let input = io::read_to_string(io::stdin()).unwrap();
    let mut runs = fs::File::options()
        .create(true)
        .append(true)
        .open("runs")
        .unwrap();
    writeln!(runs).unwrap();

    let is_board_form = input.contains(['E', 'M']);
    let output = if is_board_form {
        board(&input, bugs)
    } else {
        contest(&input, bugs)
    };
    if bugs.has(Bug::Banner) {
        println!("Enter the board:");
    }
    if !bugs.has(Bug::Silent) {
        print!("{output}");
    }
    if bugs.has(Bug::ExitsWith7) {
        exit(7);
    }
}

/// The child holds a lock for as long as it lives.
fn be_a_child() {
    let lock = fs::File::create("lock").unwrap();
    lock.lock().unwrap();
    fs::write("started", "").unwrap();
    hang();
}

fn hang() {
    thread::sleep(Duration::from_secs(60));
}

/// What it does before it reads anything.
fn misbehave(bugs: Bugs) {
    if bugs.has(Bug::LeavesAChild) && !fs::exists("started").unwrap() {
        #[expect(clippy::zombie_processes, reason = "leaving it behind is the point")]
        Command::new(env::current_exe().unwrap())
            .arg("child")
            .spawn()
            .unwrap();
        while !fs::exists("started").unwrap() {
            thread::sleep(Duration::from_millis(5));
        }
    }
    if bugs.has(Bug::Hangs) {
        hang();
    }
    while bugs.has(Bug::PrintsWithoutEnd) && writeln!(io::stdout(), "{:999}y", "").is_ok() {}
    while bugs.has(Bug::PrintsErrorsWithoutEnd) && writeln!(io::stderr(), "\x1b[2J").is_ok() {}
    if bugs.has(Bug::Debugs) {
        eprint!("{}", "looking\n".repeat(50_000));
    }
}

fn contest(input: &str, bugs: Bugs) -> String {
    let (grid, clicks) = Grid::from_contest(input);
    let mut solution = Solution::new(&grid, bugs);
    let mut lines = Vec::new();
    for (index, &(row, column)) in clicks.iter().enumerate() {
        if bugs.has(Bug::CrashesInACorner) && (row, column) == (15, 0) {
            crash("index out of range");
        }
        let click = if bugs.has(Bug::SwapsRowAndColumn) {
            (column, row)
        } else {
            (row, column)
        };
        let mut line = solution
            .answer(click)
            .unwrap_or_else(|| crash("the click is off the board"));
        if bugs.has(Bug::StaleCount) && index > 0 {
            line = line.replace("1 SURROUNDING", "2 SURROUNDING");
        }
        if bugs.has(Bug::Typo) {
            line = line.replace("SURROUNDING", "SUROUNDING");
        }
        if line.ends_with("REVEALED") {
            fail_in_a_flood(bugs);
            if bugs.has(Bug::Rare) && is_rare(&grid, &solution) {
                line = line.replace(" - ", " - 1");
            }
            if bugs.has(Bug::SmallQueue) && solution.shown.len() > 400 {
                line = "NO MINE - 400 SQUARES REVEALED".into();
            }
            if bugs.has(Bug::SilentAfterFlood) {
                continue;
            }
        }
        lines.push(line);
    }
    if bugs.has(Bug::SixthAnswer) {
        lines.push(lines[4].clone());
    }
    lines.join(if bugs.has(Bug::OneLine) { "" } else { "\n" }) + "\n"
}

fn fail_in_a_flood(bugs: Bugs) {
    if bugs.has(Bug::HangsInAFlood) {
        hang();
    }
    if bugs.has(Bug::ThrowsAsJavaDoes) {
        crash(&format!(
            "Exception in thread \"main\" java.lang.StackOverflowError\n\
             \tat java.base/java.lang.String.charAt(String.java:1517)\n\
             \tat Main.count(Main.java:12)\n{}",
            "\tat Main.flood(Main.java:21)\n".repeat(1000)
        ));
    }
}

fn crash(message: &str) -> ! {
    eprintln!("{message}");
    exit(1)
}

/// No simple input has an opening of this size among other mines.
fn is_rare(grid: &Grid, solution: &Solution) -> bool {
    solution.shown.len() > 32 && grid.to_plain().matches('M').count() > 1
}

fn board(input: &str, bugs: Bugs) -> String {
    let (grid, click) = Grid::from_plain(input);
    let mut solution = Solution::new(&grid, bugs);
    solution.answer(click);
    if !solution.shown.is_empty() {
        fail_in_a_flood(bugs);
    }
    let room = if bugs.has(Bug::SmallQueue) {
        400
    } else {
        usize::MAX
    };
    let mut after = grid.clone();
    for &place in solution.shown.iter().take(room).chain([&click]) {
        after.0[place.0][place.1] = match solution.count(place) as u8 {
            _ if grid.at(place) == b'M' => b'X',
            0 if bugs.has(Bug::Rare) && is_rare(&grid, &solution) => b'0',
            0 => b'B',
            count if bugs.has(Bug::CastsCount) => count,
            count => b'0' + count,
        };
    }
    written(&after, bugs)
}

fn written(grid: &Grid, bugs: Bugs) -> String {
    let plain = grid.to_plain();
    let rows: Vec<&str> = plain.lines().collect();
    let nested: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    if bugs.has(Bug::PrintsPythonList) {
        format!("{nested:?}\n")
    } else if bugs.has(Bug::PrintsJavaList) {
        format!("{nested:?}\n").replace('\'', "")
    } else if bugs.has(Bug::PrintsJson) {
        format!("{nested:#?}\n").replace('\'', "\"")
    } else if bugs.has(Bug::PrintsRowStrings) {
        format!("{rows:?}\n")
    } else if bugs.has(Bug::PrintsSpacedRows) {
        plain.chars().flat_map(|letter| [letter, ' ']).collect()
    } else if bugs.has(Bug::PrintsTransposed) {
        grid.transposed().to_plain()
    } else {
        plain
    }
}
