//! Runs the rules over the gold once, and keeps each sentence as a model would see it.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::engine::{Desk, Reviser};
use crate::gold::{Annotation, Record};
use crate::learnt::cues::{Candidate, Survey};
use crate::learnt::forms::{Counts, Form, Forms, Run, token_hash};
use crate::learnt::scene::{Cue, WordSet};
use crate::learnt::status::Mention;
use crate::syntax::Layer;
use crate::text::{Folder, Tokens};
use crate::{Detector, Error, Kind, Spans};

pub(super) const FOLDS: usize = 5;
/// A longer annotation is a phrase of one text rather than a cue of the language.
const MAX_CUE_TOKENS: usize = 8;

/// A sentence with its gold.
pub(super) struct Sample {
    /// The index of its record.
    #[cfg_attr(not(feature = "neural"), expect(dead_code, reason = "only an encoder reads the text"))]
    pub record: usize,
    pub fold: usize,
    pub survey: Survey,
    /// Whether each candidate is a gold cue, unless the record does not say where its cues are.
    pub correct: Option<Vec<bool>>,
    /// Each gold cue as the rules treat it, with its gold layers.
    pub cues: Vec<(Cue, [Option<WordSet>; 4])>,
    pub hedged: Option<bool>,
    pub targets: Vec<(Mention, Vec<(Kind, bool)>)>,
}

/// Each record's fold. Neighbours mostly share one, as they share a document, and equal texts always do.
pub(super) fn folds(records: &[Record]) -> Vec<usize> {
    const BLOCKS: usize = 4 * FOLDS;
    let mut known = FxHashMap::default();
    let fold = |(number, record): (usize, _)| *known.entry(record).or_insert(number * BLOCKS / records.len() % FOLDS);
    records.iter().map(|record| &record.text).enumerate().map(fold).collect()
}

pub(in crate::learn) fn annotations(record: &Record) -> &[Annotation] {
    record.annotations.as_deref().unwrap_or_default()
}

/// Whether two cues are the same in the gold's own tokens.
pub(in crate::learn) fn same_cue(record: &Record, a: &Spans, b: &Spans) -> bool {
    let touched = |span: &Range<usize>| {
        record.tokens.partition_point(|token| token.end <= span.start)
            ..record.tokens.partition_point(|token| token.start < span.end)
    };
    let tokens = |spans: &Spans| spans.iter().map(touched).collect::<Spans>();
    a == b || meet(a, b) && tokens(a) == tokens(b)
}

pub(in crate::learn) fn meet(a: &Spans, b: &Spans) -> bool {
    a.iter().any(|span| b.overlaps(span))
}

/// The unbroken parts of a cue: their tokens, and their bytes.
pub(in crate::learn) fn runs(cue: &Spans, text: &str, tokens: &Tokens) -> Vec<(Range<usize>, Range<usize>)> {
    let mut joined = Spans::default();
    joined.append(cue.iter().cloned(), text);
    joined.iter().map(|span| (tokens.overlapping(span), span.clone())).filter(|(own, _)| !own.is_empty()).collect()
}

/// The spellings of the cues of `kinds`, without their counts.
pub(in crate::learn) fn spellings(records: &[Record], kinds: &[Kind], folder: &Folder) -> Forms {
    let (mut tokens, mut found) = (Tokens::default(), IndexSet::new());
    for record in records.iter().filter(|record| !annotations(record).is_empty()) {
        tokens.read(&record.text, folder);
        for gold in annotations(record).iter().filter(|gold| kinds.contains(&gold.kind)) {
            let run = |(own, span): (Range<usize>, Range<usize>)| {
                let whole = tokens.span(&own);
                let margins = [span.start.saturating_sub(whole.start), whole.end.saturating_sub(span.end)];
                let margins = [margins[0].try_into().ok()?, margins[1].try_into().ok()?];
                Some(Run { tokens: own.map(|token| token_hash(&tokens, token)).collect(), margins })
            };
            let spelling: Option<Vec<Run>> = runs(&gold.cue, &record.text, &tokens).into_iter().map(run).collect();
            let length = spelling.iter().flatten().map(|run| run.tokens.len()).sum();
            if let Some(spelling) = spelling.filter(|_| (1..=MAX_CUE_TOKENS).contains(&length)) {
                found.insert((gold.kind, spelling));
            }
        }
    }
    let form = |(kind, spelling): (Kind, _)| Form { kind: kind.name().to_owned(), spelling, counts: Counts::default() };
    Forms::new(found.into_iter().map(form).collect())
}

/// The spellings worth a look wherever they occur.
fn frequent_spellings(records: &[Record], kinds: &[Kind], folder: &Folder) -> Forms {
    /// A spelling that is a cue less often than once in so many times is more likely a slip.
    const RAREST: u32 = 25;
    let (mut forms, mut tokens) = (spellings(records, kinds, folder), Tokens::default());
    for record in records.iter().filter(|record| record.annotations.is_some()) {
        tokens.read(&record.text, folder);
        for found in forms.find(&record.text, &tokens, 0..tokens.list.len()) {
            let Form { kind, counts, .. } = &mut forms.list[found.form];
            let is_cue = |gold: &Annotation| gold.kind.name() == kind && same_cue(record, &gold.cue, &found.cue);
            counts.seen += 1;
            counts.cues += u32::from(annotations(record).iter().any(is_cue));
        }
    }
    forms.list.retain(|form| form.counts.cues * RAREST >= form.counts.seen);
    Forms::new(forms.list)
}

/// Counts the sentences with a cue, and those of them whose heads the rules read.
#[derive(Default)]
struct Census(Cell<(usize, usize)>);

impl Reviser for Census {
    fn wants(&self, _: &str, _: &Tokens, _: Range<usize>, _: bool) -> bool {
        false
    }

    fn revise(&self, desk: &mut dyn Desk) -> Result<(), Error> {
        if desk.proposals().iter().any(|proposal| proposal.standing) {
            self.0.update(|(all, parsed)| (all + 1, parsed + usize::from(desk.has_heads())));
        }
        Ok(())
    }
}

/// How far a model parses. Heads gain less than a point, so it reads them only if the rules mostly do.
fn depth(records: &[Record], detector: &Detector) -> Result<Layer, Error> {
    let census = Census::default();
    for record in records.iter().step_by(1 + records.len() / 2000) {
        detector.analyze_revised(&record.text, record.questions(), &census)?;
    }
    let (all, parsed) = census.0.get();
    Ok(if 3 * parsed >= 2 * all { Layer::Heads } else { Layer::Tags })
}

pub(super) struct Corpus {
    pub depth: Layer,
    pub forms: Forms,
    pub samples: Vec<Sample>,
    /// Each form's counts in each fold.
    counts: Vec<[Counts; FOLDS]>,
}

impl Corpus {
    /// `kinds` are those whose cues are to be learnt.
    pub fn read(records: &[Record], folds: &[usize], kinds: &[Kind], detector: &Detector) -> Result<Self, Error> {
        let forms = frequent_spellings(records, kinds, &detector.program.lexicon.folder);
        let (depth, samples) = (depth(records, detector)?, RefCell::default());
        let has_hedges = records.iter().flat_map(annotations).any(|gold| gold.kind == Kind::SPECULATION);
        for (number, (record, &fold)) in records.iter().zip(folds).enumerate() {
            let recorder =
                Recorder { number, record, fold, depth, forms: &forms, kinds, has_hedges, samples: &samples };
            detector.analyze_revised(&record.text, record.questions(), &recorder)?;
        }
        let samples: Vec<Sample> = samples.into_inner();
        let mut counts = vec![[Counts::default(); FOLDS]; forms.list.len()];
        for sample in &samples {
            for (candidate, &correct) in sample.survey.candidates.iter().zip(sample.correct.iter().flatten()) {
                if let Some(form) = candidate.form {
                    counts[form][sample.fold].seen += 1;
                    counts[form][sample.fold].cues += u32::from(correct);
                }
            }
        }
        Ok(Self { depth, forms, samples, counts })
    }

    /// A form's counts outside some folds.
    pub fn counts(&self, form: Option<usize>, without: &[Option<usize>]) -> Counts {
        let folds = form.iter().flat_map(|&form| self.counts[form].iter().enumerate());
        let counted = folds.filter(|&(fold, _)| !without.contains(&Some(fold)));
        counted.fold(Counts::default(), |all, (_, own)| Counts { cues: all.cues + own.cues, seen: all.seen + own.seen })
    }

    /// The forms that a model knows when it has not seen one fold.
    pub fn forms_without(&self, fold: Option<usize>) -> Forms {
        let form = |(index, form): (usize, &Form)| Form { counts: self.counts(Some(index), &[fold]), ..form.clone() };
        Forms::new(self.forms.list.iter().enumerate().map(form).filter(|form| form.counts.cues > 0).collect())
    }
}

struct Recorder<'a> {
    number: usize,
    record: &'a Record,
    fold: usize,
    depth: Layer,
    forms: &'a Forms,
    kinds: &'a [Kind],
    has_hedges: bool,
    samples: &'a RefCell<Vec<Sample>>,
}

impl Reviser for Recorder<'_> {
    fn wants(&self, _: &str, _: &Tokens, _: Range<usize>, _: bool) -> bool {
        true
    }

    fn revise(&self, desk: &mut dyn Desk) -> Result<(), Error> {
        let Self { record, fold, depth, forms, kinds, has_hedges, .. } = *self;
        let span = desk.tokens().span(&desk.window());
        let is_here = |gold: &&Annotation| gold.cue.first().is_some_and(|first| span.contains(&first.start));
        let gold: Vec<&Annotation> = annotations(record).iter().filter(is_here).collect();
        let unplaced = || annotations(record).iter().filter(|gold| gold.cue.is_empty());
        let hedged = match unplaced().any(|gold| gold.kind == Kind::SPECULATION) {
            // Which of several sentences is meant cannot be told.
            true => (desk.window().len() == desk.tokens().list.len()).then_some(true),
            false => record.annotations.as_ref().map(|_| gold.iter().any(|gold| gold.kind == Kind::SPECULATION)),
        };

        let proposals = desk.proposals();
        let matches = forms.find(desk.text(), desk.tokens(), desk.window());
        let layer = if gold.is_empty() { has_hedges.then_some(Layer::Tags) } else { Some(depth) };
        let inside = |spans: &Spans| spans.iter().map(|own| own.start..own.end.min(span.end)).collect::<Spans>();
        let joined =
            |cue: &Spans| runs(&inside(cue), desk.text(), desk.tokens()).into_iter().map(|(_, span)| span).collect();
        let gold_cues: Vec<Spans> = gold.iter().map(|gold| joined(&gold.cue)).collect();
        let mut survey = Survey::new(desk, &proposals, (forms, matches), (layer, depth), &gold_cues);
        survey.candidates.retain(|candidate| kinds.contains(&candidate.kind));
        let status = |mention: Mention| Some((record.targets.get(mention.target)?.fields.clone(), mention));
        let mentions = Mention::all(desk, &proposals, &mut survey).into_iter().filter_map(status);
        let targets = mentions.map(|(fields, mention)| (mention, fields)).collect();

        let (mut correct, mut cues) = (vec![false; survey.candidates.len()], Vec::new());
        for (gold, cue) in gold.iter().zip(&gold_cues) {
            let alike = || survey.candidates.iter().enumerate().filter(|(_, own)| own.kind == gold.kind);
            // A part of a gold token would score as well as the whole, but only the rules' own cue gets that credit.
            let fits = |own: &Candidate| own.cue == *cue || own.standing.is_some() && same_cue(record, &own.cue, cue);
            let mut fitting: Vec<_> = alike().filter(|(_, own)| fits(own)).collect();
            let standing = fitting.iter().find_map(|(_, own)| own.standing);
            if fitting.is_empty() {
                fitting.extend(alike().filter(|(_, own)| meet(&own.cue, cue)).take(1));
            }
            fitting.into_iter().for_each(|(index, _)| correct[index] = true);
            let proposal = standing.map_or_else(|| desk.propose(gold.kind, cue), |index| proposals[index].clone());
            let (cue, scene) = (survey.scene.cue(desk, &proposal), &survey.scene);
            let layers = gold.layers().map(|layer| Some((scene.touched(layer?) & scene.content) - cue.words));
            cues.push((cue, layers));
        }
        let correct = (record.annotations.is_some() && unplaced().next().is_none()).then_some(correct);
        self.samples.borrow_mut().push(Sample { record: self.number, fold, survey, correct, cues, hedged, targets });
        Ok(())
    }
}
