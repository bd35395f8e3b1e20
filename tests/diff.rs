//! `diff`. The packs stand alone, so that no built-in rule shows in its output.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const OLD_WORDS: &str = "negator: {kind: negation, forms: [no, not, unlikely]}
family: {kind: experiencer, forms: [family history]}
";
const OLD_RULES: &str = "scope section on @family { let scope = nothing reach section }
scope rest on any { let scope = trim(after(anchor)) }
";
const NEW_WORDS: &str = "negator: {forms: [without, not at all], remove: [unlikely]}
hedge: {kind: speculation, forms: [unlikely]}
idiom: {kind: pseudo, forms: [no wonder]}
";
const NEW_RULES: &str = r#"veto not_only on @negator { when anchor next ["only"] }
scope to_comma on @negator { find scope = anchor (next [not punct])+ }
target place on negation { when first(target) prev & "in" ignore }
focus last_word on @negator { find focus = last(scope) & "today" }
"#;
const NOTES: &str = r#"{"id": 1, "text": "Née without fever."}
{"id": "b", "text": "Not only cough. No wonder."}
{"id": "c", "text": "No fever, cough."}
{"id": "d", "text": "Unlikely fever."}
{"id": "e", "text": "No pain in knee.", "targets": [{"span": [11, 15], "label": "SITE"}]}
{"id": "f", "text": "No rash."}
{"id": "g", "text": "No rash today."}
"#;

fn packs() -> Sandbox {
    Sandbox::with(&[
        ("old/pack.yaml", "format: 1\nlanguage: xx\n"),
        ("old/lexicon.yaml", OLD_WORDS),
        ("old/main.rules", OLD_RULES),
        ("new/pack.yaml", "format: 1\nextends: ../old\n"),
        ("new/lexicon.yaml", NEW_WORDS),
        ("new/main.rules", NEW_RULES),
        ("notes.jsonl", NOTES),
        ("terms.txt", "fever\ncough\n"),
    ])
}

fn changes(sandbox: &Sandbox, options: &str) -> Vec<Value> {
    let output = sandbox.expect(0, &format!("diff --output jsonl {options}"));
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn headings(changes: &[Value]) -> Vec<String> {
    let heading = |change: &Value| ["change", "detail", "rule"].map(|key| change[key].as_str().unwrap()).join(" | ");
    changes.iter().map(heading).collect()
}

#[test]
fn changes_are_grouped_by_rule_and_sort() {
    assert_snapshot!(packs().expect(0, "diff notes.jsonl --rules new --against old --terms terms.txt"));
}

#[test]
fn each_change_is_a_line_of_json_in_code_points() {
    let found = changes(&packs(), "notes.jsonl --rules new --against old --terms terms.txt");
    let annotation =
        json!({"kind": "negation", "cue": [[4, 11]], "scope": [[12, 17]], "class": "negator", "rules": ["to_comma"]});
    let gained = json!({
        "id": 1, "change": "gained", "detail": "negation", "rule": "@negator",
        "before": {"marked": "Née without fever."},
        "after": {"marked": "Née <<without>> [[fever]].", "annotation": annotation},
    });
    assert_eq!(found[0], gained);
    assert_eq!(found[1]["after"]["target"], json!({"span": [12, 17], "label": "fever", "status": ["negated"]}));
}

#[test]
fn the_other_way_round_the_same_rules_are_named() {
    let found = changes(&packs(), "notes.jsonl --rules old --against new");
    let expected = [
        "lost | negation | @negator",
        "gained | negation | not_only",
        "gained | negation | @idiom",
        "scope | negation wider | to_comma -> rest",
        "kind | speculation -> negation | @hedge -> @negator",
        "target | affirmed -> negated | place",
        "focus | negation narrower | last_word",
    ];
    assert_eq!(headings(&found), expected);
}

#[test]
fn a_cue_that_grows_is_one_finding() {
    let sandbox = packs();
    sandbox.write("new/main.rules", "cue longer on @negator { join anchor prev }\n");
    let found = changes(&sandbox, "--rules new --against old --text \"Absolutely no rash.\"");
    assert_eq!(headings(&found), ["cue | negation wider | longer"]);
}

#[test]
fn a_mention_that_one_pack_lacks_is_a_change() {
    let sandbox = packs();
    sandbox.write("new/pack.yaml", "format: 1\nextends: ../old\nproclitics: [l]\n");
    let found = changes(&sandbox, "--rules new --against old --terms terms.txt --text lfever");
    assert_eq!(headings(&found), ["target | not found -> affirmed | --terms"]);
}

#[test]
fn options_filter_limit_and_fail() {
    let sandbox = packs();
    let run = |code, options: &str| sandbox.expect(code, &format!("diff notes.jsonl --rules new --against {options}"));
    assert_eq!(run(0, "new --exit-code"), "0 changes in 7 records\n");
    assert!(run(1, "old --exit-code --only LOST,idiom").contains("1 change in 7 records"));
    let short = run(0, "old --limit 1 --examples 0");
    assert!(short.contains("not shown: 6 changes by 6 more rules") && !short.contains("<<"), "{short}");
    assert_eq!(run(0, "old -o changes.jsonl"), "");
    assert_eq!(sandbox.read("changes.jsonl").lines().count(), 7);
    assert!(run(1, "old -o notes.jsonl").contains("also the output"));
    assert!(run(1, "missing").contains("not a pack"));
    sandbox.expect(2, "diff notes.jsonl --lang en");
}

#[test]
fn a_bad_record_is_never_taken_for_no_change() {
    let sandbox = packs();
    sandbox.write("notes.jsonl", format!("{{oops\n{NOTES}"));
    let run = |options: &str| sandbox.expect(1, &format!("diff notes.jsonl --rules new --against old {options}"));
    assert!(run("").starts_with("error: notes.jsonl: line 1"));
    let output = run("--keep-going");
    assert!(output.starts_with("7 changes in 7 records") && output.contains("1 of 8 records failed"), "{output}");
    sandbox.write("zh.txt", "没有发热。".repeat(100));
    assert!(sandbox.expect(1, "diff zh.txt --lang en --against negex").contains("is the language right?"));
}

#[test]
fn the_built_in_pack_is_that_of_the_rules_language() {
    let sandbox = Sandbox::with(&[]);
    sandbox.expect(0, "init p --lang es");
    let found = changes(&sandbox, "--rules p --against builtin --text \"Sin tos. Noway fiebre.\"");
    assert_eq!(headings(&found), ["gained | negation | @example_cue"]);
}

#[test]
fn a_long_text_gives_each_change_once_whatever_the_threads() {
    let sandbox = packs();
    let filler = "Her née name is on file, and all is well there.\n\n".repeat(12_000);
    let text = format!("Family history:\n\n{filler}A cough.\n\nWithout rash.\n");
    sandbox.write("long.txt", &text);
    sandbox.write("new/main.rules", "disable @family\n");
    let [one, four] = [1, 4].map(|threads| {
        changes(&sandbox, &format!("long.txt --rules new --against old --terms terms.txt --threads {threads}"))
    });
    assert_eq!(one, four);
    let expected = [
        "lost | experiencer | @family",
        "gained | negation | @negator",
        "target | other_experiencer -> affirmed | section",
    ];
    assert_eq!(headings(&one), expected);
    let end = text.chars().count();
    assert_eq!(one[1]["after"]["annotation"]["cue"], json!([[end - 14, end - 7]]));
    assert!(one.iter().all(|change| change["before"]["marked"].as_str().unwrap().len() < 2_000));
}
