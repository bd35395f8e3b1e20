//! One line of ten columns.

use nom::character::complete::{char, usize as number};
use nom::combinator::all_consuming;
use nom::sequence::separated_pair;
use nom::{IResult, Parser, branch::alt};

/// What the first column says a row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Id {
    Word(usize),
    /// A multiword token, with its first and last word.
    Token(usize, usize),
    /// A node of the enhanced graph that has no text.
    Empty,
}

/// The columns that a tree is built from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub id: Id,
    pub form: &'a str,
    pub lemma: &'a str,
    pub tag: &'a str,
    pub features: &'a str,
    pub head: &'a str,
    pub relation: &'a str,
    pub enhanced: &'a str,
    pub misc: &'a str,
}

impl<'a> Row<'a> {
    /// The row on a line; none for a comment.
    pub(super) fn parse(line: &'a str) -> Result<Option<Self>, String> {
        if line.starts_with('#') {
            return Ok(None);
        }
        let mut columns = [""; 10];
        let mut count = 0;
        for column in line.trim_end().split('\t') {
            if let Some(slot) = columns.get_mut(count) {
                *slot = column.trim_matches(' ');
            }
            count += 1;
        }
        if count != columns.len() {
            return Err(format!("expected 10 columns separated by tabs, found {count}"));
        }
        let [name, form, lemma, tag, _, features, head, relation, enhanced, misc] = columns;
        let (_, id) = id(name).map_err(|_| "the first column is not an ID such as `3`, `3-4` or `3.1`")?;
        if form.is_empty() {
            return Err("the FORM column is empty".into());
        }
        Ok(Some(Self { id, form, lemma, tag, features, head, relation, enhanced, misc }))
    }

    pub(super) fn space_after(&self) -> bool {
        !self.misc.split('|').any(|item| item.eq_ignore_ascii_case("SpaceAfter=No"))
    }
}

fn id(column: &str) -> IResult<&str, Id> {
    all_consuming(alt((
        separated_pair(number, char('-'), number).map(|(first, last)| Id::Token(first, last)),
        separated_pair(number, char('.'), number).map(|_| Id::Empty),
        number.map(Id::Word),
    )))
    .parse(column)
}
