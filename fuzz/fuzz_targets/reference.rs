//! The compiled matcher against the reference evaluator.
#![no_main]

#[path = "../../tests/reference/mod.rs"]
mod reference;

libfuzzer_sys::fuzz_target!(|choices: &[u8]| reference::compare(choices));
