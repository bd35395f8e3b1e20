//! Page numbers, which a printed note has in the middle of its sentences and lists.

use super::edits::Rewriter;
use super::lines::{Line, is_unfinished, lines, starts_small};
use super::{WORDS, is_unspaced, leading, width};

/// The longest footer, and the longest page number in it, in bytes.
const MAX_FOOTER: usize = 140;
const MAX_NUMBER: usize = 48;
/// The bytes of a footer within which its page count starts.
const MAX_LEAD: usize = 12;
/// A line of so many columns is running text, and no item of a list.
const PROSE: usize = 40;

/// Joins the lines on either side of each page's footer.
pub(super) fn remove_footers(out: &mut Rewriter) {
    let text = out.source;
    let (mut above, mut interrupted) = (None::<Line>, false);
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let apart = line.breaks > 1 && lines.peek().is_some_and(|next| next.breaks > 1);
        let own = &text[line.span.clone()];
        let interrupts = |above: &Line| starts_with_page_count(own, apart) && is_unfinished(&text[above.span.clone()]);
        if above.as_ref().is_some_and(|above| is_footer(own, apart) || interrupts(above)) {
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

/// Whether a line is a footer that starts with its page count: `1/2Pat : DURAND le 03/04/2021 IPP 8000000000`.
/// Doses, grades and durations start so too ("2/6 murmur", "3/7 cough"), so it takes two more signs of a footer.
fn starts_with_page_count(line: &str, apart: bool) -> bool {
    /// The fewest digits in a record's number.
    const RECORD: usize = 7;
    let is_digit = |c: char| c.is_ascii_digit();
    if line.len() > MAX_FOOTER || !line.bytes().take(MAX_LEAD).any(|byte| byte.is_ascii_digit()) {
        return false;
    }
    let identifiers = |rest: &str| {
        let is_date = |word: &str| {
            let parts = || word.trim_matches(['.', '-']).split(['/', '.', '-']).map(str::len);
            parts().eq([2, 2, 4]) || parts().eq([4, 2, 2])
        };
        usize::from(rest.split(|c| !is_digit(c) && !"/.-".contains(c)).any(is_date))
            + usize::from(rest.split(|c| !is_digit(c)).any(|number| number.len() >= RECORD))
    };
    if let Some(rest) = after_fraction(line) {
        let glued = rest.starts_with(char::is_uppercase);
        return if rest.is_empty() { apart } else { usize::from(glued) + identifiers(rest) >= 2 };
    }
    // The word for a page is one of the signs.
    let numbers = line.match_indices(is_digit).map(|(at, _)| at + 1).filter(|&end| !line[end..].starts_with(is_digit));
    numbers.take(2).any(|end| is_page_number(&line[..end]) && identifiers(&line[end..]) > 0)
}

/// What follows the `1/2` that a line starts with, if that can be a page and the number of pages.
fn after_fraction(line: &str) -> Option<&str> {
    fn number(text: &str) -> Option<(u16, &str)> {
        let (digits, rest) = text.split_at(leading(text, 4, u8::is_ascii_digit));
        Some((digits.parse().ok().filter(|_| digits.len() < 4)?, rest))
    }
    let (page, rest) = number(line)?;
    let (pages, rest) = number(rest.trim_start().strip_prefix('/')?.trim_start())?;
    ((1..=pages).contains(&page) && !rest.starts_with('/')).then_some(rest)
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
