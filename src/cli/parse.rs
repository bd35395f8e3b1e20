//! `negspec parse`: raw text in, CoNLL-U out.

use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::Failure;
use super::options::DetectorOptions;
use crate::syntax::conllu::write_tree;

/// Parses raw text, and writes its dependency trees as CoNLL-U
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Text files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The text itself, instead of files
    #[arg(long, value_name = "STRING", conflicts_with = "files")]
    text: Option<String>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let detector = arguments.detector.builder()?.build()?;
    let mut texts: Vec<_> = arguments.text.iter().cloned().collect();
    for path in &arguments.files {
        texts.push(std::fs::read_to_string(path)?);
    }
    if texts.is_empty() {
        texts.push(String::new());
        io::stdin().read_to_string(&mut texts[0])?;
    }
    let (mut output, mut rows, mut count) = (io::BufWriter::new(io::stdout().lock()), String::new(), 0);
    for paragraph in texts.iter().flat_map(|text| text.split("\n\n")) {
        rows.clear();
        for sentence in detector.parse(paragraph)? {
            count += 1;
            write_tree(&mut rows, &count.to_string(), &paragraph[sentence.span], &sentence.tree);
        }
        output.write_all(rows.as_bytes())?;
    }
    Ok(output.flush()?)
}
