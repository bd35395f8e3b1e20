//! Divides a text into sections, by the headers that the lexicon gives a category.

use std::ops::Range;

use super::shapes::{ends_line, label_end};
use super::{Reach, Sentence};
use crate::details::Section;
use crate::lexicon::{ClassId, Hit, Lexicon};
use crate::text::{Flags, Tokens};

/// The words that a sentence opens with, where they may name a section.
struct Label {
    words: Range<usize>,
    /// Layout takes it for a header. Otherwise it is the label of a field.
    is_heading: bool,
}

impl Label {
    fn of(tokens: &Tokens, Sentence { tokens: own }: &Sentence) -> Option<Self> {
        let is = |token: usize, flags| tokens.list[token].is(flags);
        let first = own.clone().find(|&token| !is(token, Flags::PUNCT | Flags::BULLET))?;
        if is(first, Flags::HEADING) {
            let end = (first..own.end).find(|&token| !is(token, Flags::HEADING)).unwrap_or(own.end);
            return Some(Self { words: first..end, is_heading: true });
        }
        label_end(tokens, first).map(|colon| Self { words: first..colon, is_heading: false })
    }
}

/// The header or the field's label that a sentence opens with.
#[cfg(feature = "formats")]
pub(crate) fn opening_label(tokens: &Tokens, sentence: &Sentence) -> Option<Range<usize>> {
    Label::of(tokens, sentence).map(|label| label.words)
}

/// The section that is being read.
struct Open {
    sentence: usize,
    header: Range<usize>,
    class: ClassId,
}

struct Page<'a> {
    lexicon: &'a Lexicon,
    tokens: &'a Tokens,
    sentences: &'a [Sentence],
    hits: &'a [Hit],
}

/// The sections of a text, in its order. Text under an unknown header is in none.
pub(crate) fn sections(lexicon: &Lexicon, tokens: &Tokens, sentences: &[Sentence], hits: &[Hit]) -> Vec<Section> {
    let (page, mut sections, mut open) = (Page { lexicon, tokens, sentences, hits }, Vec::<Section>::new(), None);
    for (at, sentence) in sentences.iter().enumerate() {
        let label = Label::of(tokens, sentence);
        let named = label.as_ref().and_then(|label| page.named(label, |class| lexicon.meaning(class).section));
        if let Some((header, class, category)) = named {
            let span = tokens.span(&sentence.tokens);
            sections.push(Section { category, header: tokens.span(&header), span, class });
            open = Some(Open { sentence: at, header, class });
        } else if let Some(section) = sections.last_mut() {
            open = open.filter(|open| page.goes_on(open, section.category, at, label.as_ref()));
            if open.is_some() {
                section.span.end = tokens.span(&sentence.tokens).end;
            }
        }
    }
    sections
}

impl Page<'_> {
    fn is(&self, token: usize, flags: Flags) -> bool {
        self.tokens.list[token].is(flags)
    }

    /// The longest entry in a label whose class has a `meaning`, and of equals that of the latest class. It must be all
    /// of a field's label, and at least half of a header: "Current home medications", but not "History of diabetes".
    fn named<T>(&self, label: &Label, meaning: impl Fn(ClassId) -> Option<T>) -> Option<(Range<usize>, ClassId, T)> {
        let later = &self.hits[self.hits.partition_point(|hit| hit.tokens().start < label.words.start)..];
        let inside = later.iter().take_while(|hit| hit.tokens().start < label.words.end);
        let classes =
            inside.flat_map(|hit| self.lexicon.reading(hit).classes.iter().map(|&class| (hit.tokens(), class)));
        let count = |words: Range<usize>| words.filter(|&token| !self.is(token, Flags::PUNCT)).count();
        let fitting = classes.filter_map(|(words, class)| Some((words, class, meaning(class)?)));
        let best = fitting.max_by_key(|(words, class, _)| (count(words.clone()), *class))?;
        (count(best.0.clone()) << u8::from(label.is_heading) >= count(label.words.clone())).then_some(best)
    }

    /// Whether a section goes on over sentence `at`, which starts no other.
    fn goes_on(&self, open: &Open, category: &str, at: usize, label: Option<&Label>) -> bool {
        let (header, start) = (&self.sentences[open.sentence].tokens, self.sentences[at].tokens.start);
        let stands_alone = |words: &Range<usize>| {
            let mut rest = (words.end..).take_while(|&token| !ends_line(self.tokens, token));
            rest.all(|token| self.is(token, Flags::PUNCT | Flags::HEADING))
        };
        let is_part = |class| self.lexicon.meaning(class).within.contains(&category).then_some(());
        let is_brief = self.lexicon.meaning(open.class).one_paragraph;
        match label {
            Some(label) if self.named(label, is_part).is_some() => true,
            // An unknown header is a part of the section if it is set lower than the section's own.
            Some(Label { words, is_heading: true }) => {
                let in_capitals = |words: &Range<usize>| self.is(words.start, Flags::UPPER);
                let is_lower = self.is(start, Flags::BULLET) && !self.is(header.start, Flags::BULLET)
                    || in_capitals(&open.header) && !in_capitals(words)
                    || stands_alone(&open.header)
                        && !stands_alone(words)
                        && in_capitals(&open.header) >= in_capitals(words);
                is_lower && !is_brief && !words.clone().all(|token| self.is(token, Flags::SECTION_NAME | Flags::PUNCT))
            }
            _ => {
                let has_text = at > open.sentence + 1 || !stands_alone(&open.header);
                !(is_brief && has_text && self.is(start, Flags::PARAGRAPH_START))
                    && Reach::Section.covers(self.tokens, self.sentences, open.sentence, at)
            }
        }
    }
}
