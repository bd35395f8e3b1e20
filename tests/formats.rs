//! Which format an input is read in, and which formats are refused.

use std::fs::File;

use serde_json::{Value, json};

use crate::cli::records;
use crate::sandbox::Sandbox;

/// The exit code, and the output or else the error, for this on standard input.
fn piped(content: &str, line: &str) -> (i32, String) {
    let sandbox = Sandbox::with(&[("in", content)]);
    let output = sandbox.command(line).stdin(File::open(sandbox.path("in")).unwrap()).output().unwrap();
    let shown = if output.status.success() { output.stdout } else { output.stderr };
    (output.status.code().unwrap(), String::from_utf8(shown).unwrap())
}

#[track_caller]
fn texts(content: &str, options: &str) -> Value {
    let (code, output) = piped(content, &format!("annotate {options}"));
    assert_eq!(code, 0, "{content}: {output}");
    output.lines().map(|line| line.parse::<Value>().unwrap()["text"].take()).collect()
}

#[test]
fn records_are_known_by_their_first_lines() {
    let contents = [
        "{\"text\": \"No\"}\n{\"text\": \"Yes\"}\n",
        r#"[{"text":"No"},{"text":"Yes"}]"#,
        "\n[\n  {\n    \"text\": \"No\"\n  },\n  {\"text\": \"Yes\"}\n]\n",
        "{\r\n  \"text\": \"No\"\r\n}\r\n{\r\n  \"text\": \"Yes\"\r\n}",
        "{\"text\": \"No\"}\r{\"text\": \"Yes\"}\r",
        "id,text\n1,No\n2,Yes\n",
        "sep=;\nText;ward\nNo;A\nYes;B\n",
        "id, text\n1, No\n2, Yes\n",
        "text\nNo\nYes\n",
        "# sent_id = 1\n1\tNo\t_\t_\t_\t_\t0\troot\t_\t_\n\n1\tYes\t_\t_\t_\t_\t0\troot\t_\t_\n",
    ];
    for content in contents {
        assert_eq!(texts(content, "-l en"), json!(["No", "Yes"]), "{content}");
        assert_eq!(texts(content, "-l en --input text"), json!([content]));
        assert_eq!(records(&Sandbox::with(&[("in/a.txt", content)]), "annotate in -l en").len(), 2);
    }
    assert_eq!(texts(r#"{"text": "Sin tos", "lang": "es"}"#, ""), json!(["Sin tos"]));
    assert!(piped("```\n{\"text\": \"No\"}\n", "annotate -l en").1.contains("line 2: this looks like JSON"));
    assert_eq!([piped("No fever.", "annotate").0, piped("No fever.", "parse").0], [2, 2]);
    assert!(
        piped("Ward notes\nid,text\n1,No\n", "annotate -l en").1.contains("line 2: this looks like a table's header")
    );
}

#[test]
fn prose_stays_prose() {
    let notes = [
        "No fever, cough, rash\nNo pain, itch, gout\n",
        "Call, text, or write if it worsens\nNo fever, cough, rash\n",
        "Phone, text, email\n",
        "Text\nNo fever.",
        "[**Name**] has no fever.",
        "{pending} No fever.",
        "<5 mm, no mass",
        "<p>No fever</p>",
        "MSH2 not mutated",
        "# Plan\n1\tRest\n",
        "",
    ];
    notes.iter().for_each(|note| assert_eq!(texts(note, "-l en"), json!([note])));
}

#[test]
fn a_format_that_cannot_be_read_is_refused_by_its_name_or_its_start() {
    let files = [
        ("RTF", "a.rtf", r"{\rtf1\ansi No\par fever}"),
        ("HL7", "a.hl7", "\x0bMSH|^~\\&|LAB\rOBX|1|TX|||No fever\r"),
        ("XML", "a.xml", "<?xml version=\"1.0\"?>\n<note>No fever</note>"),
        ("XML", "a.XML", "<note xmlns=\"urn:notes\">No fever</note>"),
    ];
    for (format, name, content) in files {
        let sandbox = Sandbox::with(&[(name, "No fever"), ("a.txt", content)]);
        let named = [name, "a.txt"].map(|file| sandbox.run(&format!("annotate {file} -l en")));
        for (code, error) in named.into_iter().chain([piped(content, "annotate -l en")]) {
            assert!(code == 1 && error.contains(&format!("this is {format},")) && !error.contains("fever"), "{error}");
        }
        assert_eq!(texts(content, "-l en --input text"), json!([content]));
    }
}

#[test]
fn an_output_is_not_named_for_a_format_that_it_lacks() {
    let sandbox = Sandbox::with(&[]);
    for name in ["x.docx", "x.PDF", "x.xls", "x.xml", "x.jsonl.gz", "x.sqlite"] {
        for command in ["annotate", "parse"] {
            assert!(sandbox.expect(2, &format!("{command} -l en --text No. -o {name}")).contains("cannot write a ."));
            assert!(!sandbox.path(name).exists());
        }
    }
    sandbox.expect(0, "annotate -l en --text No. -o x.out");
    assert!(sandbox.read("x.out").starts_with('{'));
}

#[test]
fn a_json_array_streams_and_names_the_line_of_a_bad_record() {
    let notes: Vec<_> = (0..9000).map(|n| json!({"text": format!("No \"]}}\\ {n}"), "more": {"n": [n]}})).collect();
    let pretty = serde_json::to_string_pretty(&notes).unwrap();
    let bad = "[\n{\"text\": \"a\"},\n{\"text\": 1 2},\n{\"text\": \"b\"}";
    let sandbox = Sandbox::with(&[("a.json", &pretty), ("b.json", &json!(notes).to_string()), ("bad.json", bad)]);
    for name in ["a.json", "b.json"] {
        let found = records(&sandbox, &format!("annotate {name} -l en --parser none"));
        assert_eq!((found.len(), &found[8999]["id"]), (9000, &json!(9000)));
        assert!(found.iter().zip(&notes).all(|(own, note)| own["text"] == note["text"] && own["more"] == note["more"]));
    }
    let output = sandbox.expect(1, "annotate bad.json -l en --keep-going");
    let parts = ["line 3: not valid JSON", r#""text":"b""#, "ends inside the array"];
    assert!(parts.iter().all(|part| output.contains(part)), "{output}");
}

#[test]
fn encodings_go_by_the_names_that_python_and_windows_give_them() {
    let (sandbox, text) = (Sandbox::with(&[]), "无发热");
    let saved = [
        ("utf-8-sig", format!("\u{feff}{text}").into_bytes()),
        ("UTF_8_SIG", text.into()),
        ("cp936", encoding_rs::GBK.encode(text).0.into()),
        ("utf_16_be", text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
    ];
    for (encoding, bytes) in saved {
        sandbox.write("a.txt", bytes);
        assert_eq!(records(&sandbox, &format!("annotate a.txt -l zh --encoding {encoding}"))[0]["text"], text);
    }
    sandbox.write("a.txt", b"\xff\xfe\0\0N\0\0\0o\0\0\0");
    assert!(sandbox.expect(1, "annotate a.txt -l en").contains("UTF-32"));
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_one_bad_record() {
    let sandbox = Sandbox::with(&[("notes/a.txt", "No fever."), ("notes/c.txt", "No rash.")]);
    for name in ["notes/b.txt", "notes/.#a.txt", "notes/scan.png"] {
        std::os::unix::fs::symlink("gone", sandbox.path(name)).unwrap();
    }
    let output = sandbox.expect(1, "annotate notes -l en --keep-going -o out.jsonl");
    assert!(
        output.contains("notes/b.txt: this link cannot be followed") && output.contains("1 of 3 records"),
        "{output}"
    );
    assert!(sandbox.read("out.jsonl").lines().nth(2).unwrap().contains("No rash."));
}

#[test]
#[cfg(unix)]
fn an_interrupt_leaves_no_folder_of_notes() {
    let sandbox = Sandbox::with(&[("a.jsonl", &"{\"text\": \"Well.\"}\n".repeat(20_000))]);
    let names = || -> Vec<_> { sandbox.path("").read_dir().unwrap().map(|own| own.unwrap().file_name()).collect() };
    let mut child = sandbox.command("annotate a.jsonl -l en --parser none --output brat -o out").spawn().unwrap();
    while !names().iter().any(|name| sandbox.path("").join(name).is_dir()) {
        assert!(child.try_wait().unwrap().is_none() || sandbox.path("out").exists());
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    child.wait().unwrap();
    // The run may have won the race, and then its folder is whole.
    assert!(sandbox.path("out").read_dir().ok().is_none_or(|files| files.count() == 40_001));
    assert!(names().iter().all(|name| name == "a.jsonl" || name == "out"), "{:?}", names());
}
