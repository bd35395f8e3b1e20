//! Tests of the words that a boundary rule marks, or that a definition gives.

use super::claim::SetClaim;
use super::claim::without_spaces;
use super::judge::{Difference, Outcome};
use super::sample::{Marked, Sample, mention};
use super::{pieces, quoted};
use crate::diagnostic::Problem;
use crate::dsl::ast::{Defined, Definition, Example, Mark, Phase};
use crate::engine::trace::Trace;
use crate::kind::intern;
use crate::{Kind, Spans, Target};

/// A text without its bars. `\|` is a bar of the text's own.
pub(super) fn without_bars(written: &str) -> String {
    let pieces = written.split("\\|").map(|piece| piece.replace("| ", "").replace('|', ""));
    pieces.collect::<Vec<_>>().join("|")
}

impl SetClaim {
    /// Reads `gives` and the arguments, which become labelled targets of any status.
    pub fn gives(
        Definition { name, body, .. }: &Definition,
        example: &Example,
        kinds: &[Kind],
        sample: &mut Sample,
    ) -> Result<Self, Problem> {
        let parameters = if let Defined::Set { parameters, .. } = body { parameters.as_slice() } else { &[] };
        let known = || parameters.iter().map(|name| name.text.as_str()).chain(["gives"]);
        let mut given = (!example.fires).then(Vec::new);
        for (words, strings) in &example.expectations {
            if let Some(word) = words.iter().find(|word| words.len() > 1 || !known().any(|own| own == word.text)) {
                return Err(Problem::unknown(word.place, "expectation", &word.text, known()));
            }
            if words[0].text == "gives" {
                given = Some(strings.iter().map(|string| string.text.clone()).collect());
                continue;
            }
            for string in strings {
                let absent = || Problem::new(string.place, "this is not in the text of the test");
                let span = mention(&sample.text, &string.text, &[]).ok_or_else(absent)?;
                let target = Target::labelled(span, &words[0].text);
                sample.targets.push(Marked { target, holds: Vec::new(), open: kinds.to_vec(), details: Vec::new() });
            }
        }
        let lacking =
            || Problem::new(example.text.place, "this test expects nothing").help("add `{ gives \"words\" }`");
        Ok(Self::Gives { definition: intern(&name.text), words: given.ok_or_else(lacking)? })
    }

    /// The probe that must run.
    pub fn probe(&self) -> Option<&'static str> {
        if let Self::Gives { definition, .. } = self { Some(definition) } else { None }
    }

    pub fn difference(&self, text: &str, trace: &Trace) -> Option<Difference> {
        let values = |phase, name: &str| -> Spans {
            let first = trace.windows.iter().filter_map(|window| {
                window.attempts.iter().find(|tried| tried.phase == phase && tried.rule == name && tried.matched)
            });
            first.filter_map(|tried| tried.values.last()).flat_map(|(_, words)| words.iter().cloned()).collect()
        };
        let (expected, found) = match self {
            Self::Gives { definition, words } => {
                let found = values(Phase::Probe, definition);
                if without_spaces(&words.concat()) == without_spaces(&found.text(text)) {
                    return None;
                }
                (words.iter().map(|piece| quoted(piece)).collect::<Vec<_>>().join(" "), pieces(text, &found))
            }
            Self::Marks { rule, mark, written } => {
                let marked = values(Phase::Boundary, rule);
                let edges = marked
                    .iter()
                    .flat_map(|span| [span.start, span.end].into_iter().take(1 + usize::from(*mark == Mark::Aside)));
                let (mut found, mut from) = (String::new(), 0);
                for at in edges {
                    found += &format!("{}| ", text[from..at].replace('|', "\\|"));
                    from = at;
                }
                found += &text[from..].replace('|', "\\|");
                if without_spaces(written) == without_spaces(&found) {
                    return None;
                }
                (quoted(written), quoted(&found))
            }
        };
        Some(Outcome::WrongWords.with(format!("\n  expected {expected}\n  found    {found}")))
    }
}
