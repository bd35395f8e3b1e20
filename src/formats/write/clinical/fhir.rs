//! FHIR R4 Conditions, one on each line: one for each target that is about the patient.

use std::slice;

use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::resource::{Coding, Concept, Condition, Evidence, Identifier, Reference};
use super::{ClinicalOptions, Mention, field, is_probable, one_line};
use crate::formats::answer::{Answer, WHOLE, window};
use crate::formats::hex::hex;
use crate::formats::manifest::{self, Manifest};
use crate::formats::read::{MISSING, Record, same_name};
use crate::formats::write::json;
use crate::{Error, Kind};

/// The columns that name a patient, unless one is chosen.
const SUBJECTS: [&str; 4] = ["patient_id", "patient", "subject_id", "person_id"];
/// The code systems that a term list may give by name, which is compared by its letters and digits.
const SYSTEMS: [(&[&str], &str); 7] = [
    (&["snomed", "snomedct", "sct"], "http://snomed.info/sct"),
    (&["icd10"], "http://hl7.org/fhir/sid/icd-10"),
    (&["icd10cm"], "http://hl7.org/fhir/sid/icd-10-cm"),
    (&["icd9cm"], "http://hl7.org/fhir/sid/icd-9-cm"),
    (&["loinc"], "http://loinc.org"),
    (&["rxnorm"], "http://www.nlm.nih.gov/research/umls/rxnorm"),
    (&["umls", "cui"], "http://terminology.hl7.org/CodeSystem/umls"),
];
const CLINICAL: &str = "http://terminology.hl7.org/CodeSystem/condition-clinical";
const VERIFICATION: &str = "http://terminology.hl7.org/CodeSystem/condition-ver-status";
/// The bytes of a hash that make an id.
const ID: usize = 16;

pub(crate) struct Conditions {
    subject_column: Option<String>,
    meta: Option<Value>,
}

impl Conditions {
    pub fn new(options: &ClinicalOptions, manifest: Option<&Manifest>) -> Self {
        let meta = manifest.map(|manifest| {
            let hashes = manifest.sha256.iter().map(|(name, hash)| (*name, hash.as_str()));
            let tags = [("version", manifest.version)].into_iter().chain(hashes);
            let tags = tags.map(|(name, code)| json!({"system": format!("urn:negspec:{name}"), "code": code}));
            let source = format!("urn:negspec:manifest:{}", manifest.id());
            json!({"source": source, "tag": tags.collect::<Vec<_>>()})
        });
        Self { subject_column: options.subject_column.clone(), meta }
    }

    pub fn answer(&self, answer: &Answer<'_>, out: &mut Vec<u8>) -> Result<(), Error> {
        let (subject, note) = (self.subject(answer.record)?, one_line(&answer.record.id.shown()));
        let patient = subject.to_string();
        if patient.len().max(note.len()) > WHOLE {
            return Err(Error::Limit("the record's id or patient is too long to be written with each mention".into()));
        }
        // Without ids of their own, the notes of two files have the same numbers.
        let mut of_note = Sha256::new();
        [&patient, &note, answer.text()].iter().for_each(|piece| manifest::add(&mut of_note, piece.as_bytes()));
        let (mut lines, mut ids) = (Vec::new(), FxHashSet::default());
        for mention in Mention::all(answer).filter(Mention::is_about_patient) {
            let target = mention.target;
            let (span, code) = (answer.locate(&target.span), mention.field("code"));
            let place = format!("characters {} to {}", span.start, span.end);
            let name = one_line(
                &target.label.as_deref().map_or_else(|| answer.excerpt(slice::from_ref(&target.span)), Into::into),
            );
            let mut id = of_note.clone();
            [&place, &name, code.as_deref().unwrap_or("")]
                .iter()
                .for_each(|piece| manifest::add(&mut id, piece.as_bytes()));
            let id = hex(&id.finalize()[..ID]);
            if name.is_empty() || !ids.insert(id.clone()) {
                continue;
            }
            let (clinical, verification) = statuses(&mention);
            let system = code.as_ref().map(|_| system(&mention)).transpose()?.flatten();
            let sentence = answer.sentence_of(target).map(|own| window(answer.text(), own, Some(&target.span)));
            let sentence = sentence.map(|own| one_line(&answer.text()[own])).filter(|own| !own.is_empty());
            let identifier = (!note.is_empty()).then_some(Identifier { value: &note });
            let condition = Condition {
                resource_type: "Condition",
                id: &id,
                meta: self.meta.as_ref(),
                clinical_status: clinical.map(|code| Concept::coded(CLINICAL, code)),
                verification_status: Concept::coded(VERIFICATION, verification),
                code: Concept {
                    coding: code.as_deref().map(|code| [Coding { system: system.as_deref(), code }]),
                    text: Some(&name),
                },
                subject: &subject,
                evidence: [Evidence {
                    code: sentence.as_deref().map(|text| [Concept { coding: None, text: Some(text) }]),
                    detail: [Reference { r#type: "DocumentReference", identifier, display: &place }],
                }],
            };
            json::line(&condition, &mut lines);
        }
        out.append(&mut lines);
        Ok(())
    }

    /// The reference to the patient. A record that names none is tied to none.
    fn subject(&self, record: &Record<'_>) -> Result<Value, Error> {
        let value =
            |name: &str| if same_name(name, "id") { Some(record.id.shown()) } else { field(&record.fields, name) };
        let (column, patient) = match &self.subject_column {
            Some(column) => (column.as_str(), value(column).unwrap_or_default()),
            None => match SUBJECTS.iter().find_map(|&column| Some((column, value(column)?))) {
                Some(found) => found,
                None => {
                    let display = one_line(&format!("The patient of note {}", record.id.shown()));
                    return Ok(json!({"type": "Patient", "display": display}));
                }
            },
        };
        let patient = one_line(&patient);
        if MISSING.contains(&patient.as_str()) {
            return Err(Error::Options(format!("the record has no `{column}`, and a Condition needs its patient")));
        }
        let id = patient.strip_prefix("Patient/").unwrap_or(&patient);
        let is_id = (1..=64).contains(&id.len()) && id.bytes().all(|c| c.is_ascii_alphanumeric() || b"-.".contains(&c));
        let is_address = id.starts_with("urn:uuid:") || id.contains("://") && id.contains("/Patient/");
        Ok(match (is_id, is_address && !id.contains(' ')) {
            (true, _) => json!({"reference": format!("Patient/{id}")}),
            (_, true) => json!({"reference": id}),
            _ => json!({"type": "Patient", "identifier": {"value": patient}}),
        })
    }
}

/// The clinical status, where the text gives one, and the status of verification.
fn statuses(Mention { target, .. }: &Mention<'_>) -> (Option<&'static str>, &'static str) {
    let past = target.is(Kind::HISTORICAL).then_some("inactive");
    match (target.negated(), target.uncertain()) {
        (true, _) => (None, "refuted"),
        (_, true) => (past, if is_probable(target) { "provisional" } else { "unconfirmed" }),
        _ => (past.or(Some("active")), "confirmed"),
    }
}

/// The address of the system that a mention's code is from.
fn system(mention: &Mention<'_>) -> Result<Option<String>, Error> {
    let Some(given) = mention.field("system").or_else(|| mention.field("code_system")) else { return Ok(None) };
    let bare = given.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    match SYSTEMS.iter().find(|(names, _)| names.contains(&bare.as_str())) {
        Some((_, address)) => Ok(Some((*address).to_owned())),
        None if given.contains(':') && !given.contains(' ') => Ok(Some(given)),
        None => Err(Error::Options(
            "a term's `system` is no URI, nor SNOMED CT, ICD-10, ICD-10-CM, ICD-9-CM, LOINC, RxNorm or UMLS".to_owned(),
        )),
    }
}
