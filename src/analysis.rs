//! What a detector is asked, and what it answers. All offsets are bytes of the caller's text.

use std::ops::Range;

use crate::details::{Details, Section};
use crate::doubt::Doubt;
use crate::error::Error;
use crate::fields::Fields;
use crate::kind::Kind;
use crate::matches::Match;
use crate::text::Spans;

/// A cue, with the words that it affects.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// What the cue does.
    pub kind: Kind,
    /// The words or affixes that signal it.
    pub cue: Spans,
    /// The words that it affects, never including the cue.
    pub scope: Spans,
    /// The event or property that is denied.
    pub event: Spans,
    /// The part that is most directly denied.
    pub focus: Spans,
    /// What the finding is about, where that lies outside the scope.
    pub reference: Spans,
    /// The sentence that holds the cue.
    pub sentence: Range<usize>,
    /// The lexicon class of the cue.
    pub class: &'static str,
    /// The rules that made it, in the order in which they applied.
    pub rules: Vec<&'static str>,
    /// A learnt model's confidence, from 0 to 1. Rules give none.
    pub confidence: Option<f32>,
}

impl Finding {
    /// The reference, cue and scope as one statement, in the order of the text:
    /// `Abdomen no doloroso` from `Abdomen blando, no doloroso`.
    pub fn statement(&self, text: &str) -> String {
        let parts = [&self.reference, &self.cue, &self.scope];
        let ranges: Spans = parts.into_iter().flat_map(|part| part.iter().cloned()).collect();
        ranges.text(text)
    }
}

/// A mention whose status is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// Its bytes in the text.
    pub span: Range<usize>,
    /// Its entity type, for rules that apply to some types only.
    pub label: Option<String>,
}

impl Target {
    /// A target with an entity type.
    pub fn labelled(span: Range<usize>, label: impl Into<String>) -> Self {
        Self { span, label: Some(label.into()) }
    }
}

impl From<Range<usize>> for Target {
    fn from(span: Range<usize>) -> Self {
        Self { span, label: None }
    }
}

/// One reason for a target's status.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evidence {
    /// The kind that it gives the target.
    pub kind: Kind,
    /// The index of the finding in [`Analysis::findings`].
    pub finding: usize,
    /// The target rule that decided it.
    pub rule: &'static str,
}

/// A target with its status.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assertion {
    /// The target's bytes in the text.
    pub span: Range<usize>,
    /// The target's entity type, or the label of the term that was found.
    pub label: Option<String>,
    /// The `code` and the other columns of the term that was found.
    pub fields: Fields,
    /// Why it is not simply affirmed, with one reason for each kind: that of the nearest cue.
    pub evidence: Vec<Evidence>,
    /// Its section, and what else the text says of it.
    pub details: Details,
    /// How likely its status is to be wrong, if [`Builder::doubt`](crate::Builder::doubt) asks for that.
    pub doubt: Option<Doubt>,
    /// A learnt model's confidence in the least sure of the kinds that it judged, from 0 to 1. Rules give none.
    pub confidence: Option<f32>,
}

impl Assertion {
    /// The most in one text, given or found. More would not fit in a few gigabytes with their output.
    pub(crate) const MAX: usize = 2_000_000;

    /// A target that has no status yet.
    pub(crate) fn new(span: Range<usize>, label: Option<String>) -> Self {
        Self {
            span,
            label,
            fields: Fields::default(),
            evidence: Vec::new(),
            details: Details::default(),
            doubt: None,
            confidence: None,
        }
    }

    /// Refuses a text with so many.
    pub(crate) fn check_count(count: usize) -> Result<(), Error> {
        if count > Self::MAX {
            return Err(Error::Limit(format!("the text has more than {} targets, the limit", Self::MAX)));
        }
        Ok(())
    }

    /// Whether a finding of this kind applies to it.
    pub fn is(&self, kind: Kind) -> bool {
        self.evidence.iter().any(|evidence| evidence.kind == kind)
    }

    /// Whether the text denies it.
    pub fn negated(&self) -> bool {
        self.is(Kind::NEGATION)
    }

    /// Whether the text doubts it.
    pub fn uncertain(&self) -> bool {
        self.is(Kind::SPECULATION)
    }
}

/// All that a detector found in a text.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The sentences, lines and list items, in text order.
    pub sentences: Vec<Range<usize>>,
    /// The findings, in text order.
    pub findings: Vec<Finding>,
    /// The given targets in their order, then the mentions of the detector's terms in text order.
    pub targets: Vec<Assertion>,
    /// The sections under the headers that the pack knows, in text order.
    pub sections: Vec<Section>,
    /// How many of the targets the caller gave.
    pub(crate) given: usize,
    /// The findings whose section or list would go on into another paragraph.
    pub(crate) open: Vec<usize>,
    /// What the detector of a [`Search`](crate::Search) finds instead.
    pub(crate) matches: Vec<Match>,
    /// Whether none of the text is in the sections that the detector keeps.
    pub(crate) is_left_out: bool,
}

impl Analysis {
    /// Changes every offset.
    pub(crate) fn move_spans(&mut self, moved: impl Fn(&Range<usize>) -> Range<usize>) {
        for Finding { cue, scope, event, focus, reference, sentence, .. } in &mut self.findings {
            for part in [cue, scope, event, focus, reference] {
                *part = part.iter().map(&moved).collect();
            }
            *sentence = moved(sentence);
        }
        let spans = self.sentences.iter_mut().chain(self.targets.iter_mut().map(|target| &mut target.span));
        let spans = spans.chain(self.sections.iter_mut().flat_map(|own| [&mut own.header, &mut own.span]));
        spans.chain(self.matches.iter_mut().flat_map(|found| found.spans_mut())).for_each(|span| *span = moved(span));
    }

    /// Leaves out the findings and the terms' mentions that are in none of these categories of section. The targets
    /// that were given stay, with their evidence.
    pub(crate) fn keep_sections(&mut self, wanted: &[String]) {
        let sections = std::mem::take(&mut self.sections);
        let is_wanted = |byte: usize| {
            let category = Section::at(&sections, byte).map_or(Section::NONE, |section| section.category);
            wanted.iter().any(|name| name == category)
        };
        let mut number = 0..;
        self.targets.retain(|target| number.next() < Some(self.given) || is_wanted(target.span.start));
        self.keep_findings(|finding| is_wanted(finding.sentence.start));
        self.matches.retain(|found| is_wanted(found.sentence.start));
        self.is_left_out = !self.sentences.iter().any(|sentence| is_wanted(sentence.end.saturating_sub(1)));
        self.sections = sections;
    }

    /// Leaves out the findings that are not `wanted`, unless a target's status rests on them.
    pub(crate) fn keep_findings(&mut self, wanted: impl FnMut(&Finding) -> bool) {
        let mut stays: Vec<bool> = self.findings.iter().map(wanted).collect();
        self.targets.iter().flat_map(|target| &target.evidence).for_each(|evidence| stays[evidence.finding] = true);
        let next = |kept: &mut usize, &stays: &bool| Some(std::mem::replace(kept, *kept + usize::from(stays)));
        let numbers: Vec<_> = stays.iter().scan(0, next).collect();
        self.open.retain(|&open| stays[open]);
        let evidence = self.targets.iter_mut().flat_map(|target| &mut target.evidence).map(|own| &mut own.finding);
        evidence.chain(&mut self.open).for_each(|finding| *finding = numbers[*finding]);
        let mut stays = stays.into_iter();
        self.findings.retain(|_| stays.next() == Some(true));
    }

    /// Puts findings that were added at the end among those of their sentences.
    pub(crate) fn sort_findings(&mut self) {
        let mut findings: Vec<_> = self.findings.drain(..).enumerate().collect();
        findings.sort_by_key(|(_, finding)| (finding.sentence.start, finding.cue.first().map(|cue| cue.start)));
        let mut numbers = vec![0; findings.len()];
        findings.iter().enumerate().for_each(|(new, (old, _))| numbers[*old] = new);
        self.findings.extend(findings.into_iter().map(|(_, finding)| finding));
        let evidence = self.targets.iter_mut().flat_map(|target| &mut target.evidence);
        evidence.map(|own| &mut own.finding).chain(&mut self.open).for_each(|finding| *finding = numbers[*finding]);
    }
}
