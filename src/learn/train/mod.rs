//! Trains a [`Model`], and measures it against the rules on texts that it has not seen.

pub(super) mod corpus;
mod fit;
mod stages;
mod trial;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::features::Prior;
use super::model::{Learnt, Model, Origin, Stage, Task};
use super::scene::LAYERS;
use crate::gold::{Record, Scores};
use crate::pack::bare_language;
use crate::{Builder, Detector, Error, Kind};
use corpus::{Corpus, FOLDS, annotations};
use stages::{Developed, MIN_EXAMPLES, Workshop};

/// The fewest cues, or targets that are not simply affirmed, to learn from.
const MIN_GOLD: usize = 2 * MIN_EXAMPLES;
/// Folds are held out in turn until so many examples have been.
const ENOUGH_HELD_OUT: usize = 4000;

/// Who decides one thing that the gold annotates.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The figure that it bears on, such as `negation.scope`.
    pub figure: String,
    /// How the model decides it, unless it is left to the rules.
    pub method: Option<&'static str>,
}

/// A model, with the evidence for it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Training {
    /// The model, trained on all of the gold.
    pub model: Model,
    /// What it decides, and what it leaves to the rules.
    pub decisions: Vec<Decision>,
    /// How many records were held out.
    pub held_out: usize,
    /// The rules' figures on those records.
    pub rules: Scores,
    /// The figures of models that were trained in the same way without them.
    pub learnt: Scores,
}

impl Training {
    /// Whether the figures that the model decides are higher, taken together, than the rules'.
    pub fn beats_rules(&self) -> bool {
        let [rules, learnt] = [&self.rules, &self.learnt].map(|scores| {
            let (figures, decided) = (scores.figures(), self.decisions.iter().filter(|own| own.method.is_some()));
            decided.filter_map(|own| figures.get(&own.figure)).map(|tally| tally.f1()).sum::<f64>()
        });
        learnt > rules
    }
}

/// Trains a model over the detector that `builder` describes. The same gold gives the same bytes.
///
/// # Errors
/// If the detector cannot be built or has a model already; or the gold is too little, is in
/// another language, or has a kind that the pack lacks.
pub fn train(builder: &Builder, records: &[Record]) -> Result<Training, Error> {
    let pack = builder.load_pack()?;
    let mut detector = builder.build_from(&pack)?;
    if detector.model.is_some() {
        return Err(Error::Options("a model is trained over rules alone, not over another model".to_owned()));
    }
    let fields = || records.iter().flat_map(|record| &record.targets).flat_map(|status| &status.fields);
    let examples = records.iter().flat_map(annotations).count() + fields().filter(|(_, holds)| *holds).count();
    check_gold(records, &detector, examples)?;
    let mut cue_kinds = detector.kinds().to_vec();
    cue_kinds.retain(|&kind| {
        let cues = records.iter().flat_map(annotations).filter(|gold| gold.kind == kind && !gold.cue.is_empty());
        cues.count() >= MIN_EXAMPLES
    });

    let folds = corpus::folds(records);
    if folds.iter().collect::<BTreeSet<_>>().len() < FOLDS {
        return Err(Error::Gold(format!(
            "too few different texts to hold some out; split the gold into {FOLDS} or more records"
        )));
    }
    let cleaned: Vec<Record> = records.iter().map(|record| record.cleaned(detector.stars)).collect();
    let corpus = Corpus::read(&cleaned, &folds, &cue_kinds, &detector)?;
    let rounds = (FOLDS * ENOUGH_HELD_OUT).div_ceil(examples).min(FOLDS);
    let (mut stages, mut decisions) = develop(&Workshop { corpus: &corpus, rounds }, &cue_kinds, detector.kinds());
    if decisions.is_empty() {
        return Err(Error::Gold(format!("too little to learn from: no kind has {MIN_EXAMPLES} examples")));
    }
    let origin = Origin::new(&pack, builder.chosen_profile(), &detector);
    let model = |stages: &[Developed], held: Option<usize>| {
        let table = |own: &Developed| held.map_or(&own.whole, |fold| &own.folds[fold]).clone();
        let stages = stages.iter().map(|own| Stage { setting: own.setting.clone(), table: table(own) }).collect();
        Model(Arc::new(Learnt {
            origin: origin.clone(),
            depth: corpus.depth,
            forms: corpus.forms_without(held),
            stages,
        }))
    };

    let kinds: Vec<Kind> = records.iter().flat_map(annotations).map(|gold| gold.kind).collect();
    let mut measure = |stages: Option<&[Developed]>| {
        let mut scores = Scores::new(&kinds);
        for fold in 0..rounds {
            detector.model = stages.map(|stages| model(stages, Some(fold)));
            for (record, _) in records.iter().zip(&folds).filter(|(_, own)| **own == fold) {
                scores.add(record, &detector.analyze_targets(&record.text, record.questions())?);
            }
        }
        Ok::<_, Error>(scores)
    };
    let (rules, mut learnt) = (measure(None)?, measure(Some(&stages))?);
    if withdraw_layers(&mut stages, &mut decisions, [&rules, &learnt]) {
        learnt = measure(Some(&stages))?;
    }
    let held_out = folds.iter().filter(|&&fold| fold < rounds).count();
    Ok(Training { model: model(&stages, None), decisions, held_out, rules, learnt })
}

/// Layers are developed on gold cues. This gives back to the rules those that gain nothing on the cues that are
/// really found, and tells whether there were any.
fn withdraw_layers(stages: &mut Vec<Developed>, decisions: &mut [Decision], scores: [&Scores; 2]) -> bool {
    let (count, figures) = (stages.len(), scores.map(Scores::figures));
    stages.retain(|Developed { setting, .. }| {
        let Task::Label(how) = setting.task else { return true };
        let figure = format!("{}.{}", setting.kind, LAYERS[how.layer]);
        let [rules, learnt] = figures.each_ref().map(|all| all.get(&figure).map_or(0.0, |tally| tally.f1()));
        if learnt <= rules {
            decisions.iter_mut().filter(|own| own.figure == figure).for_each(|own| own.method = None);
        }
        learnt > rules
    });
    stages.len() < count
}

fn develop(workshop: &Workshop, cue_kinds: &[Kind], all_kinds: &[Kind]) -> (Vec<Developed>, Vec<Decision>) {
    let (mut stages, mut decisions) = (Vec::new(), Vec::new());
    let mut decide = |figure: String, stage: Option<Developed>| {
        let overruling = stage.as_ref().map(|stage| &stage.setting).filter(|setting| setting.prior != Prior::RULES);
        let method = overruling.map(|setting| match setting.task {
            Task::Label(_) => "word by word",
            Task::Cues | Task::Hedge | Task::Status => "classifier",
        });
        decisions.push(Decision { figure, method });
        stages.extend(stage);
    };
    let (cue_stages, hedges) = workshop.cues(cue_kinds);
    for (&kind, stage) in cue_kinds.iter().zip(cue_stages) {
        decide(format!("{kind}.cue"), Some(stage));
        for (layer, name) in LAYERS.into_iter().enumerate() {
            if workshop.questions(kind, layer).filter(|(.., gold)| !gold.is_empty()).count() >= MIN_EXAMPLES {
                decide(format!("{kind}.{name}"), workshop.layer(kind, layer));
            }
        }
    }
    if workshop.corpus.samples.iter().filter(|sample| sample.hedged == Some(true)).count() >= MIN_EXAMPLES {
        decide(format!("{}.sentence", Kind::SPECULATION), workshop.hedge(&hedges));
    }
    for (kind, stage) in all_kinds.iter().filter_map(|&kind| Some((kind, workshop.status(kind)?))) {
        decide(format!("target.{}", kind.field()), Some(stage));
    }
    (stages, decisions)
}

/// Refuses gold that does not suit a detector, or has too few `examples`.
pub(super) fn check_gold(records: &[Record], detector: &Detector, examples: usize) -> Result<(), Error> {
    for record in records {
        let name = record.id.escape_debug();
        if let (Some(own), Some(asked)) = (record.language.as_deref().map(bare_language), detector.language())
            && own != asked
        {
            return Err(Error::Gold(format!("the record `{name}` is in `{}`, not in `{asked}`", own.escape_debug())));
        }
        if let Some(gold) = annotations(record).iter().find(|gold| !detector.kinds().contains(&gold.kind)) {
            let unknown = Error::unknown("kind", gold.kind.name(), detector.kinds().iter().map(|kind| kind.name()));
            return Err(Error::Gold(format!("the record `{name}` has an {unknown}")));
        }
        let layers = annotations(record).iter().flat_map(|gold| gold.layers().into_iter().flatten().chain([&gold.cue]));
        if layers.flat_map(|spans| spans.iter()).any(|span| record.text.get(span.clone()).is_none()) {
            return Err(Error::Gold(format!("the record `{name}` has a span outside its text, or inside a character")));
        }
        if record.text.len() > crate::text::Tokens::MAX_TEXT {
            return Err(Error::Gold(format!("the record `{name}` is longer than 256 MiB, the limit")));
        }
    }
    match examples < MIN_GOLD {
        true => Err(Error::Gold(format!(
            "too little to learn from: {examples} annotations, and at least {MIN_GOLD} are needed"
        ))),
        false => Ok(()),
    }
}
