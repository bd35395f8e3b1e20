//! The columns of a list of terms, from its file to each output.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const LIST: &str = "\
Term;Synonyms;Regex;Exclude;Chronic;Code;System;Text;Source
diabetes;DM;\\bT[12]DM\\b;diabetes insipidus;TRUE;E11;ICD-10;a remark;ours
heart ~3 enlarged;NA;NA;NA;NA;NA;NA;NA;NA
";
const NOTES: &str = "source,text\nward,History of T2DM. Diabetes insipidus. The heart is not enlarged.\n";

fn sandbox() -> Sandbox {
    Sandbox::with(&[("terms.csv", &LIST.replace("enlarged;NA", "enlarged;")), ("notes.csv", NOTES)])
}

fn targets(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    let output = sandbox.expect(0, &format!("annotate -l en notes.csv --terms terms.csv {options}"));
    serde_json::from_value(serde_json::from_str::<Value>(&output).unwrap()["targets"].take()).unwrap()
}

#[test]
fn a_mention_carries_its_columns_in_json() {
    let shown = |own: &Value| json!([own["text"], own["historical"], own["negated"], own.get("code"), own["System"]]);
    let found = targets(&sandbox(), "");
    let expected =
        [json!(["T2DM", false, false, "E11", "ICD-10"]), json!(["heart is not enlarged", false, true, null, null])];
    assert_eq!(Vec::from_iter(found.iter().map(shown)), expected);
    assert!(found[1].get("code").is_some());
}

#[test]
fn a_column_of_the_list_gives_way_to_one_of_the_notes_or_of_the_results() {
    let sandbox = sandbox();
    let table = sandbox.expect(0, "annotate -l en notes.csv --terms terms.csv --output csv");
    assert!(table.starts_with("id,lang,source,target,") && table.contains(",code,System,Text,term_Source,"), "{table}");
    assert!(table.contains(",E11,ICD-10,a remark,ours,"), "{table}");
    sandbox.write("terms.csv", "term,negated\ndiabetes,by us\n");
    let found = targets(&sandbox, "");
    assert_eq!((&found[0]["negated"], &found[0]["term_negated"]), (&json!(false), &json!("by us")));
}

#[test]
fn a_flag_in_the_column_regex_makes_the_term_one() {
    let sandbox = sandbox();
    sandbox.write("terms.csv", "term,regex,chronic\nT.DM,yes,sometimes\nh.art,no,\n");
    let found = targets(&sandbox, "");
    assert_eq!(found.len(), 1);
    assert_eq!((&found[0]["historical"], &found[0]["chronic"]), (&json!(true), &json!("sometimes")));
}

#[test]
fn exact_matching_is_an_option() {
    assert_eq!(targets(&sandbox(), "--exact-terms"), [] as [Value; 0]);
}

#[test]
fn the_other_commands_find_the_same_mentions() {
    let sandbox = sandbox();
    let explained = sandbox.expect(0, "explain -l en notes.csv --terms terms.csv --steps");
    assert!(explained.contains("heart is not enlarged") && explained.contains("negated"), "{explained}");
    let pattern = "words $term:[targets and /enlarged/]";
    let matches = sandbox.expect(0, &format!("search \"{pattern}\" -l en notes.csv --terms terms.csv --output jsonl"));
    assert_eq!(matches.lines().count(), 1);
}

#[test]
fn a_pack_inherits_the_grammar_of_terms_and_adds_to_it() {
    let sandbox = sandbox();
    sandbox.write("old/pack.yaml", "format: 1\nextends: en\n");
    sandbox.write("new/pack.yaml", "format: 2\nextends: en\nterms: {words: [mouse mice]}\n");
    sandbox.write("terms.csv", "term\nmouse\nrat\n");
    sandbox.write("notes.csv", "text\nRats and mice.\n");
    assert_eq!([targets(&sandbox, "--rules old").len(), targets(&sandbox, "--rules new").len()], [1, 2]);
}

#[test]
fn a_markdown_fence_is_no_term() {
    let sandbox = Sandbox::with(&[("a.csv", "```csv\nterm,code\ngout,M10\n```\n"), ("a.txt", "```text\ngout\n```\n")]);
    for list in ["a.csv", "a.txt"] {
        let table = sandbox.expect(0, &format!("annotate -l en --terms {list} --wide --output csv --text Gout."));
        assert!(table.contains("gout_family") && !table.contains('`'), "{table}");
    }
}
