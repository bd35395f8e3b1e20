//! Mentions in the formats of clinical systems: OMOP's NOTE_NLP and FHIR's Condition.

mod fhir;
mod omop;
mod resource;

use std::borrow::Cow;
use std::path::Path;

pub(crate) use fhir::Conditions;
pub(crate) use omop::NoteNlp;

use super::table::TableFormat;
use crate::formats::answer::Answer;
use crate::formats::read::{Field, same_name};
use crate::{Assertion, Certainty, Kind};

/// How mentions are tied to a clinical system's own records.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ClinicalOptions {
    /// For FHIR, the column that names the patient; by default `patient_id`, `patient`, `subject_id` or `person_id`.
    pub subject_column: Option<String>,
    /// For OMOP, the first `note_nlp_id`; 1 by default.
    pub first_id: u32,
    /// For OMOP, how its table is stored; as CSV by default.
    pub table: TableFormat,
}

impl Default for ClinicalOptions {
    fn default() -> Self {
        Self { subject_column: None, first_id: 1, table: TableFormat::Csv }
    }
}

impl ClinicalOptions {
    /// The default ones, with OMOP's table in the format that the output's extension stands for.
    pub fn for_file(path: Option<&Path>) -> Self {
        Self { table: path.and_then(TableFormat::of_path).unwrap_or(TableFormat::Csv), ..Self::default() }
    }
}

/// A target, with the fields that it was given or that its term has.
struct Mention<'a> {
    target: &'a Assertion,
    given: &'a [Field<'a>],
}

impl<'a> Mention<'a> {
    fn all(answer: &Answer<'a>) -> impl Iterator<Item = Self> {
        let mut given = answer.record.targets.iter();
        answer
            .analysis
            .targets
            .iter()
            .map(move |target| Self { target, given: given.next().map_or(&[], |own| &own.fields) })
    }

    /// A field's value on one line, unless it is empty.
    fn field(&self, name: &str) -> Option<String> {
        let of_term = self.target.fields.iter().find(|(own, _)| same_name(own, name)).map(|(_, value)| value.into());
        of_term.or_else(|| field(self.given, name)).map(|value| one_line(&value)).filter(|value| !value.is_empty())
    }

    /// Whether the text says, denies or doubts that the patient has or had it. An allergen is not had, and what a
    /// pack's own kind means is unknown.
    fn is_about_patient(&self) -> bool {
        let known = [Kind::NEGATION, Kind::SPECULATION, Kind::HISTORICAL];
        !self.target.details.allergy && self.target.evidence.iter().all(|evidence| known.contains(&evidence.kind))
    }
}

/// Whether a doubt leans towards the finding: "likely", "consistent with".
fn is_probable(target: &Assertion) -> bool {
    target.details.certainty == Some(Certainty::Probable)
}

fn field<'a>(fields: &[Field<'a>], name: &str) -> Option<Cow<'a, str>> {
    fields.iter().find(|field| same_name(&field.name, name)).map(|field| field.value.shown())
}

/// A text with one space for each run of spaces and control characters, which databases and FHIR refuse.
fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty()) {
        line.extend([if line.is_empty() { "" } else { " " }, word]);
    }
    line
}
