//! Each preset reads a sentence as its method says, and so differently from the others.

use negspec::{Detector, Kind};

const PRESETS: [&str; 8] = ["negex", "context", "negminer", "negfinder", "negexpander", "depneg", "deepen", "negbio"];

/// The presets that give this kind to the words in angle brackets.
fn finding(kind: Kind, marked: &str) -> Vec<&'static str> {
    let (text, span) = (marked.replace(['<', '>'], ""), marked.find('<').unwrap()..marked.find('>').unwrap() - 1);
    let finds = |preset: &&str| {
        let detector = Detector::builder().preset(*preset).build().unwrap();
        detector.analyze_targets(&text, [span.clone()]).unwrap().targets[0].is(kind)
    };
    PRESETS.into_iter().filter(finds).collect()
}

fn negating(marked: &str) -> Vec<&'static str> {
    finding(Kind::NEGATION, marked)
}

#[test]
fn all_agree_on_plain_cases() {
    assert_eq!(negating("She denies <fever>."), PRESETS);
    assert_eq!(negating("The <effusion> is absent."), PRESETS);
    assert_eq!(negating("There is no change in the <effusion>."), [""; 0]);
    assert_eq!(negating("She has no fever but she has a <rash>."), [""; 0]);
}

#[test]
fn only_negex_loses_the_end_of_a_long_list() {
    assert_eq!(negating("She has no fever, chills, night sweats, weight loss, nausea or <vomiting>."), PRESETS[1..]);
}

#[test]
fn only_context_reaches_the_end_of_the_sentence() {
    assert_eq!(negating("There is no bleeding in the upper part of the large gastric <ulcer>."), ["context"]);
}

#[test]
fn only_the_windows_negate_a_place() {
    assert_eq!(negating("There is no bleeding in the <ulcer>."), ["negex", "context", "negminer"]);
}

#[test]
fn statuses_beyond_negation() {
    assert_eq!(finding(Kind::HISTORICAL, "She has a history of <asthma>."), ["context"]);
    assert_eq!(finding(Kind::EXPERIENCER, "Her mother had <diabetes>."), ["context"]);
    assert_eq!(finding(Kind::SPECULATION, "There is a possible <effusion>."), ["negbio"]);
}
