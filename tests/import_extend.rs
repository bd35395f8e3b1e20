//! What `--extend` adds to the built-in pack, and what it leaves alone.

use negspec::import::{ImportedPack, Importer, RuleFile, Tool};
use negspec::{Detector, Kind};
use serde_json::{Value, json};

use crate::import::{check, load};
use crate::sandbox::Sandbox;
use crate::statuses::check_statuses;

fn import(tool: Tool, text: &str, extend: bool) -> ImportedPack {
    Importer::new(tool, "en").extend(extend).import(&[RuleFile::new("rules", text)]).unwrap()
}

fn rule(literal: &str, category: &str, direction: &str, more: Value) -> Value {
    let mut rule = json!({"literal": literal, "category": category, "direction": direction});
    rule.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    rule
}

fn denial(literal: &str, direction: &str, more: Value) -> Value {
    rule(literal, "NEGATED_EXISTENCE", direction, more)
}

fn medspacy(rules: &[Value]) -> String {
    json!({ "context_rules": rules }).to_string()
}

#[test]
fn no_denial_is_lost_that_both_packs_find_alone() {
    let either = |words: &[&str]| json!({"LOWER": {"IN": words}});
    let tokens = medspacy(&[
        denial(
            "x",
            "FORWARD",
            json!({"pattern": [{"LOWER": "no"}, either(&["signs", "cause", "inkling"]), {"LOWER": "of"}]}),
        ),
        denial("x", "FORWARD", json!({"pattern": [either(&["not", "no", "zilch"])]})),
        denial("denies", "FORWARD", json!({"max_scope": 9})),
        denial("without", "FORWARD", json!({"max_scope": 1})),
        denial("or", "FORWARD", json!({"max_scope": 3})),
        denial("free", "BACKWARD", Value::Null),
        denial("cause of", "TERMINATE", Value::Null),
        denial("no change", "PSEUDO", Value::Null),
        denial("no change or sign of", "FORWARD", Value::Null),
        rule("mebbe", "POSSIBLE_EXISTENCE", "FORWARD", Value::Null),
        rule("cannot", "POSSIBLE_EXISTENCE", "FORWARD", Value::Null),
    ]);
    let table = "no\tNEGATED_EXISTENCE\t\\bno( signs? of)?\\b\tforward\nnot\tNEGATED_EXISTENCE\t\\bnot\\b\tbidirectional\n\
                 gone\tNEGATED_EXISTENCE\t(is|are) gone\tbackward\nmebbe\tPROBABLE_EXISTENCE\t\tforward\n\
                 cause\tCONJ\tcause of\tterminate\n";
    let texts = [
        "No signs of pneumonia.",
        "No inkling of pneumonia.",
        "No cause of bleeding.",
        "The cause of death was not reported.",
        "She does not endorse any voices.",
        "Denies: fever; chills; sweats.",
        "There is no free fluid.",
        "No change or sign of infection.",
        "Mebbe no fracture.",
        "The rash is gone.",
        "No films are held; the report cannot be obtained.",
    ];
    let word = regex::Regex::new(r"\w+").unwrap();
    let mut denials = 0;
    for (tool, rules) in [(Tool::Medspacy, tokens.as_str()), (Tool::Pycontext, table)] {
        let packs = [Detector::new("en").unwrap(), load(&import(tool, rules, false)), load(&import(tool, rules, true))];
        for text in texts {
            let words = || word.find_iter(text).map(|word| word.range()).collect::<Vec<_>>();
            let [built_in, alone, extended] =
                packs.each_ref().map(|pack| pack.analyze_targets(text, words()).unwrap().targets);
            for ((built_in, alone), extended) in built_in.iter().zip(&alone).zip(&extended) {
                if built_in.is(Kind::NEGATION) && alone.is(Kind::NEGATION) {
                    denials += 1;
                    assert!(extended.is(Kind::NEGATION), "{tool:?}: {} in {text}", &text[extended.span.clone()]);
                }
            }
        }
    }
    assert!(denials > 20);
}

#[test]
fn a_built_in_cue_takes_on_the_limits_and_sides_of_its_rule() {
    let rules = medspacy(&[
        denial("no", "FORWARD", json!({"max_scope": 3})),
        denial("denies", "FORWARD", json!({"allowed_types": ["SIGN"]})),
        denial("without", "BIDIRECTIONAL", Value::Null),
        denial("alas", "TERMINATE", Value::Null),
    ]);
    check(
        &import(Tool::Medspacy, &rules, true),
        &[
            "No <cough=negation>, <fever=negation> or <rash=>.",
            "Denies <cough=negation=SIGN> or <aspirin==DRUG>.",
            "<Rash=> alas <cough=negation> without <fever=negation> alas <itch=>.",
        ],
    );
}

#[test]
fn an_imported_hedge_replaces_a_denial_inside_it_and_an_idiom_hides_an_imported_cue() {
    let rules = medspacy(&[
        rule("no telling about", "POSSIBLE_EXISTENCE", "FORWARD", Value::Null),
        denial("wonder", "FORWARD", Value::Null),
        rule("present", "HISTORICAL", "TERMINATE", Value::Null),
    ]);
    check(
        &import(Tool::Medspacy, &rules, true),
        &["No telling about <flu=speculation>.", "No wonder it <hurts=>.", "An <effusion=negation> is not present."],
    );
}

#[test]
fn a_terminator_ends_a_scope_in_every_profile() {
    let (folder, text) = (tempfile::tempdir().unwrap(), "There was no fever alas a rash.");
    import(Tool::Negex, "alas [CONJ]", true).write(folder.path()).unwrap();
    for profile in ["default", "bioscope", "sem2012", "review"] {
        let analysis =
            Detector::builder().rules(folder.path()).profile(profile).build().unwrap().analyze(text).unwrap();
        assert!(analysis.findings[0].scope.text(text).ends_with("fever"), "{profile}");
    }
}

#[test]
fn an_extension_holds_hundreds_of_classes() {
    let own = |number: usize| {
        let (category, cue) = [("NEGATED_EXISTENCE", "no"), ("POSSIBLE_EXISTENCE", "possible")][number % 2];
        let pattern = json!([{"LOWER": {"IN": [cue, "zilch"]}}, {"LOWER": format!("w{number}")}]);
        rule(
            "x",
            category,
            "BIDIRECTIONAL",
            json!({"pattern": pattern, "max_scope": 1 + number / 2 % 30, "max_targets": 1 + number / 60}),
        )
    };
    let ends = [denial("alas", "TERMINATE", Value::Null), denial("no biggie", "PSEUDO", Value::Null)];
    let pack = import(Tool::Medspacy, &medspacy(&(0..200).map(own).chain(ends).collect::<Vec<_>>()), true);
    assert!(pack.skipped.is_empty());
    check(&pack, &["Zilch w0 <fever=negation> <rash=>."]);
}

#[test]
fn an_added_cue_that_is_a_preposition_does_not_cut_a_denied_subject() {
    let sandbox = Sandbox::with(&[
        ("pack.yaml", "format: 2\nextends: fr"),
        ("lexicon.yaml", "loose: {kind: speculation, forms: [de]}"),
        ("main.rules", "scope loose on @loose { let core = nothing }"),
    ]);
    let detector = Detector::builder().rules(sandbox.path("")).build().unwrap();
    check_statuses(&detector, &["Les sérologies de <Wright=negation> et de <Widal=negation> étaient négatives."]);
}
