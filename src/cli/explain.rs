//! `negspec explain`: why a text got its analysis.

use std::io::{self, Write};

use rustc_hash::FxHashMap;

use super::Failure;
use super::inputs::{self, InputOptions};
use super::options::DetectorOptions;
use crate::Offsets;
use crate::formats::read::{Batches, Content, Record};
use crate::formats::{Detectors, printable};
use crate::workbench::{Explainer, Explanation, Questions};
use crate::{Builder, Error, Target};

const EXAMPLES: &str = "\
Examples:
  negspec explain --lang en --text \"No fever, but a rash.\" --target rash
  negspec explain --lang en notes.jsonl --id 17 --terms terms.txt --steps
  negspec explain --lang en --text \"No fever, but a rash.\" --eval \"clause(cue) & after(cue)\"";

/// Says why each target has its status: the cue, the rule, and what ended the scope
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("threads", |option| option.hide(true)))]
pub(super) struct Arguments {
    #[command(flatten)]
    input: InputOptions,
    /// Only the record with this id
    #[arg(long, value_name = "ID", help_heading = "Input")]
    id: Option<String>,
    /// Words of the text whose status to explain, in the place of a record's own targets. It can be repeated
    #[arg(long, value_name = "WORDS", help_heading = "Input")]
    target: Vec<String>,
    /// Also show the words, tree, lexicon hits and boundaries, and each rule that was tried
    #[arg(long, help_heading = "Detail")]
    steps: bool,
    /// The same with lemmas, features, and every set of the rules that failed
    #[arg(short, long, help_heading = "Detail")]
    verbose: bool,
    /// The same for this rule only, and why it did not fire
    #[arg(long, value_name = "NAME", help_heading = "Detail")]
    rule: Option<String>,
    /// Show a definition or a rule: its source, its value, and those of the definitions it reads. It can be repeated
    #[arg(long, value_name = "NAME", help_heading = "Detail")]
    open: Vec<String>,
    /// Show the words of a set, for each cue if it reads one. It can be repeated
    #[arg(long, value_name = "EXPRESSION", help_heading = "Detail")]
    eval: Vec<String>,
    /// Print only the tree, for Graphviz
    #[arg(long, conflicts_with_all = ["target", "rule", "steps", "verbose", "open", "eval"], help_heading = "Detail")]
    dot: bool,
    #[command(flatten)]
    detector: DetectorOptions,
}

/// An explainer for each language that the records are in.
struct Explainers {
    builder: Builder,
    detectors: Detectors,
    questions: Questions,
    known: FxHashMap<Option<String>, Explainer>,
}

impl Explainers {
    fn get(&mut self, record: &Record<'_>) -> Result<Explainer, Error> {
        let detector = self.detectors.get(record.lang.as_deref())?;
        let language = detector.for_text(&record.text)?.language().map(str::to_owned);
        if let Some(known) = self.known.get(&language) {
            return Ok(known.clone());
        }
        let is_chosen = self.detectors.get(None).is_ok_and(|chosen| chosen.language() == language.as_deref());
        let other = language.as_ref().filter(|_| !is_chosen).map(|code| self.builder.for_other_language(code));
        let explainer = Explainer::new(other.as_ref().unwrap_or(&self.builder), &self.questions)?;
        Ok(self.known.entry(language).or_insert(explainer).clone())
    }
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let (inputs, options) = (arguments.input.list()?, arguments.input.read_options());
    let builder = arguments.detector.builder()?;
    let detectors = Detectors::new(builder.clone())?;
    arguments.input.check_language(&inputs, &detectors)?;
    let questions = Questions { expressions: arguments.eval.clone(), opened: arguments.open.clone() };
    let mut explainers = Explainers { builder, detectors, questions, known: FxHashMap::default() };
    let mut unanswered = Some(match arguments.id {
        Some(_) => Failure::Input("no record has that id".to_owned()),
        None => Failure::Input("there is no text to explain".to_owned()),
    });
    let mut earlier_parts = String::new();
    for mut batch in Batches::new(inputs, &options) {
        if let Content::Part(part) = &mut batch.content {
            earlier_parts += &part.text;
            if !part.last {
                continue;
            }
            part.text = std::mem::take(&mut earlier_parts);
        }
        let mut records = Vec::new();
        batch.records(&options, |record| {
            records.push(record);
            true
        });
        for record in records {
            let record =
                record.map_err(|bad| inputs::failure(bad.flaw.of(batch.input.name()), &explainers.detectors))?;
            if arguments.id.as_ref().is_some_and(|id| *id != record.id.shown()) {
                continue;
            }
            // Of several records, those that lack the words are passed over.
            let targets = match Explanation::mentions(&record.text, &arguments.target) {
                Ok(targets) if targets.is_empty() => record.located_targets(&Offsets::code_points(&record.text)),
                Ok(targets) => Ok(targets),
                Err(absent) => {
                    unanswered = unanswered.map(|_| absent.into());
                    continue;
                }
            };
            let targets = targets.map_err(|bad| bad.flaw.of(batch.input.name()))?;
            let report = arguments.report(&explainers.get(&record)?, &record, targets)?;
            let is_alone = matches!(batch.content, Content::Part(_)) && !batch.one_of_several;
            let heading = if is_alone || arguments.dot { String::new() } else { format!("# {}\n", record.id.shown()) };
            io::stdout().write_all(printable(&(heading + &report)).as_bytes())?;
            unanswered = None;
        }
    }
    unanswered.map_or(Ok(()), Err)
}

impl Arguments {
    fn report(&self, explainer: &Explainer, record: &Record<'_>, targets: Vec<Target>) -> Result<String, Failure> {
        let explanation = explainer.explain(&record.text, record.given_trees(), targets)?;
        Ok(match &self.rule {
            _ if self.dot => {
                explanation.dot().ok_or_else(|| Failure::Usage("--dot needs a parser, and there is none".to_owned()))?
            }
            Some(name) => explanation.only_rule(name)?.to_string(),
            None if self.verbose => explanation.verbose().to_string(),
            None if self.steps => explanation.steps().to_string(),
            None => explanation.to_string(),
        })
    }
}
