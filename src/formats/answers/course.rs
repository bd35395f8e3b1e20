//! What a patient's notes say of one label over time.

use std::sync::Arc;

use jiff::civil::Date;

use super::dates::When;
use crate::{Conclusion, Quote, Verdict};

/// When a label is mentioned, and what was last said of it. Dates are written as `2024-03-15`.
#[derive(Clone, Debug)]
pub struct Course {
    first: Date,
    first_present: Option<Date>,
    last: Date,
    /// Whether any note affirms it, of its own time or of the past.
    affirmed: bool,
    latest: Verdict,
    when: When,
    quote: Option<Arc<Quote>>,
}

impl Course {
    /// That of one note.
    pub(super) fn of(conclusion: &Conclusion, when: When) -> Self {
        let (latest, quote) = (conclusion.answer, conclusion.quote.clone());
        let first_present = (latest == Verdict::Present).then_some(when.date);
        let affirmed =
            conclusion.counts().any(|(own, count)| count > 0 && matches!(own, Verdict::Present | Verdict::Historical));
        Self { first: when.date, first_present, last: when.date, affirmed, latest, when, quote }
    }

    /// Takes in another note, of any date.
    pub(super) fn merge(&mut self, other: Self) {
        (self.first, self.last) = (self.first.min(other.first), self.last.max(other.last));
        self.first_present = self.first_present.into_iter().chain(other.first_present).min();
        self.affirmed |= other.affirmed;
        // "His wife smokes" and "if he smokes again" change nothing about him.
        let rank = |own: &Self| (own.latest >= Verdict::Absent, own.when.moment, own.latest);
        if rank(&other) > rank(self) {
            (self.latest, self.when, self.quote) = (other.latest, other.when, other.quote);
        }
    }

    /// The course in a word: `current`, `former` or `never`, or else the name of the [latest](Self::latest) answer.
    pub fn name(&self) -> &'static str {
        match self.latest {
            Verdict::Present => "current",
            Verdict::Historical | Verdict::Absent if self.affirmed => "former",
            Verdict::Absent => "never",
            other => other.name(),
        }
    }

    /// The date of the first note that mentions it in any way.
    pub fn first_date(&self) -> String {
        self.first.to_string()
    }

    /// The date of the first note whose answer is [`Verdict::Present`].
    pub fn first_present_date(&self) -> Option<String> {
        self.first_present.map(|date| date.to_string())
    }

    /// The date of the last note that mentions it in any way.
    pub fn last_date(&self) -> String {
        self.last.to_string()
    }

    /// The answer of the latest note that affirms, doubts or denies it of the patient or, failing that, of the latest
    /// that mentions it. Of notes with the same time, the strongest counts.
    pub fn latest(&self) -> Verdict {
        self.latest
    }

    /// The date of that note.
    pub fn latest_date(&self) -> String {
        self.when.date.to_string()
    }

    /// The sentence that decided it.
    pub fn latest_quote(&self) -> Option<&Quote> {
        self.quote.as_deref()
    }
}
