//! `sample`, and what `eval`, `learn` and `induce` make of a reviewed sheet.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

type Row = BTreeMap<String, String>;

const TERMS: &str = "fever\ncough\nrash\n";
const SAMPLE: &str = "sample notes.jsonl --lang en --terms terms.txt";
/// The rules lack "zorp" and "nixed", and do not stop at "anyhoo".
const WARD: [(&str, usize); 6] = [
    ("Bed {n} has {a}.", 120),
    ("Bed {n} has no {a}.", 30),
    ("Family history:\r\n- {a}\r\n\r\nPlan: bed {n}.", 6),
    ("At {n} hours, zorp {a}.", 24),
    ("In bed {n}, {a} nixed.", 9),
    ("No pain anyhoo {a} in bed {n}.", 9),
];

fn ward() -> Sandbox {
    let note = |template: &str, n: usize| {
        template.replace("{a}", ["fever", "cough", "rash"][n % 3]).replace("{n}", &n.to_string())
    };
    let notes = WARD.iter().flat_map(|&(template, count)| (0..count).map(move |n| note(template, n)));
    let lines: String = notes.map(|text| format!("{}\n", json!({"text": text}))).collect();
    Sandbox::with(&[("notes.jsonl", &lines), ("terms.txt", TERMS)])
}

fn rows(sandbox: &Sandbox, name: &str) -> Vec<Row> {
    csv::Reader::from_reader(sandbox.read(name).as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Saves a table again, with its columns in another order and with semicolons.
pub fn edit(sandbox: &Sandbox, from: &str, to: &str, mut change: impl FnMut(usize, &mut Row)) {
    let (mut rows, mut table) =
        (rows(sandbox, from), csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new()));
    rows.iter_mut().enumerate().for_each(|(number, row)| change(number, row));
    table.write_record(rows[0].keys()).unwrap();
    rows.iter().for_each(|row| table.write_record(row.values()).unwrap());
    sandbox.write(to, table.into_inner().unwrap());
}

pub fn set(row: &mut Row, column: &str, cell: &str) {
    row.insert(column.to_owned(), cell.to_owned());
}

/// What someone who knows the ward does to a row.
fn review(number: usize, row: &mut Row) {
    let yes = ["yes", "Y", "1", "x", "TRUE", " Sí "][number % 6];
    let is_denied = ["has no", "zorp", "nixed"].iter().any(|cue| row["sentence"].contains(cue));
    let is_family = row["before"].contains("Family");
    set(row, "negated", if is_denied { yes } else { ["", "no", "FALSE"][number % 3] });
    set(row, "other_experiencer", if is_family { yes } else { "" });
    set(row, "reviewed", yes);
}

fn report(sandbox: &Sandbox, arguments: &str) -> Value {
    let output = sandbox.command(&format!("eval {arguments} --json")).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}

fn figure<'a>(report: &'a Value, label: Option<&str>, status: &str) -> &'a Value {
    let mut figures = report["figures"].as_array().unwrap().iter();
    figures.find(|own| own["label"] == json!(label) && own["status"] == status).unwrap_or_else(|| panic!("{report}"))
}

fn counts(report: &Value, label: Option<&str>, status: &str) -> [u64; 4] {
    ["tp", "fp", "fn", "tn"].map(|name| figure(report, label, status)[name].as_u64().unwrap())
}

#[test]
fn a_seed_draws_the_same_rows_from_every_label_and_status() {
    let sandbox = ward();
    sandbox.expect(0, &format!("{SAMPLE} -n 40 -o a.csv --threads 1"));
    sandbox.expect(0, &format!("{SAMPLE} -n 40 -o b.csv --threads 3"));
    assert_eq!(sandbox.read("a.csv"), sandbox.read("b.csv"));
    sandbox.expect(0, &format!("{SAMPLE} -n 40 -o b.csv --seed 1"));
    assert_ne!(sandbox.read("a.csv"), sandbox.read("b.csv"));
    let rows = rows(&sandbox, "a.csv");
    let strata: std::collections::BTreeSet<_> = rows.iter().map(|row| (&row["label"], &row["answer"])).collect();
    let weight: f64 = rows.iter().map(|row| row["weight"].parse::<f64>().unwrap()).sum();
    assert_eq!((rows.len(), strata.len(), weight.round()), (40, 9, 198.0));
}

#[test]
fn figures_are_weighted_and_rows_that_are_not_reviewed_are_left_out() {
    let sandbox = ward();
    sandbox.expect(0, &format!("{SAMPLE} -n 60 -o drawn.csv"));
    assert!(sandbox.expect(1, "eval drawn.csv").contains("no row is reviewed"));
    edit(&sandbox, "drawn.csv", "sheet.csv", review);
    let mut weights = [0.0; 2];
    edit(&sandbox, "drawn.csv", "half.csv", |number, row| {
        if number < 30 {
            review(number, row);
        }
        let mut own = row.clone();
        review(0, &mut own);
        weights[usize::from(own["answer"] == "negated")] +=
            f64::from(own["negated"] == "yes") * own["weight"].parse::<f64>().unwrap();
    });
    let whole = report(&sandbox, "sheet.csv");
    let [recall, low, high] =
        ["recall", "recall_low", "recall_high"].map(|name| figure(&whole, None, "negated")[name].as_f64().unwrap());
    assert!((recall - 100.0 * weights[1] / (weights[0] + weights[1])).abs() < 0.2, "{whole}");
    assert!((low..high).contains(&(100.0 * 30.0 / 63.0)), "{whole}");
    assert_eq!((&whole["stands_for"], &whole["remarks"]), (&json!(198), &json!([])));
    assert_eq!(counts(&whole, Some("rash"), "other_experiencer")[..3], [2, 0, 0]);
    let half = report(&sandbox, "half.csv");
    assert_eq!((&half["rows"], &half["left_out"]), (&json!(30), &json!(30)));
    assert!(sandbox.expect(0, "eval sheet.csv --only zorp,nothing").starts_with("mistakes: 0"));
    assert!(sandbox.expect(0, "eval sheet.csv --errors").contains("is negated, got affirmed"));
}

#[test]
fn further_draws_from_the_same_notes_add_to_one_sample() {
    let sandbox = ward();
    for (name, options) in [("few", "-n 20"), ("more", "-n 60 --seed 5"), ("all", "-n 198")] {
        sandbox.expect(0, &format!("{SAMPLE} {options} -o drawn.csv"));
        edit(&sandbox, "drawn.csv", &format!("{name}.csv"), review);
    }
    assert_eq!(report(&sandbox, "more.csv all.csv")["figures"], report(&sandbox, "all.csv")["figures"]);
    let unlike = report(&sandbox, "few.csv more.csv");
    assert!(unlike["stands_for"] == 198 && (61..=80).contains(&unlike["rows"].as_u64().unwrap()), "{unlike}");
}

#[test]
fn a_review_that_would_mislead_is_refused_or_remarked_on() {
    let sandbox = ward();
    sandbox.expect(0, &format!("{SAMPLE} -n 60 -o drawn.csv"));
    type Change = fn(&mut Row);
    let refusals: [(Change, &str); 5] = [
        (|row| set(row, "negated", "maybe Okafor"), "line 2: the cell under `negated` is neither yes nor no"),
        (|row| set(row, "answer", "uncertain"), "`answer` has been changed"),
        (|row| set(row, "context", "Okafor has {{?}}"), "`context` is not as it was drawn"),
        (|row| set(row, "key", "v2-0"), "format 2"),
        (|row| set(row, "uncertain", "x"), "only the rows that were changed would count"),
    ];
    for (change, reason) in refusals {
        edit(&sandbox, "drawn.csv", "sheet.csv", |number, row| match number {
            0 if reason.starts_with("only") => change(row),
            0 => _ = (set(row, "reviewed", "x"), change(row)),
            _ => {}
        });
        let message = sandbox.expect(1, "eval sheet.csv");
        assert!(message.contains(reason) && !message.contains("Okafor"), "{message}");
        assert!(sandbox.expect(2, &format!("{SAMPLE} -o sheet.csv")).contains("someone has worked on"));
    }
    edit(&sandbox, "drawn.csv", "sheet.csv", |_, row| _ = row.remove("context"));
    assert!(sandbox.expect(1, "eval sheet.csv").contains("has lost its column `context`"));
    edit(&sandbox, "drawn.csv", "sheet.csv", |number, row| {
        if row["answer"] == "negated" {
            review(number, row)
        }
    });
    let partial = report(&sandbox, "sheet.csv");
    assert!(partial["remarks"][0].as_str().unwrap().contains("no reviewed row: 159"), "{partial}");
    assert!(figure(&partial, None, "negated")["recall_low"].as_f64().unwrap() < 10.0, "{partial}");
}

#[test]
fn a_cross_is_not_taken_for_a_yes_where_it_may_be_a_no() {
    let table =
        |yes: &str, no: &str| format!("sentence,target,negated\nNo fever.,fever,{yes}\nHas fever.,fever,{no}\n");
    let sandbox =
        Sandbox::with(&[("a.csv", &table("✓", "")), ("b.csv", &table("✓", "x")), ("c.csv", &table("1", "✗"))]);
    assert_eq!(counts(&report(&sandbox, "a.csv --lang en"), None, "negated"), [1, 0, 0, 1]);
    assert!(sandbox.expect(1, "eval b.csv --lang en").contains("both ✓ and x"));
    assert!(sandbox.expect(1, "eval c.csv --lang en").contains("neither yes nor no"));
}

#[test]
fn a_blind_sheet_has_no_answer_and_two_reviewers_get_a_kappa() {
    let sandbox = ward();
    sandbox.expect(0, &format!("{SAMPLE} -n 40 -o open.csv"));
    sandbox.expect(0, &format!("{SAMPLE} -n 40 -o blind.csv --blind"));
    let blind = sandbox.read("blind.csv");
    assert!(
        ["yes", "negated", "affirmed", "weight"].iter().all(|word| !blind.split_once('\n').unwrap().1.contains(word))
    );
    edit(&sandbox, "open.csv", "one.csv", review);
    edit(&sandbox, "blind.csv", "two.csv", |number, row| {
        review(number, row);
        if number < 2 {
            set(row, "uncertain", "x");
        }
    });
    let both = report(&sandbox, "one.csv two.csv");
    assert_eq!(both["figures"], report(&sandbox, "one.csv")["figures"]);
    let kappa = |status: &str| {
        both["agreements"].as_array().unwrap().iter().find(|own| own["status"] == status).unwrap()["kappa"].clone()
    };
    assert_eq!([kappa("negated"), kappa("uncertain")], [json!(1.0), json!(0.0)]);
    assert_eq!(both["disputed"], json!([["one.csv:2", "two.csv:2"], ["one.csv:3", "two.csv:3"]]));
}

#[test]
fn the_most_doubtful_come_first_and_stand_for_no_others() {
    let sandbox = ward();
    let long = "no fever today eating well playing as usual at home with her brother and the rash";
    sandbox.write("notes.jsonl", format!("{}{}\n", sandbox.read("notes.jsonl"), json!({"text": long})));
    sandbox.expect(0, &format!("{SAMPLE} -n 10 --by doubt -o drawn.csv"));
    let doubts: Vec<f64> = rows(&sandbox, "drawn.csv").iter().map(|row| row["doubt"].parse().unwrap()).collect();
    assert!(
        doubts.is_sorted_by(|a, b| a >= b) && doubts[0] > doubts[9] && sandbox.read("drawn.csv").contains("eating")
    );
    edit(&sandbox, "drawn.csv", "sheet.csv", review);
    let report = report(&sandbox, "sheet.csv");
    assert!(report["stands_for"].is_null() && report["remarks"][0].as_str().unwrap().contains("for their doubt"));
}

#[test]
fn an_answer_comes_back_from_a_long_note_and_without_the_terms() {
    let filler = "She slept well and ate her meals. ".repeat(200);
    let notes = [
        format!("{filler}\n\nFamily history:\n{}- fever\n\nPlan: {filler}", "- gout\n".repeat(400)),
        "=Heart size is normal.".to_owned(),
    ];
    let lines: String = notes.map(|text| format!("{}\n", json!({"text": text}))).concat();
    let terms = "term,absent_if\nfever,\ncardiomegaly,heart size is normal\n";
    let sandbox = Sandbox::with(&[("notes.jsonl", &lines), ("terms.csv", terms)]);
    sandbox.expect(0, "sample notes.jsonl --lang en --terms terms.csv -o drawn.csv");
    assert!(sandbox.read("drawn.csv").len() < 6000 && sandbox.read("drawn.csv").contains("'={{Heart"));
    edit(&sandbox, "drawn.csv", "sheet.csv", |_, row| set(row, "reviewed", "x"));
    for (options, remarks) in [("", 1), ("--terms terms.csv", 0)] {
        let report = report(&sandbox, &format!("sheet.csv {options}"));
        assert_eq!([counts(&report, None, "negated"), counts(&report, None, "other_experiencer")], [[1, 0, 0, 1]; 2]);
        assert_eq!(report["remarks"].as_array().unwrap().len(), remarks, "{report}");
    }
}

#[test]
fn a_wrong_match_counts_against_its_status() {
    let sandbox =
        Sandbox::with(&[("notes.jsonl", r#"{"text": "A rash decision. Has a rash."}"#), ("terms.txt", TERMS)]);
    sandbox.expect(0, &format!("{SAMPLE} -o drawn.csv"));
    edit(&sandbox, "drawn.csv", "sheet.csv", |_, row| {
        set(row, if row["sentence"].contains("decision") { "not_a_mention" } else { "reviewed" }, "x")
    });
    let report = report(&sandbox, "sheet.csv");
    assert_eq!([counts(&report, None, "affirmed"), counts(&report, None, "mention")], [[1, 1, 0, 0]; 2]);
}

#[test]
fn annotates_own_table_is_read_back_with_or_without_its_notes() {
    let sandbox = ward();
    for name in ["table.csv", "table.xlsx", "table.parquet"] {
        sandbox.expect(0, &format!("annotate notes.jsonl --lang en --terms terms.txt -o {name}"));
        assert_eq!(counts(&report(&sandbox, name), None, "negated"), [39, 0, 0, 159]);
    }
    edit(&sandbox, "table.csv", "fixed.csv", |_, row| {
        if row["sentence"].contains("zorp") {
            set(row, "negated", "TRUE")
        }
    });
    for (options, remarks) in [("", 1), ("--notes notes.jsonl", 0)] {
        let report = report(&sandbox, &format!("fixed.csv {options}"));
        assert_eq!(counts(&report, None, "negated"), [39, 0, 24, 135]);
        assert_eq!(counts(&report, None, "other_experiencer"), [6, 0, 0, 192]);
        assert_eq!(report["remarks"].as_array().unwrap().len(), remarks, "{report}");
    }
}

#[test]
fn every_form_of_target_is_gold() {
    let files = [
        (
            "a.jsonl",
            r#"{"text": "Sí, no fever.", "targets": [{"start": 7.0, "end": 12, "negated": 1}, [0, 2], [0, 2, "x"]]}"#,
        ),
        ("b.csv", "text,targets\n\"Sí, no fever.\",\"[{'span': (7, 12), 'negated': True}]\"\n"),
        ("c.csv", "text,targets,negated\n\"Sí, no fever.\",\"[(7, 12)]\",Y\n"),
        ("d.tsv", "Ward 3\n\nText\tStart\tEnd\tNegated\nSí, no fever.\t7\t12\tx\n"),
        ("e.csv", "sentence;target;negated\nSí, no fever.;Fever;TRUE\n"),
    ];
    let sandbox = Sandbox::with(&files);
    for (name, _) in files {
        assert_eq!(counts(&report(&sandbox, &format!("{name} --lang en --by-label")), None, "negated"), [1, 0, 0, 0]);
    }
}

#[test]
fn the_details_that_annotate_writes_are_no_statuses() {
    let sandbox = Sandbox::with(&[("terms.txt", "penicillin\n")]);
    sandbox.expect(0, "annotate --lang en --terms terms.txt --text \"Allergic to penicillin.\" -o own.jsonl");
    assert_eq!(report(&sandbox, "own.jsonl")["target.lines"]["f1"], 100.0);
}

#[test]
fn whole_documents_are_scored_by_their_labels() {
    let files = [
        ("terms.txt", "fever\ncough\n"),
        ("notes.csv", "id,text\n001,Fever. No cough.\n002,Pyrexial. Possible cough.\n003,Well.\n"),
        ("wide.csv", "id,Fever,Cough\n1,x,\n2,x,x\n3,,\n"),
        (
            "long.csv",
            "id,label,answer\n1,fever,present\n1,cough,absent\n2,fever,present\n2,cough,present\n3,fever,not mentioned\n3,cough,not_mentioned\n",
        ),
        (
            "list.jsonl",
            "{\"id\": 1, \"labels\": [\"Fever\"]}\n{\"id\": 2, \"labels\": [\"fever\", \"cough\"]}\n{\"id\": 3, \"labels\": []}\n",
        ),
        ("own.jsonl", r#"{"text": "No fever. Cough.", "labels": ["cough"]}"#),
    ];
    let (sandbox, options) = (Sandbox::with(&files), "--lang en --terms terms.txt");
    for name in ["wide.csv", "long.csv", "list.jsonl"] {
        let report = report(&sandbox, &format!("{name} {options} --notes notes.csv"));
        assert_eq!(
            [counts(&report, None, "present"), counts(&report, Some("fever"), "present")],
            [[1, 0, 2, 3], [1, 0, 1, 1]]
        );
    }
    let counted = report(&sandbox, &format!("wide.csv {options} --positive possible --notes notes.csv"));
    assert_eq!(counts(&counted, Some("cough"), "present"), [1, 0, 0, 2]);
    assert_eq!(counts(&report(&sandbox, &format!("own.jsonl {options}")), None, "present"), [1, 0, 0, 1]);
    for (name, layout) in [("summary.csv", "--summary"), ("columns.csv", "--wide")] {
        sandbox.expect(0, &format!("annotate notes.csv {options} {layout} -o {name}"));
        assert_eq!(
            counts(&report(&sandbox, &format!("{name} {options} --notes notes.csv")), None, "absent"),
            [1, 0, 0, 5]
        );
    }
    assert!(sandbox.expect(1, &format!("eval wide.csv {options}")).contains("--notes"));
    assert!(sandbox.expect(1, "eval wide.csv --lang en").contains("--terms"));
}

#[test]
fn a_sheet_makes_a_model_a_pack_and_a_suite() {
    let sandbox = ward();
    sandbox.expect(0, &format!("{SAMPLE} -n 150 -o drawn.csv"));
    edit(&sandbox, "drawn.csv", "sheet.csv", review);
    assert!(sandbox.expect(0, "learn sheet.csv -o ward.model").contains("is better than the rules"));
    sandbox.expect(0, "induce sheet.csv -o pack --tests");
    let lexicon = sandbox.read("pack/lexicon.yaml");
    assert!(
        ["\"zorp\"", "\"nixed\"", "negation_stop", "anyhoo"].iter().all(|word| lexicon.contains(word)),
        "{lexicon}"
    );
    assert_eq!(counts(&report(&sandbox, "sheet.csv --rules pack"), None, "negated")[1..3], [0, 0]);
    let unseen =
        sandbox.expect(0, "annotate --model ward.model --terms terms.txt --text \"At noon, zorp cough.\" --output csv");
    assert!(unseen.contains("cough,true"), "{unseen}");
    // The six family histories make three different passages.
    assert!(sandbox.expect(0, "test pack").contains("147 passed, 0 failed"));

    sandbox.write("mine/pack.yaml", "format: 2\nextends: en\n");
    sandbox.expect(0, "eval sheet.csv --rules mine --save-tests mine/tests/reviewed.yaml");
    assert!(sandbox.expect(0, "test mine").contains(" known failures"));
    sandbox.write("mine/lexicon.yaml", "remove: [\"no\"]\n");
    assert!(sandbox.expect(1, "test mine").contains("wrong status"));
}

#[test]
fn a_pack_gets_a_pseudo_cue_and_no_name_from_mentions() {
    let mention = |text: String, negated: bool| {
        let start = text.find("fever").unwrap();
        format!("{}\n", json!({"text": text, "targets": [{"span": [start, start + 5], "negated": negated}]}))
    };
    let templates = [
        ("Bed # has zog no fever.", false),
        ("Bed # has no fever.", true),
        ("Bed # by Okafor fever.", true),
        ("Bed # by fever.", false),
        ("Bed # NSO fever.", true),
    ];
    let gold: String =
        (0..25).map(|n| mention(templates[n % 5].0.replace('#', &n.to_string()), templates[n % 5].1)).collect();
    let sandbox = Sandbox::with(&[("gold.jsonl", &gold)]);
    sandbox.expect(0, "induce gold.jsonl --lang en -o pack");
    let lexicon = sandbox.read("pack/lexicon.yaml").to_lowercase();
    assert!(["kind: pseudo", "zog no", "\"nso\""].iter().all(|part| lexicon.contains(part)), "{lexicon}");
    assert!(!lexicon.contains("okafor"), "{lexicon}");
}

#[test]
fn bad_options_are_refused_before_any_work() {
    let sandbox = ward();
    for (code, options, reason) in [(2, "-o sheet.pdf", ".xlsx or .csv"), (2, "-n 0 -o s.csv", "from 1 to")] {
        assert!(sandbox.expect(code, &format!("{SAMPLE} {options}")).contains(reason));
    }
    assert!(sandbox.expect(1, "sample notes.jsonl --lang en -o s.csv").contains("no mention"));
    assert!(!sandbox.path("s.csv").exists());
}
