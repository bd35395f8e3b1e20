//! A rule file, which is run and formatted.
#![no_main]

use negspec::workbench::format;
use negspec_fuzz::{accepted, pack};

libfuzzer_sys::fuzz_target!(|rules: &[u8]| {
    pack::run(pack::LEXICON, rules);
    if let Some(tidy) = str::from_utf8(rules).ok().and_then(|rules| accepted(format("main.rules", rules))) {
        assert_eq!(format("main.rules", &tidy).unwrap(), tidy);
    }
});
