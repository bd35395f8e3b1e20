//! `negspec learn`: annotated texts in, a model out.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

use super::Failure;
use super::inputs::TableOptions;
use super::options::DetectorOptions;
use crate::Error;
use crate::formats::OutputFile;
use crate::gold::{Record, Scores};
use crate::learn::{self, EncoderOptions, Progress, Training};

/// Trains a model over the rules from annotated texts, for --model
#[derive(clap::Args)]
#[command(mut_arg("exact_terms", |option| option.hide(true)), mut_arg("term_set", |option| option.hide(true)))]
#[command(mut_arg("model", |model| model.hide(true)), mut_arg("terms", |terms| terms.hide(true)))]
pub(super) struct Arguments {
    /// Reviewed sheets and tables; JSON Lines, BioScope XML or *SEM 2012 columns, plain or gzipped; or brat files or folders. Several are one corpus
    #[arg(required = true, value_name = "GOLD")]
    files: Vec<PathBuf>,
    /// Where to write the model
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// Also fine-tune the BERT or RoBERTa encoder in this Hugging Face folder. It needs a build with the feature `neural`
    #[arg(long, value_name = "DIR")]
    encoder: Option<PathBuf>,
    /// How often the encoder goes through the gold
    #[arg(long, value_name = "N", requires = "encoder", default_value_t = EncoderOptions::PASSES)]
    passes: NonZeroUsize,
    /// How many of the encoder's layers are trained, from the top [default: half]
    #[arg(long, value_name = "N", requires = "encoder")]
    layers: Option<NonZeroUsize>,
    #[command(flatten)]
    tables: TableOptions,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let out = &arguments.out;
    if arguments.files.iter().any(|file| same_file::is_same_file(file, out).unwrap_or(false)) {
        return Err(Failure::Usage(format!("{} is both gold and the model to write", out.display())));
    }
    let records = arguments.tables.read_gold(&arguments.files)?;
    let builder = options_for(&arguments.detector, &records).builder()?;
    let mut file = OutputFile::create(out).map_err(|error| Error::file(out, error))?;
    let training = match &arguments.encoder {
        Some(folder) => {
            let mut options = EncoderOptions::new(folder);
            (options.passes, options.layers) = (arguments.passes, arguments.layers);
            learn::train_with_encoder(&builder, &records, &options, show_progress())?
        }
        None => learn::train(&builder, &records)?,
    };
    file.write_all(&training.model.to_bytes()).and_then(|()| file.commit()).map_err(|error| Error::file(out, error))?;
    Ok(report(&mut io::stdout().lock(), &training, records.len())?)
}

/// Draws a bar in a terminal, and elsewhere writes a line for each twentieth of the work.
fn show_progress() -> impl FnMut(Progress) {
    let style = ProgressStyle::with_template("{prefix:10} {bar:30} {msg}");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (mut start, mut shown) = (None, None);
    move |Progress { stage, done, total, .. }| {
        let part = done as f64 / total.max(1) as f64;
        let taken = start.get_or_insert_with(std::time::Instant::now).elapsed();
        let mut state = format!("{:.0}%", 100.0 * part);
        if done > 0 {
            state += &format!(", {} left", HumanDuration(taken.mul_f64((1.0 - part) / part)));
        }
        // The first step is slow, so the time is told once a hundredth is done.
        let line = (part >= 0.01).then_some((20.0 * part) as u8);
        if bar.is_hidden() && shown.replace(line) != Some(line) {
            let _ = writeln!(io::stderr(), "{stage}: {state}");
        }
        bar.set_length(total);
        bar.set_position(done);
        bar.set_prefix(stage);
        bar.set_message(state);
    }
}

/// The options, with the gold's own language if they choose no pack.
fn options_for(options: &DetectorOptions, records: &[Record]) -> DetectorOptions {
    let mut options = options.clone();
    if options.lang.is_none() && options.rules.is_none() && options.preset.is_none() {
        options.lang = records.iter().find_map(|record| record.language.clone());
    }
    options
}

fn report(out: &mut impl Write, training: &Training, records: usize) -> io::Result<()> {
    writeln!(out, "F1 on {} held-out records, of {records}:", training.held_out)?;
    let (linear, learnt) = (training.linear.as_ref().map(Scores::figures), training.learnt.figures());
    let middle = if linear.is_some() { " linear" } else { "" };
    writeln!(out, "{:28} {:>6}{middle} {:>6} {:>6} {:>7}  decided by", "", "rules", "learnt", "change", "gold")?;
    for (name, rules) in training.rules.figures() {
        let (before, after) = (rules.f1(), learnt.get(&name).map_or(0.0, |tally| tally.f1()));
        let decision = training.decisions.iter().find(|decision| decision.figure == name);
        let by =
            decision.map_or(String::new(), |own| own.method.map_or("rules".to_owned(), |how| format!("model, {how}")));
        let middle = linear.as_ref().map(|own| format!(" {:6.1}", own.get(&name).map_or(0.0, |tally| tally.f1())));
        let middle = middle.unwrap_or_default();
        let line = format!("{name:28} {before:6.1}{middle} {after:6.1} {:+6.1} {:7}  {by}", after - before, rules.gold);
        writeln!(out, "{}", line.trim_end())?;
    }
    if linear.is_some() && !training.model.has_encoder() {
        writeln!(out, "The encoder gained nothing, and is left out of the model.")?;
    }
    match training.beats_rules() {
        true => writeln!(out, "The model is better than the rules on the held-out records."),
        false => writeln!(out, "The model is no better than the rules. Use the rules alone, or annotate more texts."),
    }
}
