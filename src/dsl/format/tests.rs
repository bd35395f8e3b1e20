//! What must hold of the layout, for the built-in rules with any white space and comments between their tokens.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use regex::{Captures, Regex};

use super::format;
use crate::dsl::parse;
use crate::linear::Random;
use crate::pack::Pack;

/// Strings and regular expressions, comments, white space, and the signs that need none round them. It shares nothing
/// with the formatter's own reader.
static LEXEME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"("(?:\\.|[^"\\])*"|/(?:\\.|[^/\\])+/)|(#[^\r\n]*)(\s*)|(\s*[|&,\[\]{})]\s*|\s+)"#).unwrap()
});

const GAPS: [&str; 12] =
    [" ", " ", " ", "\t  ", "\u{A0}", "\n", "\r\n", "\n\n\n", " # é \"\n", "\n# {\n\n", "\n\n## 无 \n", "#\n#\n"];

fn scrambled(text: &str, seed: u64) -> String {
    let mut random = Random::new(seed);
    // From a few changes to one at every gap.
    let rarity = [1, 3, 20][random.below(3)];
    let mut gap = |may_close: bool| match random.below(rarity) {
        0 => GAPS[random.below(GAPS.len())],
        _ if may_close => "",
        _ => " ",
    };
    let replace = |found: &Captures| match (found.get(2), found.get(4).map(|signs| signs.as_str().trim())) {
        (Some(comment), _) => format!("{}\n{}", comment.as_str(), gap(true)),
        (_, Some("")) => gap(false).to_owned(),
        (_, Some(sign)) => [gap(true), sign, gap(true)].concat(),
        _ => found[0].to_owned(),
    };
    LEXEME.replace_all(text, replace).into_owned()
}

fn comments(text: &str) -> Vec<&str> {
    LEXEME.captures_iter(text).filter_map(|found| Some(found.get(2)?.as_str().trim_end())).collect()
}

fn without_places(value: impl std::fmt::Debug) -> String {
    static PLACE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"Place \{[^}]*\}").unwrap());
    PLACE.replace_all(&format!("{value:?}"), "").into_owned()
}

/// The built-in language or preset that is picked, with no words, which only slow its compilation.
fn pack(picked: Index) -> Pack {
    let names = [crate::languages(), crate::presets()].concat();
    let name = picked.get(&names);
    let mut pack = Pack::language(name).or_else(|_| Pack::preset(name)).unwrap();
    for class in pack.layers.iter_mut().flat_map(|layer| &mut layer.classes) {
        [&mut class.forms, &mut class.lemmas, &mut class.patterns].into_iter().for_each(Vec::clear);
    }
    pack
}

fn rule_files(pack: &Pack) -> Vec<usize> {
    (0..pack.sources.len()).filter(|&file| pack.sources[file].path.ends_with(".rules")).collect()
}

/// The rules as they are written, tests included, and as they are compiled.
fn meaning(pack: &Pack) -> String {
    let program = pack.compile(None).unwrap();
    let items = Vec::from_iter(pack.layers.iter().map(|layer| &layer.items));
    without_places((items, &program.phases, &program.code, &program.lexicon.class_names))
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn it_is_idempotent_and_keeps_comments(picked: Index, seed: u64) {
        let pack = pack(picked);
        for file in rule_files(&pack) {
            let untidy = scrambled(&pack.sources[file].text, seed);
            let tidy = format(file, &untidy).unwrap();
            prop_assert_eq!(comments(&tidy), comments(&untidy));
            let again = format(file, &tidy).unwrap();
            prop_assert_eq!(again.lines().zip(tidy.lines()).find(|(new, old)| new != old), None);
            prop_assert!(again == tidy);
        }
    }

    #[test]
    fn it_leaves_the_compiled_rules_equal(picked: Index, seed: u64) {
        let mut pack = pack(picked);
        let before = meaning(&pack);
        pack.layers.iter_mut().for_each(|layer| layer.items.clear());
        for file in rule_files(&pack) {
            let tidy = format(file, &scrambled(&pack.sources[file].text, seed)).unwrap();
            let layer = pack.layers.iter_mut().find(|layer| file < layer.files_end).unwrap();
            layer.items.extend(parse(file, &tidy).unwrap());
            pack.sources[file].text = tidy;
        }
        prop_assert!(meaning(&pack) == before);
    }
}
