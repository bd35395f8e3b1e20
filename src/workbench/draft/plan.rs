//! Decides what sort of rule an example needs, from what the pack makes of it today.

use std::ops::Range;

use super::example::{Example, outside};
use crate::dsl::ast::Phase;
use crate::engine::trace::{Trace, WindowTrace};
use crate::lexicon::Role;
use crate::pack::Pack;
use crate::text::Tokens;
use crate::workbench::{all_rules, rules};
use crate::{Analysis, Error, Finding, Kind, Spans};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    /// The words are no cue yet, or are part of one, or one of another kind.
    Cue,
    /// They are one, whose scope falls short of the target.
    Scope,
    /// The target is in their scope, and a target rule keeps them away.
    Apply,
    /// They reach a target that is affirmed.
    Ignore,
}

pub(super) struct Plan<'a> {
    pub example: &'a Example,
    pub window: &'a WindowTrace,
    /// The words of the text, before any cue cuts them.
    pub words: Tokens,
    pub task: Task,
    pub kind: Kind,
    /// The class that the lexicon finds in the cue.
    pub class: Option<&'static str>,
    /// The pieces of the cue that the pattern names. The first is `$cue`, and a cue rule joins the others to it.
    pub pieces: Vec<Range<usize>>,
    /// Whether a rule that comes before the new one would otherwise take the cue.
    pub is_early: bool,
    is_right_already: bool,
}

impl Task {
    pub fn phase(self) -> Phase {
        match self {
            Self::Cue => Phase::Cue,
            Self::Scope => Phase::Scope,
            Self::Apply | Self::Ignore => Phase::Target,
        }
    }
}

impl<'a> Plan<'a> {
    pub fn new(pack: &Pack, example: &'a Example, analysis: &Analysis, trace: &'a Trace) -> Result<Self, Error> {
        let Example { sample, cue, target, .. } = example;
        let holds_all = |window: &&WindowTrace| {
            let has = |span: &Range<usize>| window.units.iter().any(|unit| overlap(unit, span));
            cue.iter().chain([target]).all(has)
        };
        let apart = || Error::Options("the cue and its target must be in one sentence".to_owned());
        let window = trace.windows.iter().find(holds_all).ok_or_else(apart)?;

        let (task, kind, finding) = task(example, analysis)?;
        let words = finding.map_or(cue, |finding| &finding.cue);
        // Of several hits, a rule is tried on the one that takes the others in.
        let today = finding.or(analysis.findings.iter().find(|own| cue.iter().any(|piece| own.cue.overlaps(piece))));
        let hits = || window.hits.iter().filter(|hit| hit.kept && words.overlaps(&hit.span));
        let of_finding = |own: &Finding| Some((hits().find(|hit| hit.classes.contains(&own.class))?, own.class));
        let of_lexicon = || {
            let hit = hits().find(|hit| finding.is_none() && matches!(hit.role, Role::Cue(_)))?;
            Some((hit, *hit.classes.first()?))
        };
        let (hit, class) = today.and_then(of_finding).or_else(of_lexicon).unzip();
        let anchor = match hit.and_then(|hit| Some((&hit.span, words.iter().find(|own| overlap(own, &hit.span))?))) {
            Some((hit, own)) => hit.start.max(own.start)..hit.end.min(own.end),
            None => words[0].clone(),
        };
        let mut pieces = vec![anchor.clone()];
        if task == Task::Cue {
            let anchor = Spans::from_iter([anchor]);
            pieces.extend(cue.iter().flat_map(|piece| outside(&sample.text, piece, &anchor)));
        }

        let comes_first = |name: &str| {
            all_rules(pack).any(|rule| rule.name.text == name && rule.early)
                || rules(pack, pack.layers.len() - 1).any(|rule| rule.name.text == name)
        };
        let on_cue = window.attempts.iter().filter(|tried| tried.matched && tried.anchor.overlaps(&pieces[0]));
        let is_early = on_cue.filter(|tried| tried.phase == task.phase()).any(|tried| comes_first(tried.rule));
        let is_right_already = sample.targets.iter().zip(&analysis.targets).all(|(marked, found)| {
            let kinds = || found.evidence.iter().map(|own| own.kind);
            kinds().count() == marked.holds.len() && kinds().all(|kind| marked.holds.contains(&kind))
        });
        let mut words = Tokens::default();
        words.read(&sample.text, &pack.settings.folder());
        Ok(Self { example, window, words, task, kind, class, pieces, is_early, is_right_already })
    }

    /// What to say beside a rule that passes its tests, or that does not.
    pub fn notes(&self, passes: bool) -> Vec<String> {
        let on_cue = |anchor: &Spans| self.pieces.iter().any(|piece| anchor.overlaps(piece));
        let vetoes = self.window.attempts.iter().filter(|tried| tried.phase == Phase::Veto && tried.matched && !passes);
        let vetoes = vetoes.filter(|tried| on_cue(&tried.anchor));
        let vetoes =
            vetoes.map(|tried| format!("the veto `{}` drops the cue first; override or disable it", tried.rule));
        let needless = "the pack already gives these statuses without the rule";
        vetoes.chain(self.is_right_already.then(|| needless.to_owned())).collect()
    }
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// The task, the cue's kind and, unless the task is to make one, its finding.
fn task<'a>(example: &Example, analysis: &'a Analysis) -> Result<(Task, Kind, Option<&'a Finding>), Error> {
    let Example { sample, cue, target, kind } = example;
    let assertion = analysis.targets.iter().find(|own| overlap(&own.span, target));
    let mut applying = assertion.iter().flat_map(|own| &own.evidence).map(|own| &analysis.findings[own.finding]);
    let Some(kind) = *kind else {
        let reason = "this cue does not reach the target, so no rule need keep it away; give the target a status, \
                      as in [fever](negated), to make it reach";
        let finding = applying.find(|finding| cue.iter().any(|piece| finding.cue.overlaps(piece)));
        let finding = finding.ok_or_else(|| Error::Options(reason.to_owned()))?;
        return Ok((Task::Ignore, finding.kind, Some(finding)));
    };
    let is_marked = |finding: &&Finding| {
        finding.kind == kind && cue.iter().all(|piece| outside(&sample.text, piece, &finding.cue).is_empty())
    };
    Ok(match analysis.findings.iter().find(is_marked) {
        Some(finding) if finding.scope.overlaps(target) && applying.all(|own| own.kind != kind) => {
            (Task::Apply, kind, Some(finding))
        }
        Some(finding) => (Task::Scope, kind, Some(finding)),
        None => (Task::Cue, kind, None),
    })
}
