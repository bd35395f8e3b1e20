//! Intended differences from inherited tests.

use crate::sandbox::Sandbox;

const SUITE: &str = r#"format: 1
words: {finding: [rash, pain]}
tests:
  - "No [fever](negated)."
  - "Not [well](negated)."
  - {text: "Never [ill](negated).", known: never is no cue}
  - template: "No {finding}(negated)."
"#;

/// A site's pack, in which "no" is no cue.
fn site() -> Sandbox {
    Sandbox::with(&[
        ("base/pack.yaml", "format: 1\nlanguage: xx\n"),
        ("base/lexicon.yaml", "negator: {kind: negation, forms: [no, not]}\n"),
        ("base/main.rules", "scope rest on any {\n  let scope = after(anchor)\n  test \"No.\" { cue \"No\" }\n}\n"),
        ("base/tests/a.yaml", SUITE),
        ("site/pack.yaml", "format: 1\nextends: ../base\n"),
        ("site/lexicon.yaml", "negator: {remove: [no], forms: [never]}\n"),
    ])
}

#[test]
fn accepted_differences_survive_edits_to_the_inherited_files() {
    let sandbox = site();
    assert!(sandbox.expect(1, "test site --inherited").contains("2 passed, 3 failed"));
    assert!(!sandbox.path("site/tests").exists());
    let accept = "test site --accept \"NO: nitric oxide\"";
    assert!(sandbox.expect(0, accept).contains("2 passed, 0 failed, 0 known failures, 3 accepted"));
    let saved = sandbox.read("site/tests/accepted.yaml");
    sandbox.expect(0, accept);
    assert_eq!(sandbox.read("site/tests/accepted.yaml"), saved);

    sandbox.write("base/main.rules", format!("\n\n{}", sandbox.read("base/main.rules")));
    std::fs::remove_file(sandbox.path("base/tests/a.yaml")).unwrap();
    sandbox.write("base/tests/moved.yaml", format!("# Moved.\n{SUITE}"));
    assert!(sandbox.expect(0, "test site --inherited --seed 7").contains("3 accepted"));
    sandbox.expect(0, "check site --strict");

    sandbox.write("ward/pack.yaml", "format: 1\nextends: ../site\n");
    assert!(sandbox.expect(0, "test ward --inherited").contains("3 accepted"));
}

#[test]
fn another_difference_in_the_same_test_is_not_accepted() {
    let sandbox = site();
    sandbox.expect(0, "test site --accept intended");
    sandbox.write("site/lexicon.yaml", "negator: {remove: [no]}\nhedge: {kind: speculation, forms: [no]}\n");
    let output = sandbox.expect(1, "test site --inherited");
    assert!(output.contains("uncertain") && output.contains("stale: its test no longer fails in this way"), "{output}");
}

#[test]
fn renamed_rules_leave_a_difference_accepted() {
    let sandbox = site();
    sandbox.write("site/lexicon.yaml", "negator: {remove: [no]}\nhedge: {kind: speculation, forms: [no]}\n");
    sandbox.write("base/main.rules", "scope rest on any { let scope = after(anchor) }\n");
    sandbox.expect(0, "test site --accept intended");
    sandbox.write("base/main.rules", "scope renamed on any { let scope = after(anchor) }\n");
    sandbox.expect(0, "test site --inherited");
}

#[test]
fn an_entry_that_excuses_nothing_is_stale() {
    let sandbox = site();
    let entries: String = ["No.", "No fever.", "No rash.", "Not well.", "Gone."]
        .map(|text| format!("  - {{text: {text}, because: intended}}\n"))
        .concat();
    sandbox.write("site/tests/ours.yaml", format!("format: 1\ntests: [\"Not [so](negated).\"]\naccept:\n{entries}"));
    let output = sandbox.expect(1, "test site --inherited");
    assert!(output.contains("ours.yaml:7\n  \"Not well.\"\n  stale: its test no longer fails"), "{output}");
    assert!(output.contains("ours.yaml:8\n  \"Gone.\"\n  stale: no inherited test has this text"), "{output}");
    assert!(output.contains("2 failed, 0 known failures, 3 accepted"), "{output}");
    sandbox.expect(0, "test site");
    sandbox.expect(0, "test site --inherited --filter fever");
}

#[test]
fn a_packs_own_failures_cannot_be_accepted() {
    let sandbox = site();
    sandbox.write("site/tests/ours.yaml", "format: 1\ntests: [\"No [fever](negated).\"]\n");
    assert!(sandbox.expect(1, "test site --accept intended").contains("1 failed, 0 known failures, 3 accepted"));
    sandbox.expect(2, "test --accept intended");
}

#[test]
fn a_file_that_would_be_damaged_is_left_alone() {
    let (sandbox, suite) = (site(), "format: 1\ntests:\n  - \"Not [so](negated).\"\n");
    sandbox.write("site/tests/accepted.yaml", suite);
    assert!(sandbox.expect(1, "test site --accept intended").contains("must end with the list `accept`"));
    assert_eq!(sandbox.read("site/tests/accepted.yaml"), suite);
}
