//! Trains the [`Network`] by gradient descent, a sentence at a time.
//!
//! As in [`crate::linear`], every operation is one that IEEE 754 defines exactly, in a fixed order.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::linear::{Feature, Random};
use crate::syntax::builtin::network::{Group, HIDDEN, LARGEST_WEIGHT, NAT, Network, OUTPUTS, ROW, SLOTS, locate};
use smallvec::SmallVec;

/// The sizes of the first steps for features, for the shared outputs and for a treebank's own.
const ROW_RATE: f32 = 0.03;
const OUTPUT_RATES: [f32; 2] = [0.05, 0.015];
/// How much of its past corrections a feature still counts at each step.
const ROW_MEMORY: f32 = 0.999;
/// The chance that a feature is hidden, and the number of hidden units silenced in each decision.
const DROPOUT: f32 = 0.2;
const SILENCED: usize = 10;

/// Weights that take smaller steps the more they have been corrected.
#[derive(Clone)]
struct Adaptive<const N: usize> {
    weights: [f32; N],
    /// The squares of the gradients: the recent ones, and all.
    corrected: f32,
    worth: f32,
}

impl<const N: usize> Adaptive<N> {
    fn new(spread: f32, corrected: f32, random: &mut Random) -> Self {
        let weights = std::array::from_fn(|_| spread * (random.below(2001) as f32 / 1000.0 - 1.0));
        Self { weights, corrected, worth: 0.0 }
    }

    /// `energy` is the mean square of `gradient`.
    #[inline]
    fn step<const M: usize>(&mut self, gradient: &[f32; M], energy: f32, rate: f32, memory: f32) {
        self.corrected = self.corrected * memory + energy;
        self.worth += energy;
        add(&mut self.weights, gradient, -rate / (self.corrected + 1e-9).sqrt());
    }
}

/// A word's sum, and the gradient that has reached it.
#[derive(Clone)]
struct Sum {
    value: [f32; ROW],
    gradient: [f32; ROW],
}

/// Features that were added to a word's sum, with the gradient that had reached it without them.
struct Addition {
    word: usize,
    rows: SmallVec<[usize; 16]>,
    before: [f32; ROW],
}

pub(super) struct Descent {
    index: FxHashMap<u32, usize>,
    rows: Vec<Adaptive<ROW>>,
    /// The shared outputs, and then what each treebank adds to them.
    outputs: Vec<Adaptive<HIDDEN>>,
    closed: bool,
    random: Random,
    source: usize,
    pace: f32,
    sums: Vec<Sum>,
    additions: Vec<Addition>,
    /// The current decision's words, its own rows and its hidden layer.
    places: [usize; 3],
    own: SmallVec<[usize; 16]>,
    hidden: [f32; HIDDEN],
}

impl Descent {
    pub(super) fn new() -> Self {
        let mut random = Random::new(3);
        Self {
            index: FxHashMap::default(),
            rows: Vec::new(),
            outputs: (0..OUTPUTS).map(|_| Adaptive::new(0.2, 1.0, &mut random)).collect(),
            closed: false,
            random,
            source: 0,
            pace: 1.0,
            sums: Vec::new(),
            additions: Vec::new(),
            places: [0; 3],
            own: Default::default(),
            hidden: [0.0; HIDDEN],
        }
    }

    /// Starts a sentence with this many words, from this treebank. `pace` scales every step.
    pub(super) fn start(&mut self, words: usize, source: usize, pace: f32) {
        (self.source, self.pace) = (source, pace);
        if self.outputs.len() < (source + 2) * OUTPUTS {
            self.outputs.resize((source + 2) * OUTPUTS, Adaptive::new(0.0, 1.0, &mut self.random));
        }
        self.sums.clear();
        self.sums.resize(words, Sum { value: [0.0; ROW], gradient: [0.0; ROW] });
    }

    /// The rows of the features that are known and not dropped this time.
    fn look_up(&mut self, features: &[Feature]) -> SmallVec<[usize; 16]> {
        let mut rows = SmallVec::new();
        for feature in features {
            if !self.closed && !self.index.contains_key(&feature.key()) {
                self.index.insert(feature.key(), self.rows.len());
                self.rows.push(Adaptive::new(0.05, 0.001, &mut self.random));
            }
            if let Some(&row) = self.index.get(&feature.key()).filter(|_| !self.random.chance(DROPOUT)) {
                rows.push(row);
            }
        }
        rows
    }

    /// Adds features to a word's sum.
    pub(super) fn add(&mut self, word: usize, features: &[Feature]) {
        let rows = self.look_up(features);
        let sum = &mut self.sums[word];
        for &row in &rows {
            add(&mut sum.value, &self.rows[row].weights, 1.0);
        }
        self.additions.push(Addition { word, rows, before: sum.gradient });
    }

    /// Works out the hidden layer for the words in the three places.
    pub(super) fn look(&mut self, places: [usize; 3], group: &Group) {
        (self.places, self.own, self.hidden) = (places, self.look_up(group), [0.0; HIDDEN]);
        for (place, word) in places.into_iter().enumerate() {
            add(&mut self.hidden, &self.sums[word].value.as_chunks::<HIDDEN>().0[place], 1.0);
        }
        for &row in &self.own {
            add(&mut self.hidden, &self.rows[row].weights, 1.0);
        }
        for unit in &mut self.hidden {
            *unit = unit.max(0.0);
        }
        for _ in 0..SILENCED {
            self.hidden[self.random.below(HIDDEN)] = 0.0;
        }
    }

    /// Learns that the `correct` classes should beat the other `allowed` ones, whose outputs start
    /// at `first`. Returns the class that it would have chosen before.
    pub(super) fn classify(&mut self, first: usize, allowed: u64, correct: u64) -> usize {
        let own = (self.source + 1) * OUTPUTS;
        let mut classes = SmallVec::<[(usize, f32); 32]>::new();
        for class in (0..32).filter(|class| allowed >> class & 1 == 1) {
            let score = |output: usize| dot(&self.hidden, &self.outputs[output].weights);
            classes.push((class, score(first + class) + score(own + first + class)));
        }
        let (chosen, highest) = classes.iter().copied().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        let (mut all, mut right) = (0.0, 0.0);
        for (class, score) in &mut classes {
            *score = exp(*score - highest);
            all += *score;
            right += if correct >> *class & 1 == 1 { *score } else { 0.0 };
        }
        // Most decisions are easy, and skipping them saves most of the work.
        if right == 0.0 || right > 0.995 * all {
            return chosen;
        }
        let (mut back, energy) = ([0.0; HIDDEN], dot(&self.hidden, &self.hidden) / HIDDEN as f32);
        for &(class, odds) in &classes {
            let error = odds / all - if correct >> class & 1 == 1 { odds / right } else { 0.0 };
            if error.abs() < 0.001 {
                continue;
            }
            for (output, rate) in [first + class, own + first + class].into_iter().zip(OUTPUT_RATES) {
                let output = &mut self.outputs[output];
                add(&mut back, &output.weights, error);
                output.step(&self.hidden, energy * error * error, rate * self.pace * error, 1.0);
            }
        }
        for (back, &unit) in back.iter_mut().zip(&self.hidden) {
            *back = if unit > 0.0 { *back } else { 0.0 };
        }
        for (place, word) in self.places.into_iter().enumerate() {
            add(&mut self.sums[word].gradient.as_chunks_mut::<HIDDEN>().0[place], &back, 1.0);
        }
        let energy = dot(&back, &back) / HIDDEN as f32;
        for &row in &self.own {
            self.rows[row].step(&back, energy, ROW_RATE * self.pace, ROW_MEMORY);
        }
        chosen
    }

    /// Ends a sentence: passes each word's gradient on to its features.
    pub(super) fn end(&mut self) {
        for Addition { word, rows, before } in self.additions.drain(..) {
            let mut gradient = self.sums[word].gradient;
            add(&mut gradient, &before, -1.0);
            let energy = dot(&gradient, &gradient) / ROW as f32;
            if energy > 0.0 {
                for row in rows {
                    self.rows[row].step(&gradient, energy, ROW_RATE * self.pace, ROW_MEMORY);
                }
            }
        }
    }

    /// Keeps the `keep` most corrected features, and adds none afterwards.
    pub(super) fn shrink(&mut self, keep: usize) {
        let mut ranked: Vec<_> = self.index.drain().map(|(key, row)| (key, self.rows[row].clone())).collect();
        ranked.sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth).then(a.0.cmp(&b.0)));
        let mut taken = FxHashSet::default();
        ranked.retain(|&(key, _)| taken.insert(locate(key).0));
        ranked.truncate(keep.min(SLOTS - 1));
        self.index = ranked.iter().map(|&(key, _)| key).zip(0..).collect();
        (self.rows, self.closed) = (ranked.into_iter().map(|(_, row)| row).collect(), true);
    }

    /// The weights as whole numbers, following the first treebank.
    pub(super) fn finish(&self) -> Network {
        let mut sizes: Vec<_> = self.rows.iter().flat_map(|row| row.weights).map(f32::abs).collect();
        // A few outliers are cut, so that the rest keep their precision.
        sizes.push(f32::EPSILON);
        let rank = sizes.len() - 1 - sizes.len() / 5000;
        let step = *sizes.select_nth_unstable_by(rank, f32::total_cmp).1 / LARGEST_WEIGHT;
        let round =
            |weight: f32| ((weight / step).round().clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT) as i8).cast_unsigned();
        let rows = [0; ROW].into_iter().chain(self.rows.iter().flat_map(|row| row.weights.map(round)));
        let mut index = vec![[0; 4]; SLOTS];
        for (&key, &row) in &self.index {
            let (slot, check) = locate(key);
            index[slot] = ((row as u32 + 1) << 16 | u32::from(check)).to_le_bytes();
        }
        let scale = step * (1.0 - DROPOUT) * (1.0 - SILENCED as f32 / HIDDEN as f32) * NAT as f32;
        let outputs = self.outputs.iter().zip(&self.outputs[OUTPUTS..2 * OUTPUTS]).map(|(shared, own)| {
            std::array::from_fn(|unit| ((shared.weights[unit] + own.weights[unit]) * scale).round() as i16)
        });
        Network { index: index.into_flattened().into(), rows: rows.collect(), outputs: outputs.collect() }
    }
}

/// Adds a multiple of one vector to another, as far as both go.
#[inline(always)]
fn add<const N: usize, const M: usize>(sum: &mut [f32; N], more: &[f32; M], times: f32) {
    for at in 0..N.min(M) {
        sum[at] += more[at] * times;
    }
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for part in 0..N / 8 {
        for lane in 0..8 {
            lanes[lane] += a[8 * part + lane] * b[8 * part + lane];
        }
    }
    lanes.iter().sum()
}

/// About e to a power that is not positive. The standard one differs between platforms.
fn exp(power: f32) -> f32 {
    (0..8).fold(1.0 + power.max(-30.0) / 256.0, |value, _| value * value)
}
