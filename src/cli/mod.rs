//! The command line: a thin client of the library.

mod train_parser;

use std::process::ExitCode;

use clap::Parser;

/// Finds what a text denies or doubts.
#[derive(Parser)]
#[command(version)]
enum Command {
    TrainParser(train_parser::Arguments),
}

/// Runs the command on the process's arguments.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::TrainParser(arguments) => train_parser::run(&arguments),
    };
    outcome.map_or_else(
        |message| {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
