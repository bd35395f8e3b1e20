//! `negspec suggest` finds what a pack lacks, and what it writes can be pasted into one.

use serde_json::Value;

use crate::sandbox::Sandbox;

const FINDINGS: [&str; 12] = [
    "fever", "chills", "cough", "nausea", "rash", "pain", "dyspnea", "vomiting", "edema", "headache", "syncope",
    "bleeding",
];

/// Notes in which a made-up verb is used as "denies" is, among sentences with other verbs.
fn notes() -> String {
    let mut text = String::new();
    for at in 0..144 {
        let (one, other) = (FINDINGS[at % 12], FINDINGS[at / 12]);
        let subject = ["She", "He", "Patient", "Today she", "Client", "Pt"][at % 7 % 6];
        let verb = if at % 3 == 0 { "forswears" } else { "denies" };
        text += &match at % 5 {
            0 => format!("{subject} {verb} {one} or {other}. "),
            1 => format!("{subject} {verb} any {one}, {other}. "),
            _ => format!("{subject} {verb} {one}, {other} or falls. "),
        };
        text += &format!("The clinic walked {at} metres to the {} floor with a frame.\n", ["first", "top"][at % 2]);
    }
    text
}

fn suggested(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    let output = sandbox.expect(0, &format!("suggest --output jsonl {options}"));
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn forms<'a>(all: &'a [Value], sort: &str) -> Vec<&'a str> {
    all.iter().filter(|own| own["type"] == sort).map(|own| own["form"].as_str().unwrap()).collect()
}

#[test]
fn a_missing_cue_comes_first_with_its_class_count_and_examples() {
    let all = suggested(&Sandbox::with(&[("notes.txt", &notes())]), "--lang en notes.txt");
    let first = &all[0];
    assert_eq!(
        [&first["form"], &first["class"], &first["kind"], &first["count"]],
        [&"forswears".into(), &"denial".into(), &"negation".into(), &Value::from(48)]
    );
    let examples = first["examples"].as_array().unwrap();
    assert!(examples.len() == 3 && examples.iter().all(|own| own.as_str().unwrap().contains("[forswears]")));
    assert!(!forms(&all, "cue").contains(&"denies"));
}

#[test]
fn what_is_written_loads_as_a_lexicon_and_is_not_suggested_again() {
    let layout = "\nNO #1: \"LOG\" {A}:\nDry.\n\nDRESSING LOG:\nOne tabl. daily.\n".repeat(3);
    let sandbox = Sandbox::with(&[
        ("notes.txt", &(notes() + &layout)),
        ("site/pack.yaml", "format: 2\nextends: en\nlexicons: [found.yaml]\n"),
    ]);
    sandbox.expect(0, "suggest --lang en notes.txt --top 1 -o site/found.yaml");
    sandbox.expect(0, "check site");
    sandbox.write("terms.txt", "fever\ncough\n");
    let text = "--terms terms.txt --output jsonl --text \"She forswears fever. She denies cough.\"";
    let negated =
        |pack: &str| sandbox.expect(0, &format!("annotate {pack} {text}")).matches("\"negated\":true").count();
    assert_eq!([negated("--lang en"), negated("--rules site")], [1, 2]);
    let again = suggested(&sandbox, "--rules site notes.txt");
    assert!(again.iter().all(|own| !["forswears", "dressing log", "tabl."].contains(&own["form"].as_str().unwrap())));
}

#[test]
fn fields_known_headers_and_ordinary_stops_are_left_out() {
    let note =
        "DRESSING LOG:\nIt is dry. He took a tabl. at noon.\n\nFAMILY HISTORY:\nNone.\n\nGrip: 5\nWobbly: no\n\n";
    let all = suggested(&Sandbox::with(&[("notes.txt", &note.repeat(4))]), "--lang en notes.txt");
    assert_eq!([forms(&all, "header"), forms(&all, "abbreviation")], [["dressing log"], ["tabl."]]);
}

#[test]
fn each_language_gets_its_own_on_any_number_of_threads() {
    let record = |lang, text| format!("{}\n", serde_json::json!({"lang": lang, "text": text}));
    let records = record("fr", "PANSEMENT DU SOIR :\nPropre.") + &record("en", "DRESSING LOG:\nDry.");
    let sandbox = Sandbox::with(&[("notes.jsonl", &records.repeat(2000))]);
    let all = suggested(&sandbox, "notes.jsonl --threads 1");
    let found: Vec<_> = all.iter().map(|own| format!("{} {} {}", own["lang"], own["form"], own["count"])).collect();
    assert_eq!(found, [r#""en" "dressing log" 2000"#, r#""fr" "pansement du soir" 2000"#]);
    assert_eq!(all, suggested(&sandbox, "notes.jsonl --threads 3"));
}

#[test]
fn little_text_says_so_and_a_table_is_refused() {
    let sandbox = Sandbox::with(&[("notes.txt", "No fever.")]);
    assert!(sandbox.expect(0, "suggest --lang en notes.txt").contains("Nothing recurs often enough"));
    assert!(sandbox.expect(2, "suggest --lang en notes.txt -o found.csv").contains(".yaml or .jsonl"));
}
