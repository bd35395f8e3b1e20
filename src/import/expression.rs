//! Adapts Python's regular expressions to lexicon patterns, which run over the whole raw text.

use std::ops::Range;

use regex::Regex;
use regex_syntax::ast::parse::Parser;
use regex_syntax::ast::{AssertionKind, Ast, ClassPerlKind, RepetitionKind};

use crate::text::Regexes;

/// The longest expression, in bytes.
const MAX_LENGTH: usize = 10_000;

/// What the tool ran an expression on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Text,
    /// One sentence, with its white space collapsed.
    Sentence,
    Token,
}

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

/// Compiles a pattern as a lexicon does.
pub(super) fn compile(pattern: &str) -> Result<Regex, String> {
    Regexes::default().compile(pattern).map_err(unusable)
}

pub(super) fn unusable(reason: impl std::fmt::Display) -> String {
    format!("the regular expression cannot be used: {reason}")
}

/// Collects replacements, from left to right. The parser has bounded the depth.
fn edit(tree: &Ast, source: &str, subject: Subject, edits: &mut Vec<(Range<usize>, String)>) -> Result<(), String> {
    let place = |tree: &Ast| tree.span().start.offset..tree.span().end.offset;
    let in_token = subject == Subject::Token;
    let is_space = |tree: &Ast| match tree {
        Ast::Literal(literal) => literal.c == ' ',
        Ast::ClassPerl(class) => class.kind == ClassPerlKind::Space && !class.negated,
        _ => false,
    };
    match tree {
        Ast::Assertion(edge) => {
            use AssertionKind::{EndLine, EndText, StartLine, StartText};
            match (matches!(edge.kind, StartLine | EndLine | StartText | EndText), in_token) {
                (true, true) => edits.push((place(tree), r"\b".to_owned())),
                (true, false) => return Err(unusable("a pattern cannot test for the edge of a sentence")),
                (false, _) => {}
            }
        }
        Ast::Dot(_) if in_token => edits.push((place(tree), r"\w".to_owned())),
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
