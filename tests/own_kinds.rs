//! Kinds that a pack adds.

use negspec::{Detector, Kind};

use crate::sandbox::Sandbox;

const SEVERITY: &str = "grade: {kind: severity, forms: [severe, very bad, not mild, possible mild, graded as]}\n";

fn detector(extends: &str, lexicon: &str, rules: &str) -> Detector {
    let manifest = format!("format: 1\n{extends}\nkinds: [severity]\n");
    let sandbox = Sandbox::with(&[("pack.yaml", &manifest), ("lexicon.yaml", lexicon), ("main.rules", rules)]);
    Detector::builder().rules(sandbox.path("")).build().unwrap()
}

/// The scopes of the findings of one kind.
fn scopes(detector: &Detector, kind: &str, text: &str) -> Vec<String> {
    let findings = detector.analyze(text).unwrap().findings;
    findings.iter().filter(|own| own.kind.name() == kind).map(|own| own.scope.text(text)).collect()
}

#[test]
fn a_kind_with_no_rule_gets_the_rest_of_its_clause_or_the_phrase_before() {
    for base in ["ud", "en"] {
        let detector = detector(&format!("extends: {base}"), SEVERITY, "");
        assert_eq!(scopes(&detector, "severity", "Severe stenosis; mild pain."), ["stenosis"]);
        assert_eq!(scopes(&detector, "severity", "Rash; chest pain severe."), ["chest pain"]);
        assert!(
            detector.analyze_targets("Severe stenosis.", [7..15, 7..9]).unwrap().targets[0]
                .is(detector.kind("severity").unwrap())
        );
    }
    for language in ["es", "fr", "zh", "ar"] {
        let detector = detector(&format!("extends: {language}"), SEVERITY, "");
        assert_eq!(scopes(&detector, "severity", "severe stenosis."), ["stenosis"], "{language}");
    }
}

#[test]
fn a_packs_own_rule_comes_before_the_default() {
    let detector = detector("extends: en", SEVERITY, "scope graded on severity { let core = last(cue) next }");
    assert_eq!(scopes(&detector, "severity", "Severe aortic stenosis."), ["aortic"]);
}

#[test]
fn a_kind_can_head_a_list() {
    let text = "Graded as:\n- stenosis\n- reflux";
    assert!(scopes(&detector("extends: en", SEVERITY, ""), "severity", text)[0].contains("reflux"));
}

#[test]
fn a_new_kind_leaves_the_built_in_answers_as_they_were() {
    let (built_in, extended) = (Detector::new("en").unwrap(), detector("extends: en", SEVERITY, ""));
    for text in [
        "Pain vs severe stenosis.",
        "The stenosis is not mild.",
        "Possible mild stenosis.",
        "No severe pain, fever or very bad cough.",
        "The patient came in today and says that she has no\nSevere pain in the chest or in the abdomen at all.",
        "Family history:\nGout.\nSevere problems:\nAsthma.",
        "Denies:\n- fever\nSEVERE\n- cough",
    ] {
        let (before, mut after) = (built_in.analyze(text).unwrap(), extended.analyze(text).unwrap());
        let count = after.findings.len();
        after.findings.retain(|finding| Kind::STANDARD.contains(&finding.kind));
        assert!(after.findings.len() < count, "{text}");
        assert_eq!((after.sentences, after.findings), (before.sentences, before.findings), "{text}");
    }
}

#[test]
fn a_pseudo_cue_hides_a_cue_of_a_new_kind() {
    let detector = detector("extends: en", &format!("{SEVERITY}idiom: {{forms: [severe weather]}}"), "");
    assert!(scopes(&detector, "severity", "Severe weather today.").is_empty());
}

#[test]
fn the_kinds_of_a_pack_that_stands_alone_compete() {
    let lexicon = format!("negator: {{kind: negation, forms: [not]}}\n{SEVERITY}");
    let detector = detector("", &lexicon, "scope rest on any { let scope = after(anchor) }");
    assert_eq!(scopes(&detector, "severity", "not mild pain"), ["pain"]);
    assert!(scopes(&detector, "negation", "not mild pain").is_empty());
}
