//! `negspec completions`: a script that lets a shell complete the command's arguments.

use std::io::{self, Write};

use clap::CommandFactory;

use super::{Command, Failure};

/// Prints a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "Example:\n  negspec completions bash > ~/.local/share/bash-completion/completions/negspec")]
pub(super) struct Arguments {
    /// The shell
    shell: clap_complete::Shell,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut Command::command(), "negspec", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
