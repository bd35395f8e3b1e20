//! A list or a table of terms, which are then looked for in the list itself.
#![no_main]

use negspec::Detector;
use negspec::formats::read_terms;
use negspec_fuzz::{TEXT, accepted, analyze, folder};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = if bytes.starts_with(b"term") { "terms.csv" } else { "terms.txt" };
    let Some(terms) = accepted(read_terms(&folder(&[(name, bytes)]).path().join(name))) else { return };
    let Some(detector) = accepted(Detector::builder().language("en").terms(terms).build()) else { return };
    analyze(&detector, &format!("{TEXT} {}", String::from_utf8_lossy(bytes).replace(['*', '~'], "")));
});
