//! The `manifest` or the `suite` of a small pack, which is then checked and tested.
#![no_main]

use std::fs;

use negspec::workbench::{TestOptions, Workbench};
use negspec_fuzz::{TEXT, accepted, analyze, member, pack};

libfuzzer_sys::fuzz_target!(init: {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
}, |bytes: &[u8]| {
    let folder = pack::write(pack::LEXICON, pack::RULES);
    if member() == "manifest" {
        // It names files to open, and without these it can name only those of its own folder.
        if bytes.iter().any(|byte| b"/\\".contains(byte)) || bytes.windows(2).any(|two| two == b"..") {
            return;
        }
        fs::write(folder.path().join("pack.yaml"), bytes).unwrap();
        accepted(pack::builder(folder.path()).terms(["fever"]).build()).iter().for_each(|own| analyze(own, TEXT));
        return;
    }
    fs::create_dir(folder.path().join("tests")).unwrap();
    fs::write(folder.path().join("tests/suite.yaml"), bytes).unwrap();
    let mut options = TestOptions::default();
    options.cases = 2;
    let report = accepted(Workbench::open(folder.path())).and_then(|pack| accepted(pack.test(&options)));
    report.iter().for_each(|report| drop(report.to_string()));
});
