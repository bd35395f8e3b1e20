//! A share of weighted rows, with its 95% interval.
//!
//! It is the interval of Clopper and Pearson, carried over to weights as Fay and Feuer do for rates: each side's total
//! is taken for a gamma variable with the same mean and variance, and a bound supposes one more row on the other side.
//! That row weighs as much as those that could have been there. So a recall is not sure just because the few rows that
//! stand for thousands of affirmed mentions had no miss.

use statrs::function::beta::inv_beta_reg;

/// The chance that is left outside each bound.
const TAIL: f64 = 0.025;

/// A figure in percent, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// Some rows: their number, and the sums of their weights and of the squares of those.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mass {
    pub rows: usize,
    sum: f64,
    squares: f64,
}

impl Mass {
    pub fn with(self, weight: f64) -> Self {
        self.and(Self { rows: 1, sum: weight, squares: weight * weight })
    }

    pub fn and(self, other: Self) -> Self {
        Self { rows: self.rows + other.rows, sum: self.sum + other.sum, squares: self.squares + other.squares }
    }

    /// The weight of the row that stands for a mention picked at random, on average. It is also the gamma's scale.
    pub fn typical(self) -> Option<f64> {
        (self.rows > 0).then(|| self.squares / self.sum)
    }
}

impl Estimate {
    /// The share of `right` in both, unless both are empty. Each comes with the weight of a row that it might gain.
    pub(super) fn share((right, more_right): (Mass, f64), (wrong, more_wrong): (Mass, f64)) -> Option<Self> {
        (right.rows + wrong.rows > 0).then(|| Self {
            value: 100.0 * right.sum / (right.sum + wrong.sum),
            low: 100.0 * least_share(right, wrong.with(more_wrong)),
            high: 100.0 * (1.0 - least_share(wrong, right.with(more_right))),
        })
    }
}

fn least_share(own: Mass, other: Mass) -> f64 {
    let Some((own_scale, other_scale)) = own.typical().zip(other.typical()) else { return 0.0 };
    let beta = inv_beta_reg(own.sum / own_scale, other.sum / other_scale, TAIL);
    own_scale * beta / (own_scale * beta + other_scale * (1.0 - beta))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn share(right: usize, wrong: usize, weight: f64) -> [f64; 3] {
        let mass = |rows| ((0..rows).fold(Mass::default(), |mass, _| mass.with(weight)), weight);
        let Estimate { value, low, high } = Estimate::share(mass(right), mass(wrong)).unwrap();
        [value, low, high].map(|figure| (figure * 100.0).round() / 100.0)
    }

    #[test]
    fn equal_weights_give_the_interval_of_clopper_and_pearson() {
        for weight in [1.0, 37.5] {
            assert_eq!(share(8, 2, weight), [80.0, 44.39, 97.48]);
            assert_eq!(share(10, 0, weight), [100.0, 69.15, 100.0]);
            assert_eq!(share(0, 1, weight), [0.0, 0.0, 97.5]);
        }
        assert_eq!(share(900_000, 100_000, 1.0), [90.0, 89.94, 90.06]);
    }
}
