//! The command line and its help.

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
#[command(name = "minesweeper", version)]
pub struct Cli {
    #[arg(default_value = "-")]
    pub file: PathBuf,
    #[arg(long)]
    pub any_size: bool,
    #[arg(long, value_enum, default_value_t)]
    pub wording: super::answer::Wording,
}
