//! Answers for each patient, and their dates.

use serde_json::{Value, json};

use crate::cli::records;
use crate::cli_output::{lines, rows};
use crate::sandbox::Sandbox;

const GROUPED: &str = "annotate -l en --terms terms.txt --group-by patient";

fn sandbox(name: &str, content: &str) -> Sandbox {
    Sandbox::with(&[(name, content), ("terms.txt", "cough\ngout\n")])
}

/// Notes of one patient with these dates, each of which says "Cough.".
fn dated(dates: &[&str]) -> Sandbox {
    let notes: Vec<_> = dates.iter().map(|date| json!({"patient": 1, "date": date, "text": "Cough."})).collect();
    sandbox("a.jsonl", &lines(&notes))
}

#[test]
fn each_group_has_a_line_in_the_order_first_seen() {
    let notes = [
        json!({"id": 1, "Patient": 17, "text": "No cough."}),
        json!({"id": 2, "Patient": "b", "text": "Gout."}),
        json!({"id": 3, "Patient": " 17 ", "text": "Well. Cough today."}),
    ];
    let groups = records(&sandbox("a.jsonl", &lines(&notes)), &format!("{GROUPED} a.jsonl"));
    let heads: Value = groups.iter().map(|own| json!([own["patient"], own["notes"], own["summary"]])).collect();
    let summaries =
        [json!({"cough": "present", "gout": "not_mentioned"}), json!({"cough": "not_mentioned", "gout": "present"})];
    assert_eq!(heads, json!([[17, 2, summaries[0]], ["b", 1, summaries[1]]]));
    let cough = &groups[0]["answers"]["cough"];
    assert_eq!(
        json!([cough["counts"], cough["sentence"], cough["note_id"]]),
        json!([{"present": 1, "absent": 1}, "Cough today.", 3])
    );
}

#[test]
fn the_latest_answer_is_that_of_the_last_note_about_the_patient() {
    let table = "id,patient,date,text\nc,p,2023-05-01,No cough.\nd,p,2024-01-01,His wife has a cough.\n\
                 b,p,2021-02-03,Cough.\na,p,2020-01-01,Possible cough.\n\
                 e,q,2024-01-01T09:00+01:00,Cough.\nf,q,2024-01-01T08:30Z,No cough.\n";
    let (sandbox, command) = (sandbox("a.csv", table), format!("{GROUPED} a.csv --date-column date --output csv"));
    let long = rows(&sandbox.expect(0, &command));
    let names = ["answer", "note_id", "first_date", "first_present_date", "last_date", "latest", "latest_note_id"];
    assert_eq!(
        names.map(|name| &long[0][name]),
        ["present", "b", "2020-01-01", "2021-02-03", "2024-01-01", "absent", "c"]
    );
    assert_eq!([&long[1]["latest"], &long[2]["latest_note_id"]], ["not_mentioned", "f"]);
    let wide = sandbox.expect(0, &format!("{command} --wide"));
    assert!(wide.starts_with("patient,notes,cough,cough_family,cough_latest,cough_course,gout,"), "{wide}");
    assert!(
        wide.contains("\np,4,present,not_mentioned,absent,former,not_mentioned,") && wide.lines().count() == 3,
        "{wide}"
    );
}

#[test]
fn a_course_tells_current_from_former_and_never() {
    for (earlier, later, course) in [
        ("No gout.", "Gout.", "current"),
        ("Gout.", "No gout.", "former"),
        ("History of gout.", "No gout.", "former"),
        ("Well.", "History of gout.", "former"),
        ("Possible gout.", "No gout.", "never"),
        ("No gout.", "Possible gout.", "uncertain"),
    ] {
        let sandbox = sandbox("a.csv", &format!("patient,date,text\np,2024-01-01,{later}\np,2023-01-01,{earlier}\n"));
        let groups = records(&sandbox, &format!("{GROUPED} a.csv --date-column date"));
        assert_eq!(groups[0]["answers"]["gout"]["course"], course, "{earlier} {later}");
    }
}

#[test]
fn dates_are_read_as_they_are_exported() {
    let dates = "2024-03-15|2024-3-15 9:05|2024-03-15T23:30:00.123456-05:00|2024-03-15 10:30:00+00|2024/03/15|20240315|\
                 20240315.0|20240315103000|202403151030|1710498600|1710498600000|15/03/2024|15.3.2024 10:30|15-Mar-24|\
                 15-MAR-24 10.30.00.000000 AM|15MAR2024:10:30:00|March 15th, 2024 at 12:30 p.m.|15 march 2024|\
                 Mar 15 2024 10:30:00:000PM|Fri, 15 Mar 2024 10:30:00 GMT|Friday, March 15, 2024|2024年3月15日| 2024-03-15 ";
    let note = |(patient, date): (usize, &str)| json!({"patient": patient, "date": date, "text": "Cough."});
    let sandbox = sandbox("a.jsonl", &lines(&dates.split('|').enumerate().map(note).collect::<Vec<_>>()));
    let groups = records(&sandbox, &format!("{GROUPED} a.jsonl --date-column date"));
    let read: Vec<_> = groups.iter().map(|group| &group["answers"]["cough"]["first_date"]).collect();
    assert_eq!(read, ["2024-03-15"; 23]);
}

#[test]
fn the_order_of_day_and_month_is_given_or_shown_by_another_date() {
    for (dates, option, first) in [
        (&["01/02/2024", "12/31/2024 1:05 PM"][..], "", "2024-01-02"),
        (&["01/02/2024", "31/12/2024"], "", "2024-02-01"),
        (&["02/02/2024", "4 Sept 2024"], "", "2024-02-02"),
        (&["01/02/2024"], "--date-order mdy", "2024-01-02"),
        (&["1/2/03"], "--date-order dmy", "2003-02-01"),
        (&["1/2/03"], "--date-order ymd", "2001-02-03"),
    ] {
        let groups = records(&dated(dates), &format!("{GROUPED} a.jsonl --date-column date {option}"));
        assert_eq!(groups[0]["answers"]["cough"]["first_date"], first, "{dates:?}");
    }
}

#[test]
fn a_date_that_is_ambiguous_or_unreadable_gets_its_cause() {
    for (dates, options, cause) in [
        (&["2024-01-01", "01/02/2024"][..], "", "line 2: the date may have the day or the month first"),
        (&["01/02/2024"], "b.jsonl", "a.jsonl: line 1: the date may have the day or the month first"),
        (&["13/02/2024", "02/13/2024"], "", "line 2: the date has the month first, and an earlier one the day"),
        (&["02/13/2024"], "--date-order dmy", "in the order that --date-order gives"),
        (&["15/03/24"], "", "a year of two digits"),
        (&["45366"], "", "a count of days"),
        (&["45366.5"], "", "a count of days"),
        (&["March 2024"], "", "is no date with a day, a month and a year"),
        (&["2023-02-29"], "", "is no date"),
        (&["2024-03-15 25:00"], "", "a time of day that does not exist"),
        (&["NaT"], "", "the note has no date"),
    ] {
        let sandbox = dated(dates);
        sandbox.write("b.jsonl", lines(&[json!({"patient": 1, "date": "31/12/2024", "text": ""})]));
        let error = sandbox.expect(1, &format!("{GROUPED} --date-column date a.jsonl {options}"));
        assert!(error.starts_with("error: ") && error.contains(cause), "{dates:?}: {error}");
        assert!(!error.contains(dates[dates.len() - 1]), "{error}");
    }
}

#[test]
fn a_note_without_a_group_is_an_error() {
    for (table, cause) in [
        (
            "mrn,text\n1,Cough.\n",
            "there is no column `patient` for --group-by; found beside the text and its id: `mrn`",
        ),
        ("patient,text\n1,Cough.\n ,Gout.\n", "line 3: `patient` is empty"),
        ("patient,text\nNULL,Cough.\n", "the note has no group"),
        ("patient,text\n1.23457E+11,Cough.\n", "last digits may be lost"),
    ] {
        let error = sandbox("a.csv", table).expect(1, &format!("{GROUPED} a.csv"));
        assert!(error.starts_with("error: ") && error.contains(cause), "{error}");
    }
    let sandbox = sandbox("a.csv", "patient,text\n1,Cough.\n");
    assert!(sandbox.expect(1, "annotate -l en a.csv --group-by id").contains("no column `id`"));
    assert!(sandbox.expect(2, &format!("{GROUPED} a.csv -o a.html")).contains("--group-by needs the output"));
}

#[test]
fn a_patient_with_a_failed_note_is_marked() {
    let notes = [
        json!({"patient": "a", "text": "No cough."}),
        json!({"patient": null, "text": "Cough."}),
        json!({"patient": "a", "text": "Cough.", "targets": [[0, 99]]}),
        json!({"patient": "b", "text": 7}),
        json!({"patient": "c", "text": "Cough."}),
    ];
    let sandbox = sandbox("a.jsonl", &(lines(&notes) + "{\"text\n"));
    sandbox.expect(1, &format!("{GROUPED} a.jsonl --keep-going --wide -o out.csv"));
    let table = rows(&sandbox.read("out.csv"));
    let cells: Vec<_> =
        table.iter().map(|row| ["patient", "notes", "cough", "failed"].map(|name| &row[name])).collect();
    assert_eq!(cells, [["a", "1", "absent", "1"], ["b", "0", "", "1"], ["c", "1", "present", "0"], ["", "0", "", "2"]]);
    assert!(table[0]["error"].starts_with("a.jsonl: line 3: ") && table[2]["error"].is_empty());

    sandbox.expect(1, &format!("{GROUPED} a.jsonl --keep-going -o out.jsonl"));
    let groups: Vec<Value> = sandbox.read("out.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    let marks: Value =
        groups.iter().map(|own| json!([own["patient"], own["failed"], own["summary"]["cough"]])).collect();
    assert_eq!(marks, json!([["a", 1, "absent"], ["b", 1, null], ["c", null, "present"], [null, 2, null]]));
}

#[test]
fn groups_are_the_same_on_any_number_of_threads() {
    let note = |n: usize| {
        let text = format!("{} {}", ["Cough", "No cough", "Possible gout"][n % 3], "x".repeat(200 + n % 7));
        json!({"patient": n * 7 % 101, "lang": "en", "date": format!("2024-01-{}", 1 + n % 28), "text": text})
    };
    let sandbox = sandbox("a.jsonl", &lines(&(0..3000).map(note).collect::<Vec<_>>()));
    let command = "annotate a.jsonl --parser none --terms terms.txt --group-by patient --date-column date --threads";
    let [one, many] = [1, 5].map(|threads| sandbox.expect(0, &format!("{command} {threads}")));
    assert!(one == many && one.lines().count() == 101);
}
