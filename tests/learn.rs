//! `learn`, `--model` and `induce`, on made-up notes of a ward with a jargon of its own.

use std::sync::LazyLock;

use negspec::learn::LoadError;
use negspec::{Detector, Kind, Model};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const SIGNS: [&str; 8] = ["fever", "cough", "rash", "nausea", "chest pain", "wheeze", "back pain", "jaundice"];
/// Trained on [`WARD`] by an earlier build, over the English pack as it was then.
static STORED: LazyLock<Vec<u8>> = LazyLock::new(|| std::fs::read("tests/data/ward.model").unwrap());
/// The rules lack "zorp" and "nowt … nix", take "no" for a cue before "entry", and do not stop at "anyhoo".
const WARD: [&str; 7] = [
    "<Zorp> [{a}] anyhoo {b} in bed {n}.",
    "<No> [{a}] anyhoo {b} in bed {n}.",
    "<Zorp> [{a}].",
    "No entry for visitors in room {n}.",
    "Bed {n} has {a} and {b}.",
    "Bed {n} is <quasi>[stable].",
    "Bed {n} has <nowt> [{a}] <nix> [{b}].",
];

/// A record from a text with `<cue>` and `[scope]` marks.
pub fn record(marked: &str, kind: &str) -> Value {
    let (mut text, mut start, mut cue, mut scope) = (String::new(), 0, Vec::new(), Vec::new());
    for c in marked.chars() {
        match c {
            '<' | '[' => start = text.len(),
            '>' => cue.push([start, text.len()]),
            ']' => scope.push([start, text.len()]),
            _ => text.push(c),
        }
    }
    let annotations: Vec<_> =
        (!cue.is_empty()).then(|| json!({"kind": kind, "cue": cue, "scope": scope})).into_iter().collect();
    json!({"text": text, "annotations": annotations})
}

/// Each template with forty fillings, as JSON Lines.
fn gold(templates: &[&str], record: impl Fn(&str) -> Value) -> String {
    let fill = |(n, template): (usize, &&str)| {
        let text = template.replace("{a}", SIGNS[n % 8]).replace("{b}", SIGNS[(n / 3 + 1) % 8]);
        format!("{}\n", record(&text.replace("{n}", &n.to_string())))
    };
    (0..40).flat_map(|n| templates.iter().map(move |template| (n, template))).map(fill).collect()
}

fn ward() -> Sandbox {
    Sandbox::with(&[("ward.jsonl", &gold(&WARD, |text| record(text, "negation")))])
}

fn stored() -> Sandbox {
    let sandbox = Sandbox::with(&[]);
    sandbox.write("ward.model", &*STORED);
    sandbox
}

/// Each finding's cue and scope.
pub fn found(detector: &Detector, text: &str) -> Vec<String> {
    let findings = detector.analyze(text).unwrap().findings;
    findings.iter().map(|finding| format!("{}: {}", finding.cue.text(text), finding.scope.text(text))).collect()
}

fn with_model(bytes: &[u8]) -> Detector {
    Detector::builder().model(Model::from_bytes(bytes).unwrap()).build().unwrap()
}

#[track_caller]
fn knows_the_ward(detector: &Detector) {
    assert_eq!(found(detector, "Zorp fatigue anyhoo headache in bed 77."), ["Zorp: fatigue"]);
    assert_eq!(found(detector, "No fatigue anyhoo headache in bed 77."), ["No: fatigue"]);
    assert_eq!(found(detector, "Bed 77 is quasistable."), ["quasi: stable"]);
    assert_eq!(found(detector, "No entry for visitors in room 77."), [""; 0]);
}

#[test]
fn a_model_learns_cues_and_scopes_reproducibly_and_holds_no_text() {
    let sandbox = ward();
    let report = sandbox.expect(0, "learn ward.jsonl --lang en --out a.model");
    assert!(report.contains("negation.scope") && report.contains("is better than the rules"), "{report}");
    sandbox.expect(0, "learn ward.jsonl --lang en --out b.model");
    let bytes = std::fs::read(sandbox.path("a.model")).unwrap();
    assert!(bytes == std::fs::read(sandbox.path("b.model")).unwrap());
    let readable = String::from_utf8_lossy(&bytes).to_lowercase();
    assert!(["zorp", "anyhoo", "fever", "visitors"].iter().all(|word| !readable.contains(word)));

    let detector = with_model(&bytes);
    knows_the_ward(&detector);
    assert_eq!(found(&detector, "Bed 77 has nowt fatigue nix headache."), ["nowt nix: fatigue headache"]);
    let analysis =
        detector.analyze_targets("Zorp fatigue anyhoo headache in bed 77. Possible flu.", [5..12, 20..28]).unwrap();
    assert!(analysis.targets[0].negated() && !analysis.targets[1].negated());
    assert!(analysis.findings[0].confidence.unwrap() > 0.5);
    // The gold says nothing of speculation, so that is left to the rules.
    assert_eq!((analysis.findings[1].kind, analysis.findings[1].confidence), (Kind::SPECULATION, None));
}

#[test]
fn markup_in_the_gold_changes_nothing_that_is_learnt() {
    let sandbox = ward();
    sandbox.write("export.jsonl", gold(&WARD, |text| record(&text.replace(' ', "&#32;"), "negation")));
    let [plain, export] = ["ward", "export"].map(|name| {
        sandbox.expect(0, &format!("learn {name}.jsonl --lang en --out {name}.model"));
        sandbox.expect(0, &format!("induce {name}.jsonl --lang en --out {name}"));
        (std::fs::read(sandbox.path(&format!("{name}.model"))).unwrap(), sandbox.read(&format!("{name}/lexicon.yaml")))
    });
    assert_eq!(plain.1, export.1);
    assert!(plain.0 == export.0);
}

#[test]
fn events_and_references_are_learnt_where_the_gold_has_them() {
    let with_roles = |marked: &str| {
        let mut plain = record(marked, "negation");
        let text = plain["text"].as_str().unwrap().to_owned();
        for (layer, word) in [("event", "flare"), ("reference", "chart")] {
            let start = text.find(word).unwrap();
            plain["annotations"][0][layer] = json!([[start, start + word.len()]]);
        }
        plain
    };
    let sandbox =
        Sandbox::with(&[("r.jsonl", &gold(&["Bed {n} of the chart shows <no> [{a} with flare]."], with_roles))]);
    let report = sandbox.expect(0, "learn r.jsonl --lang en --out r.model");
    for figure in ["negation.event", "negation.reference"] {
        assert!(report.lines().any(|line| line.starts_with(figure) && line.contains("model")), "{report}");
    }
    let text = "Bed 77 of the chart shows no fatigue with flare.";
    let analysis = with_model(&std::fs::read(sandbox.path("r.model")).unwrap()).analyze(text).unwrap();
    assert_eq!(
        [&analysis.findings[0].event, &analysis.findings[0].reference].map(|own| own.text(text)),
        ["flare", "chart"]
    );
}

#[test]
fn a_stored_model_still_gives_its_answers() {
    knows_the_ward(&with_model(&STORED));
    assert!(Model::from_bytes(&STORED).unwrap().to_bytes() == *STORED);
}

#[test]
fn a_model_that_is_no_better_says_so_and_changes_nothing() {
    let sandbox =
        Sandbox::with(&[("plain.jsonl", &gold(&["Bed {n} has <no> [{a}]."], |text| record(text, "negation")))]);
    assert!(sandbox.expect(0, "learn plain.jsonl --lang en --out a.model").contains("no better than the rules"));
    let detector = with_model(&std::fs::read(sandbox.path("a.model")).unwrap());
    let text = "Denies fever, and the rash is not itchy.\nNo:\n- cough\n- wheeze";
    assert_eq!(found(&detector, text), found(&Detector::new("en").unwrap(), text));
}

#[test]
fn a_cue_of_the_rules_is_not_dropped_just_because_the_gold_lacks_it() {
    let idle =
        ["Bed {n} is never moved.", "Bed {n} is not here.", "Bed {n} is without a lamp.", "Bed {n} has <no> [{a}]."];
    let sandbox = Sandbox::with(&[("g.jsonl", &gold(&idle, |text| record(text, "negation")))]);
    sandbox.expect(0, "learn g.jsonl --lang en --out g.model");
    let detector = with_model(&std::fs::read(sandbox.path("g.model")).unwrap());
    assert_eq!(found(&detector, "Bed 77 is never moved."), [""; 0]);
    assert_eq!(found(&detector, "Bed 77 denies fever."), ["denies: fever"]);
}

#[test]
fn too_few_statuses_are_counted_as_mentions() {
    let mention = |n: usize| json!({"text": format!("Fever {n}."), "targets": [{"span": [0, 5], "negated": n < 7}]});
    let sandbox = Sandbox::with(&[("t.jsonl", &(0..206).map(|n| format!("{}\n", mention(n))).collect::<String>())]);
    assert!(sandbox.expect(1, "learn t.jsonl --lang en --out t.model").contains("206 mentions (7 negated)"));
}

#[test]
fn target_status_is_learnt_without_cues() {
    let target = |marked: &str| {
        let plain = record(marked, "negation");
        let (start, end) = (marked.find('[').unwrap(), marked.find(']').unwrap() - 1);
        json!({"text": plain["text"], "targets": [{"span": [start, end], "negated": marked.contains("zorp")}]})
    };
    let sandbox = Sandbox::with(&[("t.jsonl", &gold(&["Bed {n} has zorp [{a}].", "Bed {n} has some [{a}]."], target))]);
    sandbox.expect(0, "learn t.jsonl --lang en --out t.model");
    let text = "She has zorp fatigue.";
    let analysis =
        with_model(&std::fs::read(sandbox.path("t.model")).unwrap()).analyze_targets(text, Some(13..20)).unwrap();
    let [evidence] = analysis.targets[0].evidence[..] else { panic!("{analysis:?}") };
    let finding = &analysis.findings[evidence.finding];
    assert_eq!((evidence.kind, &finding.rules[..]), (Kind::NEGATION, &["model"][..]));
    assert_eq!(finding.cue.text(text), "zorp");
    assert!(analysis.targets[0].confidence.unwrap() > 0.5);
}

#[test]
fn hedging_is_learnt_from_sentences_without_cues() {
    let sentence = |text: &str| {
        let hedges: Vec<_> =
            text.contains("mebbe").then(|| json!({"kind": "speculation", "cue": []})).into_iter().collect();
        json!({"text": text, "annotations": hedges})
    };
    let sandbox = Sandbox::with(&[("s.jsonl", &gold(&["Bed {n} has mebbe {a}.", "Bed {n} has some {a}."], sentence))]);
    sandbox.expect(0, "learn s.jsonl --lang en --out s.model");
    let detector = with_model(&std::fs::read(sandbox.path("s.model")).unwrap());
    assert_eq!(found(&detector, "She has mebbe fatigue. He has some fatigue."), ["mebbe: fatigue"]);
}

#[test]
fn the_outputs_and_explain_show_the_model() {
    let sandbox = stored();
    let options = "--model ward.model --text \"No entry for visitors in room 7. Zorp cough. No rash anyhoo fever.\"";
    let explained = sandbox.expect(0, &format!("explain {options}"));
    for line in [
        "drops the negation cue \"No\"",
        "adds the negation cue \"Zorp\"",
        "changes the scope of \"No\"",
        "overruling @",
        "word=\"anyhoo\"",
    ] {
        assert!(explained.contains(line), "{line}\n{explained}");
    }
    assert!(sandbox.expect(0, &format!("annotate {options} --output jsonl")).contains("\"confidence\":"));
    let table = sandbox.expect(0, &format!("annotate {options} --output csv"));
    let column = |row: &str| row.rsplit(',').nth(1).unwrap().to_owned();
    let cells: Vec<String> = table.lines().map(column).collect();
    assert!(cells[0] == "confidence" && cells[1].parse::<f32>().unwrap() > 0.5, "{table}");
}

#[test]
fn a_mismatch_is_a_clear_error() {
    let sandbox = stored();
    sandbox.write("mine/pack.yaml", "format: 1\nextends: en\n");
    sandbox.write("es.jsonl", r#"{"lang": "es", "text": "Sin fiebre."}"#);
    for (options, reason) in [
        ("--lang es --text x", "for the language `en`, not `es`"),
        ("es.jsonl", "for the language `en`, not `es`"),
        ("--profile bioscope --text x", "for the profile `default`, not `bioscope`"),
        ("--rules mine --text x", "over the built-in pack `en`, not a folder of rules"),
        ("--parser none --text x", "with a parser"),
    ] {
        let message = sandbox.expect(1, &format!("annotate --model ward.model {options}"));
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_users_pack_may_move_but_not_change() {
    let (sandbox, lexicon) = (ward(), "slang: {kind: negation, forms: [zilch]}\n");
    for folder in ["mine", "moved", "changed"] {
        sandbox.write(&format!("{folder}/pack.yaml"), "format: 1\nextends: en\n");
    }
    sandbox.write("mine/lexicon.yaml", lexicon);
    sandbox.write("moved/lexicon.yaml", format!("# Ours.\r\n{}", lexicon.replace('\n', "\r\n")));
    sandbox.write("changed/lexicon.yaml", lexicon.replace("zilch", "nada"));
    for folder in ["mine", "moved", "changed"] {
        sandbox.write(&format!("{folder}/main.rules"), "veto odd on @slang{when cue&\"a # b\"}  # Never.");
    }
    sandbox.expect(0, "learn ward.jsonl --rules mine --out a.model");
    assert!(sandbox.expect(0, "fmt moved").contains("1 of 1"));
    sandbox.expect(0, "annotate --model a.model --rules moved --text x");
    sandbox.write("moved/main.rules", sandbox.read("moved/main.rules").replace("# b", "# c"));
    assert!(sandbox.expect(1, "annotate --model a.model --rules moved --text x").contains("checksum"));
    assert!(sandbox.expect(1, "annotate --model a.model --rules changed --text x").contains("checksum"));
    assert!(sandbox.expect(1, "annotate --model a.model --text x").contains("not the built-in pack"));
}

#[test]
fn a_damaged_or_newer_model_is_a_clear_error() {
    let error = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b"{}"), LoadError::NotAModel);
    assert_eq!(error(&[&STORED[..16], &[3], &STORED[17..]].concat()), LoadError::Version(3));
    for at in (20..STORED.len()).step_by(STORED.len() / 50) {
        assert_eq!(error(&STORED[..at]), LoadError::Corrupt);
        assert_eq!(error(&[&STORED[..at], &[!STORED[at]], &STORED[at + 1..]].concat()), LoadError::Corrupt);
    }
}

#[test]
#[cfg(not(feature = "neural"))]
fn a_build_without_encoders_names_the_feature() {
    let sandbox = ward();
    sandbox.write("a.model", [&STORED[..16], &[2], &STORED[17..]].concat());
    assert!(sandbox.expect(1, "annotate --model a.model --text x").contains("--features neural"));
    assert!(sandbox.expect(2, "learn ward.jsonl --lang en --encoder bert --out b").contains("--features neural"));
}

#[test]
fn unusable_gold_is_a_clear_error_and_leaves_no_file() {
    let sandbox = ward();
    let gold = sandbox.read("ward.jsonl");
    sandbox.write("few.jsonl", gold.lines().take(9).collect::<Vec<_>>().join("\n"));
    sandbox.write("cut.jsonl", &gold[..gold.len() - 9]);
    sandbox.write("es.jsonl", gold.replace("{\"text\"", "{\"lang\":\"es\",\"text\""));
    for command in ["learn", "induce"] {
        for (file, reason) in [("few", "too little"), ("cut", "line 280"), ("es", "is in `es`, not in `en`")] {
            let message = sandbox.expect(1, &format!("{command} {file}.jsonl --lang en --out out"));
            assert!(message.contains(reason) && !sandbox.path("out").exists(), "{message}");
        }
    }
    sandbox.write("kind.jsonl", gold.replace("negation", "negaton"));
    assert!(sandbox.expect(1, "learn kind.jsonl --lang en --out out").contains("`negation`"));
    sandbox.expect(2, "learn ward.jsonl --lang en --out ward.jsonl");
    assert_eq!(sandbox.read("ward.jsonl"), gold);
}

#[test]
fn an_induced_pack_stands_alone_and_holds_no_sentence() {
    let sandbox = ward();
    sandbox.write(
        "ward.jsonl",
        sandbox.read("ward.jsonl") + &gold(&["Bed {n} has <no> [{a}]."], |text| record(text, "negation")),
    );
    sandbox.expect(0, "induce ward.jsonl --lang en --out pack");
    assert!(!sandbox.read("pack/pack.yaml").contains("extends") && !sandbox.path("pack/tests").exists());
    let written = sandbox.read("pack/lexicon.yaml") + &sandbox.read("pack/main.rules");
    assert!(
        written.contains("# 80 of 80 (100%)") && written.contains("\"no entry\"") && !written.contains("visitors"),
        "{written}"
    );
    knows_the_ward(&Detector::builder().rules(sandbox.path("pack")).build().unwrap());
    assert!(sandbox.expect(1, "induce ward.jsonl --lang en --out pack").contains("already exists"));

    sandbox.expect(0, "induce ward.jsonl --lang en --out tested --tests");
    assert!(sandbox.read("tested/tests/gold.yaml").contains("Zorp"));
    sandbox.expect(0, "test tested");
}

#[test]
fn an_induced_pack_holds_no_name() {
    let named = [
        "<No> [{a}] Okafor says {b} in bed {n}.",
        "<No> [{a}] Dr. Brown saw {b}. Brown sputum.",
        "Lindqvist no {a} ward {n}.",
        "<no> [{a}] kowalczyk saw {b}",
        "<NO> [RASH] NAKAMURA SAW BED {n}",
        "Then <Haddad doubts> [{a}].",
    ];
    let sandbox = ward();
    sandbox.write("named.jsonl", gold(&named, |text| record(text, "negation")));
    for (folder, options) in [("alone", ""), ("extended", "--extend")] {
        sandbox.expect(0, &format!("induce ward.jsonl named.jsonl --lang en --out {folder} {options}"));
        let written = ["lexicon.yaml", "main.rules"].map(|name| sandbox.read(&format!("{folder}/{name}"))).concat();
        let names = ["okafor", "brown", "lindqvist", "kowalczyk", "nakamura", "haddad"];
        assert!(
            written.contains("anyhoo") && !names.iter().any(|name| written.to_lowercase().contains(name)),
            "{written}"
        );
    }
}

#[test]
fn an_extension_has_only_what_the_built_in_pack_lacks() {
    let sandbox = ward();
    sandbox.expect(0, "induce ward.jsonl --lang en --out pack --extend");
    let lexicon = sandbox.read("pack/lexicon.yaml");
    assert!(lexicon.contains("\"zorp\"") && !lexicon.contains("\"no\""), "{lexicon}");
    let detector = Detector::builder().rules(sandbox.path("pack")).build().unwrap();
    knows_the_ward(&detector);
    assert_eq!(found(&detector, "Possible flu."), ["Possible: flu"]);
}

#[test]
fn a_model_gives_sound_spans_on_any_text() {
    let detector = with_model(&STORED);
    let word = prop::sample::select(vec![
        "Zorp ",
        "no ",
        "entry ",
        "nowt ",
        "nix ",
        "quasistable ",
        "quasisTÄble",
        "anyhoo ",
        "fever",
        "(",
        ")",
        ", ",
        ":\n- ",
        "未",
        ". ",
    ]);
    let long = prop::sample::select(vec![String::new(), "cough, no rash or quasistable ".repeat(70)]);
    proptest!(|(words in prop::collection::vec(word, 1..40), long in long)| {
        let text = words.concat() + &long + &words.concat();
        let targets: Vec<_> = text.match_indices("fever").map(|(at, word)| at..at + word.len()).collect();
        let analysis = detector.analyze_targets(&text, targets).unwrap();
        for finding in &analysis.findings {
            prop_assert!(!finding.cue.is_empty() && finding.cue.iter().all(|cue| !finding.scope.overlaps(cue)));
            prop_assert!(finding.cue.iter().chain(finding.scope.iter()).all(|span| text.get(span.clone()).is_some()));
            prop_assert!(finding.confidence.is_none_or(|sure| (0.0..=1.0).contains(&sure)));
        }
        let mut evidence = analysis.targets.iter().flat_map(|target| &target.evidence);
        prop_assert!(evidence.all(|own| own.finding < analysis.findings.len()));
    });
}
