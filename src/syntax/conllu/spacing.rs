//! The white space between tokens. UDPipe and Stanza keep it in MISC, since `# text` cannot hold a line break.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::take;
use nom::character::complete::{anychar, char};
use nom::multi::many0;
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::row::Row;

/// What stands before and after a sentence, where its tokens say so.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(feature = "formats"), allow(dead_code))]
pub(crate) struct Margins {
    pub before: String,
    pub after: Option<String>,
}

impl Margins {
    pub(super) fn of(first: &Row, last: &Row) -> Self {
        Self { before: stated(first, "SpacesBefore").unwrap_or_default(), after: after(last) }
    }
}

fn after(row: &Row) -> Option<String> {
    stated(row, "SpacesAfter").or_else(|| (!row.space_after()).then(String::new))
}

/// The white space in an item such as `SpacesAfter=\s\n`. Anything else in it would be a word outside the tree.
fn stated(row: &Row, key: &str) -> Option<String> {
    let mut items = row.misc.split('|').filter_map(|item| item.split_once('='));
    let (_, letters) = many0(letter).parse(items.find(|(name, _)| name.eq_ignore_ascii_case(key))?.1).ok()?;
    Some(letters.into_iter().filter(|letter| letter.is_whitespace()).collect())
}

fn letter(value: &str) -> IResult<&str, char> {
    let numbered = take(4usize).map_opt(|digits| char::from_u32(u32::from_str_radix(digits, 16).ok()?));
    let named = anychar.map(|name| match name {
        's' => ' ',
        't' => '\t',
        'r' => '\r',
        'n' => '\n',
        other => other,
    });
    alt((preceded(char('\\'), alt((preceded(char('u'), numbered), named))), anychar)).parse(value)
}

/// The text of these tokens and the span of each. `written` is the same from `# text`, if that spells them.
pub(super) fn spell<'a>(
    tokens: impl Iterator<Item = &'a Row<'a>>,
    written: Option<(&str, Vec<Range<usize>>)>,
) -> (String, Vec<Range<usize>>) {
    let (mut text, mut spans, mut previous) = (String::new(), Vec::new(), None);
    for (index, row) in tokens.enumerate() {
        if let Some(previous) = previous.replace(row) {
            match (stated(previous, "SpacesAfter"), &written) {
                (Some(spaces), _) => text += &spaces,
                (None, Some((line, places))) => text += &line[places[index - 1].end..places[index].start],
                (None, None) => text += if previous.space_after() { " " } else { "" },
            }
            text.extend(stated(row, "SpacesBefore"));
        }
        let start = text.len();
        text += written.as_ref().map_or(row.form, |(line, places)| &line[places[index].clone()]);
        spans.push(start..text.len());
    }
    (text, spans)
}
