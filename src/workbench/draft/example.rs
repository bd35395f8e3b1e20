//! Reads the sentence that a rule is drafted from.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use crate::workbench::check::HIDDEN;
use crate::workbench::sample::{Marked, Sample, mention};
use crate::workbench::slips::loose_marks;
use crate::{Detector, Error, Kind, Spans};

/// The most characters of an example or a near miss, and the most pieces of a cue.
const MAX_LENGTH: usize = 1000;
const MAX_PIECES: usize = 8;

pub(super) struct Example {
    pub sample: Sample,
    pub cue: Spans,
    /// The target that the rule is about: the first that has a status, or else the first.
    pub target: Range<usize>,
    /// The first of its statuses.
    pub kind: Option<Kind>,
}

fn refuse(reason: &str) -> Error {
    Error::Options(format!("{reason}, as in \"The scan <<refutes>> a [fracture](negated).\""))
}

/// A sentence as a rule file can hold it.
pub(super) fn plain(text: &str) -> Result<String, Error> {
    if text.chars().nth(MAX_LENGTH).is_some() {
        return Err(Error::Limit(format!("an example is longer than {MAX_LENGTH} characters, the limit")));
    }
    Ok(HIDDEN.replace_all(&text.replace("\r\n", "\n").replace('\r', "\n"), "").trim().to_owned())
}

/// A stretch without the white space at its edges.
pub(super) fn trimmed(text: &str, span: Range<usize>) -> Range<usize> {
    let start = span.end - text[span.clone()].trim_start().len();
    start..start + text[span].trim().len()
}

/// The stretches of `span` that are outside `taken`, and are more than white space.
pub(super) fn outside(text: &str, span: &Range<usize>, taken: &Spans) -> Vec<Range<usize>> {
    let inside = taken.iter().filter(|own| own.start < span.end && span.start < own.end);
    let starts = [span.start].into_iter().chain(inside.clone().map(|own| own.end));
    let ends = inside.map(|own| own.start).chain([span.end]);
    let stretches = starts.zip(ends).filter(|(start, end)| start < end);
    stretches.map(|(start, end)| trimmed(text, start..end)).filter(|own| !own.is_empty()).collect()
}

impl Example {
    pub fn parse(written: &str, kinds: &[Kind]) -> Result<Self, Error> {
        static CUE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?s)<<\s*([^\s].*?)\s*>>").expect("it is valid"));
        let written = plain(written)?;
        if loose_marks(&written, kinds).next().is_some() {
            return Err(refuse("a target's mark has no space or full-width bracket between its words and its status"));
        }
        let mut sample = Sample::parse(&written, kinds).map_err(Error::Options)?;
        if sample.targets.iter().any(|marked| !marked.open.is_empty() || marked.target.label.is_some()) {
            return Err(refuse("a rule's test has no `?` or `label`; give each target just its statuses"));
        }
        // The cue's pieces go through the edits as further targets.
        let (mut marks, mut pieces) = (Vec::new(), Vec::new());
        for found in CUE.captures_iter(&sample.text) {
            let (whole, words) = (found.get_match().range(), found.get(1).map_or(0..0, |words| words.range()));
            marks.extend([(whole.start..whole.start + 2, ""), (whole.end - 2..whole.end, "")]);
            pieces.push(Marked::new(words, std::iter::empty(), kinds).map_err(Error::Options)?);
        }
        let count = pieces.len();
        match count {
            0 => return Err(refuse("mark the cue")),
            1..=MAX_PIECES => sample.targets.extend(pieces),
            _ => return Err(Error::Limit(format!("the cue has more than {MAX_PIECES} pieces, the limit"))),
        }
        let mut sample = sample.edited(marks.into_iter());
        let pieces = sample.targets.split_off(sample.targets.len().saturating_sub(count));
        let mut cue = Spans::default();
        cue.append(pieces.into_iter().map(|piece| piece.target.span), &sample.text);

        for marked in &mut sample.targets {
            marked.target.span = trimmed(&sample.text, marked.target.span.clone());
        }
        sample.targets.retain(|marked| !marked.target.span.is_empty());
        let first = sample.targets.iter().find(|marked| !marked.holds.is_empty()).or(sample.targets.first());
        let first = first.ok_or_else(|| refuse("mark a target with its status"))?;
        let target = outside(&sample.text, &first.target.span, &cue).into_iter().max_by_key(Range::len);
        let target = target.ok_or_else(|| refuse("the target needs words outside the cue"))?;
        Ok(Self { kind: first.holds.first().copied(), sample, cue, target })
    }

    /// A rule's test takes the mentions of some words in their order. So those that come before a marked one become
    /// targets too, and must keep the status that they have.
    pub fn add_earlier_mentions(&mut self, detector: &Detector) -> Result<(), Error> {
        let Sample { text, targets } = &mut self.sample;
        let mut marked = std::mem::take(targets);
        while let Some(wanted) = marked.first().map(|own| own.target.span.clone()) {
            let taken: Vec<_> = targets.iter().map(|own| own.target.span.clone()).collect();
            let next = mention(text, &text[wanted], &taken);
            let next = next.ok_or_else(|| refuse("a target must be whole words"))?;
            targets.push(match marked.iter().position(|own| own.target.span == next) {
                Some(at) => marked.remove(at),
                None => {
                    let today = detector.analyze_targets(text, [next.clone()])?;
                    let statuses = today.targets.iter().flat_map(|own| &own.evidence).map(|own| own.kind.field());
                    Marked::new(next, statuses, detector.kinds()).map_err(Error::Options)?
                }
            });
        }
        Ok(())
    }
}
