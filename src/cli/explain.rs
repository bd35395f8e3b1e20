//! `negspec explain`: why one text got its analysis.

use std::io::{self, Write};

use super::Failure;
use super::options::DetectorOptions;
use crate::workbench::Explanation;

/// Shows the words, tree, lexicon hits and rules behind the analysis of one text
#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The text. Without it, standard input
    #[arg(long, value_name = "STRING", allow_hyphen_values = true)]
    text: Option<String>,
    /// Words of the text whose status to explain. It can be repeated
    #[arg(long, value_name = "WORDS")]
    target: Vec<String>,
    /// Show this rule only, and why it did not fire
    #[arg(long, value_name = "NAME")]
    rule: Option<String>,
    /// Also show lemmas, features, and every set of the rules that failed
    #[arg(short, long)]
    verbose: bool,
    /// Print only the tree, for Graphviz
    #[arg(long, conflicts_with_all = ["target", "rule", "verbose"])]
    dot: bool,
    #[command(flatten)]
    detector: DetectorOptions,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let builder = arguments.detector.builder()?;
    let text = arguments.text.clone().map_or_else(|| io::read_to_string(io::stdin()), Ok)?;
    let mut explanation = Explanation::new(&builder, &text, &arguments.target)?;
    if let Some(name) = &arguments.rule {
        explanation = explanation.only_rule(name)?;
    }
    if arguments.verbose {
        explanation = explanation.verbose();
    }
    let shown = match arguments.dot {
        true => {
            explanation.dot().ok_or_else(|| Failure::Usage("--dot needs a parser, and there is none".to_owned()))?
        }
        false => explanation.to_string(),
    };
    Ok(io::stdout().write_all(shown.as_bytes())?)
}
