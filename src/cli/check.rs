//! `negspec check`: a pack's errors and warnings, all at once.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use crate::workbench::Workbench;
use crate::{Error, Severity};

/// Reports the errors in a pack, and what is probably a mistake
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The packs to check. Without any, the built-in ones
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folders: Vec<PathBuf>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let diagnostics = match super::test::packs(&arguments.folders).and_then(|packs| Workbench::check(&packs)) {
        Ok(diagnostics) | Err(Error::Pack(diagnostics)) => diagnostics,
        Err(other) => return Err(other.into()),
    };
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error).count();
    let summary = format!("{} and {}", counted(errors, "error"), counted(diagnostics.len() - errors, "warning"));
    let mut out = io::stderr().lock();
    // A reader that stops early must not turn a failure into a success.
    let written = diagnostics.iter().try_for_each(|diagnostic| writeln!(out, "{diagnostic}\n"));
    if errors > 0 || arguments.strict && !diagnostics.is_empty() {
        return Err(format!("the check found {summary}").into());
    }
    Ok(written.and_then(|()| writeln!(io::stdout(), "{summary}"))?)
}

pub(super) fn counted(count: usize, what: &str) -> String {
    format!("{count} {what}{}", if count == 1 { "" } else { "s" })
}
