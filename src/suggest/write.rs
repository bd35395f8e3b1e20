//! Suggestions as a lexicon, and as JSON Lines.

use indexmap::IndexMap;
use serde_json::json;

use super::{Sort, Suggestion, Suggestions};
use crate::notation::{comment, literal, scalar};

const ADVICE: &str = "\
# These are guesses, and many are wrong. Keep those that hold for your notes, delete the rest and the examples, which are
# your notes' text, and see what changes with `negspec diff`.
";

impl Sort {
    fn name(&self) -> &'static str {
        match self {
            Self::Cue { .. } => "cue",
            Self::Header => "header",
            Self::Abbreviation => "abbreviation",
        }
    }

    /// The class that such an entry joins.
    fn class(&self) -> &'static str {
        match self {
            Self::Cue { class, .. } => class,
            Self::Header => "section",
            Self::Abbreviation => "abbreviation",
        }
    }

    /// Its class, as far as the list of forms.
    fn opening(&self) -> String {
        let (about, layout) = match self {
            Self::Cue { kind, like, .. } => (format!("Cues of the kind {kind}, used like: {}", like.join(", ")), ""),
            Self::Header => (
                "Headers. One that gives a status belongs in history_section, family_section or advice_section.".into(),
                "  layout: section\n",
            ),
            Self::Abbreviation => ("Their stops now end sentences that go on.".into(), "  layout: abbreviation\n"),
        };
        format!("\n# {}\n{}:\n{layout}  forms:\n", comment(&about), self.class())
    }
}

impl Suggestions {
    /// Each suggestion with its rank among those of its sort.
    fn ranked(&self) -> impl Iterator<Item = (&Suggestion, usize)> {
        self.list.chunk_by(|one, other| one.sort.name() == other.sort.name()).flat_map(|sort| sort.iter().zip(1..))
    }

    pub fn lexicon(&self) -> String {
        let language = self.language.as_ref().map_or(String::new(), |code| format!(" ({})", comment(code)));
        let mut text = format!("# What the pack may lack, from {} tokens{language}.\n", self.tokens);
        if self.one_in > 1 {
            text += &format!("# The counts are estimates, from one in {} sentences.\n", self.one_in);
        }
        text += if self.list.is_empty() { "# Nothing recurs often enough to be suggested.\n" } else { ADVICE };
        let mut classes = IndexMap::<_, String>::new();
        for (Suggestion { sort, form, count, examples }, rank) in self.ranked() {
            let class = classes.entry(sort.class()).or_insert_with(|| sort.opening());
            *class += &format!("    - {}  # {} {rank}: {count} times\n", scalar(&literal(form)), sort.name());
            examples.iter().for_each(|example| *class += &format!("      # {}\n", comment(example)));
        }
        text + &classes.into_values().collect::<String>()
    }

    pub fn json_lines(&self) -> String {
        let line = |(Suggestion { sort, form, count, examples }, rank): (&Suggestion, usize)| {
            let kind = if let Sort::Cue { kind, .. } = sort { Some(kind.name()) } else { None };
            let object = json!({
                "lang": self.language, "type": sort.name(), "rank": rank, "form": form, "class": sort.class(), "kind": kind,
                "count": count, "estimated": self.one_in > 1, "examples": examples,
            });
            format!("{object}\n")
        };
        self.ranked().map(line).collect()
    }
}
