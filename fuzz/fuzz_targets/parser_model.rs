//! A damaged parser model, which then parses. The rules read its tree.
#![no_main]

use std::sync::LazyLock;

use negspec::syntax::conllu::Reader;
use negspec::syntax::train::{Settings, Trainer};
use negspec::syntax::{BuiltinParser, Layer, Parser, Tree};
use negspec_fuzz::damage::damage;
use negspec_fuzz::{TEXT, analyze_tree, pack};

/// Every list has an item, for the damage to change.
const SETTINGS: &str = "{spelling: {ignore: ـ, fold: أا}, prefixing: true, passes: 4, \
    words: {proclitics: [و, و ل], enclitics: [ه, me lo], unaccent_hosts: true}}";

static MODEL: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let treebank: Vec<_> = Reader::new(&include_bytes!("../../tests/data/tiny-es.conllu")[..]).flatten().collect();
    let mut trainer = Trainer::new(Settings::from_yaml(SETTINGS).unwrap());
    trainer.add_treebank(&[&treebank[..]; 4].concat());
    trainer.train(|_| {}).unwrap()
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&MODEL), |choices: &[u8]| {
    let Ok(parser) = BuiltinParser::from_bytes(damage(&MODEL, 64, choices).into()) else { return };
    let mut tree = Tree::default();
    parser.parse(TEXT, Layer::Morphology, &mut tree).unwrap();
    analyze_tree(&pack::DETECTOR, TEXT, tree);
});
