//! Times each layer of the built-in parsers. A layer includes those before it.
//!
//! The notes are short enough to stay in cache: long, varied text runs slower.

use std::fs;
use std::hint::black_box;

use criterion::{Criterion, Throughput};
use negspec::Detector;
use negspec::syntax::{BuiltinParser, Layer, Parser, Tree};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let root = env!("CARGO_MANIFEST_DIR");
    for code in negspec::languages() {
        let note = fs::read_to_string(format!("{root}/benches/notes/{code}.txt")).unwrap();
        let sentences = Detector::new(&code).unwrap().sentences(&note).unwrap();
        let model = &*fs::read(format!("{root}/languages/{code}/parser.model")).unwrap().leak();
        let (parser, mut tree) = (BuiltinParser::from_bytes(model.into()).unwrap(), Tree::default());

        let mut group = criterion.benchmark_group(format!("parser {code}"));
        group.bench_function("load", |timer| timer.iter(|| BuiltinParser::from_bytes(black_box(model).into())));
        group.throughput(Throughput::Bytes(note.len() as u64));
        for layer in [Layer::Tags, Layer::Heads, Layer::Morphology] {
            let mut parse = |sentence: &str| {
                tree.clear();
                parser.parse(black_box(sentence), layer, &mut tree).unwrap();
            };
            group.bench_function(format!("{layer:?}"), |timer| {
                timer.iter(|| sentences.iter().for_each(|span| parse(&note[span.clone()])));
            });
        }
        group.finish();
    }
    criterion.final_summary();
}
