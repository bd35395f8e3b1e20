//! For a person at a terminal: each sentence with a finding or a target, and what was found in it.

use std::slice;

use anstyle::{AnsiColor, Style};

use super::highlight::{Highlights, Role};
use crate::formats::answer::{Answer, status};
use crate::formats::{Problem, printable};
use crate::{Assertion, Finding, Kind};

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();

fn tint(kind: Kind) -> Style {
    let colour = match kind {
        Kind::NEGATION => AnsiColor::Red,
        Kind::SPECULATION => AnsiColor::Yellow,
        Kind::HISTORICAL => AnsiColor::Blue,
        Kind::HYPOTHETICAL => AnsiColor::Magenta,
        Kind::EXPERIENCER => AnsiColor::Cyan,
        _ => AnsiColor::Green,
    };
    colour.on_default()
}

pub(super) fn answer(answer: &Answer<'_>, colour: bool, out: &mut Vec<u8>) {
    let (Answer { record, analysis, .. }, mut screen) = (answer, Screen { out, colour });
    if !answer.continues() && record.id.shown() != "text" {
        screen.put(BOLD, &format!("# {}", record.id.shown())).end_line();
    }
    let mut targets: Vec<_> = analysis.targets.iter().collect();
    targets.sort_by_key(|target| target.span.start);
    let (mut findings, mut targets) = (analysis.findings.iter().peekable(), targets.into_iter().peekable());
    let mut highlights = Highlights::new(analysis);
    for (sentence, number) in analysis.sentences.iter().zip(1..) {
        let end = if number == analysis.sentences.len() { usize::MAX } else { sentence.end };
        if findings.peek().is_none_or(|next| next.sentence.start >= end)
            && targets.peek().is_none_or(|next| next.span.start >= end)
        {
            continue;
        }
        highlights.cut(sentence.clone(), |piece, marks| {
            let style = marks.iter().fold(PLAIN, |style, mark| match mark.role {
                Role::Scope => tint(analysis.findings[mark.index].kind).underline(),
                Role::Target => style.bold(),
                Role::Cue => tint(analysis.findings[mark.index].kind).invert(),
            });
            screen.put(style, &answer.text()[piece]);
        });
        screen.end_line();
        while let Some(finding) = findings.next_if(|next| next.sentence.start < end) {
            screen.finding(answer, finding);
        }
        while let Some(target) = targets.next_if(|next| next.span.start < end) {
            screen.target(answer, target);
        }
        screen.end_line();
    }
    if analysis.findings.is_empty() && analysis.targets.is_empty() && answer.origins.is_empty() {
        screen.put(DIM, "no cue found").end_line().end_line();
    }
    if let Some(marked) = &answer.sentiment.marked {
        screen.put(BOLD, "marked     ").put(PLAIN, marked.trim()).end_line();
    }
    if let Some(total) = answer.sentiment.total {
        screen.put(BOLD, "sentiment  ").put(PLAIN, &format!("{:+.2}", total.mean()));
        screen.put(DIM, &format!("  (words counted: {})", total.count)).end_line();
    }
    if let Some(summary) = answer.summary {
        screen.put(BOLD, "summary").end_line().summary(summary, answer.detector, None);
    }
}

pub(super) fn failure(problem: &Problem, colour: bool, out: &mut Vec<u8>) {
    Screen { out, colour }.put(BOLD, "# error: ").put(PLAIN, &problem.to_string()).end_line().end_line();
}

pub(super) struct Screen<'a> {
    pub out: &'a mut Vec<u8>,
    pub colour: bool,
}

impl Screen<'_> {
    /// Adds text to the current line.
    pub fn put(&mut self, style: Style, text: &str) -> &mut Self {
        let text = text.replace("\r\n", " ").replace(['\n', '\r', '\t', '\x0c'], " ");
        let style = if self.colour { style } else { PLAIN };
        self.out.extend_from_slice(format!("{style}{}{style:#}", printable(&text)).as_bytes());
        self
    }

    pub fn end_line(&mut self) -> &mut Self {
        self.out.push(b'\n');
        self
    }

    fn finding(&mut self, answer: &Answer<'_>, finding: &Finding) {
        let parts = [
            ("cue", &finding.cue),
            ("event", &finding.event),
            ("focus", &finding.focus),
            ("about", &finding.reference),
        ];
        let parts = parts.iter().filter(|(_, spans)| !spans.is_empty() && **spans != finding.scope);
        let mut notes: Vec<_> = parts.map(|(name, spans)| format!("{name}: {}", answer.excerpt(spans))).collect();
        notes.extend(finding.confidence.map(|confidence| format!("confidence: {confidence:.2}")));
        self.put(tint(finding.kind), &format!("  {:12} ", finding.kind)).put(PLAIN, &answer.excerpt(&finding.scope));
        self.put(DIM, &format!("  ({})", notes.join("; "))).end_line();
    }

    fn target(&mut self, answer: &Answer<'_>, target: &Assertion) {
        let text = answer.excerpt(slice::from_ref(&target.span));
        self.put(PLAIN, &format!("  {:12} ", "target")).put(BOLD, &text);
        if let Some(label) = target.label.as_ref().filter(|label| label.to_lowercase() != text.to_lowercase()) {
            self.put(PLAIN, &format!(" [{label}]"));
        }
        self.put(PLAIN, ": ").put(target.evidence.first().map_or(PLAIN, |first| tint(first.kind)), &status(target));
        let details: Vec<_> = target.details.said().collect();
        if !details.is_empty() {
            self.put(PLAIN, &format!("  {}", details.join(" ")));
        }
        let cues: Vec<_> = answer.reasons(target).map(|finding| answer.excerpt(&finding.cue)).collect();
        if !cues.is_empty() {
            self.put(DIM, &format!("  (cue: {})", cues.join("; ")));
        }
        if let Some(confidence) = target.confidence {
            self.put(DIM, &format!("  (confidence: {confidence:.2})"));
        }
        if let Some(doubt) = target.doubt {
            let reasons: String = doubt.reasons().map(|sign| format!(", {sign}").replace('_', " ")).collect();
            self.put(DIM, &format!("  (doubt: {:.2}{reasons})", doubt.score));
        }
        self.end_line();
    }
}
