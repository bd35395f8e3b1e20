//! A damaged learnt model, which then revises the rules' answers.
#![no_main]

use std::sync::LazyLock;

use negspec::gold::{Annotation, Record, Status};
use negspec::{Detector, Kind, Model, Target};
use negspec_fuzz::damage::damage;
use negspec_fuzz::{TEXT, accepted, analyze, pack};

/// The pack is compiled again for each model.
const RULES: &[u8] = b"scope rest on any { let scope = after(anchor) }";
const LEXICON: &[u8] = b"no: {kind: negation, forms: ['no', '[a]febrile']}\nmay: {kind: speculation, forms: [may]}";

/// Trained over that pack, with the built-in pack's answers as its gold.
static MODEL: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let teacher =
        Detector::builder().language("en").profile("bioscope").terms(["fever", "rash", "flu"]).build().unwrap();
    let record = |number: usize| {
        let text = format!("{} on day {number}.", TEXT.split('.').nth(number % 3).unwrap());
        let analysis = teacher.analyze(&text).unwrap();
        let targets = analysis.targets.iter().map(|own| Status {
            target: Target::from(own.span.clone()),
            fields: vec![(Kind::NEGATION, own.negated())],
        });
        let annotations = Some(analysis.findings.iter().map(Annotation::from).collect());
        let tokens = text.split_whitespace().map(|word| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            start..start + word.len()
        });
        Record { tokens: tokens.collect(), text, annotations, targets: targets.collect(), ..Record::default() }
    };
    let records: Vec<_> = (0..90).map(record).collect();
    let folder = pack::write(LEXICON, RULES);
    negspec::learn::train(&pack::builder(folder.path()), &records).unwrap().model.to_bytes()
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&MODEL), |choices: &[u8]| {
    let Ok(model) = Model::from_bytes(&damage(&MODEL, 1, choices)) else { return };
    if let Some(detector) = accepted(pack::builder(pack::write(LEXICON, RULES).path()).model(model).build()) {
        analyze(&detector, TEXT);
    }
});
