//! `negspec train-parser`: treebanks in, a parser model out.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::{ProgressBar, ProgressStyle};

use super::Failure;
use crate::formats::write::Page;
use crate::formats::{Destination, Input};
use crate::pack::{Location, Pack, bare_language};
use crate::syntax::BuiltinParser;
use crate::syntax::conllu::{Reader, Sentence};
use crate::syntax::train::{Scores, Settings, Trainer};

/// Trains a parser on Universal Dependencies treebanks
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// CoNLL-U files, gzipped or not. Where they annotate differently, the model follows the first
    #[arg(required = true, value_name = "TREEBANK")]
    treebanks: Vec<PathBuf>,
    /// The language. A built-in one brings its own settings
    #[arg(short, long, value_name = "CODE")]
    lang: String,
    /// Where to write the model
    #[arg(short, long, value_name = "FILE")]
    out: PathBuf,
    /// A treebank to score the model on; may be repeated
    #[arg(long, value_name = "TREEBANK")]
    dev: Vec<PathBuf>,
    /// A YAML list of words with their tags; may be repeated
    #[arg(long, value_name = "FILE")]
    words: Vec<PathBuf>,
    /// Training settings, in place of the language's own parser.yaml
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut trainer = Trainer::new(arguments.settings()?);
    for path in &arguments.treebanks {
        trainer.add_treebank(&read(path)?);
    }
    for path in &arguments.words {
        trainer.add_words(&Location::Disk(path.clone()).read_source()?.text).map_err(about(path))?;
    }
    // Whatever can fail is tried before the minutes of training.
    let dev = arguments.dev.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    let mut destination = Destination::file(&arguments.out)?;
    let inputs = arguments.treebanks.iter().chain(&arguments.dev).chain(&arguments.words).chain(&arguments.settings);
    destination.spare(&inputs.map(Input::file).collect::<Vec<_>>())?;

    let style = ProgressStyle::with_template("{msg:14} {bar:30} pass {pos} of {len}");
    let bar = ProgressBar::new(0).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let model = trainer.train(|progress| {
        bar.set_message(progress.stage);
        bar.set_length(progress.passes as u64);
        bar.set_position(progress.done as u64);
        if bar.is_hidden() && progress.done == progress.passes {
            let _ = writeln!(io::stderr(), "trained: {}", progress.stage);
        }
    });
    bar.finish_and_clear();
    let model = model.map_err(|error| error.to_string())?;
    destination.write(Page { bytes: model.clone(), ..Page::default() })?;
    destination.finish(Page::default())?;

    let parser = BuiltinParser::from_bytes(model.into()).map_err(about(&arguments.out))?;
    for (path, sentences) in arguments.dev.iter().zip(&dev) {
        writeln!(
            io::stdout(),
            "{}: {}",
            path.display(),
            Scores::measure(&parser, sentences).map_err(crate::Error::from)?
        )?;
    }
    Ok(())
}

impl Arguments {
    /// Those that were given, or else a built-in language's, or else the defaults.
    fn settings(&self) -> Result<Settings, Failure> {
        let file = match &self.settings {
            Some(path) => Location::Disk(path.clone()),
            None => Location::built_in(&bare_language(&self.lang)).join("parser.yaml"),
        };
        if self.settings.is_none() && !file.exists() {
            return Ok(Settings::default());
        }
        let settings = Settings::from_yaml(&file.read_source()?.text).map_err(|error| format!("{file}: {error}"))?;
        Ok(settings.or_folds(Pack::language(&self.lang).iter().flat_map(|pack| pack.settings.simple_folds())))
    }
}

fn read(path: &Path) -> Result<Vec<Sentence>, String> {
    let input = Input::file(path).open(None, Default::default()).map_err(|flaw| about(path)(flaw.message))?;
    let sentences: Vec<_> = Reader::new(input).collect::<Result<_, _>>().map_err(about(path))?;
    if sentences.is_empty() {
        return Err(about(path)("there is no sentence in it"));
    }
    Ok(sentences)
}

fn about<E: std::fmt::Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}
