//! Whether a text says that a chronic condition is over.

use std::ops::Range;

use super::dictionary::Sense;
use super::passage::{Passage, Sorts};
use super::walk::Found;

/// How many tokens from the condition it can be said.
const NEAR: usize = 12;
/// How many words of the condition's name a term may leave out: "former [type 2] diabetic".
const MODIFIERS: usize = 3;

impl Passage<'_> {
    /// Whether one of the `endings`, which are in the order of the text, speaks of the mention with these tokens.
    pub fn has_ended(&self, mention: &Range<usize>, endings: &[Found]) -> bool {
        let near = &endings[endings.partition_point(|own| own.tokens().start + NEAR < mention.start)..];
        near.iter().take_while(|own| own.tokens().start < mention.end + NEAR).any(|ending| {
            let own = ending.tokens();
            match ending.sense {
                Sense::EndedBefore => own.end <= mention.start && self.modifies(own, mention.start),
                _ => mention.end <= own.start && self.is_said_of(own, mention.end),
            }
        })
    }

    fn modifies(&self, ending: Range<usize>, mention: usize) -> bool {
        let breaks = Sorts::JOINT | Sorts::STOP | Sorts::VERB | Sorts::PREPOSITION | Sorts::ACCOMPANIMENT;
        let between = self.sorts(ending.end..mention);
        self.sentence(mention).contains(&ending.start)
            && between.iter().filter(|own| !own.is(Sorts::INNER)).count() <= MODIFIERS
            && !between.iter().any(|own| own.is(breaks) || own.is(Sorts::MARK) && !own.is(Sorts::COLON))
    }

    fn is_said_of(&self, ending: Range<usize>, mention_end: usize) -> bool {
        let between = self.sorts(mention_end..ending.start);
        let breaks = Sorts::MARK | Sorts::JOINT | Sorts::STOP | Sorts::RELATIVIZER | Sorts::VERB;
        let own_sentence = (self.sentence(mention_end - 1).end - mention_end).min(between.len());
        let (name, link) =
            between.split_at(between[..own_sentence].iter().position(|own| own.is(breaks)).unwrap_or(own_sentence));
        let next = self.after(ending.end);
        // In "diabetes, resolved pneumonia" it is said of the next item.
        let is_closed = next.is(Sorts::MARK | Sorts::JOINT | Sorts::STOP | Sorts::PREPOSITION | Sorts::FILLER)
            && !next.is(Sorts::COLON);
        let is_predicate = link.iter().any(|own| own.is(Sorts::VERB | Sorts::RELATIVIZER | Sorts::FILLER));
        name.iter().filter(|own| !own.is(Sorts::INNER)).count() <= MODIFIERS
            && link.iter().all(|own| own.is(breaks | Sorts::FILLER | Sorts::INNER))
            && !between.iter().any(|own| own.is(Sorts::NEGATOR | Sorts::ACCOMPANIMENT | Sorts::HEDGE))
            && (is_closed
                || is_predicate
                || between.is_empty() && own_sentence == 0 && self.sentence(ending.start).start != ending.start)
    }
}
