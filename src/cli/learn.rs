//! `negspec learn`: annotated texts in, a model out.

use std::io::{self, Write};
use std::path::PathBuf;

use super::Failure;
use super::inputs::read_gold;
use super::options::DetectorOptions;
use crate::Error;
use crate::formats::OutputFile;
use crate::gold::Record;
use crate::learn::{self, Training};

/// Trains a model over the rules from annotated texts, for --model
#[derive(clap::Args)]
#[command(mut_arg("exact_terms", |option| option.hide(true)), mut_arg("term_set", |option| option.hide(true)))]
#[command(mut_arg("model", |model| model.hide(true)), mut_arg("terms", |terms| terms.hide(true)))]
pub(super) struct Arguments {
    /// JSON Lines, BioScope XML or *SEM 2012 columns, plain or gzipped; or brat files or folders. Several are one corpus
    #[arg(required = true, value_name = "GOLD")]
    files: Vec<PathBuf>,
    /// Where to write the model
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let out = &arguments.out;
    if arguments.files.iter().any(|file| same_file::is_same_file(file, out).unwrap_or(false)) {
        return Err(Failure::Usage(format!("{} is both gold and the model to write", out.display())));
    }
    let records = read_gold(&arguments.files)?;
    let builder = options_for(&arguments.detector, &records).builder()?;
    let mut file = OutputFile::create(out).map_err(|error| Error::file(out, error))?;
    let training = learn::train(&builder, &records)?;
    file.write_all(&training.model.to_bytes()).and_then(|()| file.commit()).map_err(|error| Error::file(out, error))?;
    Ok(report(&mut io::stdout().lock(), &training, records.len())?)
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
    writeln!(out, "{:28} {:>6} {:>6} {:>6} {:>7}  decided by", "", "rules", "learnt", "change", "gold")?;
    let learnt = training.learnt.figures();
    for (name, rules) in training.rules.figures() {
        let (before, after) = (rules.f1(), learnt.get(&name).map_or(0.0, |tally| tally.f1()));
        let decision = training.decisions.iter().find(|decision| decision.figure == name);
        let by =
            decision.map_or(String::new(), |own| own.method.map_or("rules".to_owned(), |how| format!("model, {how}")));
        let line = format!("{name:28} {before:6.1} {after:6.1} {:+6.1} {:7}  {by}", after - before, rules.gold);
        writeln!(out, "{}", line.trim_end())?;
    }
    match training.beats_rules() {
        true => writeln!(out, "The model is better than the rules on the held-out records."),
        false => writeln!(out, "The model is no better than the rules. Use the rules alone, or annotate more texts."),
    }
}
