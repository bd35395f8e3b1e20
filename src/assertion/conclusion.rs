//! All that some mentions of one label say. One mention, a document and a patient are summed up alike.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Presence;
use super::verdict::{Positive, Verdict, grade, own_kinds};
use crate::analysis::Assertion;
use crate::details::Certainty;
use crate::kind::Kind;

/// The relatives whose illnesses are no family history.
const NO_KIN: [&str; 2] = ["partner", "unrelated"];

/// What names a note or a patient. The number 17 and the string "17" name the same.
#[derive(Clone, Debug, Eq)]
pub struct Id {
    text: Arc<str>,
    /// Whether the input had it as a number, as the output then does.
    #[cfg_attr(not(feature = "formats"), allow(dead_code, reason = "only outputs read it"))]
    pub(crate) is_number: bool,
}

impl Id {
    /// How it is written.
    pub fn as_str(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Hash for Id {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self { text: text.into(), is_number: false }
    }
}

/// The sentence that decided an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// The sentence or, of one over 2,000 bytes, the 200 around the mention.
    pub sentence: Box<str>,
    /// Its note, if the summary [cites](crate::Summary::cite) one.
    pub id: Option<Id>,
}

/// What a document, or all those of a patient, say of one label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conclusion {
    /// The strongest status by the five standard kinds alone.
    pub status: Presence,
    /// Whether the patient has it.
    pub answer: Verdict,
    /// Whether one of the family has or had it, whatever is said of the patient. A partner or a friend does not count.
    pub family: Verdict,
    /// Whether the patient is allergic to it.
    pub allergy: Verdict,
    /// Those who have, had or may have it, as they were first named.
    pub relatives: Vec<&'static str>,
    /// The pack's own kinds under which it is said of the patient.
    pub kinds: Vec<Kind>,
    /// The strongest grade among the patient's mentions in doubt.
    pub certainty: Option<Certainty>,
    /// In the order of [`Verdict::OF_MENTIONS`].
    counts: [u32; Verdict::OF_MENTIONS.len()],
    /// Chooses among the mentions with the same answer.
    weight: u8,
    pub(crate) quote: Option<Arc<Quote>>,
    family_quote: Option<Arc<Quote>>,
}

impl Conclusion {
    pub(super) const NOT_MENTIONED: Self = Self {
        status: Presence::NotMentioned,
        answer: Verdict::NotMentioned,
        family: Verdict::NotMentioned,
        allergy: Verdict::NotMentioned,
        relatives: Vec::new(),
        kinds: Vec::new(),
        certainty: None,
        counts: [0; _],
        weight: 0,
        quote: None,
        family_quote: None,
    };

    /// One that follows from other labels, and has no mention of its own.
    pub(crate) const fn derived(status: Presence, answer: Verdict) -> Self {
        let mut own = Self::NOT_MENTIONED;
        (own.status, own.answer) = (status, answer);
        own
    }

    /// What one mention says.
    pub(super) fn of(mention: &Assertion, positive: &Positive, quote: Arc<Quote>) -> Self {
        let stated = Verdict::stated(mention, positive);
        let mut own = Self { status: Presence::of(mention), ..Self::NOT_MENTIONED };
        if mention.is(Kind::EXPERIENCER) {
            let relatives = &mention.details.relatives;
            if relatives.is_empty() || relatives.iter().any(|relative| !NO_KIN.contains(relative)) {
                own.family = match stated {
                    _ if mention.details.allergy => Verdict::Allergen,
                    // A family history is mostly of the past.
                    Verdict::Historical => Verdict::Present,
                    stated => stated,
                };
                own.family_quote = Some(quote.clone());
            }
            if stated.claims() && !mention.details.allergy {
                own.relatives.clone_from(relatives);
            }
            (own.answer, own.weight) = (Verdict::OtherExperiencer, own.family as u8);
        } else if mention.details.allergy {
            (own.answer, own.allergy, own.weight) = (Verdict::Allergen, stated, stated as u8);
        } else {
            if stated.claims() {
                own.kinds.extend(own_kinds(mention));
                own.certainty = mention.uncertain().then(|| grade(mention));
            }
            (own.answer, own.weight) = (stated, own.certainty.map_or(u8::MAX, |grade| grade as u8));
        }
        own.counts = Verdict::OF_MENTIONS.map(|verdict| u32::from(verdict == own.answer));
        Self { quote: Some(quote), ..own }
    }

    /// Takes in later mentions. Among equals, the first decides.
    pub(super) fn merge(&mut self, later: &Self) {
        if (later.answer, later.weight) > (self.answer, self.weight) {
            (self.answer, self.weight, self.quote) = (later.answer, later.weight, later.quote.clone());
        }
        if later.family > self.family {
            (self.family, self.family_quote) = (later.family, later.family_quote.clone());
        }
        self.status = self.status.max(later.status);
        self.allergy = self.allergy.max(later.allergy);
        self.certainty = self.certainty.max(later.certainty);
        unite(&mut self.relatives, &later.relatives);
        unite(&mut self.kinds, &later.kinds);
        self.counts.iter_mut().zip(later.counts).for_each(|(count, more)| *count = count.saturating_add(more));
    }

    pub(super) fn cite(&mut self, id: &Id) {
        for quote in [&mut self.quote, &mut self.family_quote].into_iter().flatten() {
            Arc::make_mut(quote).id = Some(id.clone());
        }
    }

    /// How many mentions give each answer, in the order of [`Verdict::OF_MENTIONS`].
    pub fn counts(&self) -> impl Iterator<Item = (Verdict, usize)> {
        Verdict::OF_MENTIONS.into_iter().zip(self.counts.map(|count| count as usize))
    }

    /// The sentence that decided [`answer`](Self::answer).
    pub fn quote(&self) -> Option<&Quote> {
        self.quote.as_deref()
    }

    /// The sentence that decided [`family`](Self::family).
    pub fn family_quote(&self) -> Option<&Quote> {
        self.family_quote.as_deref()
    }
}

fn unite<T: Copy + PartialEq>(known: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !known.contains(item) {
            known.push(*item);
        }
    }
}
