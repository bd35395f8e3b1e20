//! Finds the cues that no rule gives a scope. They would be found, and leave every target affirmed.

use rustc_hash::{FxHashMap, FxHashSet};

use super::words::{declarations, has_entries};
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem};
use crate::dsl::ast::{Item, Phase, Rule, Statement, Subject};
use crate::pack::Pack;

/// A warning for each of the pack's own classes of cues, and each `kind` of its cue rules, that nothing serves.
pub(super) fn find(pack: &Pack) -> Vec<Problem> {
    let rules = pack.layers.iter().flat_map(|layer| &layer.items).filter_map(|item| match item {
        Item::Rule(rule) => Some(rule),
        _ => None,
    });
    let (mut classes, mut kinds) = (FxHashSet::default(), FxHashSet::default());
    for rule in rules.clone().filter(|rule| gives_scope(rule)) {
        kinds.extend((rule.on.is_empty() && rule.phase != Phase::Cue).then_some("any"));
        for subject in &rule.on {
            match subject {
                Subject::Class(name) => classes.insert(name.text.as_str()),
                Subject::Name(name) => kinds.insert(name.text.as_str()),
            };
        }
    }
    if kinds.contains("any") {
        return Vec::new();
    }
    // A rule on a class is also tried on the cues of other classes that have the same words.
    let served = declarations(pack).filter(|class| classes.contains(class.name.as_str()));
    let words: FxHashSet<_> = served.clone().flat_map(|class| class.forms.iter().chain(&class.lemmas)).collect();
    let included: Vec<_> = served.flat_map(|class| &class.include).collect();
    classes.extend(included.into_iter().map(String::as_str));
    let problem = |place: Place, what: String, kind: &str| {
        Problem::new(place, format!("no rule gives a scope to {what}, so they apply to no target"))
            .help(format!("add a `scope` rule on `{kind}`, or put `extends: ud` in the manifest"))
    };

    let mut problems = Vec::new();
    let kind_of: FxHashMap<_, _> = declarations(pack).filter_map(|own| Some((&own.name, own.kind.as_ref()?))).collect();
    for class in declarations(pack).filter(|class| class.place.file >= pack.own_sources && has_entries(class)) {
        if let Some(kind) = kind_of.get(&class.name).filter(|kind| **kind != "pseudo" && !kinds.contains(kind.as_str()))
            && !class.forms.iter().chain(&class.lemmas).any(|form| words.contains(form))
            && !class.include.iter().any(|other| classes.contains(other.as_str()))
            && !classes.contains(class.name.as_str())
        {
            problems.push(problem(class.place, format!("the cues of `{}`", class.name), kind));
        }
    }
    let is_served = |subject: &Subject| matches!(subject, Subject::Class(name) if classes.contains(name.text.as_str()));
    for rule in rules.filter(|rule| rule.phase == Phase::Cue && rule.name.place.file >= pack.own_sources) {
        for (statement, _) in rule.statements.iter().filter(|_| !gives_scope(rule) && !rule.on.iter().any(is_served)) {
            if let Statement::Kind(kind) = statement
                && !kinds.contains(kind.text.as_str())
            {
                problems.push(problem(kind.place, format!("the cues of `{}`", rule.name.text), &kind.text));
            }
        }
    }
    problems.truncate(MAX_PROBLEMS);
    problems
}

/// Whether a rule can bring its cues to bear on a target.
fn gives_scope(rule: &Rule) -> bool {
    let has = |wanted: fn(&Statement) -> bool| rule.statements.iter().any(|(statement, _)| wanted(statement));
    match rule.phase {
        Phase::Scope | Phase::Reference => true,
        Phase::Cue | Phase::Profile => has(|own| matches!(own, Statement::Let { name, .. } if name.text == "scope")),
        _ => false,
    }
}
