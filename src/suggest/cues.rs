//! Ranks phrases by how much they are like the cues that the pack does find in the same text.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::contexts::Contexts;
use super::corpus::{Corpus, WordId};
use super::phrases::{Phrase, phrases};
use super::{EXAMPLES, Sort, Suggestion};
use crate::Kind;

const KINDS: usize = Kind::STANDARD.len();
/// A class that has fewer cues in the text teaches nothing.
const MIN_CUES: usize = 8;
/// No more of a phrase's places are scored.
const MAX_PLACES: usize = 400;
/// Two words are akin if they begin with at least so many of the same letters, and this share of the longer one.
const MIN_STEM: usize = 4;
const STEM_SHARE: f32 = 0.65;

/// What each sign adds to a phrase's score. They were fitted by taking cues out of the English, Spanish and French
/// packs, and looking for them again.
mod weight {
    /// It stands where the cues of a class do.
    pub const CONTEXT: f32 = 2.3;
    /// It has a word like one of a cue: "deny" and "denying".
    pub const KIN: f32 = 3.5;
    /// It has a word that is often part of a cue: "likely", of "most likely".
    pub const PART: f32 = 3.1;
    /// It is a known cue and one more word.
    pub const EXTENDS: f32 = 0.9;
    /// Many different words stand on either side of it, beside how often it occurs.
    pub const VARIETY: f32 = 3.0;
    pub const COUNT: f32 = -0.7;
    pub const COHESION: f32 = 2.0;
    /// The pack knows its words as something else.
    pub const GRAMMAR: f32 = -1.5;
}

/// The places of each class's cues, by kind and class.
type Classes = BTreeMap<(usize, &'static str), Vec<Range<usize>>>;

pub(super) fn find(corpus: &Corpus, top: usize) -> Vec<Suggestion> {
    let mut classes = Classes::new();
    // A form that a rule quotes is a class with no name, to which no lexicon can add.
    let is_name = |class: &str| class.chars().all(|c| c.is_alphanumeric() || c == '_');
    for cue in corpus.cues.iter().filter(|cue| is_name(cue.class)) {
        classes.entry((cue.kind, cue.class)).or_default().push(cue.words.clone());
    }
    classes.retain(|_, cues| cues.len() >= MIN_CUES);
    let (phrases, cue_words) = (phrases(corpus), CueWords::of(corpus));
    let signs: Vec<_> = phrases.iter().map(|phrase| Signs::of(corpus, &cue_words, phrase)).collect();
    let mut best = vec![None; phrases.len()];
    for (class, cues) in &classes {
        let contexts = Contexts::learn(corpus, cues);
        for (best, signs) in best.iter_mut().zip(&signs) {
            let score = signs.by_kind[class.0] + weight::CONTEXT * signs.fit(&contexts);
            *best = best.filter(|&(other, _)| other >= score).or(Some((score, *class)));
        }
    }
    let mut ranked: Vec<_> =
        best.into_iter().zip(&phrases).filter_map(|(best, phrase)| Some((best?, phrase))).collect();
    ranked.sort_by(|((one, _), _), ((other, _), _)| other.total_cmp(one));
    // "Denies any" adds nothing to "denies".
    let mut taken = FxHashSet::default();
    let is_news = |(_, phrase): &(_, &Phrase)| {
        let repeats = phrase.places().filter(|words| words.clone().any(|at| taken.contains(&at))).count();
        (2 * repeats <= phrase.starts.len()).then(|| taken.extend(phrase.places().flatten())).is_some()
    };
    let suggestion = |((_, (kind, class)), phrase): ((f32, (usize, &'static str)), &Phrase)| {
        let sort = Sort::Cue { kind: Kind::STANDARD[kind], class, like: commonest(corpus, &classes[&(kind, class)]) };
        let places: Vec<_> = phrase.places().map(|words| corpus.place(words)).collect();
        Suggestion::new(sort, phrase.starts.iter().map(|&start| corpus.times(start)).sum(), &places)
    };
    ranked.into_iter().filter(is_news).take(top).map(suggestion).collect()
}

fn commonest(corpus: &Corpus, cues: &[Range<usize>]) -> Vec<String> {
    let mut counts = BTreeMap::<_, usize>::new();
    cues.iter().for_each(|cue| *counts.entry(corpus.text(cue.clone()).to_lowercase()).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().take(EXAMPLES).map(|(cue, _)| cue).collect()
}

/// The words that the text's cues are made of.
struct CueWords {
    /// For each, the share of its uses that are in cues of each kind.
    shares: FxHashMap<WordId, [f32; KINDS]>,
    /// The spellings of those that often are, with that kind, by their first letters.
    stems: FxHashMap<Vec<char>, Vec<(Vec<char>, usize)>>,
}

fn letters(corpus: &Corpus, at: usize) -> Vec<char> {
    corpus.text(at..at + 1).chars().flat_map(char::to_lowercase).collect()
}

impl CueWords {
    fn of(corpus: &Corpus) -> Self {
        const OFTEN: f32 = 0.4;
        let mut own = Self { shares: FxHashMap::default(), stems: FxHashMap::default() };
        let listed = corpus.cues.iter().filter(|cue| cue.is_listed);
        for (at, kind) in listed.flat_map(|cue| cue.words.clone().map(|at| (at, cue.kind))) {
            let share = &mut own.shares.entry(corpus.ids[at]).or_default()[kind];
            let was_rare = *share < OFTEN;
            *share += 1.0 / corpus.counts[corpus.ids[at] as usize] as f32;
            if was_rare && *share >= OFTEN {
                let word = letters(corpus, at);
                own.stems.entry(word.iter().copied().take(MIN_STEM).collect()).or_default().push((word, kind));
            }
        }
        own
    }

    /// The kinds of the other words that a word is akin to.
    fn kin(&self, word: Vec<char>) -> impl Iterator<Item = usize> {
        let others = word.get(..MIN_STEM).and_then(|stem| self.stems.get(stem)).into_iter().flatten();
        let is_akin = move |other: &Vec<char>| {
            let shared = word.iter().zip(other).take_while(|(one, other)| one == other).count();
            *other != word && shared as f32 >= STEM_SHARE * word.len().max(other.len()) as f32
        };
        others.filter(move |(other, _)| is_akin(other)).map(|(_, kind)| *kind)
    }
}

/// What is known of a phrase before it meets a class.
struct Signs {
    /// Its score for each kind, but for its contexts.
    by_kind: [f32; KINDS],
    /// Some of its places, with weights that keep one fixed expression from deciding.
    places: Vec<(Range<usize>, f32)>,
}

impl Signs {
    fn of(corpus: &Corpus, cue_words: &CueWords, phrase: &Phrase) -> Self {
        let count = phrase.starts.len() as f32;
        let neighbours = |words: &Range<usize>| [corpus.ids[words.start - 1], corpus.ids[words.end]];
        let tally = |places: &mut dyn Iterator<Item = Range<usize>>| {
            let mut sides = [FxHashMap::<WordId, f32>::default(), FxHashMap::default()];
            for words in places {
                sides.iter_mut().zip(neighbours(&words)).for_each(|(side, id)| *side.entry(id).or_default() += 1.0);
            }
            sides
        };
        let share = |test: &dyn Fn(Range<usize>) -> bool| {
            phrase.places().filter(|own| test(own.clone())).count() as f32 / count
        };
        let variety = tally(&mut phrase.places()).iter().map(FxHashMap::len).min().unwrap_or(1);
        let any_kind = weight::VARIETY * (variety as f32).ln()
            + weight::COUNT * count.ln()
            + weight::COHESION * phrase.cohesion.ln()
            + weight::GRAMMAR * share(&|mut words| words.all(|at| corpus.is(at, |word| word.is_grammar)))
            + weight::EXTENDS * share(&|words| corpus.is(words.start, |word| word.is_judged));
        let first = phrase.places().take(1).flatten();
        let kin: Vec<_> = first.flat_map(|at| cue_words.kin(letters(corpus, at))).collect();
        let by_kind = std::array::from_fn(|kind| {
            let parts = phrase.ids.iter().filter_map(|id| cue_words.shares.get(id)).map(|shares| shares[kind]);
            any_kind + weight::KIN * f32::from(kin.contains(&kind)) + weight::PART * parts.fold(0.0, f32::max).sqrt()
        });
        let some = phrase.places().step_by(phrase.starts.len().div_ceil(MAX_PLACES));
        let [before, after] = tally(&mut some.clone());
        let weighed = |words: Range<usize>| {
            let [left, right] = neighbours(&words);
            // Many cues open their sentences, so what comes before counts for less.
            (words, after[&right].max(before[&left] / 9.0).sqrt().recip())
        };
        Self { by_kind, places: some.map(weighed).collect() }
    }

    /// How well its places fit a class on average. A few places are drawn towards nothing.
    fn fit(&self, contexts: &Contexts) -> f32 {
        const DOUBT: f32 = 5.0;
        let (sum, weights) = (self.places.iter())
            .fold((0.0, DOUBT), |(sum, all), (words, weight)| (sum + weight * contexts.fit(words), all + weight));
        sum / weights
    }
}
