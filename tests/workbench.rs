//! `init`, `test` and `explain`.

use insta::assert_snapshot;

use crate::sandbox::Sandbox;

const RULES: &str = r#"veto not_only on @negator { when anchor next ["only"] }
veto shouted on @negator { when anchor [upper] next ["pain"] }
scope comma on @negator { find scope = anchor (next [not punct and not "but"])+ }
scope nothing_follows on any { let scope = nothing }
"#;

fn pack(tests: &str) -> Sandbox {
    Sandbox::with(&[
        ("p/pack.yaml", "format: 1\nlanguage: xx\n"),
        ("p/lexicon.yaml", "negator: {kind: negation, forms: [no, not]}\nidiom: {kind: pseudo, forms: [no wonder]}\n"),
        ("p/main.rules", RULES),
        ("p/tests/a.yaml", &format!("format: 1\n{tests}")),
    ])
}

#[test]
fn a_starter_pack_works_in_every_language_and_in_a_new_one() {
    let sandbox = Sandbox::with(&[]);
    for language in negspec::languages().into_iter().chain(["de".to_owned()]) {
        sandbox.expect(0, &format!("init {language} --lang {language}"));
        sandbox.expect(0, &format!("check {language} --strict"));
        sandbox.expect(0, &format!("fmt --check {language}"));
        let passed = if language == "de" { "2 passed" } else { "4 passed" };
        assert!(sandbox.expect(0, &format!("test {language}")).contains(passed));
    }
}

#[test]
fn a_new_language_starts_from_the_shared_classes() {
    let sandbox = Sandbox::with(&[]);
    sandbox.expect(0, "init p --lang de");
    let skeleton = sandbox.read("p/lexicon.yaml");
    assert!(skeleton.contains("# but, however") && skeleton.contains("#kin_mother:") && !skeleton.contains("noway"));
    // Every line can be switched on as it is.
    let is_class = |line: &&str| line.starts_with(|c: char| c.is_ascii_lowercase());
    let lines = skeleton.lines().map(|line| line.strip_prefix('#').filter(is_class).unwrap_or(line));
    let all = lines.collect::<Vec<_>>().join("\n");
    sandbox
        .write("p/lexicon.yaml", all.replace("negative_determiner: {forms: [", "negative_determiner: {forms: [kein"));
    sandbox.expect(0, "check p --strict");
    assert!(sandbox.expect(0, "explain --rules p --text \"Kein Fieber.\" --target Fieber").contains("negated"));
}

#[test]
fn init_overwrites_nothing_and_needs_a_language_code() {
    let sandbox = Sandbox::with(&[("p/main.rules", "mine")]);
    assert!(sandbox.expect(1, "init p --lang en").contains("already exists"));
    assert_eq!(sandbox.read("p/main.rules"), "mine");
    assert!(!sandbox.path("p/pack.yaml").exists());
    sandbox.expect(2, "init q --lang german");
}

#[test]
fn each_outcome_has_its_name() {
    let sandbox = pack(
        r#"tests:
  - {text: Never fever., cue: Never}
  - {text: "No fever, no cough.", cue: No}
  - {text: No fever., cue: No, kind: speculation}
  - {text: "No fever, cough.", cue: No, scope: "fever, cough"}
  - {text: No fever., rule: not_only}
  - "No [fever](), [cough](negated uncertain?)."
  - {text: Not fever., same_as: No fever.}
  - {text: "No [fever](negated).", known: it used to fail}
  - {text: "[Fever](negated)? No.", known: answers are not read}
  - {text: "no fever, no cough", findings: [{cue: no, scope: cough}, {cue: no, scope: fever, rule: comma}]}
"#,
    );
    assert_snapshot!(sandbox.expect(1, "test p --coverage"));
    assert!(sandbox.expect(0, "test p --filter \"no fever, no\"").contains("1 passed"));
    assert!(sandbox.expect(1, "test p --filter absent").contains("no test ran"));
}

#[test]
fn a_failing_template_is_shrunk_saved_once_and_replayed() {
    let sandbox = pack(
        r#"words: {finding: [fever, cough, rash, ", nausea", chills]}
tests:
  - template: "No {finding}(negated), but {finding}() and {finding}() and {finding}()."
"#,
    );
    let first = sandbox.expect(1, "test p --no-save --no-invariants");
    assert!(!sandbox.path("p/tests/regressions.yaml").exists());
    assert_eq!(sandbox.expect(1, "test p --no-save --no-invariants"), first);
    assert!(sandbox.expect(1, "test p").contains("\"No , nausea, but fever and fever and fever.\""));
    let saved = sandbox.read("p/tests/regressions.yaml");
    sandbox.expect(1, "test p");
    assert_eq!(sandbox.read("p/tests/regressions.yaml"), saved);
    assert!(sandbox.expect(1, "test p --filter regressions").contains("wrong status"));
}

#[test]
fn a_broken_invariant_is_shrunk_to_one_sentence_and_one_change_unless_waived() {
    let test = "tests:\n  - text: \"She is well. There is no [pain](negated) today. No [cough](negated).\"\n";
    let sandbox = pack(test);
    let output = sandbox.expect(1, "test p");
    assert!(output.contains("(invariant case)\n  \"There is NO pain today. \""), "{output}");
    assert!(sandbox.expect(1, "test p --filter regressions").contains("now affirmed \"pain\""));
    pack(&format!("{test}    waive: case\n")).expect(0, "test p");
    pack(&format!("waive: all\n{test}")).expect(0, "test p");
}

#[test]
fn every_invariant_catches_a_pattern_that_reads_raw_text() {
    for (invariant, cue) in [
        ("case", "(?-i)no"),
        ("spaces", "not a"),
        ("apostrophes", "isn't"),
        ("normalization", "n\u{E9}ant"),
        ("diacritics", "ليس"),
        ("width", "no!"),
        ("context", "^no"),
    ] {
        let text = cue.replace("(?-i)", "").replace('^', "");
        let sandbox = pack(&format!("tests: [{{text: \"{text}\", cue: \"{text}\"}}]\n"));
        sandbox.write("p/lexicon.yaml", format!("negator: {{kind: negation, patterns: [\"{cue}\"]}}\n"));
        let output = sandbox.expect(1, "test p");
        assert!(output.contains(&format!("(invariant {invariant})")), "{output}");
    }
}

#[test]
fn a_tab_in_a_note_is_kept() {
    let sandbox = pack("tests:\n  - text: |\n      No [fever](negated)\t[cough]()\n    waive: spaces\n");
    sandbox.write("p/main.rules", "scope column on any { let scope = anchor (next [not spaced])+ }\n");
    sandbox.expect(0, "test p");
}

#[test]
fn inherited_tests_show_what_a_pack_breaks() {
    let sandbox = pack("tests: [\"No [fever](negated).\"]\n");
    sandbox.write("q/pack.yaml", "format: 1\nextends: ../p\n");
    sandbox.write("q/main.rules", "veto all on @negator { test \"No.\" { none } }\n");
    sandbox.expect(0, "test q");
    assert!(sandbox.expect(1, "test q --inherited").contains("wrong status"));
}

#[test]
fn explain_shows_hits_rules_and_targets() {
    let text = "No wonder: not only rash, and no fever.";
    assert_snapshot!(
        pack("").expect(0, &format!("explain --rules p --text \"{text}\" --target fever --target rash --steps"))
    );
}

#[test]
fn explain_says_why_a_rule_was_not_tried() {
    let sandbox = pack("");
    for (text, reason) in [
        ("No fever.", "\"No\" was taken by comma, which comes first"),
        ("Not only fever.", "\"Not\" was dropped by not_only"),
        ("No wonder.", "\"No\" lost to an overlapping hit"),
        ("Fever.", "the lexicon finds no such word"),
    ] {
        let output = sandbox.expect(0, &format!("explain --rules p --rule nothing_follows --text \"{text}\""));
        assert!(output.contains(reason), "{output}");
    }
    assert!(sandbox.expect(1, "explain --rules p --rule coma --text No").contains("did you mean `comma`?"));
}

#[test]
fn explain_draws_the_tree() {
    let sandbox = pack("");
    let graph = sandbox.expect(0, "explain --lang en --dot --text \"She has no fever.\"");
    assert!(graph.starts_with("digraph") && graph.contains("3 -> 2 [ label = \"det\" ]"), "{graph}");
    sandbox.expect(2, "explain --rules p --dot --text No");
}
