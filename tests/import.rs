//! Imported rules behave as they did in their own tools.

use negspec::Detector;
use negspec::import::{ImportedPack, Importer, RuleFile, Tool};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::statuses::check_statuses;

const TOOLS: [Tool; 5] = [Tool::Negex, Tool::Medspacy, Tool::Pycontext, Tool::Negspacy, Tool::Negbio];

fn import(tool: Tool, text: &str) -> ImportedPack {
    Importer::new(tool, "en").import(&[RuleFile::new("rules", text)]).unwrap()
}

pub fn load(pack: &ImportedPack) -> Detector {
    let folder = tempfile::tempdir().unwrap();
    pack.write(folder.path()).unwrap();
    Detector::builder().rules(folder.path()).build().unwrap()
}

fn medspacy(rules: Value) -> ImportedPack {
    import(Tool::Medspacy, &serde_json::to_string_pretty(&json!({ "context_rules": rules })).unwrap())
}

#[track_caller]
pub fn check(pack: &ImportedPack, examples: &[&str]) {
    check_statuses(&load(pack), examples);
}

fn lines(problems: &[negspec::formats::Problem]) -> Vec<usize> {
    problems.iter().filter_map(|problem| problem.line).collect()
}

#[test]
fn negex_scopes_end_at_any_trigger() {
    let rules = "no\t\t[PREN]\r\nno rise [PSEU]\r\n\r\nis gone\t[post]\r\nperhaps\t\t[PREP]\r\nbut\t\t[CONJ]\r\nshow(s|ed) zero\t\t[PREN]";
    check(
        &import(Tool::Negex, rules),
        &[
            "No <cough=negation> but <fever=>.",
            "No <cough=negation>, no rise in <lactate=>.",
            "No <cough=negation>, perhaps <flu=speculation>.",
            "Perhaps the <rash=negation> is gone.",
            "It showed  zero <growth=negation>.",
        ],
    );
}

#[test]
fn a_trigger_file_reads_the_same_from_a_spreadsheet() {
    let plain = import(Tool::Negex, "no\t\t[PREN]\nno, but\t\t[PSEU]").lexicon;
    for saved in [
        "no,,[PREN]\n\"no, but\",,[PSEU]",
        "\"no\";\"\";\"[PREN]\"\n\"no, but\";\"\";\"[PSEU]\"",
        "no\t[PREN]\tchecked [twice]\nno, but\t[PSEU]\t",
        "[PREN]\t\tno\n[PSEU]\t\tno, but",
    ] {
        let pack = import(Tool::Negex, saved);
        assert_eq!((&pack.lexicon, pack.skipped.len()), (&plain, 0), "{saved}");
    }
    assert_eq!(lines(&import(Tool::Negex, "no [PREN]\n2\tnot\t[PREN]").skipped), [2]);
}

#[test]
fn an_imported_phrase_keeps_its_accents() {
    let pack = import(Tool::Negex, "sans [PREN]\ndès [CONJ]\nécarté [POST]\nécarte [PREN]");
    check(
        &pack,
        &[
            "Sans atteinte des <reins=negation>.",
            "Sans <toux=negation> DÈS la <fièvre=>. Sans <toux=negation> de\u{300}s la <fièvre=>.",
            "Le <scanner=> écarte un <abcès=negation>. <Abcès=negation> écarté au <scanner=>.",
        ],
    );
}

#[test]
fn a_trigger_file_is_of_the_kind_that_its_name_says() {
    let files = [RuleFile::new("history_triggers.txt", "prior\t\t[ONEW]"), RuleFile::new("mine.txt", "no\t\t[PREN]")];
    let pack = Importer::new(Tool::Negex, "en").import(&files).unwrap();
    check(&pack, &["Prior <stroke=historical> and today a new <fall=>.", "No <fall=negation>."]);
}

#[test]
fn each_kind_of_trigger_file_applies_on_its_own() {
    let files = [
        RuleFile::new("negation.txt", "no [PREN]\nno history of [PREN]\nbut [CONJ]"),
        RuleFile::new("history.txt", "history [PREN]\nsocial history [PSEU]\nlatest [CONJ]"),
        RuleFile::new("family_history.txt", "family history [PREN]"),
    ];
    let importer = Importer::new(Tool::Negex, "en");
    check(
        &importer.import(&files).unwrap(),
        &[
            "No history of <stroke=negation historical>.",
            "No family history of <gout=negation historical experiencer>.",
            "No social history of <smoking=negation>.",
            "History of no <fits=negation historical> but <falls=historical>, latest <rash=>.",
        ],
    );
    check(&importer.extend(true).import(&files).unwrap(), &["No latest <rash=negation>."]);
}

#[test]
fn medspacy_directions_windows_and_terminators() {
    let pack = medspacy(json!([
        {"literal": "no", "category": "NEGATED_EXISTENCE", "direction": "forward", "max_scope": 3},
        {"literal": "no rise", "category": "NEGATED_EXISTENCE", "direction": "PSEUDO"},
        {"literal": "gone", "category": "NEGATED_EXISTENCE", "direction": "BACKWARD"},
        {"literal": "versus", "category": "POSSIBLE_EXISTENCE"},
        {"literal": "today", "category": "HISTORICAL", "direction": "TERMINATE"},
        {"literal": "allergic to", "category": "Drug allergy", "direction": "FORWARD", "metadata": {"by": 1}},
    ]));
    check(
        &pack,
        &[
            "No <cough=negation>, <fever=negation>, <rash=>.",
            "No child's <cough=negation>.",
            "No rise in <lactate=>.",
            "<Rash=> today, <itch=negation> gone.",
            "<Flu=speculation> versus <cold=speculation>.",
            "Allergic to <latex=drug_allergy>.",
            "<No cough=>. <Cyst with no pus=negation>.",
            "No <gone wrong=negation>.",
        ],
    );
}

#[test]
fn medspacy_counts_only_the_targets_that_a_rule_may_touch() {
    let pack = medspacy(json!([
        {"literal": "no", "category": "NEGATED_EXISTENCE", "direction": "FORWARD", "allowed_types": ["problem"], "max_targets": 1},
        {"literal": "old", "category": "HISTORICAL", "direction": "FORWARD", "excluded_types": ["DRUG"]},
    ]));
    check(
        &pack,
        &["No <aspirin==DRUG>, <rash=negation=PROBLEM> or <itch==PROBLEM>.", "Old <aspirin==DRUG> <rash=historical>."],
    );
}

#[test]
fn medspacy_patterns() {
    let rule =
        |pattern| json!({"literal": "x", "category": "NEGATED_EXISTENCE", "direction": "FORWARD", "pattern": pattern});
    let pack = medspacy(json!([
        rule(json!([{"LOWER": {"IN": ["not", "n't"]}}, {"LOWER": "really", "OP": "?"}, {"LEMMA": "see"}])),
        rule(json!([{"LOWER": "free"}, {"OP": "*"}, {"LOWER": {"REGEX": "^(of|from)$"}}])),
        rule(json!([{"TEXT": "NEG"}, {"IS_DIGIT": true}])),
        rule(json!(r"zero\s+signs?")),
    ]));
    check(
        &pack,
        &[
            "We didn't see <pus=negation>. We have not really seen <pus=negation>. We cannot see <pus=negation>.",
            "Free by now from <pain=negation>. Free. Talk of <pain=>.",
            "NEG 2 <flu=negation>. neg 2 <flu=>.",
            "Zero signs <flu=negation>.",
        ],
    );
}

#[test]
fn pycontext_reads_tables_and_yaml_alike() {
    let table = "Lex\tType\tRegex\tDirection\nno\tDEFINITE_NEGATED_EXISTENCE\t\tforward\nno rise\tPSEUDONEG\t\tforward\n\
                 gone\tdefinite_negated_existence, historical\t(is|was) gone\tbackwards\nbut\tCONJ\t\tterminate\n";
    let yaml = "Lex: no\nType: DEFINITE_NEGATED_EXISTENCE\nRegex: ''\nDirection: forward\n---\n\
                Lex: no rise\nType: PSEUDONEG\nRegex:\nDirection: forward\nComments: ''\n---\n\
                Lex: gone\nType: definite_negated_existence, historical\nRegex: (is|was) gone\nDirection: backwards\n---\n\
                Lex: but\nType: CONJ\nRegex: ''\nDirection: terminate\n";
    let pack = import(Tool::Pycontext, table);
    let reversed = table.lines().map(|row| row.rsplit('\t').collect::<Vec<_>>().join("\t") + "\n");
    assert_eq!(pack.lexicon, import(Tool::Pycontext, &reversed.collect::<String>()).lexicon);
    assert_eq!(pack.lexicon, import(Tool::Pycontext, yaml).lexicon);
    assert_eq!(pack.lexicon, import(Tool::Pycontext, &format!("My rules\n\n{}", table.replace('\t', ";"))).lexicon);
    check(
        &pack,
        &["No <cough=negation> but <fever=>.", "No rise in <lactate=>.", "<Rash=negation historical> was\ngone."],
    );
}

#[test]
fn a_pycontext_gap_stays_in_its_sentence() {
    let pack = import(Tool::Pycontext, "gap\tDEFINITE_NEGATED_EXISTENCE\tnothing.*to suggest\tforward");
    check(&pack, &["Nothing at 2.5 cm to suggest <flu=negation>. Enough to suggest <gout=>."]);
}

#[test]
fn negspacy_cues_do_not_cut_each_other() {
    let terms = json!({
        "pseudo_negations": ["no rise"],
        "preceding_negations": ["no", "refused"],
        "following_negations": ["refused"],
        "termination": ["but"],
    });
    check(
        &import(Tool::Negspacy, &terms.to_string()),
        &[
            "No <cough=negation> and no rise in <lactate=negation> but <fever=>.",
            "No rise no <fever=>.",
            "<Surgery=negation> refused. Refused <surgery=negation>.",
            "No <cough but fever=>.",
        ],
    );
}

const NEGBIO: &str = "# a comment
{} >{dependency:/neg/} {}
{} <{dependency:/nmod:without/} {}
{} <{dependency:/dobj|nsubjpass/} ({lemma:/show|see/,tag:/V.*/} >{dependency:/neg/} {})
{} <{dependency:/dobj/} {lemma:/exclude/}=key";

#[test]
fn negbio_patterns_fit_v2_trees() {
    let hedges = RuleFile::new("uncertainty.txt", "{} >{} {lemma:/possible/} | <{dependency:/dobj/} {lemma:/suggest/}");
    check(
        &Importer::new(Tool::Negbio, "en").import(&[RuleFile::new("negation.txt", NEGBIO), hedges]).unwrap(),
        &[
            "There is no <mass=negation> or <effusion=negation>.",
            "There is no new <mass=>.",
            "She has <pneumonia=> without <effusion=negation>.",
            "The <scan=> did not show a <fracture=negation>.",
            "We excluded a <fracture=negation>. We did not exclude a <fracture=>.",
            "There is a possible <effusion=speculation>. This suggests <pneumonia=speculation>.",
        ],
    );
}

#[test]
fn an_extension_keeps_the_built_in_rules() {
    let extension =
        |tool, text| Importer::new(tool, "en").extend(true).import(&[RuleFile::new("rules", text)]).unwrap();
    check(&extension(Tool::Negex, "without [PREN]"), &["Without <pain=negation> in her <knee=>."]);
    check(
        &extension(Tool::Negex, "zilch\t\t[PREN]\nno biggie\t\t[PSEU]\nalas\t\t[CONJ]"),
        &["Zilch <fever=negation> but a <rash=>.", "No <fever=negation> alas <rash=>.", "No biggie <rash=>."],
    );
    check(
        &extension(Tool::Negbio, "{} <{dependency:/dobj/} {lemma:/dismiss/}"),
        &["We dismissed the <fracture=negation>.", "She denies <fever=negation>."],
    );
}

#[test]
fn chexperts_files_are_tried_in_their_order() {
    let files = [
        RuleFile::new("post_negation_uncertainty.txt", "{} >{} {lemma:/possible/}"),
        RuleFile::new("negation.txt", "{} >{dependency:/neg/} {}\n{} <{} {lemma:/exclude/}"),
        RuleFile::new("pre_negation_uncertainty.txt", "{} <{} ({lemma:/exclude/} >{dependency:/neg/} {})"),
    ];
    check(
        &Importer::new(Tool::Negbio, "en").import(&files).unwrap(),
        &[
            "<Pneumonia=speculation> cannot be excluded. We cannot exclude a <fracture=speculation>.",
            "<Pneumonia=negation> was excluded.",
            "There is no possible <effusion=negation>. There is a possible <effusion=speculation>.",
        ],
    );
}

#[test]
fn a_negbio_pattern_that_never_matched_is_no_loss() {
    let patterns = "{} <{dependency:/conj:and.or/} {}\n{} <{lemma:/obj/} {lemma:/see/}\n{} <{} {dependency:/see/}";
    let pack = import(Tool::Negbio, patterns);
    assert_eq!((lines(&pack.skipped), lines(&pack.warnings)), (vec![], vec![2, 3]));
    assert!(pack.lexicon.contains("and/or"));
}

#[test]
fn a_lost_rule_is_reported_with_its_line() {
    assert_eq!(
        lines(&import(Tool::Negex, "no\t\t[PREN]\n\nnot\nnor [NOPE]\n(?<!a)b [PREN]\n[PREN]").skipped),
        [3, 4, 5, 6]
    );
    assert_eq!(lines(&import(Tool::Pycontext, "no\tA\t\tforward\n\nnot\tA\t\tsideways\nnor\tA").skipped), [3, 4]);
    assert_eq!(lines(&import(Tool::Negspacy, "{\"preceding_negations\": [\"no\",\n1]}").skipped), [2]);
    let patterns = format!("{NEGBIO}\n{{}} >{{}} {{}}\n{{}} >>\n{{}} <{{dependency:/zz/}} {{lemma:/no/}}");
    assert_eq!(lines(&import(Tool::Negbio, &patterns).skipped), [6, 7, 8]);
    let rules = r#"{"context_rules": [{"literal": "no", "category": "A"},
        {"literal": "a", "category": "A", "pattern": [{"POS": "DET"}]},
        {"literal": "b", "category": "A", "terminated_by": ["B"]},
        {"literal": "No", "category": "B"}]}"#;
    let pack = import(Tool::Medspacy, rules);
    assert_eq!((lines(&pack.skipped), lines(&pack.warnings)), (vec![2, 3], vec![4]));
    assert!(pack.skipped[0].message.contains("POS") && pack.manifest.contains("line 3"));
}

#[test]
fn another_format_is_refused_and_no_pack_is_overwritten() {
    for tool in TOOLS {
        assert!(Importer::new(tool, "en").import(&[RuleFile::new("notes", "Dear colleague,")]).is_err());
    }
    let (pack, folder) = (import(Tool::Negex, "no [PREN]"), tempfile::tempdir().unwrap());
    pack.write(folder.path()).unwrap();
    assert!(pack.write(folder.path()).is_err());
}

#[test]
fn the_exit_code_tells_of_lost_rules() {
    let folder = tempfile::tempdir().unwrap();
    for (name, rules, code) in [("whole", "no [PREN]", 0), ("partial", "no [PREN]\nnot [X]", 1)] {
        std::fs::write(folder.path().join("rules.txt"), rules).unwrap();
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_negspec"));
        command.current_dir(&folder).args(["import", "negex", "rules.txt", "--lang", "en", "--out", name]);
        let output = command.output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("rules.txt: line 2"), code == 1);
        assert!(folder.path().join(name).join("pack.yaml").exists());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_phrase_stays_a_phrase(phrase in r##"[a-c{}\[\]*\\,:#"'&|-][a-c {}\[\]*\\,:#"'&|-]{0,8}"##, name in "\\PC{1,6}") {
        let phrase = format!("zz {phrase}");
        let rule = json!({"literal": phrase, "category": name, "direction": "FORWARD", "excluded_types": [name]});
        let analysis = load(&medspacy(json!([rule]))).analyze(&format!("{phrase} fever")).unwrap();
        prop_assert_eq!(analysis.findings.len(), 1);
    }
}
