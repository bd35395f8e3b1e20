//! pyConText's modifiers: a table, or a stream of YAML documents.

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::Log;
use super::expression::{self, Subject};
use super::trigger::{Behaviour, Direction, Entries, Triggers};
use crate::text::Expression;
use crate::text::from_yaml;

/// The header is among this many rows.
const MAX_PREAMBLE: usize = 10;

#[derive(Deserialize)]
#[serde(expecting = "an item, with `Lex` and `Type`")]
struct Item {
    #[serde(alias = "Lex", alias = "LEX")]
    lex: String,
    #[serde(rename = "type", alias = "Type", alias = "TYPE")]
    categories: String,
    #[serde(alias = "Regex", alias = "REGEX")]
    regex: Option<String>,
    #[serde(alias = "Direction", alias = "DIRECTION")]
    direction: Option<String>,
}

type Items = Vec<(usize, Result<Item, String>)>;

pub(super) fn read(text: &str, triggers: &mut Triggers, log: &mut Log) -> Result<(), String> {
    let is_yaml = text.lines().any(|line| line.get(..4).is_some_and(|key| key.eq_ignore_ascii_case("lex:")));
    let (mut names, mut earlier) = (FxHashSet::default(), Vec::<Expression>::new());
    for (line, item) in if is_yaml { documents(text) } else { rows(text)? } {
        log.rule(line, |warnings| {
            let item = item?;
            let (behaviours, entries) = (item.behaviours()?, item.entries()?);
            let lex = item.lex.trim();
            let covers = |regex: &Expression| regex.find(lex).is_some_and(|found| found.len() == lex.len());
            // pyConText caches expressions by `Lex`, and of two matches with one span it keeps the first.
            if names.contains(lex) || entries.patterns.is_empty() && earlier.iter().any(covers) {
                warnings.push("an earlier rule has the same phrase, and only that one counts".to_owned());
                return Ok(());
            }
            let pattern = entries.patterns.first().and_then(|pattern| triggers.regexes.add(pattern).ok());
            triggers.add(&behaviours, entries, warnings)?;
            earlier.extend(pattern);
            names.insert(lex.to_owned());
            Ok(())
        });
    }
    Ok(())
}

impl Item {
    fn direction(&self) -> Option<Direction> {
        match self.direction.as_deref().unwrap_or_default().trim().to_lowercase() {
            own if own.is_empty() => Some(Direction::Pseudo),
            own if own.contains("forward") => Some(Direction::Forward),
            own if own.contains("backward") => Some(Direction::Backward),
            own => Direction::named(&own),
        }
    }

    fn behaviours(&self) -> Result<Vec<Behaviour>, String> {
        let direction =
            self.direction().ok_or("the direction is none of forward, backward, bidirectional and terminate")?;
        let behaviour = |category: &str| {
            let hides = category.eq_ignore_ascii_case("pseudoneg") && direction.gives_cue();
            Behaviour::new(category, if hides { Direction::Pseudo } else { direction })
        };
        let categories = self.categories.split(',').map(str::trim).filter(|category| !category.is_empty());
        Some(categories.map(behaviour).collect::<Vec<_>>())
            .filter(|all| !all.is_empty())
            .ok_or("there is no type".into())
    }

    fn entries(&self) -> Result<Entries, String> {
        match self.regex.as_deref().filter(|regex| !regex.trim().is_empty()) {
            Some(regex) => Ok(Entries::pattern(expression::adapt(regex, Subject::Sentence)?)),
            None => Entries::unescaped(self.lex.trim()),
        }
    }
}

/// Each document is read alone, so that a bad one costs only its own rule.
fn documents(text: &str) -> Items {
    let lines: Vec<_> = text.lines().zip(1..).collect();
    let item = |lines: &[(&str, usize)]| {
        let (_, first) =
            lines.iter().find(|(line, _)| !line.trim().is_empty() && !line.trim_start().starts_with('#'))?;
        let document: String = lines.iter().flat_map(|&(line, _)| [line, "\n"]).collect();
        let reason =
            |error: serde_yaml::Error| error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        Some((*first, from_yaml(&document).map_err(reason)))
    };
    lines.split(|(line, _)| matches!(line.trim_end(), "---" | "...")).filter_map(item).collect()
}

fn rows(text: &str) -> Result<Items, String> {
    let widest = |separator: &u8| {
        let cells = text.lines().take(MAX_PREAMBLE).map(|line| line.split(char::from(*separator)).count());
        cells.max().is_some_and(|cells| cells >= 4)
    };
    let separator = [b'\t', b';', b','].into_iter().find(widest);
    let separator = separator.ok_or("not a pyConText table, which has the columns Lex, Type, Regex and Direction")?;
    let (mut items, mut columns) = (Items::new(), [0, 1, 2, 3]);
    let line_of = super::line_finder(text);
    for row in crate::delimited::rows(text.as_bytes(), separator) {
        let row = row.map_err(|error| error.to_string())?;
        let rest = text.get(row.position().map_or(0, |position| position.byte() as usize)..).unwrap_or(text);
        let cell = |column: usize| row.get(columns[column]).map(str::to_owned);
        if let Some(named) = header(&row).filter(|_| items.len() < MAX_PREAMBLE) {
            columns = named;
            items.clear();
        } else if row.iter().any(|cell| !cell.trim().is_empty()) {
            let item = cell(0).zip(cell(1)).filter(|_| row.len() >= 4);
            let item = item.map(|(lex, categories)| Item { lex, categories, regex: cell(2), direction: cell(3) });
            items.push((
                line_of(rest.trim_start_matches('\n')),
                item.ok_or("the row has fewer than four columns".into()),
            ));
        }
    }
    Ok(items)
}

/// The columns of the phrase, type, expression and direction, if the row is a header.
fn header(row: &csv::StringRecord) -> Option<[usize; 4]> {
    let column = |name: &str| row.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name));
    let direction = column("direction").or_else(|| column("rule"))?;
    match ["lex", "type", "regex"].map(column) {
        [Some(lex), Some(categories), Some(regex)] => Some([lex, categories, regex, direction]),
        _ => (direction == 3).then_some([0, 1, 2, 3]),
    }
}
