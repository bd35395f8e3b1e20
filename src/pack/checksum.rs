//! Tells a user's pack from another, wherever it lies and however its files are laid out.

use std::sync::LazyLock;

use flate2::Crc;
use regex::Regex;

/// Two sums over the same files.
#[derive(Default)]
pub(crate) struct Checksums {
    /// Line endings, indentation and lines of comment do not change it. Every stored model has this one.
    pub lines: Crc,
    /// Nor does any white space or comment between the tokens of a rule file, so it outlasts `negspec fmt`.
    pub tokens: Crc,
}

impl Checksums {
    pub fn add(&mut self, text: &str, is_rules: bool) {
        static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#""(?s:\\.|[^"\\])*"|/(?s:\\.|[^/\\])+/|#[^\r\n]*|[0-9A-Z_a-z]+|\S"#).expect("it is valid")
        });
        let lines = || text.lines().map(str::trim);
        add(&mut self.lines, lines());
        match is_rules {
            true => add(&mut self.tokens, TOKEN.find_iter(text).map(|token| token.as_str())),
            false => add(&mut self.tokens, lines()),
        }
    }
}

fn add<'a>(sum: &mut Crc, pieces: impl Iterator<Item = &'a str>) {
    let kept = pieces.filter(|piece| !piece.is_empty() && !piece.starts_with('#'));
    kept.flat_map(|piece| [piece, "\n"]).for_each(|piece| sum.update(piece.as_bytes()));
}
