//! A lexicon.
#![no_main]

use negspec_fuzz::pack;

const RULES: &[u8] = b"scope rest on any { let scope = after(anchor) }\nprofile wide {}";

libfuzzer_sys::fuzz_target!(|lexicon: &[u8]| pack::run(lexicon, RULES));
