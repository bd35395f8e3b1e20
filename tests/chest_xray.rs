//! The built-in chest X-ray set, and CheXpert's table.

use negspec::{Detector, Presence, Summary, TermSet};

use crate::sandbox::Sandbox;

#[test]
fn reports_get_their_labels() {
    let detector = Detector::builder().term_set(TermSet::ChestXray).build().unwrap();
    let cases = [
        ("Heart size is normal.", "Cardiomegaly", Presence::Absent),
        ("Heart size is not normal.", "Cardiomegaly", Presence::Present),
        ("The heart is mildly enlarged.", "Cardiomegaly", Presence::Present),
        ("Normal heart with enlarged pulmonary arteries.", "Cardiomegaly", Presence::Absent),
        ("Enlarged heart with normal vascularity.", "Cardiomegaly", Presence::Present),
        ("Borderline cardiomegaly.", "Cardiomegaly", Presence::Uncertain),
        ("Heart size and mediastinal contours are within normal limits.", "Cardiomegaly", Presence::Absent),
        (
            "Heart size and mediastinal contours are within normal limits.",
            "Enlarged Cardiomediastinum",
            Presence::Absent,
        ),
        ("The mediastinum is not widened.", "Enlarged Cardiomediastinum", Presence::Absent),
        ("Enlarged mediastinal lymph nodes.", "Enlarged Cardiomediastinum", Presence::NotMentioned),
        ("The right chest tube has been removed.", "Support Devices", Presence::Absent),
        ("Interval removal of the endotracheal tube and nasogastric tube.", "Support Devices", Presence::Absent),
        ("The endotracheal tube and PICC line have been removed.", "Support Devices", Presence::Absent),
        ("The drain has been removed. A pacemaker remains.", "Support Devices", Presence::Present),
        ("Removal of the drain and placement of a catheter.", "Support Devices", Presence::Present),
        ("The catheter is kinked and should be removed.", "Support Devices", Presence::Present),
        ("Recommend removal of the catheter.", "Support Devices", Presence::Present),
        ("The left tube has been removed and the right tube remains.", "Support Devices", Presence::Present),
        ("Removed right chest tube.", "Support Devices", Presence::Absent),
        ("Patchy densities in both bases.", "Lung Opacity", Presence::Present),
        ("Decreased bone density.", "Lung Opacity", Presence::NotMentioned),
        ("The left PICC has been pulled.", "Support Devices", Presence::Absent),
        ("The feeding tube was pulled back.", "Support Devices", Presence::Present),
        ("Patchy shadowing in the left lower zone.", "Lung Opacity", Presence::Present),
        ("Rotation limits assessment for pneumothorax.", "Pneumothorax", Presence::NotMentioned),
        ("Please correlate clinically for pneumonia.", "Pneumonia", Presence::Uncertain),
        ("Small pericardial effusion.", "Pleural Effusion", Presence::NotMentioned),
        ("No pneumothoraces.", "Pneumothorax", Presence::Absent),
        ("Subcutaneous emphysema.", "Emphysema", Presence::NotMentioned),
        ("Old rib fractures.", "Fracture", Presence::Present),
        ("Fractured sternotomy wire.", "Fracture", Presence::NotMentioned),
        ("The lungs are clear.", "Lung Opacity", Presence::Absent),
        ("No mass effect.", "Lung Lesion", Presence::NotMentioned),
        ("The lungs are clear. A pacemaker is in place.", "No Finding", Presence::Present),
        ("Possible atelectasis.", "No Finding", Presence::Absent),
        (" ", "No Finding", Presence::NotMentioned),
    ];
    let status = |text, label| {
        let summary = Summary::of(text, &detector.analyze(text).unwrap());
        summary.entries(&detector).find(|(own, _)| *own == label).map(|(_, status)| status)
    };
    let wrong = cases.iter().map(|case| (case, status(case.0, case.1))).filter(|(case, found)| *found != Some(case.2));
    assert_eq!(Vec::from_iter(wrong), []);
    assert_eq!(detector.labels().count(), 17);
}

#[test]
fn the_set_goes_with_other_terms_and_with_no_other_language() {
    let sandbox = Sandbox::with(&[("more.txt", "scoliosis\n")]);
    let command = "annotate --term-set chest-xray --summary --output jsonl --text \"Scoliosis. No effusions.\"";
    let output = sandbox.expect(0, &format!("{command} --terms more.txt --exact-terms"));
    assert!(
        output.contains(r#""scoliosis":"present""#) && output.contains(r#""Pleural Effusion":"absent""#),
        "{output}"
    );
    assert!(sandbox.expect(2, &format!("{command} --lang fr")).contains("chest-xray is for `en`"));
}

const HEADER: &str = "Reports,No Finding,Enlarged Cardiomediastinum,Cardiomegaly,Lung Lesion,Lung Opacity,Edema,\
Consolidation,Pneumonia,Atelectasis,Pneumothorax,Pleural Effusion,Pleural Other,Fracture,Support Devices\n";
const REPORTS: &str =
    "\"Heart size is normal, as before.\nNo pneumothorax.\"\n\"\"\nPossible pneumonia. Small effusions.\n";
const ROWS: &str = "\"Heart size is normal, as before.\nNo pneumothorax.\",1,,0,,,,,,,0,,,,\n,,,,,,,,,,,,,,\n\
Possible pneumonia. Small effusions.,,,,,,,,-1,,,1,,,\n";

#[test]
fn one_command_gives_chexperts_table_from_its_file() {
    let sandbox = Sandbox::with(&[("reports.csv", REPORTS)]);
    for options in ["", "--input chexpert", "--term-set chest-xray"] {
        assert_eq!(
            sandbox.expect(0, &format!("annotate reports.csv --output chexpert {options}")),
            [HEADER, ROWS].concat()
        );
    }
    sandbox
        .write("reports.csv", "Exported from the archive today\nid,text\n7,History of pneumonia. No pneumonia now.\n");
    let table = sandbox.expect(0, "annotate reports.csv --output chexpert");
    assert_eq!(table, [HEADER, "History of pneumonia. No pneumonia now.,1,,,,,,,0,,,,,,\n"].concat());
}

#[test]
fn a_report_without_the_chosen_sections_is_not_called_normal() {
    let sandbox = Sandbox::with(&[("reports.csv", "text\nLarge effusion.\nIMPRESSION: Normal study.\n")]);
    assert_eq!(
        sandbox.expect(0, "annotate reports.csv --output chexpert --sections impression"),
        [HEADER, "Large effusion.,,,,,,,,,,,,,,\nIMPRESSION: Normal study.,1,,,,,,,,,,,,,\n"].concat()
    );
}

#[test]
fn the_printed_list_gives_the_same_table_and_another_list_none() {
    let sandbox = Sandbox::with(&[("reports.csv", REPORTS), ("other.txt", "fever\n")]);
    sandbox.write("mine.csv", sandbox.expect(0, "terms chest-xray"));
    assert_eq!(
        sandbox.expect(0, "annotate -l en reports.csv --terms mine.csv --output chexpert"),
        [HEADER, ROWS].concat()
    );
    let refusal = sandbox.expect(1, "annotate -l en reports.csv --terms other.txt --output chexpert");
    assert!(refusal.contains("no term has the label `Enlarged Cardiomediastinum`"), "{refusal}");
}
