//! `learn --encoder`, with tiny random encoders and made-up words whose meaning lies in their middle letters.
//!
//! No word comes twice, and the linear stages read only a word's whole spelling and its ends. So what is learnt here,
//! the encoder has learnt.

use std::fs;

use negspec::{Detector, Model};
use serde_json::{Value, json};

use crate::learn::{found, record};
use crate::sandbox::Sandbox;

const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];

fn tiny(family: &str, file: &str) -> Vec<u8> {
    fs::read(format!("tests/data/encoders/{family}/{file}")).unwrap()
}

/// One of 1,024 words that are `odd`, or of as many that are not.
fn word(number: usize, odd: bool) -> String {
    let letters = if odd { ['z', 'q', 'x', 'j'] } else { ['b', 'd', 'f', 'g'] };
    let middle: String = (0..5).map(|place| letters[(number * 333) >> (2 * place) & 3]).collect();
    format!("ere{middle}ere")
}

/// With 120 records in `gold.jsonl`, and an encoder in `encoder`.
fn with_gold(family: &str, record: impl Fn(usize) -> Value) -> Sandbox {
    let sandbox = Sandbox::with(&[("gold.jsonl", &(0..120).map(|n| format!("{}\n", record(n))).collect::<String>())]);
    FILES.iter().for_each(|file| sandbox.write(&format!("encoder/{file}"), tiny(family, file)));
    sandbox
}

const LEARN: &str = "learn gold.jsonl --lang en --encoder encoder --out a.model";

/// Trains a model, in whose report the encoder must decide these figures.
#[track_caller]
fn learn(sandbox: &Sandbox, passes: usize, figures: &[&str]) -> Detector {
    let report = sandbox.expect(0, &format!("{LEARN} --layers 2 --passes {passes}"));
    for figure in figures {
        let is_decided = |line: &str| line.split(' ').next() == Some(figure) && line.contains("model, encoder");
        assert!(report.lines().any(is_decided), "{figure}\n{report}");
    }
    assert!(report.contains("rules linear learnt") && report.contains(" left\n"), "{report}");
    fs::remove_dir_all(sandbox.path("encoder")).unwrap();
    Detector::builder().model(Model::load(sandbox.path("a.model")).unwrap()).build().unwrap()
}

/// An odd word is a cue.
fn cue_or_not(n: usize) -> Value {
    let marked =
        if n.is_multiple_of(2) { format!("<{}> [flu].", word(n, true)) } else { format!("{} flu.", word(n, false)) };
    record(&marked, "negation")
}

#[track_caller]
fn knows_odd_cues(detector: &Detector) {
    let [odd, plain] = [true, false].map(|odd| word(500, odd));
    assert_eq!(found(detector, &format!("{odd} flu.")), [format!("{odd}: flu")]);
    assert_eq!(found(detector, &format!("{plain} flu.")), [""; 0]);
}

#[test]
fn cues_that_nothing_lists_are_learnt_and_shown() {
    let sandbox = with_gold("bert", cue_or_not);
    knows_odd_cues(&learn(&sandbox, 30, &["negation.cue"]));
    let options = format!("--model a.model --text \"{} flu.\"", word(500, true));
    assert!(sandbox.expect(0, &format!("explain {options}")).contains("from the encoder"));
    assert!(sandbox.expect(0, &format!("annotate {options} --output jsonl")).contains("\"confidence\":"));
    let scores = sandbox.expect(0, "eval gold.jsonl --model a.model");
    assert!(scores.lines().any(|line| line.starts_with("negation.cue") && line.contains("100.0")), "{scores}");
}

#[test]
fn layers_are_learnt_and_a_long_sentence_is_read_to_its_end() {
    let sandbox = with_gold("roberta", |n| {
        // A linear stage takes a layer no further than the gold ever does, so a few sentences are long.
        let places = 0..if n % 21 == 0 { 12 } else { 2 };
        let is_odd = |place: usize| (n >> (place % 2)).is_multiple_of(2);
        let words = Vec::from_iter(places.clone().map(|place| word(n + 121 * place, is_odd(place))));
        let text = format!("no {}.", words.join(" "));
        let [odd, plain] = [true, false].map(|odd| {
            Vec::from_iter(places.clone().filter(|&place| is_odd(place) == odd).map(|at| [3 + 12 * at, 14 + 12 * at]))
        });
        let cue = json!({"kind": "negation", "cue": [[0, 2]], "scope": odd, "event": odd, "reference": plain});
        json!({"text": text, "annotations": [cue]})
    });
    let detector = learn(&sandbox, 60, &["negation.scope", "negation.event", "negation.reference"]);
    let layers = |text: String| {
        let [finding] = &detector.analyze(&text).unwrap().findings[..] else { panic!() };
        [&finding.scope, &finding.event, &finding.reference].map(|own| own.text(&text).to_string())
    };
    let (odd, plain) = (word(500, true), word(501, false));
    assert_eq!(layers(format!("no {plain} {odd}.")), [&*odd, &odd, &plain]);
    assert_eq!(layers(format!("no {odd} {plain}.")), [&*odd, &odd, &plain]);
    // The encoder takes 62 pieces at a time, and this has over 100.
    let plain = Vec::from_iter((501..512).map(|n| word(n, false))).join(" ");
    let [scope, _, reference] = layers(format!("no {plain} {odd}."));
    assert_eq!([scope, reference], [odd, plain]);
}

#[test]
fn hedges_and_statuses_are_learnt_without_cues() {
    let sandbox = with_gold("xlm-roberta", |n| {
        let (odd, target) = (n % 2 == 0, json!({"span": [0, 11], "negated": n % 2 == 1}));
        let hedges = Vec::from_iter(odd.then(|| json!({"kind": "speculation", "cue": []})));
        json!({"text": format!("{}.", word(n, odd)), "annotations": hedges, "targets": [target]})
    });
    let detector = learn(&sandbox, 90, &["speculation.sentence", "target.negated"]);
    for odd in [true, false] {
        let analysis = detector.analyze_targets(&format!("{}.", word(500, odd)), Some(0..11)).unwrap();
        let is_hedged = analysis.findings.iter().any(|finding| finding.kind == negspec::Kind::SPECULATION);
        assert_eq!((analysis.targets[0].negated(), is_hedged), (!odd, odd));
    }
}

#[test]
fn an_encoder_that_gains_nothing_is_left_out() {
    let sandbox = with_gold("bert", |n| record(&format!("<No> [{}].", word(n, true)), "negation"));
    assert!(sandbox.expect(0, LEARN).contains("left out of the model"));
    sandbox.expect(0, "learn gold.jsonl --lang en --out linear.model");
    assert!(fs::read(sandbox.path("a.model")).unwrap() == fs::read(sandbox.path("linear.model")).unwrap());
}

#[test]
fn a_stored_model_still_gives_its_answers_unless_it_is_damaged() {
    let bytes = fs::read("tests/data/encoders/cues.model").unwrap();
    let model = Model::from_bytes(&bytes).unwrap();
    assert!(model.has_encoder() && model.to_bytes() == bytes);
    knows_odd_cues(&Detector::builder().model(model).build().unwrap());
    assert_eq!(Model::from_bytes(&bytes[..bytes.len() - 1]).unwrap_err(), negspec::learn::LoadError::Corrupt);
}

#[test]
fn a_damaged_or_mismatched_folder_is_a_clear_error_and_leaves_no_file() {
    let [config, tokenizer, weights] = FILES;
    let configured = |key: &str, value: Value| {
        let mut own: Value = serde_json::from_slice(&tiny("bert", config)).unwrap();
        own[key] = value;
        own.to_string().into_bytes()
    };
    let whole = tiny("bert", weights);
    let sandbox = with_gold("bert", cue_or_not);
    let refused = |line: &str, reason: &str| {
        let message = sandbox.expect(1, line);
        assert!(message.contains(reason) && !sandbox.path("a.model").exists(), "{reason}\n{message}");
    };
    for (file, content, reason) in [
        (config, b"<html>".to_vec(), "config.json: not valid JSON"),
        (config, configured("model_type", json!("gpt2")), "the model type is `gpt2`"),
        (config, configured("hidden_act", json!("relu")), "only `gelu`"),
        (config, configured("num_attention_heads", json!(0)), "among 0 attention heads"),
        (config, configured("num_hidden_layers", json!(1_000_000_000)), "it lacks `encoder.layer.2."),
        (config, configured("hidden_size", json!(32)), "has the shape"),
        (tokenizer, b"{}".to_vec(), "tokenizer.json: not a tokenizer"),
        (tokenizer, tiny("roberta", tokenizer), "another encoder's"),
        (weights, tiny("roberta", weights), "has the shape"),
        (weights, whole[..whole.len() / 2].to_vec(), "truncated"),
        (weights, [&whole[..whole.len() / 2], &vec![0xff; whole.len().div_ceil(2)]].concat(), "it is damaged"),
        (weights, b"version https://git-lfs.github.com/spec/v1\n".to_vec(), "Git LFS pointer"),
    ] {
        let name = format!("encoder/{file}");
        sandbox.write(&name, content);
        refused(LEARN, reason);
        sandbox.write(&name, tiny("bert", file));
    }
    assert!(sandbox.expect(2, &format!("{LEARN} --layers 3")).contains("the encoder has 2"));
    fs::remove_file(sandbox.path("encoder/tokenizer.json")).unwrap();
    refused(LEARN, "it has no tokenizer.json");
    refused(&LEARN.replace("r encoder", "r roberta-base"), "no such folder");
}
