//! What users stored with release 0.1.0 opens and answers. `data/released/make.sh` says where each file came from.

use std::path::{Path, PathBuf};

use negspec::formats::read_terms;
use negspec::workbench::{TestOptions, Workbench};
use negspec::{Detector, Model};

use crate::statuses::check_statuses;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released").join(name)
}

#[track_caller]
fn check(pack: &str, examples: &[&str]) {
    let detector = Detector::builder().rules(stored(pack)).build().unwrap_or_else(|error| panic!("{pack}: {error}"));
    check_statuses(&detector, examples);
}

/// What each imported list of phrases says, whichever tool it was for.
const PHRASES: [&str; 4] = [
    "Zilch <fever=negation>. <Cough=>.",
    "The <rash=negation> has flown.",
    "No <fever=negation> alas a <rash=>.",
    "No biggie <rash=>.",
];

/// What only the built-in English pack knows.
const ENGLISH: [&str; 3] = [
    "She denies <fever=negation> or <chills=negation>, but has a <rash=>.",
    "<Pneumonia=speculation> cannot be excluded.",
    "Her mother has <diabetes=experiencer>.",
];

/// What the gold taught.
const TAUGHT: [&str; 4] = [
    "Zorp <fatigue=negation> anyhoo <headache=> in bed 77.",
    "No <fatigue=negation> anyhoo <headache=> in bed 77.",
    "Mebbe <fatigue=speculation> anyhoo <headache=>.",
    "No entry for <visitors=> in room 77.",
];

#[test]
fn every_stored_test_and_suite_passes() {
    let packs = [
        ("german", 11),
        ("site", 25),
        ("init-new", 4),
        ("init-en", 4),
        ("induce", 2),
        ("induce-extend", 2),
        ("medspacy", 7),
        ("negex", 6),
        ("negspacy", 2),
        ("pycontext", 3),
    ];
    for (pack, tests) in packs {
        let workbench = Workbench::open(stored(pack)).unwrap_or_else(|error| panic!("{pack}: {error}"));
        let report = workbench.test(&TestOptions::default()).unwrap();
        assert_eq!((report.passed, report.failed), (tests, 0), "{report}");
    }
}

#[test]
fn started_packs_answer() {
    for pack in ["init-new", "init-en"] {
        check(pack, &["Noway <fever=negation>, <rash=>."]);
    }
    check("init-en", &ENGLISH);
}

#[test]
fn the_tutorials_pack_answers() {
    check(
        "german",
        &[
            "Kein <Fieber=negation>, aber Verdacht auf <Pneumonie=speculation>.",
            "Das <CT=> schließt eine <Embolie=negation> aus.",
            "Eine <Embolie=negation> ist ausgeschlossen.",
            "Ohne <Husten=negation> oder <Auswurf=negation>, jedoch <Schwindel=>.",
        ],
    );
}

#[test]
fn a_sites_additions_overrides_and_own_names_hold() {
    check("site", &ENGLISH);
    check(
        "site",
        &[
            "Screened clear of <hepatitis=negation>, <syphilis=negation> or <HIV=negation>, but has <anaemia=>.",
            "She has <asthma=> and the <wheeze=negation> has cleared off.",
            "Denies: <nausea=negation>; <vomiting=>.",
            "History of <stroke=historical> full stop <headache=>.",
            "Reacts to <latex=allergy>, alas wears <gloves=>.",
            "We struck off <gout=negation>. Struck off the waiting list for <dialysis=>.",
        ],
    );
}

#[test]
fn imported_phrases_answer_alone_and_over_english() {
    for tool in ["negex", "medspacy", "pycontext", "negspacy"] {
        check(tool, &PHRASES);
        check(tool, &["She denies <fever=>."]);
        check(
            &format!("{tool}-extend"),
            &[&PHRASES[..], &ENGLISH, &["Zilch <fever=negation> but a <rash=>."]].concat(),
        );
    }
}

#[test]
fn imported_kinds_windows_and_limits_answer() {
    for suffix in ["", "-extend"] {
        check(
            &format!("negex{suffix}"),
            &[
                "Mebbe <flu=speculation>. The <murmur=speculation> is iffy.",
                "It showed zero <growth=negation>.",
                "Erstwhile <stroke=historical> and then a bad <fall=>.",
            ],
        );
        check(
            &format!("medspacy{suffix}"),
            &[
                "Zilch <cough=negation>, <fever=negation>, <rash=>.",
                "Mebbe <flu=speculation> and <gout=>.",
                "<Flu=speculation> or else <gout=speculation>.",
                "Erstwhile <aspirin==DRUG> <rash=historical>.",
                "Reacts to <penicillin=allergy=DRUG> and <dust==OTHER>.",
                "It showed just zero <growth=negation>.",
            ],
        );
        check(
            &format!("pycontext{suffix}"),
            &["Mebbe <flu=speculation>. Erstwhile <stroke=historical>. The <spots=negation> have flown."],
        );
    }
}

#[test]
fn imported_tree_patterns_answer() {
    for pack in ["negbio", "negbio-extend"] {
        check(
            pack,
            &[
                "There is no <mass=negation> or <effusion=negation>.",
                "We dismissed the <fracture=negation>.",
                "The <shadow=> mimics a <tumor=speculation>.",
            ],
        );
    }
    check("negbio-extend", &ENGLISH);
}

#[test]
fn induced_packs_answer() {
    check("induce", &TAUGHT);
    check("induce-extend", &[&TAUGHT[..], &["Her mother has <diabetes=experiencer>."]].concat());
}

#[test]
fn learnt_models_answer_over_the_built_in_pack_and_over_a_users() {
    let with = |model: &str| Detector::builder().model(Model::load(stored(model)).unwrap());
    check_statuses(&with("en.model").build().unwrap(), &TAUGHT);
    let site = with("site.model").rules(stored("site")).build().unwrap();
    check_statuses(&site, &[&TAUGHT[..], &["Reacts to <latex=allergy>."]].concat());
}

#[test]
fn a_trained_parser_parses() {
    let detector = Detector::builder().rules(stored("parser")).build().unwrap();
    let text = "El paciente no tiene tos.";
    let conllu = crate::sandbox::Sandbox::with(&[])
        .expect(0, &format!("parse --rules \"{}\" --text \"{text}\"", stored("parser").display()));
    let rows = conllu.lines().filter(|line| line.contains('\t')).map(|line| line.split('\t').collect::<Vec<_>>());
    let words: Vec<_> = rows.map(|row| [row[2], row[3], row[6], row[7]].join(" ")).collect();
    assert_eq!(
        words,
        [
            "el DET 2 det",
            "paciente NOUN 4 nsubj",
            "no ADV 4 advmod",
            "tener VERB 0 root",
            "tos NOUN 4 obj",
            ". PUNCT 4 punct"
        ]
    );
    check_statuses(&detector, &["El <paciente=> no tiene <tos=negation>."]);
}

#[test]
fn term_lists_find_their_mentions() {
    let text = "A heart attack with pyrexia, all night. No chest pain, fever or pleural effusions.";
    let lists: [(_, &[_]); 2] = [
        ("terms.csv", &[("MI", false), ("fever", false), ("fever", true), ("effusion", true)]),
        ("terms.txt", &[("chest pain", true), ("fever", true)]),
    ];
    for (list, expected) in lists {
        let detector = Detector::builder().language("en").terms(read_terms(&stored(list)).unwrap()).build().unwrap();
        let targets = detector.analyze(text).unwrap().targets;
        let found = targets.iter().map(|own| (own.label.as_deref().unwrap(), own.is(negspec::Kind::NEGATION)));
        assert_eq!(found.collect::<Vec<_>>(), expected, "{list}");
    }
}
