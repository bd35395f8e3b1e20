//! Takes one sentence through a model's stages: cues, hedging, layers, and the status of targets.

use std::ops::Range;

use super::cues::{Candidate, Survey, choose};
use super::features::Prior;
use super::forms::{Counts, Match};
use super::labelling::{Labelling, Question};
use super::model::{Learnt, Model, Stage, Task};
use super::reasons::{Named, Reasons};
use super::scene::{Cue, LAYERS, REFERENCE, SCOPE};
use super::status::{Hedge, Mention, Source, Sourced, Status};
use crate::engine::{Desk, MODEL, Proposal, Reviser};
use crate::linear::Feature;
use crate::syntax::Layer;
use crate::text::Tokens;
use crate::{Kind, Spans};

impl Learnt {
    fn has(&self, task: Task) -> bool {
        self.stages.iter().any(|stage| stage.setting.task == task)
    }

    /// Whether any of these may become a cue against the rules.
    fn may_add(&self, matches: &[Match]) -> bool {
        let mut open = self.stages.iter().map(|stage| &stage.setting).filter(|own| own.prior != Prior::RULES);
        open.any(|own| {
            own.task == Task::Cues && matches.iter().any(|found| self.forms.list[found.form].kind == own.kind)
        })
    }

    fn reads_all(&self, has_targets: bool) -> bool {
        self.has(Task::Hedge) || has_targets && self.has(Task::Status)
    }
}

impl Reviser for Model {
    fn wants(&self, text: &str, tokens: &Tokens, window: Range<usize>, has_targets: bool) -> bool {
        self.0.reads_all(has_targets) || self.0.may_add(&self.0.forms.find(text, tokens, window))
    }

    fn revise(&self, desk: &mut dyn Desk) {
        let (model, proposals) = (&*self.0, desk.proposals());
        let matches = model.forms.find(desk.text(), desk.tokens(), desk.window());
        let is_learnt =
            |proposal: &Proposal| proposal.standing && model.stage(proposal.finding.kind, Task::Cues).is_some();
        if !model.may_add(&matches) && !proposals.iter().any(is_learnt) && !model.reads_all(!desk.targets().is_empty())
        {
            return;
        }
        let layer = model.has(Task::Hedge).then_some(Layer::Tags);
        let mut survey = Survey::new(desk, &proposals, (&model.forms, matches), (layer, model.depth), &[]);
        let mentions = if model.has(Task::Status) { Mention::all(desk, &proposals, &mut survey) } else { Vec::new() };
        let features = Vec::with_capacity(2048);
        let mut revision = Revision { model, desk, proposals, survey, kept: Vec::new(), changed: false, features };
        revision.choose_cues();
        revision.resolve_layers();
        revision.judge_hedging();
        let verdicts = revision.judge_targets(&mentions);
        let Revision { kept, changed, .. } = revision;
        desk.replace(kept.into_iter().map(|(proposal, _)| proposal).collect(), changed);
        for Verdict { target, kind, because, confidence } in verdicts {
            desk.set_status(target, kind, because, confidence);
        }
    }
}

struct Verdict {
    target: usize,
    kind: Kind,
    /// The id of the proposal that gives the target this kind, if it has it.
    because: Option<usize>,
    confidence: f32,
}

struct Revision<'r, 'a> {
    model: &'r Learnt,
    desk: &'r mut dyn Desk<'a>,
    proposals: Vec<Proposal>,
    survey: Survey,
    /// The findings so far.
    kept: Vec<(Proposal, Cue)>,
    changed: bool,
    features: Vec<Feature>,
}

impl Revision<'_, '_> {
    fn quoted(&self, spans: &[Range<usize>]) -> String {
        let pieces: Vec<String> = spans.iter().map(|span| format!("{:?}", &self.desk.text()[span.clone()])).collect();
        if pieces.is_empty() { "nothing".to_owned() } else { pieces.join(" ") }
    }

    /// The note on an answer that differs from the rules', if notes are taken.
    fn note(
        &self,
        stage: &Stage,
        yes: bool,
        heading: impl FnOnce() -> String,
        describe: impl FnOnce(&mut Named),
    ) -> Option<String> {
        self.survey.scene.names.known.as_ref()?;
        Some(Reasons::of_answer(&self.survey.scene, &stage.table, yes, describe).under(heading()))
    }

    fn overrule(&mut self, notes: impl IntoIterator<Item = Option<String>>) {
        for note in notes {
            self.changed = true;
            self.desk.notes().into_iter().for_each(|known| known.extend(note.clone()));
        }
    }

    fn keep(&mut self, index: usize) -> &mut Proposal {
        self.kept.push((self.proposals[index].clone(), self.survey.proposed[index].clone()));
        let last = self.kept.len() - 1;
        &mut self.kept[last].0
    }

    fn add(&mut self, kind: Kind, cue: &Spans) -> &mut Proposal {
        let mut proposal = self.desk.propose(kind, cue);
        let cue = self.survey.scene.cue(self.desk, &proposal);
        proposal.finding.rules.push(MODEL);
        self.kept.push((proposal, cue));
        let last = self.kept.len() - 1;
        &mut self.kept[last].0
    }

    fn choose_cues(&mut self) {
        let model = self.model;
        let candidates = std::mem::take(&mut self.survey.candidates);
        let stage = |candidate: &Candidate| model.stage(candidate.kind, Task::Cues);
        let (learnt, stages): (Vec<&Candidate>, Vec<&Stage>) =
            candidates.iter().filter_map(|own| Some((own, stage(own)?))).unzip();
        let counts = |own: &Candidate| own.form.map_or(Counts::default(), |form| model.forms.list[form].counts);
        let (mut odds, mut leaning) = (Vec::new(), Vec::new());
        for (own, stage) in learnt.iter().zip(&stages) {
            self.features.clear();
            self.survey.describe(own, counts(own), &learnt, &mut self.features);
            odds.push(stage.table.score(&self.features));
            leaning.push(stage.setting.prior.lean(odds[odds.len() - 1], own.standing.is_some()));
        }
        let chosen = choose(&learnt, &leaning);
        for (index, (own, stage)) in learnt.iter().zip(stages).enumerate() {
            let yes = chosen.contains(&index);
            if yes != own.standing.is_some() {
                let heading = || {
                    let cue = format!("the {} cue {}", own.kind, self.quoted(&own.cue));
                    match own.standing {
                        Some(standing) => {
                            format!("drops {cue}, overruling @{}", self.proposals[standing].finding.class)
                        }
                        None => format!("adds {cue}"),
                    }
                };
                self.overrule([
                    self.note(stage, yes, heading, |out| self.survey.describe(own, counts(own), &learnt, out))
                ]);
            }
            let proposal = match own.standing {
                _ if !yes => continue,
                Some(standing) => self.keep(standing),
                None => self.add(own.kind, &own.cue),
            };
            proposal.finding.confidence = Some(stage.confidence(odds[index], true));
        }
        for index in candidates.iter().filter(|own| stage(own).is_none()).filter_map(|own| own.standing) {
            self.keep(index);
        }
    }

    fn resolve_layers(&mut self) {
        for index in 0..self.kept.len() {
            let (scene, (proposal, cue)) = (&self.survey.scene, &self.kept[index]);
            let (mut answers, mut notes) = ([None; LAYERS.len()], Vec::new());
            for stage in self.model.stages.iter().filter(|stage| stage.setting.kind == cue.kind.name()) {
                let Task::Label(how @ Labelling { layer, .. }) = stage.setting.task else { continue };
                // Training saw only the cues of the kinds that the gold has.
                let learnt = self.kept.iter().filter(|(proposal, _)| proposal.finding.confidence.is_some());
                let question = Question::new(scene, cue, learnt.map(|(_, cue)| cue), layer);
                let words = question.label(how, &stage.table, stage.setting.prior, &mut self.features);
                answers[layer] = Some(words);
                if words != cue.layers[layer] {
                    notes.push(scene.names.known.as_ref().map(|_| {
                        let [own, old, new] =
                            [cue.words, cue.layers[layer], words].map(|words| self.quoted(&scene.spans(words)));
                        let mut heading = format!("changes the {} of {own} from {old} to {new}", LAYERS[layer]);
                        let rule = proposal.rules[layer + 1];
                        if !rule.is_empty() {
                            heading += &format!(", overruling {rule}");
                        }
                        Reasons::of_layer(question, how, &stage.table, words).under(heading)
                    }));
                }
            }
            let (Proposal { finding, .. }, cue) = &mut self.kept[index];
            let scope = answers[SCOPE].unwrap_or(cue.layers[SCOPE]);
            let layers = [&mut finding.scope, &mut finding.event, &mut finding.focus, &mut finding.reference];
            for (layer, spans) in layers.into_iter().enumerate() {
                // The rules' other layers follow their scope where the model moves it.
                let words = match (answers[layer], layer) {
                    (Some(words), _) => words,
                    (None, REFERENCE) => cue.layers[layer] - (scope - cue.layers[SCOPE]),
                    (None, _) => cue.layers[layer] - (cue.layers[SCOPE] - scope),
                };
                if words != cue.layers[layer] {
                    *spans = scene.spans(words);
                }
            }
            if !notes.is_empty() && !finding.rules.contains(&MODEL) {
                finding.rules.push(MODEL);
            }
            self.overrule(notes);
        }
    }

    /// The finding that a yes rests on. It is added if no finding has those words.
    fn ground(&mut self, source: Source, kind: Kind) -> &mut Proposal {
        let words = source.words(&self.survey);
        let fits = |(_, cue): &(Proposal, Cue)| {
            cue.words.overlaps(words) && (cue.kind == kind || matches!(source, Source::Cue(_)))
        };
        let known = self.kept.iter().position(fits);
        self.changed |= known.is_none();
        match (known, source) {
            (Some(known), _) => &mut self.kept[known].0,
            (None, Source::Cue(index)) => self.keep(index),
            (None, Source::Word(_)) => self.add(kind, &self.survey.scene.spans(words)),
        }
    }

    fn judge_hedging(&mut self) {
        let Some(stage) = self.model.stage(Kind::SPECULATION, Task::Hedge) else { return };
        let question = Hedge(&self.survey);
        self.features.clear();
        question.describe(&mut self.features);
        let (odds, found) =
            (stage.table.score(&self.features), self.kept.iter().any(|(_, cue)| cue.kind == Kind::SPECULATION));
        let yes = stage.setting.prior.lean(odds, found) > 0.0;
        if yes != found {
            let heading = || format!("finds the sentence {}", if yes { "hedged" } else { "not hedged" });
            let (note, source) =
                (self.note(stage, yes, heading, |out| question.describe(out)), question.blame(&stage.table));
            self.overrule([note]);
            self.kept.retain(|(_, cue)| cue.kind != Kind::SPECULATION);
            if let Some(source) = source.filter(|_| yes) {
                self.ground(source, Kind::SPECULATION);
            }
        }
        for (proposal, _) in self.kept.iter_mut().filter(|(_, cue)| cue.kind == Kind::SPECULATION) {
            proposal.finding.confidence.get_or_insert(stage.confidence(odds, true));
        }
    }

    fn judge_targets(&mut self, mentions: &[Mention]) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for stage in self.model.stages.iter().filter(|stage| stage.setting.task == Task::Status) {
            let kind = Kind::named(&stage.setting.kind);
            for mention in mentions.iter().filter(|mention| !mention.is_carried(kind)) {
                let reason = mention.reason(kind);
                let question = Status { survey: &self.survey, mention, kind };
                self.features.clear();
                question.describe(&mut self.features);
                let odds = stage.table.score(&self.features);
                let yes = stage.setting.prior.lean(odds, reason.is_some()) > 0.0;
                let source = yes
                    .then(|| reason.and_then(|own| own.cue).map(Source::Cue).or_else(|| question.blame(&stage.table)));
                if yes != reason.is_some() {
                    let words = || self.quoted(&self.survey.scene.spans(mention.words));
                    let heading =
                        || format!("finds the target {} {}{}", words(), if yes { "" } else { "not " }, kind.field());
                    self.overrule([self.note(stage, yes, heading, |out| question.describe(out))]);
                }
                let confidence = stage.confidence(odds, yes);
                let because = source.flatten().map(|source| self.ground_status(source, kind, mention, confidence));
                verdicts.push(Verdict { target: mention.target, kind, because, confidence });
            }
        }
        verdicts
    }

    /// A finding that is added for a target's sake speaks of that target alone.
    fn ground_status(&mut self, source: Source, kind: Kind, mention: &Mention, confidence: f32) -> usize {
        let (known, id) = (self.kept.len(), self.ground(source, kind).id);
        if let (Some((Proposal { finding, .. }, cue)), Source::Word(_)) = (self.kept.get_mut(known), source) {
            finding.scope = self.survey.scene.spans((mention.words & self.survey.scene.content) - cue.words);
            (finding.event, finding.focus, finding.reference) = Default::default();
            (finding.rules, finding.confidence) = ([MODEL].into_iter().collect(), Some(confidence));
        }
        id
    }
}
