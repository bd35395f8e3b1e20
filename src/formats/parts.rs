//! Joins the parts of a long plain text, so that a section reaches from one part into the next.
//!
//! Threads analyse each part alone. If the part before it left a scope or a section open, what comes before its first
//! header is analysed again, in its turn, behind the sentences that opened those.

use std::ops::Range;

use super::answer::{Origin, window};
use super::read::Part;
use crate::Offsets;
use crate::{Analysis, Detector, Error, Section};

/// Sentences of earlier parts, each with the white space before it.
#[derive(Default)]
pub(super) struct Context {
    text: String,
    origins: Vec<Origin>,
}

/// A part behind its context, with what was found in the part.
pub(super) struct Joined {
    pub text: String,
    /// The last is that of the part itself.
    pub origins: Vec<Origin>,
    pub analysis: Analysis,
}

impl Context {
    /// Completes the analysis that a part had `alone`, and becomes the context of the next part.
    pub fn join(&mut self, part: Part, alone: Analysis, detector: &Detector) -> Result<Joined, Error> {
        let Self { mut text, mut origins } = std::mem::take(self);
        let start = text.len();
        origins.push(Origin { byte: start, point: part.offset });
        let mut analysis = alone;
        if start == 0 {
            text = part.text;
        } else {
            text += &part.text;
            analysis.move_spans(|span| span.start + start..span.end + start);
            analysis = match analysis.sections.first().map(|section| section.span.start) {
                Some(header) => splice(detector.analyze(&text[..header])?, header, analysis),
                None => detector.analyze(&text)?,
            };
        }
        let reaches_end =
            |section: &&Section| analysis.sentences.last().is_some_and(|last| last.end <= section.span.end);
        let is_read = detector.terms.is_some() || !detector.sections.is_empty();
        let section = analysis.sections.last().filter(reaches_end).filter(|_| is_read);
        if !part.last && (!analysis.open.is_empty() || section.is_some()) {
            self.keep_open(&text, &origins, &analysis, section);
        }
        if start > 0 {
            drop_before(start, &mut analysis, &text);
        }
        Ok(Joined { text, origins, analysis })
    }

    fn keep_open(&mut self, text: &str, origins: &[Origin], analysis: &Analysis, section: Option<&Section>) {
        let opening = analysis.open.iter().map(|&open| &analysis.findings[open]);
        let mut kept: Vec<Range<usize>> =
            opening.map(|finding| window(text, &finding.sentence, finding.cue.first())).collect();
        if let Some(Section { header, .. }) = section {
            let sentence = &analysis.sentences[analysis.sentences.partition_point(|own| own.end <= header.start)];
            kept.push(window(text, sentence, Some(header)));
        }
        // Whether a list goes on depends on its last item.
        kept.extend(analysis.sentences.last().map(|last| window(text, last, None)));
        kept.sort_by_key(|sentence| sentence.start);
        kept.dedup_by(|later, earlier| later.start < earlier.end);
        let points = Offsets::code_points(text);
        for sentence in kept {
            let gap = &text[text[..sentence.start].trim_end().len()..sentence.start];
            self.text += ["  ", "\n", "\n\n"][gap.matches('\n').count().min(2)];
            self.origins
                .push(Origin { byte: self.text.len(), point: Origin::locate(origins, &points, &sentence).start });
            self.text += &text[sentence];
        }
        self.text += "\n\n";
    }
}

/// Leaves of the context only the cues that reach past it, with the rest of their scopes.
fn drop_before(start: usize, analysis: &mut Analysis, text: &str) {
    analysis.sentences.retain(|sentence| sentence.start >= start);
    analysis.matches.retain(|found| found.sentence.start >= start);
    analysis.targets.retain(|target| target.span.start >= start);
    let first_word = text.len() - text[start..].trim_start().len();
    for finding in analysis.findings.iter_mut().filter(|finding| finding.sentence.start < start) {
        finding.scope = finding.scope.iter().map(|range| range.start.max(first_word)..range.end).collect();
    }
    analysis.keep_findings(|finding| finding.sentence.start >= start || !finding.scope.is_empty());
}

/// The analysis of the text before `header`, and then that of `rest` from there on. No scope passes a header.
fn splice(mut lead: Analysis, header: usize, mut rest: Analysis) -> Analysis {
    rest.targets.retain(|target| target.span.start >= header);
    rest.keep_findings(|finding| finding.sentence.start >= header);
    let shift = lead.findings.len();
    rest.targets.iter_mut().flat_map(|target| &mut target.evidence).for_each(|evidence| evidence.finding += shift);
    lead.open = rest.open.iter().map(|open| open + shift).collect();
    lead.sentences.extend(rest.sentences.into_iter().filter(|sentence| sentence.start >= header));
    lead.matches.extend(rest.matches.into_iter().filter(|found| found.sentence.start >= header));
    lead.is_left_out &= rest.is_left_out;
    lead.findings.append(&mut rest.findings);
    lead.targets.append(&mut rest.targets);
    lead.sections.append(&mut rest.sections);
    lead
}
