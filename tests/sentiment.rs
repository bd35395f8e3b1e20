//! Marked words and polarity scores.

use std::process::Command;

use negspec::Detector;
use negspec::sentiment::{Polarity, mark};

use crate::sandbox::Sandbox;

fn values(polarity: &Polarity, text: &str) -> Vec<f64> {
    let analysis = Detector::new("en").unwrap().analyze(text).unwrap();
    polarity.score(text, &analysis).words.iter().map(|word| word.value).collect()
}

#[test]
fn words_in_scopes_are_marked_and_cues_are_not() {
    let text = "The café isn't good, but I am unhappy. Perhaps great.";
    let marked = mark(text, &Detector::new("en").unwrap().analyze(text).unwrap());
    assert_eq!(marked, "The café isn't good_NEG, but I am unhappy. Perhaps great_SPEC.");
}

#[test]
fn negation_shifts_and_speculation_neutralises() {
    let polarity = Polarity::new([("excellent", 5.0), ("good", 3.0), ("bad", -3.0), ("plain", 0.0)]).unwrap();
    assert_eq!(values(&polarity, "Good. Not excellent. Not bad. Not plain. Maybe good."), [3.0, 1.0, 0.0, 0.0, 0.0]);
    assert_eq!(values(&polarity.with_shift(1.0).unwrap(), "Not good."), [2.0]);
}

#[test]
fn a_negated_complaint_is_no_praise() {
    let polarity = Polarity::new([("excellent", 5.0), ("problem", -1.0), ("awful", -5.0)]).unwrap();
    let text = "No problem. Not awful. Excellent.";
    assert_eq!(values(&polarity, text), [0.0, 0.0, 5.0]);
    assert_eq!(polarity.score(text, &Detector::new("en").unwrap().analyze(text).unwrap()).total.count, 3);
}

#[test]
fn the_longest_whole_entry_counts() {
    let polarity =
        Polarity::new([("top", 1.0), ("top notch", 4.0), ("notch", -1.0), ("won", 2.0), (":)", 3.0)]).unwrap();
    assert_eq!(values(&polarity, "Top  notch :) It won't stop (see: ) and it won."), [4.0, 3.0, 2.0]);
}

#[test]
fn markup_neither_scores_nor_parts_an_entry() {
    let polarity = Polarity::new([("strong", 2.0), ("top notch", 4.0), ("naïve", -1.0)]).unwrap();
    let text = "<strong>Top</strong>&nbsp;notch, if na&iuml;ve.";
    let score = polarity.score(text, &Detector::new("en").unwrap().analyze(text).unwrap());
    let found = Vec::from_iter(score.words.iter().map(|own| &text[own.word.span.clone()]));
    assert_eq!(found, ["Top</strong>&nbsp;notch", "na&iuml;ve"]);
}

#[test]
fn a_lexicon_reads_the_same_however_it_was_saved() {
    let files = [
        "good\t1.5\t0.9\t[1, 2]\nso so\t-1\t0.3\t[0, -2]",
        "\u{FEFF}My words\r\n\r\nword,value\r\nGood,1.5\r\n\"so so\",-1\r\n,\r\n",
        "word;value\ngood;1,5\nso so;−1",
        "# 2 words\ngood 1,5\nso so -1",
        ",Score,count,Term\n0,1.5,7,good\n1,-1,2,so so",
        "\"good\";\"1,5\"\n\";)\";2\n\"so so\";\"-1\"",
        "My words\nword\t1\nvalue\t2\ngood\t1.5\nso so\t-1",
    ];
    for file in files {
        assert_eq!(values(&file.parse().unwrap(), "Good, so so."), [1.5, -1.0], "{file}");
    }
}

#[test]
fn a_bad_value_is_refused_with_its_line() {
    let files = [
        ("good\t1\nbad\tlow", "line 2"),
        ("good\t1x\nbad\t-1", "line 1"),
        ("good\tn/a\nbad\t-1", "line 1"),
        ("word,value\ngood,\nbad,-1", "line 2"),
        ("word,value\ngood,1,5\nbad,-1", "line 2"),
        ("good\t1\t[1, 2]\nbad\t(2)\t[-2, -2]", "line 2"),
        ("mot;valeur\nbon;1", "`word` and `value`"),
        ("word\tvalue", "empty"),
        ("", "empty"),
    ];
    for (file, message) in files {
        assert!(file.parse::<Polarity>().err().unwrap().to_string().contains(message), "{file}");
    }
}

#[test]
fn a_long_file_gets_one_score() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("words.tsv"), "good\t3\nawful\t-5").unwrap();
    std::fs::write(folder.path().join("review.txt"), "It is not good.\n\n".repeat(20_000)).unwrap();
    let run = |options: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_negspec"));
        command.current_dir(&folder).args(["annotate", "--lang", "en", "--polarity", "words.tsv"]).args(options);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    };
    let table = run(&["review.txt", "--output", "csv"]);
    assert_eq!(table, "id,lang,sentiment,sentiment_count,other_fields\nreview.txt,en,-1,20000,\n");
    let line: serde_json::Value =
        serde_json::from_str(&run(&["--text", "Not good", "--marked", "--output", "jsonl"])).unwrap();
    assert_eq!((&line["marked"], &line["sentiment"]["score"]), (&"Not good_NEG".into(), &(-1.0).into()));
}

#[test]
fn the_window_baseline_passes_its_tests() {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/window");
    assert!(Sandbox::with(&[]).expect(0, &format!("test \"{pack}\"")).contains("2 passed"));
}

#[test]
fn a_marked_text_is_no_formula_in_a_table() {
    let table = Sandbox::with(&[]).expect(0, "annotate --lang en --marked --output csv --text \"=A1 is not good\"");
    assert!(table.contains("good_NEG") && !table.contains(",=") && !table.contains(",\"="), "{table}");
}
