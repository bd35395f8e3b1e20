//! Changes of spelling and context that must leave a result as it is.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::sample::Sample;
use crate::diagnostic::suggest;

/// A stretch of a text, and what to put in its place.
pub(super) type Edit = (Range<usize>, String);

/// Words of no language, so that they are unrelated in every one.
const UNRELATED: &str = "Zorvak kelmib dabrux.";
const FULL_WIDTH: [(&str, &str); 7] =
    [(",", "，"), (";", "；"), (":", "："), ("!", "！"), ("?", "？"), ("(", "（"), (")", "）")];
const ARABIC_MARKS: std::ops::RangeInclusive<char> = '\u{64B}'..='\u{652}';
const FATHA: char = '\u{64E}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Invariant {
    Case,
    Spaces,
    Apostrophes,
    Normalization,
    Diacritics,
    Width,
    Context,
}

impl Invariant {
    pub const ALL: [Self; 7] = [
        Self::Case,
        Self::Spaces,
        Self::Apostrophes,
        Self::Normalization,
        Self::Diacritics,
        Self::Width,
        Self::Context,
    ];

    pub fn name(self) -> &'static str {
        ["case", "spaces", "apostrophes", "normalization", "diacritics", "width", "context"][self as usize]
    }

    /// The one with this name, or `all`.
    pub fn named(name: &str) -> Result<Vec<Self>, String> {
        let named: Vec<_> = Self::ALL.into_iter().filter(|own| name == "all" || own.name() == name).collect();
        let known = Self::ALL.map(Self::name).into_iter().chain(["all"]);
        if named.is_empty() { Err(format!("unknown invariant `{name}`; {}", suggest(name, known))) } else { Ok(named) }
    }

    /// Whether a parser may rightly read the changed text in another way: capitals mark names, and
    /// a treebank knows only its own language's punctuation.
    pub fn may_change_trees(self) -> bool {
        matches!(self, Self::Case | Self::Width)
    }

    /// Whether any choice among its edits gives a text that people write. Nobody capitalises words at random.
    pub fn mixes(self) -> bool {
        self != Self::Case
    }

    /// Each way to vary a sample, as all the edits that it makes.
    pub fn variations(self, sample: &Sample) -> Vec<Vec<Edit>> {
        let text = sample.text.as_str();
        let words = |change: fn(&str) -> String| edits(text.split_word_bound_indices(), |_, word| change(word));
        let letters = |change: &dyn Fn(usize, &str) -> String| edits(text.grapheme_indices(true), change);
        let before = |at: usize, test: fn(char) -> bool| text[..at].ends_with(test);
        let after = |at: usize, test: fn(char) -> bool| text[at..].chars().nth(1).is_some_and(test);
        let mut variations = match self {
            Self::Case => vec![words(str::to_uppercase), words(str::to_lowercase)],
            Self::Spaces => Vec::from(["  ", "\u{A0}"].map(|wider| {
                // Spaces at the start of a line are indentation, which has a meaning.
                let between_words = |at: usize| before(at, |c| !c.is_whitespace());
                letters(&|at, own| if own == " " && between_words(at) { wider } else { own }.to_owned())
            })),
            Self::Apostrophes => vec![letters(&|_, own| swap(own, &[("'", "’")]))],
            Self::Normalization => vec![letters(&|_, own| own.nfd().collect()), letters(&|_, own| own.nfc().collect())],
            Self::Diacritics => vec![letters(&|_, own| match own.parse::<char>() {
                Ok(letter @ ('ب' | 'ت'..='غ' | 'ف'..='و' | 'ي')) => format!("{letter}{FATHA}"),
                _ => own.replace(|c| ARABIC_MARKS.contains(&c), ""),
            })],
            Self::Width => vec![letters(&|at, own| match own {
                _ if before(at, char::is_numeric) && after(at, char::is_numeric) => own.to_owned(),
                _ => swap(own, &FULL_WIDTH),
            })],
            Self::Context => vec![context(text)],
        };
        let edges: Vec<_> = sample.questions().flat_map(|target| [target.span.start, target.span.end]).collect();
        for edits in &mut variations {
            edits.retain(|(range, _)| !edges.iter().any(|&edge| range.start < edge && edge < range.end));
        }
        variations.retain(|edits| !edits.is_empty());
        variations
    }
}

fn edits<'a>(pieces: impl Iterator<Item = (usize, &'a str)>, change: impl Fn(usize, &str) -> String) -> Vec<Edit> {
    let edit = |(at, old): (usize, &str)| Some((at..at + old.len(), change(at, old))).filter(|(_, new)| new != old);
    pieces.filter_map(edit).collect()
}

/// The other member of the pair that `piece` is in, or else `piece`.
fn swap(piece: &str, pairs: &[(&str, &str)]) -> String {
    let mut both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    both_ways.find(|&(from, _)| from == piece).map_or(piece, |(_, to)| to).to_owned()
}

/// A sentence before and one after: on the same line as running text, and a paragraph apart from anything else.
fn context(text: &str) -> Vec<Edit> {
    let running = !text.contains(['\n', ':', '：']) && text.ends_with(['.', '!', '。', '！']);
    let starts_a_sentence = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let gap = |same_line: bool| if same_line { " " } else { "\n\n" };
    vec![
        (0..0, format!("{UNRELATED}{}", gap(running && starts_a_sentence))),
        (text.len()..text.len(), format!("{}{UNRELATED}", gap(running))),
    ]
}
