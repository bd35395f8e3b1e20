//! A lexicon as its author wrote it.

use std::collections::VecDeque;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::diagnostic::{Place, Problem, Source, suggest};
use crate::text::{Flags, from_yaml};

/// What a class's words tell layout.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum LayoutHint {
    /// An abbreviation, written with its stop.
    Abbreviation,
    /// A line cannot end with it.
    Opens,
    /// A line cannot start with it.
    Continues,
    /// A header.
    Section,
    /// It stays with the label or question before it.
    Answer,
}

impl LayoutHint {
    pub fn flag(self) -> Flags {
        match self {
            Self::Abbreviation => Flags::ABBREVIATION,
            Self::Opens => Flags::OPENS,
            Self::Continues => Flags::CONTINUES,
            Self::Section => Flags::SECTION_NAME,
            Self::Answer => Flags::ANSWER,
        }
    }
}

/// Whether a text may leave off the accents of a class's entries.
#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, Eq)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Accents {
    #[default]
    Optional,
    Exact,
}

/// One class in one file. Later files add to a class of the same name.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(schemas, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a class, such as `{kind: negation, forms: [no, not]}`")]
pub(crate) struct Declaration {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub place: Place,
    /// It is no class, but the file's own `remove`, which acts on all classes. It has no name.
    #[serde(skip)]
    pub everywhere: bool,
    /// The entries are cues of this kind. `pseudo` entries hide the cues inside them.
    pub kind: Option<String>,
    /// Overlapping cues and pseudo-cues compete only within one group.
    pub group: Option<String>,
    /// With `exact`, the text may not leave off an entry's accents.
    pub accents: Option<Accents>,
    /// What the entries tell the sentence splitter.
    pub layout: Option<LayoutHint>,
    /// The entries are the header of a section of this category.
    pub section: Option<String>,
    /// That section ends with its first paragraph.
    pub one_paragraph: Option<bool>,
    /// The categories of section in which the entries head a part, and so do not end it.
    pub within: Vec<String>,
    /// Which relative the entries name, such as `mother`.
    pub relative: Option<String>,
    /// The entries only look like cues of this kind, and raise a target's doubt.
    pub resembles: Option<String>,
    /// Words and phrases, with `{a,b}` for choices, `[ ]` about the cue and `*` for a stem.
    pub forms: Vec<String>,
    /// Forms whose first word is inflected by the manifest's `inflections`.
    pub lemmas: Vec<String>,
    /// Regular expressions, matched on the raw text in any letter case.
    pub patterns: Vec<String>,
    /// Other classes whose entries this one has too.
    pub include: Vec<String>,
    /// Forms to take out of what the class holds so far, and words that its `*` forms must not match.
    pub remove: Vec<String>,
    /// Words that are known through a typo.
    pub typos: Vec<String>,
    /// Real words that are no typo of those under `typos`.
    pub not_typos: Vec<String>,
    /// Prefixes that each entry here may carry.
    pub proclitics: Vec<String>,
    /// Suffixes that each entry here may carry.
    pub enclitics: Vec<String>,
    /// The entries count only in these profiles.
    pub profiles: Vec<String>,
    /// The entries count in all profiles but these.
    pub except: Vec<String>,
}

/// A file's classes in their order, duplicates included.
struct File(Vec<(String, Declaration)>);

impl<'de> Deserialize<'de> for File {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(File(Vec::new()))
    }
}

impl<'de> Visitor<'de> for File {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("classes, such as `negator: { kind: negation, forms: [no, not] }`")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            let declaration = if name == "remove" { map.next_value_seed(Remove)? } else { map.next_value()? };
            self.0.push((name, declaration));
        }
        Ok(self)
    }
}

/// Under the key `remove`, a list is the words to take out of every class. Anything else is a class of that name.
struct Remove;

impl<'de> DeserializeSeed<'de> for Remove {
    type Value = Declaration;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Declaration, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Remove {
    type Value = Declaration;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of words to take out of every class")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Declaration, E> {
        Ok(Declaration::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, words: A) -> Result<Declaration, A::Error> {
        let remove = Vec::deserialize(SeqAccessDeserializer::new(words))?;
        Ok(Declaration { everywhere: true, remove, ..Declaration::default() })
    }

    fn visit_map<A: MapAccess<'de>>(self, class: A) -> Result<Declaration, A::Error> {
        Declaration::deserialize(MapAccessDeserializer::new(class))
    }
}

/// Reads a lexicon file.
pub(crate) fn read(file: usize, source: &Source, problems: &mut Vec<Problem>) -> Vec<Declaration> {
    let classes = read_yaml(file, source).unwrap_or_else(|problem| {
        problems.push(problem);
        File(Vec::new())
    });
    let mut names = FxHashSet::default();
    let (mut keys, mut from) = (keys(&source.text), 0);
    let mut declare = |(name, declaration): (String, Declaration)| {
        let found = keys.get_mut(name.as_str()).and_then(VecDeque::pop_front);
        let start = found.unwrap_or(from);
        from = found.map_or(from, |at| at + name.len());
        let place = Place { file, start, end: from };
        let (sort, own) = if declaration.everywhere { ("the line", "") } else { ("class", name.as_str()) };
        if !names.insert((sort, own.to_owned())) {
            problems
                .push(Problem::new(place, format!("{sort} `{name}` stands twice in this file")).help("merge the two"));
        }
        let name = own.to_owned();
        Declaration { name, place, ..declaration }
    };
    classes.0.into_iter().map(&mut declare).collect()
}

/// Where each key that starts a line stands.
fn keys(text: &str) -> FxHashMap<&str, VecDeque<usize>> {
    let (mut keys, mut start) = (FxHashMap::<_, VecDeque<_>>::default(), 0);
    for line in text.split_inclusive('\n') {
        if let Some((key, _)) = line.split_once(':').filter(|_| !line.starts_with([' ', '#'])) {
            keys.entry(key.trim_end()).or_default().push_back(start);
        }
        start += line.len();
    }
    keys
}

/// A message in the words of YAML's authors, instead of those of the types that it is read into.
fn plain_words(message: &str) -> String {
    const WORDS: [(&str, &str); 12] = [
        ("invalid type: sequence", "found a list"),
        ("invalid type: map", "found keys and values"),
        ("invalid type: unit value", "found nothing"),
        ("invalid type: enum", "found a `!` tag"),
        ("invalid type: floating point", "found the number"),
        ("invalid type: ", "found the "),
        ("invalid value: ", "found the "),
        ("unknown variant", "unknown value"),
        ("expected a sequence", "expected a list"),
        ("expected a map", "expected keys and values"),
        ("expected u32", "expected a whole number"),
        ("expected a YAML tag starting with '!'", "expected one word"),
    ];
    WORDS.iter().fold(message.to_owned(), |message, (theirs, ours)| message.replace(theirs, ours))
}

/// Reads any of a pack's YAML files, and words its first error as a problem.
pub(crate) fn read_yaml<T: DeserializeOwned>(file: usize, source: &Source) -> Result<T, Problem> {
    // YAML forbids tabs as indentation, but editors insert them. In a valid file they are part of a text.
    let text = &source.text;
    from_yaml(text).or_else(|_| from_yaml(&text.replace('\t', "  "))).map_err(|error| {
        let widened =
            text.bytes().enumerate().flat_map(|(at, byte)| std::iter::repeat_n(at, 1 + usize::from(byte == b'\t')));
        let start = error
            .location()
            .map_or(0, |location| widened.chain([text.len()]).take(location.index() + 1).last().unwrap_or(0));
        let message = plain_words(&error.to_string());
        let message = message.split(" at line ").next().unwrap_or_default();
        let place = Place { file, start, end: start + 1 };
        let (what, expected) = message.split_once(", expected ").unwrap_or((message, ""));
        match what.split('`').nth(1) {
            Some(name) if what.contains("unknown ") => Problem::new(source.locate(place, name), what)
                .help(suggest(name, expected.split('`').skip(1).step_by(2))),
            _ if message.ends_with("the limit") || message.contains("missing field") => Problem::new(place, message),
            _ => Problem::new(place, message)
                .help("lists go in [brackets], and a form that holds any of [ ] { } , : # * ? goes in quotes"),
        }
    })
}
