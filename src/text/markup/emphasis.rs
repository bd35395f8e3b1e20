//! The stars and underscores of bold and italic text.

use std::ops::Range;

use super::edits::Rewriter;
use super::is_unspaced;

/// The most bytes between two marks that belong together, and the most marks that are open at once.
const MAX_SPAN: usize = 600;
const MAX_OPEN: usize = 8;
/// A longer row is a rule or a blank to fill in.
const MAX_MARKS: usize = 6;

/// Removes the marks that come in pairs round words. Those round a title stay, because layout reads them.
pub(super) fn remove(out: &mut Rewriter) {
    let (text, bytes) = (out.source, out.source.as_bytes());
    let (mut open, mut paired, mut end) = (Vec::<Range<usize>>::new(), Vec::new(), 0);
    for start in memchr::memchr2_iter(b'*', b'_', bytes) {
        if start < end {
            continue;
        }
        let mark = bytes[start];
        end = start + bytes[start..].iter().take_while(|&&byte| byte == mark).count();
        if end - start > MAX_MARKS {
            continue;
        }
        let (before, after) = (text[..start].chars().next_back(), text[end..].chars().next());
        // A mark inside a word, a name or a product, as in `3*4`, is none.
        let in_word = |c: Option<char>| c.is_some_and(|c| c.is_alphanumeric() && !is_unspaced(c));
        let inside = in_word(before) && in_word(after);
        let is_bold = mark == b'*' && end - start > 1;
        let mut run = start..end;
        open.retain(|opener| start - opener.end <= MAX_SPAN);
        while before.is_some_and(|c| !c.is_whitespace())
            && (!in_word(after) || is_bold && !inside)
            && let Some(last) = open.iter().rposition(|opener| bytes[opener.start] == mark)
            && (open[last].len() > 1) == (run.len() > 1)
        {
            let (opener, count) = (open[last].clone(), open[last].len().min(run.len()));
            let pair = [opener.end - count..opener.end, run.start..run.start + count];
            if is_emphasis(text, &pair, paired.last()) {
                paired.extend(pair);
            }
            run.start += count;
            open.truncate(last);
            open.extend(Some(opener.start..opener.end - count).filter(|left| !left.is_empty()));
            if run.is_empty() {
                break;
            }
        }
        let opens_word = after.is_some_and(|c| c.is_alphanumeric() || "([\"'“«¿¡*_".contains(c) || is_bold && c == '?');
        if !run.is_empty() && opens_word && !in_word(before) && open.len() < MAX_OPEN {
            open.push(run);
        }
    }
    paired.sort_unstable_by_key(|marks| marks.start);
    paired.into_iter().for_each(|marks| out.replace(marks, ""));
}

/// Whether a pair of marks is to go. `last` is the closing mark of the pair that went before it.
fn is_emphasis(text: &str, [opener, closer]: &[Range<usize>; 2], last: Option<&Range<usize>>) -> bool {
    let inside = &text[opener.end..closer.start];
    let mark = char::from(text.as_bytes()[opener.start]);
    let ends_line =
        text[closer.end..].trim_start_matches([' ', mark]).chars().next().is_none_or(|c| "\r\n".contains(c));
    let is_tick = mark == '_' && inside.eq_ignore_ascii_case("x");
    let next_item =
        last.and_then(|last| text.get(last.end..opener.start)).is_some_and(|gap| ["\n", "\r\n"].contains(&gap));
    let is_header =
        opener.len() > 1 && ends_line && !next_item && is_title(text[..opener.start].trim_end_matches(mark), inside);
    inside.contains(char::is_alphanumeric)
        && !is_tick
        && !is_header
        && inside.matches('\n').count() <= if opener.len() > 1 { 2 } else { 0 }
}

/// Whether bold words that end a line are a title: they also start it, and are no sentence or first item of a list.
pub(super) fn is_title(before: &str, words: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    let Some(above) = before.strip_suffix('\n').or(before.is_empty().then_some("")) else { return false };
    let above = above.trim_end_matches([' ', '\r']);
    !words.ends_with(['.', '。']) && !words.contains('\n') && !above.ends_with([':', '：', ','])
}
