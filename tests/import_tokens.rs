//! spaCy's token patterns match what they match there, although a lexicon's words are not its tokens.

use negspec::import::{ImportedPack, Importer, RuleFile, Tool};
use serde_json::{Value, json};

use crate::import::check;

/// A pack with "no", "gone" and a rule with this pattern, which may stand alone or extend the built-in pack.
fn with_rule(direction: &str, rule: Value, extend: bool) -> ImportedPack {
    let mut own = json!({"literal": "x", "category": "NEGATED_EXISTENCE", "direction": direction});
    own.as_object_mut().unwrap().extend(rule.as_object().unwrap().clone());
    let rules = json!({"context_rules": [
        {"literal": "no", "category": "NEGATED_EXISTENCE", "direction": "FORWARD"},
        {"literal": "gone", "category": "NEGATED_EXISTENCE", "direction": "BACKWARD"},
        own,
    ]});
    Importer::new(Tool::Medspacy, "en").extend(extend).import(&[RuleFile::new("rules", rules.to_string())]).unwrap()
}

fn with_pattern(direction: &str, pattern: Value) -> ImportedPack {
    with_rule(direction, json!({ "pattern": pattern }), false)
}

#[test]
fn a_line_break_can_end_a_scope() {
    let rules = [
        json!({"pattern": [{"TEXT": "\n"}]}),
        json!({"pattern": [{"LOWER": {"IN": [";", "\n"]}}]}),
        json!({"pattern": [{"TEXT": {"REGEX": "^\\n+$"}}]}),
        json!({"pattern": [{"IS_SPACE": true}]}),
        json!({"pattern": "\\n"}),
        json!({"literal": "\n"}),
    ];
    for rule in rules {
        let pack = with_rule("TERMINATE", rule.clone(), false);
        assert_eq!((pack.skipped.len(), pack.warnings.len()), (0, 0), "{rule}");
        check(&pack, &["no <fever=negation> or <rash=negation>\n<cough=>", "a <fever=>\n<cough=negation> gone"]);
        check(&with_rule("TERMINATE", rule, true), &["No <fever=negation> or\n<cough=>."]);
    }
    check(
        &with_pattern("TERMINATE", json!([{"TEXT": "\n\n"}])),
        &["no <fever=negation>\nor <rash=negation>\r\n\r\n<cough=>"],
    );
    assert_eq!(with_pattern("FORWARD", json!([{"TEXT": "\n"}])).skipped.len(), 1);
}

#[test]
fn white_space_inside_a_pattern_must_be_there() {
    for space in [json!({"TEXT": "\n"}), json!({"IS_SPACE": true})] {
        let pack = with_pattern("FORWARD", json!([{"LOWER": "nix"}, {"LOWER": ":"}, space]));
        check(&pack, &["Nix:\n<fever=negation>. Nix: \n<rash=negation>. Nix: <cough=>."]);
    }
}

#[test]
fn an_expression_finds_a_mark_and_not_the_words_beside_it() {
    for regex in ["[;:]", "^[;:]$", r"^\W+$"] {
        check(
            &with_pattern("TERMINATE", json!([{"TEXT": {"REGEX": regex}}])),
            &["No <fever=negation> or <rash=negation>; <cough=>.", "No <fever=negation>;<cough=>."],
        );
    }
    check(
        &with_pattern("BACKWARD", json!([{"LOWER": {"REGEX": "^[:-]$"}}, {"LOWER": {"REGEX": "^(neg|-ve)$"}}])),
        &["<Fever=negation>: neg. <Rash=negation> - neg. <Itch=negation>: -ve. <Cough=> neg."],
    );
}

#[test]
fn a_norm_stands_for_its_contractions() {
    check(
        &with_pattern("FORWARD", json!([{"NORM": "not"}, {"LOWER": "see"}])),
        &["Did not see <pus=negation>. Didn't see <pus=negation>. Didnt see <pus=negation>. NT see <pus=>."],
    );
    check(
        &with_pattern("FORWARD", json!([{"NORM": "can"}, {"NORM": "not"}])),
        &["Can't see <pus=negation>. Cannot see <pus=negation>. Ca not <spreading=>."],
    );
    check(&with_pattern("FORWARD", json!([{"NORM": "without"}])), &["W/o <pus=negation>."]);
}

#[test]
fn a_contraction_is_two_tokens_in_any_pattern() {
    let patterns = [
        json!([{"LOWER": "does"}, {"LOWER": {"IN": ["n't", "nt"]}}]),
        json!([{"LOWER": "really", "OP": "?"}, {"NORM": "not"}]),
        json!([{"TEXT": "does"}, {"LOWER": {"REGEX": "^n'?t$"}}, {"LOWER": {"REGEX": "^ha"}}]),
        json!([{"LOWER": "does"}, {}, {"LOWER": "have"}]),
    ];
    for pattern in patterns {
        check(
            &with_pattern("FORWARD", pattern),
            &["He doesn't have <flu=negation>. He doesnt have <flu=negation>. He does have <flu=>. Present: <flu=>."],
        );
    }
    check(&with_rule("FORWARD", json!({"literal": "cannot"}), false), &["Can not see <pus=negation>."]);
    assert_eq!(with_pattern("FORWARD", json!([{"LOWER": "doesn't"}])).warnings.len(), 1);
}

#[test]
fn a_pattern_may_stand_for_more_phrases_than_a_form_can() {
    let optional = |letter: char| json!({"LOWER": {"IN": (0..15).map(|number| format!("{letter}{number}")).collect::<Vec<_>>()}, "OP": "?"});
    let pack =
        with_pattern("FORWARD", json!([optional('a'), optional('b'), {"LOWER": "nix"}, optional('c'), optional('d')]));
    assert!(pack.skipped.is_empty());
    check(&pack, &["Nix <flu=negation>. A3 b14 nix d0 <flu=negation>. A3 d0 <flu=>."]);
}
