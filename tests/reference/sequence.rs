//! Random pieces of a `words` pattern, each as a relation between the gap before it and the gap after it.

use std::ops::Range;

use super::choices::Choices;
use super::matching::{Entries, Node};
use super::meaning::{Relation, Written, binary, compose, either, repeated, test, unary, written};
use super::sentence::{PAIRS, Sentence, Words};

const CLASSES: [(&str, Entries); 4] =
    [("@pair", PAIRS), ("@some", &["aa", "bb"]), ("\"aa\"", &["aa"]), ("\"aa bb\"", &["aa bb"])];

/// A node without a name.
pub fn word(choices: &mut Choices, may_be_entry: bool) -> Node {
    let (test, entries) = match choices.below(8) {
        0..5 => (None, None),
        5 if may_be_entry => {
            let (source, entries) = choices.of(&CLASSES);
            (Some(written(source, move |s, _| s.entries(entries).into_iter().flatten().collect())), Some(entries))
        }
        6 => (Some(unary("[not %]", test(choices, 0), |s, words| &s.all() - &words)), None),
        _ => (Some(unary("[%]", test(choices, 1), |_, words| words)), None),
    };
    Node { name: None, test, entries }
}

fn gaps(s: &Sentence, taken: impl IntoIterator<Item = Range<usize>>) -> Relation {
    let mut gaps = vec![Words::new(); s.all().len() + 1];
    taken.into_iter().for_each(|words| _ = gaps[words.start].insert(words.end));
    gaps
}

/// One word, or else a `whole` entry.
fn step(choices: &mut Choices, whole: bool) -> Written<Relation> {
    let Node { test, entries, .. } = word(choices, true);
    unary("%", test.unwrap_or_else(|| written("_", |s, _| s.all())), move |s, words| match entries.filter(|_| whole) {
        Some(entries) => gaps(s, s.entries(entries)),
        None => gaps(s, words.into_iter().map(|word| word..word + 1)),
    })
}

/// `start` or `end`.
pub fn edge(choices: &mut Choices) -> Written<Relation> {
    let is_end = choices.one_in(2);
    written(if is_end { "end" } else { "start" }, move |s, _| {
        let solid = s.passing(|word| s.form(word) != ",");
        let is_edge = |gap: &usize| solid.iter().all(|word| (word < gap) == is_end);
        gaps(s, (0..=s.all().len()).filter(is_edge).map(|gap| gap..gap))
    })
}

/// A group or a repeat.
pub fn stretch(choices: &mut Choices, depth: usize) -> Written<Relation> {
    let piece = |choices: &mut Choices| match choices.below(6) {
        0..3 => step(choices, true),
        3 => edge(choices),
        _ => stretch(choices, depth - 1),
    };
    match choices.below(if depth == 0 { 2 } else { 5 }) {
        // With no limit to its count, a class takes any run of its words.
        0 => {
            let is_optional = !choices.one_in(2);
            let (operator, least) = if is_optional { ("%*", 0) } else { ("%+", 1) };
            unary(operator, step(choices, false), move |s, step| {
                let stretches = (0..step.len()).flat_map(|from| (from + least..step.len()).map(move |to| from..to));
                gaps(s, stretches.filter(|words| words.clone().all(|word| !step[word].is_empty())))
            })
        }
        1 => unary("%?", step(choices, true), |s, step| either(&step, &gaps(s, (0..step.len()).map(|gap| gap..gap)))),
        2 => binary(piece(choices), "", piece(choices), |a, b| compose(&a, &b)),
        3 => binary(piece(choices), "|", piece(choices), |a, b| either(&a, &b)),
        _ => {
            let once = piece(choices);
            repeated(choices, once)
        }
    }
}
