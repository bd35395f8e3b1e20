//! A slow evaluator of the rule language, written from its reference and sharing nothing with the engine.
//!
//! Random bytes choose a sentence, its tree and a rule. The property tests and the fuzzer both call [`compare`].

mod meaning;
mod sentence;

use std::fs;

use arbitrary::Unstructured;
use negspec::{Detector, ParsedSentence, ParserChoice, Target};

use sentence::{Sentence, Words};

const MANIFEST: &str = "format: 1";
const LEXICON: &str = "mark: {kind: negation, forms: [cue]}\nsome: {forms: [aa, bb]}\nother: {forms: [bb, dd, ',']}";

/// Panics unless the engine gives each cue of the chosen sentence the set that the chosen rule means.
pub fn compare(bytes: &[u8]) {
    let mut choices = Unstructured::new(bytes);
    let set = meaning::set(&mut choices, 4);
    let sentence = Sentence::choose(&mut choices);

    let rules = format!("focus chosen on @mark {{ let focus = {} }}", set.source);
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [("pack.yaml", MANIFEST), ("lexicon.yaml", LEXICON), ("chosen.rules", &rules)] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let detector = Detector::builder().rules(folder.path()).parser(ParserChoice::None).build();
    let detector = detector.unwrap_or_else(|error| panic!("{error}"));
    let parsed = [ParsedSentence { span: 0..sentence.text.len(), tree: sentence.tree() }];
    let analysis = detector.analyze_parsed(&sentence.text, &parsed, Vec::<Target>::new()).unwrap();

    let found: Vec<Words> = analysis.findings.iter().map(|finding| sentence.words_in(&finding.focus)).collect();
    let anchors = sentence.all().into_iter().filter(|&word| sentence.form(word) == "cue");
    let meant: Vec<Words> = anchors.map(|anchor| (set.meaning)(&sentence, anchor)).collect();
    assert_eq!(found, meant, "\n{rules}\n{sentence:?}");
}

/// A number below `count`: 0 once the bytes have run out, so the first choice must always be a simple one.
fn choose(choices: &mut Unstructured, count: usize) -> usize {
    choices.choose_index(count).unwrap_or(0)
}
