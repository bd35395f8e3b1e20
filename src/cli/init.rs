//! `negspec init`: a starter pack.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;

/// Starts a pack that extends a built-in language, or adds a new one
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The folder to write it in
    #[arg(value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
    /// Its language, built in or new
    #[arg(short, long, value_name = "CODE")]
    lang: String,
}

pub(super) fn run(Arguments { folder, lang }: &Arguments) -> Result<(), Failure> {
    let mut out = io::stderr().lock();
    for path in crate::workbench::init(folder, lang)? {
        writeln!(out, "wrote {}", path.display())?;
    }
    Ok(writeln!(out, "Put your words in lexicon.yaml, then run: negspec test {}", folder.display())?)
}
