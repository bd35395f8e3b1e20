//! `negspec show` prints a class, rule or definition with every place that has a say in it.

use crate::sandbox::Sandbox;

fn site() -> Sandbox {
    Sandbox::with(&[
        ("base/pack.yaml", "format: 2\nlanguage: xx\ninflections: {y: [ies]}"),
        ("base/lexicon.yaml", "# Verbs.\ndenial:\n  kind: negation\n  lemmas: [deny]\n\nother: {forms: [x]}\n"),
        (
            "base/main.rules",
            "## All that follows.\ndefine rest = after(cue)\n\nscope ahead on any { let scope = rest }",
        ),
        ("site/pack.yaml", "format: 2\nextends: ../base"),
        ("site/lexicon.yaml", "denial: {forms: [\"refute{,s}\"]}  # ours\n"),
        ("site/main.rules", "override define rest = rest - punct\nprofile quiet { disable ahead, @denial }"),
    ])
}

#[track_caller]
fn assert_in_order(output: &str, fragments: &[&str]) {
    fragments.iter().fold(output, |rest, own| rest.split_once(own).unwrap_or_else(|| panic!("{own}:\n{output}")).1);
}

#[test]
fn a_class_has_its_lines_in_each_layer() {
    let output = site().expect(0, "show denial --rules site");
    let base = ["class @denial, of kind negation", "defined by", "lexicon.yaml:2", "# Verbs.", "lemmas: [deny]"];
    assert_in_order(&output, &[&base[..], &["added to by site", "# ours", "disabled in the profile quiet"]].concat());
    assert!(!output.contains("other"), "{output}");
}

#[test]
fn rules_and_definitions_have_their_overrides() {
    let (sandbox, overridden) = (site(), ["overridden by site", "main.rules:1", "rest - punct"]);
    let output = sandbox.expect(0, "show rest --rules site");
    assert_in_order(&output, &[&["definition rest", "## All that follows.", "after(cue)"][..], &overridden].concat());
    assert_in_order(
        &sandbox.expect(0, "show ahead --rules site"),
        &["scope rule ahead", "main.rules:4", "disabled in"],
    );
}

#[test]
fn forms_are_written_out_for_a_profile() {
    let sandbox = site();
    assert_eq!(sandbox.expect(0, "show @denial --rules site --forms"), "denies\ndeny\nrefute\nrefutes\n");
    assert_eq!(sandbox.expect(0, "show @denial --rules site --forms --profile quiet"), "");
}

#[test]
fn built_in_names_need_no_checkout() {
    let sandbox = Sandbox::with(&[]);
    assert_in_order(&sandbox.expect(0, "show negator --lang fr"), &["lexicons/ud.yaml:", "lexicons/fr"]);
    assert_in_order(
        &sandbox.expect(0, "show clause_ahead --lang ud"),
        &["languages/ud/reach.rules:", "define clause_ahead"],
    );
    let boundaries = sandbox.expect(0, "show --list boundary --lang en");
    assert!(boundaries.contains("brackets") && boundaries.lines().all(|line| line.starts_with("boundary")));
}

#[test]
fn an_unknown_name_gets_a_suggestion() {
    assert!(site().expect(1, "show denail --rules site").contains("`denial`"));
    assert!(site().expect(1, "show @rest --rules site").contains("unknown class"));
}
