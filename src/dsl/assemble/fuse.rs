//! Shortens finished operations.

use rustc_hash::FxHashSet;

use crate::dsl::code::{Action, NOTHING, Op, Slot, Then, UNREAD, When};

/// Drops each operation that only copies the result of the one before, which takes over what it then does.
pub(super) fn copies(ops: Vec<Op>) -> Vec<Op> {
    let landing = |at: usize, op: &Op| match op.then {
        Then::Jump(by) if op.when != When::Never => Some((at + 1).wrapping_add_signed(by as isize)),
        _ => None,
    };
    let landings: FxHashSet<usize> = ops.iter().enumerate().filter_map(|(at, op)| landing(at, op)).collect();
    let (mut kept, mut places) = (Vec::<(Op, usize)>::new(), Vec::new());
    for (at, op) in ops.into_iter().enumerate() {
        places.push(kept.len());
        let is_copy_of = |slot: Slot| {
            (op.action, op.b) == (Action::Or, NOTHING)
                && (op.a == slot && (op.to == slot || op.to == UNREAD) || op.to == UNREAD && op.when == When::Always)
        };
        match kept.last_mut() {
            Some((last, origin)) if last.when == When::Never && is_copy_of(last.to) && !landings.contains(&at) => {
                (last.when, last.then, *origin) = (op.when, op.then, at);
            }
            _ => kept.push((op, at)),
        }
    }
    let relink = |(place, (op, origin)): (usize, (Op, usize))| match landing(origin, &op) {
        Some(old) => Op { then: Then::Jump(places[old] as i32 - place as i32 - 1), ..op },
        None => op,
    };
    kept.into_iter().enumerate().map(relink).collect()
}
