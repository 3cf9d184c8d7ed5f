//! What `--help` says besides the options.

pub const SOLVE: &str = "\
Input:
  16 rows of 30 squares (X a mine, . none), then 5 lines `row column`, counted
  from 1. Each click is the first of a new game, and gets one line.

Example:
  $ printf 'X...\\n....\\n1 1\\n2 2\\n2 4\\n' | minesweeper --any-size
  MINE - YOU LOSE
  NO MINE - 1 SURROUNDING IT
  NO MINE - 6 SQUARES REVEALED";

pub const REVEAL: &str = r#"Input:
  A board of M (hidden mine) and E (hidden, empty) and a click, counted from 0:
  as row strings, as nested lists, or as plain rows above a line `row column`.
  Examples pasted from the problem page work as they are.

Example:
  $ echo 'board = ["EEE", "EEM"], click = (0, 0)' | minesweeper reveal
  ["B1E", "B1M"]"#;

pub const TEST_USAGE: &str = "\
minesweeper test [OPTIONS] SOURCE
       minesweeper test [OPTIONS] COMMAND [ARG]...";

pub const TEST: &str = "\
A SOURCE in Python, Java, C, C++ or JavaScript is built and run for you, and a
LeetCode solution needs no change. A COMMAND is run as it is, and gets each
input on its standard input. The inputs are small, and come in six steps:
output, click, count, flood, reset and mixed. This is no sandbox.

Examples:
  minesweeper test solution.py
  minesweeper test go run solution.go

Exit codes: 0 passed; 1 a step failed; 2 bad usage; 3 cannot test or save.";

pub const MARK: &str = "\
Each program, in Python, Java, C, C++ or JavaScript, is run on all the inputs of
test. Its row has how many it passed, and the reason for any that it did not. A
file is marked alone, and a folder gets the mark of its best program. A program
that never ran gets no mark, and never 0; its error goes to standard error. This
is no sandbox.

Example:
  minesweeper mark class/* > marks.csv

Exit codes: 0 every submission got a mark; 2 bad usage; 3 some got none.";

pub const PACKAGE: &str = "\
Example:
  minesweeper package kattis minesweeper";

pub const GENERATE: &str = "\
With no size option, the input is a contest one on which every classic mistake
but past-numbers is sure to fail. With any, it is uniformly random. The same
options and seed always give the same bytes.";

pub const VALIDATE: &str = "\
Exit codes: 0 valid, 3 invalid (kattis: 42 and 43); 1 unreadable; 2 bad usage.";

pub const CHECK_USAGE: &str = "\
minesweeper check [OPTIONS] INPUT OUTPUT [ANSWER [REPORT]]
       minesweeper check --protocol kattis INPUT ANSWER FEEDBACK_DIR [FLAG]...";

pub const CHECK: &str = "\
Arguments:
  INPUT         The contest input
  OUTPUT        What the contestant printed (-, or kattis: standard input)
  ANSWER        The host's answers, which must be the right ones
  REPORT        For the report: a new or empty file, or an earlier report
  FEEDBACK_DIR  The folder for judgemessage.txt and teammessage.txt
  FLAG          Ignored

Example:
  ./solution < test.in | minesweeper check test.in -

Exit codes: 0 accepted, 1 wrong answer (kattis: 42 and 43); 3 the host's fault.";
