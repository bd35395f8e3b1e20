//! How far a target's status may be trusted, from signs that need no training by the user.

use std::fmt;

/// The log-odds that a status is wrong where there is no sign of it.
const BASE: f32 = -4.9;

/// A sign that a status may be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Sign {
    /// Its cue is four to seven words away.
    FarFromCue,
    /// Its cue is further still.
    VeryFarFromCue,
    /// Punctuation lies between it and its cue.
    PastPunctuation,
    /// It has a cue, and stands in a long run of words with no punctuation.
    NoPunctuation,
    /// It stands in such a run, with or without a cue.
    RunOn,
    /// Its sentence has more than a dozen words.
    LongSentence,
    /// The rules put it in a scope, and the tree puts it outside what the cue governs.
    TreeLeavesOut,
    /// The rules leave it out of a scope, and the tree puts it inside what the cue governs.
    TreeTakesIn,
    /// Another cue stands between it and its own.
    CompetingCues,
    /// It is in doubt, and where a hedge ends is seldom marked.
    Hedged,
    /// It is past, and neither is the end of a history.
    Past,
    /// It has more than one status.
    SeveralStatuses,
    /// Its cue is one of its own words.
    CueInMention,
    /// It is in a scope, and a target rule keeps the status from it.
    Overruled,
    /// A denial or a hedge stands before it in its sentence, and does not reach it.
    OutsideScope,
    /// Its sentence has a history, a condition or another person, which does not reach it.
    OutsideContext,
    /// That is another person.
    OtherPerson,
    /// One of the two sentences before it has a condition or another person.
    EarlierContext,
    /// One of the five has a hedge, which may go on.
    EarlierHedge,
    /// A word near it looks like a cue for a status that it lacks, and is none.
    LookalikeBeside,
    /// Such a word stands elsewhere in its sentence.
    LookalikeInSentence,
    /// One of the two sentences before it has a word that looks like a condition or another person.
    LookalikeEarlier,
    /// A learnt model judged it, and is unsure.
    ModelUnsure,
}

/// Each sign with its name, and what it adds to the log-odds. They are fitted as `tools/fit_doubt.py` does.
const SIGNS: [(Sign, &str, f32); 23] = [
    (Sign::FarFromCue, "far_from_cue", 0.5),
    (Sign::VeryFarFromCue, "very_far_from_cue", 0.5),
    (Sign::PastPunctuation, "past_punctuation", 0.1),
    (Sign::NoPunctuation, "no_punctuation", 1.0),
    (Sign::RunOn, "run_on", 0.1),
    (Sign::LongSentence, "long_sentence", 0.1),
    (Sign::TreeLeavesOut, "tree_leaves_out", 0.9),
    (Sign::TreeTakesIn, "tree_takes_in", 0.6),
    (Sign::CompetingCues, "competing_cues", 0.1),
    (Sign::Hedged, "hedged", 1.1),
    (Sign::Past, "past", 0.2),
    (Sign::SeveralStatuses, "several_statuses", 0.4),
    (Sign::CueInMention, "cue_in_mention", 1.5),
    (Sign::Overruled, "overruled", 0.1),
    (Sign::OutsideScope, "outside_scope", 0.2),
    (Sign::OutsideContext, "outside_context", 0.5),
    (Sign::OtherPerson, "other_person", 1.9),
    (Sign::EarlierContext, "earlier_context", 0.4),
    (Sign::EarlierHedge, "earlier_hedge", 0.8),
    (Sign::LookalikeBeside, "lookalike_beside", 1.4),
    (Sign::LookalikeInSentence, "lookalike_in_sentence", 0.7),
    (Sign::LookalikeEarlier, "lookalike_earlier", 1.2),
    // The model's own estimate stands in for a weight.
    (Sign::ModelUnsure, "model_unsure", 0.0),
];

impl Sign {
    /// Its name in the output, such as `far_from_cue`.
    pub fn name(self) -> &'static str {
        SIGNS[self as usize].1
    }
}

impl fmt::Display for Sign {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of signs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Signs(u32);

impl Signs {
    pub fn add(&mut self, sign: Sign, holds: bool) {
        self.0 |= u32::from(holds) << sign as u32;
    }

    pub fn has(self, sign: Sign) -> bool {
        self.0 >> sign as u32 & 1 == 1
    }
}

/// How likely a target's status is to be wrong, and why. It never changes the status.
///
/// ```
/// let detector = negspec::Detector::builder().language("en").terms(["rash"]).doubt(true).build()?;
/// let doubt = |text| detector.analyze(text).map(|analysis| analysis.targets[0].doubt.unwrap());
/// assert!(doubt("No rash.")?.score < doubt("no fever today eating well playing as usual at home with the rash")?.score);
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Doubt {
    /// From 0 to 1, in thousandths. It ranks targets; how many are wrong at a given score depends on the text.
    pub score: f32,
    signs: Signs,
}

impl Doubt {
    /// `confidence` is that of a learnt model, if one judged the status.
    pub(crate) fn new(mut signs: Signs, confidence: Option<f32>) -> Self {
        let odds = BASE + SIGNS.iter().filter(|(sign, ..)| signs.has(*sign)).map(|(.., weight)| weight).sum::<f32>();
        let (by_signs, by_model) = (1.0 / (1.0 + (-odds).exp()), confidence.map_or(0.0, |sure| 1.0 - sure));
        signs.add(Sign::ModelUnsure, by_model > by_signs);
        Self { score: (by_signs.max(by_model) * 1000.0).round() / 1000.0, signs }
    }

    /// The signs that raise it.
    pub fn reasons(self) -> impl Iterator<Item = Sign> + Clone {
        SIGNS.into_iter().map(|(sign, ..)| sign).filter(move |&sign| self.signs.has(sign))
    }
}

/// The score, as near to its thousandths as the wider float comes.
impl From<Doubt> for f64 {
    fn from(doubt: Doubt) -> Self {
        (Self::from(doubt.score) * 1000.0).round() / 1000.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_signs() {
        assert!(SIGNS.iter().enumerate().all(|(at, (sign, ..))| at == *sign as usize));
    }

    #[test]
    fn an_unsure_model_raises_the_score() {
        let doubt = Doubt::new(Signs::default(), Some(0.6));
        assert_eq!((doubt.score, Vec::from_iter(doubt.reasons())), (0.4, vec![Sign::ModelUnsure]));
        assert_eq!(Doubt::new(Signs::default(), Some(0.999)), Doubt::new(Signs::default(), None));
    }
}
