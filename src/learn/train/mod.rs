//! Trains a [`Model`], and measures it against the rules on texts that it has not seen.

pub(super) mod corpus;
mod fit;
mod gate;
mod options;
mod stages;
mod trial;
#[cfg(feature = "neural")]
mod tuning;

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::gold::{Record, Scores, Status};
use crate::learnt::features::Prior;
use crate::learnt::model::{Learnt, Model, Stage, Task};
use crate::learnt::scene::LAYERS;
use crate::pack::bare_language;
use crate::{Builder, Detector, Error, Kind};
use corpus::{Corpus, FOLDS, annotations};
use gate::Gate;
pub use options::{EncoderOptions, Progress};
use stages::{Developed, MIN_EXAMPLES, Workshop};

/// The fewest cues and mentions to learn from.
pub(super) const MIN_GOLD: usize = 2 * MIN_EXAMPLES;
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

impl Decision {
    fn of(figure: String, stages: &[Developed]) -> Self {
        let mut overruling = stages.iter().map(|stage| &stage.setting).filter(|setting| setting.prior != Prior::RULES);
        let own = overruling.find(|setting| figure.split_once('.') == Some(gate::decided(setting)));
        let method = own.map(|setting| match setting.task {
            Task::Label(_) => "word by word",
            Task::Cues | Task::Hedge | Task::Status => "classifier",
        });
        Self { figure, method }
    }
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
    /// If an encoder was trained, the figures without it.
    pub linear: Option<Scores>,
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
    train_linear(builder, records).map(|(training, _)| training)
}

/// Like [`train`], and then fine-tunes a pretrained encoder, which shares in each decision that it improves. That takes
/// minutes or hours. One fifth of the gold is held out for it, and the figures are of that fifth.
///
/// # Errors
/// As for [`train`]; if the folder is damaged or has no BERT or RoBERTa encoder; or if this build lacks the cargo feature
/// `neural`.
#[cfg_attr(not(feature = "neural"), expect(unused_variables, unused_mut, reason = "there is nothing to train"))]
pub fn train_with_encoder(
    builder: &Builder,
    records: &[Record],
    options: &EncoderOptions,
    mut progress: impl FnMut(Progress),
) -> Result<Training, Error> {
    #[cfg(not(feature = "neural"))]
    return Err(Error::Options(
        "this build cannot train an encoder; build negspec with `--features neural`".to_owned(),
    ));
    #[cfg(feature = "neural")]
    {
        let tuner = tuning::Tuner::new(options, &mut progress)?;
        let (training, groundwork) = train_linear(builder, records)?;
        tuner.tune(training, groundwork)
    }
}

/// What the training of the linear stages leaves for that of an encoder.
#[cfg_attr(not(feature = "neural"), expect(dead_code, reason = "there is no encoder"))]
struct Groundwork<'a> {
    detector: Detector,
    records: &'a [Record],
    /// The records without their markup, as the corpus has them.
    cleaned: Vec<Record>,
    folds: Vec<usize>,
    corpus: Corpus,
    /// The model that has not seen the first fold.
    linear: Model,
}

/// A detector's scores on one record, for the `kinds` of the gold's cues.
fn score(detector: &Detector, record: &Record, kinds: &[Kind]) -> Result<Scores, Error> {
    let mut scores = Scores::new(kinds);
    scores.add(record, &detector.analyze_targets(&record.text, record.questions())?);
    Ok(scores)
}

fn train_linear<'a>(builder: &Builder, records: &'a [Record]) -> Result<(Training, Groundwork<'a>), Error> {
    let pack = builder.load_pack()?;
    let mut detector = builder.build_from(&pack)?;
    if detector.model.is_some() {
        return Err(Error::Options("a model is trained over rules alone, not over another model".to_owned()));
    }
    let fields = || records.iter().flat_map(|record| &record.targets).flat_map(|status| &status.fields);
    let cues = records.iter().flat_map(annotations).count();
    let examples = cues + fields().filter(|(_, holds)| *holds).count();
    check_gold(records, &detector, cues)?;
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
    let rounds = (FOLDS * ENOUGH_HELD_OUT).div_ceil(examples.max(1)).min(FOLDS);
    let (mut stages, figures) = develop(&Workshop { corpus: &corpus, rounds }, &cue_kinds, detector.kinds());
    if figures.is_empty() {
        let has = inventory(records, cues, detector.kinds());
        return Err(Error::Gold(format!("too little to learn from: {has}; one kind needs {MIN_EXAMPLES} examples")));
    }
    let origin = detector.origin(&pack, builder.chosen_profile());
    let model = |stages: &[Developed], held: Option<usize>| {
        let table = |own: &Developed| held.map_or(&own.whole, |fold| &own.folds[fold]).clone();
        let stages = stages.iter().map(|own| Stage { setting: own.setting.clone(), table: table(own) }).collect();
        Model(Arc::new(Learnt {
            origin: origin.clone(),
            depth: corpus.depth,
            forms: corpus.forms_without(held),
            stages,
            encoder: None,
        }))
    };

    let kinds: Vec<Kind> = records.iter().flat_map(annotations).map(|gold| gold.kind).collect();
    let mut held: Vec<(usize, &Record)> = folds.iter().copied().zip(records).filter(|own| own.0 < rounds).collect();
    held.sort_by_key(|&(fold, _)| fold);
    let by_rules = held.iter().map(|(_, record)| score(&detector, record, &kinds)).collect::<Result<Vec<_>, _>>()?;
    let learnt = loop {
        let (mut gate, mut learnt, mut last) = (Gate::default(), Scores::new(&kinds), None);
        for (&(fold, record), rules) in held.iter().zip(&by_rules) {
            if last.replace(fold) != Some(fold) {
                detector.model = Some(model(&stages, Some(fold)));
            }
            let own = score(&detector, record, &kinds)?;
            gate.add(record.weight.unwrap_or(1.0), rules, &own);
            learnt.merge(&own);
        }
        if !gate.restrain(&mut stages) {
            break learnt;
        }
    };
    let mut rules = Scores::new(&kinds);
    by_rules.iter().for_each(|own| rules.merge(own));
    let decisions = figures.into_iter().map(|figure| Decision::of(figure, &stages)).collect();
    let (whole, linear) = (model(&stages, None), model(&stages, Some(0)));
    let training = Training { model: whole, decisions, held_out: held.len(), rules, learnt, linear: None };
    Ok((training, Groundwork { detector, records, cleaned, folds, corpus, linear }))
}

/// The stages, and the figures that the gold has enough examples to decide.
fn develop(workshop: &Workshop, cue_kinds: &[Kind], all_kinds: &[Kind]) -> (Vec<Developed>, Vec<String>) {
    let (mut stages, mut figures) = (Vec::new(), Vec::new());
    let mut decide = |figure: String, stage: Option<Developed>| {
        figures.push(figure);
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
    (stages, figures)
}

/// The mentions that have a status.
pub(super) fn mentions(records: &[Record]) -> impl Iterator<Item = &Status> {
    records.iter().flat_map(|record| &record.targets).filter(|status| !status.fields.is_empty())
}

/// What the gold has, such as `0 cues and 206 mentions (9 negated, 5 uncertain)`.
fn inventory(records: &[Record], cues: usize, kinds: &[Kind]) -> String {
    let held = |&kind: &Kind| {
        let count = mentions(records).filter(|status| status.fields.contains(&(kind, true))).count();
        (count > 0).then(|| format!("{count} {}", kind.field()))
    };
    let held = Vec::from_iter(kinds.iter().filter_map(held)).join(", ");
    let held = if held.is_empty() { held } else { format!(" ({held})") };
    format!("{cues} cues and {} mentions{held}", mentions(records).count())
}

/// Refuses gold that does not suit a detector, or is too little with its number of `cues`.
pub(super) fn check_gold(records: &[Record], detector: &Detector, cues: usize) -> Result<(), Error> {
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
    match cues + mentions(records).count() < MIN_GOLD {
        true => Err(Error::Gold(format!(
            "too little to learn from: {}, and at least {MIN_GOLD} are needed",
            inventory(records, cues, detector.kinds())
        ))),
        false => Ok(()),
    }
}
