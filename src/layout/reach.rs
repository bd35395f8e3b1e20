//! How far past its own sentence a scope goes.

use super::Sentence;
use super::lines::{answers, ends_line, label_end};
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
            Self::Section => {
                // After "Family history: gout", a line of the same shape is the next field, unless its label is a
                // cue ("Father: stroke") or it has a bare answer.
                let header = &sentences[origin].tokens;
                let is_field = |colon: usize| {
                    !tokens.list[start..colon].iter().any(|token| token.is(Flags::CUE | Flags::BULLET))
                        && (ends_line(tokens, colon + 1) || !answers(tokens, colon + 1))
                };
                !(first.is(Flags::LINE_START)
                    && !tokens.list[header.end - 1].is(Flags::HEADING)
                    && label_end(tokens, header.start).is_some_and(|colon| !ends_line(tokens, colon + 1))
                    && label_end(tokens, start).is_some_and(is_field))
            }
            Self::List => {
                let opening = sentences[origin + 1].tokens.start;
                if tokens.list[opening].is(Flags::BULLET) {
                    // Another sort of bullet starts another list.
                    first.is(Flags::BULLET) && tokens.symbol(start) == tokens.symbol(opening)
                } else {
                    // Without bullets, the items are bare lines: a gap, a stop, a label or an outdent ends them.
                    let indented = tokens.list[opening].flags.contains(Flags::LINE_START | Flags::SPACED);
                    let goes_on = if start == opening {
                        // With no colon, a cue under another line may be the answer to that one.
                        let head = sentences[origin].tokens.start;
                        indented
                            || tokens.symbol(start - 1) == Some(b':')
                            || tokens.list[head].is(Flags::PARAGRAPH_START)
                            || tokens.list[head - 1].is(Flags::SECTION_NAME | Flags::PUNCT)
                    } else {
                        !first.is(Flags::PARAGRAPH_START | Flags::BULLET)
                            && !is_stop(tokens, start - 1)
                            && (first.is(Flags::SPACED) || !indented)
                    };
                    goes_on && label_end(tokens, start).is_none()
                }
            }
        }
    }
}
