//! What must hold for any rule, tree and text.

use std::sync::LazyLock;

use negspec::{Detector, Target};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{reference, sound};

static DETECTORS: LazyLock<Vec<Detector>> =
    LazyLock::new(|| negspec::languages().iter().map(|code| Detector::new(code).unwrap()).collect());

/// Cues, layout and awkward characters of all five languages.
const PIECES: &str = "no|not|without|denies|afebrile|cannot be excluded|may|or|but|fever|is|the|history of|if|mother|\
    sin|ni|descarta|del|dámelo|afebril|ne|pas|n'|aucun|du|apyrétique|无|不|没有|排除|可能|的|、|。|لا|ولم|مش|ﻻ|قد|بدون|لاسلكية|ـ|\u{64E}|\
    ,|.|:|?|-|(|)|(-)|[ ]|[x]|\n|\n\n|\n- |\r\n|\t|  |Family history:|1.|\u{301}|\u{200B}|İ|ß|ﷺ|😀";

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![8 => select(PIECES.split('|').collect::<Vec<_>>()).prop_map(String::from), 1 => ".{1,4}"];
    vec((piece, select(vec![" ", " ", ""])), 0..40)
        .prop_map(|pieces| pieces.into_iter().map(|(piece, gap)| piece + gap).collect())
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_compiled_matcher_equals_the_reference_evaluator(choices in vec(any::<u8>(), 0..1500)) {
        reference::compare(&choices);
    }

    #[test]
    fn spans_are_in_bounds_and_on_character_boundaries(text in text(), edges: [(Index, Index); 2]) {
        let bounds: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
        let targets = edges.map(|(start, end)| *start.get(&bounds)..*end.get(&bounds));
        for detector in DETECTORS.iter() {
            let asked = targets.iter().filter(|span| !span.is_empty()).cloned();
            sound::check(&text, &detector.analyze_targets(&text, asked).unwrap());
        }
    }

    #[test]
    fn skipping_the_parse_loses_nothing(text in text()) {
        for detector in DETECTORS.iter() {
            let every_tree = detector.parse(&text).unwrap();
            let eager = detector.analyze_parsed(&text, &every_tree, Vec::<Target>::new()).unwrap();
            prop_assert_eq!(detector.analyze(&text).unwrap(), eager);
        }
    }
}
