//! What a program that embeds the crate relies on: batches, offsets, JSON and kinds.

use negspec::{Detector, Error, Kind, Offsets, Pattern, Search, Unit};
use serde_json::{Value, json, to_value};

use crate::sandbox::Sandbox;

const TEXT: &str = "😷 Pas de fièvre. Sa mère a un diabète. Œdème probable.";

fn french() -> Detector {
    Detector::builder().language("fr").terms(["fièvre", "diabète"]).doubt(true).build().unwrap()
}

#[test]
fn a_report_is_the_line_of_the_command() {
    let (sandbox, detector) = (Sandbox::with(&[]), french());
    sandbox.write("terms.txt", "fièvre\ndiabète\n");
    sandbox.write("in.jsonl", json!({"id": 7, "text": TEXT, "targets": [[39, 44]]}).to_string());
    let line = sandbox.expect(0, "annotate in.jsonl --lang fr --terms terms.txt --doubt --output jsonl");
    let analysis = detector.analyze_targets(TEXT, [Offsets::code_points(TEXT).target(39..44).unwrap()]).unwrap();
    assert!(analysis.targets.len() == 3 && analysis.targets[0].uncertain());
    assert_eq!(serde_json::to_string(&detector.report(TEXT, &analysis).id(7)).unwrap(), line.trim_end());
}

#[test]
fn offsets_are_in_the_unit_that_is_asked_for() {
    let detector = french();
    let analysis = detector.analyze(TEXT).unwrap();
    let report = |unit| to_value(detector.report(TEXT, &analysis).offsets(unit)).unwrap();
    for (unit, span) in [(Unit::Bytes, [12, 19]), (Unit::CodePoints, [9, 15]), (Unit::Utf16, [10, 16])] {
        assert_eq!(report(unit)["targets"][0]["span"], json!(span));
    }
    let (alone, mut whole) = (to_value(&analysis).unwrap(), report(Unit::Bytes));
    whole["targets"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|own| _ = own.as_object_mut().unwrap().shift_remove("text"));
    assert_eq!([&alone["annotations"], &alone["targets"]], [&whole["annotations"], &whole["targets"]]);
    assert!(matches!(Offsets::new(TEXT, Unit::Utf16).target(1..4), Err(Error::Offsets { .. })));
}

#[test]
fn a_match_is_written_with_its_captures() {
    let pattern = Pattern::new(r#"words "no" $word"#).unwrap();
    let search = Search::new(&Detector::builder().language("en"), &pattern).unwrap();
    let found: Vec<Value> =
        search.find_batch(&["No rash.", "Rash."]).into_iter().map(|own| to_value(own.unwrap()).unwrap()).collect();
    assert_eq!(found, [json!([{"captures": {"word": [3, 7]}, "sentence": [0, 8]}]), json!([])]);
}

#[test]
fn a_batch_keeps_its_order_and_a_failure_its_place() {
    let detector = Detector::new("en").unwrap();
    let text = |number: usize| ["No fever today.", "Fever, but no rash at all."][number % 2].repeat(1 + number % 7);
    let texts: Vec<_> =
        (0..2000).map(|number| (text(number), vec![3..8, 0..if number == 999 { 999 } else { 2 }])).collect();
    let results = detector.analyze_batch_targets(&texts);
    assert!(results.len() == texts.len() && matches!(results[999], Err(Error::Target { .. })));
    for ((text, targets), result) in texts.into_iter().zip(results) {
        assert_eq!(result.ok(), detector.analyze_targets(&text, targets).ok());
    }
}

#[test]
fn a_misspelt_kind_is_refused() {
    assert_eq!(Kind::named("negation").unwrap(), Kind::NEGATION);
    let refusal = Detector::new("en").unwrap().kind("negaton").unwrap_err();
    assert!(refusal.to_string().contains("did you mean `negation`?") && Kind::named("severity").is_err());
}

#[test]
fn a_precompiled_pack_answers_as_its_sources_do() {
    for language in negspec::languages() {
        let folder = format!("languages/{language}");
        let suites = std::fs::read_dir(format!("{folder}/tests")).unwrap();
        let written: String = suites.map(|suite| std::fs::read_to_string(suite.unwrap().path()).unwrap()).collect();
        // Doubt needs the sources, and changes no finding.
        let [compiled, read] =
            [false, true].map(|doubt| Detector::builder().language(&language).doubt(doubt).build().unwrap());
        let mut findings = 0;
        for line in written.lines().step_by(5) {
            let found = compiled.analyze(line).unwrap().findings;
            assert_eq!(found, read.analyze(line).unwrap().findings, "{line}");
            findings += found.len();
        }
        assert!(findings > 20, "{language}");
    }
}
