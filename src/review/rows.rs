//! What reviewers have said, whichever file they said it in.

use std::collections::BTreeMap;
use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::draw::{self, Place};
use super::figures::MENTION;
use super::sheet::Needs;
use crate::gold::{Record, Status};
use crate::{Analysis, Assertion, Error, Kind, Target};

/// Each status that was judged, and whether it holds.
pub(super) type Truth = Vec<(&'static str, bool)>;

/// Judgements of mentions, or of whole documents, by one reviewer or several.
#[derive(Debug, Default)]
pub struct Review {
    pub(super) files: Vec<String>,
    /// Each with its language, if that is given.
    pub(super) texts: IndexSet<(Option<String>, String)>,
    pub(super) rows: Vec<Row>,
    /// The rows that nobody has reviewed.
    pub(super) left_out: usize,
    pub(super) remarks: Vec<String>,
}

/// One reviewer's judgement of a mention, or of a label in a document.
#[derive(Debug)]
pub(super) struct Row {
    /// Indexes into the files and the texts.
    pub file: usize,
    pub text: usize,
    /// Its line, or else its record's number.
    pub line: usize,
    pub id: String,
    pub label: Option<String>,
    pub mention: Option<Mention>,
    pub truth: Truth,
    pub drawn: Option<Drawn>,
}

#[derive(Debug)]
pub(super) struct Mention {
    pub span: Range<usize>,
    /// The kinds that the detector gave it when the table was written, if that says.
    pub written: Option<Vec<Kind>>,
    pub needs: Needs,
}

/// A row of a sample.
#[derive(Clone, Copy, Debug)]
pub(super) struct Drawn {
    pub source: u32,
    pub number: usize,
    pub place: Option<Place>,
}

/// What makes rows of different files the same.
#[derive(PartialEq, Eq, Hash)]
enum Identity<'a> {
    Drawn(u32, usize),
    /// The last counts such rows in a file.
    Listed(&'a str, usize, Option<&'a str>, Option<Range<usize>>, usize),
}

/// One thing that was judged.
pub(super) struct Item<'a> {
    /// Every judgement of it, in the order of the files.
    pub votes: Vec<&'a Row>,
    /// The one that most reviewers share; of equals, the first.
    pub row: &'a Row,
    /// How many it stands for, if it is from a random sample.
    pub weight: Option<f64>,
}

impl Row {
    pub fn target(&self) -> Option<Target> {
        Some(Target { span: self.mention.as_ref()?.span.clone(), label: self.label.clone() })
    }

    pub fn is_mention(&self) -> bool {
        !self.truth.contains(&(MENTION, false))
    }
}

/// The kind that sets a field.
pub(super) fn kind_of(field: &str) -> Kind {
    Kind::STANDARD.into_iter().find(|kind| kind.field() == field).unwrap_or_else(|| Kind::declared(field))
}

/// The mention of a term that is the same as one of the `given` targets. A term's status may rest on more than its span.
pub(super) fn found(analysis: &Analysis, given: usize, target: usize) -> Option<&Assertion> {
    let (Assertion { span, label, .. }, mentions) = (&analysis.targets[target], &analysis.targets[given..]);
    let near = mentions[mentions.partition_point(|own| own.span.start < span.start)..].iter();
    near.take_while(|own| own.span.start == span.start).find(|own| own.span == *span && own.label == *label)
}

impl Review {
    /// What the files have that is left out or may be meant otherwise. None quotes a text.
    pub fn remarks(&self) -> &[String] {
        &self.remarks
    }

    pub(super) fn place(&self, row: &Row) -> String {
        format!("{}:{}", self.files[row.file], row.line)
    }

    /// The things that were judged, and how many mentions of the samples no row stands for.
    pub(super) fn items(&self) -> (Vec<Item<'_>>, f64) {
        let (mut votes, mut seen) = (IndexMap::<Identity<'_>, Vec<&Row>>::new(), FxHashMap::default());
        for row in &self.rows {
            let (label, span) = (row.label.as_deref(), row.mention.as_ref().map(|own| own.span.clone()));
            let listed = |number| Identity::Listed(&row.id, row.text, label, span.clone(), number);
            let identity = match row.drawn {
                Some(Drawn { source, number, .. }) => Identity::Drawn(source, number),
                None => listed(*seen.entry((row.file, listed(0))).and_modify(|count| *count += 1).or_insert(0)),
            };
            let known = votes.entry(identity).or_default();
            // A row that was pasted twice is one vote.
            if known.last().is_none_or(|last| last.file != row.file) {
                known.push(row);
            }
        }
        let mut items: Vec<_> = votes.into_values().map(Item::new).collect();
        let unseen = weigh(&mut items);
        (items, unseen)
    }

    /// The mentions as gold, without those that are none, or whose answer rests on more than the text that is here.
    ///
    /// # Errors
    /// If it is of whole documents, which do not say where a mistake is.
    pub fn records(&self) -> Result<Vec<Record>, Error> {
        let mut records = IndexMap::<_, Record>::new();
        for Item { row, weight, .. } in self.items().0 {
            let Some((mention, target)) = row.mention.as_ref().zip(row.target()) else {
                let reason = "it has labels of whole documents, and this needs mentions; `negspec sample` draws some";
                return Err(Error::file(&self.files[row.file], reason));
            };
            if mention.needs != Needs::Nothing || !row.is_mention() {
                continue;
            }
            let record = records.entry((row.text, weight.map(f64::to_bits))).or_insert_with(|| {
                let (language, text) = self.texts[row.text].clone();
                Record { id: self.place(row), language, text, weight, ..Record::default() }
            });
            let fields = row.truth.iter().filter(|(name, _)| *name != MENTION);
            record
                .targets
                .push(Status { target, fields: fields.map(|&(name, holds)| (kind_of(name), holds)).collect() });
        }
        Ok(records.into_values().collect())
    }
}

impl<'a> Item<'a> {
    fn new(votes: Vec<&'a Row>) -> Self {
        let support = |row: &&&Row| votes.iter().filter(|other| other.truth == row.truth).count();
        Self { row: votes.iter().rev().max_by_key(support).unwrap_or(&votes[0]), votes, weight: None }
    }
}

/// Gives their weights to the items that were drawn at random, and tells how many mentions none stands for.
///
/// Draws from the same mentions make one sample if they have the same strata. If not, each counts by its rows.
fn weigh(items: &mut [Item<'_>]) -> f64 {
    let mut sources = BTreeMap::<u32, BTreeMap<usize, BTreeMap<usize, Place>>>::new();
    for (index, item) in items.iter().enumerate() {
        for Drawn { source, place, .. } in item.votes.iter().filter_map(|vote| vote.drawn) {
            let Some(place) = place else { continue };
            sources.entry(source).or_default().entry(place.strata).or_default().insert(index, place);
        }
    }
    let mut unseen = 0.0;
    for samples in sources.values() {
        let rows: usize = samples.values().map(BTreeMap::len).sum();
        for sample in samples.values() {
            let (weights, rest) = draw::weights(&Vec::from_iter(sample.values().copied()));
            let share = sample.len() as f64 / rows as f64;
            for (&index, weight) in sample.keys().zip(weights) {
                *items[index].weight.get_or_insert(0.0) += share * weight;
            }
            unseen += share * rest;
        }
    }
    unseen
}
