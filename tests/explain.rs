//! The brief answers of `explain`, its inputs, and what can be asked of it.

use insta::assert_snapshot;

use crate::sandbox::Sandbox;

const LEXICON: &str = "\
negator: {kind: negation, forms: [no, not]}
exclusion: {kind: negation, forms: [excluded]}
idiom: {kind: pseudo, forms: [no wonder]}
conjunction: {forms: [and, but]}
";

const RULES: &str = r#"define joints = @conjunction
## What follows the cue in its clause.
define rest = trim(
  clause(cue) & later - joints
)
define later = after(cue)
define beside(words) = words next
veto not_only on @negator { words $cue $only:"only" }
scope subject on @exclusion {
  match $cue >nsubj $finding
  let scope = clause($finding) & before(cue)
}
scope ahead on negation { let scope = rest }
target change on negation {
  words "change" "in" $target
  ignore
}
boundary comma { phrase starts at "," | "but" }
boundary contrast { clause starts at "but" }
boundary pronoun { clause starts at "she" }
boundary question { clause continues at "did" next }
boundary brackets {
  words $open:"(" $inside:[not ")"]* $close:")"
  set aside $open | $inside | $close
}
"#;

fn pack() -> Sandbox {
    Sandbox::with(&[("p/pack.yaml", "format: 1\nlanguage: xx\n"), ("p/lexicon.yaml", LEXICON), ("p/main.rules", RULES)])
}

fn explain(text: &str, options: &str) -> String {
    pack().expect(0, &format!("explain --rules p --text \"{text}\" {options}"))
}

#[test]
fn a_status_comes_with_its_cue_its_rule_and_the_end_of_the_scope() {
    let cases = [
        ("No fever, but a rash.", "--target fever --target rash"),
        ("No fever, and she coughs.", "--target coughs"),
        ("No cyst (a mass) today (no pain) or since.", "--target mass --target pain --target since"),
        ("No change in size. No wonder: not only rash. Cough.", "--target size --target rash --target Cough"),
        ("Pain but no fever.", "--target Pain"),
        ("No wonder: not only rash, and no fever but pain.", ""),
    ];
    assert_snapshot!(cases.map(|(text, options)| format!("{text}\n{}", explain(text, options))).join("\n"));
}

#[test]
fn a_cut_that_another_rule_lifts_ends_nothing() {
    assert!(!explain("No fever did she have, but pain.", "--target pain").contains("boundary pronoun"));
}

#[test]
fn many_answers_stay_under_thirty_lines() {
    let text = "No fever, but a rash. ".repeat(40);
    let output = explain(&text, "");
    assert!(output.lines().count() < 30 && output.contains("and 12 more"), "{output}");
    let output = explain(&text, &"--target rash ".repeat(20));
    assert!(output.lines().count() < 30, "{output}");
    assert_eq!(output.matches("boundary contrast (p/main.rules:19)").count(), 20, "{output}");
}

#[test]
fn targets_come_from_records_and_terms() {
    let sandbox = pack();
    sandbox
        .write("a.jsonl", "{\"id\": 7, \"text\": \"É no cyst.\", \"targets\": [[5, 9]]}\n{\"text\": \"No rash.\"}\n");
    sandbox.write("terms.txt", "rash\n");
    let output = sandbox.expect(0, "explain --rules p a.jsonl --terms terms.txt");
    assert!(output.contains("# 7\ntarget \"cyst\": negated\n"), "{output}");
    assert!(output.contains("# 2\ntarget \"rash\": negated\n"), "{output}");
    assert!(!sandbox.expect(0, "explain --rules p a.jsonl --id 7").contains("rash"));
    assert!(!sandbox.expect(0, "explain --rules p a.jsonl --target rash").contains("cyst"));
    assert!(sandbox.expect(1, "explain --rules p a.jsonl --id 8").contains("no record has that id"));
    assert!(sandbox.expect(2, "explain --rules p a.jsonl --target gout").contains("is not in the text"));
}

#[test]
fn conllu_is_explained_with_its_own_tree() {
    let sandbox = pack();
    let rows = [
        "1 Pain _ NOUN _ _ 0 root",
        "2 but _ CCONJ _ _ 4 cc",
        "3 gout _ NOUN _ _ 4 nsubj",
        "4 excluded _ VERB _ _ 1 conj",
    ];
    sandbox.write("a.conllu", rows.map(|row| format!("{row} _ _\n").replace(' ', "\t")).concat());
    let output = sandbox.expect(0, "explain --rules p a.conllu --target Pain --steps");
    assert!(output.contains("match $cue >nsubj $finding => $finding \"gout\"\n"), "{output}");
    assert!(output.contains("the scope starts after \"Pain\": boundary contrast"), "{output}");
    assert!(sandbox.expect(0, "explain --rules p a.conllu --dot").contains("nsubj"));
}

#[test]
fn a_pattern_is_shown_by_the_words_of_its_names() {
    let output = explain("Not only rash, no fever.", "--rule not_only");
    assert!(output.contains("words $cue $only:\"only\" => $only \"only\"\n"), "{output}");
    assert!(output.contains("words $cue $only:\"only\" => no match\n"), "{output}");
}

#[test]
fn definitions_are_opened_and_expressions_evaluated() {
    let asked =
        "--open rest --open beside --open beside(cue) --open ahead --eval starts(clause) --eval \"target next\"";
    assert_snapshot!(explain("No fever, but no rash today.", &format!("--target fever --target rash {asked}")));
    assert!(pack().expect(1, "explain --rules p --text No --open rast").contains("did you mean `rest`?"));
    assert!(pack().expect(1, "explain --rules p --text No --eval @negatr").contains("expression:1:"));
}

/// Reading every name of every pattern, and running the boundaries for the trace, changes no answer.
#[test]
fn the_statuses_are_those_of_annotate_in_every_language() {
    let sandbox = Sandbox::with(&[("notes.jsonl", include_str!("../examples/notes.jsonl"))]);
    let explained = sandbox.expect(0, "explain notes.jsonl");
    let negated = explained.lines().filter(|line| line.starts_with("target ")).map(|line| line.contains(": negated"));
    let annotated = sandbox.expect(0, "annotate notes.jsonl --output jsonl");
    let expected: Vec<_> = annotated.split("\"negated\":").skip(1).map(|rest| rest.starts_with("true")).collect();
    assert!(expected.contains(&true) && expected.contains(&false));
    assert_eq!(Vec::from_iter(negated), expected);
}

#[test]
fn a_passage_in_another_language_gets_the_status_that_annotate_gives() {
    let text = "She has a cough and she feels tired. El paciente no tiene fiebre ni dolor en el pecho.";
    let output = pack().expect(0, &format!("explain --lang en --text \"{text}\" --target fiebre"));
    assert!(output.contains("\"fiebre\": negated") && output.contains("another language's pack"), "{output}");
    let output = pack().expect(0, "explain --lang auto --text \"El paciente no tiene fiebre.\" --target fiebre");
    assert!(output.contains("\"fiebre\": negated") && output.contains(".rules:"), "{output}");
}
