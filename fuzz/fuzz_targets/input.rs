//! A file of notes whose extension `MEMBER` names. A `txt` file may be found to be any of the others.
#![no_main]

use std::num::NonZero;
use std::sync::LazyLock;

use negspec::ParserChoice;
use negspec::formats::{Annotator, Destination, Detectors, Input, OutputFormat};
use negspec_fuzz::{accepted, folder, member, pack};

static ANNOTATOR: LazyLock<Annotator> = LazyLock::new(|| {
    let pack = pack::write(pack::LEXICON, pack::RULES);
    let builder = pack::builder(pack.path()).parser(ParserChoice::None).terms(["fever"]);
    let mut annotator = Annotator::new(Detectors::new(builder).unwrap(), OutputFormat::Jsonl);
    (annotator.keep_going, annotator.summary, annotator.threads) = (true, true, NonZero::new(1));
    annotator
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (name, mut output) = (format!("notes.{}", member().replace("ndjson", "jsonl")), Vec::new());
    let folder = folder(&[(&name, bytes)]);
    let run = ANNOTATOR.run(vec![Input::file(folder.path().join(&name))], Destination::stream(&mut output), |_| {});
    let Some(totals) = accepted(run) else { return };
    let lines = str::from_utf8(&output).unwrap().split_terminator('\n');
    assert!(lines.clone().count() >= totals.analysed + totals.failed);
    for line in lines {
        serde_json::from_str::<serde::de::IgnoredAny>(line).unwrap();
    }
});
