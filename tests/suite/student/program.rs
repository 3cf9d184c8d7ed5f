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

const SANITIZER_REPORT: &str = "\
=================================================================
==71==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6020 at pc 0x55d0 bp 0x7ffd
READ of size 8 at 0x6020 thread T0
    #0 0x55d0 in std::vector<char>::size() const /usr/include/c++/12/bits/stl_vector.h:988
    #1 0x55e4 in flood(std::vector<char, std::allocator<char> >&, int, int) mine.cpp:20
    #2 0x55f8 in main mine.cpp:41
    #3 0x7f12 in __libc_start_call_main ../sysdeps/nptl/libc_start_call_main.h:58

0x6020 is located 8 bytes to the left of 30-byte region [0x6028,0x6046)
allocated by thread T0 here:
    #0 0x5600 in main mine.cpp:35

SUMMARY: AddressSanitizer: heap-buffer-overflow mine.cpp:20 in flood
Shadow byte legend (one shadow byte represents 8 application bytes):
  Addressable:           00
  Heap left redzone:       fa
==71==ABORTING";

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
    let has_flooded = output.contains("REVEALED");
    if bugs.has(Bug::ExitsWith7) || (bugs.has(Bug::ExitsWith7AfterAFlood) && has_flooded) {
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
    fs::write("hanging", "").unwrap();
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
    if bugs.has(Bug::WaitsToGo) && !fs::exists("go").unwrap() {
        fs::write("id", std::process::id().to_string()).unwrap();
        fs::rename("id", "waiting").unwrap();
        while !fs::exists("go").unwrap() {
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
        if bugs.has(Bug::CastsCount) {
            line = line.replace("1 SURROUNDING", "49 SURROUNDING");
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
    if bugs.has(Bug::Flaky) && fs::read("runs").unwrap().len() == 3 {
        lines[1] = "NO MINE - 7 SURROUNDING IT".into();
    }
    if bugs.has(Bug::ThirdLineIsJunk) {
        lines[2] = "BOOM".into();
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
    if bugs.has(Bug::TripsTheSanitizer) {
        crash(SANITIZER_REPORT);
    }
    if bugs.has(Bug::PanicsAsGoDoes) {
        let calls = "main.flood(0x3, 0x5)\n\t/home/ann/mine.go:21 +0x1d\n".repeat(40);
        crash(&format!(
            "panic: index out of range [-1]\n\ngoroutine 1 [running]:\n{calls}"
        ));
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
    (33..=200).contains(&solution.shown.len()) && grid.to_plain().matches('M').count() > 1
}

fn board(input: &str, bugs: Bugs) -> String {
    let (mut grid, click) = Grid::from_plain(input);
    if bugs.has(Bug::ForgetsRevealed) {
        for letter in grid
            .0
            .iter_mut()
            .flatten()
            .filter(|letter| **letter != b'M')
        {
            *letter = b'E';
        }
    }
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
            _ if grid.at(place) == b'M' && bugs.has(Bug::LeavesTheMine) => b'M',
            _ if grid.at(place) == b'M' || bugs.has(Bug::AlwaysFindsAMine) => b'X',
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
