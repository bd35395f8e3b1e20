//! Section headers, known by name or by their shape.

use std::ops::Range;

use super::shapes::{MAX_LABEL, ends_line, is_dash, is_title_case, label_end, line_of};
use super::stops::is_stop;
use crate::text::{Flags, Token, Tokens};

/// A word in capitals of no more letters than this is more often an acronym than a header.
const MAX_ACRONYM: usize = 5;

/// Whether a whole line is a header, so that no sentence wraps into it or out of it.
pub(super) fn is_header_line(tokens: &Tokens, line: &Range<usize>) -> bool {
    section_name_end(tokens, line.start) == Some(line.end) || stands_out(tokens, line)
}

fn is_short(tokens: &Tokens, line: &Range<usize>) -> bool {
    line.len() <= if tokens.list[line.start].is(Flags::IDEOGRAPH) { MAX_LABEL } else { MAX_LABEL / 2 }
}

/// Whether a short line is set as a header: between marks, underlined, or in capitals among lines that are not.
fn stands_out(tokens: &Tokens, line: &Range<usize>) -> bool {
    let doubled = |token: usize| {
        let own = tokens.symbol(token).filter(|own| b"#*=-_".contains(own));
        own.filter(|_| own == tokens.symbol(token + 1) && !ends_line(tokens, token + 1))
    };
    let is_word = |token: &usize| !tokens.list[*token].is(Flags::PUNCT);
    let (Some(first), Some(last)) = (line.clone().find(is_word), line.clone().rfind(is_word)) else { return false };
    if !is_short(tokens, &(first..last + 1)) {
        return false;
    }
    if let Some(mark) = doubled(line.start) {
        return mark == b'#' || doubled(line.end - 2) == Some(mark);
    }
    if line.end == tokens.list.len() || last + 1 < line.end {
        return false;
    }
    let below = line_of(tokens, line.end);
    if doubled(below.start).is_some() && !below.clone().any(|token| is_word(&token)) {
        return !tokens.list[below.start].is(Flags::PARAGRAPH_START)
            && tokens.list[line.start].is(Flags::PARAGRAPH_START);
    }
    first == line.start && in_capitals(tokens, line) && differs_from_neighbours(tokens, line, below)
}

/// Whether a line is all words in capitals, and more than an acronym.
fn in_capitals(tokens: &Tokens, line: &Range<usize>) -> bool {
    let letters = |token: usize| tokens.folded(token).len();
    let capitals = |token: usize| {
        let own = &tokens.list[token];
        own.is(Flags::UPPER | Flags::PUNCT) || own.is(Flags::CAPITAL) && letters(token) == 1
    };
    line.clone().all(capitals) && line.clone().map(letters).filter(|&own| own > 3).sum::<usize>() > MAX_ACRONYM
}

fn is_in_small_letters(token: &Token) -> bool {
    !token.is(Flags::UPPER | Flags::PUNCT | Flags::NUMBER) && token.range().len() > 2
}

/// Whether a line in capitals is unlike those round it, which have small letters or stops, and so no item among items.
fn differs_from_neighbours(tokens: &Tokens, line: &Range<usize>, below: Range<usize>) -> bool {
    let has_small_letters = |line: Range<usize>| tokens.list[line].iter().any(is_in_small_letters);
    let is_name = !tokens.list[line.clone()].iter().any(|token| token.is(Flags::CUE))
        && !tokens.list[line.end - 1].is(Flags::OPENS)
        && !tokens.list[line.end].is(Flags::CONTINUES | Flags::BOUND);
    let after_text = line.start.checked_sub(1).is_none_or(|last| {
        !tokens.list[last].is(Flags::OPENS)
            && tokens.symbol(last) != Some(b':')
            && (has_small_letters(line_of(tokens, last)) || is_name && is_stop(tokens, last))
    });
    after_text && (has_small_letters(below.clone()) || is_name && below.into_iter().any(|token| is_stop(tokens, token)))
}

/// Whether a sign joins two section names into one, as in "Social/Family history". Single letters make "s/p".
fn joins_names(tokens: &Tokens, sign: usize) -> bool {
    let is_name = |token: usize| tokens.list[token].is(Flags::SECTION_NAME) && tokens.folded(token).len() > 1;
    is_joiner(tokens, sign) && !ends_line(tokens, sign + 1) && is_name(sign - 1) && is_name(sign + 1)
}

fn is_joiner(tokens: &Tokens, at: usize) -> bool {
    matches!(tokens.symbol(at), Some(b'/' | b'&' | b'+')) && !ends_line(tokens, at)
}

/// The end of the known section name that starts at `at`. It is on the same line, unless it starts in the middle of
/// one and is wrapped.
fn section_name_end(tokens: &Tokens, at: usize) -> Option<usize> {
    let wrapped = |token: usize| tokens.list[token].is(Flags::BOUND) && !tokens.list[at].is(Flags::LINE_START);
    let named = |&token: &usize| {
        tokens.list[token].is(Flags::SECTION_NAME) && (token == at || !ends_line(tokens, token) || wrapped(token))
            || token > at && joins_names(tokens, token)
    };
    (at..tokens.list.len()).take(MAX_LABEL).take_while(named).last().map(|last| last + 1)
}

/// The dash after a known section name that starts a line at `at`, as in "Imp- depression".
pub(super) fn header_dash(tokens: &Tokens, at: usize) -> Option<usize> {
    section_name_end(tokens, at).filter(|&end| tokens.list[at].is(Flags::LINE_START) && is_dash(tokens, end))
}

/// Whether a known section name starts at `at`, and is no mere start of a phrase: "A brother", "History of gout".
pub(super) fn starts_with_section_name(tokens: &Tokens, at: usize) -> bool {
    section_name_end(tokens, at).is_some_and(|end| {
        let goes_on = || tokens.list[end].is(Flags::CONTINUES | Flags::BOUND) || tokens.is_hyphen(end);
        tokens.span(&(at..end)).len() > 1 && (ends_line(tokens, end) || !goes_on())
    })
}

/// Whether a section name in capitals runs into its text at `at`, as it does once line breaks have become spaces.
/// An acronym or a figure may open that text only where what precedes the name is not in capitals too.
fn starts_run_in_title(tokens: &Tokens, at: usize) -> bool {
    let after_small_letters = || tokens.list[at.saturating_sub(MAX_LABEL / 2)..at].iter().any(is_in_small_letters);
    let opens_text = |next: &Token| {
        next.is(Flags::UPPER | Flags::CAPITAL | Flags::NUMBER) && !next.is(Flags::CONTINUES | Flags::BOUND)
    };
    section_name_end(tokens, at).is_some_and(|end| {
        in_capitals(tokens, &(at..end))
            && !ends_line(tokens, end)
            && (is_title_case(tokens, end)
                || is_dash(tokens, end)
                || opens_text(&tokens.list[end]) && after_small_letters())
    })
}

/// Whether the line break before `at` is inside a header that opens the sentence at `start`.
pub(super) fn splits_section_name(tokens: &Tokens, start: usize, at: usize) -> bool {
    section_name_end(tokens, start).is_some_and(|end| end > at && tokens.symbol(end) == Some(b':'))
}

/// Whether a known header starts at `at` in the middle of a line, set off by a gap or by capitals.
pub(super) fn starts_inline_header(tokens: &Tokens, start: usize, at: usize) -> bool {
    let (last, first) = (&tokens.list[at - 1], &tokens.list[at]);
    let set_off = first.is(Flags::SPACED)
        || first.is(Flags::UPPER) && !last.is(Flags::UPPER)
        || first.is(Flags::IDEOGRAPH) && !first.is(Flags::GLUED);
    let in_compound = || {
        is_joiner(tokens, at - 1)
            && !first.is(Flags::SPACED)
            && tokens.list[at - 2].is(Flags::UPPER | Flags::SECTION_NAME)
    };
    set_off
        && !last.is(Flags::SECTION_NAME | Flags::BULLET | Flags::OPENS | Flags::CUE)
        && !(at == start + 1 && last.is(Flags::PUNCT) || in_compound())
        && section_name_end(tokens, at).is_some_and(|end| {
            tokens.symbol(end) == Some(b':') || stands_between_gaps(tokens, at..end) || starts_run_in_title(tokens, at)
        })
}

/// Whether a name has a gap on either side and no answer, as a header has once its line breaks have become spaces.
fn stands_between_gaps(tokens: &Tokens, name: Range<usize>) -> bool {
    let first = &tokens.list[name.start];
    first.is(Flags::SPACED)
        && !first.is(Flags::LINE_START)
        && first.is(Flags::CAPITAL | Flags::IDEOGRAPH | Flags::BULLET)
        && tokens.list.get(name.end).is_some_and(|next| {
            next.is(Flags::SPACED)
                && next.is(Flags::CAPITAL | Flags::IDEOGRAPH | Flags::NUMBER | Flags::PUNCT)
                && !next.is(Flags::ANSWER | Flags::BOUND | Flags::CONTINUES)
        })
}

/// Flags the header that a sentence starts with, if it has one.
pub(super) fn flag_header(tokens: &mut Tokens, sentence: &Range<usize>, next: Option<&Range<usize>>) {
    let decoration = |token: &usize| tokens.list[*token].is(Flags::PUNCT | Flags::BULLET);
    let Some(first) = sentence.clone().find(|token| !decoration(token)) else { return };
    let opening = tokens.list[sentence.start];
    let closes = |end: usize| {
        let alone = opening.is(Flags::LINE_START)
            && ends_line(tokens, sentence.end)
            && (end..sentence.end).all(|token| decoration(&token));
        alone
            || stands_between_gaps(tokens, sentence.start..end)
            || tokens.symbol(end) == Some(b':')
            || header_dash(tokens, sentence.start) == Some(end)
            || starts_run_in_title(tokens, first)
            || first > sentence.start && end < sentence.end && tokens.folded(end) == "】".as_bytes()
    };
    let known = section_name_end(tokens, first).filter(|&end| closes(end));
    let by_shape = || {
        let alone = opening.is(Flags::LINE_START) && ends_line(tokens, sentence.end);
        if alone && stands_out(tokens, sentence) {
            return Some(sentence.end);
        }
        if !opening.is(Flags::LINE_START) || opening.is(Flags::BULLET) && !opening.is(Flags::NUMBER) {
            return None;
        }
        if tokens.folded(sentence.start) == "【".as_bytes() {
            return sentence.clone().take(MAX_LABEL).find(|&token| tokens.folded(token) == "】".as_bytes());
        }
        // A short word in capitals before a colon is more often a finding ("HTN: yes") than a header.
        let capitals = |end: usize| {
            let label = first..end;
            tokens.span(&label).len() > MAX_ACRONYM
                && tokens.list[label].iter().all(|token| token.is(Flags::UPPER | Flags::PUNCT))
        };
        match label_end(tokens, first) {
            Some(colon) => {
                (ends_line(tokens, colon + 1) || opening.is(Flags::PARAGRAPH_START) || capitals(colon)).then_some(colon)
            }
            None => {
                // The line after a header is the first of its section.
                let after_header = (0..sentence.start)
                    .rev()
                    .take(MAX_LABEL)
                    .find(|token| !decoration(token))
                    .is_some_and(|token| tokens.list[token].is(Flags::HEADING));
                let title = || {
                    sentence.clone().all(|token| !tokens.list[token].is(Flags::PUNCT | Flags::NUMBER | Flags::CUE))
                        && next.is_some_and(|next| is_stop(tokens, next.end - 1))
                };
                let set_off =
                    alone && opening.is(Flags::PARAGRAPH_START) && is_short(tokens, sentence) && !after_header;
                (set_off && (capitals(sentence.end) || title())).then_some(sentence.end)
            }
        }
    };
    if let Some(end) = known.or_else(by_shape) {
        tokens.list[sentence.start..end.min(sentence.end)].iter_mut().for_each(|token| token.flags |= Flags::HEADING);
    }
}
