//! What a run says that it was made with.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::sandbox::Sandbox;

fn manifest(sandbox: &Sandbox, options: &str) -> Value {
    sandbox.expect(0, &format!("annotate --text \"No zebra fever.\" --parser none --manifest m.json {options}"));
    assert!(!sandbox.read("m.json").contains("zebra"));
    sandbox.read("m.json").parse().unwrap()
}

#[test]
fn it_holds_the_options_and_hashes_of_contents() {
    let pack =
        [("pack.yaml", "format: 2\nextends: en\n"), ("lexicon.yaml", "slang: {kind: negation, forms: [zilch]}\n")];
    let sandbox = Sandbox::with(&[("lists/a.txt", "fever\n"), ("b.txt", "fever\r\n"), ("c.txt", "cough\n")]);
    pack.iter().for_each(|(name, content)| sandbox.write(&format!("pack/{name}"), content));
    let first = manifest(&sandbox, "-l en --terms lists/a.txt --summary --threads 1");
    assert_eq!((&first["format"], &first["version"]), (&json!(1), &json!(env!("CARGO_PKG_VERSION"))));
    assert_eq!(first["options"], json!({"lang": "en", "parser": "none", "summary": "true", "terms": "a.txt"}));
    assert_eq!(manifest(&sandbox, "-l en --terms b.txt")["sha256"], first["sha256"]);

    let other = manifest(&sandbox, "--rules pack --terms c.txt")["sha256"].take();
    assert!(other["terms"] != first["sha256"]["terms"] && other["rules"] != first["sha256"]["rules"]);
    sandbox.write("pack/lexicon.yaml", pack[1].1.replace("zilch", "nix"));
    assert_ne!(manifest(&sandbox, "--rules pack")["sha256"]["rules"], other["rules"]);
}

#[test]
fn outputs_carry_it() {
    let sandbox = Sandbox::with(&[("terms.txt", "fever\n")]);
    for format in ["omop", "fhir", "html"] {
        let rules =
            manifest(&sandbox, &format!("-l en --terms terms.txt --output {format} -o out"))["sha256"]["rules"].take();
        let id: String = Sha256::digest(sandbox.read("m.json")).iter().map(|byte| format!("{byte:02x}")).collect();
        assert!(sandbox.read("out").contains(if format == "html" { rules.as_str().unwrap() } else { &id }), "{format}");
    }
}

#[test]
fn it_replaces_no_input_or_output_and_follows_no_failure() {
    let sandbox = Sandbox::with(&[("a.txt", "No fever."), ("bad.jsonl", "{")]);
    assert!(sandbox.expect(1, "annotate a.txt -l en --manifest a.txt").contains("also the output"));
    assert!(sandbox.expect(1, "annotate a.txt -l en -o m.json --manifest ./m.json").contains("file of its own"));
    sandbox.expect(1, "annotate bad.jsonl -l en --manifest m.json");
    assert!(sandbox.read("a.txt") == "No fever." && !sandbox.path("m.json").exists());
}
