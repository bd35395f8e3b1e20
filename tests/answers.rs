//! What a summary says of a document beside its status.

use serde_json::{Value, json};

use crate::cli::records;
use crate::cli_output::{lines, rows};
use crate::sandbox::Sandbox;

const OPTIONS: &str = "--rules . --terms terms.txt";

/// A pack with a kind of its own, and the text in `note.txt`.
fn sandbox(text: &str) -> Sandbox {
    Sandbox::with(&[
        ("pack.yaml", "format: 2\nextends: en\nkinds: [booked]\n"),
        ("lexicon.yaml", "booking: {kind: booked, forms: [pencilled in for]}\n"),
        ("terms.txt", "gout\ncolonoscopy\npenicillin\n"),
        ("note.txt", text),
    ])
}

/// A label's value in `summary`, and its entry in `answers`.
fn said(text: &str, label: &str, options: &str) -> (Value, Value) {
    let mut parts = records(&sandbox(text), &format!("annotate note.txt {OPTIONS} --summary {options}"));
    let last = parts.pop().unwrap();
    (last["summary"][label].clone(), last["answers"][label].clone())
}

#[test]
fn the_patient_does_not_hide_the_family() {
    let (status, gout) = said("No gout. Her mother had gout. Gout today. Gout again.", "gout", "");
    assert_eq!([&status, &gout["answer"], &gout["family"]], ["present"; 3]);
    assert_eq!(gout["counts"], json!({"present": 2, "absent": 1, "other_experiencer": 1}));
    assert_eq!([&gout["sentence"], &gout["family_sentence"]], ["Gout today.", "Her mother had gout."]);
}

#[test]
fn a_denied_family_history_is_told_from_a_real_one() {
    for (text, family) in [
        ("No family history of gout.", "absent"),
        ("Family history of gout.", "present"),
        ("Her father may have gout.", "uncertain"),
        ("Her father does not have gout. Her sister has gout.", "present"),
    ] {
        let (status, gout) = said(text, "gout", "");
        assert_eq!([&status, &gout["answer"], &gout["family"]], ["other_experiencer", "other_experiencer", family]);
        assert_eq!(gout["sentence"], gout["family_sentence"]);
    }
}

#[test]
fn relatives_are_those_who_have_it_and_a_partner_is_no_family() {
    let (_, gout) = said("Her father does not have gout. Her sister has gout. Her mother had gout.", "gout", "");
    assert_eq!(gout["relatives"], json!(["sister", "mother"]));
    let (_, gout) = said("Her husband has gout.", "gout", "");
    assert_eq!(
        [&gout["answer"], &gout["family"], &gout["relatives"][0]],
        ["other_experiencer", "not_mentioned", "partner"]
    );
}

#[test]
fn an_allergen_is_no_medication() {
    for (text, expected) in [
        ("ALLERGIES: Penicillin.", ["present", "allergen", "present", "not_mentioned"]),
        ("No known allergy to penicillin.", ["absent", "allergen", "absent", "not_mentioned"]),
        ("No known allergy to penicillin. Started penicillin.", ["present", "present", "absent", "not_mentioned"]),
        (
            "Her mother is allergic to penicillin.",
            ["other_experiencer", "other_experiencer", "not_mentioned", "allergen"],
        ),
    ] {
        let (status, drug) = said(text, "penicillin", "");
        assert_eq!([&status, &drug["answer"], &drug["allergy"], &drug["family"]], expected, "{text}");
    }
}

#[test]
fn the_strongest_grade_of_doubt_decides() {
    let text = "Low suspicion for gout. Findings are consistent with gout. Possible gout.";
    for (options, answer) in [("", "uncertain"), ("--positive probable", "present")] {
        let (_, gout) = said(text, "gout", options);
        let expected = [answer, "probable", "Findings are consistent with gout."];
        assert_eq!([&gout["answer"], &gout["certainty"], &gout["sentence"]], expected);
    }
    assert_eq!(said("Low suspicion for gout.", "gout", "--positive possible").1["answer"], "uncertain");
}

#[test]
fn a_packs_own_kind_is_not_plainly_present_unless_it_is_counted() {
    let text = "Pencilled in for colonoscopy.";
    let (status, own) = said(text, "colonoscopy", "");
    assert_eq!(json!([status, own["answer"], own["kinds"]]), json!(["present", "qualified", ["booked"]]));
    assert_eq!(said(text, "colonoscopy", "--positive booked").1["answer"], "present");
    let error = sandbox(text).expect(2, &format!("annotate note.txt {OPTIONS} --summary --positive negation"));
    assert!(error.contains("probable") && error.contains("booked"), "{error}");
}

#[test]
fn counting_a_doubt_or_the_past_as_positive_leaves_the_status() {
    for (text, positive, status) in
        [("Possible gout.", "possible", "uncertain"), ("History of gout.", "probable,historical", "historical")]
    {
        let (own, gout) = said(text, "gout", &format!("--positive {positive}"));
        assert_eq!([&own, &gout["answer"]], [status, "present"]);
    }
    assert_eq!(said("Possible gout.", "gout", "--positive probable").1["answer"], "uncertain");
    assert_eq!(said("Possible gout. Gout.", "gout", "--positive possible").1["sentence"], "Gout.");
}

#[test]
fn the_parts_of_a_long_text_are_summed_up_as_one() {
    let filler = format!("{}\n\n", "word ".repeat(2000)).repeat(30);
    let short = ["No gout.\n\nHer mother has gout.\n\n", "Possible gout.\n"];
    assert_eq!(said(&short.join(&filler), "gout", ""), said(&short.concat(), "gout", ""));
}

#[test]
fn a_wide_table_has_a_row_for_each_document() {
    let sandbox = sandbox("");
    sandbox.write("a.csv", "id,gout,text\na,1,No gout. Her mother has gout.\nb,0,Well.\n");
    let table = sandbox.expect(0, &format!("annotate a.csv {OPTIONS} --wide"));
    assert!(table.starts_with("id,lang,input_gout,gout,gout_family,colonoscopy,"), "{table}");
    let cells: Vec<_> = rows(&table).iter().map(|row| format!("{} {}", row["gout"], row["gout_family"])).collect();
    assert_eq!(cells, ["absent present", "not_mentioned not_mentioned"]);

    sandbox.write("b.jsonl", lines(&[json!({"text": "Rash.", "targets": [[0, 4]]})]));
    sandbox.write("clash.txt", "gout\ngout_family\n");
    for (code, arguments, cause) in [
        (1, "b.jsonl --terms terms.txt", "a label that no term has"),
        (2, "a.csv", "takes its columns from terms"),
        (2, "a.csv --terms clash.txt", "two columns `gout_family`"),
        (2, "a.csv --terms terms.txt --output jsonl", "--wide needs the output csv"),
    ] {
        let error = sandbox.expect(code, &format!("annotate -l en --wide {arguments}"));
        assert!(error.contains(cause), "{error}");
    }
}
