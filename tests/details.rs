//! Sections, and the other details of a mention, through the crate and the command. The packs' suites test the rules.

use negspec::{Certainty, Detector};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const REPORT: &str = "INDICATION: Pneumonia.\nFINDINGS: No effusion.\nIMPRESSION: Likely pneumonia.";

fn finder(language: &str) -> negspec::Builder {
    Detector::builder().language(language).terms(["pneumonia", "effusion", "penicillin", "gout"])
}

fn targets(output: &str) -> Vec<Value> {
    let records = output.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    records.flat_map(|record| record["targets"].as_array().unwrap().clone()).collect()
}

#[test]
fn an_analysis_has_its_sections_at_the_callers_offsets() {
    let text = REPORT.replace('\n', "<br>");
    let analysis = finder("en").build().unwrap().analyze(&text).unwrap();
    let found: Vec<_> = analysis.sections.iter().map(|own| (own.category, &text[own.header.clone()])).collect();
    assert_eq!(found, [("indication", "INDICATION"), ("findings", "FINDINGS"), ("impression", "IMPRESSION")]);
    assert_eq!(&text[analysis.sections[1].span.clone()], "FINDINGS: No effusion.");
    assert_eq!(analysis.targets[2].details.certainty, Some(Certainty::Probable));
}

#[test]
fn chosen_sections_keep_their_terms_and_every_given_target() {
    let detector = finder("en").sections(["Impression"]).build().unwrap();
    let effusion = REPORT.find("effusion").unwrap();
    let analysis = detector.analyze_targets(REPORT, std::iter::once(effusion..effusion + 8)).unwrap();
    let found: Vec<_> = analysis.targets.iter().map(|own| own.details.section.unwrap()).collect();
    assert_eq!(found, ["findings", "impression"]);
    let cues = analysis.targets.iter().map(|own| analysis.findings[own.evidence[0].finding].cue.text(REPORT));
    assert_eq!(cues.collect::<Vec<_>>(), ["No", "Likely"]);
    assert_eq!(detector.analyze(REPORT).unwrap().findings.len(), 1);

    let outside = finder("auto").sections(["none"]).build().unwrap();
    assert_eq!(outside.analyze(&format!("She has gout.\n{REPORT}")).unwrap().targets.len(), 1);
    let error = finder("en").sections(["impresion"]).build().unwrap_err().to_string();
    assert!(error.contains("impression"), "{error}");
}

#[test]
fn a_section_goes_on_over_another_language() {
    let text =
        "ALLERGIES:\nElle ne supporte pas du tout la penicillin depuis son enfance.\nPLAN: We will treat the gout.";
    let analysis = finder("en").build().unwrap().analyze(text).unwrap();
    let found: Vec<_> = analysis.targets.iter().map(|own| (own.details.section, own.details.allergy)).collect();
    assert_eq!(found, [(Some("allergies"), true), (Some("assessment_and_plan"), false)]);
}

#[test]
fn a_section_goes_on_into_the_next_part_of_a_long_text() {
    let filler = format!("{}\n\nNo gout.\n\n", "ok, ".repeat(2000));
    let text = format!("HOSPITAL COURSE:\n{}PLAN: Watch the gout.\n", filler.repeat(40));
    let line = json!({"text": text}).to_string();
    let sandbox = Sandbox::with(&[("a.txt", &text), ("a.jsonl", &line), ("terms.txt", "gout")]);
    for filter in ["", "--sections hospital_course"] {
        let run = |file| sandbox.expect(0, &format!("annotate {file} -l en --parser none --terms terms.txt {filter}"));
        let [parts, whole] = ["a.txt", "a.jsonl"].map(run);
        let answers = |output| -> Vec<_> {
            targets(output).iter().map(|own| json!([own["span"], own["section"], own["negated"]])).collect()
        };
        assert!(parts.lines().count() > 1);
        assert_eq!(answers(&parts), answers(&whole));
        assert_eq!(answers(&parts)[39][1], "hospital_course");
    }
}

#[test]
fn the_outputs_have_each_detail() {
    let sandbox = Sandbox::with(&[("terms.txt", "gout")]);
    let line =
        "annotate -l en --terms terms.txt --text \"FAMILY HISTORY: She says her mother and aunt probably have gout.\"";
    let target = &targets(&sandbox.expect(0, &format!("{line} --output jsonl")))[0];
    let found = ["section", "relatives", "certainty", "allergy", "reported"].map(|name| &target[name]);
    assert_eq!(json!(found), json!(["family_history", ["mother", "aunt"], "probable", false, true]));
    let table = sandbox.expect(0, &format!("{line} --output csv"));
    assert!(table.contains("section,relatives,certainty,allergy,reported"), "{table}");
    assert!(table.contains("family_history,mother|aunt,probable,false,true"), "{table}");
}

#[test]
fn a_packs_own_kind_keeps_a_field_that_a_detail_has_too() {
    let sandbox = Sandbox::with(&[
        ("pack.yaml", "format: 1\nextends: en\nkinds: [allergy]"),
        ("lexicon.yaml", "allergy_to: {kind: allergy, forms: [reacts to]}"),
        ("terms.txt", "nuts"),
    ]);
    let output = sandbox.expect(0, "annotate --rules . --terms terms.txt --output jsonl --text \"He reacts to nuts.\"");
    assert_eq!((output.matches("\"allergy\":").count(), &targets(&output)[0]["allergy"]), (1, &json!(true)));
}

#[test]
fn a_detail_rule_ends_with_one_saying() {
    for (rule, message) in [
        ("detail mine on negation { when cue }", "ends with its one `say`"),
        ("scope mine on negation { say allergy }", "cannot stand in a `scope` rule"),
        ("detail mine on negation { say likely }", "`probable`, `possible`"),
    ] {
        let sandbox = Sandbox::with(&[("pack.yaml", "format: 2\nextends: en"), ("main.rules", rule)]);
        let error = Detector::builder().rules(sandbox.path("")).build().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
    let names = "path say = next\npath detail = prev\ndefine mine = cue say detail\ndefine allergy = mine";
    let sandbox = Sandbox::with(&[("pack.yaml", "format: 1\nextends: en"), ("main.rules", names)]);
    Detector::builder().rules(sandbox.path("")).build().unwrap();
}

#[test]
fn medspacys_section_rules_are_imported() {
    let rules = json!({"section_rules": [
        {"literal": "Wound Notes:", "category": "wound"},
        {"literal": "Intolerant Of:", "category": "allergy"},
        {"literal": "Plan:", "category": "observation_and_plan"},
        {"literal": "x", "category": "devices", "pattern": [{"LOWER": {"IN": ["drains", "lines"]}}, {"LOWER": ":"}]},
        {"literal": "Edges:", "category": "edges", "parents": ["wound"], "parent_required": true},
    ]});
    let sandbox = Sandbox::with(&[("sections.json", &rules.to_string())]);
    sandbox.expect(0, "import medspacy sections.json --lang en --out pack");
    let detector = Detector::builder().rules(sandbox.path("pack")).terms(["pus", "tape"]).build().unwrap();
    let text = "Wound notes: no pus.\n\nEdges: pus.\nINTOLERANT OF: tape.\nDrains: pus.\nPlan: tape.";
    let analysis = detector.analyze(text).unwrap();
    let found: Vec<_> = analysis.targets.iter().map(|own| own.details.section.unwrap_or_default()).collect();
    assert_eq!(found, ["wound", "wound", "allergy", "devices", "observation_and_plan"]);
    assert!(analysis.targets[0].negated() && analysis.targets[2].details.allergy);
}
