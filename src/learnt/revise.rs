//! Takes one sentence through a model's stages: cues, hedging, layers, and the status of targets.

use std::ops::Range;

use super::cues::{Candidate, Survey, choose};
use super::encoder::Advice;
use super::features::{Prior, Table};
use super::forms::{Counts, Match};
use super::labelling::{Labelling, Question};
use super::model::{Learnt, Model, Stage, Task};
use super::reasons::{Named, Reasons};
use super::scene::{Cue, LAYERS, REFERENCE, SCOPE};
use super::status::{Hedge, Mention, Source, Sourced, Status};
use super::vote::{UNLISTED, Vote};
use crate::engine::{Desk, MODEL, Proposal, Reviser};
use crate::linear::Feature;
use crate::syntax::Layer;
use crate::text::Tokens;
use crate::{Error, Kind, Spans};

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
        self.has(Task::Hedge)
            || has_targets && self.has(Task::Status)
            || self.encoder.as_ref().is_some_and(|encoder| encoder.reads_all(has_targets))
    }

    /// The linear stage for one of a kind's layers.
    fn labeller(&self, kind: Kind, layer: usize) -> Option<(Labelling, &Table, Prior)> {
        self.stages.iter().find_map(|Stage { setting, table }| match setting.task {
            Task::Label(how) if how.layer == layer && setting.kind == kind.name() => Some((how, table, setting.prior)),
            _ => None,
        })
    }

    /// The survey again, with cues that only the encoder sees among its candidates. An affix needs its word cut.
    fn survey_with(&self, desk: &mut dyn Desk, proposals: &[Proposal], unlisted: Vec<(Kind, Spans)>) -> Survey {
        let matches = self.forms.find(desk.text(), desk.tokens(), desk.window());
        let cuts: Vec<Spans> = unlisted.iter().map(|(_, cue)| cue.clone()).collect();
        let mut survey = Survey::new(desk, proposals, (&self.forms, matches), (Some(self.depth), self.depth), &cuts);
        for (kind, cue) in unlisted {
            let words = survey.scene.touched(&cue);
            survey.candidates.push(Candidate { kind, cue, words, spelling: 0, standing: None, form: None });
        }
        survey
    }
}

impl Reviser for Model {
    fn wants(&self, text: &str, tokens: &Tokens, window: Range<usize>, has_targets: bool) -> bool {
        self.0.reads_all(has_targets) || self.0.may_add(&self.0.forms.find(text, tokens, window))
    }

    fn revise(&self, desk: &mut dyn Desk) -> Result<(), Error> {
        let (model, proposals) = (&*self.0, desk.proposals());
        let matches = model.forms.find(desk.text(), desk.tokens(), desk.window());
        let is_learnt =
            |proposal: &Proposal| proposal.standing && model.stage(proposal.finding.kind, Task::Cues).is_some();
        let has_targets = !desk.targets().is_empty();
        if !model.may_add(&matches) && !proposals.iter().any(is_learnt) && !model.reads_all(has_targets) {
            return Ok(());
        }
        let layer = model.has(Task::Hedge).then_some(Layer::Tags);
        let mut survey = Survey::new(desk, &proposals, (&model.forms, matches), (layer, model.depth), &[]);
        let advice = model.encoder.as_ref().map(|own| own.advise(desk.text(), &survey, has_targets)).transpose()?;
        if let Some(unlisted) =
            advice.as_ref().map(|own| own.unlisted(desk.text(), &survey)).filter(|own| !own.is_empty())
        {
            survey = model.survey_with(desk, &proposals, unlisted);
        }
        let mentions = if model.has(Task::Status) { Mention::all(desk, &proposals, &mut survey) } else { Vec::new() };
        let features = Vec::with_capacity(2048);
        let mut revision =
            Revision { model, advice, desk, proposals, survey, kept: Vec::new(), changed: false, features };
        revision.choose_cues();
        revision.resolve_layers()?;
        revision.judge_hedging();
        let verdicts = revision.judge_targets(&mentions);
        let Revision { kept, changed, .. } = revision;
        desk.replace(kept.into_iter().map(|(proposal, _)| proposal).collect(), changed);
        for Verdict { target, kind, because, confidence } in verdicts {
            desk.set_status(target, kind, because, confidence);
        }
        Ok(())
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
    advice: Option<Advice<'r>>,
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
        stage: Option<&Stage>,
        vote: Option<Vote>,
        yes: bool,
        heading: impl FnOnce() -> String,
        describe: impl FnOnce(&mut Named),
    ) -> Option<String> {
        self.survey.scene.names.known.as_ref()?;
        let heading = Vote::under(vote, yes, heading());
        Some(match stage {
            Some(stage) => Reasons::of_answer(&self.survey.scene, &stage.table, yes, describe).under(heading),
            None => heading,
        })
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
        let (mut verdicts, mut leaning) = (Vec::new(), Vec::new());
        for (own, stage) in learnt.iter().zip(&stages) {
            let odds = (!own.is_unlisted())
                .then(|| self.survey.odds(own, counts(own), &learnt, &stage.table, &mut self.features));
            let vote = self.advice.as_ref().and_then(|advice| advice.cue(&self.survey, own, &learnt));
            let linear = odds.map_or(UNLISTED, |odds| stage.setting.prior.lean(odds, own.standing.is_some()));
            leaning.push(Vote::lean(vote, linear));
            verdicts.push((odds, vote));
        }
        let chosen = choose(&learnt, &leaning);
        for (index, (own, stage)) in learnt.iter().zip(stages).enumerate() {
            let (yes, (odds, vote)) = (chosen.contains(&index), verdicts[index]);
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
                let describe = |out: &mut Named| self.survey.describe(own, counts(own), &learnt, out);
                self.overrule([self.note(odds.map(|_| stage), vote, yes, heading, describe)]);
            }
            let proposal = match own.standing {
                _ if !yes => continue,
                Some(standing) => self.keep(standing),
                None => self.add(own.kind, &own.cue),
            };
            proposal.finding.confidence =
                Some(Vote::confidence(vote, true, odds.map(|odds| stage.confidence(odds, true))));
        }
        for index in candidates.iter().filter(|own| stage(own).is_none()).filter_map(|own| own.standing) {
            self.keep(index);
        }
    }

    fn resolve_layers(&mut self) -> Result<(), Error> {
        // Training saw only the cues of the kinds that the gold has. They come first.
        let learnt = self.kept.iter().take_while(|(proposal, _)| proposal.finding.confidence.is_some()).count();
        let cues = || self.kept[..learnt].iter().map(|(_, cue)| cue).collect::<Vec<_>>();
        let votes = self.advice.as_ref().map(|advice| advice.layers(&self.survey.scene, &cues())).transpose()?;
        for index in 0..learnt {
            let (scene, (proposal, cue)) = (&self.survey.scene, &self.kept[index]);
            let (mut answers, mut notes) = ([None; LAYERS.len()], Vec::new());
            for layer in 0..LAYERS.len() {
                let linear = self.model.labeller(cue.kind, layer);
                let votes = votes.as_ref().and_then(|votes| votes[index][layer].as_ref());
                if linear.is_none() && votes.is_none() {
                    continue;
                }
                let question = Question::new(scene, cue, self.kept[..learnt].iter().map(|(_, cue)| cue), layer);
                let words = question.label(linear, votes, &mut self.features);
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
                        let heading =
                            Vote::under(votes.map(|own| own.on_change(words, cue.layers[layer])), true, heading);
                        match linear {
                            Some((how, table, _)) => Reasons::of_layer(question, how, table, words).under(heading),
                            None => heading,
                        }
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
        Ok(())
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
        let stage = self.model.stage(Kind::SPECULATION, Task::Hedge);
        let (vote, telling) = self.advice.as_ref().and_then(|advice| advice.hedge(&self.survey)).unzip();
        if stage.is_none() && vote.is_none() {
            return;
        }
        let question = Hedge(&self.survey);
        self.features.clear();
        question.describe(&mut self.features);
        let odds = stage.map_or(0.0, |stage| stage.table.score(&self.features));
        let found = self.kept.iter().any(|(_, cue)| cue.kind == Kind::SPECULATION);
        let yes = Vote::lean(vote, stage.map_or(Prior::RULES, |stage| stage.setting.prior).lean(odds, found)) > 0.0;
        if yes != found {
            let heading = || format!("finds the sentence {}", if yes { "hedged" } else { "not hedged" });
            let note = self.note(stage, vote, yes, heading, |out| question.describe(out));
            let source = stage.map_or(telling.map(Source::Word), |stage| question.blame(&stage.table));
            self.overrule([note]);
            self.kept.retain(|(_, cue)| cue.kind != Kind::SPECULATION);
            if let Some(source) = source.filter(|_| yes) {
                self.ground(source, Kind::SPECULATION);
            }
        }
        let confidence = Vote::confidence(vote, true, stage.map(|stage| stage.confidence(odds, true)));
        for (proposal, _) in self.kept.iter_mut().filter(|(_, cue)| cue.kind == Kind::SPECULATION) {
            proposal.finding.confidence.get_or_insert(confidence);
        }
    }

    fn judge_targets(&mut self, mentions: &[Mention]) -> Vec<Verdict> {
        let mut verdicts = Vec::new();
        for stage in self.model.stages.iter().filter(|stage| stage.setting.task == Task::Status) {
            let kind = Kind::declared(&stage.setting.kind);
            for mention in mentions.iter().filter(|mention| !mention.is_carried(kind)) {
                let reason = mention.reason(kind);
                let question = Status { survey: &self.survey, mention, kind };
                self.features.clear();
                question.describe(&mut self.features);
                let odds = stage.table.score(&self.features);
                let vote = self.advice.as_ref().and_then(|advice| advice.status(&self.survey.scene, mention, kind));
                let yes = Vote::lean(vote, stage.setting.prior.lean(odds, reason.is_some())) > 0.0;
                let source = yes
                    .then(|| reason.and_then(|own| own.cue).map(Source::Cue).or_else(|| question.blame(&stage.table)));
                if yes != reason.is_some() {
                    let words = || self.quoted(&self.survey.scene.spans(mention.words));
                    let heading =
                        || format!("finds the target {} {}{}", words(), if yes { "" } else { "not " }, kind.field());
                    self.overrule([self.note(Some(stage), vote, yes, heading, |out| question.describe(out))]);
                }
                let confidence = Vote::confidence(vote, yes, Some(stage.confidence(odds, yes)));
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
