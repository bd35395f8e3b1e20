//! Notes as record systems export them: markup is read as the layout that it stands for, before any other stage.

mod edits;
mod emphasis;
mod escapes;
mod html;
mod lines;
mod pages;
mod placeholders;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use memchr::memchr3;
use serde::Deserialize;

use edits::{Edits, Rewriter, Side};

/// The few words that markup is known by, in any language.
#[derive(Default, Deserialize)]
struct Words {
    page_numbers: Vec<String>,
    after_backslash: Vec<String>,
    placeholders: Vec<String>,
}

static WORDS: LazyLock<Words> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("../../../lexicons/markup.yaml")).unwrap_or_default());

/// What a pair of stars in a text is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stars {
    Emphasis,
    /// Part of the text, for a pack whose own entries have them.
    Text,
}

/// A text without its markup, and the way between its offsets and those of the original. It is never the longer.
pub(crate) struct Cleaned<'a> {
    text: Cow<'a, str>,
    /// What each pass changed, in their order.
    passes: Vec<Edits>,
}

impl<'a> Cleaned<'a> {
    /// Cleans a text. One with no markup is only scanned, and not copied.
    pub fn new(text: &'a str) -> Self {
        Self::with(text, Stars::Emphasis)
    }

    /// The same, with a choice of what stars are.
    pub fn with(text: &'a str, stars: Stars) -> Self {
        let mut cleaned = Self::decoded(text);
        if memchr3(b'*', b'_', b'\x1B', cleaned.text.as_bytes()).is_some() {
            cleaned.apply(escapes::remove_colours);
            cleaned.apply(escapes::decode_spreadsheet);
            if stars == Stars::Emphasis {
                cleaned.apply(placeholders::replace_starred);
                cleaned.apply(emphasis::remove);
            }
        }
        if memchr3(b'\n', b'\r', b'\x0C', cleaned.text.as_bytes()).is_some() {
            cleaned.apply(lines::mend_endings);
            cleaned.apply(pages::remove_footers);
            cleaned.apply(lines::undo_double_spacing);
        }
        cleaned
    }

    /// A text without its tags, entities and escapes, which is enough to read its words.
    pub fn decoded(text: &'a str) -> Self {
        let mut cleaned = Self::verbatim(text);
        let has_codes = memchr3(b'\\', b'<', b'&', text.as_bytes()).is_some();
        // Text that passed through two systems is escaped twice: `&lt;br&gt;`.
        if has_codes && cleaned.apply(decode) {
            cleaned.apply(decode);
        }
        cleaned
    }

    /// A text as it stands.
    pub fn verbatim(text: &'a str) -> Self {
        Self { text: text.into(), passes: Vec::new() }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Whether it differs from the original.
    pub fn changed(&self) -> bool {
        !self.passes.is_empty()
    }

    /// The bytes of the original that a range stands for, without the markup at its edges.
    pub fn original(&self, range: &Range<usize>) -> Range<usize> {
        let back = |at, side| self.passes.iter().rev().fold(at, |at, edits| edits.back(at, side));
        let start = back(range.start, Side::Start);
        start..back(range.end, Side::End).max(start)
    }

    /// What became of a range of the original. Ranges that were disjoint stay so, and one of markup may be empty.
    pub fn narrowed(&self, range: &Range<usize>) -> Range<usize> {
        let forth = |at| self.text.ceil_char_boundary(self.passes.iter().fold(at, |at, edits| edits.forth(at)));
        forth(range.start)..forth(range.end)
    }

    /// The same, with the whole of each character or placeholder that the range cuts.
    pub fn widened(&self, range: &Range<usize>) -> Range<usize> {
        self.passes.iter().fold(range.clone(), |range, edits| edits.cover(&range))
    }

    /// Runs a pass, and tells whether it changed anything.
    fn apply(&mut self, pass: fn(&mut Rewriter)) -> bool {
        let mut rewriter = Rewriter::new(&self.text);
        pass(&mut rewriter);
        let Some((text, edits)) = rewriter.finish() else { return false };
        self.text = text.into();
        self.passes.push(edits);
        true
    }
}

/// Reads tags, entities and backslash escapes.
fn decode(out: &mut Rewriter) {
    let text = out.source;
    let (mut tags, mut escapes) = (html::Tags::default(), escapes::Backslashes::default());
    for at in memchr::memchr3_iter(b'\\', b'<', b'&', text.as_bytes()) {
        match text.as_bytes()[at] {
            _ if at < out.done() => None,
            b'<' => tags.read(at, out).or_else(|| placeholders::replace_tag(at, out)),
            b'&' => html::read_entity(at, out),
            _ => escapes.read(at, out),
        };
    }
}

/// How many of the first bytes pass, up to a limit that keeps a scan linear.
fn leading(text: &str, most: usize, passes: impl Fn(&u8) -> bool) -> usize {
    text.bytes().take(most).take_while(passes).count()
}

/// Whether a letter is of a script that is written without spaces.
fn is_unspaced(c: char) -> bool {
    super::fold::Glyph::of(c) == super::fold::Glyph::Ideograph
}

/// The columns that a text takes up.
pub(crate) fn width(text: &str) -> usize {
    text.chars().map(|c| if c >= '\u{2E80}' { 2 } else { 1 }).sum()
}
