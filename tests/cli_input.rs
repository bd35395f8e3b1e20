//! Files as people save them give the result of a clean one, or a message that names the cause.

use std::io::Write;

use serde_json::{Value, json};

use crate::cli::{records, slice};
use crate::sandbox::Sandbox;

const CLEAN: &str = "id,text,ward\n1,\"No fever, café\",A\n2,\"Cough.\nNo rash.\",B\n";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn gzip(text: &str) -> Vec<u8> {
    let mut zipped = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipped.write_all(text.as_bytes()).unwrap();
    zipped.finish().unwrap()
}

fn run(name: &str, content: impl AsRef<[u8]>, options: &str) -> (i32, String) {
    let sandbox = Sandbox::with(&[]);
    sandbox.write(name, content);
    sandbox.run(&format!("annotate {name} -l en {options}"))
}

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let clean = run("a.csv", CLEAN, "");
    let first: Value = clean.1.lines().next().unwrap().parse().unwrap();
    assert_eq!((&first["text"], &first["ward"]), (&json!("No fever, café"), &json!("A")));
    let saved: [(&str, Vec<u8>, &str); 13] = [
        ("a.csv", format!("\u{feff}{CLEAN}").into(), ""),
        ("a.csv", utf16(&format!("\u{feff}{CLEAN}")), ""),
        ("a.csv", utf16(CLEAN), "--encoding utf-16le"),
        ("a.csv", encoding_rs::WINDOWS_1252.encode(CLEAN).0.into(), "--encoding latin-1"),
        ("A.CSV.GZ", gzip(CLEAN), ""),
        ("a.csv", "id, \"text\", ward\n1, \"No fever, café\", A\n2, \"Cough.\nNo rash.\", B".into(), ""),
        ("a.dat", CLEAN.into(), "--input csv"),
        ("a.csv", CLEAN.replace("text", "Note Text").into(), "--text-column note_text"),
        ("a.csv", " ID ; Text ;ward\r\n1;No fever, café;A\r\n2;\"Cough.\nNo rash.\";B".into(), ""),
        ("a.tsv", "id\ttext\tward\r1\tNo fever, café\tA\r2\t\"Cough.\nNo rash.\"\tB\r".into(), ""),
        ("a.csv", format!("sep=,\nNotes, March, 5\" disk\n,,\n\n{CLEAN},,\n \n").into(), ""),
        ("a.csv", CLEAN.replace("A\n", "A\n\nid,text,ward\n").into(), ""),
        ("a.csv", CLEAN.replace("ward", "ward,").replace("A\n", "A,,\n").into(), ""),
    ];
    for (number, (name, content, options)) in saved.into_iter().enumerate() {
        assert_eq!(run(name, content, options), clean, "variant {number}");
    }
}

#[test]
fn a_table_of_one_column_needs_no_quotes() {
    assert!(run("a.csv", "text\nNo fever, cough; rash\n", "").1.contains(r#""text":"No fever, cough; rash""#));
}

#[test]
fn a_file_that_cannot_be_read_rightly_names_the_cause() {
    let bad: [(&str, Vec<u8>, &str); 14] = [
        ("a.csv", "Title\nid;note\n1;No fever\n".into(), "no column `text`; found: `id`, `note`"),
        ("a.csv", "sort,note\ntext,No fever\n".into(), "found: `sort`, `note`"),
        ("a.csv", "text,text\nx,y\n".into(), "line 1: the column `text` is there twice"),
        ("a.csv", "id,text\r\n1,\"a\r\nb\"\r\n2,No fever, cough\r\n".into(), "line 4: the header has 2 columns"),
        ("a.csv", "id,text\n1,No\nfever\n".into(), "line 3: the header has 2 columns"),
        ("a.csv", "id,text\n1,\"No fever\n2,\"Cough\"\n".into(), "line 2: a quote opens"),
        ("a.csv", b"id,text\n1,ok\n2,caf\xe9\n".into(), "a.csv: line 3: the bytes are not valid"),
        ("a.jsonl", b"\n{\"text\": \"caf\xe9\"}".into(), "a.jsonl: line 2: the bytes are not valid"),
        ("a.txt", [&utf16("\u{feff}ok\n")[..], b"\x00\xd8x\x00"].concat(), "a.txt: line 2: the bytes are not valid"),
        ("a.jsonl", r#"{"text": "ok", "age": NaN}"#.into(), "column 23: JSON has no NaN"),
        ("a.json", r#"{"text": {"0": "ok"}}"#.into(), r#"orient="records""#),
        ("a.conllu", "# text = No\r1\tNo\t_\t_\t_\t_\t0\troot\t_\t_\r\r".into(), "carriage return alone"),
        ("a.txt", utf16("No fever."), "--encoding utf-16le"),
        ("a.txt.gz", gzip(CLEAN)[..20].into(), "a.txt.gz: "),
    ];
    for (name, content, cause) in bad {
        let (code, output) = run(name, content, "");
        assert!(code == 1 && output.contains(cause), "{cause}: {output}");
    }
}

#[test]
fn json_lines_carry_their_fields_and_count_code_points() {
    let line = r#"{"id": 1e2, "lang": "es", "n": {"a": [1.10]}, "annotations": 1, "text": "😀\tSin fi\u00ebbre",
        "targets": [{"span": [6.0, 12], "label": "sign", "cui": "C1", "negated": false}]}"#;
    let (_, output) = run("a.jsonl", format!("\u{feff}{}\r\n\n", line.replace('\n', "")), "");
    assert!(output.starts_with(r#"{"id":1e2,"lang":"es","#) && output.contains(r#""n":{"a": [1.10]}"#), "{output}");
    let record: Value = output.parse().unwrap();
    assert_eq!((&record["input_annotations"], &record["annotations"][0]["cue"]), (&json!(1), &json!([[2, 5]])));
    let target = &record["targets"][0];
    let fields = ["span", "label", "cui", "input_negated", "negated"].map(|name| &target[name]);
    assert_eq!(json!(fields), json!([[6, 12], "sign", "C1", false, true]));
    assert_eq!(target["evidence"][0]["annotation"], 0);
}

#[test]
fn a_table_can_give_languages_and_targets() {
    let (_, output) = run("a.csv", "text,lang,targets\nPas de toux,fr,\"[[7, 11]]\"\nNo cough,,\n", "");
    let rows: Vec<Value> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(json!([rows[0]["targets"][0]["negated"], rows[1]["id"], rows[1]["lang"]]), json!([true, 2, "en"]));
}

#[test]
fn a_folder_is_read_in_order_and_says_what_it_skips() {
    let files = ["notes/b.txt", "notes/a/c.txt", "notes/.hidden.txt", "notes/scan.png"].map(|name| (name, "No fever."));
    let sandbox = Sandbox::with(&files);
    assert!(sandbox.expect(0, "annotate notes -l en -o out.jsonl").contains("scan.png"));
    let ids =
        sandbox.read("out.jsonl").lines().map(|line| line.parse::<Value>().unwrap()["id"].take()).collect::<Value>();
    assert_eq!(ids, json!(["notes/a/c.txt", "notes/b.txt"]));
}

/// The long text is cut into parts, and the same text in a JSON line is not.
#[test]
fn a_section_reaches_over_empty_lines_in_a_text_of_any_length() {
    let relatives = "Diabetes é.\r\n\r\n".repeat(40_000);
    let text = format!("Asthma.\n\nFamily history:\n\n{relatives}Assessment:\n\nDiabetes. No gout.\n");
    let terms = ("terms.txt", "diabetes\nasthma\ngout\nrash\n");
    let sandbox = Sandbox::with(&[("a.txt", &text), ("a.jsonl", &json!({"text": text}).to_string()), terms]);
    let [parts, whole] = ["a.txt", "a.jsonl"]
        .map(|name| records(&sandbox, &format!("annotate {name} -l en --parser none --terms terms.txt --summary")));
    assert_eq!((parts.len(), whole.len()), (3, 1));
    assert!(parts.iter().map(|part| part["text"].as_str().unwrap()).collect::<String>() == text);

    let statuses = |records: &[Value]| -> Vec<Value> {
        let status = |record: &Value, target: &Value| {
            let cue = target["evidence"][0]["annotation"].as_u64().map(|at| &record["annotations"][at as usize]["cue"]);
            json!([target["span"], target["other_experiencer"], target["negated"], cue])
        };
        let all = records.iter().flat_map(|own| own["targets"].as_array().unwrap().iter().map(move |one| (own, one)));
        all.map(|(record, target)| status(record, target)).collect()
    };
    let found = statuses(&parts);
    assert!(found == statuses(&whole));
    assert_eq!(found.iter().filter(|status| status[1] == true).count(), 40_000);
    assert_eq!(slice(&text, &found[40_002][0]), "gout");
    let summary = json!({"diabetes": "present", "asthma": "present", "gout": "absent", "rash": "not_mentioned"});
    assert_eq!((parts[0].get("summary"), &parts[2]["summary"]), (None, &summary));
}

#[test]
fn terms_give_their_longest_mentions_with_labels() {
    let table = "Findings\nLabel;Term;Synonyms\nMI;Myocardial infarction;heart attack, STEMI\n;pain;\nCP;chest pain\n";
    let sandbox = Sandbox::with(&[("t.csv", table), ("t.txt", "# Signs\r\n\r\n oedème \r\n"), ("none.csv", "a,b\n")]);
    let mentions = |terms: &str| -> Value {
        let text = "Heart  ATTACK. No chest pain. Painter. Oedeme.";
        let found = records(&sandbox, &format!(r#"annotate -l en --output jsonl --terms {terms} --text "{text}""#));
        found[0]["targets"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| json!([own["text"], own["label"], own["negated"]]))
            .collect()
    };
    assert_eq!(mentions("t.csv"), json!([["Heart  ATTACK", "MI", false], ["chest pain", "CP", true]]));
    assert_eq!(mentions("t.txt"), json!([["Oedeme", "oedème", false]]));
    assert!(sandbox.expect(1, "annotate -l en --text x --terms none.csv").contains("found: `a`, `b`"));
}

#[test]
fn a_term_is_found_in_its_other_spellings_but_not_in_a_common_word() {
    let cases = [
        (
            "en",
            "COVID-19\nchest pain\nRh-",
            "covid 19, chest-pain. Chest - pain. Rh+",
            json!(["covid 19", "chest-pain"]),
        ),
        ("en", "ALL\nCOPD\nAIDS\nRASH", "All is well: copd, ALL, hearing aids, rash", json!(["copd", "ALL", "rash"])),
        ("es", "ano\nuña\nMI\nneumonia", "Un año, mi ano, una uña, neumonía", json!(["ano", "uña", "neumonía"])),
        ("fr", "côte\noedème\ncôté", "Œdème du côté de la cote", json!(["Œdème", "côté", "cote", "cote"])),
    ];
    for (lang, terms, text, mentions) in cases {
        let sandbox = Sandbox::with(&[("a.txt", text), ("terms.txt", terms)]);
        let found = records(&sandbox, &format!("annotate a.txt -l {lang} --terms terms.txt"));
        assert_eq!(
            found[0]["targets"].as_array().unwrap().iter().map(|own| &own["text"]).cloned().collect::<Value>(),
            mentions
        );
    }
}

#[test]
fn a_summary_gives_each_label_its_strongest_mention() {
    let text = "No fever. Fever today. No cough. Possible rash. Her mother has gout.";
    let sandbox = Sandbox::with(&[("a.txt", text), ("terms.txt", "fever\ncough\nrash\ngout\nacne\n")]);
    let table = sandbox.expect(0, "annotate a.txt -l en --terms terms.txt --summary --output csv");
    let statuses: Vec<_> = table.lines().map(|row| row.split(',').nth(3).unwrap()).collect();
    assert_eq!(statuses, ["status", "present", "absent", "uncertain", "other_experiencer", "not_mentioned"]);
}
