//! Turns the gold's sentences into the encoder's inputs, each with the right answers for its pieces.

use indexmap::{IndexMap, IndexSet};

use crate::gold::Record;
use crate::learn::train::corpus::{Sample, annotations, runs};
use crate::learnt::cues::Survey;
use crate::learnt::encoder::pieces::{Input, Pieces, Splitter};
use crate::learnt::encoder::{Affix, Head, Question, Uses, failure, marks};
use crate::learnt::scene::{Scene, WordSet};
use crate::text::{Folder, Tokens};
use crate::{Error, Kind};

/// Most of the gold only confirms the rules. A question that they answer rightly comes up once in so many passes, and
/// then counts as many times: one about a cue, and one about a sentence.
const CUE_PERIOD: usize = 2;
const SENTENCE_PERIOD: usize = 4;
/// What a possible cue, a target and a sentence weigh, where a word of a layer weighs 1.
const DECISION_WEIGHT: f32 = 3.0;

/// The right answer for one piece in one column.
pub(super) struct Label {
    pub place: usize,
    pub column: usize,
    pub by_rules: bool,
    pub gold: bool,
    pub weight: f32,
}

pub(super) struct Lesson {
    pub fold: usize,
    pub input: Input,
    pub labels: Vec<Label>,
    pub is_about_cue: bool,
    /// It comes up once in so many passes.
    pub period: usize,
}

impl Lesson {
    fn has(&self, such: impl Fn(&Label) -> bool) -> bool {
        self.labels.iter().any(such)
    }

    /// Neither the rules nor the gold find anything in it.
    fn is_quiet(&self) -> bool {
        !self.is_about_cue && !self.has(|label| label.gold || label.by_rules)
    }
}

/// The labels of one question, for each window.
struct Sheet<'a> {
    scene: &'a Scene,
    pieces: &'a Pieces,
    windows: Vec<(Input, Vec<Label>)>,
}

impl<'a> Sheet<'a> {
    fn new(scene: &'a Scene, pieces: &'a Pieces, marked: &marks::Marked) -> Self {
        Self { scene, pieces, windows: pieces.inputs(scene, marked).into_iter().map(|own| (own, Vec::new())).collect() }
    }

    /// One answer for all of some words, which share its weight.
    fn answer(&mut self, head: &Head, words: WordSet, [by_rules, gold]: [bool; 2], weight: f32) {
        for own in words.iter().map(|word| self.pieces.of(&self.scene.words[word].span)) {
            let weight = weight / (words.len() * own.len()) as f32;
            for (window, place) in own.map(|piece| self.pieces.place(piece)) {
                self.windows[window].1.push(Label { place, column: head.column, by_rules, gold, weight });
            }
        }
    }

    /// An answer for each of some words.
    fn each(&mut self, head: &Head, words: WordSet, answers: [WordSet; 2], weight: f32) {
        words
            .iter()
            .for_each(|word| self.answer(head, WordSet::single(word), answers.map(|own| own.has(word)), weight));
    }

    fn cues(&mut self, head: &Head, kind: Kind, Sample { survey, cues, .. }: &Sample) {
        let gold =
            cues.iter().filter(|(cue, _)| cue.kind == kind).fold(WordSet::EMPTY, |all, (cue, _)| all | cue.words);
        let ruled = marks::ruled_cues(survey, kind);
        let possible = survey.candidates.iter().filter(|own| own.kind == kind).fold(gold, |all, own| all | own.words);
        // In "un|happy" one piece may hold both the cue and its stem. It answers for the cue.
        let others = self.scene.content - self.pieces.sharing(self.scene, possible);
        self.each(head, others, [ruled, gold], 1.0);
        self.each(head, gold | (possible - self.pieces.sharing(self.scene, gold)), [ruled, gold], DECISION_WEIGHT);
    }

    fn hedge(&mut self, head: &Head, survey: &Survey, gold: bool) {
        let by_rules = !marks::ruled_cues(survey, Kind::SPECULATION).is_empty();
        self.answer(head, self.scene.content, [by_rules, gold], DECISION_WEIGHT);
    }

    fn statuses(&mut self, head: &Head, kind: Kind, sample: &Sample) {
        for (mention, fields) in sample.targets.iter().filter(|(mention, _)| !mention.is_carried(kind)) {
            for &(_, gold) in fields.iter().filter(|(field, _)| *field == kind) {
                self.answer(head, mention.words, [mention.reason(kind).is_some(), gold], DECISION_WEIGHT);
            }
        }
    }

    fn lessons(self, fold: usize, is_about_cue: bool) -> impl Iterator<Item = Lesson> + use<> {
        let labelled = self.windows.into_iter().filter(|(_, labels)| !labels.is_empty());
        labelled.map(move |(input, labels)| Lesson { fold, input, labels, is_about_cue, period: 1 })
    }
}

/// The lessons for all of the heads. The samples' offsets are into the `records`.
pub(super) fn all(
    samples: &[Sample],
    records: &[Record],
    splitter: &Splitter,
    uses: &Uses,
) -> Result<Vec<Lesson>, Error> {
    let heads: Vec<(&Head, Kind)> = uses.heads.iter().map(|head| (head, Kind::declared(&head.kind))).collect();
    let mut lessons = Vec::new();
    for sample in samples {
        let (survey, scene) = (&sample.survey, &sample.survey.scene);
        let pieces = splitter.split(&records[sample.record].text, scene).map_err(failure)?;
        let mut sheet = Sheet::new(scene, &pieces, &marks::sentence(&uses.kinds, survey));
        for &(head, kind) in &heads {
            match (head.question, sample.hedged) {
                (Question::Cue, _) if sample.correct.is_some() => sheet.cues(head, kind, sample),
                (Question::Hedge, Some(gold)) => sheet.hedge(head, survey, gold),
                (Question::Status, _) => sheet.statuses(head, kind, sample),
                _ => {}
            }
        }
        lessons.extend(sheet.lessons(sample.fold, false));
        for (cue, gold) in &sample.cues {
            let marked = marks::cue(&uses.kinds, scene, cue, sample.cues.iter().map(|(cue, _)| cue));
            let mut sheet = Sheet::new(scene, &pieces, &marked);
            for &(head, _) in heads.iter().filter(|(_, kind)| *kind == cue.kind) {
                if let Question::Layer(layer) = head.question
                    && let Some(gold) = gold[layer]
                {
                    sheet.each(head, scene.content - cue.words, [cue.layers[layer], gold], 1.0);
                }
            }
            lessons.extend(sheet.lessons(sample.fold, true));
        }
    }
    space_out(&mut lessons);
    Ok(lessons)
}

/// Sets the periods. Quiet sentences come up no more than the other sentences do.
fn space_out(lessons: &mut [Lesson]) {
    let quiet = lessons.iter().filter(|lesson| lesson.is_quiet()).count();
    let busy = lessons.iter().filter(|lesson| !lesson.is_about_cue).count() - quiet;
    for lesson in lessons.iter_mut().filter(|lesson| !lesson.has(|label| label.gold != label.by_rules)) {
        let period = if lesson.is_about_cue { CUE_PERIOD } else { SENTENCE_PERIOD };
        lesson.labels.iter_mut().for_each(|label| label.weight *= period as f32);
        lesson.period = if lesson.is_quiet() { period.max(period * quiet / busy.max(1)) } else { period };
    }
}

/// The beginnings and endings that are cues in several different words.
pub(super) fn affixes<'a>(records: impl Iterator<Item = &'a Record>, folder: &Folder) -> Vec<Affix> {
    const WORDS: usize = 3;
    let (mut tokens, mut found) = (Tokens::default(), IndexMap::<Affix, IndexSet<String>>::new());
    for record @ Record { text, .. } in records.filter(|record| !annotations(record).is_empty()) {
        tokens.read(text, folder);
        for gold in annotations(record) {
            if let [(own, span)] = &runs(&gold.cue, text, &tokens)[..]
                && let word = tokens.span(own)
                && own.len() == 1
                && (span.start == word.start) != (span.end == word.end)
            {
                let affix = Affix::new(gold.kind.name(), span.start == word.start, &text[span.clone()]);
                found.entry(affix).or_default().insert(text[word].to_lowercase());
            }
        }
    }
    found.into_iter().filter(|(_, words)| words.len() >= WORDS).map(|(affix, _)| affix).collect()
}
