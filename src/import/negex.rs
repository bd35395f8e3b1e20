//! NegEx and ConText trigger files: a phrase and a tag on each line.

use std::sync::LazyLock;

use regex::Regex;

use super::trigger::{Behaviour, Direction, Entries, Triggers};
use super::{Log, rule_lines};
use crate::Kind;

/// How far a `[ONEW]` trigger reaches, in words.
const CLOSE_BY: usize = 4;

pub(super) fn read(text: &str, kind: Kind, triggers: &mut Triggers, log: &mut Log) -> Result<(), String> {
    triggers.start_pass();
    let pass = Some(kind);
    for (rule, line) in rule_lines(text) {
        log.rule(line, |warnings| {
            let (phrase, tag) = split(rule)?;
            let (kind, direction) = match tag.as_str() {
                "PREN" | "FSTT" | "ONEW" => (kind, Direction::Forward),
                "POST" => (kind, Direction::Backward),
                "PREP" => (Kind::SPECULATION, Direction::Forward),
                "POSP" => (Kind::SPECULATION, Direction::Backward),
                "PSEU" => (kind, Direction::Pseudo),
                "CONJ" => (kind, Direction::Terminate),
                _ => return Err("the tag is none of PREN, POST, PREP, POSP, PSEU, CONJ, ONEW and FSTT".to_owned()),
            };
            let behaviour = Behaviour {
                window: (tag == "ONEW").then_some(CLOSE_BY),
                pass,
                ..Behaviour::new(kind.name(), direction)
            };
            triggers.add(&[behaviour], Entries::unescaped(phrase)?, warnings)
        });
    }
    Ok(())
}

/// A line's phrase and its tag in capitals. A spreadsheet may have added quotes, its own separator or a column of notes.
fn split(rule: &str) -> Result<(&str, String), &'static str> {
    static TAG: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"\[\s*([A-Za-z]+)\s*\](?:"?\s*(?:$|[\t,;]))"#).expect("a fixed expression"));
    let found = TAG.captures(rule).ok_or("the line has no tag after its phrase, such as [PREN]")?;
    let tag = found.get_match().range();
    let cells = [&rule[..tag.start], &rule[tag.end..]];
    let cells = cells.map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"')));
    match cells.into_iter().find(|cell| !cell.is_empty()).unwrap_or_default() {
        phrase if phrase.contains('\t') => Err("the phrase must be one column, next to its tag"),
        phrase => Ok((phrase, found[1].to_uppercase())),
    }
}
