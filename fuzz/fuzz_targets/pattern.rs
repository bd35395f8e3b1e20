//! The pattern of a search.
#![no_main]

use std::sync::LazyLock;

use negspec::{Pattern, Search};
use negspec_fuzz::{TEXT, accepted, pack};
use tempfile::TempDir;

static PACK: LazyLock<TempDir> = LazyLock::new(|| pack::write(pack::LEXICON, pack::RULES));

libfuzzer_sys::fuzz_target!(|written: &str| {
    let Some(pattern) = accepted(Pattern::new(written)) else { return };
    let Some(search) = accepted(Search::new(&pack::builder(PACK.path()), &pattern)) else { return };
    for capture in accepted(search.find(TEXT)).into_iter().flatten().flat_map(|found| found.captures) {
        assert!(TEXT.get(capture.span).is_some() && pattern.names().iter().any(|name| name == capture.name));
    }
});
