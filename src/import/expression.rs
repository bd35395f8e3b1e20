//! Adapts Python's regular expressions to lexicon patterns, which run over the whole raw text.

use std::ops::Range;

use regex_syntax::ast::parse::Parser;
use regex_syntax::ast::{AssertionKind, Ast, ClassPerlKind, RepetitionKind};
use regex_syntax::hir::{Hir, HirKind};

use crate::text::{Expression, Regexes};

/// The longest expression, in bytes.
const MAX_LENGTH: usize = 10_000;

/// Matches nothing.
const NEVER: &str = r"[^\s\S]";

/// What the tool ran an expression on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Text,
    /// One sentence, with its white space collapsed.
    Sentence,
    /// One token, which has no white space.
    Token,
    /// One token of letters and digits.
    Word,
    /// One stretch of white space.
    Space,
}

impl Subject {
    /// The class of the characters that it may hold, if it is one token.
    fn characters(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Sentence => None,
            Self::Token => Some(r"\S"),
            Self::Word => Some(r"\w"),
            Self::Space => Some(r"\s"),
        }
    }

    fn holds(self, character: char) -> bool {
        match self {
            Self::Text | Self::Sentence => true,
            Self::Token => !character.is_whitespace(),
            Self::Word => regex_syntax::is_word_character(character),
            Self::Space => character.is_whitespace(),
        }
    }
}

type Edits = Vec<(Range<usize>, String)>;

/// The pattern that finds in a whole text what `expression` found in its subject.
pub(super) fn adapt(expression: &str, subject: Subject) -> Result<String, String> {
    if expression.len() > MAX_LENGTH {
        return Err(format!("the regular expression is longer than {MAX_LENGTH} bytes, the limit"));
    }
    let tree = Parser::new().parse(expression).map_err(|error| unusable(error.kind()))?;
    let mut edits = Vec::new();
    if subject != Subject::Text {
        edit(&tree, expression, subject, &mut edits)?;
    }
    let mut pattern = expression.to_owned();
    edits.into_iter().rev().for_each(|(range, new)| pattern.replace_range(range, &new));
    Ok(pattern)
}

/// Whether there is a text that a pattern matches.
pub(super) fn can_match(pattern: &str) -> bool {
    fn possible(tree: &Hir) -> bool {
        match tree.kind() {
            HirKind::Class(class) => !class.is_empty(),
            HirKind::Repetition(repeat) => repeat.min == 0 || possible(&repeat.sub),
            HirKind::Capture(group) => possible(&group.sub),
            HirKind::Concat(parts) => parts.iter().all(possible),
            HirKind::Alternation(choices) => choices.iter().any(possible),
            _ => true,
        }
    }
    regex_syntax::parse(pattern).is_ok_and(|tree| possible(&tree))
}

/// Whether an expression must match from the start of its subject, and up to its end.
pub(super) fn anchors(expression: &str) -> [bool; 2] {
    regex_syntax::parse(expression).map_or([false; 2], |tree| {
        [tree.properties().look_set_prefix(), tree.properties().look_set_suffix()].map(|looks| looks.contains_anchor())
    })
}

/// Compiles a pattern as a lexicon does.
pub(super) fn compile(pattern: &str) -> Result<Expression, String> {
    Regexes::default().add(pattern).map_err(unusable)
}

pub(super) fn unusable(reason: impl std::fmt::Display) -> String {
    format!("the regular expression cannot be used: {reason}")
}

/// Collects replacements, from left to right. The parser has bounded the depth.
fn edit(tree: &Ast, source: &str, subject: Subject, edits: &mut Edits) -> Result<(), String> {
    let place = |tree: &Ast| tree.span().start.offset..tree.span().end.offset;
    let characters = subject.characters();
    let in_token = characters.is_some();
    let is_space = |tree: &Ast| match tree {
        Ast::Literal(literal) => literal.c == ' ',
        Ast::ClassPerl(class) => class.kind == ClassPerlKind::Space && !class.negated,
        _ => false,
    };
    match tree {
        Ast::Assertion(edge) => {
            use AssertionKind::{EndLine, EndText, StartLine, StartText};
            let new = match (&edge.kind, subject) {
                (StartLine | EndLine | StartText | EndText, Subject::Sentence) => {
                    return Err(unusable("a pattern cannot test for the edge of a sentence"));
                }
                (StartLine | EndLine | StartText | EndText, Subject::Space) => "(?:)",
                (StartLine | StartText, _) => r"\b{start-half}",
                (EndLine | EndText, _) => r"\b{end-half}",
                _ => return Ok(()),
            };
            edits.push((place(tree), new.to_owned()));
        }
        Ast::Dot(_) if subject == Subject::Space => edits.push((place(tree), r"[^\S\n]".to_owned())),
        Ast::Dot(_) => edits.extend(characters.map(|class| (place(tree), class.to_owned()))),
        // A run of anything stays in its word, and leaves the punctuation after it.
        Ast::Repetition(repeat) if subject == Subject::Token && matches!(*repeat.ast, Ast::Dot(_)) => {
            edits.push((place(&repeat.ast), r"\w".to_owned()));
        }
        Ast::Literal(literal) if !subject.holds(literal.c) => edits.push((place(tree), NEVER.to_owned())),
        Ast::ClassPerl(class) if class.kind != ClassPerlKind::Space && !class.negated && subject != Subject::Space => {}
        Ast::ClassPerl(_) | Ast::ClassBracketed(_) | Ast::ClassUnicode(_) if in_token => {
            edits.extend(characters.map(|class| (place(tree), format!("[{}&&{class}]", &source[place(tree)]))));
        }
        _ if is_space(tree) && !in_token => edits.push((place(tree), r"\s+".to_owned())),
        Ast::Repetition(repeat) if is_space(&repeat.ast) && !in_token => {
            let new = if matches!(repeat.op.kind, RepetitionKind::ZeroOrMore) { r"\s" } else { r"(?:\s+)" };
            edits.push((place(&repeat.ast), new.to_owned()));
        }
        Ast::Repetition(repeat) => {
            let written = if matches!(*repeat.ast, Ast::Dot(_)) { r"\s\S" } else { &source[place(&repeat.ast)] };
            let is_class = matches!(*repeat.ast, Ast::ClassBracketed(_) | Ast::ClassPerl(_));
            let passes_stops = !in_token
                && (matches!(*repeat.ast, Ast::Dot(_))
                    || is_class && compile(written).is_ok_and(|class| class.is_match(".") && class.is_match(" ")));
            match passes_stops {
                // A gap of any text must not run on into the next sentence.
                true => edits.push((place(&repeat.ast), format!(r"(?:[{written}&&[^.?!]]|[.?!]\S)"))),
                false => edit(&repeat.ast, source, subject, edits)?,
            }
        }
        Ast::Group(group) => edit(&group.ast, source, subject, edits)?,
        Ast::Concat(all) => all.asts.iter().try_for_each(|tree| edit(tree, source, subject, edits))?,
        Ast::Alternation(any) => any.asts.iter().try_for_each(|tree| edit(tree, source, subject, edits))?,
        _ => {}
    }
    Ok(())
}
