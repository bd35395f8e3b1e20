//! Finds the phrases in which a built-in pack already has a cue of their kind. Its scopes are the better ones.

use indexmap::{IndexMap, IndexSet};
use regex_syntax::hir::{Class, Hir, HirKind};

use crate::import::classes::{Side, sides};
use crate::import::trigger::{Behaviour, Entries};
use crate::lexicon::{MAX_TOKENS, expand};
use crate::notation::literal;
use crate::{Detector, Kind};

/// A word of no language.
const TARGET: &str = "zorvak";
/// The most phrases that are tried for one regular expression.
const MAX_SAMPLES: usize = 256;
/// A class of more characters than this stands for no particular phrase.
const MAX_CHOICES: usize = 4;

/// A class's entries, by what a built-in pack makes of them.
pub(super) struct Divided {
    /// The forms in which it finds no cue of their kind, and all patterns.
    pub unknown: Entries,
    /// The other forms and some phrases that the patterns match, by the sides that the rule reaches and it does not.
    pub known: Vec<(Vec<Side>, Entries)>,
}

pub(super) fn divide(does: &Behaviour, entries: &Entries, detector: &Detector) -> Divided {
    let mut forms = IndexMap::<_, IndexSet<String>>::new();
    for form in &entries.forms {
        let phrases = expand(form).unwrap_or_default();
        let verdicts: Vec<_> = phrases.iter().map(|phrase| unreached(does, phrase, detector)).collect();
        let is_alike = verdicts.windows(2).all(|pair| pair[0] == pair[1]);
        for (phrase, verdict) in phrases.iter().zip(verdicts) {
            let own = if is_alike { form.clone() } else { phrase.split_whitespace().collect::<Vec<_>>().join(" ") };
            forms.entry(verdict).or_default().insert(own);
        }
    }
    let trees = entries.patterns.iter().filter_map(|pattern| regex_syntax::parse(pattern).ok());
    // Each character that is no letter makes at most two more words.
    let fits = |phrase: &String| {
        !phrase.trim().is_empty() && phrase.chars().filter(|c| !c.is_ascii_alphabetic()).count() < MAX_TOKENS / 2
    };
    for phrase in trees.flat_map(|tree| samples(&tree)).filter(fits).map(|phrase| literal(&phrase)) {
        if let verdict @ Some(_) = unreached(does, &phrase, detector) {
            forms.entry(verdict).or_default().insert(phrase);
        }
    }
    let unknown = Entries { forms: forms.shift_remove(&None).into_iter().flatten().collect(), ..entries.clone() };
    let listed = |forms: IndexSet<String>| Entries { forms: forms.into_iter().collect(), ..Entries::default() };
    Divided { unknown, known: forms.into_iter().filter_map(|(sides, forms)| Some((sides?, listed(forms)))).collect() }
}

/// The sides of a phrase that its rule reaches and `detector` does not, if that finds a cue of its kind there at all.
fn unreached(does: &Behaviour, phrase: &str, detector: &Detector) -> Option<Vec<Side>> {
    let (kind, phrase) = (Kind::declared(&does.kind()), phrase.replace(['[', ']'], ""));
    let mut unreached = Vec::new();
    for &side in sides(does) {
        let (text, start) = match side {
            Side::Behind => (format!("{TARGET} {phrase}."), 0),
            Side::Ahead => (format!("{phrase} {TARGET}."), phrase.len() + 1),
        };
        let target = start..start + TARGET.len();
        let analysis = detector.analyze_targets(&text, [target]).ok()?;
        analysis.findings.iter().find(|finding| finding.kind == kind)?;
        unreached.extend((!analysis.targets[0].is(kind)).then_some(side));
    }
    Some(unreached)
}

/// Some of the phrases that an expression matches: those with no wildcard, and with the fewest repeats.
fn samples(tree: &Hir) -> Vec<String> {
    let joined = |heads: Vec<String>, tails: &[String]| -> Vec<String> {
        let pairs = heads.iter().flat_map(|head| tails.iter().map(move |tail| format!("{head}{tail}")));
        pairs.filter(|phrase| phrase.len() <= 200).take(MAX_SAMPLES).collect()
    };
    match tree.kind() {
        HirKind::Empty | HirKind::Look(_) => vec![String::new()],
        HirKind::Literal(bytes) => vec![String::from_utf8_lossy(&bytes.0).into_owned()],
        HirKind::Class(Class::Unicode(class)) => {
            let characters = || class.iter().flat_map(|range| range.start()..=range.end());
            match characters().nth(MAX_CHOICES) {
                None => characters().map(String::from).collect(),
                Some(_) => characters().all(char::is_whitespace).then(|| " ".to_owned()).into_iter().collect(),
            }
        }
        HirKind::Class(Class::Bytes(_)) => Vec::new(),
        HirKind::Repetition(repeat) if repeat.min > 1 => Vec::new(),
        HirKind::Repetition(repeat) => {
            (repeat.min == 0).then(String::new).into_iter().chain(samples(&repeat.sub)).collect()
        }
        HirKind::Capture(group) => samples(&group.sub),
        HirKind::Concat(parts) => parts.iter().fold(vec![String::new()], |heads, part| joined(heads, &samples(part))),
        HirKind::Alternation(choices) => choices.iter().flat_map(samples).take(MAX_SAMPLES).collect(),
    }
}
