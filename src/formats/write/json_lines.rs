//! A record's line of JSON: its results, between what came with it and what is made of them.

use std::ops::Range;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::groups;
use crate::formats::Problem;
use crate::formats::answer::{Answer, carried_name};
use crate::formats::answers::Level;
use crate::formats::read::{Field, Value};
use crate::formats::sentiment::{Sentiment, rounded};
use crate::json::{self, Setting, optional};
use crate::sentiment::ScoredWord;
use crate::{Assertion, Kind};

pub(super) fn failure(id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
    #[derive(Serialize)]
    struct Failure<'a> {
        id: Option<&'a Value<'a>>,
        error: &'a str,
        file: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
    }
    super::json::line(&Failure { id, error: &problem.message, file: &problem.input, line: problem.line }, out);
}

fn carry<M: SerializeMap>(fields: &[Field<'_>], taken: impl Fn(&str) -> bool, map: &mut M) -> Result<(), M::Error> {
    fields.iter().try_for_each(|field| map.serialize_entry(&carried_name(&field.name, fields, &taken), &field.value))
}

impl Setting for Answer<'_> {
    #[inline]
    fn locate(&self, bytes: &Range<usize>) -> Range<usize> {
        self.locate(bytes)
    }

    fn kinds(&self) -> &[Kind] {
        self.detector.kinds()
    }

    fn describe<M: SerializeMap>(&self, number: usize, target: &Assertion, map: &mut M) -> Result<(), M::Error> {
        let Some(given) = self.record.targets.get(number) else {
            return json::mention(self.text(), target, self.detector.term_columns(), map);
        };
        let taken = |name: &str| {
            json::is_status(name, self.kinds())
                || matches!(name, "doubt" | "doubt_reasons") && target.doubt.is_some()
                || name == "confidence" && target.confidence.is_some()
        };
        carry(&given.fields, taken, map)
    }
}

impl Serialize for Answer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self { record, sentiment, summary, .. }, mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("id", &record.id)?;
        optional(&mut map, "lang", self.lang())?;
        optional(&mut map, "offset", self.origins.last().map(|origin| origin.point))?;
        match record.json_text {
            Some(text) => map.serialize_entry("text", &Value::Json(text)),
            None => map.serialize_entry("text", &self.text()[self.start()..]),
        }?;
        let taken = |name: &str| {
            matches!(name, "id" | "lang" | "text" | "annotations" | "targets" | "error")
                || matches!(name, "summary" | "answers") && summary.is_some()
                || name == "marked" && sentiment.marked.is_some()
                || name == "sentiment" && sentiment.words.is_some()
        };
        carry(&record.fields, taken, &mut map)?;
        json::results(self.analysis, self, &mut map)?;
        if let Some(summary) = summary {
            groups::summary(summary, self.detector, (Level::Document, None), &mut map)?;
        }
        optional(&mut map, "marked", sentiment.marked.as_ref())?;
        optional(&mut map, "sentiment", scores(self))?;
        map.end()
    }
}

fn scores(answer: &Answer<'_>) -> Option<impl Serialize> {
    #[derive(Serialize)]
    struct Scores {
        #[serde(skip_serializing_if = "Option::is_none")]
        score: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        count: Option<usize>,
        words: Vec<Word>,
    }
    #[derive(Serialize)]
    struct Word {
        span: [usize; 2],
        negated: bool,
        speculated: bool,
        prior: f64,
        value: f64,
    }
    let Sentiment { words, total, .. } = &answer.sentiment;
    let word = |ScoredWord { word, prior, value }: &ScoredWord| Word {
        span: answer.span(&word.span),
        negated: word.negated,
        speculated: word.speculated,
        prior: *prior,
        value: rounded(*value),
    };
    let words = words.as_ref()?.iter().map(word).collect();
    Some(Scores { score: total.map(|own| rounded(own.mean())), count: total.map(|own| own.count), words })
}
