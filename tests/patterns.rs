//! Patterns, the structure stage, and what a pack inherits.

use std::fs;

use negspec::syntax::conllu::Reader;
use negspec::workbench::Workbench;
use negspec::{Detector, ParsedSentence, Target};
use tempfile::TempDir;

const LEXICON: &str = "mark: {kind: negation, forms: [not]}";

fn pack(manifest: &str, lexicon: &str, rules: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let manifest = format!("format: 1\n{manifest}");
    for (name, content) in [("pack.yaml", manifest.as_str()), ("lexicon.yaml", lexicon), ("main.rules", rules)] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    folder
}

fn load(folder: &TempDir) -> Result<Detector, negspec::Error> {
    Detector::builder().rules(folder.path()).build()
}

fn assert_passes(folder: impl AsRef<std::path::Path>) {
    let report = Workbench::open(folder).unwrap().test(&Default::default()).unwrap_or_else(|error| panic!("{error}"));
    assert!(report.failures.is_empty() && report.passed > 0, "{report}");
}

fn warnings(folder: &TempDir) -> Vec<String> {
    let found = Workbench::check(&[Workbench::open(folder.path()).unwrap()]).unwrap();
    found.into_iter().map(|own| format!("{}; {}", own.message, own.help.unwrap_or_default())).collect()
}

#[test]
fn every_form_passes_its_tests() {
    assert_passes("tests/data/patterns");
}

#[test]
fn a_boundary_or_a_definition_that_gives_other_words_fails_its_test() {
    let rules = r#"boundary comma { clause starts at "," test "| a, b" } define d = "a" { test "a b" { gives "b" } }"#;
    let report = Workbench::open(pack("", LEXICON, rules).path()).unwrap().test(&Default::default()).unwrap();
    let report = report.to_string();
    assert!(report.contains(r#"found    "a| , b""#) && report.contains(r#"found    "a""#), "{report}");
}

#[test]
fn the_names_of_a_boundary_are_its_own() {
    let rules = r#"boundary one { words $x:"a" _ clause starts at $x }  boundary two { words $x:"b" _ clause starts at $x }
        scope s on @mark { let scope = clause(cue) test "not x b y a z" { cue "not" scope "x" } }"#;
    assert_passes(pack("", LEXICON, rules));
}

#[test]
fn a_given_enhanced_graph_is_followed() {
    let file = "1\tnot\t_\tPART\t_\t_\t2\tadvmod\t2:advmod\t_\n2\tate\t_\tVERB\t_\t_\t0\troot\t0:root\t_\n\
        3\tfigs\t_\tNOUN\t_\t_\t2\tobj\t2:obj\t_\n4\tnuts\t_\tNOUN\t_\t_\t3\tconj\t2:obj|3:conj:or\t_\n";
    let sentence = Reader::new(file.as_bytes()).next().unwrap().unwrap();
    let parsed = [ParsedSentence { span: 0..sentence.text().len(), tree: sentence.tree().clone() }];
    for (link, expected) in [(">obj", "figs nuts"), (">own:obj", "figs"), (">obj >conj:or", "nuts")] {
        let rules = format!("scope s on @mark {{ match $cue <advmod {link} $x let scope = $x }}");
        let analysis =
            load(&pack("", LEXICON, &rules)).unwrap().analyze_parsed(sentence.text(), &parsed, Vec::<Target>::new());
        assert_eq!(analysis.unwrap().findings[0].scope.text(sentence.text()), expected);
    }
}

#[test]
fn keywords_of_patterns_are_still_names() {
    let rules = r#"
        path words = next  path match = next  path boundary = next  path where = next  path without = next
        define list(clause) = clause words [all] match
        define asides = list(anchor) boundary where? without?
        scope s on @mark { let words = asides let scope = words test "not a b c" { cue "not" scope "c" } }"#;
    assert_passes(pack("", LEXICON, rules));
}

#[test]
fn an_override_builds_on_what_it_overrides_and_a_plain_name_hides_it() {
    let base = r#"define ends = "a"  define own = "a"  path on = next
        scope s on @mark { let scope = anchor (on [not ends and not own])+ }"#;
    let base = pack("", LEXICON, base);
    let rules = r#"override define ends = ends | "b"  define own = "c"  override path on = on [not "d"]
        override scope s { unless "e" as before let focus = own }
        test "not x c b" { cue "not" scope "x c" focus "c" }
        test "not x a" { cue "not" scope "x" }
        test "not x d" { cue "not" scope "x" }
        test "not x e" { cue "not" scope "" }"#;
    let site = pack(&format!("extends: {:?}", base.path()), "{}", rules);
    assert_passes(&site);
    assert!(warnings(&site)[0].starts_with("there is already a definition `own`"));
}

#[test]
fn a_scope_that_a_rule_binds_is_kept_by_the_shared_profiles() {
    let rules = r#"scope s on @mine { let scope = anchor next test "Nix fever." { negated "fever" } }"#;
    assert_passes(pack("extends: en", "mine: {kind: negation, forms: [nix]}", rules));
}

#[test]
fn what_can_never_count_is_a_warning() {
    let rules = r#"part core scope s on @mark { let cor = anchor [Tense=past] >nsubj:pas test "not" }"#;
    let expected = [
        "`cor` is never read; did you mean `core`?",
        "`past` is no value of `Tense`; did you mean `Past`?",
        "`pas` is no usual subtype; did you mean `pass`?",
    ];
    assert_eq!(warnings(&pack("", LEXICON, rules)), expected);
}

#[test]
fn a_flawed_pattern_is_an_error() {
    let flawed = [
        ("scope s on @mark { match $cue <advmod $verb, $vreb >obj $x }", "nothing ties `$vreb`"),
        ("scope s on @mark { match $cue <advmod $verb without $vreb >obj _ }", "nothing ties `$vreb`"),
        ("scope s on @mark { match $cue <advmod $verb let scope = $vreb }", "unknown name `$vreb`"),
        ("scope s on @mark { words $cue ($x | @mark) }", "a name cannot stand inside"),
        ("scope s on @mark { words $cue $x:_+ match $x >obj _ }", "stands for several words"),
        ("scope s on @mark { words $x:_+ }", "needs one word"),
        ("scope s { let scope = all }", "does not say what it is about"),
        ("cue c { match $verb >obj _ kind negation }", "which words are its cue"),
        ("boundary b { clause starts at cue }", "cannot read a cue"),
        ("boundary b { phrase starts at first(clause(punct)) }", "cannot read `clause`"),
        ("boundary b { when punct }", "ends with the one statement"),
        ("scope s on @mark { as before }", "nothing here for `as before`"),
    ];
    for (rules, message) in flawed {
        let error = load(&pack("", LEXICON, rules)).unwrap_err().to_string();
        assert!(error.contains(message), "{rules}\n{error}");
    }
}

#[test]
fn a_pattern_past_its_cost_is_refused_and_never_just_fails_to_match() {
    let costly = "scope s on @mark { words $cue _* $a _* $b _* $c _* $d where $d in hull($a | $b | $c) }";
    let error = load(&pack("", LEXICON, costly)).unwrap().analyze(&format!("not{}", " a".repeat(230))).unwrap_err();
    assert!(error.to_string().contains("turns on one sentence, the limit"), "{error}");
    let deeper = costly.replace("$d where", "$d _* $e where").replace("$d in hull(", "$e in hull($d | ");
    assert!(load(&pack("", LEXICON, &deeper)).unwrap_err().to_string().contains("that are looped over"));
}
