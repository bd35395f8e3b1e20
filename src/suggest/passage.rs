//! A sentence, with what the pack already knows of each of its words.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::detector::LaidOut;
use crate::lexicon::Role;
use crate::text::{Flags, Token};
use crate::{Analysis, Detector, Error, Kind};

/// A longer sentence is taken in pieces of this many tokens.
const MAX_WORDS: usize = 256;
/// An example has this many tokens on either side of its phrase, and no more than `MAX_SIDE` bytes of them.
const SIDE: usize = 7;
const MAX_SIDE: usize = 60;

/// Some of the standard kinds, as a bit for each.
#[derive(Clone, Copy, Default)]
pub(super) struct Kinds(u8);

impl Kinds {
    /// A standard kind's place among them.
    pub fn number(kind: Kind) -> Option<usize> {
        Kind::STANDARD.iter().position(|own| *own == kind)
    }

    pub fn add(&mut self, number: usize) {
        self.0 |= 1 << number;
    }

    pub fn has(self, number: usize) -> bool {
        self.0 >> number & 1 == 1
    }
}

#[derive(Clone, Copy)]
pub(super) struct Word {
    /// A hash of its folded spelling.
    pub key: u64,
    start: u32,
    end: u32,
    pub flags: Flags,
    /// It is part of a cue or a pseudo-cue of the lexicon, so the pack has an opinion of it here.
    pub is_judged: bool,
    /// It is an entry by itself, of a class that holds no cues.
    pub is_grammar: bool,
    /// The pack says that it often goes with a status.
    pub is_lookalike: bool,
    pub in_scope: Kinds,
}

/// A cue of whole words that the rules found.
pub(super) struct Cue {
    pub words: Range<usize>,
    /// Its kind's [number](Kinds::number).
    pub kind: usize,
    pub class: &'static str,
    /// The lexicon has it as a cue by itself, and not only beside certain words or by a rule.
    pub is_listed: bool,
}

pub(crate) struct Passage {
    text: Box<str>,
    pub(super) words: Box<[Word]>,
    pub(super) cues: Vec<Cue>,
    /// The words of a header or a label that it opens with.
    pub(super) label: Option<Range<usize>>,
    /// Its label names a section that the pack knows.
    pub(super) is_section: bool,
    /// The flags of the token after it.
    pub(super) next: Option<Flags>,
}

impl Passage {
    /// The passages of a text that start at or after the byte `from`.
    pub fn read(detector: &Detector, text: &str, from: usize, analysis: &Analysis) -> Result<Vec<Self>, Error> {
        let mut passages = Vec::new();
        detector.laid_out(text, |page| {
            let LaidOut { cleaned, tokens, sentences, .. } = page;
            let (mut words, mut cues) = (words(detector, page), Vec::new());
            let place = |span: &Range<usize>| tokens.overlapping(&cleaned.narrowed(span));
            for finding in &analysis.findings {
                let Some(kind) = Kinds::number(finding.kind) else { continue };
                finding.scope.iter().flat_map(place).for_each(|word| words[word].in_scope.add(kind));
                let is_listed = finding.cue.iter().flat_map(place).all(|word| words[word].is_judged);
                finding.cue.iter().flat_map(place).for_each(|word| words[word].is_judged = true);
                if let [cue] = &finding.cue[..] {
                    let (own, class) = (place(cue), finding.class);
                    let is_whole = !own.is_empty() && tokens.span(&own) == cleaned.narrowed(cue);
                    cues.extend(is_whole.then_some(Cue { words: own, kind, class, is_listed }));
                }
            }
            cues.sort_by_key(|cue| cue.words.start);
            let (mut cues, first) = (cues.into_iter().peekable(), place(&(from..text.len())).start);
            let headers: Vec<_> = analysis.sections.iter().map(|section| place(&section.header).start).collect();
            for sentence in sentences.iter().filter(|sentence| sentence.tokens.start >= first) {
                for start in sentence.tokens.clone().step_by(MAX_WORDS) {
                    let own = start..sentence.tokens.end.min(start + MAX_WORDS);
                    let (span, moved) =
                        (tokens.span(&own), |words: Range<usize>| words.start - start..words.end - start);
                    let inside = |words: &Range<usize>| own.start <= words.start && words.end <= own.end;
                    let cues = std::iter::from_fn(|| cues.next_if(|cue| cue.words.start < own.end));
                    let cues = cues.filter(|cue| inside(&cue.words)).map(|cue| Cue { words: moved(cue.words), ..cue });
                    let offset = span.start as u32;
                    let shifted = |word: &Word| Word { start: word.start - offset, end: word.end - offset, ..*word };
                    let header = headers.get(headers.partition_point(|&header| header < start));
                    passages.push(Self {
                        text: cleaned.text()[span].into(),
                        words: words[own.clone()].iter().map(shifted).collect(),
                        cues: cues.collect(),
                        label: crate::layout::opening_label(tokens, sentence).filter(inside).map(moved),
                        is_section: header.is_some_and(|header| own.contains(header)),
                        next: words.get(own.end).map(|word| word.flags),
                    });
                }
            }
        })?;
        Ok(passages)
    }

    /// About how many bytes it takes.
    pub(super) fn size(&self) -> usize {
        size_of::<Self>() + self.text.len() + size_of_val(&*self.words) + size_of_val(&*self.cues)
    }

    /// What tells these words from others, whatever their case and spacing.
    pub(super) fn key(&self, words: Range<usize>) -> u64 {
        self.words[words].iter().fold(0, |key, word| FxBuildHasher.hash_one((key, word.key)))
    }

    fn span(&self, words: Range<usize>) -> Range<usize> {
        self.words[words.start].start as usize..self.words[words.end - 1].end as usize
    }

    pub(super) fn text(&self, words: Range<usize>) -> &str {
        &self.text[self.span(words)]
    }

    /// These words in brackets, among those round them.
    pub(super) fn example(&self, words: Range<usize>) -> String {
        let (own, all) = (self.span(words.clone()), self.words.len());
        let side = if self.words[words.start].flags.contains(Flags::IDEOGRAPH) { 2 * SIDE } else { SIDE };
        let wide = self.span(words.start.saturating_sub(side)..all.min(words.end + side));
        let start = self.text.ceil_char_boundary(wide.start.max(own.start.saturating_sub(MAX_SIDE)));
        let end = self.text.floor_char_boundary(wide.end.min(own.end + MAX_SIDE));
        let cut = |is_cut: bool| if is_cut { "…" } else { "" };
        let (before, after) = (&self.text[start..own.start], &self.text[own.end..end]);
        let whole = format!("{}{before}[{}]{after}{}", cut(start > 0), &self.text[own], cut(end < self.text.len()));
        whole.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

/// A text's tokens, with what the lexicons say of them.
fn words(detector: &Detector, LaidOut { tokens, hits, lookalikes, .. }: &LaidOut) -> Vec<Word> {
    let word = |(at, token): (usize, &Token)| Word {
        key: FxBuildHasher.hash_one(tokens.folded(at)),
        start: token.start,
        end: token.end,
        flags: token.flags,
        is_judged: false,
        is_grammar: false,
        is_lookalike: false,
        in_scope: Kinds::default(),
    };
    let mut words: Vec<_> = tokens.list.iter().enumerate().map(word).collect();
    for hit in *hits {
        let (reading, own) = (detector.program.lexicon.reading(hit), &mut words[hit.tokens()]);
        match (reading.role, own) {
            (Role::Cue(_) | Role::Pseudo, own) if !reading.is_partial() => {
                own.iter_mut().for_each(|word| word.is_judged = true);
            }
            (_, [word]) => word.is_grammar |= !reading.guessed,
            _ => {}
        }
    }
    for (span, _) in *lookalikes {
        words[tokens.overlapping(span)].iter_mut().for_each(|word| word.is_lookalike = true);
    }
    words
}
