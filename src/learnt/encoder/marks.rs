//! What the encoder is told of the rules' answers, as marks on words. A change here needs a new version of the model format.

use super::network::Marks;
use crate::Kind;
use crate::learnt::cues::Survey;
use crate::learnt::scene::{Cue, LAYERS, SCOPE, Scene, WordSet};

/// The cue that is asked about, the words on each side of it, and the sentence's other cues.
const CUE: Marks = 1;
const BEFORE: Marks = 1 << 1;
const AFTER: Marks = 1 << 2;
const OTHER_CUE: Marks = 1 << 3;
/// The rules' answer: the words outside their scope, and a mark for each of the [`LAYERS`].
const OUTSIDE: Marks = 1 << 4;
const FIRST_LAYER: Marks = 1 << 5;
/// All marks of that answer, which training hides at times.
#[cfg(feature = "formats")]
pub(crate) const FROM_RULES: Marks = FIRST_KIND - OUTSIDE;
/// Then each kind has a mark for its cues and one for their scopes. Kinds past so many share them.
const FIRST_KIND: Marks = FIRST_LAYER << LAYERS.len();
const KINDS: usize = 11;

pub(crate) type Marked = Vec<(Marks, WordSet)>;

fn of_kind(kinds: &[String], kind: Kind) -> Option<Marks> {
    kinds.iter().position(|known| known == kind.name()).map(|number| FIRST_KIND << (2 * (number % KINDS)))
}

/// The words of the rules' cues of a kind.
pub(crate) fn ruled_cues(survey: &Survey, kind: Kind) -> WordSet {
    let own = survey.proposed.iter().filter(|cue| cue.standing && cue.kind == kind);
    own.fold(WordSet::EMPTY, |words, cue| words | cue.words)
}

/// For the question about a whole sentence.
pub(crate) fn sentence(kinds: &[String], survey: &Survey) -> Marked {
    let known =
        survey.proposed.iter().filter(|cue| cue.standing).filter_map(|cue| Some((of_kind(kinds, cue.kind)?, cue)));
    known.flat_map(|(mark, cue)| [(mark, cue.words), (mark << 1, cue.layers[SCOPE])]).collect()
}

/// For the question about one of `all` the cues.
pub(crate) fn cue<'a>(kinds: &[String], scene: &Scene, cue: &Cue, all: impl Iterator<Item = &'a Cue>) -> Marked {
    let rest = WordSet::below(scene.words.len()) - cue.words;
    let before = WordSet::below(cue.words.first().unwrap_or(0));
    let others = all.fold(WordSet::EMPTY, |words, other| words | other.words) - cue.words;
    let own = [
        (CUE | of_kind(kinds, cue.kind).unwrap_or(0), cue.words),
        (BEFORE, before),
        (AFTER, rest - before),
        (OTHER_CUE, others),
        (OUTSIDE, (scene.content & rest) - cue.layers[SCOPE]),
    ];
    own.into_iter().chain(cue.layers.iter().enumerate().map(|(layer, &words)| (FIRST_LAYER << layer, words))).collect()
}
