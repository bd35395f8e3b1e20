//! The UDPipe adapter, on the models that `.ci/optional` trains.

use std::path::PathBuf;

use negspec::syntax::{Relation, UdpipeParser};
use negspec::{Detector, ParserChoice};

fn model(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("UDPIPE_MODELS").expect("run .ci/optional")).join(name).with_extension("udpipe")
}

fn detector() -> Detector {
    Detector::builder().language("es").parser(ParserChoice::Udpipe(model("full"))).build().unwrap()
}

#[test]
#[ignore = "needs the models of .ci/optional"]
fn words_are_aligned_to_the_text() {
    let text = "No hay\0dolor del\u{a0}hombro.";
    let parses = detector().parse(text).unwrap();
    let tree = &parses[0].tree;
    let words = tree.words().iter().enumerate().map(|(at, word)| (tree.form(at, text), &text[word.span.clone()]));
    assert_eq!(
        words.collect::<Vec<_>>()[2..6],
        [("dolor", "dolor"), ("de", "del"), ("el", "del"), ("hombro", "hombro")]
    );
    assert_eq!((tree.words()[0].head, tree.words()[0].relation), (Some(1), Relation::Advmod));
    assert_eq!(tree.lemma(1), "haber");
}

#[test]
#[ignore = "needs the models of .ci/optional"]
fn threads_share_a_detector() {
    let (detector, text) = (detector(), "El paciente no tiene tos.");
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                for _ in 0..20 {
                    assert_eq!(detector.parse(text).unwrap()[0].tree.words()[3].head, None);
                    assert!(detector.analyze_targets(text, std::iter::once(21..24)).unwrap().targets[0].negated());
                }
            });
        }
    });
}

#[test]
#[ignore = "needs the models of .ci/optional"]
fn a_model_that_cannot_parse_is_refused() {
    let refusal = |bytes: &[u8]| UdpipeParser::from_bytes(bytes.to_vec()).unwrap_err().to_string();
    let full = std::fs::read(model("full")).unwrap();
    assert!(refusal(&std::fs::read(model("no-parser")).unwrap()).contains("a tagger and a parser"));
    assert!(refusal(&full[..full.len() / 2]).contains("truncated"));
    assert!(refusal(b"No hay fiebre.").contains("not a UDPipe"));
}
