//! What the fuzz targets share.

pub mod damage;
pub mod pack;
#[path = "../../tests/sound.rs"]
mod sound;

use std::sync::LazyLock;
use std::{env, fs};

use negspec::syntax::Tree;
use negspec::syntax::conllu::write_tree;
use negspec::{Detector, ParsedSentence, Target};
use tempfile::TempDir;

/// Cues, lists, headers and clitics, for a detector or parser that was made from the input.
pub const TEXT: &str = "History:\n- No fever, cough or rash, but afebrile and painless.\n- Pneumonia can't be ruled out.\n\n\
    She denies that it may be flu. Dámelo, no hay dolor del hombro. 没有发热。ولم يذهب إلى بيته.";

/// Which of its family a target is to fuzz.
pub fn member() -> &'static str {
    static MEMBER: LazyLock<String> =
        LazyLock::new(|| env::var("MEMBER").expect("set MEMBER to one of those in fuzz/README.md"));
    &MEMBER
}

/// Writes files into a folder that lasts as long as the result.
pub fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    folder
}

/// The value, if there is one. An error is put into words, since that too runs on the input.
pub fn accepted<T>(result: Result<T, impl ToString>) -> Option<T> {
    result.map_err(|error| error.to_string()).ok()
}

/// Panics unless the analysis of a text is sound, and can be written. Its targets cut words, and overlap.
pub fn analyze(detector: &Detector, text: &str) {
    let bounds: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    let spans = (0..bounds.len() - 1).step_by(7).map(|at| bounds[at]..bounds[(at + 1 + at % 11).min(bounds.len() - 1)]);
    let analysis = detector.analyze_targets(text, spans.map(|span| Target::labelled(span, "problem"))).unwrap();
    sound::check(text, &analysis);
    serde_json::to_string(&detector.report(text, &analysis)).unwrap();
    negspec::formats::to_html(detector, text, &analysis);
}

/// Panics unless the tree of a sentence can be written, and gives a sound analysis.
pub fn analyze_tree(detector: &Detector, sentence: &str, tree: Tree) {
    write_tree(&mut String::new(), "1", sentence, &tree);
    let parsed = [ParsedSentence { span: 0..sentence.len(), tree }];
    sound::check(sentence, &detector.analyze_parsed(sentence, &parsed, Vec::<Target>::new()).unwrap());
}
