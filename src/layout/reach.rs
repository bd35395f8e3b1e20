//! How far past its own sentence a scope goes.

use super::Sentence;
use super::lines::label_end;
use super::stops::is_stop;
use crate::text::{Flags, Tokens};

/// A stretch of layout that a cue can govern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The rest of the line.
    Line,
    /// The items that follow.
    List,
    /// The rest of the paragraph.
    Block,
    /// Everything up to the next header.
    Section,
}

impl Reach {
    pub const NAMES: [(&str, Self); 4] =
        [("line", Self::Line), ("list", Self::List), ("block", Self::Block), ("section", Self::Section)];

    /// Whether the reach of a cue in sentence `origin`, having covered all before `next`, covers that too.
    pub fn covers(self, tokens: &Tokens, sentences: &[Sentence], origin: usize, next: usize) -> bool {
        let start = sentences[next].tokens.start;
        let first = &tokens.list[start];
        if first.is(Flags::HEADING) {
            return false;
        }
        match self {
            Self::Line => !first.is(Flags::LINE_START),
            Self::Block => !first.is(Flags::PARAGRAPH_START),
            Self::Section => true,
            Self::List => {
                let opening = sentences[origin + 1].tokens.start;
                if tokens.list[opening].is(Flags::BULLET) {
                    // Another sort of bullet starts another list.
                    first.is(Flags::BULLET) && tokens.symbol(start) == tokens.symbol(opening)
                } else {
                    // Without bullets, the items are bare lines: a gap, a stop or a label ends them.
                    let goes_on = !first.is(Flags::PARAGRAPH_START | Flags::BULLET) && !is_stop(tokens, start - 1);
                    (start == opening || goes_on) && label_end(tokens, start).is_none()
                }
            }
        }
    }
}
