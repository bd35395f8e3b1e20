//! Packs of format 1 open whatever built-in names they use. `data/released/names` lists those of release 0.1.0.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use negspec::Detector;
use negspec::workbench::Workbench;

use crate::sandbox::Sandbox;
use crate::statuses::check_statuses;

const PACKS: [&str; 6] = ["ud", "en", "es", "fr", "zh", "ar"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The sort and the name of everything that a released pack had, with what it had from `ud`.
fn released(pack: &str) -> Vec<(String, String)> {
    let read = |pack| fs::read_to_string(root().join(format!("tests/data/released/names/{pack}.txt"))).unwrap();
    let mut names: Vec<(String, String)> = Vec::new();
    let bare = |name: &str| name.split('(').next().unwrap().to_owned();
    let space = |sort: &str| ["define", "path"].contains(&sort) as u8 + 2 * u8::from(sort == "class");
    for (sort, name) in (read(pack) + &read("ud")).split_whitespace().map(|both| both.split_once(':').unwrap()) {
        if !names.iter().any(|known| (space(&known.0), bare(&known.1)) == (space(sort), bare(name))) {
            names.push((sort.to_owned(), name.to_owned()));
        }
    }
    names
}

fn old_pack(base: &str, lexicon: &str, rules: &str) -> Sandbox {
    let manifest = format!("format: 1\nlanguage: {}\nextends: {base}\n", base.replace("ud", "xx"));
    Sandbox::with(&[("pack.yaml", &manifest), ("lexicon.yaml", lexicon), ("main.rules", rules)])
}

#[track_caller]
fn open(pack: &Sandbox) -> Detector {
    Detector::builder().rules(pack.path("")).build().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_released_name_can_be_used_and_disabled() {
    for pack in PACKS {
        let (mut lexicon, mut rules) = ("mine: {kind: negation, forms: [zilch]}\n".to_owned(), String::new());
        for (number, (sort, name)) in released(pack).into_iter().enumerate() {
            let parameters = name.split_once('(').map_or("", |(_, rest)| rest);
            match sort.as_str() {
                "class" => {
                    writeln!(lexicon, "{name}: {{forms: [word{number}]}}").unwrap();
                    writeln!(rules, "define use{number} = @{name}")
                }
                "path" => writeln!(rules, "define use{number} = anchor {name}"),
                "define" if parameters.is_empty() => writeln!(rules, "define use{number} = {name}"),
                "define" => writeln!(rules, "define use{number}({parameters} = {name}"),
                _ => writeln!(rules, "disable {name}"),
            }
            .unwrap();
        }
        open(&old_pack(pack, &lexicon, &rules));
    }
}

#[test]
fn every_released_rule_and_definition_can_be_overridden() {
    for pack in PACKS {
        let mut rules = String::new();
        for (sort, name) in released(pack) {
            match sort.as_str() {
                "class" => Ok(()),
                "path" => writeln!(rules, "override path {name} = next"),
                "define" => writeln!(rules, "override define {name} = all"),
                "scope" => writeln!(rules, "override scope {name} on @mine {{ let core = cue next }}"),
                "event" | "focus" | "reference" => {
                    writeln!(rules, "override {sort} {name} on @mine {{ let {sort} = cue next }}")
                }
                _ => writeln!(rules, "override {sort} {name} on @mine {{ when cue next }}"),
            }
            .unwrap();
        }
        open(&old_pack(pack, "mine: {kind: negation, forms: [zilch]}", &rules));
    }
}

#[test]
fn every_class_added_since_is_known_to_be_new() {
    for pack in PACKS {
        let listed = |pack: &str, key: &str| {
            let table = fs::read_to_string(root().join(format!("languages/{pack}/migrations/1.yaml"))).unwrap();
            let list = table.split_once(key).unwrap().1.split_once(']').unwrap().0;
            list.split([',', '[']).map(|name| name.trim().to_owned()).collect::<Vec<_>>()
        };
        let new = [listed(pack, "new_classes:"), listed("ud", "new_everywhere:")].concat();
        let old = released(pack);
        for file in fs::read_dir(root().join("lexicons")).unwrap().map(Result::unwrap) {
            let name = file.file_name().into_string().unwrap();
            if ![pack, "ud"].contains(&name.split('.').next().unwrap()) || name.ends_with(".markers.yaml") {
                continue;
            }
            let text = fs::read_to_string(file.path()).unwrap();
            let keys = text.lines().filter(|line| line.starts_with(char::is_lowercase));
            for (class, _) in keys.filter_map(|line| line.split_once(':')).filter(|(_, rest)| !rest.starts_with(" [")) {
                let is_old = old.iter().any(|(sort, name)| sort == "class" && name == class);
                assert!(is_old || new.iter().any(|name| name == class), "add `{class}` to the `new_classes` of {pack}");
            }
        }
    }
}

#[test]
fn a_retired_definition_stands_for_its_successor() {
    let rules = "scope mine on @mine { let core = until(onward, restarts) }";
    let detector = open(&old_pack("en", "mine: {kind: negation, forms: [zilch]}", rules));
    check_statuses(&detector, &["Zilch <fever=negation> or <chills=negation>, and she has a <rash=>."]);
}

#[test]
fn a_renamed_rule_is_overridden_and_a_renamed_class_added_to() {
    let lexicon = "mine: {kind: negation, forms: [nada]}\nnegative_coordinator: {forms: [nini]}";
    let rules = "override scope window on @mine { let core = cue next }\ndisable predicate\n\
        scope closed on @negator { let core = (after(cue) & @negative_coordinator) next }";
    let detector = open(&old_pack("fr", lexicon, rules));
    check_statuses(&detector, &["Nada <fièvre=negation> <toux=>.", "Pas <fièvre=> nini <toux=negation>."]);
}

#[test]
fn a_class_of_ones_own_stays_apart_from_a_newer_built_in_one() {
    let lexicon = "earlier: {forms: [petite]}\nmine: {kind: negation, forms: [nada]}";
    let rules = "scope mine on @mine { let core = after(cue) - @earlier }";
    let examples = ["Une petite <fracture=>.", "Nada <petite=> <fracture=negation>."];
    check_statuses(&open(&old_pack("fr", lexicon, rules)), &examples);

    let new = Sandbox::with(&[("pack.yaml", "format: 2\nextends: fr"), ("lexicon.yaml", "earlier: {forms: [petite]}")]);
    check_statuses(&open(&new), &["Une petite <fracture=historical>."]);
}

#[test]
fn a_pack_over_an_old_one_sees_the_names_that_it_took() {
    let sandbox = Sandbox::with(&[
        ("team/pack.yaml", "format: 1\nextends: en"),
        ("team/lexicon.yaml", "faculty: {kind: negation, forms: [zilch]}"),
        (
            "team/main.rules",
            "override define onward = cue next\noverride scope past_list on @faculty { let core = all }",
        ),
        ("site/pack.yaml", "format: 1\nextends: ../team"),
        ("site/main.rules", "override scope past_list on @faculty { let core = onward }"),
    ]);
    let detector = Detector::builder().rules(sandbox.path("site")).build().unwrap();
    check_statuses(&detector, &["<Cough=> zilch <fever=negation> <rash=>."]);
}

#[test]
fn check_names_each_change() {
    let rules = "disable past_list\noverride define restarts = joints\ndefine mine = onward";
    let pack = old_pack("en", "since_when: {forms: [lasting]}", rules);
    let found = Workbench::check(&[Workbench::open(pack.path("")).unwrap()]).unwrap();
    let messages: Vec<_> = found.iter().map(|diagnostic| diagnostic.message.as_str()).collect();
    for wanted in ["`past_list` has gone", "reads `restarts` now", "`onward` is no longer", "is now `@lasting`"] {
        assert!(messages.iter().any(|message| message.contains(wanted)), "{wanted}: {messages:?}");
    }
}
