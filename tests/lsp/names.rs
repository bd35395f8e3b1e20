//! Hover, definitions, references and completion.

use std::collections::BTreeSet;
use std::fs;

use negspec::workbench::{Catalogue, Sort};

use super::{BASE_RULES, Client, LEXICON, MANIFEST, RULES, SUITE, span, start};

impl Client {
    /// Each as its folder's name, its file and its range.
    fn places(&mut self, method: &str, name: &str, marked: &str) -> Vec<String> {
        let (found, root) = (self.ask(method, name, marked), self.uri(""));
        let shown = |own: &serde_json::Value| {
            let path = own["uri"].as_str().unwrap().strip_prefix(&root).unwrap();
            format!("{} {}", path.replace("s%C3%AFte%201", "site"), span(&own["range"]))
        };
        found.as_array().unwrap().iter().map(shown).collect()
    }

    #[track_caller]
    fn hovers(&mut self, name: &str, marked: &str, parts: &[&str]) {
        let hover = self.ask("hover", name, marked);
        let shown = hover["contents"]["value"].as_str().unwrap_or_default();
        assert!(parts.iter().all(|part| shown.contains(part)), "{marked}\n{shown}");
    }

    fn offers(&mut self, name: &str, marked: &str) -> Vec<String> {
        let items = self.ask("completion", name, marked);
        items.as_array().into_iter().flatten().map(|own| own["label"].as_str().unwrap().to_owned()).collect()
    }
}

#[test]
fn definitions_are_found_across_packs_in_a_half_typed_file() {
    let (_sandbox, mut client) = start();
    let mut definitions = |name, text| client.places("definition", name, text);
    let class = ["base/lexicon.yaml 1:0-7", "site/lexicon.yaml 0:0-7"];
    assert_eq!(definitions(RULES, "scope a on {\n  when (\"😀\" | @neg‸ator &"), class);
    assert_eq!(definitions(LEXICON, "negator: {forms: [\nb: {forms: [é], include: [‸negator]}"), class);
    let overridden = ["base/main.rules 3:7-12", "site/main.rules 1:16-21"];
    assert_eq!(definitions(RULES, "define a = (ahead‸ |\noverride define ahead = cue"), overridden);
    assert_eq!(definitions(RULES, "define a = ahead‸\ndefine ahead = cue"), ["site/main.rules 1:7-12"]);
    assert_eq!(definitions(RULES, "define a(ahead) = ‸ahead"), ["site/main.rules 0:9-14"]);
    assert_eq!(
        definitions(RULES, "define a = cue { match $b >obj $c where $c after $‸b }"),
        ["site/main.rules 0:23-25"]
    );
    assert_eq!(definitions(RULES, "disable @negator, re‸st"), ["base/main.rules 6:6-10"]);
    assert_eq!(definitions(RULES, "scope a on any { let co‸re = cue }"), ["base/main.rules 0:5-9"]);
    assert_eq!(definitions(RULES, "define a = cue >ahe‸ad # ahead"), [""; 0]);
    assert_eq!(definitions(SUITE, "tests:\n  - {text: é, rule: re‸st}"), ["base/main.rules 6:6-10"]);
    assert_eq!(definitions(MANIFEST, "format: 2\nextends: ../ba‸se"), ["base/pack.yaml 0:0-0"]);
}

#[test]
fn a_built_in_definition_opens_as_a_read_only_copy_that_leads_on() {
    let (sandbox, mut client) = start();
    sandbox.write(MANIFEST, "format: 2\nextends: en\n");
    let found = client.places("definition", RULES, "define a = @negat‸or");
    let (copy, _) = found[0].split_once(' ').unwrap();
    assert!(copy.starts_with(".cache/negspec/") && copy.ends_with("/lexicons/ud.yaml"), "{found:?}");
    assert_eq!(sandbox.read(copy), fs::read_to_string("lexicons/ud.yaml").unwrap());
    assert!(fs::metadata(sandbox.path(copy)).unwrap().permissions().readonly());
    let uses = client.places("references", copy, &sandbox.read(copy).replacen("\nnegator", "\n‸negator", 1));
    assert!(uses.iter().any(|own| own.contains("/languages/en/")), "{uses:?}");
    assert!(uses.contains(&"site/main.rules 0:11-19".to_owned()), "{uses:?}");
}

#[test]
fn references_reach_the_packs_above_but_not_another_thing_of_that_name() {
    let (sandbox, mut client) = start();
    sandbox.write("own/pack.yaml", "format: 2\nextends: ../base\n");
    sandbox.write("own/main.rules", "define ahead = cue\ndefine b = ahead\n");
    let found = client.places("references", "base/main.rules", &BASE_RULES.replacen("ahead", "‸ahead", 1));
    assert_eq!(
        found,
        ["base/main.rules 3:7-12", "base/main.rules 7:13-18", "site/main.rules 0:16-21", "site/main.rules 0:24-29"]
    );
}

#[test]
fn hover_shows_words_documentation_and_the_manual() {
    let (_sandbox, mut client) = start();
    let words = ["class @negator, of kind negation", "ni, nil, no, né", "Words that deny."];
    client.hovers(RULES, "define a = \"😀\" | @nega‸tor |", &words);
    client.hovers(LEXICON, "nega‸tor: {forms: [nix", &words);
    client.hovers(RULES, "disable re‸st", &["scope rule rest", "## A negator denies what follows it.", "main.rules:7"]);
    client.hovers(RULES, "define a = (\n## New ```.\ndefine b = cue\ndefine c = ‸b", &["````negspec", "## New ```."]);
    client.hovers(RULES, "define a = tr‸im(cue)", &["without punctuation at the edges"]);
    client.hovers(RULES, "cue a on any { abs‸orb cue }", &["`absorb SET`"]);
    client.hovers(RULES, "boundary a { clause sta‸rts at cue }", &["cuts before each"]);
    client.hovers(RULES, "define a = sta‸rts(clause)", &["have a cut before them"]);
    client.hovers(RULES, "define a = cue { match $a >obj $b where $a not bef‸ore $b }", &["`$a before X`"]);
    client.hovers(RULES, "define a = bef‸ore(cue)", &["`before(X)`"]);
    client.hovers(RULES, "define a = cue >{obj, xc‸omp}", &["borrows its subject"]);
    client.hovers(LEXICON, "a:\n  lem‸mas: [b]", &["first word is inflected"]);
    client.hovers(MANIFEST, "format: 2\noverlap: outer‸most", &["wholly inside another"]);
}

#[test]
fn hover_shows_the_tree_and_result_of_a_test() {
    let (sandbox, mut client) = start();
    client.hovers(SUITE, "format: 1\ntests:\n  - Né [to‸s]().", &["this test fails: wrong status", "\"tos\": negated"]);
    sandbox.write("en/pack.yaml", "format: 2\nextends: en\n");
    let rules = "define half =\n\ndefine b = cue\ntest \"She denies ‸pain.\" { negated \"pain\" }";
    client.hovers("en/main.rules", rules, &["this test passes", "NOUN  obj of 2 denies", "target \"pain\": negated"]);
}

#[test]
fn completion_offers_the_sort_of_word_that_fits() {
    let (_sandbox, mut client) = start();
    let cases = [
        (RULES, "‸", "scope", "let"),
        (RULES, "scope a ‸", "on", "ahead"),
        (RULES, "scope a on @negator, ‸", "negation", "ahead"),
        (RULES, "scope a on any in ‸", "default", "negation"),
        (RULES, "scope a on any {\n  ‸", "when", "define"),
        (RULES, "scope a on any {\n  let b = cue\n  when ‸\n}", "b", "rest"),
        (RULES, "scope a on any {\n  let b = cue\n}\ndefine c = ‸", "ahead", "b"),
        (RULES, "scope a on any {\n  let ‸", "core", "ahead"),
        (RULES, "scope a on any {\n  match $verb >obj $b where $‸", "$verb", "ahead"),
        (RULES, "scope a on any {\n  reach ‸", "section", "ahead"),
        (RULES, "scope a on any {\n  test \"é\" { cue \"é\" ‸", "negated", "ahead"),
        (RULES, "define a = cue >{obj, ‸", "nsubj", "ahead"),
        (RULES, "define a = [NOUN or ‸", "VERB", "nsubj"),
        (RULES, "define a = [Number=‸", "Number=Sing", "VERB"),
        (RULES, "define a = cues(‸", "speculation", "ahead"),
        (RULES, "define a =\n  ‸", "ahead", "when"),
        (RULES, "scope a on any {\n  when (cue |\n    ‸", "ahead", "when"),
        (RULES, "scope a on any { ‸", "when", "ahead"),
        (RULES, "scope a on any {\n‸\n}", "when", "define"),
        (RULES, "boundary a {\n  clause ‸", "starts at", "ahead"),
        (RULES, "boundary a {\n  clause starts at ‸", "ahead", "starts at"),
        (RULES, "scope a on any {\n  match $a >obj $b where $a before $b, $b ‸", "same", "ahead"),
        (RULES, "scope a on any {\n  match $a >obj $b where $a in ‸", "ahead", "default"),
        (RULES, "test \"é\" ‸", "surface", "ahead"),
        (RULES, "test \"é\" { waive ‸", "case", "negated"),
        (RULES, "override scope ‸", "rest", "ahead"),
        (RULES, "override define ‸", "ahead", "rest"),
        (LEXICON, "‸", "negator", "forms"),
        (LEXICON, "a:\n  ‸", "forms", "negator"),
        (LEXICON, "a:\n  forms: [é]\n  ki‸", "kind", "negator"),
        (LEXICON, "a: {forms: [é], ‸}", "lemmas", "negator"),
        (LEXICON, "a: {forms: [é], include: [b, ‸", "negator", "forms"),
        (LEXICON, "a: {kind: ‸", "pseudo", "forms"),
        (LEXICON, "a: {layout: ‸", "opens", "forms"),
        (LEXICON, "a: {one_paragraph: ‸", "true", "forms"),
        (SUITE, "waive: [case, ‸", "width", "tests"),
        (SUITE, "tests:\n  - \"[Rash](), no [fever](historical neg‸)\"", "negated", "text"),
        (SUITE, "mode: ‸", "surface", "tests"),
        (SUITE, "tests:\n  - {text: é, ‸", "same_as", "rest"),
        (SUITE, "tests:\n  - text: é\n    rule: ‸", "rest", "text"),
        (MANIFEST, "format: 2\n‸", "extends", "en"),
        (MANIFEST, "format: 2\nextends: ‸", "negex", "format"),
        (MANIFEST, "format: 2\nrules: [‸]", "main.rules", "lexicon.yaml"),
    ];
    for (name, text, wanted, unwanted) in cases {
        let offers = client.offers(name, text);
        assert!(
            offers.iter().any(|own| own == wanted) && offers.iter().all(|own| own != unwanted),
            "{text}: {offers:?}"
        );
    }
    client.close(MANIFEST);
    assert_eq!(client.offers(SUITE, "tests:\n  - No fever ‸"), [""; 0]);
    for text in ["# ‸", "define a = \"‸", "define ‸", "define a = cue >obl:‸"] {
        assert_eq!(client.offers(RULES, text), [""; 0]);
    }
    let items = client.ask("completion", RULES, "define a = \"😀\" | @ne‸");
    let item = items.as_array().unwrap().iter().find(|own| own["label"] == "@negator").unwrap();
    assert_eq!(span(&item["textEdit"]["range"]), "0:18-21");
}

/// The outline reads rules without the grammar, so it is held to what the grammar finds.
#[test]
fn the_outline_finds_the_names_that_the_grammar_does() {
    let (_sandbox, mut client) = start();
    for language in negspec::languages() {
        let names = Catalogue::new(&negspec::Detector::builder().language(&language)).unwrap().names();
        let names = names.into_iter().filter(|(sort, ..)| *sort != Sort::Class);
        let (expected, files): (BTreeSet<_>, BTreeSet<_>) =
            names.map(|(_, name, position)| (name, position.split(':').next().unwrap().to_owned())).unzip();
        let mut found = BTreeSet::new();
        for file in files {
            let symbols =
                client.ask("documentSymbol", "lone.rules", &format!("‸{}", fs::read_to_string(file).unwrap()));
            found.extend(symbols.as_array().unwrap().iter().map(|own| own["name"].as_str().unwrap().to_owned()));
        }
        assert_eq!(Vec::from_iter(found.symmetric_difference(&expected)), [""; 0], "{language}");
    }
}
