//! Cuts a text into pieces by the scopes, targets and cues that cover them.

use std::collections::VecDeque;
use std::ops::Range;
use std::slice;

use smallvec::SmallVec;

use crate::Analysis;

/// How many scopes, targets and cues are shown over one character. Any more are only listed.
const LANES: [usize; 3] = [5, 2, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Scope,
    Target,
    Cue,
}

/// One range of a scope, a target or a cue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub role: Role,
    /// The index of its finding or target.
    pub index: usize,
    /// Marks of one role that overlap are in different lanes.
    pub lane: usize,
    pub range: Range<usize>,
}

pub(super) type Marks = SmallVec<[Mark; 4]>;

/// The marks still to come, in text order within each lane.
pub(super) struct Highlights {
    lanes: Vec<VecDeque<Mark>>,
}

impl Highlights {
    pub fn new(analysis: &Analysis) -> Self {
        let Analysis { findings, targets, .. } = analysis;
        let layers: [(Role, Vec<&[Range<usize>]>); 3] = [
            (Role::Scope, findings.iter().map(|finding| &*finding.scope).collect()),
            (Role::Target, targets.iter().map(|target| slice::from_ref(&target.span)).collect()),
            (Role::Cue, findings.iter().map(|finding| &*finding.cue).collect()),
        ];
        let mut lanes = Vec::new();
        for ((role, spans), count) in layers.into_iter().zip(LANES) {
            let mut own = vec![VecDeque::<Mark>::new(); count];
            let mut starts: Vec<_> =
                spans.iter().zip(0..).filter_map(|(all, at)| Some((all.first()?.start, at))).collect();
            starts.sort_unstable();
            for (start, index) in starts {
                if let Some(lane) = own.iter().position(|lane| lane.back().is_none_or(|last| last.range.end <= start)) {
                    own[lane].extend(spans[index].iter().map(|range| Mark { role, index, lane, range: range.clone() }));
                }
            }
            lanes.extend(own.into_iter().filter(|lane| !lane.is_empty()));
        }
        Self { lanes }
    }

    /// Calls `each` on the pieces of `range`, which lies after that of the last call.
    pub fn cut(&mut self, mut range: Range<usize>, mut each: impl FnMut(Range<usize>, Marks)) {
        while !range.is_empty() {
            let (mut end, mut marks) = (range.end, Marks::new());
            for lane in &mut self.lanes {
                while lane.pop_front_if(|mark| mark.range.end <= range.start).is_some() {}
                match lane.front() {
                    Some(mark) if mark.range.start <= range.start => {
                        end = end.min(mark.range.end);
                        marks.push(mark.clone());
                    }
                    Some(mark) => end = end.min(mark.range.start),
                    None => {}
                }
            }
            each(range.start..end, marks);
            range.start = end;
        }
    }
}
