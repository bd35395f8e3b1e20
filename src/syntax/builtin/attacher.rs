//! Finds heads and labels. The network decides; linear models with many more features are asked
//! only when it is in doubt, and then the two vote.

use super::model::Model;
use super::network::{Found, HIDDEN, NAT, ROW, first_label};
use super::transition::{Arc, LEFT, ONLY_ROOT, SHIFT, State};

/// The score by which a linear model's right answers were trained to win.
pub(in crate::syntax) const MARGIN: f32 = 48.0;

/// What a point of a linear model's score counts in the network's.
const VOTE: i64 = NAT as i64 / 40;
/// The network is in doubt when its best move, or its best label, leads by less.
const CLOSE_MOVE: i32 = NAT * 3 / 4;
const CLOSE_LABEL: i32 = NAT * 2 / 5;
/// A thorough model asks for a vote at this many times those leads, and gives it less weight.
const THOROUGH_DOUBT: i32 = 2;
const THOROUGH_VOTE: i64 = NAT as i64 / 56;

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
    let (network, thorough) = (&model.network, model.lexicon.is_thorough());
    let (close, vote) = if thorough { (THOROUGH_DOUBT, THOROUGH_VOTE) } else { (1, VOTE) };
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
    start(model, state, found, &mut next);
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
                #[inline(always)]
                || model.mover.scores_with(&state.move_features(), thorough.then(|| state.further_features()).as_ref()),
                close * CLOSE_MOVE,
                vote,
            );
        }
        let Some(arc) = state.apply(action) else {
            top += 1;
            match stack.get_mut(top) {
                Some(sum) => *sum = next,
                None => stack.push(next),
            }
            start(model, state, found, &mut next);
            continue;
        };
        top -= 1;
        let (side, tag) = (arc.side(), state.nodes[arc.dependent].fine_tag);
        let label = choose(
            model.header.fitting[side][usize::from(tag)],
            #[inline(always)]
            |label| network.score(&hidden, first_label(side) + label),
            #[inline(always)]
            || model.labeller.scores(&state.label_features(arc)),
            close * CLOSE_LABEL,
            vote,
        );
        network
            .add(network.find(&state.arc_inputs(arc, label)), if action == LEFT { &mut next } else { &mut stack[top] });
        state.attach(arc, label);
        report(arc, label);
    }
}

/// Works out the sum of the next word, before it has dependents.
#[inline(always)]
fn start(model: &Model, state: &State, found: &[[Found; 4]], sum: &mut [i16; ROW]) {
    model.network.start(found[state.next], sum);
    if model.lexicon.is_thorough() {
        for group in &state.further_inputs(state.next) {
            model.network.add(model.network.find(group), sum);
        }
    }
}

/// The best class in the bit set `allowed`, which is not empty.
#[inline(always)]
fn choose<const W: usize>(
    allowed: u32,
    score: impl Fn(usize) -> i32,
    votes: impl FnOnce() -> [i16; W],
    close: i32,
    vote: i64,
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
        let votes = votes();
        best = i64::MIN;
        for class in classes() {
            best = best.max(keyed(scores[class] + i64::from(votes[class]) * vote, class));
        }
    }
    best as u8 as usize
}
