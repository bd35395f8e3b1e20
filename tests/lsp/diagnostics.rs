//! The problems that follow an edit.

use serde_json::json;

use super::{BASE_RULES, FILES, LEXICON, MANIFEST, RULES, SUITE, span, start};

fn any(found: &[String]) -> bool {
    !found.is_empty()
}

fn none(found: &[String]) -> bool {
    found.is_empty()
}

#[test]
fn an_error_is_marked_in_utf16_columns_until_it_is_mended() {
    let (_sandbox, mut client) = start();
    client.edit(RULES, "\r\ndefine a = \"😀é\" | @negatr\r\n");
    assert_eq!(client.wait_for(RULES, any), ["1:19-26 unknown class `negatr`\ndid you mean `negator`?"]);
    client.edit(RULES, "define a = (cue");
    assert_eq!(client.wait_for(RULES, any), ["0:11-12 this bracket is not closed\nadd `)`"]);
    client.edit(RULES, "\u{FEFF}define a = @negator");
    client.wait_for(RULES, none);
}

#[test]
fn a_failing_test_is_marked_at_its_line() {
    let (_sandbox, mut client) = start();
    client.edit("base/main.rules", &BASE_RULES.replace("after(", "before("));
    let found = client.wait_for("base/main.rules", any);
    assert!(found[0].starts_with("9:7-18 this test fails (rest): wrong scope: "), "{found:?}");
}

#[test]
fn an_edit_fails_the_tests_of_files_that_are_not_open() {
    let (_sandbox, mut client) = start();
    client.edit(LEXICON, "negator: {forms: [none]}\n");
    let found = client.wait_for(SUITE, any);
    assert!(found[0].starts_with("2:4-25 this test fails: wrong status"), "{found:?}");
    client.close(LEXICON);
    client.wait_for(SUITE, none);
}

#[test]
fn an_unsaved_edit_of_a_base_pack_reaches_the_open_packs_over_it() {
    let (_sandbox, mut client) = start();
    client.edit(RULES, FILES[5].1);
    client.wait_for(RULES, none);
    client.edit("base/main.rules", &BASE_RULES.replace("ahead", "onward"));
    assert!(client.wait_for(RULES, any)[0].starts_with("0:16-21 unknown definition `ahead`"));
    client.close("base/main.rules");
    client.wait_for(RULES, none);
}

#[test]
fn a_change_on_disk_is_checked() {
    let (sandbox, mut client) = start();
    client.edit(RULES, "define a = @extra\n");
    client.wait_for(RULES, any);
    sandbox.write("base/more.lexicon.yaml", "extra: {forms: [x]}\n");
    let change = json!({"uri": client.uri("base/more.lexicon.yaml"), "type": 1});
    client.notify("workspace/didChangeWatchedFiles", json!({"changes": [change]}));
    client.wait_for(RULES, none);
}

#[test]
fn a_warning_keeps_its_line_while_the_file_has_an_error() {
    let (_sandbox, mut client) = start();
    client.edit(LEXICON, "negator: {forms: [nil]}\nidle: {forms: [x]}\n");
    assert!(client.wait_for(LEXICON, any)[0].starts_with("1:0-4 the class `idle` is never used"));
    client.edit(LEXICON, "\nnegator: {froms: [nil]}\nidle: {forms: [x]}\n");
    let found = client.wait_for(LEXICON, any);
    assert!(found[0].starts_with("1:10-15 ") && found[0].ends_with("did you mean `forms`?"), "{found:?}");
    assert!(found[1].starts_with("2:0-4 the class `idle`"), "{found:?}");
}

#[test]
fn generated_texts_and_untested_rules_are_reported() {
    let (_sandbox, mut client) = start();
    let rules = "veto shouted on @negator {\n  when anchor & upper\n}\nveto idle on @negator {\n  when nothing\n}\n";
    client.edit(RULES, rules);
    let found = client.wait_for(SUITE, any);
    assert!(found[0].contains("(invariant case) on \"NIL fever.\""), "{found:?}");
    client.wait_for(RULES, |found| found.iter().any(|own| own.starts_with("3:5-9 no test makes the rule `idle` fire")));
}

#[test]
fn manifests_and_suites_are_checked() {
    let (_sandbox, mut client) = start();
    client.edit(SUITE, "format: 1\ntests:\n  - {text: é [x](negatd)}\n  - {text: Nil x, rule: rst}\n");
    client.wait_for(SUITE, any);
    client.edit(SUITE, "format: 1\ntests:\n  - {text: Nil x, rule: rst}\n");
    assert!(client.wait_for(SUITE, any)[0].starts_with("2:11-16 unknown rule `rst`"));
    client.edit(MANIFEST, "format: 2\nextends: e\n");
    assert!(client.wait_for(MANIFEST, any)[0].starts_with("1:9-10 unknown pack `e`"));
    client.edit(MANIFEST, "format: 2\nextends: ../base\nrules: [gone.rules]\n");
    assert!(client.wait_for(MANIFEST, any)[0].contains("gone.rules: "));
}

#[test]
fn a_suggested_name_is_a_quick_fix() {
    let (_sandbox, mut client) = start();
    let cases = [
        (RULES, "define a = \"😀\" | @negatr\n", "0:19-25", "negator"),
        (LEXICON, "a: {forms: [é], lemas: [x]}\n", "0:16-21", "lemmas"),
        (SUITE, "format: 1\ntests:\n  - Nil [negatds](negatd).\n", "2:18-24", "negated"),
    ];
    for (name, text, range, meant) in cases {
        client.edit(name, text);
        client.wait_for(name, any);
        let uri = client.uri(name);
        let context = json!({"diagnostics": client.published[&uri]["diagnostics"]});
        let fixes =
            client.request("textDocument/codeAction", json!({"textDocument": {"uri": uri}, "context": context}));
        let edit = &fixes.unwrap()[0]["edit"]["changes"][&uri][0];
        assert_eq!((span(&edit["range"]), &edit["newText"]), (range.to_owned(), &json!(meant)));
        client.close(name);
    }
}

#[test]
fn an_override_that_breaks_built_in_rules_is_reported_once_in_its_own_file() {
    let (sandbox, mut client) = start();
    sandbox.write(MANIFEST, "format: 2\nlanguage: xx\nextends: ud\n");
    client.edit(RULES, "override define joints = cue\n");
    let found = client.wait_for(RULES, any);
    assert!(matches!(&found[..], [one] if one.starts_with("0:0-0 in the built-in languages/ud/")), "{found:?}");
}

#[test]
fn a_shadowed_rule_is_warned_of() {
    let (_sandbox, mut client) = start();
    let rule = |name| format!("veto {name} on @negator {{\n  when \"x\"\n}}\n");
    client.edit(RULES, &(rule("one") + &rule("two")));
    client.wait_for(RULES, |found| found.iter().any(|own| own.starts_with("3:5-8 the rule `two` is shadowed")));
}

#[test]
fn a_file_that_is_not_saved_yet_is_part_of_its_pack() {
    let (_sandbox, mut client) = start();
    client.edit("base/new.rules", "define a = ahed\n");
    assert_eq!(client.wait_for("base/new.rules", any), ["0:11-15 unknown name `ahed`\ndid you mean `ahead`?"]);
}

#[test]
fn a_lexicon_outside_its_pack_is_found_through_the_workspace() {
    let (sandbox, mut client) = start();
    sandbox.write("words/far.yaml", "");
    sandbox.write(MANIFEST, "format: 2\nextends: ../base\nlexicons: [../words/far.yaml]\n");
    client.edit("words/far.yaml", "a: {kind: negaton}\n");
    assert!(client.wait_for("words/far.yaml", any)[0].starts_with("0:10-17 unknown kind"));
}

#[test]
fn shared_rules_are_tested_in_the_packs_of_their_languages() {
    let (sandbox, mut client) = start();
    sandbox.write("base/pack.yaml", "format: 2\n");
    sandbox.write("xx/pack.yaml", "format: 2\nlanguage: xx\nextends: ../base\n");
    client.edit("base/main.rules", &format!("{BASE_RULES}test xx \"Ni tos.\" {{ none }}\n"));
    assert!(client.wait_for("base/main.rules", any)[0].starts_with("11:8-17 this test fails: spurious"));
}

#[test]
fn a_file_of_no_pack_gets_no_more_than_its_syntax_checked() {
    let (_sandbox, mut client) = start();
    client.edit("base/other/ci.yaml", "jobs: [");
    assert!(client.ask("completion", "base/other/ci.yaml", "‸").is_null());
    client.edit("lone.rules", "define a = @unknown\n}");
    let found = client.wait_for("lone.rules", any);
    assert!(found[0].starts_with("0:0-0 no pack reads this file") && found[1].starts_with("1:0-1 this bracket"));
}

#[test]
fn a_file_past_the_limit_is_refused() {
    let (_sandbox, mut client) = start();
    client.edit(RULES, &" ".repeat((8 << 20) + 1));
    assert!(client.wait_for(RULES, any)[0].ends_with("main.rules: larger than 8 MiB, the limit"));
}
