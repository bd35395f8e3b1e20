//! The options that say what to read and how, shared by every command that streams texts.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use clap::value_parser;

use super::Failure;
use crate::formats::{Encoding, Folder, Input, InputFormat, ReadOptions, printable};

#[derive(clap::Args)]
pub(super) struct InputOptions {
    /// Files or folders, gzipped or not [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The text itself, instead of files
    #[arg(long, value_name = "STRING", conflicts_with = "files", allow_hyphen_values = true, help_heading = "Input")]
    pub text: Option<String>,
    /// The format to read [default: by each file's extension; else text]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input")]
    input: Option<InputFormat>,
    /// The CSV column or JSON field that holds the text
    #[arg(long, value_name = "NAME", default_value_t = ReadOptions::default().text_column, help_heading = "Input")]
    text_column: String,
    /// The encoding of files without a byte order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    encoding: Option<Encoding>,
    /// The largest JSON line, CSV row or paragraph, in MiB; at most 256
    #[arg(long, value_name = "MIB", help_heading = "Input", value_parser = value_parser!(u16).range(1..=256))]
    #[arg(default_value_t = (ReadOptions::default().record_limit >> 20) as u16)]
    max_record_mib: u16,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=1024))]
    threads: Option<u16>,
}

impl InputOptions {
    /// The inputs, with each folder's files in its place.
    pub fn list(&self) -> Result<Vec<Input>, Failure> {
        let formatted = |input: Input| self.input.into_iter().fold(input, Input::with_format);
        if self.files.is_empty() {
            return Ok(vec![formatted(self.text.as_ref().map_or_else(Input::stdin, |text| Input::text("text", text)))]);
        }
        let mut inputs = Vec::new();
        for path in &self.files {
            if path.as_os_str() == "-" {
                inputs.push(formatted(Input::stdin()));
            } else if path.is_dir() {
                let folder = Folder::list(path, self.input)?;
                if let Some(first) = folder.skipped.first() {
                    let (count, first) = (folder.skipped.len(), first.to_string_lossy());
                    let note =
                        format!("files skipped for their extension: {count}, such as {first}; --input reads them");
                    let _ = writeln!(io::stderr(), "warning: {}", printable(&note));
                }
                inputs.extend(folder.inputs);
            } else {
                // A mistyped name is better found now than after hours of work on the others.
                path.metadata().map_err(|error| format!("{}: {error}", path.display()))?;
                inputs.push(formatted(Input::file(path)));
            }
        }
        Ok(inputs)
    }

    pub fn read_options(&self) -> ReadOptions {
        let record_limit = usize::from(self.max_record_mib) << 20;
        ReadOptions { text_column: self.text_column.clone(), encoding: self.encoding, record_limit }
    }

    pub fn threads(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.threads?.into())
    }
}
