//! Joins the parts of a long plain text, so that a section reaches from one part into the next.
//!
//! Threads analyse each part alone. If the part before it left a scope open, it is analysed again,
//! in its turn, behind the sentences that opened that scope.

use std::ops::Range;

use super::CodePoints;
use super::read::Part;
use super::write::{Origin, window};
use crate::{Analysis, Detector, Error};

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
            analysis = detector.analyze(&text)?;
        }
        if !part.last && !analysis.open.is_empty() {
            self.keep_open(&text, &origins, &analysis);
        }
        if start > 0 {
            drop_before(start, &mut analysis, &text);
        }
        Ok(Joined { text, origins, analysis })
    }

    fn keep_open(&mut self, text: &str, origins: &[Origin], analysis: &Analysis) {
        let opening = analysis.open.iter().map(|&open| &analysis.findings[open]);
        let mut kept: Vec<Range<usize>> =
            opening.map(|finding| window(text, &finding.sentence, finding.cue.first())).collect();
        // Whether a list goes on depends on its last item.
        kept.extend(analysis.sentences.last().map(|last| window(text, last, None)));
        kept.sort_by_key(|sentence| sentence.start);
        kept.dedup_by(|later, earlier| later.start < earlier.end);
        let points = CodePoints::new(text);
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
    let (mut numbers, mut kept) = (Vec::new(), 0);
    analysis.findings.retain_mut(|finding| {
        let carried = finding.sentence.start < start;
        if carried {
            finding.scope = finding.scope.iter().map(|range| range.start.max(first_word)..range.end).collect();
        }
        let stays = !carried || !finding.scope.is_empty();
        numbers.push(kept);
        kept += usize::from(stays);
        stays
    });
    for evidence in analysis.targets.iter_mut().flat_map(|target| &mut target.evidence) {
        evidence.finding = numbers[evidence.finding];
    }
}
