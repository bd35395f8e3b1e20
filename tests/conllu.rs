//! CoNLL-U as input and output, and trees from a caller's own arrays.

use negspec::syntax::conllu::{Error, Reader, Sentence};
use negspec::syntax::{GivenWord, Tree};
use negspec::{Detector, ParsedSentence};

/// Spaces in rows stand for tabs.
fn tabbed(text: &str) -> String {
    let line = |line: &str| if line.starts_with('#') { line.to_owned() } else { line.replace(' ', "\t") } + "\n";
    text.lines().map(str::trim).map(line).collect()
}

fn read(file: &str) -> Result<Vec<Sentence>, Error> {
    Reader::new(file.as_bytes()).collect()
}

const SHOULDER: &str = "# sent_id = s1
    # translation = No shoulder pain.
    1 Sin sin ADP _ _ 2 case _ _
    2 dolor dolor NOUN NC Number=Sing 0 root 0:root Gloss=pain
    2.1 tiene tener VERB _ _ _ _ 0:root _
    3-4 del _ _ _ _ _ _ _ _
    3 de de ADP _ _ 5 case _ _
    4 el el DET _ _ 5 det _ _
    5 hombro hombro NOUN _ _ 2 nmod _ SpaceAfter=No
    6 . . PUNCT _ _ 2 punct _ _";

#[test]
fn the_text_is_rebuilt_from_tokens_however_the_file_was_saved() {
    let file = tabbed(SHOULDER);
    for saved in [file.clone(), format!("\u{feff}\n{}\r\n\r\n", file.replace('\n', "\r\n")), file.trim_end().into()] {
        let sentence = &read(&saved).unwrap()[0];
        assert_eq!(sentence.text(), "Sin dolor del hombro.");
        let spans: Vec<_> = sentence.tree().words().iter().map(|word| word.span.clone()).collect();
        assert_eq!(spans, [0..3, 4..9, 10..13, 10..13, 14..20, 20..21]);
    }
}

#[test]
fn old_mac_line_ends_are_not_taken_for_one_comment() {
    assert!(read(&tabbed(SHOULDER).replace('\n', "\r")).unwrap_err().to_string().contains("carriage return"));
}

#[test]
fn a_bad_row_names_its_line() {
    for (old, new, message) in [
        ("0 root 0:root", "5 root 0:root", "cycle"),
        ("2 punct", "7 punct", "line 10: its head is out of range"),
        ("5 det _ _", "5 det _", "line 8: expected 10 columns separated by tabs, found 9"),
        ("2 nmod", "2 pobj", "line 9: a label is not a relation of UD v2"),
        ("3-4", "3-9", "line 6: the range goes past the last word"),
        ("6 . .", "8 . .", "line 10: expected word 6, found 8"),
    ] {
        let error = read(&tabbed(&SHOULDER.replace(old, new))).unwrap_err().to_string();
        assert!(error.starts_with("line ") && error.contains(message), "{error}");
    }
}

#[test]
fn no_error_quotes_a_word() {
    for (old, new) in [("6 . .", "Ruiz . ."), ("2 punct", "Ruiz punct"), ("PUNCT", "Ruiz"), ("2 nmod", "2 Ruiz")] {
        let error = read(&tabbed(&SHOULDER.replace(old, new))).unwrap_err().to_string();
        assert!(error.starts_with("line ") && !error.to_lowercase().contains("ruiz"), "{error}");
    }
}

#[test]
fn stated_spaces_are_restored_with_or_without_a_text_comment() {
    let rows = SHOULDER.replace("Gloss=pain", r"SpacesAfter=\s\r\n\t\p\u00A0");
    for file in [format!("# text = Sin dolor del hombro.\n{rows}"), rows] {
        let sentence = &read(&tabbed(&file)).unwrap()[0];
        assert_eq!(sentence.text(), "Sin dolor \r\n\t\u{a0}del hombro.");
        assert_eq!(&sentence.text()[sentence.tree().words()[4].span.clone()], "hombro");
    }
}

#[test]
fn a_tree_can_be_built_from_arrays() {
    let text = "No fever";
    let word = |span, tag, head, relation| GivenWord { span, tag, head, relation, ..GivenWord::default() };
    let tree = Tree::from_words(text, [word(0..2, "DET", Some(1), "det"), word(3..8, "NOUN", None, "root")]).unwrap();
    let parses = [ParsedSentence { span: 0..8, tree }];
    let analysis = Detector::new("en").unwrap().analyze_parsed(text, &parses, std::iter::once(3..8)).unwrap();
    assert!(analysis.targets[0].negated());

    let cycle = Tree::from_words(text, [word(0..2, "DET", Some(1), "det"), word(3..8, "NOUN", Some(0), "dep")]);
    assert!(cycle.unwrap_err().problem.contains("cycle"));
}

#[cfg(feature = "cli")]
mod command {
    use super::*;
    use crate::sandbox::Sandbox;

    /// What a command prints for a file with this content, if it exits with this code.
    #[track_caller]
    fn negspec(code: i32, command: &str, input: &str) -> String {
        Sandbox::with(&[("in", input)]).expect(code, &format!("{command} in"))
    }

    /// The forms of the words that have this key in MISC.
    fn marked<'a>(rows: &'a str, key: &str) -> Vec<&'a str> {
        rows.lines().filter(|row| row.contains(key)).map(|row| row.split('\t').nth(1).unwrap()).collect()
    }

    #[test]
    fn findings_go_into_misc_and_all_else_is_kept() {
        let (file, arguments) = (tabbed(SHOULDER) + "\n", "annotate -l es --input conllu --output conllu");
        let rows = negspec(0, arguments, &file);
        assert_eq!(marked(&rows, "NegationCue=0"), ["Sin"]);
        assert_eq!(marked(&rows, "NegationScope=0"), ["dolor", "de", "el", "hombro"]);
        assert_eq!(rows.lines().count(), file.lines().count());
        for (written, given) in rows.lines().zip(file.lines()) {
            assert!(written.starts_with(given.trim_end_matches('_')), "{written}");
        }
        assert_eq!(negspec(0, arguments, &rows), rows);
    }

    #[test]
    fn the_given_tree_is_the_one_that_rules_read() {
        let sandbox = Sandbox::with(&[
            ("pack/pack.yaml", "format: 1\nextends: es\n"),
            ("pack/own.rules", "scope head on negation { let core = anchor <case }"),
            ("odd.conllu", &tabbed(&SHOULDER.replace("2 case", "5 case"))),
        ]);
        let rows = sandbox.expect(0, "annotate odd.conllu --rules pack --output conllu");
        assert_eq!(marked(&rows, "NegationScope"), ["hombro"]);
    }

    #[test]
    fn a_record_is_a_declared_document_or_else_a_sentence() {
        let ids = |file: String| {
            let lines = negspec(0, "annotate -l es --input conllu --output jsonl", &tabbed(&file));
            let id = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["id"].to_string();
            lines.lines().map(id).collect::<Vec<_>>().join(" ")
        };
        assert_eq!(ids(format!("{SHOULDER}\n\n{}", SHOULDER.replace("s1", "s2"))), r#""s1" "s2""#);
        assert_eq!(ids(format!("# newdoc id = a\n{SHOULDER}\n\n{SHOULDER}\n\n# newdoc\n{SHOULDER}")), r#""a" 2"#);
    }

    #[test]
    fn line_breaks_in_misc_make_a_list() {
        let file = r"# newdoc
            # text = Denies: - fever
            1 Denies deny VERB _ _ 0 root _ SpacesBefore=\n|SpaceAfter=No
            2 : : PUNCT _ _ 1 punct _ SpacesAfter=\n
            3 - - PUNCT _ _ 4 punct _ _
            4 fever fever NOUN _ _ 1 obj _ SpacesAfter=\r\n\r\n

            # newpar
            1 Cough cough NOUN _ _ 0 root _ SpaceAfter=No
            2 . . PUNCT _ _ 1 punct _ _

            1 Rash rash NOUN _ _ 0 root _ SpacesAfter=\n";
        let sandbox = Sandbox::with(&[("a.conllu", &tabbed(file)), ("terms", "fever\ncough")]);
        let record = &crate::cli::records(&sandbox, "annotate a.conllu -l en --terms terms")[0];
        assert_eq!(record["text"], "\nDenies:\n- fever\r\n\r\nCough. Rash");
        assert_eq!([0, 1].map(|target| &record["targets"][target]["negated"]), [true, false]);
    }

    #[test]
    fn conllu_plus_names_its_columns() {
        let file = "# global.columns = ID FORM WARD:TYPE UPOS HEAD DEPREL\n# sent_id = a\n1 No * DET 2 det\n2 fever sign NOUN 0 root";
        let sandbox = Sandbox::with(&[("a.conllup", &tabbed(file)), ("b.conllup", &tabbed(&file.replace(" *", "")))]);
        let rows = sandbox.expect(0, "annotate a.conllup -l en --output conllu");
        assert!(rows.starts_with("# sent_id = a\n"), "{rows}");
        assert!(rows.contains("2\tfever\t_\tNOUN\t_\t_\t0\troot\t_\tWARD:TYPE=sign|Negation"), "{rows}");
        assert!(sandbox.expect(1, "annotate b.conllup -l en").contains("line 3: `global.columns` names 6 columns"));
    }

    #[test]
    fn a_bad_sentence_ends_the_run_with_its_line() {
        let file = tabbed(&format!("{SHOULDER}\n\n{}", SHOULDER.replace("2 punct", "7 punct")));
        let error = negspec(1, "annotate -l es --input conllu", &file);
        assert!(error.contains("in: line 21: its head is out of range"), "{error}");
    }

    #[test]
    fn parsing_first_changes_no_finding() {
        let note = "No fever or cough.\nShe doesn't smoke, but may have asthma.\n\nDenies:\n- rash\n- chills\n";
        let parsed = negspec(0, "parse -l en", note);
        let direct = negspec(0, "annotate -l en --output conllu", note);
        assert_eq!(negspec(0, "annotate -l en --input conllu --output conllu", &parsed), direct);
        assert!(marked(&direct, "NegationScope").contains(&"chills"));
    }

    #[test]
    fn parse_gives_the_same_for_any_number_of_threads() {
        let text = "No fever.\n\n".repeat(30_000) + &"and no cough ".repeat(3_000);
        let rows = negspec(0, "parse -l en --threads 1", &text);
        assert!(negspec(0, "parse -l en --threads 3", &text) == rows);
        let sentences = read(&rows).unwrap();
        let ids: std::collections::HashSet<_> = sentences.iter().map(|sentence| sentence.comment("sent_id")).collect();
        assert_eq!((sentences.len(), ids.len()), (30_003, 30_003));
        assert_eq!(rows.matches("# newdoc").count(), 1);
    }

    #[test]
    fn trees_cannot_be_written_without_a_parser() {
        assert!(negspec(2, "parse -l en --parser none", "No fever.").contains("--parser none"));
        let error = negspec(1, "annotate -l en --parser none --output conllu", "No fever.");
        assert!(error.contains("there is no parser"), "{error}");
    }
}
