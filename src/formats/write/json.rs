//! JSON as a line of a page, or as the text of a cell.

use serde::Serialize;

/// Adds a line to a page.
pub(super) fn line(value: &impl Serialize, out: &mut Vec<u8>) {
    // The keys are strings, what is carried was read as JSON, and a vector takes any write.
    let _ = serde_json::to_writer(&mut *out, value);
    out.push(b'\n');
}

pub(super) fn cell(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
