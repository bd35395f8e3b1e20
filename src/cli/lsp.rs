//! `negspec lsp`: the language server.

use std::io::{self, Write};

use super::Failure;
use crate::lsp::{self, Yaml};

/// Serves an editor with the problems, names and tests of the packs that it opens
#[derive(clap::Args)]
#[command(
    after_help = "An editor starts this command, and speaks the Language Server Protocol on its standard streams."
)]
pub(super) struct Arguments {
    /// Print the JSON Schema of this sort of file instead
    #[arg(long, value_name = "FILE")]
    schema: Option<Yaml>,
    /// Some editors pass this to ask for what is the only transport
    #[arg(long, hide = true)]
    stdio: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    match arguments.schema {
        Some(file) => Ok(writeln!(io::stdout(), "{:#}", file.schema())?),
        None => lsp::serve().map_err(|error| error.to_string().into()),
    }
}
