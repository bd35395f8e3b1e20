//! A text with all that came with it, borrowed from its batch.

use std::borrow::Cow;
use std::ops::Range;

use serde::ser::{Error, Serialize, Serializer};
use serde_json::value::RawValue;
use smallvec::SmallVec;

use super::names::listed;
use crate::Offsets;
use crate::ParsedSentence;
use crate::Target;
use crate::formats::problem::Flaw;
use crate::syntax::conllu::Sentence;

/// The most fields of a record or a target: the columns of the widest spreadsheet.
pub(super) const MAX_FIELDS: usize = 1 << 14;

#[derive(Clone, Debug)]
pub(crate) enum Value<'a> {
    /// Valid JSON, as it was written.
    Json(&'a str),
    Text(Cow<'a, str>),
    Number(usize),
}

impl<'a> Value<'a> {
    /// The string that it stands for, which is empty for `null`. Any other value is no string.
    pub fn string(&self) -> Option<Cow<'a, str>> {
        match *self {
            Self::Text(ref text) => Some(text.clone()),
            Self::Json("null") => Some("".into()),
            Self::Json(json) => match json.strip_prefix('"')?.strip_suffix('"')? {
                plain if memchr::memchr(b'\\', plain.as_bytes()).is_none() => Some(plain.into()),
                _ => serde_json::from_str::<String>(json).ok().map(Cow::Owned),
            },
            Self::Number(_) => None,
        }
    }

    /// How it reads in a cell or on a page.
    pub fn shown(&self) -> Cow<'a, str> {
        match self {
            Self::Json(json) => self.string().unwrap_or(Cow::Borrowed(json)),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string().into(),
        }
    }
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Json(json) => {
                serde_json::from_str::<&RawValue>(json).map_err(S::Error::custom)?.serialize(serializer)
            }
            Self::Text(text) => text.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Field<'a> {
    pub name: Cow<'a, str>,
    pub value: Value<'a>,
}

#[derive(Debug)]
pub(crate) struct GivenTarget<'a> {
    /// In code points.
    pub span: Range<usize>,
    pub label: Option<String>,
    pub fields: Vec<Field<'a>>,
}

/// The sentences of a record that came as CoNLL-U.
#[derive(Debug, Default)]
pub(crate) struct Trees {
    pub sentences: Vec<Sentence>,
    /// The span and the tree of each.
    pub parses: Vec<ParsedSentence>,
}

#[derive(Debug)]
pub(crate) struct Record<'a> {
    pub line: usize,
    pub id: Value<'a>,
    pub lang: Option<Cow<'a, str>>,
    pub text: Cow<'a, str>,
    /// The text as JSON, if it came that way.
    pub json_text: Option<&'a str>,
    pub targets: Vec<GivenTarget<'a>>,
    /// The fields to carry through.
    pub fields: Vec<Field<'a>>,
    /// Its sentences and trees, if it came as CoNLL-U.
    pub conllu: Option<&'a Trees>,
}

impl<'a> Record<'a> {
    /// A text with nothing but a name.
    pub fn plain(name: &'a str, text: &'a str, line: usize) -> Self {
        let (id, text) = (Value::Text(name.into()), text.into());
        Self { line, id, lang: None, text, json_text: None, targets: Vec::new(), fields: Vec::new(), conllu: None }
    }

    /// Its targets in bytes. `points` indexes its text.
    #[inline]
    pub fn located_targets(&self, points: &Offsets<'_>) -> Result<Vec<Target>, Rejected<'a>> {
        let mut targets = Vec::with_capacity(self.targets.len());
        for given in &self.targets {
            let span = points.target(given.span.clone()).map_err(|message| self.reject(message))?;
            targets.push(Target { span, label: given.label.clone() });
        }
        Ok(targets)
    }

    pub fn reject(&self, message: impl ToString) -> Rejected<'a> {
        Rejected {
            id: Some(self.id.clone()),
            fields: self.fields.clone(),
            flaw: Flaw::at(self.line, message.to_string()),
        }
    }
}

/// A record that cannot be analysed.
#[derive(Debug)]
pub(crate) struct Rejected<'a> {
    pub id: Option<Value<'a>>,
    /// Those that could be read, which may tell whose record it is.
    pub fields: Vec<Field<'a>>,
    pub flaw: Flaw,
}

/// A line or a row, before its fields are given their roles.
#[derive(Default)]
pub(super) struct Raw<'a> {
    pub line: usize,
    /// What stands for its id if it has none.
    pub number: usize,
    pub fields: SmallVec<[Field<'a>; 4]>,
    pub targets: Vec<GivenTarget<'a>>,
    /// Why the fields are not all there.
    pub fault: Option<String>,
}

impl<'a> Raw<'a> {
    pub fn assemble(
        mut self,
        text_column: &str,
        unnamed: impl Fn(usize) -> Value<'a>,
    ) -> Result<Record<'a>, Rejected<'a>> {
        let source = match self.fault.take() {
            Some(fault) => Err(fault),
            None if self.fields.len() > MAX_FIELDS || self.targets.iter().any(|own| own.fields.len() > MAX_FIELDS) => {
                Err(format!("the record has more than {MAX_FIELDS} fields, the limit"))
            }
            None => self.take_text(text_column),
        };
        let id = self.take("id").unwrap_or_else(|| unnamed(self.number));
        let (source, text) = match source {
            Ok(both) => both,
            Err(message) => {
                return Err(Rejected {
                    id: Some(id),
                    fields: self.fields.into_vec(),
                    flaw: Flaw::at(self.line, message),
                });
            }
        };
        Ok(Record {
            line: self.line,
            id,
            lang: self.take("lang").map(|lang| lang.shown()).filter(|lang| !lang.trim().is_empty()),
            text,
            json_text: if let Value::Json(json) = source { Some(json) } else { None },
            targets: self.targets,
            fields: self.fields.into_iter().collect(),
            conllu: None,
        })
    }

    fn take(&mut self, name: &str) -> Option<Value<'a>> {
        let exact = self.fields.iter().position(|field| field.name == name);
        let found = exact.or_else(|| self.fields.iter().position(|field| same_name(&field.name, name)))?;
        Some(self.fields.remove(found).value)
    }

    fn take_text(&mut self, name: &str) -> Result<(Value<'a>, Cow<'a, str>), String> {
        let Some(source) = self.take(name) else {
            return Err(no_text("field", name, &listed(self.fields.iter().map(|field| &*field.name))));
        };
        if self.fields.iter().any(|field| field.name == name) {
            return Err(format!("the field `{name}` is there twice"));
        }
        let text = source.string().ok_or_else(|| match source {
            Value::Json(json) if json.starts_with(['{', '[']) => {
                format!(
                    r#"the field `{name}` is not a string; pandas writes a record for each row with orient="records""#
                )
            }
            _ => format!("the field `{name}` is not a string of valid Unicode"),
        })?;
        Ok((source, text))
    }
}

/// Whether two names of columns differ only in case, in the space around them, or in how their words are joined.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        let joined = name.trim().chars().map(|c| if c.is_whitespace() || c == '-' { '_' } else { c });
        joined.flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

pub(super) fn no_text(sort: &str, name: &str, found: &str) -> String {
    format!("there is no {sort} `{name}`; found: {found}. --text-column names the one with the text")
}
