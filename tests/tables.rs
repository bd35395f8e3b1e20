//! Tables as databases, R and pandas write them: no row is lost, and no cell changed.

use serde_json::{Value, json};

use crate::cli::records;
use crate::sandbox::Sandbox;

/// One field of each record.
#[track_caller]
fn column(name: &str, table: &str, options: &str, field: &str) -> Value {
    let records = records(&Sandbox::with(&[(name, table)]), &format!("annotate {name} -l en --parser none {options}"));
    records.iter().map(|record| record[field].clone()).collect()
}

#[track_caller]
fn texts(name: &str, table: &str) -> Value {
    column(name, table, "", "text")
}

#[track_caller]
fn refusal(name: &str, table: &str) -> String {
    Sandbox::with(&[(name, table)]).expect(1, &format!("annotate {name} -l en --parser none"))
}

#[test]
fn stray_quotes_do_not_merge_rows() {
    let notes = ["\"Feels fine", "No cough, no rash", "5 ft 10\"", "\"Unclosed", "Well"];
    for ids in [["1", "2", "3", "4", "5"], ["p7", "p12", "p3", "p9", "p1"], ["40312", "9981", "77120", "1200", "5555"]]
    {
        for (header, row) in [("id\ttext", "I\tT"), ("id|text|ward\r", "I|T|A\r"), ("text\tid", "T\tI")] {
            let rows = ids.iter().zip(notes).map(|(id, note)| row.replace('I', id).replace('T', note) + "\n");
            let table = format!("{header}\n{}", rows.collect::<String>());
            assert_eq!(texts("a.tsv", &table), json!(notes), "{table}");
        }
    }
    let across = "id\ttext\theight\n1\t\"Feels fine\t5 ft 10\"\n";
    assert_eq!(column("a.tsv", across, "", "height"), json!(["5 ft 10\""]));
}

#[test]
fn quotes_that_enclose_no_cell_stay_in_its_text() {
    let table = "id\ttext\ttargets\n1\t\"Fine\" he says. No fever.\t[[19, 24]]\n2\t\"No rash\"\t[[4, 8]]\n";
    assert_eq!(texts("a.tsv", table), json!(["\"Fine\" he says. No fever.", "\"No rash\""]));
    assert_eq!(column("a.tsv", table, "", "targets")[0][0]["negated"], true);
    assert_eq!(texts("a.csv", "id,text\n1,\"Fine\" he says.\n2,\"a, b\"\n"), json!(["\"Fine\" he says.", "a, b"]));
}

#[test]
fn a_table_that_a_csv_writer_quoted_keeps_its_cells() {
    let notes = [
        "Vitals:\nBP\t120/80",
        "Plan:\n1.\tRest\n2.\tFluids",
        "Fever\nNo cough, no rash",
        "\"Fine\"",
        "C:\\",
        "a\\\", b",
    ];
    for (separator, style) in [b',', b'\t'].into_iter().flat_map(|own| [(own, false), (own, true)]) {
        for first in 0..notes.len() {
            let style = if style { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
            let mut table = csv::WriterBuilder::new().delimiter(separator).quote_style(style).from_writer(Vec::new());
            table.write_record(["id", "text"]).unwrap();
            notes[first..].iter().for_each(|note| table.write_record(["1", note]).unwrap());
            let table = String::from_utf8(table.into_inner().unwrap()).unwrap();
            assert_eq!(texts("a.csv", &table), json!(notes[first..]), "{table}");
        }
    }
}

#[test]
fn rows_that_may_be_one_cell_are_refused_until_the_user_says() {
    for table in ["id\ttext\nann\t\"Feels fine\nbob\t5 ft 10\"\n", "id,text\n1,\"Feels fine\n2,5 ft 10\"\n"] {
        assert!(refusal("a.csv", table).contains("line 2: a quote opens in this row and closes on a later line"));
        assert_eq!(column("a.csv", table, "--quotes literal", "text"), json!(["\"Feels fine", "5 ft 10\""]));
        assert_eq!(column("a.csv", table, "--quotes enclosing", "id").as_array().unwrap().len(), 1);
    }
    assert!(refusal("a.tsv", "text\ttargets\n\"No rash\"\t[[4, 8]]\n").contains("if the targets count them"));
    assert!(refusal("a.csv", "id,text\n1,\"He said \"no\" today\"\n").contains("must be doubled"));
}

#[test]
fn r_writes_row_names_backslashes_and_na() {
    let quoted = "\"id\" \"text\" \"lang\" \"targets\"\n\"1\" 7 \"5 ft 10\\\" tall\" NA NA\n\"4\" 8 NA \"es\" NA\n";
    for table in [
        quoted.to_owned(),
        quoted.replace(" \"", "\t\"").replace(" NA", "\tNA").replace(" 7", "\t7").replace(" 8", "\t8"),
    ] {
        assert_eq!(texts("a.txt", &table), json!(["5 ft 10\" tall", ""]));
        assert_eq!(
            ["id", "lang"].map(|field| column("a.tsv", &table, "", field)),
            [json!(["7", "8"]), json!(["en", "es"])]
        );
    }
    assert_eq!(texts("a.tsv", "id\ttext\n1\tp1\tNo fever\n2\tp2\tCough\n"), json!(["No fever", "Cough"]));
    assert_eq!(texts("a.tsv", "\"text\"\n\"1\" \"No fever\"\n"), json!(["No fever"]));
    for table in ["id,text\n1,No fever, cough\n", "id,text\n1,fever,cough\n", "id\ttext\n1\tNo fever\tA\n"] {
        assert!(refusal("a.csv", table).contains("the header has 2 columns and this row has 3"));
    }
}

#[test]
fn na_in_a_term_list_is_not_sodium() {
    let mentions = |terms: &str| -> Value {
        let sandbox = Sandbox::with(&[("terms.csv", terms), ("a.txt", "NA 140. No fever.")]);
        let record = &records(&sandbox, "annotate a.txt -l en --terms terms.csv")[0];
        record["targets"].as_array().unwrap().iter().map(|own| own["label"].clone()).collect()
    };
    assert_eq!(mentions("\"term\",\"label\",\"synonyms\"\n\"fever\",NA,NA\n"), json!(["fever"]));
    assert_eq!(mentions("term,synonyms\nfever,NA\nrash,NA\n"), json!(["fever"]));
    assert_eq!(mentions("term,synonyms\nsodium,NA\n"), json!(["sodium"]));
}

#[test]
fn pandas_writes_targets_as_python_prints_them() {
    let cells = [
        ("[(3, 8)]", Value::Null),
        ("((3, 8),)", Value::Null),
        ("[(np.int64(3), np.int64(8), \"Crohn's (a)\")]", json!("Crohn's (a)")),
        ("[array([3, 8])]", Value::Null),
        ("[[3 8]]", Value::Null),
        (r"[{'span': (3, 8), 'label': 'a\xa0\'b', 'seen': True, 'cui': None}]", json!("a\u{a0}'b")),
    ];
    for (cell, label) in cells {
        let table = format!("text,targets\nNo fever,\"{}\"\n", cell.replace('"', "\"\""));
        let target = &column("a.csv", &table, "", "targets")[0][0];
        assert_eq!(json!([target["span"], target["negated"], target["label"]]), json!([[3, 8], true, label]), "{cell}");
    }
    assert!(refusal("a.csv", "text,targets\nNo fever,\"[(3, 8]\"\n").contains("`targets` must be"));
}

#[test]
fn a_first_record_is_not_shown_as_a_header() {
    for table in ["4711,Okafor,HIV positive\n4712,Lee,Well\n", "okafor,hiv\n", "report\tokafor_note\t4711\n"] {
        let sandbox = Sandbox::with(&[("a.csv", table), ("a.json", r#"{"Okafor": "HIV", "4711": 1}"#)]);
        for line in ["a.csv", "a.csv --keep-going", "--text x --terms a.csv", "a.json"] {
            let output = sandbox.expect(1, &format!("annotate -l en {line}")).to_lowercase();
            assert!(
                output.contains("not shown") && !["okafor", "hiv", "4711"].iter().any(|own| output.contains(own)),
                "{output}"
            );
        }
    }
    assert!(refusal("a.csv", "PatientID,note_text,zq\n1,a,b\n").contains("`PatientID`, `note_text` and 1 more"));
}
