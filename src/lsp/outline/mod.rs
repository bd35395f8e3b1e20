//! What each word of a file is. This reads any text, so a half-typed file has an outline too.

pub(super) mod rules;
pub(super) mod yaml;

use std::ops::Range;

use super::workspace::Format;

/// The sets of keywords.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Keywords {
    Item,
    /// Those between a rule's name and its body.
    Head,
    /// Those of statements and sets.
    Body,
    /// Those of a boundary's mark, and of a comparison after `where`.
    Mark,
    Condition,
    Reach,
    Saying,
    /// Those after a test's text.
    Test,
    Expectation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Role {
    Class,
    /// A definition, a part or a built-in name. Or a word such as `match`, which is a keyword only in some places.
    Name,
    /// Where a part is declared.
    Part,
    Rule,
    Profile,
    Kind,
    Parameter,
    /// What `let` or `find` binds.
    Variable,
    /// A `$name` that is neither of those.
    Capture,
    Relation,
    /// A part of speech or a feature.
    Tag,
    Keyword(Keywords),
    /// The text of a test.
    Sentence,
    /// A file, or a pack, that a manifest names.
    File,
    Pack,
    Comment,
    Text,
    Regex,
    Number,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Reads,
    Declares,
    Overrides,
}

#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub span: Range<usize>,
    /// Without its `@`, its `$` or the quotes of YAML.
    pub name: String,
    pub role: Role,
    pub act: Act,
    /// Where the rule, definition or class starts that it is in.
    pub item: usize,
}

/// A file's mentions, in their order.
pub(super) fn outline(text: &str, format: Format) -> Vec<Mention> {
    match format {
        Format::Rules => rules::outline(text),
        Format::Yaml(sort) => yaml::scalars(text).into_iter().filter_map(|own| own.mention(sort)).collect(),
    }
}

/// The mention that holds a byte, or else ends there.
pub(super) fn at(mentions: &[Mention], byte: usize) -> Option<&Mention> {
    mentions[..mentions.partition_point(|own| own.span.start <= byte)].last().filter(|own| byte <= own.span.end)
}
