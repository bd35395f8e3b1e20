//! A rule file.
#![no_main]

use negspec_fuzz::pack;

libfuzzer_sys::fuzz_target!(|rules: &[u8]| pack::run(pack::LEXICON, rules));
