//! The examples in the docs do what the pages say.

use std::fs;

use crate::review::{edit, set};
use crate::sandbox::Sandbox;

/// The language and the content of each fenced block.
fn blocks(page: &str) -> Vec<(String, String)> {
    let text = fs::read_to_string(page).unwrap();
    let fenced = text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    fenced.map(|(language, content)| (language.to_owned(), format!("{content}\n"))).collect()
}

/// Writes each listing that names its file, and runs each command. The lines shown must be printed, in their order.
fn follow(page: &str) -> Sandbox {
    follow_with(page, |_, _| {})
}

/// The same, where the reader does something `after` a command.
fn follow_with(page: &str, after: impl Fn(&Sandbox, &str)) -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    for (language, content) in blocks(page) {
        if let Some((name, listing)) = content.strip_prefix("# ").and_then(|rest| rest.split_once('\n')) {
            match name.strip_prefix("add to ") {
                Some(name) => sandbox.write(name, sandbox.read(name) + listing),
                None => sandbox.write(name, listing),
            }
        } else if language == "console" {
            for (command, shown) in content.split("$ negspec ").skip(1).map(|run| run.split_once('\n').unwrap()) {
                let output = sandbox.expect(shown.contains("error: ").into(), command);
                shown.split(['\n', '…']).map(str::trim).fold(output.as_str(), |rest, fragment| {
                    let found = rest.split_once(fragment);
                    found.unwrap_or_else(|| panic!("{page}: `{command}` does not print `{fragment}`:\n{output}")).1
                });
                after(&sandbox, command);
            }
        }
    }
    sandbox
}

#[test]
fn the_tutorial_builds_the_german_example() {
    let sandbox = follow("docs/tutorial.md");
    for name in ["pack.yaml", "lexicon.yaml", "main.rules", "tests/suite.yaml"] {
        assert_eq!(
            sandbox.read(&format!("german/{name}")),
            fs::read_to_string(format!("examples/german/{name}")).unwrap()
        );
    }
    let lexicon = sandbox.read("german/lexicon.yaml") + "negative_conjunction: {forms: [weder, noch]}\n";
    sandbox.write("german/lexicon.yaml", lexicon);
    assert!(sandbox.expect(1, "test german").contains("now passes"));
}

#[test]
fn the_readme_holds() {
    follow("README.md");
}

#[test]
fn the_page_on_patients_holds() {
    follow("docs/patients.md");
}

#[test]
fn the_page_on_suggestions_holds() {
    follow("docs/suggest.md");
}

#[test]
fn the_page_on_editing_holds() {
    follow("docs/editing.md");
}

#[test]
fn the_page_on_testing_holds() {
    follow("docs/testing.md");
}

#[test]
fn the_pages_on_terms_hold() {
    follow("docs/terms.md");
    follow("docs/chest-xray.md");
}

#[test]
fn the_page_on_validating_holds() {
    let review = |sandbox: &Sandbox| {
        edit(sandbox, "sheet.csv", "sheet.csv", |_, row| {
            set(row, "reviewed", "yes");
            if row["sentence"].contains("nso {{") {
                set(row, "negated", "yes");
            }
        });
    };
    follow_with("docs/validating.md", |sandbox, command| {
        if command.starts_with("sample") {
            review(sandbox)
        }
    });
}

/// Makes one pack of a page's listings, and runs its tests.
fn test_as_pack(page: &str, manifest: &str) {
    let sandbox = Sandbox::with(&[("pack.yaml", manifest)]);
    for (number, (language, content)) in blocks(page).into_iter().enumerate() {
        match language.as_str() {
            "yaml" => sandbox.write(&format!("{number:02}.lexicon.yaml"), content),
            "rules" => sandbox.write(&format!("{number:02}.rules"), content),
            _ => {}
        }
    }
    sandbox.expect(0, "test .");
}

#[test]
fn the_examples_of_the_reference_compile_and_pass() {
    test_as_pack("docs/rules.md", "format: 2\nextends: en\n");
    test_as_pack("docs/patterns.md", "format: 2\nlanguage: en\n");
}
