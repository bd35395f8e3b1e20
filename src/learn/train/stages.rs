//! Trains each stage once for each held-out fold, tries it there, and then trains it on everything.

use super::corpus::{Corpus, Sample};
use super::fit::{Examples, Shape, calibrate};
use super::trial::{Outcome, Trial};
use crate::Kind;
use crate::learnt::chain::Belief;
use crate::learnt::cues::{Candidate, choose};
use crate::learnt::features::{Prior, Table};
use crate::learnt::labelling::{Labelling, Question, reach};
use crate::learnt::model::{Setting, Task};
use crate::learnt::scene::WordSet;
use crate::learnt::status::{Hedge, Source, Sourced, Status};

/// With fewer positive examples than this, nothing can be told from held-out ones.
pub(super) const MIN_EXAMPLES: usize = 10;

/// A stage with a table for each held-out fold, and one that has seen them all.
pub(super) struct Developed {
    pub setting: Setting,
    pub folds: Vec<Table>,
    pub whole: Table,
}

pub(super) struct Workshop<'a> {
    pub corpus: &'a Corpus,
    /// The folds below this number are held out in turn.
    pub rounds: usize,
}

fn setting(kind: Kind, task: Task, prior: Prior, outcomes: &[(f32, bool)]) -> Setting {
    Setting { kind: kind.name().to_owned(), task, prior, calibration: calibrate(outcomes) }
}

/// The candidates of a sample with their log-odds, and whether each is a gold cue.
type Scored<'a> = (Vec<&'a Candidate>, Vec<f32>, Vec<bool>);

impl Workshop<'_> {
    fn fit_folds(&self, examples: &Examples) -> Vec<Table> {
        (0..self.rounds).map(|fold| examples.fit(Some(fold))).collect()
    }

    /// A sample's candidates, as if its own fold and the `held` one had not been seen. So a
    /// spelling's counts say no more in training than they will about a new text.
    fn candidates<'a>(&self, sample: &'a Sample, held: Option<usize>) -> (Vec<&'a Candidate>, Vec<bool>) {
        let known = |own: &Candidate| self.corpus.counts(own.form, &[held, Some(sample.fold)]).cues > 0;
        let all = sample.survey.candidates.iter().zip(sample.correct.iter().flatten().copied());
        all.filter(|(own, _)| own.standing.is_some() || known(own)).unzip()
    }

    fn fit_cues(&self, kind: Kind, held: Option<usize>) -> Table {
        let mut examples = Examples::new(Shape::Answer);
        for sample in self.corpus.samples.iter().filter(|sample| Some(sample.fold) != held) {
            let (all, correct) = self.candidates(sample, held);
            for (own, correct) in all.iter().zip(correct).filter(|(own, _)| own.kind == kind) {
                let counts = self.corpus.counts(own.form, &[held, Some(sample.fold)]);
                sample.survey.describe(own, counts, &all, &mut examples.features);
                examples.end_parts([correct].into_iter());
                examples.end(sample.fold);
            }
        }
        examples.fit(None)
    }

    /// The cue stages of `kinds`, and what they make of each sample's speculation when it is held out.
    pub fn cues(&self, kinds: &[Kind]) -> (Vec<Developed>, Vec<Outcome>) {
        let tables = |&kind: &Kind| (0..self.rounds).map(|fold| self.fit_cues(kind, Some(fold))).collect();
        let tables: Vec<Vec<Table>> = kinds.iter().map(tables).collect();
        let number = |kind: Kind| kinds.iter().position(|&known| known == kind).unwrap_or(0);
        let score = |sample| -> Scored {
            let sample: &Sample = sample;
            let (all, correct) =
                if sample.fold < self.rounds { self.candidates(sample, None) } else { Default::default() };
            let odds = |own: &&Candidate| {
                let counts = self.corpus.counts(own.form, &[Some(sample.fold)]);
                sample.survey.odds(own, counts, &all, &tables[number(own.kind)][sample.fold], &mut Vec::new())
            };
            let odds = all.iter().map(odds).collect();
            (all, odds, correct)
        };
        let scored: Vec<Scored> = self.corpus.samples.iter().map(score).collect();
        let outcome = |(all, odds, correct): &Scored, kind: Kind, priors: &[Prior]| {
            let lean = |(own, &odds): (&&Candidate, _)| priors[number(own.kind)].lean(odds, own.standing.is_some());
            let chosen = choose(all, &all.iter().zip(odds).map(lean).collect::<Vec<_>>());
            let own = chosen.into_iter().filter(|&index| all[index].kind == kind);
            own.fold([0, 0], |[right, given], index| [right + usize::from(correct[index]), given + 1])
        };

        let by_rules = vec![Prior::RULES; kinds.len()];
        let mut priors = by_rules.clone();
        let mut outcomes = vec![Vec::new(); kinds.len()];
        for (index, &kind) in kinds.iter().enumerate() {
            let mut trials = Trial::all();
            for (sample, scored) in self.corpus.samples.iter().zip(&scored) {
                if sample.fold >= self.rounds || sample.correct.is_none() {
                    continue;
                }
                let (gold, rules) =
                    (sample.cues.iter().filter(|(cue, _)| cue.kind == kind).count(), outcome(scored, kind, &by_rules));
                for trial in &mut trials {
                    priors[index..].fill(trial.prior);
                    let model = outcome(scored, kind, &priors);
                    trial.main.add(gold, rules, model);
                    trial.other.add_answer(gold > 0, rules[1] > 0, model[1] > 0);
                }
                let own = (0..scored.0.len()).filter(|&own| scored.0[own].kind == kind);
                outcomes[index].extend(own.map(|own| (scored.1[own], scored.2[own])));
            }
            priors[index] = Trial::best_prior(&trials);
        }
        let hedges =
            self.corpus.samples.iter().zip(&scored).map(|(sample, scored)| match kinds.contains(&Kind::SPECULATION) {
                true => outcome(scored, Kind::SPECULATION, &priors),
                false => [0, Hedge(&sample.survey).sources().filter(|source| matches!(source, Source::Cue(_))).count()],
            });
        let hedges = hedges.collect();
        let develop = |(index, folds): (usize, Vec<Table>)| Developed {
            setting: setting(kinds[index], Task::Cues, priors[index], &outcomes[index]),
            folds,
            whole: self.fit_cues(kinds[index], None),
        };
        (tables.into_iter().enumerate().map(develop).collect(), hedges)
    }

    /// Each gold cue of a kind that has a layer: its fold, its question and the gold words.
    pub fn questions(&self, kind: Kind, layer: usize) -> impl Iterator<Item = (usize, Question<'_>, WordSet)> {
        self.corpus.samples.iter().flat_map(move |sample| {
            sample.cues.iter().filter(move |(cue, _)| cue.kind == kind).filter_map(move |(cue, gold)| {
                let question = Question::new(&sample.survey.scene, cue, sample.cues.iter().map(|(cue, _)| cue), layer);
                Some((sample.fold, question, gold[layer]?))
            })
        })
    }

    /// How far past the rules' answer the gold goes on each side, but for one cue in a hundred.
    fn horizon(&self, kind: Kind, layer: usize) -> [u8; 2] {
        let overshoot = |(_, question, gold): (_, Question, _)| {
            question
                .chains([u8::MAX; 2])
                .map(|chain| reach(&chain, gold).saturating_sub(reach(&chain, question.by_rules())))
        };
        let mut overshoots: Vec<[usize; 2]> = self.questions(kind, layer).map(overshoot).collect();
        [0, 1].map(|side| {
            overshoots.sort_unstable_by_key(|own| std::cmp::Reverse(own[side]));
            let words = overshoots.get(overshoots.len() / 100).map_or(0, |own| own[side]);
            // Two more show where the layer ends.
            u8::try_from(words + 2).unwrap_or(u8::MAX)
        })
    }

    /// The stage for a layer, unless the rules are as good.
    pub fn layer(&self, kind: Kind, layer: usize) -> Option<Developed> {
        let (horizon, mut examples, mut asked) = (self.horizon(kind, layer), Examples::new(Shape::Chain), Vec::new());
        for (fold, question, gold) in self.questions(kind, layer) {
            let sides = question.chains(horizon).map(|chain| {
                question.describe(&chain, &mut examples.features);
                examples.end_parts(chain.iter().map(|&word| gold.has(word)));
                (examples.end(fold), chain)
            });
            asked.extend((fold < self.rounds).then_some((fold, question.by_rules(), gold, sides)));
        }
        let (folds, mut answers) = (self.fit_folds(&examples), Vec::new());
        for (fold, by_rules, gold, sides) in asked {
            let beliefs = sides.map(|(example, chain)| {
                let scores: Vec<_> = examples.parts(example).map(|word| folds[fold].scores(word)).collect();
                Belief::new(&chain, &scores, by_rules)
            });
            answers.push((gold, by_rules, beliefs));
        }
        let try_priors = |threshold: f32| {
            let mut trials = Trial::all();
            for (gold, by_rules, beliefs) in &answers {
                for trial in &mut trials {
                    let [before, after] = beliefs.each_ref().map(|side| side.words(trial.prior, threshold));
                    judge(trial, *gold, *by_rules, before | after);
                }
            }
            trials
        };
        // A word raises the expected F1 if its probability is more than half of that F1.
        let threshold = (try_priors(0.5)[0].main.f1()[1] as f32 / 2.0).max(0.25);
        let trials = try_priors(threshold);
        let (task, prior) = (Task::Label(Labelling { layer, horizon, threshold }), trials[Trial::best(&trials)?].prior);
        Some(Developed { setting: setting(kind, task, prior, &[]), folds, whole: examples.fit(None) })
    }

    /// Trains on yes-or-no questions, each with its fold and its gold answer, and gives their held-out log-odds.
    fn answer<Q: Sourced>(&self, questions: &[(usize, Q, bool)]) -> (Examples, Vec<Table>, Vec<Option<f32>>) {
        let mut examples = Examples::new(Shape::Answer);
        for (fold, question, gold) in questions {
            question.describe(&mut examples.features);
            examples.end_parts([*gold].into_iter());
            examples.end(*fold);
        }
        let folds = self.fit_folds(&examples);
        let odds = |(example, &(fold, ..)): (usize, &(usize, Q, bool))| {
            Some(folds.get(fold)?.score(examples.parts(example).next()?))
        };
        let odds = questions.iter().enumerate().map(odds).collect();
        (examples, folds, odds)
    }

    /// The stage for one field of the targets. It gives confidences even if the rules are as good.
    pub fn status(&self, kind: Kind) -> Option<Developed> {
        let mut questions = Vec::new();
        for Sample { fold, survey, targets, .. } in &self.corpus.samples {
            for (mention, fields) in targets.iter().filter(|(own, _)| !own.is_carried(kind)) {
                let gold = fields.iter().find(|(field, _)| *field == kind);
                questions.extend(gold.map(|&(_, gold)| (*fold, Status { survey, mention, kind }, gold)));
            }
        }
        if questions.iter().filter(|(.., gold)| *gold).count() < MIN_EXAMPLES {
            return None;
        }
        let (examples, folds, odds) = self.answer(&questions);
        let (mut trials, mut outcomes) = (Trial::all(), Vec::new());
        for ((_, question, gold), odds) in questions.iter().zip(odds).filter_map(|(own, odds)| Some((own, odds?))) {
            let rules = question.mention.reason(kind).is_some();
            trials
                .iter_mut()
                .for_each(|trial| trial.main.add_answer(*gold, rules, trial.prior.lean(odds, rules) > 0.0));
            outcomes.push((odds, *gold));
        }
        let setting = setting(kind, Task::Status, Trial::best_prior(&trials), &outcomes);
        Some(Developed { setting, folds, whole: examples.fit(None) })
    }

    /// The sentence classifier, if it improves on what the cue stage `found` in each sample.
    pub fn hedge(&self, found: &[Outcome]) -> Option<Developed> {
        let samples = || self.corpus.samples.iter().zip(found).filter(|(sample, _)| sample.hedged.is_some());
        let questions: Vec<_> =
            samples().map(|(own, _)| (own.fold, Hedge(&own.survey), own.hedged == Some(true))).collect();
        if questions.iter().filter(|(.., gold)| *gold).count() < MIN_EXAMPLES {
            return None;
        }
        let (examples, folds, odds) = self.answer(&questions);
        let (mut trials, mut outcomes) = (Trial::all(), Vec::new());
        for (((sample, &found), (fold, question, gold)), odds) in samples().zip(&questions).zip(odds) {
            let Some(odds) = odds else { continue };
            let cues = || sample.cues.iter().map(|(cue, _)| cue).filter(|cue| cue.kind == Kind::SPECULATION);
            for trial in &mut trials {
                let yes = trial.prior.lean(odds, found[1] > 0) > 0.0;
                trial.main.add_answer(*gold, found[1] > 0, yes);
                let model = match (yes, found[1] > 0) {
                    (true, true) => found,
                    (true, false) => {
                        let blamed = question.blame(&folds[*fold]).map(|source| source.words(&sample.survey));
                        [usize::from(cues().any(|cue| Some(cue.words) == blamed)), 1]
                    }
                    (false, _) => [0, 0],
                };
                trial.other.add(cues().count(), found, model);
            }
            outcomes.push((odds, *gold));
        }
        let setting = setting(Kind::SPECULATION, Task::Hedge, trials[Trial::best(&trials)?].prior, &outcomes);
        Some(Developed { setting, folds, whole: examples.fit(None) })
    }
}

/// Counts a layer by its words, and by whether it is exactly right.
fn judge(trial: &mut Trial, gold: WordSet, rules: WordSet, model: WordSet) {
    let [by_words, whole] = [
        [rules, model].map(|words| [(words & gold).len(), words.len()]),
        [rules, model].map(|words| [usize::from(words == gold && !gold.is_empty()), usize::from(!words.is_empty())]),
    ];
    trial.main.add(gold.len(), by_words[0], by_words[1]);
    trial.other.add(usize::from(!gold.is_empty()), whole[0], whole[1]);
}
