//! `negspec search`, and the search of the crate.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use negspec::syntax::{Layer, Parser, Tree};
use negspec::{Detector, ParserChoice, Pattern, Search};
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SUBJECTS: &str = r#"match $verb >advmod "not", $verb >nsubj $subject"#;
const NOTES: &str = r#"{"id": "a", "text": "She slept. The wound did not heal."}
{"id": "b", "text": "Café — the wounds did not close, and the Wound does not hurt."}
"#;

/// The words of each match, with bars between its captures.
fn found(pattern: &str, text: &str) -> Vec<String> {
    let search = Search::new(&Detector::builder().language("en"), &Pattern::new(pattern).unwrap()).unwrap();
    let words = |found: &negspec::Match| Vec::from_iter(found.captures.iter().map(|own| &text[own.span.clone()]));
    search.find(text).unwrap().iter().map(|found| words(found).join("|")).collect()
}

/// What a search writes to standard output and to standard error, if it exits with this code.
#[track_caller]
fn search(sandbox: &Sandbox, code: i32, pattern: &str, rest: &str) -> [String; 2] {
    let output = sandbox.command("search").arg(pattern).args(rest.split_whitespace()).output().unwrap();
    let written = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(code), "{written:?}");
    written
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_match_has_its_own_words() {
    let text = "She put the book on the shelf, and in the hall he dropped a cup.";
    let pattern = "match $verb >obj $thing, $verb >obl $place where $thing before $place";
    assert_eq!(found(pattern, text), ["put|book|shelf"]);
    assert_eq!(found("match $verb >obj $thing", text), ["put|book", "dropped|cup"]);
    let pattern = "words $not:@negator [not punct]{0,2} $verb:[VERB]";
    assert_eq!(found(pattern, "It did not really heal. Not now, go."), ["not|heal"]);
    assert_eq!(
        found(r#"words "a" $all:[ADJ]+ [NOUN] or words $one:"cup""#, "It is a small red cup."),
        ["small red", "cup"]
    );
}

#[test]
fn markup_is_no_text_and_offsets_are_the_callers() {
    assert_eq!(found(SUBJECTS, "<p>The <b>wound</b>&nbsp;did not <i>heal</i>.</p>"), ["heal|wound"]);
}

#[test]
fn a_pattern_can_read_scopes_that_start_in_an_earlier_sentence() {
    let pattern = r#"match $word:"stroke" where $word in scopes"#;
    assert_eq!(found(pattern, "Family history:\nAsthma. A stroke."), ["stroke"]);
    assert!(found(pattern, "Asthma. A stroke.").is_empty());
}

#[test]
fn only_sentences_that_can_match_are_parsed() {
    #[derive(Default)]
    struct Counting(AtomicUsize);
    impl Parser for Counting {
        fn parse(&self, _: &str, _: Layer, _: &mut Tree) -> Result<(), negspec::syntax::ParseError> {
            self.0.fetch_add(1, Ordering::Relaxed);
            Err(negspec::syntax::ParseError::new("no tree"))
        }
    }
    let parser = Arc::new(Counting::default());
    let builder = Detector::builder().language("en").parser(ParserChoice::Custom(parser.clone()));
    let search = Search::new(&builder, &Pattern::new(SUBJECTS).unwrap()).unwrap();
    assert_eq!(search.find("She has no fever. She never fell.").unwrap(), []);
    assert!(search.find("She did not fall.").is_err());
    assert_eq!(parser.0.load(Ordering::Relaxed), 1);
}

#[test]
fn json_lines_give_code_points() {
    let sandbox = Sandbox::with(&[("notes.jsonl", NOTES)]);
    let [out, _] = search(&sandbox, 0, SUBJECTS, "notes.jsonl --lang en --output jsonl --lemmas");
    let matches = objects(&out);
    assert_eq!(matches.len(), 3);
    let expected = json!({
        "id": "b", "lang": "en",
        "captures": {"verb": [26, 31], "subject": [11, 17]},
        "words": {"verb": "close", "subject": "wounds"},
        "lemmas": {"verb": "close", "subject": "wound"},
        "sentence": [0, 61], "text": "Café — the wounds did not close, and the Wound does not hurt.",
    });
    assert_eq!(matches[1], expected);
}

#[test]
fn concordance_lines_are_aligned_and_safe_on_a_terminal() {
    let sandbox = Sandbox::with(&[("notes.jsonl", NOTES), ("odd.txt", "It has no \t rash \u{7}here")]);
    let [out, summary] = search(&sandbox, 0, SUBJECTS, "notes.jsonl --lang en --context 12");
    let expected = "\
a                     The [subject: wound] did not [verb: heal].
b              Café — the [subject: wounds] did not [verb: close], and the W…
b             …e, and the [subject: Wound] does not [verb: hurt].
";
    assert_eq!((&*out, &*summary), (expected, "matches: 3; records: 2\n"));
    let [out, _] = search(&sandbox, 0, r#"words $no:"no" $next"#, "odd.txt --lang en");
    assert!(out.ends_with("It has [no: no] [next: rash] \\u0007here\n"), "{out}");
}

#[test]
fn matches_are_counted_by_form_or_lemma() {
    let sandbox = Sandbox::with(&[("notes.jsonl", NOTES)]);
    let count = |rest| search(&sandbox, 0, SUBJECTS, &format!("notes.jsonl --lang en --count {rest}"))[0].clone();
    assert_eq!(count("subject"), "      2  wound\n      1  wounds\n");
    assert_eq!(count("$subject --lemmas --output jsonl"), "{\"count\":3,\"lemmas\":{\"subject\":\"wound\"}}\n");
    count("subject,verb -o counts.csv");
    assert_eq!(sandbox.read("counts.csv"), "count,subject,verb\n1,wound,heal\n1,wound,hurt\n1,wounds,close\n");
}

#[test]
fn a_table_has_columns_for_the_names_of_every_alternative() {
    let sandbox = Sandbox::with(&[("a.txt", "= no rash")]);
    let [out, _] = search(&sandbox, 0, r#"words $a:"no" or words $b:"rash""#, "a.txt --lang en --output csv");
    let expected = "id,a,a_start,a_end,b,b_start,b_end,sentence,sentence_start,sentence_end\n\
                    a.txt,no,2,4,,,,'= no rash,0,9\na.txt,,,,rash,5,9,'= no rash,0,9\n";
    assert_eq!(out, expected);
}

#[test]
fn conllu_is_searched_with_its_own_trees() {
    let trees =
        "# sent_id = s1\n1\tWounds\tlesion\tNOUN\t_\t_\t2\tobj\t_\t_\n2\theal\theal\tVERB\t_\t_\t0\troot\t_\t_\n";
    let sandbox = Sandbox::with(&[("a.conllu", trees)]);
    let [out, _] = search(&sandbox, 0, "match _ >obj $thing", "a.conllu --lang en --output jsonl --lemmas");
    let found = &objects(&out)[0];
    assert_eq!([&found["id"], &found["lemmas"]], [&json!("s1"), &json!({"thing": "lesion"})]);
}

#[test]
fn a_pattern_that_needs_a_tree_is_refused_without_one() {
    let trees = "1\tWounds\t_\tNOUN\t_\t_\t2\tnsubj\t_\t_\n2\theal\t_\tVERB\t_\t_\t0\troot\t_\t_\n";
    let sandbox = Sandbox::with(&[("a.txt", "Wounds heal"), ("a.conllu", trees)]);
    let run =
        |code, pattern, file| search(&sandbox, code, pattern, &format!("{file} --lang en --parser none --count a"));
    for pattern in [
        "match _ >nsubj $a",
        "words $a [VERB]",
        "match $a <nsubj $b or words $a:[NOUN]",
        "match $a subject _ or match $a <_ _",
    ] {
        assert!(run(1, pattern, "a.txt")[1].contains("there is no parser"), "{pattern}");
        assert!(run(0, pattern, "a.conllu")[0].contains("wounds"), "{pattern}");
    }
    for pattern in [r#"match _ >nsubj $a or words $a "heal""#, r#"words $a $b:"heal" where $a same clause as $b"#] {
        assert_eq!(run(0, pattern, "a.txt")[0], "      1  wounds\n");
    }
}

#[test]
fn terms_are_targets_and_records_bring_their_language() {
    let notes = "{\"text\": \"No rash.\"}\n{\"lang\": \"es\", \"text\": \"Sin rash.\"}\n";
    let sandbox = Sandbox::with(&[("notes.jsonl", notes), ("terms.txt", "rash\n")]);
    let pattern = "words $cue $term where $term in targets, $cue in cues";
    let [out, _] = search(&sandbox, 0, pattern, "notes.jsonl --lang en --terms terms.txt --count cue");
    assert_eq!(out, "      1  no\n      1  sin\n");
}

#[test]
fn a_long_file_gives_each_match_once_on_any_number_of_threads() {
    let paragraph = format!("{}It is né. No rash.\n\n", "Well. ".repeat(200));
    let text = format!("Family history:\n{}", paragraph.repeat(500));
    let sandbox = Sandbox::with(&[("long.txt", &text)]);
    let pattern = r#"words "no" $next where $next in scopes"#;
    let run = |threads| search(&sandbox, 0, pattern, &format!("long.txt --lang en --output jsonl --threads {threads}"));
    let [out, _] = run(1);
    assert_eq!(out, run(3)[0]);
    let starts: Vec<_> = objects(&out).iter().map(|found| found["captures"]["next"][0].as_u64().unwrap()).collect();
    assert_eq!(starts, Vec::from_iter((0..500).map(|number| 16 + 1213 + 1220 * number)));
}

#[test]
fn mistakes_are_named() {
    let flood = "a ".repeat(200);
    let sandbox =
        Sandbox::with(&[("notes.jsonl", NOTES), ("bad.jsonl", &format!("{{\"id\": 1}}\n{NOTES}")), ("a.txt", &flood)]);
    for (code, pattern, rest, message) in [
        (1, "match $a >", "notes.jsonl", "pattern:1:"),
        (1, "words $a:@negatr", "notes.jsonl", "did you mean `negator`?"),
        (1, "words @negator", "notes.jsonl", "name a word as in"),
        (1, SUBJECTS, "notes.jsonl --count subjet", "did you mean `subject`?"),
        (2, SUBJECTS, "notes.jsonl --lemmas --parser none", "lemmas need a parser"),
        (2, SUBJECTS, "notes.jsonl -o out.conllu", "cannot write a file with that extension"),
        (1, SUBJECTS, "notes.jsonl -o notes.jsonl", "also the output"),
        (1, "words $a _* $b", "a.txt", "more than 10000 matches"),
    ] {
        let [_, error] = search(&sandbox, code, pattern, &format!("{rest} --lang en"));
        assert!(error.contains(message), "{error}");
    }
    let [out, _] = search(&sandbox, 1, SUBJECTS, "bad.jsonl --lang en --keep-going --output jsonl");
    assert_eq!(
        Vec::from_iter(objects(&out).iter().map(|line| line.get("error").is_some())),
        [true, false, false, false]
    );
}
