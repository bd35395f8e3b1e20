//! A match on one line, in its sentence: `note-1     The [subject: wound] did not [verb: heal].`

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::Match;
use crate::formats::answer::Answer;
use crate::formats::printable;

/// An id is padded to a multiple of this many columns, so that the lines of like ids are aligned.
const ID_STEP: usize = 12;
/// The most columns of an id, and the least of each end of a long stretch between captures.
const SHORTENED: usize = 48;

/// The first capture starts in the same column of every line, after at most `context` columns of the sentence.
pub(super) fn line(answer: &Answer<'_>, found: &Match, context: usize, colour: bool) -> String {
    let [faint, marked] = [Style::new().dimmed(), AnsiColor::Red.on_default().bold()]
        .map(|style| if colour { style } else { Style::new() });
    let mut captures: Vec<_> = found.captures.iter().collect();
    captures.sort_by_key(|own| (own.span.start, std::cmp::Reverse(own.span.end)));
    let mut edges: Vec<_> = captures.iter().map(|own| (own.span.start, Some(own.name))).collect();
    edges.extend(captures.iter().map(|own| (own.span.end, None)));
    edges.sort_by_key(|&(at, name)| (at, name.is_some()));

    let (text, id) = (answer.text(), ending(&answer.record.id.shown(), SHORTENED));
    let mut from = edges.first().map_or(found.sentence.start, |&(at, _)| at);
    let before = ending(text.get(found.sentence.start..from).unwrap_or(""), context);
    let gap = id.width().next_multiple_of(ID_STEP) - id.width() + 2 + context.saturating_sub(before.width());
    let mut line = format!("{faint}{id}{faint:#}{:gap$}{before}", "");
    let mut depth = 0;
    for (at, name) in edges {
        let style = if depth > 0 { marked } else { Style::new() };
        line += &format!("{style}{}{style:#}{faint}", middle(&text[from..at], context.max(SHORTENED)));
        line += &name.map_or("]".to_owned(), |name| format!("[{name}: "));
        line += &format!("{faint:#}");
        (from, depth) = (at, if name.is_some() { depth + 1 } else { depth - 1 });
    }
    line + &beginning(text.get(from..found.sentence.end).unwrap_or(""), context) + "\n"
}

/// As many of the characters as fit in these columns, with an ellipsis for the rest. A run of white space is one space.
fn fitting(characters: impl Iterator<Item = char>, columns: usize) -> Vec<char> {
    let (mut kept, mut width) = (Vec::new(), 0);
    // A flood of marks or of spaces takes no columns, and must not take time for each match.
    for (seen, c) in characters.enumerate() {
        let c = if c.is_whitespace() { ' ' } else { c };
        let is_repeat = c == ' ' && kept.last() == Some(&' ');
        width += if is_repeat { 0 } else { c.width().unwrap_or(1) };
        if width > columns || seen > 8 * columns {
            kept.pop().into_iter().for_each(|_| kept.push('…'));
            break;
        }
        kept.extend((!is_repeat).then_some(c));
    }
    kept
}

fn beginning(text: &str, columns: usize) -> String {
    printable(&String::from_iter(fitting(text.chars(), columns))).into_owned()
}

fn ending(text: &str, columns: usize) -> String {
    printable(&String::from_iter(fitting(text.chars().rev(), columns).into_iter().rev())).into_owned()
}

/// All of a text or, if it is long, about so many columns from each end.
fn middle(text: &str, columns: usize) -> String {
    match text.chars().nth(3 * columns) {
        None => beginning(text, 6 * columns),
        Some(_) => beginning(text, columns) + ending(text, columns).trim_start_matches('…'),
    }
}
