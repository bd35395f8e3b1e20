//! `negspec annotate` as a process: arguments, failures, pipes and threads.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// The JSON lines that a command line writes, if it succeeds.
#[track_caller]
pub fn records(sandbox: &Sandbox, line: &str) -> Vec<Value> {
    sandbox.expect(0, line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The characters of `text` in a JSON pair of offsets.
pub fn slice(text: &str, span: &Value) -> String {
    let [start, end] = [0, 1].map(|edge| span[edge].as_u64().unwrap() as usize);
    text.chars().skip(start).take(end - start).collect()
}

fn notes(count: usize) -> String {
    let note = |id| json!({"id": id, "text": format!("No fever on day {id}. {}", "Possible rash. ".repeat(id % 7))});
    (0..count).map(|id| format!("{}\n", note(id))).collect()
}

fn spawn(sandbox: &Sandbox, line: &str) -> Child {
    sandbox.command(line).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn names(sandbox: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.path("")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_text_is_shown_for_a_person() {
    let line = r#"annotate --lang en --text "No evidence of pneumonia, but a small effusion cannot be excluded.""#;
    let output = Sandbox::with(&[]).expect(0, line);
    assert!(output.contains("negation     pneumonia") && output.contains("speculation  a small effusion"), "{output}");
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    let sandbox = Sandbox::with(&[("a.txt", "No fever."), ("a.xls", "PK")]);
    assert!(sandbox.expect(2, "annotate a.txt").contains("--lang"));
    assert!(sandbox.expect(2, "annotate a.txt -l en --encoding klingon").contains("windows-1252"));
    assert!(sandbox.expect(1, "annotate a.txt -l xx").contains("unknown language"));
    assert!(sandbox.expect(1, "annotate a.txt -l en --profile bioskope").contains("bioscope"));
    assert!(sandbox.expect(1, "annotate a.txt b.txt -l en").starts_with("error: b.txt"));
    assert!(sandbox.expect(1, "annotate a.xls -l en").contains("save it as CSV"));
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    let sandbox = Sandbox::with(&[]);
    assert!(sandbox.expect(0, "annotate --help").contains("Examples:"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sandbox.expect(0, &format!("completions {shell}")).contains("text-column"));
    }
}

#[test]
fn a_bad_record_stops_the_run_after_the_earlier_results() {
    let bad = [
        (r#"{"text": "secret"#, "not valid JSON"),
        (r#"["secret"]"#, "one object"),
        (r#"{"body": "secret"}"#, "found: `body`"),
        (r#"{"text": ["secret"]}"#, "not a string"),
        (r#"{"text": "secret", "text": "secret"}"#, "twice"),
        (r#"{"text": "secret", "lang": "xx"}"#, "unknown language"),
        (r#"{"text": "secret", "targets": [{"span": [2, 7]}]}"#, "outside its text"),
        (r#"{"text": "secret", "targets": [{"span": [-1, 2]}]}"#, "`targets` must be"),
        (r#"{"text": "secret", "targets": ["secret"]}"#, "`targets` must be"),
    ];
    for (line, cause) in bad {
        let sandbox = Sandbox::with(&[("a.jsonl", &format!("{}{line}\n{}", notes(2), notes(1)))]);
        let output = sandbox.expect(1, "annotate a.jsonl -l en");
        let [first, second, error] = output.lines().collect::<Vec<_>>()[..] else { panic!("{output}") };
        assert!(first.starts_with(r#"{"id":0,"#) && second.starts_with(r#"{"id":1,"#));
        assert!(error.starts_with("error: a.jsonl: line 3: ") && error.contains(cause), "{error}");
        assert!(!error.contains("secret"), "{error}");
    }
}

#[test]
fn keep_going_writes_an_error_record_in_its_place() {
    let sandbox = Sandbox::with(&[("a.jsonl", &format!("{}{{\"id\": \"x\"}}\nnonsense\n{}", notes(1), notes(1)))]);
    assert!(sandbox.expect(1, "annotate a.jsonl -l en --keep-going -o out.jsonl").contains("2 of 4 records failed"));
    let written: Vec<Value> = sandbox.read("out.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    let failed: Vec<_> = written.iter().map(|record| record.get("error").map(|_| &record["line"])).collect();
    assert_eq!(failed, [None, Some(&json!(2)), Some(&json!(3)), None]);
    assert_eq!(written[1]["id"], "x");

    sandbox.expect(1, "annotate a.jsonl -l en --keep-going -o out.csv");
    let rows: Vec<_> = csv::Reader::from_path(sandbox.path("out.csv")).unwrap().records().map(Result::unwrap).collect();
    assert!(rows[1].iter().next_back().unwrap().starts_with("a.jsonl: line 2"));
}

#[test]
fn output_is_the_same_for_any_number_of_threads() {
    let text = "Family history:\n\nDiabetes, no gout.\n\nAsthma.\n\nPlan:\n\nRest.\n\n".repeat(12_000);
    let sandbox = Sandbox::with(&[("a.jsonl", &notes(9000)), ("b.txt", &text), ("terms.txt", "asthma\nrash\n")]);
    for format in ["jsonl", "csv"] {
        let line = format!("annotate a.jsonl b.txt -l en --terms terms.txt --parser none --output {format} --threads");
        assert!(sandbox.expect(0, &format!("{line} 1")) == sandbox.expect(0, &format!("{line} 5")));
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    for threads in [1, 3] {
        let sandbox = Sandbox::with(&[]);
        let mut child = spawn(&sandbox, &format!("annotate -l en --input jsonl --threads {threads}"));
        let (mut input, output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()));
        let mut answers = output.lines();
        for (id, note) in notes(3).lines().enumerate() {
            writeln!(input, "{note}").unwrap();
            assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"id\":{id},")));
        }
        // A failure ends the run although the input is still open.
        writeln!(input, "nonsense").unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::with(&[("a.jsonl", &notes(5000))]);
    let mut child = spawn(&sandbox, "annotate a.jsonl -l en");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_failed_run_leaves_no_half_file() {
    let sandbox = Sandbox::with(&[("a.jsonl", &(notes(3000) + "nonsense\n")), ("old.csv", "kept")]);
    for out in ["-o new.csv", "-o old.csv", "--output brat -o folder"] {
        assert!(sandbox.expect(1, &format!("annotate a.jsonl -l en --parser none {out}")).contains("line 3001"));
    }
    assert_eq!((names(&sandbox), sandbox.read("old.csv")), (vec!["a.jsonl".into(), "old.csv".into()], "kept".into()));
}

#[test]
fn a_killed_run_leaves_no_half_file() {
    let sandbox = Sandbox::with(&[]);
    let mut child = spawn(&sandbox, "annotate -l en --input jsonl --parser none --threads 1 -o out.jsonl");
    // This is more than a pipe holds, so by its end some results have been written.
    child.stdin.as_mut().unwrap().write_all(notes(9000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(names(&sandbox), [""; 0]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let output = Sandbox::with(&[]).expect(1, "annotate -l en --text No. -o /dev/full");
    assert!(output.contains("cannot write /dev/full: No space left"), "{output}");
}

#[test]
fn an_input_is_never_overwritten() {
    let sandbox = Sandbox::with(&[("notes/a.jsonl", &notes(1)), ("terms.csv", "term\nfever\n")]);
    std::fs::hard_link(sandbox.path("notes/a.jsonl"), sandbox.path("link.jsonl")).unwrap();
    for line in ["notes/a.jsonl -o ./notes/a.jsonl", "notes -o link.jsonl", "notes --terms terms.csv -o terms.csv"] {
        assert!(sandbox.expect(1, &format!("annotate -l en {line}")).contains("also the output"));
    }
    let appended = std::fs::File::options().append(true).open(sandbox.path("link.jsonl")).unwrap();
    assert_eq!(sandbox.command("annotate -l en notes").stdout(appended).output().unwrap().status.code(), Some(1));
    assert!(sandbox.expect(1, "annotate -l en notes --output brat -o notes").contains("not empty"));
    assert_eq!((sandbox.read("notes/a.jsonl"), sandbox.read("terms.csv")), (notes(1), "term\nfever\n".into()));
}

#[test]
fn a_record_past_the_limit_is_refused_until_the_flag_raises_it() {
    let long = "x".repeat(1_200_000);
    let files = [
        ("a.jsonl", format!("{{\"text\": \"ok\"}}\n{{\"text\": \"{long}\"}}\n")),
        ("a.csv", format!("text\n{long}\n")),
        ("a.txt", format!("\n{long}\n")),
    ];
    for (name, content) in files {
        let sandbox = Sandbox::with(&[(name, &content)]);
        let line = format!("annotate {name} -l en --parser none --max-record-mib");
        let output = sandbox.expect(1, &format!("{line} 1"));
        assert!(output.contains("line 2: ") && output.contains("larger than 1 MiB, the limit; --max-record-mib"));
        assert!(sandbox.expect(0, &format!("{line} 2")).contains(&long));
    }
}

#[test]
fn a_record_with_too_many_targets_or_fields_is_refused() {
    let wide = format!("{{\"text\": \"a\"{}}}", ",\"b\":1".repeat(20_000));
    let sandbox = Sandbox::with(&[("a.txt", &"x ".repeat(2_000_001)), ("terms.txt", "x"), ("a.jsonl", &wide)]);
    assert!(sandbox.expect(1, "annotate a.txt -l en --terms terms.txt").contains("more than 2000000 targets"));
    assert!(sandbox.expect(1, "annotate a.jsonl -l en").contains("more than 16384 fields"));
}

#[test]
fn a_long_input_in_another_script_is_an_error() {
    let english = "{\"text\": \"Staphylococcus aureus, Escherichia coli\"}\n".repeat(4000);
    let mixed = format!("{english}{{\"text\": \"无发热。\"}}\n");
    let sandbox = Sandbox::with(&[("en.jsonl", &english), ("zh.jsonl", &mixed), ("zh.txt", &"无发热。".repeat(100))]);
    for line in ["en.jsonl -l zh", "en.jsonl -l ar --keep-going", "zh.txt -l fr"] {
        let output = sandbox.expect(1, &format!("annotate {line}"));
        assert!(output.starts_with("error: ") && output.contains("letter at all"), "{output}");
    }
    assert_eq!(records(&sandbox, "annotate zh.jsonl -l zh").len(), 4001);
    sandbox.expect(0, r#"annotate -l ar --text "HbA1c 7.2%, E. coli""#);
}
