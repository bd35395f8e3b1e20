//! Writes out the rules that might serve an example.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::pattern::{self, Pattern};
use super::plan::{Plan, Task};
use crate::dsl::notation::{comment, string};
use crate::workbench::sample::Marked;
use crate::{Error, Kind};

#[derive(PartialEq)]
pub(super) struct Proposal {
    pub text: String,
    pub pattern: String,
}

/// The rules to try, in their order. `core` is the part in which the pack's rules give a scope.
pub(super) fn proposals(
    plan: &Plan,
    name: Option<&str>,
    is_free: impl Fn(&str) -> bool,
    core: &str,
    misses: &[String],
) -> Result<Vec<Proposal>, Error> {
    if name.is_some_and(|name| !is_name(name)) {
        return Err(Error::Options("a rule's name has small letters, digits and `_`, and starts with a letter".into()));
    } else if let Some(name) = name.filter(|name| !is_free(name)) {
        return Err(Error::Options(format!("the pack already has a rule `{name}`")));
    }
    let tests =
        Vec::from_iter([test(plan)].into_iter().chain(misses.iter().map(|text| format!("miss {}", string(text)))));
    let mut proposals = Vec::new();
    for pattern in pattern::all(plan) {
        let name = name.map_or_else(|| own_name(plan, &pattern, &is_free), str::to_owned);
        for scope in &pattern.scopes {
            let statements = [pattern.clauses.as_slice(), &effects(plan, core, scope), &tests].concat().join("\n");
            let text = format!("## {}\n{} {{\n{statements}\n}}", documentation(plan, &pattern), heading(plan, &name));
            let proposal = Proposal { text, pattern: pattern.clauses.join(" ") };
            if !proposals.contains(&proposal) {
                proposals.push(proposal);
            }
        }
    }
    Ok(proposals)
}

fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.bytes().all(|c| matches!(c, b'a'..=b'z' | b'0'..=b'9' | b'_'))
}

/// The cue's words, or else its kind, and what the target is to it.
fn own_name(Plan { example, kind, task, .. }: &Plan, pattern: &Pattern, is_free: impl Fn(&str) -> bool) -> String {
    let letters: String =
        example.cue.text(&example.sample.text).to_lowercase().nfd().filter(|&c| !is_combining_mark(c)).collect();
    let words: Vec<_> = letters.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(4).collect();
    let cue = Some(words.join("_")).filter(|name| is_name(name)).unwrap_or(kind.name().to_owned());
    let name = format!("{cue}_{}{}", if *task == Task::Ignore { "spares_" } else { "" }, pattern.role);
    let numbered = (2..).map(|number| format!("{name}_{number}"));
    [name.clone()].into_iter().chain(numbered).find(|name| is_free(name)).unwrap_or(name)
}

fn documentation(Plan { example, kind, task, .. }: &Plan, Pattern { meaning, .. }: &Pattern) -> String {
    let pieces: Vec<_> = example.cue.iter().map(|piece| &example.sample.text[piece.clone()]).collect();
    let says = match *kind {
        _ if *task == Task::Ignore => format!("says nothing of {meaning}"),
        Kind::NEGATION => format!("denies {meaning}"),
        Kind::SPECULATION => format!("casts doubt on {meaning}"),
        Kind::HISTORICAL => format!("dates {meaning} to the past"),
        Kind::HYPOTHETICAL => format!("only foresees {meaning}"),
        Kind::EXPERIENCER => format!("gives {meaning} to another person"),
        own => format!("marks {meaning} as {own}"),
    };
    comment(&format!("\"{}\" {says}.", pieces.join(" … ")))
}

fn heading(Plan { task, class, kind, is_early, .. }: &Plan, name: &str) -> String {
    let subject = match (class, task) {
        (Some(class), _) => format!(" on @{class}"),
        (None, Task::Cue) => String::new(),
        (None, _) => format!(" on {kind}"),
    };
    format!("{}{} {name}{subject}", if *is_early { "early " } else { "" }, task.phase().name())
}

/// The statements after the pattern.
fn effects(Plan { task, kind, pieces, .. }: &Plan, core: &str, scope: &str) -> Vec<String> {
    let (kind, scope) = (format!("kind {kind}"), format!("let {core} = {scope}"));
    let rest: Vec<_> = (1..pieces.len()).map(pattern::name).collect();
    match task {
        Task::Cue if rest.is_empty() => vec![kind, scope],
        Task::Cue => vec![format!("join {}", rest.join(" | ")), kind, scope],
        Task::Scope => vec![scope],
        Task::Apply => vec![kind],
        Task::Ignore => vec!["ignore".to_owned()],
    }
}

fn test(Plan { example, .. }: &Plan) -> String {
    let text = &example.sample.text;
    let expectation = |Marked { target, holds, details, .. }: &Marked| {
        let statuses = holds.iter().map(|kind| kind.field()).chain(holds.is_empty().then_some("affirmed"));
        let words: Vec<_> = statuses.chain(details.iter().map(|(_, written)| written.as_str())).collect();
        format!("{} {}", words.join(" "), string(&text[target.span.clone()]))
    };
    let expectations: Vec<_> = example.sample.targets.iter().map(expectation).collect();
    format!("test {} {{ {} }}", string(text), expectations.join(" "))
}
