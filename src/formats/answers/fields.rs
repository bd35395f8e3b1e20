//! What is written of each label beside its status. JSON Lines and tables take their names and values from here.

use std::borrow::Cow;

use super::Course;
use crate::{Certainty, Conclusion, Id, Quote, Verdict};

/// What an answer is for. Each has the fields of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Document,
    Group,
    Dated,
}

pub(crate) enum Value<'a> {
    Text(Option<Cow<'a, str>>),
    Names(Vec<&'static str>),
    Id(Option<&'a Id>),
    /// In a table, it is a column for each answer.
    Counts(&'a Conclusion),
}

type Get = for<'a> fn(&'a Conclusion, Option<&'a Course>) -> Value<'a>;

pub(super) const COUNTS: &str = "counts";

const FIELDS: [(&str, Level, Get); 19] = [
    ("answer", Level::Document, |own, _| text(Some(own.answer.name()))),
    ("certainty", Level::Document, |own, _| text(own.certainty.map(Certainty::name))),
    ("kinds", Level::Document, |own, _| Value::Names(own.kinds.iter().map(|kind| kind.name()).collect())),
    ("family", Level::Document, |own, _| text(Some(own.family.name()))),
    ("relatives", Level::Document, |own, _| Value::Names(own.relatives.clone())),
    ("allergy", Level::Document, |own, _| text(Some(own.allergy.name()))),
    (COUNTS, Level::Document, |own, _| Value::Counts(own)),
    ("sentence", Level::Document, |own, _| sentence(own.quote())),
    ("note_id", Level::Group, |own, _| id(own.quote())),
    ("family_sentence", Level::Document, |own, _| sentence(own.family_quote())),
    ("family_note_id", Level::Group, |own, _| id(own.family_quote())),
    ("first_date", Level::Dated, |_, course| text(course.map(Course::first_date))),
    ("first_present_date", Level::Dated, |_, course| text(course.and_then(Course::first_present_date))),
    ("last_date", Level::Dated, |_, course| text(course.map(Course::last_date))),
    ("latest", Level::Dated, |_, course| text(Some(course.map(Course::latest).unwrap_or_default().name()))),
    ("latest_date", Level::Dated, |_, course| text(course.map(Course::latest_date))),
    ("latest_sentence", Level::Dated, |_, course| sentence(course.and_then(Course::latest_quote))),
    ("latest_note_id", Level::Dated, |_, course| id(course.and_then(Course::latest_quote))),
    ("course", Level::Dated, |_, course| text(Some(course.map_or(Verdict::NotMentioned.name(), Course::name)))),
];

fn text<'a>(text: Option<impl Into<Cow<'a, str>>>) -> Value<'a> {
    Value::Text(text.map(Into::into))
}

fn sentence(quote: Option<&Quote>) -> Value<'_> {
    text(quote.map(|quote| &*quote.sentence))
}

fn id(quote: Option<&Quote>) -> Value<'_> {
    Value::Id(quote.and_then(|quote| quote.id.as_ref()))
}

impl Level {
    /// The name of each field, and what gives its value.
    pub fn fields(self) -> impl Iterator<Item = (&'static str, Get)> + Clone {
        FIELDS.iter().filter(move |(_, least, _)| *least <= self).map(|&(name, _, get)| (name, get))
    }
}
