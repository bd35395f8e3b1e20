//! `negspec train-parser`: treebanks in, a parser model out.

use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytes;
use indicatif::{ProgressBar, ProgressStyle};

use crate::pack::{Location, bare_language};
use crate::syntax::BuiltinParser;
use crate::syntax::conllu::{Reader, Sentence};
use crate::syntax::train::{Scores, Settings, Trainer};

/// Trains a parser on Universal Dependencies treebanks
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// CoNLL-U files. Where they annotate differently, the model follows the first
    #[arg(required = true, value_name = "TREEBANK")]
    treebanks: Vec<PathBuf>,
    /// The language. A built-in one brings its own settings
    #[arg(long)]
    lang: String,
    /// Where to write the model
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// A treebank to score the model on; may be repeated
    #[arg(long, value_name = "TREEBANK")]
    dev: Vec<PathBuf>,
    /// Training settings, in place of the language's own parser.yaml
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), String> {
    let out = &arguments.out;
    let settings = match &arguments.settings {
        Some(path) => Settings::from_yaml(&fs::read_to_string(path).map_err(about(path))?).map_err(about(path))?,
        None => own_settings(&arguments.lang)?,
    };
    let mut trainer = Trainer::new(settings);
    for path in &arguments.treebanks {
        trainer.add_treebank(&read(path)?);
    }
    // Whatever can fail is tried before the minutes of training.
    let dev = arguments.dev.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    let mut file = tempfile::NamedTempFile::new_in(out.parent().unwrap_or(Path::new("."))).map_err(about(out))?;

    let style = ProgressStyle::with_template("{msg:14} {bar:30} pass {pos} of {len}");
    let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let model = trainer.train(|progress| {
        bar.set_message(progress.stage);
        bar.set_length(progress.passes as u64);
        bar.set_position(progress.done as u64);
        if bar.is_hidden() && progress.done == progress.passes {
            eprintln!("trained: {}", progress.stage);
        }
    });
    bar.finish_and_clear();
    let model = model.map_err(|error| error.to_string())?;
    file.write_all(&model).map_err(about(out))?;
    file.persist(out).map_err(about(out))?;

    let parser = BuiltinParser::from_bytes(model.into()).map_err(about(out))?;
    for (path, sentences) in arguments.dev.iter().zip(&dev) {
        eprintln!("{}: {}", path.display(), Scores::measure(&parser, sentences)?);
    }
    Ok(())
}

/// A built-in language's settings, and the defaults for any other.
fn own_settings(language: &str) -> Result<Settings, String> {
    let file = Location::built_in(&bare_language(language)).join("parser.yaml");
    if !file.exists() {
        return Ok(Settings::default());
    }
    let source = file.read_source().map_err(|error| error.to_string())?;
    Settings::from_yaml(&source.text).map_err(|error| format!("{file}: {error}"))
}

fn read(path: &Path) -> Result<Vec<Sentence>, String> {
    let input = BufReader::new(DecodeReaderBytes::new(File::open(path).map_err(about(path))?));
    let sentences: Vec<_> = Reader::new(input).collect::<Result<_, _>>().map_err(about(path))?;
    if sentences.is_empty() {
        return Err(about(path)("there is no sentence in it"));
    }
    Ok(sentences)
}

fn about<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}
