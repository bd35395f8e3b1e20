//! CoNLL-U, which is read, written back, and annotated over its own trees.
#![no_main]

use std::sync::LazyLock;

use negspec::Detector;
use negspec::syntax::conllu::Reader;
use negspec_fuzz::{accepted, analyze_tree};

static DETECTOR: LazyLock<Detector> = LazyLock::new(|| Detector::new("es").unwrap());

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&DETECTOR), |bytes: &[u8]| {
    for sentence in Reader::new(bytes).filter_map(accepted) {
        let (text, mut written) = (sentence.text(), String::new());
        sentence.write(&mut written, |_, _| {});
        assert_eq!(Reader::new(written.as_bytes()).next().unwrap().unwrap().tree().words(), sentence.tree().words());
        analyze_tree(&DETECTOR, text, sentence.tree().clone());
    }
});
