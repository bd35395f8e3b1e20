//! A text as the matcher reads it, and how far one statement reaches in it. Only closed classes are asked, so that no
//! sentence is parsed for a term's sake.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use crate::error::Error;
use crate::layout::Sentence;
use crate::lexicon::{Hit, Lexicon, Role};
use crate::pack::{Settings, WordSort};
use crate::text::{Flags, Tokens};

bitflags::bitflags! {
    /// What a token is to a statement.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(super) struct Sorts: u16 {
        const STOP = 1 << WordSort::Stop as u16;
        const JOINT = 1 << WordSort::Joint as u16;
        const VERB = 1 << WordSort::Verb as u16;
        const PREDICATE = 1 << WordSort::Predicate as u16;
        const NEGATOR = 1 << WordSort::Negator as u16;
        const FILLER = 1 << WordSort::Filler as u16;
        const PREPOSITION = 1 << WordSort::Preposition as u16;
        const ACCOMPANIMENT = 1 << WordSort::Accompaniment as u16;
        const RELATIVIZER = 1 << WordSort::Relativizer as u16;
        const AFFIX = 1 << WordSort::Affix as u16;

        const COMMA = 1 << 11;
        /// A colon or a dash, which leads from a name to its value.
        const COLON = 1 << 12;
        /// Any symbol, unless it is inside a word.
        const MARK = 1 << 13;
        const HEDGE = 1 << 14;
        /// A hyphen or an apostrophe inside a word.
        const INNER = 1 << 15;

        /// What carries no finding of its own.
        const LIGHT = Self::VERB.bits() | Self::FILLER.bits() | Self::NEGATOR.bits() | Self::HEDGE.bits() | Self::INNER.bits();
    }
}

impl Sorts {
    /// Those of each of a lexicon's classes.
    pub fn of_classes(lexicon: &Lexicon, settings: &Settings) -> Result<Vec<Self>, Error> {
        let mut all = vec![Self::empty(); lexicon.class_names.len()];
        for (sort, name) in
            settings.terms.classes.iter().flat_map(|(sort, names)| names.iter().map(move |name| (sort, name)))
        {
            let class = lexicon.class_names.iter().position(|known| known == name);
            let class = class.ok_or_else(|| {
                Error::unknown("class in the pack's `terms`", name, lexicon.class_names.iter().copied())
            })?;
            all[class] |= Self::from_bits_retain(1 << *sort as u16);
        }
        Ok(all)
    }

    pub fn is(self, any: Self) -> bool {
        self.intersects(any)
    }
}

pub(super) type Stretch = SmallVec<[Sorts; 16]>;

pub(super) struct Passage<'a> {
    pub text: &'a str,
    pub tokens: &'a Tokens,
    pub hits: &'a [Hit],
    pub sentences: &'a [Sentence],
    pub lexicon: &'a Lexicon,
    /// The sorts of each class.
    pub classes: &'a [Sorts],
}

impl Passage<'_> {
    /// How far before a stretch a lexicon entry that reaches into it is looked for.
    const LOOK_BACK: usize = 3;

    /// The tokens of the sentence that holds one.
    pub fn sentence(&self, token: usize) -> Range<usize> {
        let own = self.sentences.get(self.sentences.partition_point(|sentence| sentence.tokens.end <= token));
        own.map_or(token..token + 1, |sentence| sentence.tokens.clone())
    }

    /// Whether a token starts a written word. Each ideograph does.
    pub fn starts_word(&self, token: usize) -> bool {
        !self.tokens.list[token].is(Flags::PUNCT) && (token == 0 || !self.is_inner(token - 1))
    }

    fn is_inner(&self, token: usize) -> bool {
        let is_glued = |token: usize| self.tokens.list.get(token).is_some_and(|own| own.is(Flags::GLUED));
        self.tokens.is_hyphen(token)
            || self.tokens.symbol(token) == Some(b'\'') && is_glued(token) && is_glued(token + 1)
    }

    /// The end of the tokens that have at most so many words between `start` and them, in the sentence of the one before.
    pub fn past_words(&self, start: usize, words: usize) -> usize {
        // Marks are no words, but a row of them is no gap either.
        let end = self.sentence(start - 1).end.min(start + 4 * (words + 1));
        (start..end).filter(|&token| self.starts_word(token)).nth(words + 1).unwrap_or(end)
    }

    /// The sorts of some tokens.
    pub fn sorts(&self, range: Range<usize>) -> Stretch {
        let Self { text, tokens, hits, lexicon, .. } = *self;
        let range = range.start..range.end.min(tokens.list.len()).max(range.start);
        let mut all: Stretch = smallvec![Sorts::empty(); range.len()];
        let later = &hits[hits.partition_point(|hit| hit.tokens().start + Self::LOOK_BACK < range.start)..];
        for hit in later.iter().take_while(|hit| hit.tokens().start < range.end) {
            let reading = lexicon.reading(hit);
            let mut sorts: Sorts = reading.classes.iter().map(|&class| self.classes[class]).collect();
            sorts.set(Sorts::HEDGE, reading.role == Role::SPECULATION);
            let mut add = |own: Range<usize>| {
                own.filter(|own| range.contains(own)).for_each(|own| all[own - range.start] |= sorts)
            };
            match reading.is_partial() {
                _ if sorts.is_empty() => {}
                true => lexicon.marked(hit, text, tokens).for_each(|part| add(tokens.overlapping(&part))),
                false => add(hit.tokens()),
            }
        }
        for (sorts, token) in all.iter_mut().zip(range) {
            // A word that is a verb as well, such as "remains", only leads to the predicate.
            sorts.set(Sorts::PREDICATE, sorts.is(Sorts::PREDICATE) && !sorts.is(Sorts::VERB));
            *sorts |= match tokens.symbol(token) {
                _ if self.is_inner(token) => Sorts::INNER,
                Some(b',') => Sorts::MARK | Sorts::COMMA | Sorts::JOINT,
                Some(b':' | b'-' | b'=') => Sorts::MARK | Sorts::COLON,
                Some(b';' | b'!' | b'?' | b'|') => Sorts::MARK | Sorts::STOP,
                // Layout leaves a stop with no space after it in its sentence.
                Some(b'.') if !tokens.list[token].is(Flags::ABBREVIATION) => Sorts::MARK | Sorts::STOP,
                _ if tokens.list[token].is(Flags::PUNCT) => Sorts::MARK,
                _ => Sorts::empty(),
            };
        }
        all
    }

    /// The sorts of the token after a phrase that ends here. The end of its sentence is a mark.
    pub fn after(&self, end: usize) -> Sorts {
        if end >= self.sentence(end - 1).end { Sorts::MARK } else { self.sorts(end..end + 1)[0] }
    }

    /// Whether these runs of tokens make one phrase. No run crosses a line break that ends a sentence, and no gap
    /// leads into another statement.
    pub fn holds_together(&self, parts: &[Range<usize>]) -> bool {
        let is_broken = |part: &Range<usize>| {
            let starts_line = |token: &usize| self.tokens.list[*token].is(Flags::LINE_START);
            (part.start + 1..part.end).filter(starts_line).any(|token| self.sentence(token).start == token)
        };
        !parts.iter().any(is_broken) && parts.windows(2).all(|pair| self.bridges(&pair[0], &pair[1]))
    }

    fn bridges(&self, left: &Range<usize>, right: &Range<usize>) -> bool {
        if left.end == right.start {
            return true;
        }
        let sorts = self.sorts(left.end..right.start + 1);
        let (gap, first) = (&sorts[..sorts.len() - 1], sorts[sorts.len() - 1]);
        // "The heart, which is enlarged".
        let gap = match gap {
            [comma, which, rest @ ..] if comma.is(Sorts::COMMA) && which.is(Sorts::RELATIVIZER) => rest,
            [which, rest @ ..] if which.is(Sorts::RELATIVIZER) => rest,
            all => all,
        };
        let next = self.after(right.end);
        // "Enlarged" is then said of what came before, and not of a noun after it.
        let is_closed = next.is(Sorts::MARK | Sorts::JOINT | Sorts::PREPOSITION | Sorts::STOP | Sorts::FILLER);
        if let Some(joint) = gap.iter().position(|own| own.is(Sorts::JOINT | Sorts::STOP)) {
            let (before, rest) = gap.split_at(joint);
            // "Is stable but still enlarged", "enlarged liver and heart".
            let is_last_item = !rest[0].is(Sorts::MARK)
                && rest[1..].iter().all(|own| own.is(Sorts::LIGHT))
                && (rest[0].is(Sorts::JOINT) || before.last().is_some_and(|last| last.is(Sorts::PREDICATE)));
            if is_last_item {
                return is_closed && is_one_statement(before, true);
            }
            // "Normal heart and ..." has had its say.
            let is_first_item = joint == 0
                && (left.start == self.sentence(left.start).start
                    || !self.sorts(left.start - 1..left.start)[0].is(Sorts::PREDICATE));
            let has_verb = gap.iter().chain([&first, &next]).any(|own| own.is(Sorts::VERB));
            return is_first_item
                && (is_closed || has_verb)
                && last_item(gap).is_some_and(|last| is_one_statement(last, is_closed));
        }
        is_one_statement(gap, is_closed)
    }
}

/// What follows the coordinator of a list, if the words start with the rest of one: ", lungs and [liver are]".
fn last_item(words: &[Sorts]) -> Option<&[Sorts]> {
    let coordinator = words.iter().position(|own| own.is(Sorts::JOINT) && !own.is(Sorts::COMMA))?;
    let (items, last) = (&words[..coordinator], &words[coordinator + 1..]);
    // A comma before "and" and no other starts a clause.
    let is_list = items.len() != 1
        && !items.iter().any(|own| own.is(Sorts::VERB | Sorts::PREDICATE | Sorts::STOP | Sorts::COLON));
    (is_list && last.iter().any(|own| !own.is(Sorts::LIGHT))).then_some(last)
}

/// Whether the words of a gap leave a statement open for what comes next.
fn is_one_statement(words: &[Sorts], is_closed: bool) -> bool {
    let from = |sorts: Sorts| words.iter().position(|own| own.is(sorts)).map_or(&[][..], |at| &words[at + 1..]);
    let has = |words: &[Sorts], sorts: Sorts| words.iter().any(|own| own.is(sorts));
    let second_verb = from(Sorts::VERB).iter().skip_while(|own| own.is(Sorts::LIGHT)).any(|own| own.is(Sorts::VERB));
    // A predicate ends it, but for a place: "pain is worse in the chest".
    let goes_on = match from(Sorts::PREDICATE) {
        _ if !has(words, Sorts::PREDICATE) => true,
        [] => is_closed,
        [first, rest @ ..] => {
            first.is(Sorts::PREPOSITION) && !first.is(Sorts::ACCOMPANIMENT) && !has(rest, Sorts::VERB)
        }
    };
    let second_label = has(from(Sorts::VERB | Sorts::PREDICATE | Sorts::COLON), Sorts::COLON);
    goes_on && !second_verb && !second_label && !has(words, Sorts::JOINT | Sorts::STOP)
}
