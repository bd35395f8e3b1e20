//! Texts in several languages: each passage is read with the pack of its own.
//!
//! Every pack cuts a text into the same tokens. So each lays out and walks the whole text, but sees the lexicon's hits
//! only in its own passages. A section or a list that one language opens thus goes on over the sentences of another.

use std::ops::Range;
use std::sync::Arc;

use super::job::{Buffers, Job};
use super::{Detector, Family, Switching};
use crate::analysis::{Analysis, Assertion, Evidence};
use crate::assertion::Pending;
use crate::details::Section;
use crate::error::Error;
use crate::language::{self, Language, Passage};
use crate::layout::Sentence;

/// The passages of a text that is not all in its detector's language.
pub(super) struct Mixed {
    home: Language,
    family: Arc<Family>,
    passages: Vec<Passage>,
    /// The text as each of the other languages reads it.
    others: Vec<(Language, Buffers)>,
}

impl Mixed {
    /// Finds the passages of a text that `detector` has laid out, and lays out each by its own language.
    #[inline]
    pub fn find(detector: &Detector, text: &str, own: &mut Buffers) -> Result<Option<Self>, Error> {
        let (Switching::From(home, _) | Switching::Member(home, _)) = detector.switching else { return Ok(None) };
        let Some(passages) = language::passages(text, &own.tokens, &own.sentences, home) else { return Ok(None) };
        let family = match &detector.switching {
            Switching::Member(_, family) => family.upgrade(),
            Switching::From(_, family) | Switching::Auto(family) => Some(family.clone()),
            Switching::Never => None,
        };
        family.map(|family| Self { home, family, passages, others: Vec::new() }.lay_out(text, own)).transpose()
    }

    fn lay_out(mut self, text: &str, own: &mut Buffers) -> Result<Self, Error> {
        let is_present = |language: &Language| self.passages.iter().any(|passage| passage.language == *language);
        for language in language::known().filter(|language| *language != self.home).filter(is_present) {
            let mut buffers = Buffers::default();
            self.family.member(language)?.lay_out(text, &mut buffers);
            self.others.push((language, buffers));
        }
        let mut all: Vec<_> = self.others.iter_mut().map(|(language, buffers)| (*language, buffers)).collect();
        all.push((self.home, own));
        let mut sentences = Vec::new();
        for Passage { tokens, language } in &self.passages {
            let owner = all.iter().position(|(own, _)| own == language).unwrap_or_default();
            all.swap(0, owner);
            let Some(((_, owner), rest)) = all.split_first_mut() else { continue };
            sentences.extend(within(&owner.sentences, tokens));
            for (_, other) in rest {
                let pairs = other.tokens.list[tokens.clone()].iter_mut().zip(&owner.tokens.list[tokens.clone()]);
                pairs.for_each(|(token, read)| token.flags = read.flags);
            }
        }
        for (language, buffers) in all {
            buffers.sentences.clone_from(&sentences);
            buffers.hits.retain(|hit| {
                let passage = passage_of(&self.passages, hit.tokens().start);
                passage.language == language && hit.tokens().end <= passage.tokens.end
            });
        }
        Ok(self)
    }

    /// The detector for the passage that holds a token, unless that is the text's own.
    pub fn detector_at(&self, token: usize) -> Result<Option<&Detector>, Error> {
        let language = passage_of(&self.passages, token).language;
        (language != self.home).then(|| self.family.member(language)).transpose()
    }

    /// Runs each language's terms and rules, and merges what they find.
    pub fn assess(mut self, detector: &Detector, own: &mut Buffers, mut job: Job) -> Result<Analysis, Error> {
        let mut readers = vec![(self.home, detector, own)];
        for (language, buffers) in &mut self.others {
            readers.push((*language, self.family.member(*language)?, buffers));
        }
        let (mut mentions, mut parses) = (Vec::new(), Vec::new());
        for (language, detector, buffers) in &mut readers {
            parses = buffers.adopt(job.given)?;
            let passage = |own: &Assertion| passage_of(&self.passages, buffers.tokens.overlapping(&own.span).start);
            let found = detector.find_terms(job.text, buffers)?;
            mentions.extend(found.into_iter().filter(|mention| passage(&mention.assertion).language == *language));
        }
        mentions.sort_by_key(|mention| mention.assertion.span.start);
        let pending = Pending::ask(mentions, &mut job.targets)?;
        let mut merged = None;
        for (language, detector, buffers) in readers {
            // A trace speaks of one pack's rules.
            let trace = job.trace.as_deref_mut().filter(|_| merged.is_none());
            let part = Job { targets: job.targets.clone(), trace, ..job };
            let mut analysis = detector.run_rules(buffers, &parses, part)?;
            // A pack can doubt only what it reads.
            for target in analysis.targets.iter_mut().filter(|target| target.doubt.is_some()) {
                let token = buffers.tokens.overlapping(&target.span).start;
                target.doubt.take_if(|_| passage_of(&self.passages, token).language != language);
            }
            merged = Some(match merged {
                Some(earlier) => merge(earlier, analysis),
                None => analysis,
            });
        }
        let mut merged = merged.unwrap_or_default();
        pending.settle(&mut merged, job.trace);
        Ok(merged)
    }
}

fn passage_of(passages: &[Passage], token: usize) -> &Passage {
    &passages[passages.partition_point(|passage| passage.tokens.start <= token) - 1]
}

/// The parts of sentences that lie in a range of tokens.
fn within(sentences: &[Sentence], range: &Range<usize>) -> impl Iterator<Item = Sentence> {
    let later = &sentences[sentences.partition_point(|sentence| sentence.tokens.end <= range.start)..];
    let inside = later.iter().take_while(|sentence| sentence.tokens.start < range.end);
    inside.map(|own| Sentence { tokens: own.tokens.start.max(range.start)..own.tokens.end.min(range.end) })
}

/// Joins two analyses of the same sentences and targets.
fn merge(mut first: Analysis, second: Analysis) -> Analysis {
    let shift = first.findings.len();
    first.findings.extend(second.findings);
    first.open.extend(second.open.iter().map(|open| open + shift));
    first.sections.extend(second.sections);
    first.sections.sort_by_key(|section| section.span.start);
    for later in 1..first.sections.len() {
        let start = first.sections[later].span.start;
        first.sections[later - 1].span.end = first.sections[later - 1].span.end.min(start);
    }
    for (target, other) in first.targets.iter_mut().zip(second.targets) {
        target.doubt = target.doubt.or(other.doubt);
        target.details.complete(other.details);
        target.details.section = Section::at(&first.sections, target.span.start).map(|section| section.category);
        target.evidence.extend(other.evidence.into_iter().map(|own| Evidence { finding: own.finding + shift, ..own }));
    }
    first.sort_findings();
    for Assertion { evidence, .. } in &mut first.targets {
        // A cue of another language lies before the target, so the later of two is the nearer.
        let rank = |own: &Evidence| crate::Kind::STANDARD.iter().position(|kind| *kind == own.kind);
        evidence.sort_by_key(|own| (rank(own), std::cmp::Reverse(own.finding)));
        evidence.dedup_by_key(|own| own.kind);
    }
    first
}
