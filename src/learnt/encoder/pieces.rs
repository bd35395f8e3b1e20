//! Cuts a sentence into the encoder's word pieces, and those into windows that it can take.

use std::ops::Range;
use std::sync::Arc;

use tokenizers::Tokenizer;

use super::network::{Config, Marks};
use crate::learnt::scene::{Scene, WordSet};

/// The most pieces in a window. Attention costs the square of it, and few sentences are as long.
const LONGEST: usize = 256;

/// Clones share their data.
#[derive(Clone)]
pub(crate) struct Splitter {
    /// Its `tokenizer.json`.
    pub source: Arc<[u8]>,
    tokenizer: Arc<Tokenizer>,
    /// The special pieces that open and close an input.
    ends: [u32; 2],
    /// How many pieces fit between them.
    room: usize,
}

/// One window of a sentence with its marks, as the network takes it.
#[derive(Clone, Eq, Hash, PartialEq)]
pub(crate) struct Input {
    pub ids: Arc<[u32]>,
    pub marks: Vec<Marks>,
}

struct Window {
    /// With the special pieces.
    ids: Arc<[u32]>,
    pieces: Range<usize>,
    /// The pieces that take their scores from this window, since they are near no cut in it.
    own: Range<usize>,
}

/// A sentence in pieces.
pub(crate) struct Pieces {
    /// Each piece's bytes in the text.
    spans: Vec<Range<usize>>,
    windows: Vec<Window>,
}

impl Splitter {
    /// With room for fewer pieces, windows could not overlap.
    pub const SHORTEST: usize = 8;

    pub fn new(source: Vec<u8>, config: &Config) -> Result<Self, String> {
        let json = source.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source);
        let read = || {
            let mut tokenizer = Tokenizer::from_bytes(json)?;
            tokenizer.with_truncation(None)?.with_padding(None);
            // A text that spells a special piece, such as "<s>", is only text.
            tokenizer.set_encode_special_tokens(true);
            let ends = tokenizer.encode("", true)?.get_ids().to_vec();
            Ok::<_, tokenizers::Error>((tokenizer, ends))
        };
        // The library panics on some damaged tables.
        let read = std::panic::catch_unwind(read).unwrap_or_else(|_| Err("it is damaged".into()));
        let (tokenizer, ends) = read.map_err(|error| format!("not a tokenizer: {error}"))?;
        let ends: [u32; 2] = ends.try_into().map_err(|_| "it does not put a special piece at each end of a text")?;
        let size = tokenizer.get_vocab(true).into_values().chain(ends).max().map_or(0, |last| last as usize + 1);
        // Some encoders have spare rows.
        if size > config.vocab_size || size < config.vocab_size / 4 * 3 {
            return Err(format!("it is another encoder's: it has {size} pieces, and this one {}", config.vocab_size));
        }
        Ok(Self {
            source: source.into(),
            tokenizer: Arc::new(tokenizer),
            ends,
            room: config.longest().min(LONGEST) - 2,
        })
    }

    /// The pieces of a scene's sentence in `text`.
    pub fn split(&self, text: &str, scene: &Scene) -> Result<Pieces, tokenizers::Error> {
        let words = scene.words.first().zip(scene.words.last());
        self.split_span(text, words.map_or(0..0, |(first, last)| first.span.start..last.span.end))
    }

    pub(super) fn split_span(&self, text: &str, span: Range<usize>) -> Result<Pieces, tokenizers::Error> {
        // A wrapped line and a double space are read as one space, so the pieces are those of prose.
        let (mut prose, mut origins) = (String::new(), Vec::new());
        for (at, c) in text[span.clone()].char_indices() {
            if !(c.is_whitespace() && prose.ends_with(' ')) {
                prose.push(if c.is_whitespace() { ' ' } else { c });
                origins.extend((span.start + at..).take(prose.len() - origins.len()));
            }
        }
        let encoding = self.tokenizer.encode(prose, false)?;
        let origin = |at: usize| origins.get(at).copied().unwrap_or(span.end);
        let spans = encoding.get_offsets().iter().map(|&(start, end)| origin(start)..origin(end)).collect();
        let (ids, [open, close]) = (encoding.get_ids(), self.ends);
        let window = |(pieces, own): (Range<usize>, _)| Window {
            ids: [&[open], &ids[pieces.clone()], &[close]].concat().into(),
            pieces,
            own,
        };
        Ok(Pieces { spans, windows: windows(ids.len(), self.room).map(window).collect() })
    }
}

/// Stretches of at most `room` of so many pieces, each with the part that it answers for. Those parts lie end to end,
/// and have a quarter of a window as context at each cut.
fn windows(count: usize, room: usize) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let (margin, mut done) = (room / 4, 0);
    std::iter::from_fn(move || {
        let start = usize::saturating_sub(done, margin).min(count.saturating_sub(room));
        let end = count.min(start + room);
        let own = done..if end == count { count } else { end - margin };
        done = own.end;
        (!own.is_empty()).then_some((start..end, own))
    })
}

impl Pieces {
    /// The pieces that share a byte with a span.
    pub fn of(&self, span: &Range<usize>) -> Range<usize> {
        let first = self.spans.partition_point(|piece| piece.end <= span.start);
        first..self.spans.partition_point(|piece| piece.start < span.end).max(first)
    }

    /// Some words, and those that share a piece with one of them.
    pub fn sharing(&self, scene: &Scene, words: WordSet) -> WordSet {
        let pieces = words.iter().flat_map(|word| self.of(&scene.words[word].span));
        pieces.fold(words, |all, piece| all | scene.touched(&self.spans[piece..=piece]))
    }

    /// The windows, with each mark on the pieces of its words.
    pub fn inputs(&self, scene: &Scene, marked: &[(Marks, WordSet)]) -> Vec<Input> {
        let mut marks = vec![0; self.spans.len()];
        for &(mark, words) in marked {
            words.iter().flat_map(|word| self.of(&scene.words[word].span)).for_each(|piece| marks[piece] |= mark);
        }
        let input = |window: &Window| Input {
            ids: window.ids.clone(),
            marks: [&[0], &marks[window.pieces.clone()], &[0]].concat(),
        };
        self.windows.iter().map(input).collect()
    }

    /// The window that answers for a piece, and the piece's place in its input.
    pub fn place(&self, piece: usize) -> (usize, usize) {
        let window = self.windows.partition_point(|window| window.own.end <= piece);
        (window, 1 + piece - self.windows[window].pieces.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_answer_for_every_piece_once_and_with_context() {
        for (count, room) in (0..100).flat_map(|count| [6, 7, 16, 62].map(|room| (count, room))) {
            let all: Vec<_> = windows(count, room).collect();
            assert!(all.iter().flat_map(|(_, own)| own.clone()).eq(0..count));
            assert!(count > room || all.len() <= 1);
            for (pieces, own) in all {
                assert!(pieces.len() <= room && pieces.end <= count);
                assert!(pieces.start <= own.start.saturating_sub(room / 4));
                assert!(pieces.end >= count.min(own.end + room / 4));
            }
        }
    }
}
