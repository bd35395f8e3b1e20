//! What the shape of a line says: a bullet, an answer, or a wrap in the middle of a sentence.

use std::ops::Range;

use super::headers::{header_dash, is_header_line, splits_section_name};
use super::shapes::{MAX_LABEL, MAX_LINE, ends_line, is_title_case, label_end, line_of};
use super::stops::{follows_leader, is_stop, starts_box};
use crate::text::{self, Flags, Tokens};

/// No text is wrapped at fewer columns than this.
const MIN_WRAP: usize = 32;

/// Flags the bullet or the number of a list item that starts at `at`.
pub(super) fn flag_bullet(tokens: &mut Tokens, at: usize) {
    let on_line = |token: usize| tokens.list.get(token).is_some_and(|token| !token.is(Flags::LINE_START));
    let counter = |token: usize| {
        let own = tokens.list.get(token).filter(|own| !own.is(Flags::PUNCT));
        own.is_some_and(|own| {
            let longest = if own.is(Flags::NUMBER) { 2 } else { usize::from(!own.is(Flags::IDEOGRAPH)) };
            tokens.spelling(token).chars().nth(longest).is_none()
        })
    };
    let first = tokens.list[at];
    let length = match tokens.symbol(at) {
        Some(b'-' | b'*' | b'+' | b'>' | b'#') if first.is(Flags::LINE_START) => 1,
        Some(b'(') if counter(at + 1) && tokens.symbol(at + 2) == Some(b')') => 3,
        None if first.is(Flags::PUNCT) => {
            let symbol = tokens.spelling(at).chars().next();
            usize::from(matches!(symbol, Some('·' | '•' | '‣' | '⁃' | '→' | '▪'..='◦' | '➢' | '★' | '\u{F0B7}')))
        }
        None if counter(at) && on_line(at + 1) => match tokens.symbol(at + 1) {
            Some(b')') => 2,
            Some(b'.') if first.is(Flags::NUMBER) => 2,
            _ if first.is(Flags::NUMBER) && tokens.folded(at + 1) == "、".as_bytes() => 2,
            _ => 0,
        },
        _ => 0,
    };
    if on_line(at + length) {
        tokens.list[at..at + length].iter_mut().for_each(|token| token.flags |= Flags::BULLET);
    }
}

/// Whether a numbered item starts at `at` in the middle of a line: a `1.` after a colon with a `2.` to
/// come, or the successor of the item that starts at `start`.
pub(super) fn starts_inline_item(tokens: &Tokens, start: usize, at: usize) -> bool {
    let number = |token: usize| {
        let mark = tokens.list.get(token + 1).map(|_| tokens.folded(token + 1));
        let marked =
            tokens.list[token].is(Flags::NUMBER) && [".", ")", "、"].iter().any(|own| mark == Some(own.as_bytes()));
        marked.then(|| tokens.spelling(token).parse::<u8>().ok())?
    };
    let after_colon = |token: usize| tokens.symbol(token - 1) == Some(b':');
    let on_line = |token: &usize| !ends_line(tokens, *token);
    match number(at).filter(|_| on_line(&(at + 2)) && tokens.symbol(at - 1) != Some(b'(')) {
        Some(1) => {
            let mut line = (at + 3..).take(MAX_LINE).take_while(on_line);
            after_colon(at) && line.any(|token| number(token) == Some(2) && !after_colon(token))
        }
        Some(own) => {
            tokens.list[start].is(Flags::BULLET)
                && number(start) == own.checked_sub(1)
                && tokens.list[at - 1].is(Flags::PUNCT)
                && !after_colon(at)
        }
        None => false,
    }
}

/// Whether the line break before `at` is a wrap inside the sentence that began at `start`.
pub(super) fn wraps(text: &str, tokens: &Tokens, start: usize, at: usize) -> bool {
    let (last, next) = (&tokens.list[at - 1], &tokens.list[at]);
    if next.is(Flags::PARAGRAPH_START | Flags::BULLET) || tokens.symbol(at - 1) == Some(b':') {
        return false;
    }
    let last_entry = (start..at)
        .rev()
        .take(MAX_LABEL)
        .find(|&token| !tokens.list[token].flags.contains(Flags::BOUND | Flags::ANSWER));
    let answers_field = last_entry.is_some_and(|first| first > 0 && tokens.symbol(first - 1) == Some(b':'));
    let line = line_of(tokens, at - 1);
    let following = line_of(tokens, at);
    let width = |line: &Range<usize>| text::width(&text[tokens.span(line)]);
    if splits_section_name(tokens, start, at) && width(&line) >= MIN_WRAP {
        return true;
    }
    let is_header = line.start == start && is_header_line(tokens, &line) || is_header_line(tokens, &following);
    let lower_case = text[next.range()].starts_with(char::is_lowercase);
    let bracket = (line.start..at).rev().find_map(|token| tokens.symbol(token).filter(|mark| b"()".contains(mark)));
    if lower_case && bracket == Some(b'(') && width(&line) >= MIN_WRAP {
        return true;
    }
    let is_label = label_end(tokens, at).or_else(|| header_dash(tokens, at)).is_some();
    if is_label && (!last.is(Flags::OPENS) || last.is(Flags::PUNCT) || answers_field) || is_header {
        return false;
    }
    if last.is(Flags::OPENS) && !answers_field
        || next.is(Flags::BOUND | Flags::CONTINUES) && !(answers_field && last.is(Flags::ANSWER))
    {
        return true;
    }
    if matches!(tokens.symbol(at), Some(b',' | b')' | b'/')) || tokens.folded(at) == "、".as_bytes() {
        return true;
    }
    if next.is(Flags::PUNCT) && tokens.symbol(at) != Some(b'(') {
        return false;
    }
    let (own, other) = (width(&line), width(&following));
    // A wrapped line is about as full as the next one can be; a list of findings is ragged.
    let in_word = |token: &usize| tokens.list[*token].is(Flags::GLUED) && !tokens.list[*token].is(Flags::IDEOGRAPH);
    let with_next = own + 1 + width(&(at..at + 1 + (at + 1..following.end).take_while(in_word).count()));
    if is_title_case(tokens, at) {
        // A name goes on a sentence that has filled one line already, and this one as well.
        let above = (start < line.start).then(|| width(&line_of(tokens, line.start - 1)));
        return !next.is(Flags::CUE)
            && above.is_some_and(|above| above >= 3 * MIN_WRAP / 2 && with_next > above.max(other));
    }
    let full = (own >= MIN_WRAP || with_next > MIN_WRAP && with_next > other) && 10 * with_next >= 8 * other;
    // In running text a sentence ends on the next line, or began in the middle of one.
    let prose = following.clone().any(|token| is_stop(tokens, token))
        || !tokens.list[start].is(Flags::LINE_START)
            && is_stop(tokens, start - 1)
            && !tokens.list[start].is(Flags::BULLET);
    let runs_on = lower_case && is_title_case(tokens, start);
    if runs_on {
        full || prose && !next.is(Flags::CUE)
    } else {
        full && (prose
            || own >= 2 * MIN_WRAP && !next.is(Flags::UPPER)
            || other >= own * 8 / 10 && own >= 3 * MIN_WRAP / 2)
    }
}

/// Whether a bare answer starts at `at`, after a label or a question: it belongs in that sentence.
pub(super) fn answers(tokens: &Tokens, at: usize) -> bool {
    let first = &tokens.list[at];
    if !first.is(Flags::ANSWER) || first.is(Flags::PARAGRAPH_START) {
        return false;
    }
    let end = (at + 1..tokens.list.len()).find(|&token| {
        let own = &tokens.list[token];
        let after_label = tokens.symbol(token - 1) == Some(b':') && own.is(Flags::ANSWER) && token <= at + MAX_LABEL;
        !own.is(Flags::BOUND) && !after_label
    });
    let bare = end.is_none_or(|end| tokens.list[end].is(Flags::LINE_START | Flags::SPACED) || is_stop(tokens, end));
    if follows_leader(tokens, at) {
        // A box, the other answer or the next field may follow.
        let next_field = |end: usize| {
            let answer = |own: usize| tokens.list[own].is(Flags::ANSWER) && follows_leader(tokens, own);
            let mut rest = end..line_of(tokens, end).end;
            rest.clone().take(MAX_LABEL / 2).any(|own| tokens.symbol(own) == Some(b'.')) && rest.any(answer)
        };
        let goes_on = |end: usize| starts_box(tokens, end) || tokens.list[end].is(Flags::ANSWER) || next_field(end);
        return bare || end.is_some_and(goes_on);
    }
    bare && matches!(tokens.symbol(at - 1), Some(b':' | b'?'))
}
