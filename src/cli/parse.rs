//! `negspec parse`: raw text in, CoNLL-U out.

use std::path::PathBuf;

use super::Failure;
use super::inputs::{self, InputOptions};
use super::options::DetectorOptions;
use crate::detector::Markup;
use crate::formats::read::{Batch, Batches, Content, Record};
use crate::formats::write::{Page, Trees};
use crate::formats::{Destination, Detectors, Problem, ReadOptions, ordered};
use crate::{Error, ParserChoice};

const EXAMPLES: &str = "\
Examples:
  negspec parse --lang en --text \"No evidence of pneumonia.\"
  negspec parse --lang fr notes/ -o notes.conllu";

/// Parses raw text, and writes its dependency trees as CoNLL-U
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("exact_terms", |option| option.hide(true)), mut_arg("term_set", |option| option.hide(true)))]
#[command(mut_arg("terms", |option| option.hide(true)), mut_arg("profile", |option| option.hide(true)))]
pub(super) struct Arguments {
    #[command(flatten)]
    input: InputOptions,
    /// Write to this file, which appears only once it is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    if matches!(arguments.detector.parser.parse()?, ParserChoice::None) {
        return Err(Failure::Usage("`parse` cannot run with --parser none".to_owned()));
    }
    let (inputs, options) = (arguments.input.list()?, arguments.input.read_options());
    let detectors = Detectors::new(arguments.detector.builder()?)?;
    arguments.input.check_language(&inputs, &detectors)?;
    let mut destination = match arguments.out.as_ref().filter(|path| path.as_os_str() != "-") {
        Some(path) => {
            inputs::check_output(path, None, ".conllu")?;
            Destination::file(path)?.holding_signals()
        }
        None => Destination::stdout(false),
    };
    destination.spare(&inputs)?;
    let work = |batch| parse_batch(&batch, &detectors, &options);
    ordered::map(Batches::new(inputs, &options), Batch::size, arguments.input.threads(), work, |(rows, problem)| {
        destination.write(Page { bytes: rows.into_bytes(), ..Page::default() })?;
        problem.map_or(Ok(()), |problem| Err(inputs::failure(problem, &detectors)))
    })?;
    Ok(destination.finish(Page::default())?)
}

/// The trees of the records before the first bad one, and what is wrong with that.
fn parse_batch(batch: &Batch, detectors: &Detectors, options: &ReadOptions) -> (String, Option<Problem>) {
    let (mut rows, mut problem) = (String::new(), None);
    let offset = if let Content::Part(part) = &batch.content { part.offset } else { 0 };
    let mut parse = |record: &Record<'_>| -> Result<(), Error> {
        let detector = detectors.get(record.lang.as_deref())?;
        let detector = detector.for_text(&record.text)?;
        // UD's scorer, and whatever else aligns trees with their text, needs every character of it.
        let (id, markup) = (&record.id.shown(), Markup::Text);
        Trees { detector, id, text: &record.text, markup, origin: (0, offset) }.write(|_| Vec::new(), &mut rows)
    };
    batch.records(options, |record| {
        let parsed = record.and_then(|record| parse(&record).map_err(|error| record.reject(error)));
        problem = parsed.err().map(|rejected| rejected.flaw.of(batch.input.name()));
        problem.is_none()
    });
    (rows, problem)
}
