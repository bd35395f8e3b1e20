//! Sentences, and scopes that pass the end of a sentence or of a window.

use std::sync::LazyLock;

use negspec::Detector;

static ENGLISH: LazyLock<Detector> = LazyLock::new(|| Detector::new("en").unwrap());

fn sentences(text: &str) -> Vec<&str> {
    ENGLISH.sentences(text).unwrap().into_iter().map(|span| &text[span]).collect()
}

fn negated(text: &str, word: &str) -> bool {
    let start = text.rfind(word).unwrap();
    ENGLISH.analyze_targets(text, std::iter::once(start..start + word.len())).unwrap().targets[0].negated()
}

#[test]
fn a_wrapped_line_goes_on_and_a_ragged_one_does_not() {
    assert_eq!(
        sentences("The study shows no sign of\nbleeding. Mild atrophy."),
        ["The study shows no sign of\nbleeding.", "Mild atrophy."]
    );
    assert_eq!(sentences("no fever\ncough\nrash"), ["no fever", "cough", "rash"]);
    assert_eq!(sentences("Withdrawal (it may bring on any of the side\neffects below: nausea, sweats).").len(), 1);
}

#[test]
fn a_stop_needs_no_space_but_abbreviations_and_numbers_have_none() {
    assert_eq!(sentences("No LOC.Denies pain."), ["No LOC.", "Denies pain."]);
    assert_eq!(sentences("See www.example.org... or not.").len(), 1);
    assert_eq!(sentences("Given 2.5 mg p.o. daily."), ["Given 2.5 mg p.o. daily."]);
}

#[test]
fn items_are_numbered_in_the_middle_of_a_line_too() {
    assert_eq!(sentences("Denies: 1. fever; 2. cough"), ["Denies:", "1. fever;", "2. cough"]);
    assert_eq!(sentences("Gravida: 1. Para: 2. Well."), ["Gravida: 1.", "Para: 2.", "Well."]);
}

#[test]
fn a_bare_answer_stays_with_its_question() {
    assert_eq!(
        sentences("Fever? No\nAllergies:\nNone\nRash? No idea."),
        ["Fever? No", "Allergies:\nNone", "Rash?", "No idea."]
    );
}

#[test]
fn a_section_name_in_capitals_starts_a_sentence_where_it_runs_into_its_text() {
    assert_eq!(sentences("no fever EXAMINATION Mild wheeze."), ["no fever", "EXAMINATION Mild wheeze."]);
    assert_eq!(sentences("no fever EXAMINATION BP 120/80."), ["no fever", "EXAMINATION BP 120/80."]);
    assert_eq!(sentences("no fever at EXAMINATION today.").len(), 1);
    assert_eq!(sentences("NO FEVER EXAMINATION BP 120/80.").len(), 1);
}

#[test]
fn a_list_stays_negated_however_long_it_is() {
    let list = format!("No {}or vertigo", "fever, cough, nausea, ".repeat(400));
    assert!(negated(&format!("{list}."), "vertigo"));
    assert!(!negated(&format!("{list}, but a rash."), "rash"));
}

#[test]
fn floods_give_findings_in_proportion() {
    for (piece, findings) in [("no ", 20_000), ("x", 0), ("(", 0)] {
        let analysis = ENGLISH.analyze(&piece.repeat(20_000)).unwrap();
        let spans: usize = analysis.findings.iter().map(|finding| finding.scope.iter().count()).sum();
        assert!(analysis.findings.len() <= findings && spans <= 2 * findings, "{piece}");
    }
}

#[test]
fn a_header_of_two_names_is_not_cut_in_two() {
    for header in ["SOCIAL/FAMILY HISTORY", "SHX/FHX", "PERSONAL/FAMILY HISTORY", "SOCIAL & FAMILY HISTORY"] {
        assert_eq!(sentences(&format!("{header}: She smokes.")).len(), 1, "{header}");
    }
    assert_eq!(sentences("doing well SOCIAL/FAMILY HISTORY: smoker"), ["doing well", "SOCIAL/FAMILY HISTORY: smoker"]);
}

#[test]
fn a_footer_that_starts_with_its_page_count_is_no_part_of_a_sentence() {
    let french = Detector::new("fr").unwrap();
    for footer in [
        "1/2Pat : DURAND Paul le 03/04/2021 IPP 8000000000",
        "2 / 3 DURAND Paul, 03.04.2021, 8000000000",
        "Page 1 sur 2 - DURAND Paul - IPP 8000000000",
        "\n1/2\n",
    ] {
        let text = format!("Le scanner ne montre pas de\n{footer}\nmétastase hépatique.");
        let start = text.find("métastase").unwrap();
        let analysis = french.analyze_targets(&text, std::iter::once(start..text.len() - 1)).unwrap();
        assert!(analysis.targets[0].negated() && analysis.sentences.len() == 1, "{footer}");
    }
}

#[test]
fn a_duration_a_grade_or_a_date_is_no_page_count() {
    for line in ["3/7 No fever since 03/04/2021", "2/6 murmur, no fever", "03/04/2021 No fever, ref 8000000000"] {
        assert!(negated(&format!("Seen at home\n{line}\nand is eating well."), "fever"), "{line}");
    }
}
