//! What OMOP and FHIR say of each kind of mention. The Python tests hold them to their schemas.

use std::collections::HashMap;

use serde_json::json;

use crate::cli::records;
use crate::sandbox::Sandbox;

const NOTES: &str = "id,patient,text\n1,P1,No fever.\n2,P1,Has a cough.\n3,P 2,Possible pneumonia.\n\
    4,P3,History of gout.\n5,P3,Her mother has asthma.\n6,P3,Return if fever develops.\n";
const RUN: &str = "annotate notes.csv -l en --terms terms.txt";

fn sandbox() -> Sandbox {
    Sandbox::with(&[("notes.csv", NOTES), ("terms.txt", "fever\ncough\npneumonia\ngout\nasthma\n")])
}

fn rows(csv: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn only_what_the_patient_has_or_had_exists_in_omop() {
    let rows = rows(&sandbox().expect(0, &format!("{RUN} --output omop --first-id 11")));
    let column = |name: &str| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>().join(",");
    assert_eq!(column("note_nlp_id"), "11,12,13,14,15,16");
    assert_eq!(column("note_id"), "1,2,3,4,5,6");
    assert_eq!(column("term_exists"), "N,Y,N,Y,N,N");
    assert_eq!(column("term_temporal"), "present,present,present,past,present,");
    assert_eq!([&rows[0]["snippet"], &rows[0]["offset"], &rows[0]["lexical_variant"]], ["No fever.", "3", "fever"]);
    assert!(rows[4]["term_modifiers"].starts_with("negation=false;subject=other;conditional=false;"));
}

#[test]
fn omop_takes_no_row_number_for_a_note_and_keeps_to_its_lengths() {
    let long = format!("- {} no fever {}", "é, ".repeat(200), "and é ".repeat(200));
    let files = [("a.csv", "text\nNo fever.\n"), ("in/17.txt", &long), ("terms.txt", "fever\n")];
    let (sandbox, options) = (Sandbox::with(&files), "-l en --parser none --terms terms.txt --output omop");
    assert!(sandbox.expect(1, &format!("annotate a.csv {options}")).contains("whole number"));
    let row = rows(&sandbox.expect(0, &format!("annotate in {options}"))).remove(0);
    assert!(row["note_id"] == "17" && row["snippet"].contains("no fever") && row["snippet"].chars().count() <= 250);
    assert!(sandbox.expect(2, &format!("annotate in {options} --summary")).contains("no place"));
}

#[test]
fn only_the_patients_own_findings_are_conditions() {
    let conditions = records(&sandbox(), &format!("{RUN} --output fhir"));
    let said = conditions.iter().map(|own| {
        let [clinical, verification] =
            ["clinicalStatus", "verificationStatus"].map(|name| &own[name]["coding"][0]["code"]);
        json!([own["code"]["text"], clinical, verification, own["subject"]])
    });
    let wanted = [
        json!(["fever", null, "refuted", {"reference": "Patient/P1"}]),
        json!(["cough", "active", "confirmed", {"reference": "Patient/P1"}]),
        json!(["pneumonia", null, "unconfirmed", {"type": "Patient", "identifier": {"value": "P 2"}}]),
        json!(["gout", "inactive", "confirmed", {"reference": "Patient/P3"}]),
    ];
    assert_eq!(said.collect::<Vec<_>>(), wanted);
}

#[test]
fn a_condition_keeps_its_id_and_needs_the_patient_that_was_asked_for() {
    let sandbox = sandbox();
    let ids = |options: &str| {
        let conditions = records(&sandbox, &format!("{RUN} --output fhir {options}"));
        conditions.into_iter().map(|mut own| own["id"].take()).collect::<Vec<_>>()
    };
    let before = ids("");
    sandbox.write("notes.csv", NOTES.replace("1,P1,No fever.", "1,P1,No fever. Cough."));
    let after = ids("--threads 1");
    assert!(before[1..] == after[2..] && after[0] != after[1] && after[1] != after[2]);
    assert!(sandbox.expect(1, &format!("{RUN} --output fhir --subject-column mrn")).contains("has no `mrn`"));
    assert!(sandbox.expect(2, &format!("{RUN} --subject-column patient")).contains("needs --output fhir"));
}

#[test]
fn a_packs_own_kind_is_no_condition() {
    let sandbox = Sandbox::with(&[
        ("pack/pack.yaml", "format: 2\nextends: en\nkinds: [planned]\n"),
        ("pack/lexicon.yaml", "booking: {kind: planned, forms: [zorbs]}\n"),
        ("pack/main.rules", "scope booking on @booking { let core = anchor next }\n"),
        ("terms.txt", "colonoscopy\n"),
    ]);
    let run = "annotate --rules pack --terms terms.txt --text \"She zorbs colonoscopy.\" --output";
    assert_eq!(sandbox.expect(0, &format!("{run} fhir")), "");
    let row = rows(&sandbox.expect(0, &format!("{run} omop"))).remove(0);
    assert!(row["term_exists"] == "N" && row["term_modifiers"].contains(";planned=true"), "{row:?}");
}
