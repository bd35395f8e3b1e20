//! What `check` says of packs with problems. The packs stand alone, so that no built-in rule shows in a message.

use insta::assert_snapshot;

use crate::sandbox::Sandbox;

const MANIFEST: &str = "format: 1\nlanguage: xx\n";
const LEXICON: &str = "negator: {kind: negation, forms: [no, not]}\n";
const RULES: &str =
    "scope rest on @negator {\n\tlet scope = trim(after(anchor))\n\ttest \"No fever.\" { negated \"fever\" }\n}\n";

/// A clean pack, with these files added or replaced.
fn pack(files: &[(&str, &str)]) -> Sandbox {
    let clean = [("p/pack.yaml", MANIFEST), ("p/lexicon.yaml", LEXICON), ("p/main.rules", RULES)];
    Sandbox::with(&[&clean, files].concat())
}

#[test]
fn unknown_names_are_all_reported_with_suggestions() {
    let rules = "scope a on @negater, negaton {\n  let scope = tre(anchor >nsubjj [NOUNN]) | ancor\n}\n";
    let suite = "format: 1\ntests:\n  - \"No [fever](negatd).\"\n";
    assert_snapshot!(pack(&[("p/main.rules", rules), ("p/tests/a.yaml", suite)]).expect(1, "check p"));
}

#[test]
fn syntax_errors_of_all_files_are_reported() {
    let files =
        [("p/main.rules", "scope a on @negator {\n  let scope =\n}\n"), ("p/lexicon.yaml", "negator: {form: [no]}\n")];
    assert_snapshot!(pack(&files).expect(1, "check p"));
}

#[test]
fn flawed_tests_are_errors() {
    let rules = r#"test "No fever." { cue "No" scope "cough" }
test "No fever." { scope "fever" }
test "No fever." { negted "fever" }
test "No fever." in sem { none waive case }
miss "Fever."
"#;
    let suite = r#"format: 1
words: {finding: [fever]}
tests:
  - No marks here.
  - template: "No {findng}(negated)."
  - {template: "No {finding} or {finding}.", cue: No, scope: "{finding}"}
  - {text: Not so., rule: rst}
  - {text: Never., findings: [], waive: cases}
"#;
    let files = [
        ("p/tests.rules", rules),
        ("p/tests/a.yaml", suite),
        ("p/tests/b.yaml", "format: 2\nexamples: []\n"),
        ("p/tests/c.yaml", "format: 1\ntests:\n  - {text: No., scop: x}\n"),
    ];
    assert_snapshot!(pack(&files).expect(1, "check p"));
}

#[test]
fn likely_mistakes_are_warnings() {
    let lexicon = "negator: {kind: negation, forms: [not, \"no{,ne}\", None]}\nnegators: {forms: [nev\u{200B}er]}\n";
    let rules = "# \u{202E}\nscope late on @negator {\n  find scope = anchor next\n}\n";
    let sandbox = pack(&[("p/lexicon.yaml", lexicon), ("p/more.rules", rules), ("p/words.yaml", "")]);
    assert_snapshot!(sandbox.expect(0, "check p"));
    sandbox.expect(1, "check p --strict");
}

#[test]
fn a_rule_with_the_same_conditions_shadows_but_one_with_more_does_not() {
    let rule = |name: &str, guards: &str| format!("veto {name} on @negator {{ {guards} test \"Not only so.\" }}\n");
    let (only, also) = ("when anchor next [\"only\"]", "when anchor next [\"only\"] when anchor [capital]");
    let check =
        |first, second| pack(&[("p/more.rules", &(rule("a", first) + &rule("b", second)))]).expect(0, "check p");
    assert!(check(only, also).contains("`b` is shadowed by `a`"));
    assert_eq!(check(also, only), "0 errors and 0 warnings\n");
}

#[test]
fn an_empty_pack_is_reported() {
    let sandbox = Sandbox::with(&[("p/pack.yaml", MANIFEST), ("q/pack.yaml", "format: 1\nextends: en\n")]);
    assert_snapshot!(sandbox.expect(1, "check p q"));
}

#[test]
fn files_with_a_byte_order_mark_and_crlf_load_like_clean_ones() {
    let suite = "format: 1\ntests:\n\t- text: |\n\t\t\tNo [fever](negated).\n\t\t\t[Cough]().\n";
    let files =
        [("p/pack.yaml", MANIFEST), ("p/lexicon.yaml", LEXICON), ("p/main.rules", RULES), ("p/tests/a.yaml", suite)];
    let sandbox = Sandbox::with(&files);
    let clean = sandbox.expect(0, "test p");
    files.iter().for_each(|(name, text)| sandbox.write(name, format!("\u{FEFF}{}", text.replace('\n', "\r\n"))));
    assert_eq!(sandbox.expect(0, "test p"), clean);
    assert_eq!(sandbox.expect(0, "check p"), "0 errors and 0 warnings\n");
}

#[test]
fn each_limit_is_named() {
    let scope = |set: &str| format!("scope a on @negator {{ let scope = {set} }}\n");
    let doubling: String = (0..40).map(|n| format!("define d{}(x) = d{n}(x) | d{n}(x)\n", n + 1)).collect();
    for (name, content, limit) in [
        ("p/main.rules", scope(&format!("{}all{}", "(".repeat(50_000), ")".repeat(50_000))), "24"),
        ("p/main.rules", format!("define d0(x) = x\n{doubling}{}", scope("d40(anchor)")), "10000 operations"),
        ("p/main.rules", "#".repeat(9 << 20), "8 MiB"),
        ("p/lexicon.yaml", format!("negator: {{kind: negation, forms: [\"{}\"]}}", "{a,b}".repeat(40)), "20000 forms"),
        (
            "p/tests/a.yaml",
            format!("format: 1\nwords: {{a: [b]}}\ntests: [template: \"{}\"]", "{a}".repeat(300)),
            "256 slots",
        ),
    ] {
        let output = pack(&[(name, &content)]).expect(1, "check p");
        assert!(output.contains(limit), "{output}");
    }
}

#[test]
fn a_regular_expression_among_forms_is_a_warning() {
    let check = |form: &str| {
        let lexicon = format!("negator: {{kind: negation, forms: [no, '{form}']}}\n");
        pack(&[("p/lexicon.yaml", &lexicon)]).expect(0, "check p")
    };
    for form in [r"\bnot\b", "den(ies|ied)", "no signs? of", "non-?tender", "(?i)nil", "^neg$", "deni.+", "[0-9] of"] {
        assert!(check(form).contains("looks like a regular expression"), "{form}");
    }
    for form in ["?", "(-)", "(yes/no)", "r/o", "neg.", "+ve", r"y\|n", "[un]*able", "den{y,ies}", r"\[ \]"] {
        assert_eq!(check(form), "0 errors and 0 warnings\n", "{form}");
    }
}

#[test]
fn a_mark_with_a_gap_is_reported() {
    let check = |code, test: &str| {
        let suite = format!("format: 1\nwords: {{sign: [rash]}}\n# [a] (negated)\ntests:\n  - {test}\n");
        pack(&[("p/tests/a.yaml", &suite)]).expect(code, "check p")
    };
    assert!(check(1, "No [fever] (negated).").contains("write `[fever](negated)`"));
    for mark in ["[fever] (negated)", "[fever]( negated)", "[fever]（negated）", "[fever] ()", "{sign} (negated)"] {
        assert!(check(0, &format!("template: No [cough](negated) or {mark}.")).contains("marks no target"), "{mark}");
    }
    assert_eq!(check(0, "No [cough](negated) [sic] (today) [x] ( )."), "0 errors and 0 warnings\n");
}

#[test]
fn cues_that_no_rule_gives_a_scope_are_a_warning() {
    let lexicon = format!("{LEXICON}hedge: {{kind: speculation, forms: [maybe]}}\nago: {{forms: [ago]}}\n");
    let past = "cue past on @ago { kind historical test \"Ago.\" }\n";
    let sandbox = pack(&[("p/lexicon.yaml", &lexicon), ("p/more.rules", past)]);
    assert_snapshot!(sandbox.expect(1, "check p --strict"));
    let served = "scope others on speculation, historical { let scope = all test \"Maybe.\" }\n";
    sandbox.write("p/more.rules", format!("{past}{served}"));
    sandbox.expect(0, "check p --strict");
}

#[test]
fn a_value_of_the_wrong_shape_is_described_in_plain_words() {
    let files = [
        ("p/pack.yaml", "- format"),
        ("p/pack.yaml", "format: one"),
        ("p/pack.yaml", "format: -1"),
        ("p/pack.yaml", "format: 1\nkinds: severity"),
        ("p/pack.yaml", "format: 1\noverlap: [longest]"),
        ("p/pack.yaml", "format: 1\nsentences: {a: b}"),
        ("p/pack.yaml", "format: 1\nsentences: line"),
        ("p/pack.yaml", "format: 1\nfold: {ab: c}"),
        ("p/pack.yaml", "format: 1\ninflections: [s]"),
        ("p/lexicon.yaml", "negator: [no, not]"),
        ("p/lexicon.yaml", "negator: no"),
        ("p/lexicon.yaml", "negator: {forms: [{no, not}]}"),
        ("p/lexicon.yaml", "negator: {layout: [opens]}"),
        ("p/lexicon.yaml", "remove: no"),
        ("p/tests/a.yaml", "- No fever."),
        ("p/tests/a.yaml", "format: 1\ntests: [[fever]]"),
        ("p/tests/a.yaml", "format: 1\ntests: [{text: No., findings: [No]}]"),
        ("p/tests/a.yaml", "format: 1\naccept: [No fever.]"),
    ];
    let first_line = |file: (&str, &str)| pack(&[file]).expect(1, "check p").lines().next().unwrap().to_owned() + "\n";
    assert_snapshot!(files.map(first_line).concat());
}
