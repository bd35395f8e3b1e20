//! `negspec draft` writes rules that pass `check` and their own tests.

use negspec::workbench::{Draft, DraftOptions, TestOptions, Workbench};
use negspec::{Detector, Pattern, Search};

use crate::sandbox::Sandbox;

const ENGLISH: [&str; 8] = [
    "The ultrasound <<refutes>> a [hernia](negated).",
    "The normal lactate <<tells against>> bowel [ischaemia](negated).",
    "[Sarcoidosis](uncertain) remains a <<contender>>.",
    "We <<dread>> that the graft will develop [thrombosis](hypothetical).",
    "There is <<no proof against>> [gout](uncertain).",
    "She <<denies>> fever; also [cough](negated).",
    "There is <<no>> change in [vision](negated).",
    "There is <<no>> [asthma]() clinic in town.",
];

const SPANISH: [&str; 6] = [
    "La biopsia ha <<tumbado>> el diagnóstico de [linfoma](negated).",
    "El cuadro <<huele a>> [pancreatitis](uncertain).",
    "La [fiebre](negated) <<se esfumó>> con el tratamiento.",
    "El cirujano <<baraja>> una [apendicitis](uncertain) o una [ileítis](uncertain).",
    "Su <<casera>> tiene [tuberculosis](other_experiencer).",
    "<<No>> finge [dolor]().",
];

const FRENCH: [&str; 6] = [
    "Le scanner <<dément>> une [embolie](negated) pulmonaire.",
    "La [toux](negated) a <<déguerpi>>.",
    "Le tableau <<fleure>> la [goutte](uncertain).",
    "Cette image <<plaide peu pour>> un [abcès](uncertain).",
    "Son <<facteur>> présente une [gale](other_experiencer).",
    "Il <<ne>> craint <<plus guère>> la [rechute](uncertain).",
];

fn site(language: &str) -> Sandbox {
    Sandbox::with(&[("pack.yaml", &format!("format: 2\nextends: {language}\n")), ("main.rules", "")])
}

/// Adds the rule for an example to the pack, and gives it.
#[track_caller]
fn add(sandbox: &Sandbox, example: &str, options: &DraftOptions) -> Draft {
    let draft = Draft::new(&Detector::builder().rules(sandbox.path("")), example, options).unwrap();
    assert!(draft.failures.is_empty(), "{draft}\n{}", draft.failures[0]);
    sandbox.write("main.rules", format!("{}\n{draft}", sandbox.read("main.rules")).trim_start());
    draft
}

#[track_caller]
fn assert_sound(sandbox: &Sandbox, tests: usize) {
    let pack = [Workbench::open(sandbox.path("")).unwrap()];
    let diagnostics: Vec<_> = Workbench::check(&pack).unwrap().iter().map(ToString::to_string).collect();
    assert!(diagnostics.is_empty(), "{}", diagnostics.join("\n"));
    let report = pack[0].test(&TestOptions::default()).unwrap();
    assert_eq!((report.passed, report.failed), (tests, 0), "{report}");
    sandbox.expect(0, "fmt --check");
}

#[test]
fn twenty_sentences_in_three_languages_give_rules_that_pass() {
    for (language, examples) in [("en", &ENGLISH[..]), ("es", &SPANISH), ("fr", &FRENCH)] {
        let sandbox = site(language);
        for example in examples {
            add(&sandbox, example, &DraftOptions::default());
        }
        assert_sound(&sandbox, examples.len());
    }
}

#[test]
fn a_rule_holds_beyond_its_sentence_and_its_pattern_is_a_search() {
    let sandbox = site("en");
    let Draft { pattern, .. } = add(&sandbox, ENGLISH[0], &DraftOptions::default());
    let text = "This film refutes a leak or an abscess, but shows a cyst.";
    let builder = Detector::builder().rules(sandbox.path("")).terms(["leak", "abscess", "cyst"]);
    let targets = builder.build().unwrap().analyze(text).unwrap().targets;
    assert_eq!(Vec::from_iter(targets.iter().map(|target| target.negated())), [true, true, false]);
    let search = Search::new(&Detector::builder().language("en"), &Pattern::new(&pattern).unwrap()).unwrap();
    assert_eq!(&text[search.find(text).unwrap()[0].get("finding").unwrap().span.clone()], "leak");
}

#[test]
fn a_near_miss_narrows_the_rule() {
    let (example, mut options) = ("She <<scarcely>> has [pain](negated).", DraftOptions::default());
    assert!(add(&site("en"), example, &options).pattern.contains("[VERB]"));
    options.misses.push("She scarcely notices the pain.".to_owned());
    let draft = add(&site("en"), example, &options);
    assert!(draft.pattern.contains("[lemma \"have\"]") && draft.rule.contains("miss \"She scarcely"), "{draft}");
}

#[test]
fn without_a_parser_it_goes_by_word_order() {
    let sandbox = Sandbox::with(&[]);
    sandbox.expect(0, "init . --lang de");
    for example in [
        "Das CT <<schliesst>> eine [Embolie](negated) <<aus>>.",
        "[Husten](negated) wird <<verneint>>.",
        "Sie ist [fieber](negated)<<frei>>.",
    ] {
        assert!(add(&sandbox, example, &DraftOptions::default()).pattern.starts_with("words "));
    }
    assert_sound(&sandbox, 5);
}

#[test]
fn the_words_of_an_example_stay_words() {
    let sandbox = site("en");
    add(&sandbox, "Rash \\ \"# }\"\u{200F}: <<{*}>> [Rash](negated)", &DraftOptions::default());
    assert!(sandbox.read("main.rules").contains(r#"{ affirmed "Rash" negated "Rash" }"#));
    assert_sound(&sandbox, 1);
}

#[test]
fn what_cannot_be_drafted_is_refused_with_its_cause() {
    let sandbox = site("en");
    for (code, arguments, cause) in [
        (2, "\"No [fever](negated).\"", "mark the cue"),
        (2, "\"<<No>> fever.\"", "mark a target"),
        (2, "\"<<No>> [fever] (negated).\"", "no space"),
        (2, "\"<<No>> [fever](negatd).\"", "`negated`"),
        (2, "\"<<No>>. She has a [fever](negated).\"", "one sentence"),
        (2, "\"<<No>> fever, but a [rash]().\"", "does not reach"),
        (2, "\"<<No>> [fever](negated).\" --name brackets", "already has"),
        (2, "\"<<No>> [fever](negated).\" --name No", "small letters"),
        (1, &format!("\"<<No>> [fever](negated) {}\"", "a ".repeat(500)), "1000 characters"),
        (1, "\"<<Zippo>> [fever](negated).\" --miss \"Zippo fever.\"", "no rule was found"),
    ] {
        let output = sandbox.expect(code, &format!("draft --lang en {arguments}"));
        assert!(output.starts_with("error: ") && output.contains(cause), "{output}");
    }
}

#[test]
fn notes_say_if_a_rule_is_needless_or_breaks_a_test() {
    let sandbox = Sandbox::with(&[
        ("pack.yaml", "format: 2\nlanguage: xx"),
        ("lexicon.yaml", "no: {kind: negation, forms: [no]}"),
        ("main.rules", "scope rest on @no { let scope = after(cue) test \"No pain, rash.\" { negated \"rash\" } }"),
    ]);
    let output = sandbox.expect(0, "draft --rules . \"<<No>> [fever](negated).\"");
    assert!(
        output.contains("already gives") && output.contains("breaks 1 of") && output.contains("No pain, rash."),
        "{output}"
    );
    assert!(!sandbox.expect(0, "draft --rules . \"<<Zero>> [fever](negated).\"").contains("note:"));
}
