//! The metrics. Spans are projected onto the gold tokens that they touch, and cues are paired.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value, json};

use super::{Annotation, Record};
use crate::{Analysis, Kind, Spans};

type TokenSet = BTreeSet<usize>;

/// The counts behind one figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// What is both predicted and in the gold.
    pub right: usize,
    /// What is predicted.
    pub predicted: usize,
    /// What is in the gold.
    pub gold: usize,
}

impl Tally {
    /// The harmonic mean of precision and recall, in percent.
    pub fn f1(self) -> f64 {
        percent(2 * self.right, self.gold + self.predicted)
    }

    /// The percent of the predicted that is right.
    pub fn precision(self) -> f64 {
        percent(self.right, self.predicted)
    }

    /// The percent of the gold that is found.
    pub fn recall(self) -> f64 {
        percent(self.right, self.gold)
    }

    pub(super) fn add_sets(&mut self, gold: &TokenSet, predicted: &TokenSet) {
        self.right += gold.intersection(predicted).count();
        self.predicted += predicted.len();
        self.gold += gold.len();
    }

    pub(super) fn add(&mut self, gold: bool, predicted: bool, agree: bool) {
        self.right += usize::from(gold && predicted && agree);
        self.predicted += usize::from(predicted);
        self.gold += usize::from(gold);
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    (100 * part) as f64 / whole.max(1) as f64
}

/// An annotation or a finding as gold tokens. Punctuation counts in a cue only.
pub(super) struct Projection {
    /// Its index among the record's annotations or the analysis's findings.
    pub index: usize,
    pub cue: TokenSet,
    pub layers: [Option<TokenSet>; 4],
}

impl Projection {
    fn new(index: usize, annotation: &Annotation, record: &Record) -> Self {
        static PUNCTUATION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^[\p{P}\p{Z}]*$").expect("it is valid"));
        let touched = |spans: &Spans| -> TokenSet {
            let tokens = &record.tokens;
            let of_span = |span: &std::ops::Range<usize>| {
                tokens.partition_point(|token| token.end <= span.start)
                    ..tokens.partition_point(|token| token.start < span.end)
            };
            spans.iter().flat_map(of_span).collect()
        };
        let is_word =
            |&token: &usize| !PUNCTUATION.is_match(record.text.get(record.tokens[token].clone()).unwrap_or(""));
        let words = |spans: &Spans| touched(spans).into_iter().filter(is_word).collect();
        Self { index, cue: touched(&annotation.cue), layers: annotation.layers().map(|layer| layer.map(words)) }
    }
}

/// A gold cue and the finding that answers it. One of the two may be missing.
pub(super) struct Pair {
    pub kind: Kind,
    pub gold: Option<Projection>,
    pub found: Option<Projection>,
}

impl Pair {
    /// The gold and predicted tokens of a layer, unless the gold leaves it open.
    pub fn layer(&self, layer: usize) -> Option<[&TokenSet; 2]> {
        static NOTHING: TokenSet = TokenSet::new();
        let [gold, found] = [&self.gold, &self.found]
            .map(|side| side.as_ref().map_or(Some(&NOTHING), |side| side.layers[layer].as_ref()));
        Some([gold?, found?])
    }

    pub fn same_cue(&self) -> bool {
        self.gold.as_ref().zip(self.found.as_ref()).is_some_and(|(gold, found)| gold.cue == found.cue)
    }

    /// Pairs equal cues, then overlapping ones.
    fn all(kind: Kind, mut gold: Vec<Projection>, found: Vec<Projection>) -> Vec<Self> {
        // Each finding under each token of its cue, or under `None` if it has none.
        let mut by_token = BTreeMap::<_, Vec<usize>>::new();
        let keys =
            |cue: &TokenSet| cue.iter().copied().map(Some).chain(cue.is_empty().then_some(None)).collect::<Vec<_>>();
        for (at, own) in found.iter().enumerate() {
            keys(&own.cue).into_iter().for_each(|key| by_token.entry(key).or_default().push(at));
        }
        let mut found: Vec<_> = found.into_iter().map(Some).collect();
        let mut pairs = Vec::new();
        let tests: [fn(&TokenSet, &TokenSet) -> bool; 2] = [|a, b| a == b, |a, b| !a.is_disjoint(b)];
        for fits in tests {
            for wanted in std::mem::take(&mut gold) {
                let near = keys(&wanted.cue).into_iter().filter_map(|key| by_token.get(&key)).flatten();
                match near.filter(|&&at| found[at].as_ref().is_some_and(|other| fits(&wanted.cue, &other.cue))).min() {
                    Some(&at) => pairs.push(Self { kind, gold: Some(wanted), found: found[at].take() }),
                    None => gold.push(wanted),
                }
            }
        }
        pairs.extend(gold.into_iter().map(|gold| Self { kind, gold: Some(gold), found: None }));
        pairs.extend(found.into_iter().flatten().map(|found| Self { kind, gold: None, found: Some(found) }));
        pairs
    }
}

/// The figures of a corpus, summed up record by record.
#[derive(Clone, Debug)]
pub struct Scores {
    pub(super) kinds: Vec<Kind>,
    /// By kind, or `target`, and metric.
    tallies: BTreeMap<(&'static str, &'static str), Tally>,
}

impl Scores {
    /// Scores the cues of these kinds, and every target field that the gold has.
    pub fn new(kinds: &[Kind]) -> Self {
        let kinds = kinds.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
        Self { kinds, tallies: BTreeMap::new() }
    }

    /// Counts one record. The analysis must answer its [`questions`](Record::questions).
    pub fn add(&mut self, record: &Record, analysis: &Analysis) {
        self.add_and_pair(record, analysis);
    }

    /// Each metric that the gold has instances of, by a name such as `negation.scope`, in sorted order.
    pub fn figures(&self) -> BTreeMap<String, Tally> {
        let name = |group: &str, metric: &str| [group, metric].join(".").trim_end_matches('.').to_owned();
        let measured = self.tallies.iter().filter(|(_, tally)| tally.gold > 0);
        measured.map(|(&(group, metric), &tally)| (name(group, metric), tally)).collect()
    }

    /// Every metric's counts, also where the gold has no instance, by kind or `target` and by metric.
    pub(crate) fn tallies(&self) -> &BTreeMap<(&'static str, &'static str), Tally> {
        &self.tallies
    }

    /// Takes in the counts of other records.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (&(group, metric), more) in &other.tallies {
            let Tally { right, predicted, gold } = self.tally(group, metric);
            (*right, *predicted, *gold) = (*right + more.right, *predicted + more.predicted, *gold + more.gold);
        }
    }

    /// The [`figures`](Self::figures) as `eval --json` prints them.
    pub fn to_json(&self) -> Value {
        let rounded = |figure: f64| format!("{figure:.1}").parse().unwrap_or(figure);
        let figures = self.figures().into_iter().map(|(name, tally)| {
            let [f1, precision, recall] = [tally.f1(), tally.precision(), tally.recall()].map(rounded);
            (name, json!({"f1": f1, "precision": precision, "recall": recall, "gold": tally.gold}))
        });
        figures.collect::<Map<_, _>>().into()
    }

    fn tally(&mut self, group: &'static str, metric: &'static str) -> &mut Tally {
        self.tallies.entry((group, metric)).or_default()
    }

    pub(super) fn add_and_pair(&mut self, record: &Record, analysis: &Analysis) -> Vec<Pair> {
        self.add_targets(record, analysis);
        let Some(annotations) = &record.annotations else { return Vec::new() };
        if annotations.is_empty() {
            let alarm = analysis.findings.iter().any(|finding| self.kinds.contains(&finding.kind));
            self.tally("quiet", "").add(true, true, !alarm);
        }
        let findings: Vec<Annotation> = analysis.findings.iter().map(Annotation::from).collect();
        let mut pairs = Vec::new();
        for kind in self.kinds.clone() {
            let [gold, found] = [annotations, &findings].map(|side| {
                let of_kind = side.iter().enumerate().filter(|(_, annotation)| annotation.kind == kind);
                of_kind.map(|(index, annotation)| Projection::new(index, annotation, record)).collect::<Vec<_>>()
            });
            self.tally(kind.name(), "sentence").add(!gold.is_empty(), !found.is_empty(), true);
            if gold.iter().all(|wanted| wanted.layers[0].is_some()) {
                let pooled =
                    |side: &[Projection]| side.iter().flat_map(|own| &own.layers[0]).flatten().copied().collect();
                self.tally(kind.name(), "scope_flat").add_sets(&pooled(&gold), &pooled(&found));
            }
            pairs.extend(Pair::all(kind, gold, found));
        }
        pairs.iter().for_each(|pair| self.add_pair(pair));
        pairs
    }

    fn add_pair(&mut self, pair: &Pair) {
        let kind = pair.kind.name();
        self.tally(kind, "cue").add(pair.gold.is_some(), pair.found.is_some(), pair.same_cue());
        for (layer, name) in Annotation::LAYERS.into_iter().enumerate() {
            if let Some([gold, found]) = pair.layer(layer) {
                self.tally(kind, name).add_sets(gold, found);
            }
        }
        if let Some([gold, found]) = pair.layer(0) {
            self.tally(kind, "exact").add(!gold.is_empty(), !found.is_empty(), gold == found);
            if pair.gold.is_some() && pair.found.is_some() {
                self.tally(kind, "scope_found").add_sets(gold, found);
            }
        }
    }

    fn add_targets(&mut self, record: &Record, analysis: &Analysis) {
        let mut all_right = true;
        for (status, answer) in record.targets.iter().zip(&analysis.targets) {
            for &(kind, holds) in &status.fields {
                self.tally("target", kind.field()).add(holds, answer.is(kind), true);
                all_right &= holds == answer.is(kind);
            }
        }
        if !record.targets.is_empty() {
            self.tally("target", "lines").add(true, true, all_right);
        }
    }
}
