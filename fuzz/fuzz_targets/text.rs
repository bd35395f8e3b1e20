//! Text in the language that `MEMBER` names, under each profile in turn.
#![no_main]

use std::sync::LazyLock;

use negspec::{Detector, ParserChoice};
use negspec_fuzz::{analyze, member};

static DETECTORS: LazyLock<Vec<Detector>> = LazyLock::new(|| {
    let builder = Detector::builder().language(member()).terms(["fever", "dolor de cabeza", "fièvre", "发热", "حمى"]);
    let profiles = ["bioscope", "sem2012", "review", "nubes"].map(|profile| builder.clone().profile(profile));
    let builders = profiles.into_iter().chain([builder.clone().parser(ParserChoice::None), builder.clone(), builder]);
    builders.map(|builder| builder.build().unwrap()).collect()
});

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&DETECTORS), |bytes: &[u8]| {
    analyze(&DETECTORS[bytes.len() % DETECTORS.len()], &String::from_utf8_lossy(bytes));
});
