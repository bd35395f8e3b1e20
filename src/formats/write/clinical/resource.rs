//! The elements of a FHIR R4 Condition that are written. FHIR allows no null and no empty element.

use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Condition<'a> {
    pub resource_type: &'a str,
    pub id: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meta: Option<&'a Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clinical_status: Option<Concept<'a>>,
    pub verification_status: Concept<'a>,
    pub code: Concept<'a>,
    pub subject: &'a Value,
    pub evidence: [Evidence<'a>; 1],
}

#[derive(Serialize)]
pub(super) struct Concept<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coding: Option<[Coding<'a>; 1]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<&'a str>,
}

impl<'a> Concept<'a> {
    pub fn coded(system: &'a str, code: &'a str) -> Self {
        Self { coding: Some([Coding { system: Some(system), code }]), text: None }
    }
}

#[derive(Serialize)]
pub(super) struct Coding<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub system: Option<&'a str>,
    pub code: &'a str,
}

#[derive(Serialize)]
pub(super) struct Evidence<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<[Concept<'a>; 1]>,
    pub detail: [Reference<'a>; 1],
}

#[derive(Serialize)]
pub(super) struct Reference<'a> {
    pub r#type: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub identifier: Option<Identifier<'a>>,
    pub display: &'a str,
}

#[derive(Serialize)]
pub(super) struct Identifier<'a> {
    pub value: &'a str,
}
