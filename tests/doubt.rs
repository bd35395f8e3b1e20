//! The doubt of a target's status.

use negspec::{Detector, ParserChoice, Sign};
use serde_json::Value;

use crate::sandbox::Sandbox;

fn doubter(language: &str) -> negspec::Builder {
    Detector::builder().language(language).doubt(true)
}

/// The signs of the target between angle brackets.
fn signs(detector: &Detector, marked: &str) -> Vec<Sign> {
    let span = marked.find('<').unwrap()..marked.find('>').unwrap() - 1;
    let analysis = detector.analyze_targets(&marked.replace(['<', '>'], ""), std::iter::once(span)).unwrap();
    analysis.targets[0].doubt.unwrap().reasons().collect()
}

#[test]
fn each_sign_is_seen_and_a_plain_sentence_has_none() {
    let detector = doubter("en").build().unwrap();
    for plain in ["No <fever>.", "She has a <fever>.", "<Fever>, but no rash."] {
        assert_eq!(signs(&detector, plain), [], "{plain}");
    }
    for (sign, marked) in [
        (Sign::FarFromCue, "No rash, cough or <fever>."),
        (Sign::VeryFarFromCue, "No rash, cough, chills, sweats, nausea or <fever>."),
        (Sign::PastPunctuation, "No rash, <cough> or fever."),
        (Sign::NoPunctuation, "we saw him again on the ward this morning and he has no <fever> at all now"),
        (Sign::SeveralStatuses, "No history of <gout>."),
        (Sign::CueInMention, "She has <no rash>."),
        (Sign::Overruled, "No change in the <effusion>."),
        (Sign::OutsideScope, "No fever, but a <rash>."),
        (Sign::OutsideContext, "Her mother has gout, but the patient has <asthma>."),
        (Sign::EarlierContext, "His uncle has gout. The patient has <asthma>."),
        (Sign::LookalikeBeside, "We remain worried by the <mass>."),
        (Sign::LookalikeInSentence, "A <mass>, which leaves us worried."),
    ] {
        assert!(signs(&detector, marked).contains(&sign), "{marked}: {:?}", signs(&detector, marked));
    }
}

#[test]
fn a_tree_that_disagrees_with_word_order_is_a_sign() {
    let rules = "scope onward on @negator { let scope = cue next{1,6} }";
    let lexicon = "negator: {kind: negation, forms: [no, not]}";
    let pack =
        Sandbox::with(&[("pack.yaml", "format: 2\nlanguage: en"), ("main.rules", rules), ("lexicon.yaml", lexicon)]);
    let detector = doubter("en").rules(pack.path("")).build().unwrap();
    assert!(signs(&detector, "A man with no coat has a <rash>.").contains(&Sign::TreeLeavesOut));
    assert!(signs(&detector, "The <rash> is not seen.").contains(&Sign::TreeTakesIn));
    let unparsed = doubter("en").rules(pack.path("")).parser(ParserChoice::None).build().unwrap();
    assert_eq!(signs(&unparsed, "The <rash> is not seen."), []);
}

#[test]
fn doubt_changes_nothing_else() {
    for language in negspec::languages() {
        let text =
            std::fs::read_to_string(format!("{}/benches/notes/{language}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let words: Vec<_> = text.split_whitespace().map(|word| word.as_ptr().addr() - text.as_ptr().addr()).collect();
        let spans = || words.iter().map(|&start| start..text.ceil_char_boundary(start + 1));
        let [mut with, without] = [true, false]
            .map(|doubt| doubter(&language).doubt(doubt).build().unwrap().analyze_targets(&text, spans()).unwrap());
        assert!(
            with.targets.iter_mut().all(|own| own.doubt.take().is_some_and(|own| (0.0..=1.0).contains(&own.score)))
        );
        assert_eq!(with, without);
    }
}

#[test]
fn a_sentence_in_another_language_is_doubted_by_its_own_pack() {
    let detector = doubter("en").build().unwrap();
    let text = "The patient is doing well at home. El paciente no tiene <fiebre> desde el lunes por la tarde.";
    assert!(!signs(&detector, text).contains(&Sign::LookalikeBeside));
}

#[test]
fn the_command_writes_it_only_on_request() {
    let sandbox = Sandbox::with(&[("terms.txt", "fever")]);
    let line = "annotate -l en --terms terms.txt --text \"No rash, cough or fever.\"";
    assert!(!sandbox.expect(0, &format!("{line} --output jsonl")).contains("doubt"));
    let record: Value = serde_json::from_str(&sandbox.expect(0, &format!("{line} --doubt --output jsonl"))).unwrap();
    let target = &record["targets"][0];
    assert_eq!(target["doubt_reasons"][0], "far_from_cue");
    let table = sandbox.expect(0, &format!("{line} --doubt --output csv"));
    assert!(table.contains(&format!(",{},far_from_cue|", target["doubt"])), "{table}");
}
