//! Line endings that an export doubled.

use std::ops::Range;

use super::edits::Rewriter;
use super::{is_unspaced, width};

/// The columns between which text is wrapped.
const NARROWEST: usize = 40;
const WIDEST: usize = 136;
/// The narrowest line that shows double spacing all by itself.
const WIDE: usize = 56;

/// The offset after the line ending at `at`, if there is one.
pub(super) fn past_line_end(text: &str, at: usize) -> usize {
    at + ["\r\n", "\n"].iter().find(|ending| text[at..].starts_with(**ending)).map_or(0, |ending| ending.len())
}

/// Makes one line ending of CR CR LF, and of LF CR.
pub(super) fn mend_endings(out: &mut Rewriter) {
    let (bytes, mut end) = (out.source.as_bytes(), 0);
    for start in memchr::memchr_iter(b'\r', bytes) {
        if start < end {
            continue;
        }
        end = start + bytes[start..].iter().take_while(|&&byte| byte == b'\r').count();
        if bytes.get(end) == Some(&b'\n') {
            if end - start > 1 {
                out.replace(start..end, "");
            }
        } else if end - start == 1 && bytes[..start].ends_with(b"\n") {
            out.replace(start..end, "");
        }
    }
}

/// A line with text on it, without the white space round it.
pub(super) struct Line {
    pub span: Range<usize>,
    /// The line breaks between it and the one before.
    pub breaks: usize,
}

/// The lines that have text. A form feed ends one too.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line> {
    let (mut start, mut breaks) = (0, 0);
    memchr::memchr2_iter(b'\n', b'\x0C', text.as_bytes()).chain([text.len()]).filter_map(move |end| {
        let line = text[std::mem::replace(&mut start, end + 1)..end].trim_ascii_start();
        let span = end - line.len()..end - line.len() + line.trim_ascii_end().len();
        breaks += 1;
        (!span.is_empty()).then(|| Line { span, breaks: std::mem::take(&mut breaks) })
    })
}

/// Whether a line ends in the middle of a sentence, as far as its last character shows.
pub(super) fn is_unfinished(line: &str) -> bool {
    !line.trim_end_matches([')', '"', '”', '*']).ends_with(['.', '!', '?', ':', '。', '！', '？', '：', '؟'])
}

/// Whether a line starts with a letter that is no capital.
pub(super) fn starts_small(line: &str) -> bool {
    line.starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase())
}

/// Removes the empty line after each line of a passage that is wrapped and double-spaced.
pub(super) fn undo_double_spacing(out: &mut Rewriter) {
    let text = out.source;
    let (mut passage, mut last, mut whole) = (Vec::new(), None::<Line>, true);
    for line in lines(text) {
        match last.take() {
            Some(last) if line.breaks > 1 => passage.push(last),
            Some(last) => {
                whole = false;
                close_up(&mut passage, last, whole, out);
            }
            None => {}
        }
        last = Some(line);
    }
    last.into_iter().for_each(|last| close_up(&mut passage, last, whole, out));
}

/// Judges and empties a passage in which no two lines touch, and which may be the `whole` text.
fn close_up(passage: &mut Vec<Line>, last: Line, whole: bool, out: &mut Rewriter) {
    if passage.is_empty() {
        return;
    }
    passage.push(last);
    let text = out.source;
    if is_wrapped(text, passage, whole) {
        for pair in passage.windows(2).filter(|pair| pair[1].breaks == 2) {
            let gap = pair[0].span.end;
            out.replace(gap..gap + text[gap..].find(['\n', '\x0C']).map_or(0, |ending| ending + 1), "");
        }
    }
    passage.clear();
}

/// Whether lines break off in the middle of a sentence where the next word would not have fitted.
fn is_wrapped(text: &str, passage: &[Line], whole: bool) -> bool {
    let line = |line: &Line| &text[line.span.clone()];
    if passage.iter().any(|own| own.span.len() > 3 * WIDEST) {
        return false;
    }
    let widest = passage.iter().map(|own| width(line(own))).max().unwrap_or(0);
    let evidence = |pair: &[Line]| {
        let (own, next) = (line(&pair[0]), line(&pair[1]));
        let word = next.split(' ').next().filter(|word| !word.contains(is_unspaced)).map_or(widest / 6, width);
        let full = width(own) + 1 + word >= widest && width(own) >= NARROWEST;
        let in_capitals = || !own.contains(char::is_lowercase) && !next.contains(char::is_lowercase);
        if pair[1].breaks != 2 || !full || !is_unfinished(own) {
            0
        } else if starts_small(next) {
            1 + usize::from(whole && width(own) >= WIDE)
        } else {
            usize::from(
                own.ends_with(',') || !next.contains(':') && (in_capitals() || next.starts_with(char::is_numeric)),
            )
        }
    };
    widest <= WIDEST && passage.windows(2).map(evidence).sum::<usize>() >= 2
}
