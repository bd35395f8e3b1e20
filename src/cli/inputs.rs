//! The options that say what to read and how, shared by every command that streams texts.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use clap::value_parser;

use super::Failure;
use super::options::DetectorOptions;
use crate::formats::{
    Destination, Detectors, Encoding, Folder, Input, InputFormat, Notice, OutputFormat, Problem, Quotes, ReadOptions,
    RunError, Totals, printable,
};
use crate::gold;
use crate::review::{self, ReviewOptions};

#[derive(clap::Args)]
pub(super) struct InputOptions {
    /// Files or folders, gzipped or not [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The text itself, instead of files
    #[arg(long, value_name = "STRING", conflicts_with = "files", allow_hyphen_values = true, help_heading = "Input")]
    pub text: Option<String>,
    /// The format to read [default: by each file's extension, or else its first lines]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Input")]
    input: Option<InputFormat>,
    /// The column or JSON field that holds the text
    #[arg(long, value_name = "NAME", default_value_t = ReadOptions::default().text_column, help_heading = "Input")]
    text_column: String,
    /// What a quote at the start of a table's cell means
    #[arg(long, value_name = "MEANING", default_value = "auto", help_heading = "Input")]
    quotes: Quotes,
    /// The encoding of files without a byte order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    encoding: Option<Encoding>,
    /// The only sheet of a workbook to read, by name or number [default: each visible one with the text column]
    #[arg(long, value_name = "NAME", help_heading = "Input")]
    sheet: Option<String>,
    /// Read the text of a PDF or Word document that also has large pictures, which may be scanned text
    #[arg(long, help_heading = "Input")]
    ignore_pictures: bool,
    /// The largest JSON line, row, paragraph or document, in MiB; at most 256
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
            } else {
                // A mistyped name is better found now than after hours of work on the others.
                path.metadata().map_err(|error| format!("{}: {error}", path.display()))?;
                inputs.extend(Folder::inputs(path, self.input, warn)?);
            }
        }
        Ok(inputs)
    }

    /// Refuses, before any work, inputs that cannot name their language if the options name none.
    pub fn check_language(&self, inputs: &[Input], detectors: &Detectors) -> Result<(), Failure> {
        match (detectors.get(None), self.read_options()) {
            (Err(error), options) if inputs.iter().any(|input| input.lacks_language(&options)) => Err(error.into()),
            _ => Ok(()),
        }
    }

    pub fn read_options(&self) -> ReadOptions {
        let record_limit = usize::from(self.max_record_mib) << 20;
        ReadOptions {
            text_column: self.text_column.clone(),
            encoding: self.encoding,
            record_limit,
            quotes: self.quotes,
            sheet: self.sheet.clone(),
            ignore_pictures: self.ignore_pictures,
            warn,
            ..ReadOptions::default()
        }
    }

    pub fn threads(&self) -> Option<NonZero<usize>> {
        NonZero::new(self.threads?.into())
    }
}

/// A bad record as a failure. A pipe shows only once it is read that `--lang` was needed, and that is bad usage.
pub(super) fn failure(problem: Problem, detectors: &Detectors) -> Failure {
    match detectors.get(None) {
        Err(error) if problem.input == Input::stdin().name() && problem.message == error.to_string() => error.into(),
        _ => problem.into(),
    }
}

/// The same, for whatever ended a run.
pub(super) fn run_failure(error: RunError, detectors: &Detectors) -> Failure {
    match error {
        RunError::Input(problem) => failure(problem, detectors),
        other => other.into(),
    }
}

/// Tells of a bad record that is passed over.
pub(super) fn report(notice: Notice<'_>) {
    if let Notice::Failed(problem) = notice {
        let _ = writeln!(io::stderr(), "error: {}", printable(&problem.to_string()));
    }
}

/// A run that passed over bad records has failed.
pub(super) fn verdict(totals: Totals) -> Result<(), Failure> {
    match totals.failed {
        0 => Ok(()),
        failed => Err(format!("{failed} of {} records failed", failed + totals.analysed).into()),
    }
}

/// The file of `-o`, which is none of the detector's own, or else standard output. Only `pretty` output has colours.
pub(super) fn destination(
    out: Option<&Path>,
    pretty: bool,
    detector: &DetectorOptions,
) -> Result<Destination<'static>, Failure> {
    let destination = match out.filter(|path| path.as_os_str() != "-") {
        Some(path) => Destination::file(path)?.holding_signals(),
        None => {
            Destination::stdout(pretty && AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi)
        }
    };
    destination.spare(&Vec::from_iter([&detector.terms, &detector.model].into_iter().flatten().map(Input::file)))?;
    Ok(destination)
}

/// Refuses an output whose name promises a format that it will not have. `format` is the one that it will.
pub(super) fn check_output(path: &Path, format: Option<OutputFormat>, choices: &str) -> Result<(), Failure> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match OutputFormat::suits(format, path) {
        true => Ok(()),
        false => Err(Failure::Usage(format!("-o cannot write a .{extension} file in this format; use {choices}"))),
    }
}

/// How the tables among files of gold are read.
#[derive(clap::Args)]
#[command(next_help_heading = "Reviewed tables")]
pub(super) struct TableOptions {
    /// The notes, for a table that has only their ids: files or folders, as they were given to annotate
    #[arg(long, value_name = "FILE", num_args = 1..)]
    pub notes: Vec<PathBuf>,
    /// The column or JSON field that holds the text, in the tables and the notes
    #[arg(long, value_name = "NAME", default_value_t = ReadOptions::default().text_column)]
    text_column: String,
    /// The encoding of tables and notes without a byte order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl TableOptions {
    pub fn options(&self) -> Result<ReviewOptions, Failure> {
        let read =
            ReadOptions { text_column: self.text_column.clone(), encoding: self.encoding, ..ReadOptions::default() };
        let notes: Vec<_> = self.notes.iter().map(|path| Folder::inputs(path, None, warn)).collect::<Result<_, _>>()?;
        Ok(ReviewOptions { read, notes: notes.concat(), labels: Vec::new() })
    }

    /// The records of several files of gold, with a warning for what is left out of them.
    pub fn read_gold(&self, files: &[PathBuf]) -> Result<Vec<gold::Record>, Failure> {
        Ok(review::read_gold(files, &self.options()?, warn)?)
    }
}

fn warn(note: &str) {
    let _ = writeln!(io::stderr(), "warning: {}", printable(note));
}
