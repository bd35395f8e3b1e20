//! Puts into words the features on which a model overruled the rules.

use indexmap::IndexMap;

use super::chain::{Scores, step};
use super::features::{Sink, Table};
use super::labelling::{Labelling, Question};
use super::scene::{Scene, WordSet};
use crate::linear::Feature;

/// How many features a reason lists.
const SHOWN: usize = 5;

/// Features with their names and values.
#[derive(Default)]
pub(crate) struct Named(Vec<(Feature, &'static str, Vec<u32>)>);

impl Sink for Named {
    fn add(&mut self, features: &[Feature], describe: impl FnOnce() -> Vec<(&'static str, Vec<u32>)>) {
        self.0.extend(features.iter().zip(describe()).map(|(&feature, (names, values))| (feature, names, values)));
    }
}

/// How much each feature speaks for the model's answer, in log-odds.
pub(crate) struct Reasons<'a> {
    scene: &'a Scene,
    table: &'a Table,
    weights: IndexMap<String, f32>,
}

impl<'a> Reasons<'a> {
    fn new(scene: &'a Scene, table: &'a Table) -> Self {
        Self { scene, table, weights: IndexMap::new() }
    }

    /// For a yes or a no.
    pub fn of_answer(scene: &'a Scene, table: &'a Table, yes: bool, describe: impl FnOnce(&mut Named)) -> Self {
        let (mut reasons, mut named) = (Self::new(scene, table), Named::default());
        describe(&mut named);
        reasons.weigh(&named.0, |scores| if yes { scores[0] } else { -scores[0] });
        reasons
    }

    /// For `words` as a layer, against the rules' own.
    pub fn of_layer(question: Question<'a>, how: Labelling, table: &'a Table, words: WordSet) -> Self {
        let (mut reasons, ruled) = (Self::new(question.scene, table), question.by_rules());
        for chain in question.chains(how.horizon).iter().filter(|chain| !chain.is_empty()) {
            let mut named = Named::default();
            question.describe(chain, &mut named);
            let mut before = [true; 2];
            for (&word, features) in chain.iter().zip(named.0.chunks(named.0.len() / chain.len())) {
                let now = [words, ruled].map(|answer| answer.has(word));
                reasons.weigh(features, |scores| step(scores, before[0], now[0]) - step(scores, before[1], now[1]));
                before = now;
            }
        }
        reasons
    }

    fn weigh(&mut self, features: &[(Feature, &str, Vec<u32>)], weight: impl Fn(&Scores) -> f32) {
        for (feature, names, values) in features {
            let shown = |(name, value): (&str, &u32)| {
                match self.scene.names.known.as_ref().and_then(|known| known.get(value)) {
                    _ if name == "rules" => {
                        ["rules=out", "rules=resume", "rules=end", "rules=in"][*value as usize & 3].to_owned()
                    }
                    Some(text) => format!("{name}={text:?}"),
                    None if *value < 64 => format!("{name}={value}"),
                    // Several names in one hash.
                    None => name.to_owned(),
                }
            };
            let parts: Vec<String> = names.split_whitespace().zip(values).map(shown).collect();
            let name = if parts.is_empty() { "bias".to_owned() } else { parts.join(" ") };
            *self.weights.entry(name).or_default() += weight(&self.table.scores(&[*feature]));
        }
    }

    /// The weightiest features, one on each line under `heading`.
    pub fn under(mut self, heading: String) -> String {
        self.weights.sort_by(|_, a, _, b| b.total_cmp(a));
        let best = self.weights.iter().take(SHOWN).filter(|(_, weight)| **weight > 0.0);
        best.fold(heading, |text, (name, weight)| format!("{text}\n      {weight:+.2} {name}"))
    }
}
