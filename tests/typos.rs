//! Cue words that are known through a typo, and the names and real words that are not.

use negspec::{Detector, Error};

use crate::sandbox::Sandbox;

const WORDS: &str = r#"
denial: {kind: negation, forms: [denies, denied, negative for, "[a]febrile"]}
idiom: {kind: pseudo, forms: [denies nothing]}
misspelt: {typos: ["denie{s,d}", negative, afebrile], not_typos: [denims]}
"#;

fn site(lexicon: &str, rules: &str) -> Result<Detector, Error> {
    let sandbox = Sandbox::with(&[
        ("base/pack.yaml", "format: 1\n"),
        ("base/lexicon.yaml", WORDS),
        ("base/main.rules", "scope rest on any { let scope = after(anchor) }\n"),
        ("site/pack.yaml", "format: 1\nextends: ../base\n"),
        ("site/lexicon.yaml", lexicon),
        ("site/main.rules", rules),
    ]);
    Detector::builder().rules(sandbox.path("site")).build()
}

#[track_caller]
fn check(detector: &Detector, with_cue: &[&str], without: &[&str]) {
    let has_cue = |text: &&str| !detector.analyze(text).unwrap().findings.is_empty();
    assert_eq!(Vec::from_iter(with_cue.iter().chain(without).copied().filter(has_cue)), with_cue);
}

#[test]
fn a_typo_counts_in_every_entry_that_has_its_word() {
    let with_cue = ["deneis pain", "dnies pain", "negatve for flu", "denies pain"];
    let without = ["negatve film", "deneis nothing", "denims", "dneis pain", "afebile"];
    check(&site("{}", "").unwrap(), &with_cue, &without);
}

#[test]
fn a_capital_marks_a_name_unless_it_has_another_reason() {
    let with_cue =
        ["Deneis pain", "Well. and fed. Deneis pain", "ROS: Deneis pain", "- Deneis pain", "SHE DENEIS PAIN"];
    let names = ["Seen with Denise today", "Dr. Denise came", "Denise Brown came", "Paul DENIEZ came", "Deniez, Paul"];
    check(&site("{}", "").unwrap(), &with_cue, &names);
}

#[test]
fn a_site_can_switch_off_a_word_a_typo_or_all_typos() {
    for lexicon in ["remove: [denies]", "denial: {remove: [denies]}"] {
        check(&site(lexicon, "").unwrap(), &["denied pain", "deneid pain"], &["denies pain", "deneis pain"]);
    }
    for lexicon in ["remove: [deneis]", "denial: {remove: [deneis]}", "misspelt: {not_typos: [deneis]}"] {
        check(&site(lexicon, "").unwrap(), &["dnies pain"], &["deneis pain"]);
    }
    check(&site("{}", "disable @misspelt").unwrap(), &["denies pain"], &["deneis pain"]);
}

#[test]
fn a_sites_own_entries_keep_their_spelling() {
    let detector = site("denial: {forms: [negates]}\nplace: {forms: [deniez]}", "").unwrap();
    check(&detector, &["negates pain"], &["negated pain", "deniez pain"]);
}

#[test]
fn a_short_word_a_phrase_and_too_many_words_are_refused() {
    let many = format!("\"filler{}\"", "{a,b,c,d,e,f}".repeat(4));
    for (words, cause) in [("never", "needs 6 letters"), ("negative for", "one word"), (many.as_str(), "the limit")] {
        let error = site(&format!("more: {{typos: [{words}]}}"), "").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
