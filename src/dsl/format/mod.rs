//! Lays out a rule file. Only the white space between the grammar's tokens changes.

mod lines;
#[cfg(test)]
mod tests;
mod tokens;

use crate::diagnostic::Problem;

/// The columns that a line may take, unless one string or comment needs more.
const WIDTH: usize = 140;
const INDENT: usize = 2;

/// The text of the pack's file number `file` in the standard layout, with the line ending that it first uses.
pub(crate) fn format(file: usize, text: &str) -> Result<String, Problem> {
    Ok(lines::print(&tokens::read(file, text)?))
}

/// The comment directly above the item that holds a byte of a file, and the item's own text.
#[cfg(feature = "testing")]
pub(crate) fn item_at(text: &str, byte: usize) -> Option<(Vec<&str>, &str)> {
    let tokens::File { tokens, items, .. } = tokens::read(0, text).ok()?;
    let item = &tokens[items.into_iter().rfind(|(_, item)| tokens[item.start].start <= byte)?.1];
    let (first, last) = (item.first()?, item.last()?);
    let attached = first.comments.iter().rev().take_while(|comment| !comment.is_trailing && !comment.blank_after);
    let mut comments: Vec<_> = attached.map(|comment| comment.text).collect();
    comments.reverse();
    Some((comments, &text[first.start..last.start + last.text.len()]))
}
