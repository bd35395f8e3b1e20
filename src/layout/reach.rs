//! How far past its own sentence a scope goes.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Sentence;
use super::headers::{header_dash, starts_with_section_name};
use super::lines::answers;
use super::shapes::{MAX_LABEL, ends_line, is_dash, is_ruled, label_end, line_of};
use super::stops::is_stop;
use crate::text::{Flags, Tokens};

/// A stretch of layout that a cue can govern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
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
                let header = &sentences[origin].tokens;
                let underlines = || {
                    next == origin + 1
                        && tokens.list[header.clone()].iter().all(|token| token.is(Flags::HEADING | Flags::PUNCT))
                };
                !(is_ruled(tokens, start) && !underlines() || ends_one_line_section(tokens, header, start))
            }
            Self::List if next > origin + 1 && is_ruled(tokens, start) => false,
            Self::List => {
                let opening = sentences[origin + 1].tokens.start;
                if tokens.list[opening].is(Flags::BULLET) {
                    // Another sort of bullet starts another list.
                    first.is(Flags::BULLET) && tokens.symbol(start) == tokens.symbol(opening)
                } else {
                    // Without bullets, the items are bare lines: a gap, a stop, a label or an outdent ends them.
                    let indented = tokens.list[opening].flags.contains(Flags::LINE_START | Flags::SPACED);
                    let goes_on = if start == opening {
                        // With no colon or dash, a cue under another line may be the answer to that one.
                        let head = sentences[origin].tokens.start;
                        indented
                            || matches!(tokens.symbol(start - 1), Some(b':' | b'-'))
                            || tokens.list[head].is(Flags::PARAGRAPH_START)
                            || tokens.list[head - 1].is(Flags::SECTION_NAME | Flags::PUNCT)
                    } else {
                        !first.is(Flags::PARAGRAPH_START | Flags::BULLET)
                            && !is_stop(tokens, start - 1)
                            && (first.is(Flags::SPACED) || !indented)
                    };
                    let is_head = is_dash(tokens, sentences[next].tokens.end - 1) && !is_ruled(tokens, start);
                    goes_on && label_end(tokens, start).is_none() && !is_head
                }
            }
        }
    }
}

/// After "Family history: gout", a line of the same shape is the next field, unless its label is a cue
/// ("Father: stroke") or it has a bare answer. So is a line that starts with a section's name.
fn ends_one_line_section(tokens: &Tokens, header: &Range<usize>, start: usize) -> bool {
    if !tokens.list[start].is(Flags::LINE_START) || tokens.list[header.end - 1].is(Flags::HEADING) {
        return false;
    }
    let dash = header_dash(tokens, header.start);
    let own_dash = || (start..line_of(tokens, start).end).take(MAX_LABEL / 2).find(|&token| is_dash(tokens, token));
    let is_field = |mark: usize| {
        !tokens.list[start..mark].iter().any(|token| token.is(Flags::CUE | Flags::BULLET))
            && (ends_line(tokens, mark + 1) || !answers(tokens, mark + 1))
    };
    dash.or_else(|| label_end(tokens, header.start)).is_some_and(|mark| !ends_line(tokens, mark + 1))
        && (label_end(tokens, start).or_else(|| dash.and_then(|_| own_dash())).is_some_and(is_field)
            || starts_with_section_name(tokens, start))
}
