//! Gold in each format, and `eval`.

use insta::assert_snapshot;
use negspec::gold;

use crate::sandbox::Sandbox;

/// Each cue and target of a corpus, on a line.
fn read(name: &str, files: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let sandbox = Sandbox::with(files);
    let mut lines = Vec::new();
    for gold::Record { text, annotations, targets, .. } in
        gold::read(&sandbox.path(name)).map_err(|error| error.to_string())?
    {
        for cue in annotations.iter().flatten() {
            let layers = cue.layers().map(|layer| layer.map_or("?".to_owned(), |spans| spans.text(&text)));
            lines.push(format!("{} {} | {} | {}", cue.kind, cue.cue.text(&text), layers[0], layers[1]));
        }
        for gold::Status { target, fields } in targets {
            let fields: Vec<_> = fields.iter().map(|(kind, holds)| format!("{}={holds}", kind.field())).collect();
            lines.push(format!("{} {}", &text[target.span], fields.join(" ")));
        }
    }
    Ok(lines)
}

#[test]
fn json_lines_count_code_points_and_name_the_bad_line() {
    let line = r#"{"text": "Ni fièvre ni toux", "annotations": [{"kind": "negation", "cue": [[10, 12]], "scope": [[13, 17]]}]}"#;
    assert_eq!(read("a", &[("a", &format!("\u{FEFF}{line}\r\n\r\n"))]).unwrap(), ["negation ni | toux | ?"]);
    let error = read("a", &[("a", &format!("{line}\n{}", line.replace("17", "18")))]).unwrap_err();
    assert!(error.contains("line 2: the span [13, 18] is outside its text"), "{error}");
    assert!(read("a", &[("a", "\n")]).unwrap_err().contains("no records"));
}

#[test]
fn bioscope_cues_that_share_a_scope_are_one() {
    let xml = r#"<?xml version="1.0"?><!DOCTYPE Annotation SYSTEM "BioScope.dtd"><Annotation>
<sentence id="S1">It is <xcope id="X1"><cue type="speculation" ref="X1">either</cue> A&amp;B <cue type="speculation" ref="X1">or</cue>
<xcope id="X2"><cue type="negation" ref="X2">not</cue> real</xcope></xcope>.</sentence>
<sentence id="S2">It <ccue>may</ccue> be.</sentence></Annotation>"#;
    let expected = ["speculation either or | A&B not real | ?", "negation not | real | ?", "speculation may | ? | ?"];
    assert_eq!(read("a.xml", &[("a.xml", xml)]).unwrap(), expected);
    assert!(read("a.xml", &[("a.xml", &xml.replace("ref=\"X2", "ref=\"X3"))]).unwrap_err().contains("line 3"));
}

#[test]
fn sem_columns_give_affixes_and_text_as_typed() {
    let columns = "c 0 0 Go go VB * ***\n\nc 1 0 It it PRP * _ It _ _ It _\nc 1 1 is be VBZ * _ is _ _ is _\n\
        c 1 2 n't not RB * n't _ _ _ _ _\nc 1 3 useless useless JJ * _ useless useless less use use\nc 1 4 . . . * _ _ _ _ _ _\n";
    let sandbox = Sandbox::with(&[("a.txt", &columns.replace(' ', "\t"))]);
    let texts: Vec<_> = gold::read(&sandbox.path("a.txt")).unwrap().into_iter().map(|record| record.text).collect();
    assert_eq!(texts, ["Go", "It isn't useless."]);
    let expected = ["negation n't | It is useless | useless", "negation less | It is use | use"];
    assert_eq!(read("a.txt", &[("a.txt", columns)]).unwrap(), expected);
    assert!(read("a.txt", &[("a.txt", "No fever.\n")]).unwrap_err().contains("line 1: not JSON Lines"));
}

#[test]
fn brat_is_read_by_the_words_in_its_names() {
    let files = [
        ("g/a.txt", "Sin fiebre. Quizá gripe, tos."),
        (
            "g/a.ann",
            "R1\tScope Arg1:T2 Arg2:T1\nT1\tNegSynMarker 0 3\tSin\nT2\tDISO 4 10\tfiebre\nA1\tNegated T2\n\
             T3\tspeculation_cue 12 17\tQuizá\nT4\tScope 12 23\tQuizá gripe\nT5\tDISO 25 28\ttos\n#1\tAnnotatorNotes T5\tseca\n",
        ),
        ("g/b.txt", "No. Specimen."),
        ("g/b.ann", "T1\tNegation 0 2\tNo\nT2\tSpecimen 4 12\tSpecimen\nE1\tNegation:T1\n"),
    ];
    let expected = [
        "negation Sin | fiebre | ?",
        "speculation Quizá | gripe | ?",
        "fiebre negated=true",
        "tos negated=false",
        "negation No |  | ?",
    ];
    assert_eq!(read("g", &files).unwrap(), expected);
    let error = read("g/b.ann", &[("g/b.txt", "\r\nNo. Specimen."), files[3]]).unwrap_err();
    assert!(error.contains("line 1: its offsets give other words"), "{error}");
}

fn attribute(line: &str) -> Result<Vec<String>, String> {
    read("a.ann", &[("a.txt", "No fever"), ("a.ann", &format!("T1\tSign 3 8\tfever\nA1\t{line}\n"))])
}

#[test]
fn a_brat_attribute_is_read_by_its_value() {
    for value in ["NotNegated", "non-negated", "Present", "0", "none", "False"] {
        assert_eq!(attribute(&format!("Negation T1 {value}")).unwrap(), ["fever negated=false"], "{value}");
    }
    for line in ["Negation T1 Negated", "Negation T1 1", "is_negated T1", "Polarity T1 NEG", "Assertion T1 absent"] {
        assert_eq!(attribute(line).unwrap(), ["fever negated=true"], "{line}");
    }
    assert_eq!(attribute("Uncertainty T1 certain").unwrap(), ["fever uncertain=false"]);
    assert_eq!(attribute("Experiencer T1 other").unwrap(), ["fever other_experiencer=true"]);
    assert!(attribute("Negation T1 partly").unwrap_err().contains("line 2: the value of `Negation` is unclear"));
}

#[test]
fn an_unknown_brat_attribute_is_named() {
    let lines = "T1\tSign 3 8\tfever\nA1\tNegated T1\nA2\tVerneint T1\n";
    let output = Sandbox::with(&[("a.txt", "No fever"), ("a.ann", lines)]).expect(0, "eval a.ann --lang en");
    assert!(output.contains("warning: a.ann: attributes left out") && output.contains("`Verneint`"), "{output}");
}

#[test]
fn brat_offsets_may_count_a_byte_order_mark_or_no_carriage_return() {
    for (text, start) in
        [("\u{feff}No fever", 4), ("\u{feff}No fever", 3), ("No\r\nfever", 4), ("\u{feff}No\r\nfever", 3)]
    {
        let lines = format!("T1\tSign {start} {}\tfever\rA1\tNegated T1", start + 5);
        assert_eq!(read("a.ann", &[("a.txt", text), ("a.ann", &lines)]).unwrap(), ["fever negated=true"]);
    }
}

#[test]
fn gold_may_be_a_json_array() {
    let record = serde_json::json!({"text": "No fever", "targets": [{"span": [3, 8], "negated": true}]});
    assert_eq!(read("a", &[("a", &format!("[{record:#},\n{record}]"))]).unwrap(), ["fever negated=true"; 2]);
    assert!(read("a", &[("a", &format!("[\n{record},\n{{}}]"))]).unwrap_err().contains("line 3: missing field `text`"));
}

#[test]
fn no_error_quotes_the_gold() {
    let files = [
        r#"{"text": "a", "annotations": "Okafor, expected at line 2"}"#,
        r#"{"text": "a", "targets": [{"span": "Okafor"}]}"#,
        r#"{"text": "en", "lang": "Okafor is well"}"#,
        r#"{"text": "a", "annotations": [{"kind": "Okafor is well", "cue": []}]}"#,
        r#"["Okafor"]"#,
        "<sentence>Mr <Okafor> is well</sentence>",
        "<sentence>Lee&Okafor; well</sentence>",
    ];
    for file in files {
        let error = read("a", &[("a", file)]).unwrap_err();
        assert!(error.contains("line 1: ") && !error.contains("Okafor"), "{error}");
    }
}

#[test]
fn what_annotate_writes_is_perfect_gold() {
    let sandbox = Sandbox::with(&[
        ("note.txt", "Café: no fever, but cough.\r\nPossible pneumonia."),
        ("terms", "fever\ncough\n"),
    ]);
    for (format, path) in [("jsonl", "gold.jsonl"), ("brat", "brat")] {
        sandbox.expect(0, &format!("annotate note.txt --lang en --terms terms --output {format} -o {path}"));
        let output = sandbox.expect(0, &format!("eval {path} --lang en --errors"));
        assert!(output.starts_with("mistakes: 0\n"), "{output}");
        assert!(["negation.scope", "speculation.cue", "target.negated"].iter().all(|metric| output.contains(metric)));
    }
}

fn corpus() -> Sandbox {
    let gold = r#"{"id": 1, "text": "No fever, cough or rash.", "annotations": [{"kind": "negation", "cue": [[0, 2]], "scope": [[3, 23]]}]}
{"id": 2, "text": "Not only pain.", "annotations": []}
{"id": 3, "text": "Never ill, no pain.", "annotations": [{"kind": "negation", "cue": [[0, 5]], "scope": [[6, 9]]}, {"kind": "negation", "cue": [[11, 13]], "scope": [[14, 18]]}]}
{"id": 4, "text": "No fever, has cough.", "targets": [{"span": [3, 8], "negated": true}, {"span": [14, 19], "negated": false}]}
"#;
    Sandbox::with(&[
        ("gold.jsonl", gold),
        ("old/pack.yaml", "format: 1\nlanguage: xx\n"),
        ("old/lexicon.yaml", "negator: {kind: negation, forms: [no, not]}\n"),
        ("old/main.rules", "scope short on @negator { let scope = anchor (next [not punct])+ }\n"),
        ("new/pack.yaml", "format: 1\nextends: ../old\n"),
        (
            "new/main.rules",
            "veto not_only on @negator { when anchor next [\"only\"] }\nscope long on any { let scope = trim(after(anchor)) }\n",
        ),
    ])
}

#[test]
fn eval_gives_figures_mistakes_and_the_record_of_each_rule() {
    let sandbox = corpus();
    assert_snapshot!(sandbox.expect(0, "eval gold.jsonl --rules old --errors --by-rule --by-cue"));
    assert!(sandbox.expect(0, "eval gold.jsonl --rules old --only spurious,short").starts_with("mistakes: 1\n"));
    let figures: serde_json::Value =
        serde_json::from_str(&sandbox.expect(0, "eval gold.jsonl --rules old --json")).unwrap();
    // Right: fever, pain. Predicted: those, and "only pain". Gold: those, "cough or rash" and "ill".
    assert_eq!(
        figures["negation.scope"],
        serde_json::json!({"f1": 40.0, "precision": 50.0, "recall": 33.3, "gold": 6})
    );
}

#[test]
fn a_misspelt_kind_in_the_gold_is_an_error() {
    let sandbox = corpus();
    sandbox.write("gold.jsonl", sandbox.read("gold.jsonl").replacen("negation", "negaton", 1));
    assert!(
        sandbox.expect(1, "eval gold.jsonl --rules old").contains("record 1: unknown kind `negaton`; did you mean")
    );
    sandbox.expect(0, "eval gold.jsonl --rules old --kinds negation");
}

#[test]
fn eval_shows_what_a_change_fixed_and_broke() {
    assert_snapshot!(corpus().expect(0, "eval gold.jsonl --rules new --against old --by-rule"));
}
