//! Finds heads and labels. The network decides; linear models with many more features are asked
//! only when it is in doubt, and then the two vote.

use super::model::Model;
use super::network::{Found, HIDDEN, NAT, ROW, first_label};
use super::transition::{Arc, LEFT, ONLY_ROOT, SHIFT, State};
use crate::linear::{Feature, Weights};

/// The score by which a linear model's right answers were trained to win.
pub(in crate::syntax) const MARGIN: f32 = 48.0;

/// What a point of a linear model's score counts in the network's.
const VOTE: i64 = NAT as i64 / 40;
/// The network is in doubt when its best move, or its best label, leads by less.
const CLOSE_MOVE: i32 = NAT * 3 / 4;
const CLOSE_LABEL: i32 = NAT * 2 / 5;

/// What the network keeps of each word.
#[derive(Default)]
pub(super) struct Sums {
    found: Vec<[Found; 4]>,
    /// The sums of two blanks and of the words on the stack. It only grows.
    stack: Vec<[i16; ROW]>,
}

/// Parses the sentence on which `state` was started, and reports each arc but the root's with its label.
#[inline(always)]
pub(super) fn attach(
    model: &Model,
    state: &mut State,
    Sums { found, stack }: &mut Sums,
    mut report: impl FnMut(Arc, usize),
) {
    let network = &model.network;
    found.clear();
    for word in 0..=state.words {
        let [a, b, c, d] = &state.word_inputs(word);
        found.push([network.find(a), network.find(b), network.find(c), network.find(d)]);
    }
    for &group in found.as_flattened() {
        network.warm(group);
    }
    stack.resize(stack.len().max(2), [0; ROW]);
    let (mut next, mut top) = ([0; ROW], 1);
    network.start(found[0], &mut next);
    loop {
        let moves = state.moves();
        if moves == 0 || moves == ONLY_ROOT {
            return;
        }
        let (mut hidden, mut action) = ([0; HIDDEN], SHIFT);
        if moves != 1 << SHIFT {
            hidden = network.hidden([&next, &stack[top], &stack[top - 1]], &state.stack_inputs());
            action = choose(
                moves as u32,
                #[inline(always)]
                |action| network.score(&hidden, action),
                &model.mover,
                || state.move_features(),
                CLOSE_MOVE,
            );
        }
        let Some(arc) = state.apply(action) else {
            top += 1;
            match stack.get_mut(top) {
                Some(sum) => *sum = next,
                None => stack.push(next),
            }
            network.start(found[state.next], &mut next);
            continue;
        };
        top -= 1;
        let (side, tag) = (arc.side(), state.nodes[arc.dependent].fine_tag);
        let label = choose(
            model.header.fitting[side][usize::from(tag)],
            #[inline(always)]
            |label| network.score(&hidden, first_label(side) + label),
            &model.labeller,
            || state.label_features(arc),
            CLOSE_LABEL,
        );
        network
            .add(network.find(&state.arc_inputs(arc, label)), if action == LEFT { &mut next } else { &mut stack[top] });
        state.attach(arc, label);
        report(arc, label);
    }
}

/// The best class in the bit set `allowed`, which is not empty.
#[inline(always)]
fn choose<const W: usize, const N: usize>(
    allowed: u32,
    score: impl Fn(usize) -> i32,
    linear: &Weights<W>,
    features: impl FnOnce() -> [Feature; N],
    close: i32,
) -> usize {
    if allowed.is_power_of_two() {
        return allowed.trailing_zeros() as usize;
    }
    let classes = || {
        let mut rest = allowed;
        std::iter::from_fn(move || {
            let class = (rest != 0).then_some(rest.trailing_zeros() as usize % W)?;
            rest &= rest - 1;
            Some(class)
        })
    };
    // A score with its class in the low bits, so that a maximum finds both without a branch.
    let keyed = |score: i64, class: usize| score << 8 | class as i64;
    let (mut scores, mut best, mut second) = ([0; W], i64::MIN, i64::MIN);
    for class in classes() {
        scores[class] = i64::from(score(class));
        let key = keyed(scores[class], class);
        (best, second) = (best.max(key), second.max(best.min(key)));
    }
    if best - second < keyed(close.into(), 0) {
        let votes = linear.scores(&features());
        best = i64::MIN;
        for class in classes() {
            best = best.max(keyed(scores[class] + i64::from(votes[class]) * VOTE, class));
        }
    }
    best as u8 as usize
}
