//! Flattens the grammar's parse into tokens, each with the comments and the sort of gap before it.

use std::ops::Range;

use pest::iterators::Pair;
use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use super::{INDENT, WIDTH};
use crate::diagnostic::Problem;
use crate::dsl::grammar::Rule;
use crate::dsl::parse::tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Glued,
    Space,
    /// A space at which a long line is broken. The less deep in the parse, the looser the operator.
    Break {
        depth: usize,
        /// If the line is broken at one of this depth, it is at all of them.
        together: bool,
    },
    Line {
        indent: usize,
    },
    /// Before the brace that ends a block. Its comments are inside the block.
    Closing {
        indent: usize,
    },
}

pub(super) struct Comment<'a> {
    pub text: &'a str,
    /// It ends the line of the token before it.
    pub is_trailing: bool,
    pub blank_after: bool,
}

pub(super) struct Token<'a> {
    pub text: &'a str,
    #[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
    pub start: usize,
    pub gap: Gap,
    /// Whether an empty line follows the token before it.
    pub blank_before: bool,
    /// Whether its author put it on a new line.
    pub is_below: bool,
    pub comments: Vec<Comment<'a>>,
}

impl Token<'_> {
    /// Its columns in the middle of a line.
    pub fn width(&self) -> usize {
        usize::from(self.gap != Gap::Glued) + self.text.width()
    }

    /// Whether it cannot go on the line of the token before. An author's break between two choices says something.
    pub fn needs_line(&self) -> bool {
        let is_choice = matches!(self.gap, Gap::Break { .. }) && matches!(self.text, "|" | "else");
        !self.comments.is_empty() || self.is_below && is_choice
    }
}

pub(super) struct File<'a> {
    /// The last one is empty, and holds the comments at the end of the file.
    pub tokens: Vec<Token<'a>>,
    /// The tokens of each item, and then that last one.
    pub items: Vec<(Rule, Range<usize>)>,
    pub line_ending: Option<&'a str>,
}

pub(super) fn read(file: usize, text: &str) -> Result<File<'_>, Problem> {
    let mut reader = Reader { text, at: 0, file: File { tokens: Vec::new(), items: Vec::new(), line_ending: None } };
    for item in tree(file, text)?.into_inner() {
        let (rule, first) = (item.as_rule(), reader.file.tokens.len());
        reader.node(item, Gap::Line { indent: 0 }, 0, 0);
        reader.file.items.push((rule, first..reader.file.tokens.len()));
    }
    Ok(reader.file)
}

/// A part of a node. The grammar gives no node for a bracket, a comma or the like.
#[derive(Clone, Copy, PartialEq)]
enum Child {
    Node(Rule),
    Sign(char),
}

impl Child {
    fn is_operator(self) -> bool {
        use Rule::*;
        matches!(self, Self::Sign('&' | '|') | Self::Node(operator | KW_ELSE | KW_IF | KW_AND | KW_OR))
    }
}

/// The gap between two parts of a node. `indent` is that of the statement or item.
fn gap(parent: Rule, before: Child, after: Child, depth: usize, indent: usize) -> Gap {
    use Child::{Node, Sign};
    let soft = Gap::Break { depth, together: parent == Rule::expression };
    match (parent, before, after) {
        (Rule::body | Rule::example, Sign('{'), Sign('}')) => Gap::Glued,
        (Rule::body, _, Sign('}')) => Gap::Closing { indent },
        (Rule::body, ..) => Gap::Line { indent: indent + INDENT },
        (Rule::pattern, Node(Rule::KW_OR), _) => Gap::Space,
        (Rule::pattern, ..) | (Rule::alternative, _, Node(Rule::KW_MATCH | Rule::KW_WORDS)) => Gap::Line { indent },
        (Rule::alternative, _, Node(Rule::conditions | Rule::without)) => Gap::Line { indent },
        (Rule::example, Node(Rule::expectation), Node(Rule::expectation)) => soft,
        (Rule::expectation, Node(Rule::string), _) => soft,
        (_, Sign('(' | '['), _) | (_, _, Sign(',' | ')' | ']') | Node(Rule::parameters)) => Gap::Glued,
        (Rule::edge, Sign(','), _) => soft,
        (Rule::edge | Rule::repeat | Rule::call | Rule::vertex | Rule::piece | Rule::step, ..) => Gap::Glued,
        (Rule::parameters, ..) => Gap::Space,
        (_, Sign(','), _) | (Rule::chain, _, Node(Rule::link)) => soft,
        (Rule::sequence | Rule::walk | Rule::path | Rule::link, ..) => soft,
        _ if after.is_operator() => soft,
        _ => Gap::Space,
    }
}

/// The `$names` in a node.
fn names<'a>(node: &Pair<'a, Rule>) -> impl Iterator<Item = &'a str> + use<'a> {
    node.clone().into_inner().flatten().filter(|own| own.as_rule() == Rule::capture).map(|own| own.as_str())
}

/// Where each `where` starts that belongs to the `without` before it, because it reads a name that only that has.
fn conditions_of_without(alternative: &Pair<Rule>) -> FxHashSet<usize> {
    let clauses: Vec<_> = alternative.clone().into_inner().collect();
    let shapes = clauses.iter().filter(|own| matches!(own.as_rule(), Rule::chains | Rule::sequence));
    let shared: FxHashSet<_> = shapes.flat_map(names).chain(["$cue", "$anchor", "$hit", "$target"]).collect();
    let belongs = |[first, second]: &&[Pair<Rule>; 2]| {
        (first.as_rule(), second.as_rule()) == (Rule::without, Rule::conditions) && {
            let own: FxHashSet<_> = names(first).filter(|name| !shared.contains(name)).collect();
            names(second).any(|name| own.contains(name))
        }
    };
    clauses.array_windows().filter(belongs).map(|[_, second]| second.as_span().start()).collect()
}

struct Reader<'a> {
    text: &'a str,
    /// The end of the last token.
    at: usize,
    file: File<'a>,
}

impl<'a> Reader<'a> {
    fn node(&mut self, node: Pair<'a, Rule>, first_gap: Gap, depth: usize, indent: usize) {
        let (rule, end) = (node.as_rule(), node.as_span().end());
        let attached = if rule == Rule::alternative { conditions_of_without(&node) } else { FxHashSet::default() };
        let mut nodes = node.into_inner().peekable();
        if matches!(rule, Rule::class | Rule::capture)
            || nodes.peek().is_none() && rule != Rule::body && rule != Rule::repeat
        {
            return self.token(first_gap, end);
        }
        let (first, mut before) = (self.file.tokens.len(), None);
        loop {
            let start = self.next_start();
            let child = nodes.next_if(|own| own.as_span().start() <= start);
            let after = match (&child, self.text[start..].chars().next()) {
                (Some(child), _) => Child::Node(child.as_rule()),
                (None, Some(sign)) if start < end => Child::Sign(sign),
                _ => break,
            };
            let gap = match before {
                None => first_gap,
                Some(_) if attached.contains(&start) => Gap::Break { depth, together: false },
                Some(before) => gap(rule, before, after, depth, indent),
            };
            let number = self.file.tokens.len();
            match child {
                Some(child) if rule == Rule::body => self.node(child, gap, depth + 1, indent + INDENT),
                Some(child) => self.node(child, gap, depth + 1, indent),
                None => self.token(gap, start + 1),
            }
            // An operator that has a comment after it ends its line, instead of starting the next.
            if before.replace(after).is_some_and(Child::is_operator)
                && let [.., operator, operand] = &mut self.file.tokens[..=number]
                && matches!(operator.gap, Gap::Break { .. })
                && operator.comments.is_empty()
                && !operand.comments.is_empty()
            {
                std::mem::swap(&mut operator.gap, &mut operand.gap);
            }
        }
        match (rule, &mut self.file.tokens[first..]) {
            (Rule::example, example) => open_if_long(example, indent),
            (Rule::body, [_, last]) if !last.comments.is_empty() => last.gap = Gap::Closing { indent },
            _ => {}
        }
    }

    /// The lines between the last token and the next, each with its line ending. The last is the next token's indentation.
    fn between(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let mut rest = Some(&self.text[self.at..]);
        std::iter::from_fn(move || {
            let line = rest.take()?;
            let content = line.trim_start_matches([' ', '\t', '\u{A0}']);
            let comment =
                if content.starts_with('#') { content.find(['\r', '\n']).unwrap_or(content.len()) } else { 0 };
            let (line, after) = line.split_at(line.len() - content.len() + comment);
            let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| after.starts_with(ending));
            rest = ending.map(|ending| &after[ending.len()..]);
            Some((line, ending.unwrap_or_default()))
        })
    }

    fn next_start(&self) -> usize {
        self.at + self.between().map(|(line, ending)| line.len() + ending.len()).sum::<usize>()
    }

    fn token(&mut self, gap: Gap, end: usize) {
        let start = self.next_start();
        let mut token = Token {
            text: &self.text[start..end],
            start,
            gap,
            blank_before: false,
            is_below: false,
            comments: Vec::new(),
        };
        for (number, (line, ending)) in self.between().enumerate() {
            token.is_below = number > 0;
            let is_trailing = number == 0 && !self.file.tokens.is_empty();
            self.file.line_ending = self.file.line_ending.or(Some(ending).filter(|ending| !ending.is_empty()));
            match (line.trim(), token.comments.last_mut()) {
                ("", _) if is_trailing || ending.is_empty() => {}
                ("", Some(comment)) if !comment.is_trailing => comment.blank_after = true,
                ("", _) => token.blank_before = true,
                (text, _) => token.comments.push(Comment { text, is_trailing, blank_after: false }),
            }
        }
        self.at = end;
        self.file.tokens.push(token);
    }
}

/// Gives a test's expectations lines of their own, if they do not fit on that of its text.
fn open_if_long(example: &mut [Token], indent: usize) {
    let is_long = indent + example.iter().map(Token::width).sum::<usize>() - 1 > WIDTH;
    let Some(brace) = example.iter().position(|token| token.text == "{") else { return };
    let inside = &mut example[brace + 1..];
    if is_long && inside.len() > 1 || inside.iter().any(|token| !token.comments.is_empty()) {
        inside[0].gap = Gap::Line { indent: indent + INDENT };
        inside[inside.len() - 1].gap = Gap::Closing { indent };
    }
}
