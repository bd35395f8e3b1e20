//! Lets a learnt model see one window after the rules, and change what they found.

use std::ops::Range;

use smallvec::SmallVec;

use crate::analysis::{Assertion, Evidence, Finding};
use crate::error::Error;
use crate::kind::Kind;
use crate::syntax::{Layer, Tree};
use crate::text::{Flags, Folder, Spans, Tokens};

/// What a finding names as its class or rule, and evidence as its rule, where a model decided.
pub(crate) const MODEL: &str = "model";

/// Whatever has the last word after the rules.
pub(crate) trait Reviser {
    /// Whether it must see a window in which the rules have nothing to do.
    fn wants(&self, text: &str, tokens: &Tokens, window: Range<usize>, has_targets: bool) -> bool;

    fn revise(&self, desk: &mut dyn Desk) -> Result<(), Error>;
}

/// What the rules make of one cue.
#[derive(Clone)]
pub(crate) struct Proposal {
    /// Tells it from the window's other proposals.
    pub id: usize,
    pub finding: Finding,
    /// The rules found this cue, and kept it.
    pub standing: bool,
    /// The pack's own parts that are not empty.
    pub parts: SmallVec<[(&'static str, Spans); 3]>,
    /// The last veto or cue rule that matched, then the rules of the scope, event, focus and reference.
    pub rules: [&'static str; 5],
}

/// One of the words that rules see.
pub(crate) struct Unit {
    pub span: Range<usize>,
    pub flags: Flags,
    /// The word of the tree that it stands for.
    pub node: Option<usize>,
    /// The first and the last of its lexicon classes, by name.
    pub classes: [&'static str; 2],
}

/// A window whose rules have all run, at whatever width.
pub(crate) trait Desk<'a> {
    fn text(&self) -> &'a str;

    fn tokens(&self) -> &'a Tokens;

    fn folder(&self) -> &'a Folder;

    /// Where to say why an answer was changed, if anyone asks.
    fn notes(&mut self) -> Option<&mut Vec<String>>;

    /// The window's words and, if a `layer` is asked for and there is a parser, its tree.
    fn units(&mut self, layer: Option<Layer>) -> (Vec<Unit>, Option<&Tree>);

    /// Whether the window's heads have been read.
    #[cfg_attr(not(feature = "formats"), expect(dead_code, reason = "only training asks"))]
    fn has_heads(&self) -> bool;

    /// The cues of this window that the rules kept or dropped.
    fn proposals(&self) -> Vec<Proposal>;

    /// What the rules would make of a cue that they did not find. It changes no other finding.
    fn propose(&mut self, kind: Kind, cue: &Spans) -> Proposal;

    /// The window's targets, each with its index in the analysis.
    fn targets(&self) -> SmallVec<[(usize, &Assertion); 8]>;

    /// The proposal that evidence rests on, unless its cue is in an earlier window.
    fn source(&self, evidence: &Evidence) -> Option<usize>;

    /// Makes these the window's findings. If they have `changed`, the target rules decide anew.
    fn replace(&mut self, proposals: Vec<Proposal>, changed: bool);

    /// Gives a target a kind because of a proposal that is among the findings, or takes the kind from it.
    fn set_status(&mut self, target: usize, kind: Kind, because: Option<usize>, confidence: f32);

    /// The window's tokens.
    fn window(&self) -> Range<usize>;
}
