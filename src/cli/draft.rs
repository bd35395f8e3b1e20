//! `negspec draft`: a rule from one example.

use std::io::{self, Write};

use super::Failure;
use super::options::PackOptions;
use crate::formats::printable;
use crate::workbench::{Draft, DraftOptions};

const EXAMPLES: &str = "\
Examples:
  negspec draft --lang en 'The scan <<refutes>> a [fracture](negated).'
  negspec draft --rules my-pack 'We <<question>> a [leak](uncertain).' --miss 'One question remains.' >> my-pack/main.rules
  negspec search --lang en \"$(negspec draft --lang en --pattern 'It <<refutes>> a [leak](negated).')\" notes/";

/// Prints a documented and tested rule for the words that join a cue to its target in one sentence
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// The sentence, with its cue as <<words>> and its target as [words](negated). [words]() is one that must stay affirmed
    #[arg(allow_hyphen_values = true)]
    sentence: String,
    /// A sentence on which the rule must not fire. May be repeated
    #[arg(long, value_name = "SENTENCE")]
    miss: Vec<String>,
    /// The rule's name [default: one made from the cue]
    #[arg(long)]
    name: Option<String>,
    /// Print only the rule's pattern, for `negspec search`
    #[arg(long)]
    pattern: bool,
    #[command(flatten)]
    pack: PackOptions,
}

pub(super) fn run(Arguments { sentence, miss, name, pattern, pack }: Arguments) -> Result<(), Failure> {
    let draft = Draft::new(&pack.builder(), &sentence, &DraftOptions { name, misses: miss, pack_tests: !pattern })?;
    let notes = draft.notes.iter().map(|note| format!("note: {note}"));
    if !draft.failures.is_empty() {
        let reasons: Vec<_> = draft.failures.iter().map(ToString::to_string).chain(notes).collect();
        return Err(format!(
            "no rule was found that passes its test. The nearest is\n\n{draft}\n{}",
            reasons.join("\n")
        )
        .into());
    }
    for note in notes {
        let _ = writeln!(io::stderr(), "{}", printable(&note));
    }
    // The empty line parts the rule from the last, where it is added to a file.
    let text = if pattern { format!("{}\n", draft.pattern) } else { format!("\n{draft}") };
    Ok(write!(io::stdout(), "{}", printable(&text))?)
}
