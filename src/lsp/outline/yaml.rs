//! The outline of a YAML file. Each top-level key is parsed alone, so an error costs only the rest of that one.

use std::ops::Range;

use saphyr_parser::{Event, Parser, ScanError};

use super::{Act, Mention, Role};
use crate::lsp::schema::Yaml;

/// No file of a pack nests deeper.
const MAX_DEPTH: usize = 8;
/// The bytes of a key that are kept for each value under it. No key with a meaning has more.
const MAX_KEY: usize = 32;

/// A key, or a value that is no list or map.
pub(in crate::lsp) struct Scalar {
    pub span: Range<usize>,
    pub text: String,
    /// The keys that it stands under.
    pub above: Vec<String>,
    pub is_key: bool,
    item: usize,
}

impl Scalar {
    pub fn mention(self, sort: Yaml) -> Option<Mention> {
        let (role, act) = self.reading(sort)?;
        Some(Mention { span: self.span, name: self.text, role, act, item: self.item })
    }

    pub fn reading(&self, sort: Yaml) -> Option<(Role, Act)> {
        let above: Vec<_> = self.above.iter().map(String::as_str).collect();
        let role = match (sort, above.as_slice()) {
            (Yaml::Lexicon, []) if self.is_key && self.text != "remove" => return Some((Role::Class, Act::Declares)),
            _ if self.is_key => return None,
            (Yaml::Manifest, ["kinds"]) => return Some((Role::Kind, Act::Declares)),
            (Yaml::Manifest, ["extends"]) => Role::Pack,
            (Yaml::Manifest, ["lexicons" | "rules"]) => Role::File,
            (Yaml::Manifest, ["terms", "classes", _]) | (Yaml::Lexicon, [_, "include"]) => Role::Class,
            (Yaml::Lexicon, [_, "kind" | "resembles"]) | (Yaml::Suite, ["tests", .., "kind"]) => Role::Kind,
            (Yaml::Lexicon, [_, "profiles" | "except"]) | (Yaml::Suite, ["profile"] | ["tests", "profile"]) => {
                Role::Profile
            }
            (Yaml::Suite, ["tests", .., "rule"]) => Role::Rule,
            (Yaml::Suite, ["tests"] | ["tests", "text" | "template"]) => Role::Sentence,
            _ => return None,
        };
        Some((role, Act::Reads))
    }
}

/// The scalars of a file, in their order.
pub(in crate::lsp) fn scalars(text: &str) -> Vec<Scalar> {
    let mut scalars = Vec::new();
    for item in items(text) {
        let count = scalars.len();
        // The parser looks ahead, and so may fail before it has given even the key.
        if read(&text[item.clone()], item.start, &mut scalars).is_err()
            && scalars.len() == count
            && let Some(colon) = text[item.clone()].find(':')
        {
            _ = read(&text[item.start..=item.start + colon], item.start, &mut scalars);
        }
    }
    scalars
}

/// The scalar with which a text ends, once its brackets are closed or it is given the colon of a key.
pub(in crate::lsp) fn being_typed(text: &str) -> Option<Scalar> {
    const ENDINGS: [&str; 10] = ["", ":", "]", "}", "]}", "}]", "]}]", "}]}", "]}]}", "]}}"];
    let item = items(text).last()?;
    ENDINGS.into_iter().find_map(|ending| {
        let mut scalars = Vec::new();
        read(&format!("{}{ending}", &text[item.clone()]), item.start, &mut scalars).ok()?;
        scalars.into_iter().rfind(|own| own.span.end == text.len())
    })
}

/// The bytes of each top-level key with its value.
fn items(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_key = |&start: &usize| text[start..].starts_with(|first: char| first.is_alphanumeric() || first == '_');
    let later = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at + 1).filter(is_key);
    later.chain([text.len()]).scan(0, |start, end| Some(std::mem::replace(start, end)..end))
}

/// Adds the scalars of a text that starts at the byte `item` of its file, up to its first error.
fn read(text: &str, item: usize, scalars: &mut Vec<Scalar>) -> Result<(), ScanError> {
    enum Open {
        List,
        /// With the key whose value is being read.
        Map(Option<String>),
    }
    let bytes: Vec<_> = text.char_indices().map(|(at, _)| at).collect();
    let byte = |character: usize| item + bytes.get(character).copied().unwrap_or(text.len());
    let mut open = Vec::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event?;
        let mut written = String::new();
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                open.push(if matches!(event, Event::MappingStart(..)) { Open::Map(None) } else { Open::List });
                continue;
            }
            Event::MappingEnd | Event::SequenceEnd => drop(open.pop()),
            Event::Scalar(own, ..) => written = own.into_owned(),
            Event::Alias(_) => {}
            _ => continue,
        }
        let is_key = matches!(open.last(), Some(Open::Map(None)));
        if !written.is_empty() && span.start.index() < span.end.index() && open.len() <= MAX_DEPTH {
            let above = open.iter().filter_map(|own| if let Open::Map(key) = own { key.clone() } else { None });
            let span = byte(span.start.index())..byte(span.end.index());
            scalars.push(Scalar { span, text: written.clone(), above: above.collect(), is_key, item });
        }
        if let Some(Open::Map(key)) = open.last_mut() {
            *key = is_key.then(|| written[..written.floor_char_boundary(MAX_KEY)].to_owned());
        }
    }
    Ok(())
}
