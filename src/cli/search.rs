//! `negspec search`: where a pattern of the rule language matches.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::value_parser;

use super::Failure;
use super::inputs::{self, InputOptions};
use super::options::DetectorOptions;
use crate::Pattern;
use crate::formats::{OutputFormat, SearchFormat, Searcher};

const EXAMPLES: &str = "\
Examples (single quotes keep the shell from reading $names):
  negspec search --lang en 'match $verb >advmod \"not\", $verb >nsubj $subject' notes/
  negspec search --lang en 'words @negator [not punct]{0,2} $verb:[VERB]' notes.csv --count verb --lemmas
  negspec search --lang fr 'match $noun >nmod:de $of' notes.conllu -o matches.jsonl";

/// Shows where a pattern of the rule language matches
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// `match` or `words` clauses, with any `where`, `without` and `or`. Its $names are what is shown
    pattern: String,
    #[command(flatten)]
    input: InputOptions,
    /// The format to write [default: by the extension of -o; else pretty]
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = "Output")]
    output: Option<SearchFormat>,
    /// Write to this file, which appears only once it is complete
    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    out: Option<PathBuf>,
    /// Count the matches by the words of these names, such as `verb` or `verb,subject`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Output")]
    count: Vec<String>,
    /// Count by lemma and not by form; without --count, add each name's lemma to JSON Lines or a table
    #[arg(long, help_heading = "Output")]
    lemmas: bool,
    /// The columns of text on each side of a match in a concordance line
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=1000), help_heading = "Output")]
    #[arg(default_value_t = Searcher::CONTEXT as u16)]
    context: u16,
    /// Report a bad record and go on; the exit code is still 1
    #[arg(long, help_heading = "Output")]
    keep_going: bool,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { input, detector, .. } = arguments;
    let (format, pattern) = (arguments.format()?, Pattern::new(&arguments.pattern)?);
    let pattern = if arguments.lemmas { pattern.with_lemmas() } else { pattern };
    let inputs = input.list()?;
    let searcher = Searcher::new(detector.builder()?, pattern, format)?
        .reading(input.read_options(), input.threads(), arguments.keep_going)
        .with_context(arguments.context.into())
        .counting(&arguments.count)?;
    input.check_language(&inputs, searcher.detectors())?;
    let destination = inputs::destination(arguments.out.as_deref(), format == SearchFormat::Pretty, detector)?;
    let outcome = searcher.run(inputs, destination, inputs::report);
    let (totals, matches) = outcome.map_err(|error| inputs::run_failure(error, searcher.detectors()))?;
    if format == SearchFormat::Pretty {
        let _ = writeln!(io::stderr(), "matches: {matches}; records: {}", totals.analysed);
    }
    inputs::verdict(totals)
}

impl Arguments {
    fn format(&self) -> Result<SearchFormat, Failure> {
        const CHOICES: &str = ".jsonl, .csv or .txt";
        self.out
            .iter()
            .try_for_each(|path| inputs::check_output(path, self.output.map(|_| OutputFormat::Pretty), CHOICES))?;
        match (self.output, self.out.as_deref().and_then(OutputFormat::of_path)) {
            (Some(chosen), _) => Ok(chosen),
            (_, None) => Ok(SearchFormat::Pretty),
            (_, Some(OutputFormat::Jsonl)) => Ok(SearchFormat::Jsonl),
            (_, Some(OutputFormat::Csv)) => Ok(SearchFormat::Csv),
            (_, Some(OutputFormat::Tsv)) => Ok(SearchFormat::Tsv),
            _ => Err(Failure::Usage(format!("a search cannot write a file with that extension; use {CHOICES}"))),
        }
    }
}
