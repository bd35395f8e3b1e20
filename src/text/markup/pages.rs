//! Page numbers, which a printed note has in the middle of its sentences and lists.

use super::edits::Rewriter;
use super::lines::{Line, is_unfinished, lines, starts_small};
use super::{WORDS, is_unspaced, width};

/// The longest footer, and the longest page number in it, in bytes.
const MAX_FOOTER: usize = 140;
const MAX_NUMBER: usize = 48;
/// A line of so many columns is running text, and no item of a list.
const PROSE: usize = 40;

/// Joins the lines on either side of each page's footer.
pub(super) fn remove_footers(out: &mut Rewriter) {
    let text = out.source;
    let (mut above, mut interrupted) = (None::<Line>, false);
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let apart = line.breaks > 1 && lines.peek().is_some_and(|next| next.breaks > 1);
        if above.is_some() && is_footer(&text[line.span.clone()], apart) {
            interrupted = true;
            continue;
        }
        if let Some(Line { span, .. }) = above.filter(|_| std::mem::take(&mut interrupted)) {
            let (before, after) = (&text[span.clone()], &text[line.span.clone()]);
            let in_prose = width(before).max(width(after)) >= PROSE || !is_unfinished(after);
            if is_unfinished(before) && starts_small(after) && in_prose && !starts_label(after) {
                out.replace(span.end..line.span.start, " ");
            } else {
                let indent = text[..line.span.start].trim_end_matches([' ', '\t']).len();
                out.replace(span.end..indent, "\n");
            }
        }
        above = Some(line);
    }
}

/// Whether a line starts with the label of a field, or is a short title in a script without capitals.
fn starts_label(line: &str) -> bool {
    let label = line.split([':', '：']).next().unwrap_or(line);
    width(label) <= PROSE / 3 && is_unfinished(label) && (label.len() < line.len() || line.starts_with(is_unspaced))
}

/// Whether a line is a page number. If it stands `apart`, it may also have a date or a record's number beside that.
fn is_footer(line: &str, apart: bool) -> bool {
    if line.len() > MAX_FOOTER || line.len() > MAX_NUMBER && !apart {
        return false;
    }
    if is_page_number(line) {
        return true;
    }
    let columns = || line.split(['|', '\t']).flat_map(|column| column.split("  "));
    let with_number = |column: &&str| column.contains(char::is_numeric);
    apart && columns().filter(with_number).nth(1).is_some() && columns().any(is_page_number)
}

fn is_page_number(words: &str) -> bool {
    let last = words.chars().rfind(|c| c.is_alphanumeric());
    if words.len() > MAX_NUMBER || !last.is_some_and(|c| c.is_numeric() || is_unspaced(c)) {
        return false;
    }
    // Its letters in lower case, with `#` for each number.
    let (mut shape, mut in_number) = (String::new(), false);
    for c in words.chars() {
        if !c.is_numeric() {
            shape.extend(c.to_lowercase().filter(|c| c.is_alphabetic()));
        } else if !in_number {
            shape.push('#');
        }
        in_number = c.is_numeric();
    }
    let between_dashes = shape == "#" && words.starts_with(['-', '–', '—']) && words.ends_with(['-', '–', '—']);
    between_dashes || shape.contains('#') && WORDS.page_numbers.contains(&shape)
}
