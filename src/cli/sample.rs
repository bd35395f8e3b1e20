//! `negspec sample`: notes in, a sheet of mentions to review out.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::inputs::{self, InputOptions};
use super::options::DetectorOptions;
use crate::formats::{Annotator, Detectors, OutputFormat, RunError};
use crate::review::{self, Order, SampleOptions, Sampled};

const EXAMPLES: &str = "\
Examples:
  negspec sample --lang en notes.csv --terms terms.csv -n 200 -o sheet.xlsx
  negspec sample --lang en notes/ --terms terms.csv --by doubt -n 50 -o doubtful.csv
  negspec eval sheet.xlsx --terms terms.csv --errors";

/// Draws mentions into a sheet for someone to review, which eval, learn and induce read back
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    input: InputOptions,
    /// The sheet to write: .xlsx or .csv. One that someone has worked on is never replaced
    #[arg(short, long, value_name = "FILE", help_heading = "Sheet")]
    out: PathBuf,
    /// How many mentions to draw
    #[arg(short = 'n', long, value_name = "N", default_value_t = SampleOptions::default().size, help_heading = "Sheet")]
    size: usize,
    /// How to draw them
    #[arg(long, value_name = "ORDER", default_value = "strata", ignore_case = true, help_heading = "Sheet")]
    by: Order,
    /// The same seed draws the same rows
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Sheet")]
    seed: u64,
    /// Leave out the answers, so that they cannot sway the reviewer
    #[arg(long, help_heading = "Sheet")]
    blind: bool,
    /// Report a bad record and go on; the exit code is still 1
    #[arg(long, help_heading = "Sheet")]
    keep_going: bool,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { input, out, detector, keep_going, .. } = arguments;
    let inputs = input.list()?;
    let detectors = Detectors::new(detector.builder()?.doubt(arguments.by == Order::Doubt))?;
    input.check_language(&inputs, &detectors)?;
    if [&detector.terms, &detector.model]
        .into_iter()
        .flatten()
        .any(|own| same_file::is_same_file(own, out).unwrap_or(false))
    {
        return Err(Failure::Usage(format!("{} is also an input; write to another file", out.display())));
    }
    let annotator = Annotator {
        read: input.read_options(),
        threads: input.threads(),
        keep_going: *keep_going,
        ..Annotator::new(detectors, OutputFormat::Csv)
    };
    let options =
        SampleOptions { size: arguments.size, order: arguments.by, seed: arguments.seed, blind: arguments.blind };
    let outcome = review::sample(&annotator, inputs, out, &options, inputs::report);
    let Sampled { rows, mentions, records } = outcome.map_err(|error| match error {
        RunError::Output(error) if error.kind() == io::ErrorKind::InvalidInput => Failure::Usage(error.to_string()),
        other => inputs::run_failure(other, &annotator.detectors),
    })?;
    let _ = writeln!(
        io::stderr(),
        "wrote {}: {rows} of {mentions} mentions, from {} records",
        out.display(),
        records.analysed
    );
    inputs::verdict(records)
}
