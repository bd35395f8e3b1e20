//! Small files that would take gigabytes or hours to read naively. Each is read, or refused with its cause.

use negspec::import::{Importer, RuleFile, Tool};
use negspec::syntax::conllu::Reader;
use negspec::{Detector, Error, gold};

use crate::sandbox::Sandbox;

fn numbered(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

fn load(name: &str, content: &str) -> Result<Detector, Error> {
    Detector::builder().rules(Sandbox::with(&[("pack.yaml", "format: 1"), (name, content)]).path("")).build()
}

#[track_caller]
fn refused(name: &str, content: &str, cause: &str) {
    let error = load(name, content).unwrap_err().to_string();
    assert!(error.contains(cause), "{}", error.chars().take(500).collect::<String>());
}

#[test]
fn yaml_aliases_work_up_to_a_limit() {
    let detector = load("lexicon.yaml", "a: {forms: &both [nil, nix]}\nb: {kind: negation, forms: *both}").unwrap();
    assert_eq!(detector.analyze("Nix.").unwrap().findings.len(), 1);
    let text = format!("a: {{kind: !tag x, forms: [&a {}, {}]}}", "x".repeat(100_000), "*a,".repeat(50_000));
    let list = format!("a: &a {{forms: [{}]}}\n{}", "x,".repeat(50_000), numbered(5_000, |n| format!("c{n}: *a\n")));
    for lexicon in [text, list] {
        refused("lexicon.yaml", &lexicon, "aliases repeat more than 8 MiB");
    }
}

#[test]
fn yaml_brackets_nest_up_to_a_limit_outside_quotes_and_comments() {
    for level in ["[", "{a: ", "[\"]\\\"]\", ", "['it''s]', ", "[ # ]\n "] {
        refused("lexicon.yaml", &format!("a: {}", level.repeat(200_000)), "nest more than 128 deep");
    }
    load("lexicon.yaml", &numbered(500, |n| format!("c{n}: {{forms: [it's, '\\[']}} # [\n"))).unwrap();
}

#[test]
fn a_lexicon_of_many_classes_loads() {
    let classes = numbered(50_000, |n| format!("\"c{n}\": {{forms: [same]}}\n"));
    load("lexicon.yaml", &format!("all: {{include: [{}]}}\n{classes}", numbered(50_000, |n| format!("c{n},"))))
        .unwrap();
}

#[test]
fn what_forms_expand_to_is_limited() {
    let (many, long) = ("{a,b}".repeat(14), "x".repeat(1_000_000));
    refused("lexicon.yaml", &format!("a: {{forms: ['{many}'], proclitics: [{long}]}}"), "64 MiB, the limit");
    let (patterns, a, b) = ("x,".repeat(1_000), "a,".repeat(1_000), "b,".repeat(900));
    let included = format!("a: {{patterns: [{patterns}]}}\nb: {{include: [{a}]}}\nc: {{include: [{b}]}}");
    refused("lexicon.yaml", &included, "the limit");
    refused("pack.yaml", &format!("format: 1\nfold: {{ß: {long}}}"), "more than 4 others");
    refused("pack.yaml", &format!("format: 1\ninflections: {{'': [{patterns}s]}}"), "more than 1000 endings");
}

#[test]
fn regular_expressions_share_one_allowance() {
    let cause = "together take more than 1024 MiB";
    refused("lexicon.yaml", &format!("a: {{patterns: [{}]}}", numbered(5_000, |n| format!("x{n},"))), cause);
    refused("a.rules", &numbered(5_000, |n| format!("define a{n} = [/x{n}/]\n")), cause);
    refused("a.rules", r"define a = all ([/\w{950}/]{200}){20}", "more than 10 MiB");
    refused("lexicon.yaml", &format!("a: {{patterns: ['{}']}}", r"\w".repeat(500_000)), "longer than 100000 bytes");
}

#[test]
fn long_names_count_towards_the_size_of_a_rule() {
    let long = "x".repeat(1_000_000);
    let relations = format!(">{{{}obj}}", "obj:x,".repeat(50_000));
    for step in [format!("[lemma \"{long}\"]"), format!("[Mood={long}]"), format!("[label(\"{long}\")]"), relations] {
        refused("a.rules", &format!("define a = all ({step}{{200}}){{20}}"), "10000 operations");
    }
    refused("a.rules", &numbered(20_000, |n| format!("profile p{n} extends p{} {{}}\n", n + 1)), "at most 64 profiles");
}

#[test]
fn a_huge_pattern_is_refused() {
    let repeated = [
        ("match $cue <obj $a", " >obj $a"),
        ("match $cue <obj $a", ", $a"),
        ("match $cue <obj $a", " match $a"),
        ("match $cue <obj $a", " without $a"),
        ("match $cue <obj $a", " without words $a _"),
        ("match $cue <obj $a", " where $a in $a"),
        ("match $cue <obj $a", " or match $a"),
        ("match $cue <obj $a", " when $a match $a"),
        ("words $cue", " _"),
        ("words $cue", " start"),
        ("words $cue", " ((_ _?){200}){200}"),
    ];
    for (start, piece) in repeated {
        refused("a.rules", &format!("scope s on any {{ {start}{} }}", piece.repeat(30_000)), "passes the limit");
    }
    let names = numbered(30_000, |n| format!(" next $a{n}"));
    refused("a.rules", &format!("scope s on any {{ match $cue{names} }}"), "passes the limit");
    let nested = format!("scope s on any {{ words $cue {}_{} }}", "(".repeat(30_000), ")".repeat(30_000));
    refused("a.rules", &nested, "nest more than 24 deep");
}

#[test]
fn a_comment_hides_no_brackets_after_any_line_ending() {
    let nested = format!("scope s on any {{ words $cue {}_{} }}", "(".repeat(30_000), ")".repeat(30_000));
    for ending in ["\r", "\r\n", "\n"] {
        refused("a.rules", &format!("# A comment.{ending}{nested}"), "nest more than 24 deep");
        load("a.rules", &format!("scope s on any {{ # (({ending}let scope = after(cue) }}")).unwrap();
    }
}

#[test]
fn the_limit_on_loops_holds_in_a_without() {
    let pairs = numbered(100, |n| format!(", $w{} >obj $w{}", n / 10, n % 10));
    refused("a.rules", &format!("scope s on any {{ without $cue >obj $w0{pairs} }}"), "that are looped over");
}

#[test]
fn the_copies_that_a_plan_makes_of_a_link_count() {
    let level = |n| format!("define d{}(x) = $a | $b {{ match $b (next [d{n}(x)]) $a, $b >obj _ }}\n", n + 1);
    refused("a.rules", &format!("define d0(x) = x\n{}", numbered(25, level)), "10000 operations");
}

#[test]
fn a_long_line_of_keywords_is_refused() {
    for piece in ["match ", "words [all] ", "without words ", "where (", "boundary b ", "clause starts "] {
        let rules = format!("define a = all {}", piece.repeat(30_000));
        assert!(matches!(load("a.rules", &(rules + "$a")), Err(Error::Pack(_))), "{piece}");
    }
}

#[test]
fn checking_stops_after_many_problems() {
    let count = |name: &str, content: String| match load(name, &content) {
        Err(Error::Pack(problems)) => problems.len(),
        other => panic!("{other:?}"),
    };
    assert_eq!(count("lexicon.yaml", numbered(5_000, |n| format!("c{n}: {{include: [d{n}]}}\n"))), 200);
    assert_eq!(count("lexicon.yaml", format!("a: {{forms: [{}]}}", numbered(5_000, |n| format!("\n 'w{n}]',")))), 200);
    assert_eq!(count("a.rules", numbered(5_000, |n| format!("define a{n} = b{n}\n"))), 200);
    assert_eq!(count("a.rules", numbered(300, |n| format!("define a{n} = 1 ")) + &" ".repeat(1 << 20)), 1);
}

#[test]
fn an_importer_skips_rules_past_a_limit() {
    let reason = |tool: Tool, text: String| match Importer::new(tool, "en").import(&[RuleFile::new("rules", text)]) {
        Ok(pack) => pack.skipped[0].to_string(),
        Err(error) => error.to_string(),
    };
    let medspacy = |token: &str, tokens: usize, rules: usize| {
        let rule = format!(r#"{{"literal": "x", "category": "a", "pattern": [{}]}}"#, vec![token; tokens].join(","));
        reason(Tool::Medspacy, format!(r#"{{"context_rules": [{}]}}"#, vec![rule; rules].join(",")))
    };
    assert!(medspacy("{}", 100_000, 1).contains("longer than 100000 bytes"));
    assert!(medspacy(r#"{"LOWER": {"IN": ["a","b","c","d","e","f","g"]}}"#, 5, 3_000).contains("900000 phrases"));
    assert!(reason(Tool::Pycontext, format!("Lex: a\nx: {}", "[".repeat(200_000))).contains("128 deep"));
    assert!(reason(Tool::Negex, "x\n".repeat(5 << 20)).contains("8 MiB"));
}

#[test]
fn a_conllu_token_has_few_words() {
    let words = numbered(20_000, |n| format!("{}\tno{}\n", n + 1, "\t_".repeat(8)));
    let file = format!("1-20000\t{}{}\n{words}", "no.".repeat(20_000), "\t_".repeat(8));
    let error = Reader::new(file.as_bytes()).next().unwrap().unwrap_err();
    assert_eq!(error.to_string(), "line 1: the range has more than 64 words, the limit");
}

#[test]
fn gold_cannot_repeat_its_text() {
    let error = |files: &[(&str, &str)]| gold::read(&Sandbox::with(files).path(files[0].0)).unwrap_err().to_string();
    let entities =
        format!("<!DOCTYPE a [<!ENTITY e '{}'>]><sentence>{}</sentence>", "x".repeat(99_000), "&e;".repeat(99_000));
    assert!(error(&[("a.xml", &entities)]).contains("declares entities"));
    assert!(
        error(&[("a.xml", "<sentence>\n<sentence>x</sentence></sentence>")]).contains("line 2: a sentence lies inside")
    );
    let fragments = format!("T1\tNegation {}\tx", ["0 1000000"; 20_000].join(";"));
    assert!(error(&[("a.ann", &fragments), ("a.txt", &"x".repeat(1_000_000))]).contains("other words"));
}

#[test]
fn a_book_is_scored_as_one_record() {
    let entities = |n: usize| {
        let at = |offset: usize| 10 * n + offset;
        format!("T{n}\tNegation {} {}\nTs{n}\tScope {} {}\n", at(0), at(2), at(3), at(8))
    };
    let sandbox = Sandbox::with(&[("a.txt", &"No fever. ".repeat(30_000)), ("a.ann", &numbered(30_000, entities))]);
    assert!(sandbox.expect(0, "eval a.ann --lang en --parser none --errors").starts_with("mistakes: 0\n"));
}
