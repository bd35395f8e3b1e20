//! Online large-margin training with averaging, dropout and pruning.
//!
//! Training uses only the floating-point operations that IEEE 754 defines exactly, in a fixed
//! order, so the same examples give the same bytes on every machine.

use super::{Feature, Random, Weights};

/// How a learner is regularised.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Regime {
    /// The table has `2^bits` slots until it is shrunk; 24 at most.
    pub bits: u32,
    /// By how much, in first steps, the right answer must win for an example to be left alone.
    pub margin: f32,
    /// The chance that a feature is hidden from one example.
    pub dropout: f32,
    /// After this many updates a feature's steps have shrunk by the square root of two.
    pub patience: f32,
    /// How many of an example's first features also get weights for its source alone.
    pub by_source: usize,
}

/// What is kept of a row besides its weights, and touched only by updates.
#[derive(Clone)]
struct History<const W: usize> {
    /// Each update times its moment, from which the average over all moments follows.
    timed: [f32; W],
    updates: f32,
}

/// Learns the [`Weights`] of a classifier or a ranker, one example at a time.
pub(crate) struct Learner<const W: usize> {
    regime: Regime,
    /// A row's index above its check byte. Row 0 stays zero and stands for none.
    slots: Vec<u32>,
    rows: Vec<[f32; W]>,
    history: Vec<History<W>>,
    /// For each source, the row that it adds to each shared row.
    additions: Vec<Vec<u32>>,
    source: usize,
    shrunk: bool,
    moment: u64,
    random: Random,
    /// The current example's features that were not dropped, and whether each is by source.
    shown: Vec<(Feature, bool)>,
}

impl<const W: usize> Learner<W> {
    pub(crate) fn new(regime: Regime) -> Self {
        let mut learner = Self {
            regime,
            slots: vec![0; 1 << regime.bits],
            rows: Vec::new(),
            history: Vec::new(),
            additions: vec![Vec::new()],
            source: 0,
            shrunk: false,
            moment: 0,
            random: Random::new(1),
            shown: Vec::new(),
        };
        learner.add_row();
        learner
    }

    /// Says whose conventions the next examples follow. The finished weights follow source 0.
    pub(crate) fn set_source(&mut self, source: usize) {
        self.additions.resize(self.additions.len().max(source + 1), Vec::new());
        self.source = source;
    }

    /// Learns that one of the `correct` classes should beat the other `allowed` ones, both given
    /// as bit sets. Returns the class that it would have chosen before.
    pub(crate) fn classify(&mut self, features: &[Feature], allowed: u64, correct: u64) -> usize {
        self.begin();
        let scores = self.show(features);
        let among = |set: u64| best(&scores, |class| set >> class & 1 == 1);
        if let (Some(right), Some(wrong)) = (among(allowed & correct), among(allowed & !correct))
            && scores[right] - scores[wrong] < self.regime.margin
        {
            self.update(0..self.shown.len(), &[(right, 1.0), (wrong, -1.0)]);
        }
        among(allowed).unwrap_or(0)
    }

    /// Learns whether the first class's score should be positive.
    pub(crate) fn decide(&mut self, features: &[Feature], positive: bool) {
        self.rank([&[], features], |candidate| (candidate == 1) == positive);
    }

    /// Learns that a `correct` candidate should beat the others.
    pub(crate) fn rank<C: AsRef<[Feature]>>(
        &mut self,
        candidates: impl IntoIterator<Item = C>,
        correct: impl Fn(usize) -> bool,
    ) {
        self.begin();
        let (mut scores, mut bounds) = (Vec::new(), vec![0]);
        for features in candidates {
            scores.push(self.show(features.as_ref())[0]);
            bounds.push(self.shown.len());
        }
        if let (Some(right), Some(wrong)) = (best(&scores, &correct), best(&scores, |at| !correct(at)))
            && scores[right] - scores[wrong] < self.regime.margin
        {
            self.update(bounds[right]..bounds[right + 1], &[(0, 1.0)]);
            self.update(bounds[wrong]..bounds[wrong + 1], &[(0, -1.0)]);
        }
    }

    /// Takes one step up the gradient of any objective over the `parts` of an example. `gradient`
    /// replaces each part's scores, given in margins, with the objective's slope in each.
    #[cfg(feature = "formats")]
    pub(crate) fn ascend<'a>(
        &mut self,
        parts: impl Iterator<Item = &'a [Feature]>,
        gradient: impl FnOnce(&mut [[f32; W]]),
    ) {
        /// Most slopes are soon smaller than this, and not worth a step.
        const NEGLIGIBLE: f32 = 0.005;
        self.begin();
        let (mut scores, mut bounds) = (Vec::new(), vec![0]);
        for features in parts {
            scores.push(self.show(features).map(|score| score / self.regime.margin));
            bounds.push(self.shown.len());
        }
        gradient(&mut scores);
        for (slopes, bounds) in scores.iter().zip(bounds.windows(2)) {
            if slopes.iter().any(|slope| slope.abs() > NEGLIGIBLE) {
                let changes: [_; W] = std::array::from_fn(|class| (class, slopes[class]));
                self.update(bounds[0]..bounds[1], &changes[..W - 1]);
            }
        }
    }

    /// Keeps the `keep` most useful features at most, in the smallest table with as many slots.
    /// No feature is added afterwards; further passes let the others make up for those lost.
    pub(crate) fn shrink(&mut self, keep: usize) {
        let taken = self.slots.iter().enumerate().filter(|&(_, &entry)| entry != 0);
        let mut ranked: Vec<_> = taken.map(|(slot, &entry)| (self.worth(entry as usize >> 8), slot)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let bits = keep.min(4 * ranked.len()).max(2).next_power_of_two().ilog2().min(self.regime.bits);
        let mut slots = vec![0; 1 << bits];
        for &(_, slot) in ranked.iter().take(keep) {
            let target = &mut slots[slot >> (self.regime.bits - bits)];
            if *target == 0 {
                *target = self.slots[slot];
            }
        }
        (self.slots, self.regime.bits, self.shrunk) = (slots, bits, true);
        // The average starts afresh, or it would count moments that relied on the lost features.
        let moments = std::mem::take(&mut self.moment).max(1) as f32;
        for (row, history) in self.rows.iter_mut().zip(&mut self.history) {
            for (weight, timed) in row.iter_mut().zip(&mut history.timed) {
                *weight -= std::mem::take(timed) / moments;
            }
        }
    }

    /// The averaged weights, scaled to whole numbers from `-levels` to `levels`.
    /// Fewer levels compress better.
    pub(crate) fn finish(&self, levels: i8) -> Weights<W> {
        let taken = self.slots.iter().filter(|&&entry| entry != 0);
        let weights = taken.flat_map(|&entry| self.average(entry as usize >> 8));
        self.round(f32::from(levels) / weights.map(f32::abs).fold(f32::EPSILON, f32::max))
    }

    /// The averaged weights, scaled so that the regime's margin becomes `margin`. The scores of
    /// models finished in this way say how sure they are.
    pub(crate) fn finish_with_margin(&self, margin: f32) -> Weights<W> {
        self.round(margin / self.regime.margin)
    }

    fn round(&self, scale: f32) -> Weights<W> {
        let rows = self.slots.iter().map(|&entry| {
            let average = self.average(entry as usize >> 8);
            let mut row = average.map(|weight| ((weight * scale).round() as i8).cast_unsigned());
            if row != [0; W] {
                row[W - 1] = entry as u8;
            }
            row
        });
        Weights::from_rows(rows.collect())
    }

    fn begin(&mut self) {
        self.moment += 1;
        self.shown.clear();
    }

    fn show(&mut self, features: &[Feature]) -> [f32; W] {
        let start = self.shown.len();
        for (place, &feature) in features.iter().enumerate() {
            if !self.random.chance(self.regime.dropout) {
                self.shown.push((feature, place < self.regime.by_source));
            }
        }
        let mut scores = [0.0; W];
        for &(feature, by_source) in &self.shown[start..] {
            let (slot, check) = feature.locate(self.regime.bits);
            let entry = self.slots[slot];
            let row = std::hint::select_unpredictable(entry as u8 == check, entry as usize >> 8, 0);
            add(&mut scores, &self.rows[row]);
            if by_source {
                add(&mut scores, &self.rows[self.addition(self.source, row)]);
            }
        }
        scores
    }

    fn update(&mut self, shown: std::ops::Range<usize>, changes: &[(usize, f32)]) {
        for place in shown {
            let (feature, by_source) = self.shown[place];
            let (slot, check) = feature.locate(self.regime.bits);
            if self.slots[slot] == 0 && !self.shrunk && self.rows.len() < 1 << 24 {
                self.slots[slot] = self.add_row() << 8 | u32::from(check);
            }
            let entry = self.slots[slot];
            if entry == 0 || entry as u8 != check {
                continue;
            }
            let row = entry as usize >> 8;
            self.step(row, changes);
            if by_source {
                if self.addition(self.source, row) == 0 {
                    let added = self.add_row();
                    let additions = &mut self.additions[self.source];
                    additions.resize(additions.len().max(row + 1), 0);
                    additions[row] = added;
                }
                self.step(self.addition(self.source, row), changes);
            }
        }
    }

    fn step(&mut self, row: usize, changes: &[(usize, f32)]) {
        let history = &mut self.history[row];
        let size = (self.regime.patience / (self.regime.patience + history.updates)).sqrt();
        history.updates += changes.iter().map(|(_, sign)| sign * sign).fold(0.0, f32::max);
        for &(class, sign) in changes {
            self.rows[row][class] += sign * size;
            history.timed[class] += sign * size * self.moment as f32;
        }
    }

    fn add_row(&mut self) -> u32 {
        self.rows.push([0.0; W]);
        self.history.push(History { timed: [0.0; W], updates: 0.0 });
        self.rows.len() as u32 - 1
    }

    fn addition(&self, source: usize, row: usize) -> usize {
        self.additions[source].get(row).map_or(0, |&added| added as usize)
    }

    /// A shared row with source 0's addition, averaged over the whole of training.
    fn average(&self, row: usize) -> [f32; W] {
        let moments = self.moment.max(1) as f32;
        let of = |row: usize, class: usize| self.rows[row][class] - self.history[row].timed[class] / moments;
        let added = self.addition(0, row);
        std::array::from_fn(|class| of(row, class) + of(added, class))
    }

    fn worth(&self, row: usize) -> f32 {
        let size: f32 = self.average(row).iter().map(|weight| weight * weight).sum();
        size * self.history[row].updates
    }
}

fn add<const W: usize>(scores: &mut [f32; W], row: &[f32; W]) {
    for (score, weight) in scores.iter_mut().zip(row) {
        *score += weight;
    }
}

fn best(scores: &[f32], wanted: impl Fn(usize) -> bool) -> Option<usize> {
    (0..scores.len()).filter(|&at| wanted(at)).reduce(|best, at| if scores[at] > scores[best] { at } else { best })
}
