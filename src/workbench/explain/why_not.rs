//! Says why a rule was never tried on a text.

use super::{Explanation, Prepared};
use crate::dsl::ast::{Phase, Subject};
use crate::engine::trace::HitTrace;
use crate::lexicon::Role;
use crate::workbench::{all_rules, quoted};

/// The reason, unless the rule was tried.
pub(super) fn never_tried(explanation: &Explanation, name: &str) -> Option<String> {
    let Explanation { by, text, trace, analysis, .. } = explanation;
    let Prepared { pack, detector, .. } = &**by;
    let attempts = || trace.windows.iter().flat_map(|window| &window.attempts);
    let written = all_rules(pack).find(|rule| rule.name.text == name)?;
    if attempts().any(|tried| tried.rule == name) {
        return None;
    }
    let heading = format!("{name} was not tried");
    let program = &detector.program;
    let Some(rule) = program.phases[written.phase as usize].rules.iter().find(|rule| rule.name == name) else {
        return Some(format!("{heading}: it is disabled, or is not for this profile"));
    };
    if written.phase == Phase::Detail {
        return Some(format!("{heading}: no target has what it is on, or an earlier rule gave the detail"));
    }
    let concerns = |hit: &&HitTrace| {
        let by_class = rule.classes.iter().any(|&class| hit.classes.contains(&program.lexicon.class_names[class]));
        by_class || matches!(hit.role, Role::Cue(kind) if rule.kinds >> kind & 1 == 1)
    };
    let reason = |hit: &HitTrace| {
        let on_it = || attempts().filter(|tried| tried.matched && tried.anchor.overlaps(&hit.span));
        let why = if !hit.kept {
            "lost to an overlapping hit".to_owned()
        } else if let Some(first) = on_it().find(|tried| tried.phase == written.phase) {
            format!("was taken by {}, which comes first", first.rule)
        } else if let Some(dropper) = on_it().find(|tried| tried.rejected && tried.phase < written.phase) {
            format!("was dropped by {}", dropper.rule)
        } else if !analysis.findings.iter().any(|finding| finding.cue.overlaps(&hit.span)) {
            "is no cue: its class has no kind, or another cue absorbed it".to_owned()
        } else if written.phase == Phase::Target {
            "reaches no target".to_owned()
        } else {
            "became part of another cue, or got another kind".to_owned()
        };
        format!("\n  {} {why}", quoted(&text[hit.span.clone()]))
    };
    let reasons: String = trace.windows.iter().flat_map(|window| &window.hits).filter(concerns).map(reason).collect();
    if !reasons.is_empty() {
        return Some(format!("{heading}:{reasons}"));
    }
    let subject = |subject: &Subject| match subject {
        Subject::Class(class) => format!("@{}", class.text),
        Subject::Name(kind) => kind.text.clone(),
    };
    let mut versions = all_rules(pack).filter(|rule| rule.name.text == name);
    let Some(said) = versions.find(|rule| !rule.on.is_empty()) else {
        return Some(format!("{heading}: its first pattern finds no `$cue` here, or only words that are another cue"));
    };
    let subjects: Vec<_> = said.on.iter().map(subject).collect();
    Some(format!("{heading}: it is on {}, and the lexicon finds no such word here", subjects.join(", ")))
}
