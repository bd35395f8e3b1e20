//! `negspec terms`: prints a built-in list of terms.

use std::io::{self, Write};

use super::Failure;
use crate::TermSet;

const EXAMPLES: &str = "\
Examples:
  negspec terms chest-xray > my-terms.csv
  negspec annotate --lang en reports.csv --terms my-terms.csv --summary";

/// Prints a built-in list of terms as CSV, to read or to adapt
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The list
    #[arg(value_name = "NAME")]
    set: TermSet,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    Ok(io::stdout().write_all(arguments.set.csv().as_bytes())?)
}
