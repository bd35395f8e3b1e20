//! Linear classifiers and rankers over hashed features, with one-byte weights.
//!
//! A [`Learner`] is shown examples for a few passes, [shrunk](Learner::shrink) to the size that
//! will be stored, shown them again and [finished](Learner::finish) into [`Weights`]. Prediction
//! is integer arithmetic, so a model gives the same answers on every machine.
//!
//! Both types take the width `W` of a row in bytes. One byte of it tells whose row it is, which
//! leaves room for `W - 1` classes. A ranker uses one class, so its width is 2.

mod feature;
mod learner;
mod random;
mod weights;

pub(crate) use feature::{Feature, SEED, extend, features, hash, joined};
pub(crate) use learner::{Learner, Regime};
pub(crate) use random::Random;
pub(crate) use weights::Weights;
