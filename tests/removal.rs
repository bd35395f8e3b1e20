//! A lexicon's own `remove`, which switches words off in every class.

use negspec::Detector;

use crate::sandbox::Sandbox;

const WORDS: &str = r#"
negator: {kind: negation, forms: [not, "no", "[no] longer", no evidence of, sí, si, "isn't", "0", "null"]}
denial: {kind: negation, lemmas: [deny, rule out], forms: ["lack{,s,ed}"]}
answer: {kind: speculation, forms: [denied, lacked, noted]}
joined: {kind: historical, proclitics: [wa], enclitics: [hu], forms: [lam, "un*"]}
spelt: {kind: hypothetical, forms: [law, "wa[law]"]}
matched: {kind: experiencer, patterns: ['\bneg\w*']}
all_denials: {kind: speculation, include: [denial]}
remove: {kind: negation, forms: [excise]}
"#;

fn site(lexicon: &str) -> Sandbox {
    Sandbox::with(&[
        ("base/pack.yaml", "format: 1\ninflections: {\"\": [s, ed], e: [es, ed], y: [ies, ied]}\n"),
        ("base/lexicon.yaml", WORDS),
        ("base/main.rules", "scope rest on any { let scope = after(anchor) }\n"),
        ("site/pack.yaml", "format: 1\nextends: ../base\n"),
        ("site/lexicon.yaml", lexicon),
    ])
}

/// Those of the phrases that hold a cue.
fn cues<'a>(lexicon: &str, phrases: &'a str) -> Vec<&'a str> {
    let detector = Detector::builder().rules(site(lexicon).path("site")).build().unwrap();
    phrases.split(", ").filter(|phrase| !detector.analyze(phrase).unwrap().findings.is_empty()).collect()
}

#[test]
fn a_word_goes_from_every_class_in_all_of_its_forms() {
    for (words, gone, kept) in [
        ("deny", "deny, denies, denied", "lacks"),
        ("denies", "denies", "deny, denied"),
        ("LACK", "lack, lacks, lacked", "denied"),
        ("\"rule  out\"", "rule out, ruled out", "deny"),
        ("not", "not", "noted"),
        ("no", "no, no longer", "no evidence of"),
        ("\"no{, evidence of}\"", "no, no evidence of", "not"),
        ("sí", "sí", "si"),
        ("isn’t", "isn't", "not"),
        ("0, null", "0, null", "not"),
        ("lam", "lam, walam, lamhu, walamhu", "unwell"),
        ("law", "law, walaw", "lam"),
        ("uncle", "uncle, wauncle, unclehu", "unwell, waunwell"),
        ("negligible", "negligible, Negligible", "negative"),
    ] {
        let (all, line) = (format!("{gone}, {kept}"), format!("remove: [{words}]\n"));
        assert_eq!(cues("{}", &all).join(", "), all);
        assert_eq!(cues(&line, &all).join(", "), kept, "{line}");
        assert_eq!(site(&line).expect(0, "check site"), "0 errors and 0 warnings\n", "{line}");
    }
}

#[test]
fn a_later_line_can_give_the_word_another_class() {
    let lexicon = "remove: [deny]\nanswer: {forms: [denied]}\n";
    assert_eq!(cues(lexicon, "deny, denied"), ["denied"]);
    assert_eq!(site(lexicon).expect(0, "check site"), "0 errors and 0 warnings\n");
}

#[test]
fn a_class_may_be_named_remove() {
    assert_eq!(cues("remove: {forms: [resect]}\n", "excise, resect"), ["excise", "resect"]);
    assert_eq!(cues("remove:\n", "excise"), ["excise"]);
    assert!(cues("remove: [excise]\n", "excise").is_empty());
}

#[test]
fn a_removal_of_nothing_is_a_warning() {
    let lexicon = "negator: {remove: [not, denied, nevr]}\njoined: {remove: [uncle, aunt]}\nremove: [dney]\n";
    insta::assert_snapshot!(site(lexicon).expect(1, "check site --strict"));
}

#[test]
fn two_profiles_may_remove_the_same_word() {
    let sandbox = site("negator: {profiles: [default], remove: [not]}\n");
    sandbox.write("site/more.lexicon.yaml", "negator: {except: [default], remove: [not]}\n");
    sandbox.expect(0, "check site --strict");
}

#[test]
fn built_in_words_are_switched_off() {
    let sandbox = Sandbox::with(&[]);
    for (language, word, text) in [("en", "deny", "She denied fever. Cough: denies."), ("ar", "لا", "ولا سعال")]
    {
        sandbox.write("p/pack.yaml", format!("format: 1\nextends: {language}\n"));
        sandbox.write("p/lexicon.yaml", format!("remove: [{word}]\n"));
        let findings = |builder: negspec::Builder| builder.build().unwrap().analyze(text).unwrap().findings;
        assert!(!findings(Detector::builder().language(language)).is_empty());
        assert_eq!(findings(Detector::builder().rules(sandbox.path("p"))), []);
    }
}
