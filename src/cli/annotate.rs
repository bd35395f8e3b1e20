//! `negspec annotate`: texts in; cues, scopes and the status of targets out.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Failure;
use super::answers::SummaryOptions;
use super::inputs::{self, InputOptions};
use super::manifest::ManifestOptions;
use super::options::DetectorOptions;
use crate::formats::{
    Annotator, ClinicalOptions, Destination, Detectors, Input, ManifestFile, Notice, OutputFormat, SentimentOptions,
    read_polarity,
};
use crate::sentiment::Polarity;

const EXAMPLES: &str = "\
Examples:
  negspec annotate --lang en --text \"No evidence of pneumonia.\"
  negspec annotate --lang fr notes/ -o report.html
  negspec annotate --lang es notes.csv --text-column nota --terms terms.txt -o findings.csv
  negspec annotate --lang en notes/ --terms terms.csv --summary -o labels.csv
  negspec annotate --lang en notes.csv --terms terms.csv --group-by patient --wide -o patients.csv
  negspec annotate reports.csv --output chexpert -o labels.csv
  negspec annotate --keep-going < notes.jsonl > results.jsonl";

/// Finds cues, scopes and the status of targets
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    provenance: ManifestOptions,
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: by the extension of -o; pretty for --text or a terminal; else jsonl]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Output")]
    output: Option<OutputFormat>,
    /// Write to this file, which appears only once it is complete. For brat, a new folder
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    /// Give each target a number from 0 to 1 for how likely its status is to be wrong, with the reasons
    #[arg(long, help_heading = "Output")]
    doubt: bool,
    /// Write an error record in the place of a bad one and go on; the exit code is still 1
    #[arg(long, help_heading = "Output")]
    keep_going: bool,
    /// For fhir, the column that names the patient [default: patient_id, patient, subject_id or person_id]
    #[arg(long, value_name = "NAME", help_heading = "Output")]
    subject_column: Option<String>,
    /// For omop, the first note_nlp_id, to add to a table that has rows [default: 1]
    #[arg(long, value_name = "N", help_heading = "Output")]
    first_id: Option<u32>,
    #[command(flatten)]
    answers: SummaryOptions,
    /// Also write the text with _NEG after each negated word and _SPEC after each speculated one
    #[arg(long, conflicts_with = "summing", help_heading = "Sentiment")]
    marked: bool,
    /// Score each text against this lexicon, which has a word and its value on each line
    #[arg(long, value_name = "FILE", conflicts_with = "summing", help_heading = "Sentiment")]
    polarity: Option<PathBuf>,
    /// How far a negation lowers a positive value [default: 0.8 of the strongest value]
    #[arg(long, value_name = "NUMBER", requires = "polarity", help_heading = "Sentiment")]
    shift: Option<f64>,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let format = arguments.format()?;
    let sentiment = arguments.sentiment(format)?;
    let inputs = arguments.input.list()?;
    let mut builder = arguments.detector.builder()?.doubt(arguments.doubt);
    if format == OutputFormat::Chexpert && arguments.detector.terms.is_none() {
        builder = builder.term_set(crate::TermSet::ChestXray);
    }
    let detectors = Detectors::new(builder)?;
    arguments.input.check_language(&inputs, &detectors)?;
    let destination = arguments.destination(format)?;
    let other_inputs = [&arguments.detector.terms, &arguments.detector.model, &arguments.polarity];
    let other_inputs: Vec<_> = other_inputs.into_iter().flatten().map(Input::file).collect();
    destination.spare(&other_inputs)?;
    let manifest = arguments.provenance.of(&detectors, format)?;
    let create =
        |path: &PathBuf| ManifestFile::create(path, arguments.out.as_deref(), &[&*inputs, &other_inputs].concat());
    let manifest_file = arguments.provenance.manifest.as_ref().map(create).transpose()?;
    let destination = destination.with_manifest(manifest.clone());

    let (bar, started) = (progress_bar(&inputs), Instant::now());
    let shows_bar = arguments.out.is_some() || !io::stdout().is_terminal();
    let annotator = Annotator {
        read: arguments.input.read_options(),
        threads: arguments.input.threads(),
        summary: arguments.answers.summary,
        answers: arguments.answers.options(format, &detectors)?,
        clinical: arguments.clinical(format)?,
        sentiment,
        keep_going: arguments.keep_going,
        ..Annotator::new(detectors, format)
    };
    annotator.answer_table()?;
    let mut waiting = shows_bar;
    let totals = annotator.run(inputs, destination, |notice| match notice {
        Notice::Progress(bytes) => {
            // A short run is not worth a flash of the bar.
            if waiting && started.elapsed() > Duration::from_millis(300) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                waiting = false;
            }
            bar.set_position(bytes);
        }
        Notice::Failed(_) => bar.suspend(|| inputs::report(notice)),
    });
    bar.finish_and_clear();
    let totals = totals.map_err(|error| inputs::run_failure(error, &annotator.detectors))?;
    manifest_file.zip(manifest).map(|(file, manifest)| file.commit(&manifest)).transpose()?;
    inputs::verdict(totals)
}

impl Arguments {
    fn format(&self) -> Result<OutputFormat, Failure> {
        let named = self.output.or_else(|| OutputFormat::of_path(self.out.as_ref()?));
        if let Some(path) = &self.out {
            inputs::check_output(path, named, ".jsonl, .csv, .xlsx, .parquet or .html")?;
        }
        let named = named.or(self.answers.wide.then_some(OutputFormat::Csv));
        let for_person = self.out.is_none() && (self.input.text.is_some() || io::stdout().is_terminal());
        Ok(named.unwrap_or(if for_person { OutputFormat::Pretty } else { OutputFormat::Jsonl }))
    }

    fn clinical(&self, format: OutputFormat) -> Result<ClinicalOptions, Failure> {
        if self.subject_column.is_some() && format != OutputFormat::Fhir {
            return Err(Failure::Usage("--subject-column needs --output fhir".to_owned()));
        } else if self.first_id.is_some() && format != OutputFormat::Omop {
            return Err(Failure::Usage("--first-id needs --output omop".to_owned()));
        }
        let usual = ClinicalOptions::for_file(self.out.as_deref());
        let first_id = self.first_id.unwrap_or(usual.first_id);
        Ok(ClinicalOptions { subject_column: self.subject_column.clone(), first_id, ..usual })
    }

    fn sentiment(&self, format: OutputFormat) -> Result<SentimentOptions, Failure> {
        let has_place = matches!(format, OutputFormat::Pretty | OutputFormat::Jsonl) || format.table().is_some();
        if !has_place && (self.marked || self.polarity.is_some()) {
            return Err(Failure::Usage(
                "--marked and --polarity need the output pretty, jsonl, csv, tsv, xlsx or parquet".to_owned(),
            ));
        }
        let read = |path| self.shift.into_iter().try_fold(Polarity::new(read_polarity(path)?)?, Polarity::with_shift);
        Ok(SentimentOptions { marked: self.marked, polarity: self.polarity.as_deref().map(read).transpose()? })
    }

    fn destination(&self, format: OutputFormat) -> io::Result<Destination<'static>> {
        match self.out.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) => Destination::at(path, format).map(Destination::holding_signals),
            None => {
                let colour = AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi;
                Ok(Destination::stdout(colour && format == OutputFormat::Pretty))
            }
        }
    }
}

/// A bar over the bytes of the inputs, hidden at first.
fn progress_bar(inputs: &[Input]) -> ProgressBar {
    let total: Option<u64> = inputs.iter().map(Input::size).sum();
    let template = match total {
        Some(_) => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
        None => "{spinner} {bytes}, {bytes_per_sec}",
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style)
}
