//! A mention that may be drawn, with as much of its note as a row holds.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::rows::found;
use super::sheet::Needs;
use crate::formats::marks::OTHER;
use crate::formats::{Analysed, Detectors};
use crate::text::window;
use crate::{Assertion, Error, Section, Sign, Target};

/// A note of up to so many bytes is a row's context as a whole.
const WHOLE_NOTE: usize = 4000;
/// Of a longer one: the bytes before the sentence, at the most if its header or cue is further back, and after it.
const BEFORE: usize = 2000;
const FAR_BEFORE: usize = 10_000;
const AFTER: usize = 500;
/// The bytes that the reviewer is shown before the sentence.
const SHOWN: usize = 150;

#[derive(Serialize, Deserialize)]
pub(super) struct Candidate {
    /// Its place among all the mentions.
    pub number: usize,
    pub id: String,
    pub lang: Option<String>,
    pub label: Option<String>,
    /// In code points of its note.
    pub start: usize,
    /// The bytes of its note that are its context, which is empty until it is fetched.
    around: Range<usize>,
    #[serde(skip)]
    pub context: String,
    /// In bytes of the context, as is the sentence.
    pub span: Range<usize>,
    sentence: Range<usize>,
    pub kinds: Vec<String>,
    pub doubt: Option<(f32, String)>,
}

/// Candidates that wait in a file without a name. A note is in it once, however many of them it has.
pub(super) struct Spool {
    file: BufWriter<File>,
    length: u64,
}

impl Candidate {
    pub fn new(Analysed { id, lang, text, analysis, starts }: &Analysed, index: usize, number: usize) -> Self {
        let (target, sentences) = (&analysis.targets[index], &analysis.sentences);
        let span = &target.span;
        let sentence = sentences.get(sentences.partition_point(|own| own.end <= span.start)).unwrap_or(span);
        let sentence = window(text, sentence, Some(span));
        let sentence = sentence.start.min(span.start)..sentence.end.max(span.end);
        let mut around = 0..text.len();
        if text.len() > WHOLE_NOTE {
            let cues = target.evidence.iter().map(|evidence| analysis.findings[evidence.finding].sentence.start);
            let header = Section::at(&analysis.sections, span.start).map(|section| section.span.start);
            let grounds = cues.chain(header).filter(|start| start + FAR_BEFORE >= sentence.start);
            let first = sentences.get(sentences.partition_point(|own| own.start + BEFORE < sentence.start));
            let last = sentences[..sentences.partition_point(|own| own.end <= sentence.end + AFTER)].last();
            around.start = grounds.chain(first.map(|own| own.start)).fold(sentence.start, usize::min);
            around.end = last.map_or(0, |own| own.end).max(sentence.end);
        }
        around.end = (around.start + text[around.clone()].trim_end().len()).max(sentence.end);
        let moved = |range: &Range<usize>| range.start - around.start..range.end - around.start;
        Self {
            number,
            id: id.clone(),
            lang: lang.clone(),
            label: target.label.clone(),
            start: starts[index],
            span: moved(span),
            sentence: moved(&sentence),
            around,
            context: String::new(),
            kinds: target.evidence.iter().map(|evidence| evidence.kind.name().to_owned()).collect(),
            doubt: target.doubt.map(|own| (own.score, Vec::from_iter(own.reasons().map(Sign::name)).join("|"))),
        }
    }

    /// What it takes to get the same answer again.
    pub fn needs(&self, detectors: &Detectors) -> Result<Needs, Error> {
        let target = Target { span: self.span.clone(), label: self.label.clone() };
        let analysis = detectors.get(self.lang.as_deref())?.analyze_targets(&self.context, [target])?;
        let is_same = |answer: &Assertion| {
            let kinds = answer.evidence.iter().map(|evidence| evidence.kind.name());
            kinds.len() == self.kinds.len() && kinds.into_iter().all(|kind| self.kinds.iter().any(|own| own == kind))
        };
        let (given, mention) = (&analysis.targets[0], found(&analysis, 1, 0));
        Ok(match (is_same(given), is_same(mention.unwrap_or(given))) {
            (true, true) => Needs::Nothing,
            (false, true) => Needs::Terms,
            (_, false) => Needs::Note,
        })
    }

    /// The cells `before` and `sentence`.
    pub fn shown(&self) -> [String; 2] {
        let Self { context: text, span, sentence, .. } = self;
        let from = text.ceil_char_boundary(sentence.start.saturating_sub(SHOWN));
        let lines = text[from..sentence.start].lines().filter(|line| !line.trim().is_empty());
        let before = format!("{}{}", if from > 0 { "…" } else { "" }, Vec::from_iter(lines).join(" / "));
        let marked =
            [&text[sentence.start..span.start], OTHER[0], &text[span.clone()], OTHER[1], &text[span.end..sentence.end]];
        [before, marked.concat()].map(|cell| Vec::from_iter(cell.split_whitespace()).join(" "))
    }
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        Ok(Self { file: BufWriter::new(tempfile::tempfile()?), length: 0 })
    }

    fn append(&mut self, text: &str) -> io::Result<u64> {
        self.file.write_all(text.as_bytes())?;
        self.length += text.len() as u64;
        Ok(self.length - text.len() as u64)
    }

    /// Stores a candidate, and its note unless that is `stored` already. Gives the offset by which to fetch it.
    pub fn keep(&mut self, candidate: Candidate, note: &str, stored: &mut Option<u64>) -> io::Result<u64> {
        let note = stored.map_or_else(|| self.append(note), Ok)?;
        *stored = Some(note);
        self.append(&(serde_json::to_string(&(note, candidate))? + "\n"))
    }

    pub fn fetch(self, offsets: &[u64]) -> io::Result<Vec<Candidate>> {
        let mut file = BufReader::new(self.file.into_inner()?);
        let fetch = |&offset: &u64| -> io::Result<Candidate> {
            let mut line = String::new();
            file.seek(SeekFrom::Start(offset))?;
            file.read_line(&mut line)?;
            let (note, mut own): (u64, Candidate) = serde_json::from_str(&line)?;
            file.seek(SeekFrom::Start(note + own.around.start as u64))?;
            file.by_ref().take(own.around.len() as u64).read_to_string(&mut own.context)?;
            Ok(own)
        };
        offsets.iter().map(fetch).collect()
    }
}
