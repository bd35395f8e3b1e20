//! `negspec suggest`: the cues, headers and abbreviations that a pack lacks for some notes.

use std::path::PathBuf;

use clap::value_parser;

use super::Failure;
use super::inputs::{self, InputOptions};
use super::options::DetectorOptions;
use crate::formats::{OutputFormat, SuggestFormat, Suggester};

const EXAMPLES: &str = "\
Examples:
  negspec suggest --lang en notes/
  negspec suggest --rules site notes.csv --top 100 -o suggestions.jsonl";

/// Finds cues, headers and abbreviations that a pack lacks, in unlabelled text
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: by the extension of -o; else yaml]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Output")]
    output: Option<SuggestFormat>,
    /// Write to this file, which appears only once it is complete. Its examples are your notes' text
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    /// The most cues to suggest, and the most headers and abbreviations
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000), help_heading = "Output")]
    #[arg(default_value_t = Suggester::TOP as u16)]
    top: u16,
    /// Report a bad record and go on; the exit code is still 1
    #[arg(long, help_heading = "Output")]
    keep_going: bool,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { input, detector, .. } = arguments;
    let (format, inputs) = (arguments.format()?, input.list()?);
    let suggester = Suggester::new(detector.builder()?, format)?
        .reading(input.read_options(), input.threads(), arguments.keep_going)
        .with_top(arguments.top.into());
    input.check_language(&inputs, suggester.detectors())?;
    let destination = inputs::destination(arguments.out.as_deref(), false, detector)?;
    let outcome = suggester.run(inputs, destination, inputs::report);
    inputs::verdict(outcome.map_err(|error| inputs::run_failure(error, suggester.detectors()))?)
}

impl Arguments {
    fn format(&self) -> Result<SuggestFormat, Failure> {
        const CHOICES: &str = ".yaml or .jsonl";
        let Some(path) = &self.out else { return Ok(self.output.unwrap_or(SuggestFormat::Yaml)) };
        inputs::check_output(path, Some(OutputFormat::Pretty), CHOICES)?;
        match (self.output, OutputFormat::of_path(path)) {
            (Some(chosen), _) => Ok(chosen),
            (_, None) => Ok(SuggestFormat::Yaml),
            (_, Some(OutputFormat::Jsonl)) => Ok(SuggestFormat::Jsonl),
            _ => Err(Failure::Usage(format!("suggest cannot write a file with that extension; use {CHOICES}"))),
        }
    }
}
