//! NegEx and ConText trigger files: a phrase and a tag on each line.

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
            let tagged = rule.strip_suffix(']').and_then(|rule| rule.rsplit_once('['));
            let (phrase, tag) = tagged.ok_or("the line does not end with a tag, such as [PREN]")?;
            let tag = tag.trim().to_uppercase();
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
            // A spreadsheet may have put its own separator before the tag.
            triggers.add(&[behaviour], Entries::unescaped(phrase.trim_end_matches([',', ';']).trim())?, warnings)
        });
    }
    Ok(())
}
