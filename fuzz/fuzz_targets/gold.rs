//! Gold in the format that `MEMBER` names, which is read and scored. For brat, a form feed ends the text.
#![no_main]

use std::sync::LazyLock;

use negspec::formats::Detectors;
use negspec::gold::{self, Evaluation};
use negspec::{Kind, ParserChoice};
use negspec_fuzz::{accepted, folder, member, pack};

static DETECTORS: LazyLock<Detectors> = LazyLock::new(|| {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    Detectors::new(pack::builder(pack::write(pack::LEXICON, pack::RULES).path()).parser(ParserChoice::None)).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let files = match (member(), bytes.first()) {
        ("brat", _) => ["gold.txt", "gold.ann"].into_iter().zip(bytes.splitn(2, |&byte| byte == b'\x0C')).collect(),
        ("jsonl", Some(b'{')) | ("bioscope", Some(b'<')) | ("sem", _) => vec![("gold", bytes)],
        _ => return,
    };
    let folder = folder(&files);
    let Some(records) = accepted(gold::read(&folder.path().join(files[files.len() - 1].0))) else { return };
    let Some(evaluation) = accepted(Evaluation::run(&records, &DETECTORS, &Kind::STANDARD, true)) else { return };
    assert!(evaluation.scores.figures().values().all(|tally| (0.0..=100.0).contains(&tally.f1())));
    for mistake in &evaluation.mistakes {
        mistake.display(&records, 20);
    }
});
