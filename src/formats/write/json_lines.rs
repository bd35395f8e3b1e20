//! JSON Lines, written straight into the page.

use std::ops::Range;
use std::sync::LazyLock;

use super::answer::{Answer, carried_name};
use super::details::term_field_name;
use crate::details::{Detail, Details};
use crate::formats::Problem;
use crate::formats::answers::Level;
use crate::formats::read::{Field, GivenTarget, Record, Value};
use crate::formats::sentiment::{Sentiment, rounded};
use crate::sentiment::ScoredWord;
use crate::{Analysis, Assertion, Detector, Fields, Finding, Kind};

/// An analysis as the JSON object that the command writes, with a null `id`.
pub fn to_json(detector: &Detector, text: &str, analysis: &Analysis) -> String {
    let (record, mut json) = (Record { id: Value::Json("null"), ..Record::plain("", text, 1) }, Vec::new());
    answer(&Answer::whole(&record, detector, analysis), &mut json);
    String::from_utf8_lossy(json.trim_ascii_end()).into_owned()
}

pub(super) fn answer(answer: &Answer<'_>, out: &mut Vec<u8>) {
    let (Answer { record, analysis, .. }, mut json) = (answer, Json(out));
    json.raw("{\"id\":").value(&record.id);
    if let Some(lang) = answer.lang() {
        json.raw(",\"lang\":").string(lang);
    }
    if let Some(origin) = answer.origins.last() {
        json.raw(",\"offset\":").number(origin.point);
    }
    match record.json_text {
        Some(text) => json.raw(",\"text\":").raw(text),
        None => json.raw(",\"text\":").string(&answer.text()[answer.start()..]),
    };
    json.carry(&record.fields, |name| {
        matches!(name, "id" | "lang" | "text" | "annotations" | "targets" | "error")
            || matches!(name, "summary" | "answers") && answer.summary.is_some()
            || name == "marked" && answer.sentiment.marked.is_some()
            || name == "sentiment" && answer.sentiment.words.is_some()
    });
    json.raw(",\"annotations\":").list(&analysis.findings, |json, finding| json.finding(answer, finding));
    let mut given = record.targets.iter();
    json.raw(",\"targets\":").list(&analysis.targets, |json, target| json.target(answer, target, given.next()));
    if let Some(summary) = answer.summary {
        json.summary(summary, answer.detector, Level::Document, None);
    }
    json.sentiment(answer).raw("}\n");
}

pub(super) fn failure(id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
    let mut json = Json(out);
    json.raw("{\"id\":").value(id.unwrap_or(&Value::Json("null")));
    json.raw(",\"error\":").string(&problem.message).raw(",\"file\":").string(&problem.input);
    if let Some(line) = problem.line {
        json.raw(",\"line\":").number(line);
    }
    json.raw("}\n");
}

pub(super) struct Json<'a>(pub &'a mut Vec<u8>);

impl Json<'_> {
    #[inline]
    pub fn raw(&mut self, json: &str) -> &mut Self {
        self.0.extend_from_slice(json.as_bytes());
        self
    }

    /// A string that needs no escapes, as the names of kinds do not.
    #[inline]
    fn name(&mut self, name: &str) -> &mut Self {
        self.raw("\"").raw(name).raw("\"")
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        // Without an early exit, this is checked a vector at a time.
        if text.bytes().fold(true, |plain, byte| plain & (byte >= b' ') & (byte != b'"') & (byte != b'\\')) {
            return self.name(text);
        }
        self.serialize(text)
    }

    fn serialize(&mut self, value: impl serde::Serialize) -> &mut Self {
        // Strings and numbers are always valid, and a vector takes any write.
        let _ = serde_json::to_writer(&mut *self.0, &value);
        self
    }

    #[inline]
    pub fn number(&mut self, number: usize) -> &mut Self {
        if number >= 1000 {
            return self.raw(itoa::Buffer::new().format(number));
        }
        // A copy of fixed length needs no call, and no branch on the number of digits.
        let digits = [number / 100, number / 10 % 10, number % 10, 0].map(|digit| b'0' + digit as u8);
        let zeros = usize::from(number < 100) + usize::from(number < 10);
        self.0.extend_from_slice(&(u32::from_le_bytes(digits) >> (8 * zeros)).to_le_bytes());
        self.0.truncate(self.0.len() - 1 - zeros);
        self
    }

    pub fn value(&mut self, value: &Value<'_>) -> &mut Self {
        match value {
            Value::Json(json) => self.raw(json),
            Value::Text(text) => self.string(text),
            Value::Number(number) => self.number(*number),
        }
    }

    #[inline]
    pub fn join<T>(
        &mut self,
        open: &str,
        items: impl IntoIterator<Item = T>,
        close: &str,
        mut each: impl FnMut(&mut Self, T),
    ) -> &mut Self {
        self.raw(open);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.0.push(b',');
            }
            each(self, item);
        }
        self.raw(close)
    }

    #[inline]
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, each: impl FnMut(&mut Self, T)) -> &mut Self {
        self.join("[", items, "]", each)
    }

    pub fn span(&mut self, answer: &Answer<'_>, bytes: &Range<usize>) {
        let Range { start, end } = answer.locate(bytes);
        self.raw("[").number(start).raw(",").number(end).raw("]");
    }

    pub fn spans(&mut self, answer: &Answer<'_>, spans: &[Range<usize>]) -> &mut Self {
        self.list(spans, |json, span| json.span(answer, span))
    }

    fn carry(&mut self, fields: &[Field<'_>], taken: impl Fn(&str) -> bool) {
        for field in fields {
            self.raw(",").string(&carried_name(&field.name, fields, &taken)).raw(":").value(&field.value);
        }
    }

    fn finding(&mut self, answer: &Answer<'_>, finding: &Finding) {
        self.raw("{\"kind\":").name(finding.kind.name());
        self.raw(",\"cue\":").spans(answer, &finding.cue).raw(",\"scope\":").spans(answer, &finding.scope);
        let parts =
            [(",\"event\":", &finding.event), (",\"focus\":", &finding.focus), (",\"reference\":", &finding.reference)];
        for (key, spans) in parts.into_iter().filter(|(_, spans)| !spans.is_empty()) {
            self.raw(key).spans(answer, spans);
        }
        self.raw(",\"sentence\":").span(answer, &finding.sentence);
        self.raw(",\"class\":").string(finding.class);
        self.raw(",\"rules\":").list(&finding.rules, |json, rule| _ = json.string(rule));
        if let Some(confidence) = finding.confidence {
            self.raw(",\"confidence\":").serialize(confidence);
        }
        self.raw("}");
    }

    fn sentiment(&mut self, answer: &Answer<'_>) -> &mut Self {
        let Sentiment { marked, words, total } = &answer.sentiment;
        if let Some(marked) = marked {
            self.raw(",\"marked\":").string(marked);
        }
        let Some(words) = words else { return self };
        self.raw(",\"sentiment\":{");
        if let Some(total) = total {
            self.raw("\"score\":").serialize(rounded(total.mean())).raw(",\"count\":").number(total.count).raw(",");
        }
        self.raw("\"words\":").list(words, |json, ScoredWord { word, prior, value }| {
            json.raw("{\"span\":").span(answer, &word.span);
            json.raw(",\"negated\":").serialize(word.negated).raw(",\"speculated\":").serialize(word.speculated);
            json.raw(",\"prior\":").serialize(prior).raw(",\"value\":").serialize(rounded(*value)).raw("}");
        });
        self.raw("}")
    }

    fn status(&mut self, kinds: &[Kind], holds: impl Fn(Kind) -> bool) {
        for &kind in kinds {
            self.raw(",\"").raw(kind.field()).raw(if holds(kind) { "\":true" } else { "\":false" });
        }
    }

    fn details(&mut self, kinds: &[Kind], details: &Details) {
        for detail in Detail::beside(kinds) {
            self.raw(",").name(detail.name()).raw(":");
            match (detail, details.values(detail).next()) {
                (Detail::Relatives, _) => self.list(&details.relatives, |json, name| _ = json.name(name)),
                (_, value) if detail.is_flag() => self.raw(if value.is_some() { "true" } else { "false" }),
                (_, Some(value)) => self.name(value),
                (_, None) => self.raw("null"),
            };
        }
    }

    /// If any term has a code, each mention has that field.
    fn term_fields(&mut self, detector: &Detector, fields: &Fields) {
        let taken = |name: &str| {
            matches!(name, "span" | "label" | "text" | "evidence" | "confidence" | "doubt" | "doubt_reasons")
                || Detail::ALL.iter().any(|detail| detail.name() == name)
                || detector.kinds().iter().any(|kind| kind.field() == name)
        };
        for (name, value) in fields.iter() {
            self.raw(",").string(&term_field_name(name, taken)).raw(":").string(value);
        }
        if detector.terms.as_ref().is_some_and(|terms| terms.has_codes) && fields.code().is_none() {
            self.raw(",\"code\":null");
        }
    }

    fn target(&mut self, answer: &Answer<'_>, target: &Assertion, given: Option<&GivenTarget<'_>>) {
        let kinds = answer.detector.kinds();
        self.raw("{\"span\":").span(answer, &target.span);
        if let Some(label) = &target.label {
            self.raw(",\"label\":").string(label);
        }
        match given {
            Some(given) => {
                self.carry(&given.fields, |name| {
                    name == "evidence"
                        || matches!(name, "doubt" | "doubt_reasons") && target.doubt.is_some()
                        || Detail::ALL.iter().any(|detail| detail.name() == name)
                        || name == "confidence" && target.confidence.is_some()
                        || kinds.iter().any(|kind| kind.field() == name)
                });
            }
            None => {
                self.raw(",\"text\":").string(&answer.excerpt(std::slice::from_ref(&target.span)));
                self.term_fields(answer.detector, &target.fields);
            }
        }
        // Most targets are affirmed, and their standard fields are written in one go.
        static AFFIRMED: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let mut fields = Vec::new();
            Json(&mut fields).status(&Kind::STANDARD, |_| false);
            fields
        });
        let mut unwritten = kinds;
        if target.evidence.is_empty() {
            self.0.extend_from_slice(&AFFIRMED);
            unwritten = &kinds[Kind::STANDARD.len()..];
        }
        self.status(unwritten, |kind| target.is(kind));
        // So are the details of one that has none.
        static PLAIN: LazyLock<Vec<u8>> = LazyLock::new(|| {
            let mut fields = Vec::new();
            Json(&mut fields).details(&Kind::STANDARD, &Details::default());
            fields
        });
        match kinds.len() == Kind::STANDARD.len() && target.details == Details::default() {
            true => self.0.extend_from_slice(&PLAIN),
            false => self.details(kinds, &target.details),
        }
        if let Some(confidence) = target.confidence {
            self.raw(",\"confidence\":").serialize(confidence);
        }
        if let Some(doubt) = target.doubt {
            self.raw(",\"doubt\":").serialize(doubt.score);
            self.raw(",\"doubt_reasons\":").list(doubt.reasons(), |json, sign| _ = json.name(sign.name()));
        }
        self.raw(",\"evidence\":").list(&target.evidence, |json, evidence| {
            json.raw("{\"kind\":").name(evidence.kind.name()).raw(",\"annotation\":").number(evidence.finding);
            json.raw(",\"rule\":").string(evidence.rule).raw("}");
        });
        self.raw("}");
    }
}
