//! The matches of a search, and their counts.

use std::slice;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::flat::MAX_REPEATED;
use super::table::{Row, TableFormat};
use super::{Destination, Page, concordance};
use super::{json, json_lines};
use crate::formats::answer::{Answer, WHOLE, window};
use crate::formats::read::Value;
use crate::formats::{Problem, printable};
use crate::json::{Entries, Setting, optional};
use crate::{Capture, Error, Match, Pattern};

/// How matches, or their counts, are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum SearchFormat {
    /// Concordance lines, for a person to read
    Pretty,
    /// JSON Lines: an object for each match
    Jsonl,
    /// A row for each match
    Csv,
    /// The same rows, separated by tabs
    Tsv,
}

/// Writes one search's matches, on any thread.
#[derive(Clone)]
pub(crate) struct Matches {
    pattern: Pattern,
    format: SearchFormat,
    context: usize,
    /// If there are any of these names, their words are counted and no match is written.
    counted: Vec<String>,
    colour: bool,
}

impl Matches {
    pub fn new(pattern: &Pattern, format: SearchFormat, context: usize, counted: &[String], to: &Destination) -> Self {
        Self { pattern: pattern.clone(), format, context, counted: counted.to_vec(), colour: to.colour }
    }

    fn row<'a>(&self, out: &'a mut Vec<u8>) -> Row<'a> {
        Row::new(out, if self.format == SearchFormat::Tsv { TableFormat::Tsv } else { TableFormat::Csv })
    }

    /// The endings of the columns that a table has for each name.
    fn endings(&self) -> &[&str] {
        &["", "_start", "_end", "_lemma"][..3 + usize::from(self.pattern.has_lemmas())]
    }

    pub(super) fn head(&self, out: &mut Vec<u8>) {
        if !matches!(self.format, SearchFormat::Csv | SearchFormat::Tsv) {
            return;
        }
        let mut row = self.row(out);
        if self.counted.is_empty() {
            row.text("id");
            for name in self.pattern.names() {
                self.endings().iter().for_each(|ending| _ = row.text(&format!("{name}{ending}")));
            }
            row.text("sentence").text("sentence_start").text("sentence_end");
        } else {
            self.counted.iter().fold(row.text("count"), |row, name| row.text(name));
        }
        row.end();
    }

    pub(super) fn answer(&self, answer: &Answer<'_>, page: &mut Page) -> Result<(), Error> {
        let (matches, id) = (&answer.analysis.matches, answer.record.id.shown());
        let repeated = id.len() + answer.lang().map_or(0, str::len);
        if repeated.saturating_sub(WHOLE).saturating_mul(matches.len()) > MAX_REPEATED {
            return Err(Error::Limit("the record's id is too long to be written with each of its matches".to_owned()));
        }
        page.matches += matches.len();
        for found in matches {
            match self.format {
                _ if !self.counted.is_empty() => {
                    let words = |name: &String| found.get(name).map_or(String::new(), |own| counted_as(answer, own));
                    page.counted.push(self.counted.iter().map(words).collect());
                }
                SearchFormat::Pretty => {
                    page.bytes.extend(concordance::line(answer, found, self.context, self.colour).bytes());
                }
                SearchFormat::Jsonl => {
                    json::line(&Line { answer, found, has_lemmas: self.pattern.has_lemmas() }, &mut page.bytes)
                }
                SearchFormat::Csv | SearchFormat::Tsv => self.cells(answer, found, self.row(&mut page.bytes).text(&id)),
            }
        }
        Ok(())
    }

    /// Only JSON Lines has a place for a bad record among the matches.
    pub(super) fn failure(&self, id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
        if self.format == SearchFormat::Jsonl && self.counted.is_empty() {
            json_lines::failure(id, problem, out);
        }
    }

    fn cells(&self, answer: &Answer<'_>, found: &Match, row: &mut Row<'_>) {
        for (name, number) in self.pattern.names().iter().zip(1..) {
            if let Some(own) = found.get(name) {
                row.text(&answer.excerpt(slice::from_ref(&own.span))).range(answer, &own.span);
                if self.pattern.has_lemmas() {
                    row.text(&counted_as(answer, own));
                }
            }
            row.pad(1 + number * self.endings().len());
        }
        row.sentence(answer, &found.sentence, found.captures.first().map(|first| &first.span));
        row.end();
    }

    /// A line for each combination of the counted names' words.
    pub fn counts(&self, counts: impl Iterator<Item = (usize, Vec<String>)>) -> Page {
        let mut page = Page::default();
        for (count, words) in counts {
            match self.format {
                SearchFormat::Pretty => {
                    let words: Vec<_> = words.iter().map(|own| if own.is_empty() { "(none)" } else { own }).collect();
                    page.bytes.extend(format!("{count:7}  {}\n", printable(&words.join("\t"))).bytes());
                }
                SearchFormat::Jsonl => {
                    let present = self.counted.iter().zip(&words).filter(|(_, words)| !words.is_empty());
                    let name = if self.pattern.has_lemmas() { "lemmas" } else { "words" };
                    json::line(&json!({"count": count, name: Entries(present)}), &mut page.bytes);
                }
                SearchFormat::Csv | SearchFormat::Tsv => {
                    let mut row = self.row(&mut page.bytes);
                    words.iter().fold(row.text(&count.to_string()), |row, words| row.text(words)).end();
                }
            }
        }
        page
    }
}

struct Line<'a> {
    answer: &'a Answer<'a>,
    found: &'a Match,
    has_lemmas: bool,
}

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { answer, found: Match { sentence, captures }, has_lemmas } = *self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &answer.record.id)?;
        optional(&mut map, "lang", answer.lang())?;
        map.serialize_entry("captures", &Entries(captures.iter().map(|own| (own.name, answer.span(&own.span)))))?;
        let words = captures.iter().map(|own| (own.name, answer.excerpt(slice::from_ref(&own.span))));
        map.serialize_entry("words", &Entries(words))?;
        let lemmas = captures.iter().map(|own| (own.name, counted_as(answer, own)));
        optional(&mut map, "lemmas", has_lemmas.then_some(Entries(lemmas)))?;
        let shown = window(answer.text(), sentence, captures.first().map(|first| &first.span));
        map.serialize_entry("sentence", &answer.span(&shown))?;
        map.serialize_entry("text", &answer.text()[shown])?;
        map.end()
    }
}

/// A capture's lemma or else its words in lower case, with single spaces between them.
fn counted_as(answer: &Answer<'_>, capture: &Capture) -> String {
    let words = capture.lemma.clone().unwrap_or_else(|| answer.excerpt(slice::from_ref(&capture.span)).to_lowercase());
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
