//! A program for `test` to run: a solution with the bugs and habits named on its command line.
//!
//! `steps.rs` builds it with `rustc`, so these tests need no other language.

use std::io::{self, Write};
use std::process::{Command, exit};
use std::time::Duration;
use std::{env, fs, thread};

use crate::mistaken::Solution;
use crate::naive::Grid;

pub fn main() {
    let args: Vec<String> = env::args().skip(1).collect();
    let bugs: Vec<&str> = args.iter().map(String::as_str).collect();
    let has = |bug| bugs.contains(&bug);
    if has("child") {
        // It holds this lock for as long as it lives.
        let lock = fs::File::create("lock").unwrap();
        lock.lock().unwrap();
        fs::write("started", "").unwrap();
        return thread::sleep(Duration::from_secs(60));
    }
    if has("leaves-child") && !fs::exists("started").unwrap() {
        #[expect(clippy::zombie_processes, reason = "leaving it behind is the point")]
        Command::new(env::current_exe().unwrap()).arg("child").spawn().unwrap();
        while !fs::exists("started").unwrap() {
            thread::sleep(Duration::from_millis(5));
        }
    }
    if has("hangs") {
        thread::sleep(Duration::from_secs(60));
    }
    while has("floods") && writeln!(io::stdout(), "{:999}y", "").is_ok() {}
    while has("floods-errors") && writeln!(io::stderr(), "\x1b[2J").is_ok() {}
    if has("debugs") {
        eprint!("{}", "looking\n".repeat(50_000));
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    writeln!(fs::File::options().create(true).append(true).open("runs").unwrap()).unwrap();
    let output = if has("board") { board(&input, &bugs) } else { contest(&input, &bugs) };
    print!("{}{output}", if has("banner") { "Enter the board:\n" } else { "" });
    exit(if has("exits-with-7") { 7 } else { 0 })
}

fn contest(input: &str, bugs: &[&str]) -> String {
    let has = |bug| bugs.contains(&bug);
    let (grid, clicks) = Grid::from_contest(input);
    let (mut solution, mut output) = (Solution::new(&grid, bugs), String::new());
    for (index, &(row, column)) in clicks.iter().enumerate() {
        assert!(!has("crashes-in-a-corner") || (row, column) != (15, 0), "index out of range");
        let click = if has("swapped") { (column, row) } else { (row, column) };
        let mut line = solution.answer(click).expect("the click is off the board");
        if has("rare") && line.ends_with("REVEALED") && is_rare(&grid, &solution) {
            line = line.replace(" - ", " - 1");
        }
        if has("stale-count") && index > 0 {
            line = line.replace("1 SURROUNDING", "2 SURROUNDING");
        }
        if !(has("mute-flood") && line.ends_with("REVEALED")) {
            output += &(line + if has("one-line") { "" } else { "\n" });
        }
    }
    if has("typo") { output.replace("SURROUNDING", "SUROUNDING") } else { output }
}

/// No simple input has an opening of this size among other mines.
fn is_rare(grid: &Grid, solution: &Solution) -> bool {
    solution.shown.len() > 32 && grid.to_plain().matches('M').count() > 1
}

fn board(input: &str, bugs: &[&str]) -> String {
    let has = |bug| bugs.contains(&bug);
    let (rows, click) = input.trim_end().rsplit_once('\n').unwrap();
    let (row, column) = click.split_once(' ').unwrap();
    let click = (row.parse().unwrap(), column.parse().unwrap());
    let grid = Grid(rows.lines().map(Vec::from).collect());
    let (mut solution, mut after) = (Solution::new(&grid, bugs), grid.clone());
    solution.answer(click);
    for &place in solution.shown.iter().chain([&click]) {
        after.0[place.0][place.1] = match solution.count(place) as u8 {
            _ if grid.at(place) == b'M' => b'X',
            0 if has("rare") && is_rare(&grid, &solution) => b'0',
            0 => b'B',
            count if has("cast") => count,
            count => b'0' + count,
        };
    }
    let rows: Vec<String> = after.to_plain().lines().map(String::from).collect();
    let nested: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    match bugs[1..] {
        ["python"] => format!("{nested:?}\n"),
        ["java"] => format!("{nested:?}\n").replace('\'', ""),
        ["json"] => format!("{nested:#?}\n").replace('\'', "\""),
        ["strings"] => format!("{rows:?}\n"),
        ["spaced"] => after.to_plain().chars().flat_map(|c| [c, ' ']).collect(),
        ["transposed"] => after.transposed().to_plain(),
        _ => after.to_plain(),
    }
}
