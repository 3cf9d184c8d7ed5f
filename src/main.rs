//! The `minesweeper` command. All of it lives in the library's `cli` folder.

fn main() -> std::process::ExitCode {
    dwite_minesweeper::run_command_line()
}
