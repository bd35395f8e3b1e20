//! Times each stage in each language. A step includes those before it, so a stage costs the difference.
//!
//! The notes are invented, and short enough to stay in cache: long, varied text runs slower.

use std::fs;
use std::hint::black_box;

use criterion::{Criterion, Throughput};
use negspec::{Detector, ParserChoice};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for code in negspec::languages() {
        let note = fs::read_to_string(format!("{}/benches/notes/{code}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let options = Detector::builder().language(&code);
        let full = options.build().unwrap();
        let surface = options.clone().parser(ParserChoice::None).build().unwrap();
        let terms = options.clone().terms(note.split_whitespace().step_by(5)).build().unwrap();

        let mut group = criterion.benchmark_group(&code);
        group.bench_function("load", |timer| timer.iter(|| options.build()));
        group.throughput(Throughput::Bytes(note.len() as u64));
        group.bench_function("tokens, lexicon and layout", |timer| timer.iter(|| full.sentences(black_box(&note))));
        group.bench_function("and rules", |timer| timer.iter(|| surface.analyze(black_box(&note))));
        group.bench_function("and the trees that rules read", |timer| timer.iter(|| full.analyze(black_box(&note))));
        group.bench_function("and terms and their status", |timer| timer.iter(|| terms.analyze(black_box(&note))));
        group.bench_function("every tree, without rules", |timer| timer.iter(|| full.parse(black_box(&note))));
        group.finish();
    }
    criterion.final_summary();
}
