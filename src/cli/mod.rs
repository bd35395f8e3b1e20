//! The command line: a thin client of the library.

use std::process::ExitCode;

use clap::Parser;

/// Finds what a text denies or doubts.
#[derive(Parser)]
#[command(version)]
struct Arguments {}

/// Runs the command on the process's arguments.
pub fn main() -> ExitCode {
    let Arguments {} = Arguments::parse();
    ExitCode::SUCCESS
}
