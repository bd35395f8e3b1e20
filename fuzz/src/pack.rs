//! A small pack that uses every construct, and is quick to compile.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use negspec::syntax::BuiltinParser;
use negspec::{Builder, Detector, ParserChoice};
use tempfile::TempDir;

use crate::{TEXT, accepted, analyze, folder};

pub const LEXICON: &[u8] = include_bytes!("../seeds/lexicon/all.yaml");
pub const RULES: &[u8] = include_bytes!("../seeds/rules/all.rules");
const MANIFEST: &str = "format: 1\nkinds: [own]\nfold: {ß: ss}\nsqueeze: [o]\ninflections: {y: [ies], '': [s, ed]}";

pub static DETECTOR: LazyLock<Detector> = LazyLock::new(|| builder(write(LEXICON, RULES).path()).build().unwrap());

pub fn write(lexicon: &[u8], rules: &[u8]) -> TempDir {
    folder(&[("pack.yaml", MANIFEST.as_bytes()), ("lexicon.yaml", lexicon), ("main.rules", rules)])
}

/// The options for the pack in a folder, with a parser that is loaded only once.
pub fn builder(pack: &Path) -> Builder {
    static PARSER: LazyLock<Arc<BuiltinParser>> = LazyLock::new(|| {
        Arc::new(BuiltinParser::from_bytes(include_bytes!("../../languages/en/parser.model")[..].into()).unwrap())
    });
    Detector::builder().rules(pack).parser(ParserChoice::Custom(PARSER.clone()))
}

/// Loads a pack and, unless it is refused, runs it on the usual text and on the words of its own lexicon.
pub fn run(lexicon: &[u8], rules: &[u8]) {
    if let Some(detector) = accepted(builder(write(lexicon, rules).path()).build()) {
        analyze(&detector, TEXT);
        if lexicon != LEXICON {
            analyze(&detector, &String::from_utf8_lossy(lexicon).replace(['[', ']', '*'], ""));
        }
    }
}
