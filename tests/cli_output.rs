//! The output formats: their offsets, their size, and users' text staying text.

use std::collections::HashMap;

use serde_json::json;

use crate::cli::slice;
use crate::sandbox::Sandbox;

pub fn rows(table: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn lines(records: &[serde_json::Value]) -> String {
    records.iter().map(|record| format!("{record}\n")).collect()
}

#[test]
fn csv_has_a_row_for_each_target_or_finding_or_bare_record() {
    let text = "Café. No fever, but a rash.";
    let input = lines(&[
        json!({"id": "a", "text": text, "label": "mine", "targets": [{"span": [9, 14], "cui": 7}, {"span": [22, 26]}]}),
        json!({"id": "b", "text": "No cough. Possible gout.", "ward": "B"}),
        json!({"id": "c", "text": "Well."}),
    ]);
    let rows = rows(&Sandbox::with(&[("a.jsonl", &input)]).expect(0, "annotate a.jsonl -l en --output csv"));
    let column = |name: &str| rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>();
    assert_eq!(column("id"), ["a", "a", "b", "b", "c"]);
    assert_eq!(column("target"), ["fever", "rash", "", "", ""]);
    assert_eq!(column("negated"), ["true", "false", "", "", ""]);
    assert_eq!(column("scope"), ["fever", "", "cough", "gout", ""]);
    assert_eq!(column("input_label"), ["mine", "mine", "", "", ""]);
    assert_eq!(column("other_fields"), [r#"{"target.cui":7}"#, "", r#"{"ward":"B"}"#, r#"{"ward":"B"}"#, ""]);
    let sentence = format!("[{}, {}]", rows[0]["sentence_start"], rows[0]["sentence_end"]).parse().unwrap();
    assert_eq!((slice(text, &sentence), column("cue_spans")[0]), (rows[0]["sentence"].clone(), "[[6,8]]"));
}

#[test]
fn csv_has_no_live_formula() {
    let input = lines(&[json!({"id": "=1+1", "text": "- no fever", "@a": " +SUM(A1)", "b": "-1.5", "c": "\t=2"})]);
    let rows = rows(&Sandbox::with(&[("a.jsonl", &input)]).expect(0, "annotate a.jsonl -l en --output csv"));
    let cells = ["id", "sentence", "'@a", "b", "c"].map(|name| rows[0][name].as_str());
    assert_eq!(cells, ["'=1+1", "'- no fever", "' +SUM(A1)", "-1.5", "'\t=2"]);
}

#[test]
fn csv_keeps_numbers_as_numbers() {
    let (numbers, formulas) =
        (["-1.5e-05", "+3E10", "-1,5", "-20%", "-Inf"], ["-E5", "-1+1", "-1e5+A1", "--1", "+1-2"]);
    let input: Vec<_> = numbers.iter().chain(&formulas).map(|cell| json!({"text": "", "x": cell})).collect();
    let rows = rows(&Sandbox::with(&[("a.jsonl", &lines(&input))]).expect(0, "annotate a.jsonl -l en --output csv"));
    let expected = [numbers.map(String::from), formulas.map(|cell| format!("'{cell}"))].concat();
    assert_eq!(rows.iter().map(|row| row["x"].clone()).collect::<Vec<_>>(), expected);
}

#[test]
fn csv_repeats_carried_cells_whole_up_to_a_limit() {
    let long = "é".repeat(20_000);
    let record = |count| json!({"text": "No fever. ".repeat(count), "x": long, "late": long});
    let input = lines(&[json!({"text": "", "x": ""}), record(3)]);
    let sandbox = Sandbox::with(&[("a.jsonl", &input), ("b.jsonl", &lines(&[record(1000)]))]);
    let rows = rows(&sandbox.expect(0, "annotate a.jsonl -l en --output csv"));
    assert!(rows.len() == 4 && rows[1..].iter().all(|row| row["x"] == long && row["other_fields"].contains(&long)));
    let error = sandbox.expect(1, "annotate b.jsonl -l en --parser none --output csv");
    assert!(error.starts_with("error: b.jsonl: line 1: ") && error.contains("64 MiB, the limit"), "{error}");
}

#[test]
fn the_terminal_gets_no_escape_sequence_from_the_input() {
    let input = lines(&[json!({"id": "\x1b[2J", "text": "No \x1b]0;x\x07fever\u{9b}1m."}), json!({"\x1b[31m": 1})]);
    let output = Sandbox::with(&[("a.jsonl", &input)]).expect(1, "annotate a.jsonl -l en --output pretty");
    assert!(output.contains("fever") && !output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
}

#[test]
fn html_holds_no_markup_from_the_input() {
    let markup = "\"'></span></script><img src=x>";
    let record = json!({"id": markup, "text": format!("No {markup}"), markup: markup, "targets": [[3, 20, markup]]});
    let sandbox = Sandbox::with(&[("a.jsonl", &lines(&[record, json!({"id": markup, "text": "", "lang": markup})]))]);
    sandbox.expect(1, "annotate a.jsonl -l en --summary --keep-going -o a.html");
    let page = sandbox.read("a.html");
    assert!(!page.contains("<img") && page.contains("&#60;img") && page.ends_with("</html>\n"));
    assert_eq!(page.matches("<span").count(), page.matches("</span>").count());
}

#[test]
fn brat_has_files_for_each_document_whose_offsets_fit() {
    let text = "Café. The patient has no fever or\r\n  cough today.";
    let record = json!({"id": "../x", "text": text, "targets": [[25, 42, "sign"]]});
    let sandbox = Sandbox::with(&[("a.jsonl", &lines(&[record.clone(), record]))]);
    sandbox.expect(0, "annotate a.jsonl -l en --output brat -o out");
    assert_eq!((sandbox.read("out/x.txt"), sandbox.read("out/x.2.ann")), (text.to_owned(), sandbox.read("out/x.ann")));
    assert!(sandbox.read("out/annotation.conf").contains("negated Arg:target"));
    let annotations = sandbox.read("out/x.ann");
    assert!(annotations.contains("target 25 33;37 42\tfever or cough\nA1\tnegated T3"), "{annotations}");
    for line in annotations.lines().filter(|line| line.starts_with('T')) {
        let [_, offsets, shown] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let piece = |pair: &str| slice(text, &format!("[{}]", pair.replace(' ', ",")).parse().unwrap());
        assert_eq!(offsets.split_once(' ').unwrap().1.split(';').map(piece).collect::<Vec<_>>().join(" "), shown);
    }
    assert!(sandbox.expect(1, "annotate a.jsonl -l en --output brat").contains("give a folder with -o"));
}

#[test]
fn csv_does_not_repeat_every_piece_of_an_endless_list() {
    let input = json!({"text": format!("No {}", "fever, ".repeat(20_000)), "targets": [[3, 8]]});
    let sandbox = Sandbox::with(&[("a.jsonl", &lines(&[input]))]);
    let table = sandbox.expect(0, "annotate a.jsonl -l en --parser none --output csv");
    assert!(table.len() < 1000 && rows(&table)[0]["scope_spans"] == "[[3,140001]]", "{table}");
}

#[test]
fn output_grows_in_step_with_the_input() {
    let shapes: [fn(usize) -> serde_json::Value; 2] = [
        |count| json!({"text": "no ".repeat(count)}),
        |count| {
            let targets: Vec<_> = (0..count).map(|at| [16 + 6 * at, 21 + 6 * at]).collect();
            json!({"text": format!("Family history: {}", "gouts ".repeat(count)), "targets": targets})
        },
    ];
    for (shape, format) in shapes.iter().flat_map(|own| ["jsonl", "csv", "pretty", "brat", "html"].map(|f| (own, f))) {
        let [small, large] = [1000, 4000].map(|count| {
            let sandbox = Sandbox::with(&[("a.jsonl", &lines(&[shape(count)]))]);
            sandbox.expect(0, &format!("annotate a.jsonl -l en --parser none --output {format}")).len()
        });
        assert!(large < 5 * small, "{format}: {small} bytes, then {large}");
    }
}
