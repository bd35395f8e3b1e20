//! The second stage, by whole answers: ranks the rules' scope among its variants.

use smallvec::{SmallVec, smallvec};

use super::features::{Prior, Sink, Table, coarse, note};
use super::labelling::{Answer, Question};
use super::scene::Word;
use super::scene::WordSet;
use crate::linear::Feature;

/// A scope that could be the answer, and the numbers of the recipes that give it.
pub(super) struct Variant {
    pub words: WordSet,
    recipes: SmallVec<[u32; 4]>,
}

impl Question<'_> {
    /// The rules' scope, then the others: from the rules' parts, the subtrees above the cue, and punctuation.
    pub fn variants(&self) -> Vec<Variant> {
        let Self { scene, cue, .. } = *self;
        let (ruled, before) = (self.by_rules(), WordSet::below(cue.words.first().unwrap_or(0)));
        let all = WordSet::below(scene.words.len());
        let mut variants: Vec<Variant> = Vec::new();
        let mut add = |recipe: u32, words: WordSet| {
            let words = (words & scene.content) - cue.words;
            match variants.iter_mut().find(|known| known.words == words) {
                Some(known) => known.recipes.push(recipe),
                None => variants.push(Variant { words, recipes: smallvec![recipe] }),
            }
        };
        let (left, right) = (ruled & before, ruled - before);
        let plain = [ruled, WordSet::EMPTY, left, right, left | (all - before)];
        plain.into_iter().zip(0..).for_each(|(words, recipe)| add(recipe, words));
        for &(name, words) in &cue.parts {
            add(name, words);
            add(!name, words | ruled);
        }
        for (above, first) in scene.lineage(scene.top(cue.words)).zip([8, 12, 16, 20]) {
            let tree = scene.words[above].subtree;
            let options = [tree, tree - before, left | (tree - before), (tree & before) | right];
            options.into_iter().zip(first..).for_each(|(words, recipe)| add(recipe, words));
        }
        let stops = (all - scene.content) | scene.conjunctions | self.others;
        for (stop, recipe) in (stops - before - cue.words).iter().zip(24..30) {
            add(recipe, left | (WordSet::below(stop) - before));
        }
        let mut earlier = stops & before;
        for recipe in 30..33 {
            let stop = earlier.last();
            add(recipe, (before - WordSet::below(stop.map_or(0, |stop| stop + 1))) | right);
            earlier = earlier & WordSet::below(stop.unwrap_or(0));
        }
        variants
    }

    pub fn describe_variant(&self, variant: &Variant, out: &mut impl Sink) {
        let Self { scene, cue: own, others, .. } = *self;
        let (cue, class, rule) = (own.form, own.class, own.rules[1]);
        for &recipe in &variant.recipes {
            note!(out; [recipe], [recipe, cue], [recipe, class], [recipe, rule]);
        }
        let (words, ruled) = (variant.words, self.by_rules());
        let (added, removed) = (coarse((words - ruled).len()), coarse((ruled - words).len()));
        let (length, verbs, has_cue) =
            (coarse(words.len()), coarse((words & scene.verbs).len()), words.overlaps(others));
        let extent = (words | own.words).extent().unwrap_or_default();
        let marks = coarse((WordSet::range(extent.clone()) - scene.content).len());
        note!(out; [added, removed], [length, cue], [verbs, cue], [has_cue], [marks, class]);
        for (at_end, edge, outwards) in [(false, extent.start, -1), (true, extent.end.saturating_sub(1), 1)] {
            let Word { form: inner, tag: inner_tag, .. } = *scene.beside(edge, 0);
            let Word { form: outer, tag: outer_tag, relation: outer_relation, classes: [outer_class, _], .. } =
                *scene.beside(edge, outwards);
            let Word { form: outer_2, tag: outer_tag_2, .. } = *scene.beside(edge, 2 * outwards);
            let at_cue = own.words.overlaps(WordSet::single(edge));
            note!(out; [at_end, inner], [at_end, outer], [at_end, outer, outer_2], [at_end, outer, outer_tag_2],
                [at_end, inner_tag, outer_tag], [at_end, outer_relation], [at_end, outer_class], [at_end, cue, outer],
                [at_end, cue, at_cue]);
        }
    }

    /// The best variant, if it beats the rules' own by `prior`.
    pub fn rank(&self, table: &Table, prior: Prior, features: &mut Vec<Feature>) -> WordSet {
        let variants = self.variants();
        let scores = variants.iter().map(|variant| {
            features.clear();
            self.describe_variant(variant, features);
            table.score(features)
        });
        best(&variants, scores).under(prior)
    }
}

/// The variant with the highest score. The first is the rules' own.
pub(super) fn best(variants: &[Variant], mut scores: impl Iterator<Item = f32>) -> Answer {
    let (by_rules, first) = (variants[0].words, scores.next().unwrap_or_default());
    let answers =
        variants[1..].iter().zip(scores).map(|(own, score)| Answer { best: own.words, by_rules, lead: score - first });
    answers
        .fold(Answer { best: by_rules, by_rules, lead: 0.0 }, |best, own| if own.lead > best.lead { own } else { best })
}
