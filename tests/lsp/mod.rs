//! The language server, over its protocol. `editors/neovim` drives it with a real editor.

mod client;
mod diagnostics;
mod names;

use std::fs;

use client::{Client, span};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const BASE_RULES: &str = r#"part core

## What follows the cue.
define ahead = after(cue) - punct

## A negator denies what follows it.
scope rest on @negator {
  let core = ahead
  let scope = core
  test "No fever." { cue "No" scope "fever" }
}
"#;

/// A small pack that stands alone, and a site's pack over it.
const FILES: [(&str, &str); 7] = [
    ("base/pack.yaml", "format: 2\nlanguage: xx\n"),
    ("base/lexicon.yaml", "# Words that deny.\nnegator: {kind: negation, forms: [no, \"{né,ni}\"]}\n"),
    ("base/main.rules", BASE_RULES),
    ("sïte 1/pack.yaml", "format: 2\nextends: ../base\n"),
    ("sïte 1/lexicon.yaml", "negator: {forms: [nil]}\n"),
    ("sïte 1/main.rules", "override define ahead = ahead - @negator\n"),
    ("sïte 1/tests/suite.yaml", "format: 1\ntests:\n  - Nil [fever](negated).\n"),
];
const RULES: &str = "sïte 1/main.rules";
const LEXICON: &str = "sïte 1/lexicon.yaml";
const MANIFEST: &str = "sïte 1/pack.yaml";
const SUITE: &str = "sïte 1/tests/suite.yaml";

fn start() -> (Sandbox, Client) {
    let sandbox = Sandbox::with(&FILES);
    let client = Client::start(&sandbox.path(""), &sandbox.path(".cache"));
    (sandbox, client)
}

impl Client {
    /// Gives a file this text, and asks about the place of its `‸`.
    fn ask(&mut self, method: &str, name: &str, marked: &str) -> Value {
        let (before, after) = marked.split_once('‸').unwrap();
        self.edit(name, &format!("{before}{after}"));
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let params = json!({
            "textDocument": {"uri": self.uri(name)},
            "position": {"line": before.matches('\n').count(), "character": character},
            "context": {"includeDeclaration": true},
        });
        self.request(&format!("textDocument/{method}"), params).unwrap()
    }

    fn close(&mut self, name: &str) {
        self.open.remove(&self.uri(name));
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": self.uri(name)}}));
    }
}

#[test]
fn formatting_changes_only_the_untidy_lines() {
    let (_sandbox, mut client) = start();
    let edits = client.ask("formatting", RULES, "‸# 😀\r\ndefine a=\"né\"|cue\r\n# end\r\n");
    let range = json!({"start": {"line": 1, "character": 0}, "end": {"line": 2, "character": 0}});
    assert_eq!(edits, json!([{"range": range, "newText": "define a = \"né\" | cue\r\n"}]));
    assert_eq!(client.ask("formatting", RULES, "‸define a = cue\n"), json!([]));
    assert_eq!(client.ask("formatting", RULES, "‸define a = (\n"), Value::Null);
    assert_eq!(client.ask("formatting", LEXICON, "‸a:   {forms: [b]}\n"), Value::Null);
}

#[test]
fn tokens_and_symbols_count_in_utf16() {
    let (_sandbox, mut client) = start();
    let text = "‸define a = \"😀\" | @negator\n# c\n";
    let tokens = client.ask("semanticTokens/full", RULES, text);
    let expected = [[0, 0, 6, 4, 0], [0, 7, 1, 6, 0], [0, 4, 4, 1, 0], [0, 7, 8, 5, 0], [1, 0, 3, 0, 0]];
    assert_eq!(tokens["data"], json!(expected.concat()));
    let symbols = client.ask("documentSymbol", RULES, text);
    assert_eq!((&symbols[0]["name"], span(&symbols[0]["range"])), (&json!("a"), "0:0-26".to_owned()));
}

#[test]
fn every_start_of_a_file_gets_its_answers() {
    let (_sandbox, mut client) = start();
    let rules = "early cue é on @negator in a {\n  words $a:\"😀\" [/x/ and B=C] >{obl:的}\n  test en \"é\\\"\" { cue \"é\" }\n}";
    let lexicon = "é: {include: [negator, \"😀\"]}\nb:\n\t- &x [*x, {? a}]\n---\n";
    let suite = "tests:\n  - text: |\n      né\n  - {rule: rest, 'é': [";
    for (name, text) in [(RULES, rules), (LEXICON, lexicon), (SUITE, suite), (MANIFEST, FILES[3].1)] {
        for (end, _) in text.char_indices() {
            for method in ["hover", "definition", "references", "completion", "documentSymbol", "semanticTokens/full"] {
                client.ask(method, name, &format!("{}‸", &text[..end]));
            }
        }
        client.close(name);
    }
    client.edit(RULES, "define a = @nothing");
    client.wait_for(RULES, |found| found.iter().any(|own| own.contains("unknown class `nothing`")));
}

#[test]
fn bad_messages_are_refused_and_the_server_exits_cleanly() {
    let (_sandbox, mut client) = start();
    assert_eq!(client.request("textDocument/rename", json!({})).unwrap_err().code, -32601);
    assert_eq!(client.request("textDocument/hover", json!({"position": 1})).unwrap_err().code, -32602);
    client.notify("textDocument/didChange", json!([1]));
    client.edit(RULES, "é");
    for name in [RULES, "unopened.rules"] {
        let far = json!({"textDocument": {"uri": client.uri(name)}, "position": {"line": 9, "character": 99}});
        assert_eq!(client.request("textDocument/hover", far).unwrap(), Value::Null);
    }
    client.request("shutdown", Value::Null).unwrap();
    assert_eq!(client.request("textDocument/hover", json!({})).unwrap_err().code, -32600);
    client.notify("exit", Value::Null);
    assert!(client.server.wait().unwrap().success());
}

#[test]
fn the_committed_schemas_are_current() {
    for name in ["manifest", "lexicon", "suite"] {
        let (command, path) = (format!("lsp --schema {name}"), format!("editors/schemas/{name}.json"));
        let current = Sandbox::with(&[]).expect(0, &command);
        assert!(current == fs::read_to_string(&path).unwrap(), "run `negspec {command} > {path}`");
    }
}
