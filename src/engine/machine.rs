//! What the engine holds while it works on a window. The phases and the queries are methods of [`Machine`].

use smallvec::SmallVec;

use super::trace::Trace;
use super::window::Window;
use super::{Document, Syntax, TreeView, WordSet};
use crate::analysis::Analysis;
use crate::dsl::Program;
use crate::dsl::code::WATCHED;
use crate::dsl::ir::{Basis, part};
use crate::layout::Reach;
use crate::lexicon::{ClassId, KindId};
use crate::text::Verdicts;

/// The most turns that the loops of all patterns may take in one window.
pub(super) const MAX_TURNS: usize = 1_000_000;

/// A finding while rules work on it.
#[derive(Clone, Default)]
pub(super) struct Draft<const N: usize> {
    pub parts: [WordSet<N>; part::MAX],
    /// The classes that hold exactly its hit, the one that gave its kind first.
    pub classes: SmallVec<[ClassId; 8]>,
    pub kind: Option<KindId>,
    pub alive: bool,
    pub reach: Option<Reach>,
    /// Its cue is in an earlier sentence, and reaches over this one.
    pub carried: bool,
    /// Those whom its cue names, if that is in an earlier window.
    pub relatives: Vec<&'static str>,
    /// The relative who was last named within its reach.
    pub last_named: Option<&'static str>,
    /// Its index in the analysis. It has one from the start if its cue is in an earlier window.
    pub finding: Option<usize>,
    pub rules: SmallVec<[&'static str; 5]>,
}

/// Buffers that are reused from window to window and from text to text.
#[derive(Default)]
pub(super) struct State<const N: usize> {
    pub(super) window: Window<N>,
    pub(super) view: TreeView<N>,
    pub(super) drafts: Vec<Draft<N>>,
    pub(super) mentions: Vec<Mention<N>>,
    pub(super) shared: Vec<Kept>,
    /// For each [`Basis`], when it last changed. The clock never goes back, even for another program.
    pub(super) epochs: [u64; 3],
    pub(super) folded: String,
    pub(super) verdicts: Verdicts,
    /// Those of patterns' loops so far.
    pub(super) turns: usize,
}

impl<const N: usize> State<N> {
    /// Makes room for a program, and forgets the last window.
    pub(super) fn reset(&mut self, program: &Program, watched: bool) {
        self.window.sets[WATCHED as usize] = if watched { self.window.all } else { WordSet::EMPTY };
        self.shared.resize(program.code.shared.len(), Kept::default());
        self.view.reset();
        self.turns = 0;
        self.changed(Basis::Window);
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.turns > MAX_TURNS
    }

    /// Forgets the shared values that rest on `basis`, or on more.
    #[inline]
    pub(super) fn changed(&mut self, basis: Basis) {
        let now = self.epochs[Basis::Findings as usize] + 1;
        self.epochs[basis as usize..].fill(now);
    }
}

/// A program at work on one document.
pub(super) struct Machine<'a, const N: usize> {
    pub program: &'a Program,
    pub document: &'a Document<'a>,
    pub syntax: Syntax<'a>,
    pub state: &'a mut State<N>,
    pub analysis: &'a mut Analysis,
    pub trace: Option<&'a mut Trace>,
    /// The draft and, in the target phase, the mention that rules are about.
    pub current: usize,
    pub target: Option<usize>,
}

/// What is known of a shared definition.
#[derive(Clone, Copy, Default)]
pub(super) struct Kept {
    /// The epoch of its basis when it was last evaluated.
    pub epoch: u64,
    /// Where to go on once it has been. No definition uses itself, so one place is enough.
    pub resume: usize,
}

/// A target in the current window.
pub(super) struct Mention<const N: usize> {
    /// Its index in the analysis.
    pub index: usize,
    pub words: WordSet<N>,
}
