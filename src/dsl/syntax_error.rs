//! Words the grammar's failures for rule authors, and refuses nesting that would exhaust the stack.

use pest::error::{Error, ErrorVariant, InputLocation};

use super::grammar::Rule;
use crate::diagnostic::{Place, Problem, suggest};

/// How deep brackets of any sort may nest.
const MAX_NESTING: usize = 24;

pub(crate) const STATEMENT_WORDS: [&str; 23] = [
    "let",
    "find",
    "when",
    "unless",
    "join",
    "absorb",
    "kind",
    "cancel",
    "reach",
    "drop",
    "ignore",
    "say",
    "disable",
    "test",
    "miss",
    "match",
    "words",
    "where",
    "without",
    "phrase",
    "list",
    "clause",
    "statement",
];
pub(crate) const ITEM_WORDS: [&str; 17] = [
    "boundary",
    "veto",
    "cue",
    "scope",
    "event",
    "focus",
    "reference",
    "target",
    "detail",
    "profile",
    "path",
    "define",
    "part",
    "disable",
    "override",
    "early",
    "test",
];

/// Checks that brackets pair up and do not nest too deep.
pub(super) fn check_nesting(file: usize, text: &str) -> Result<(), Problem> {
    let at = |start: usize| Place { file, start, end: start + 1 };
    let mut open: Vec<(usize, u8)> = Vec::new();
    let mut bytes = text.bytes().enumerate();
    while let Some((start, byte)) = bytes.next() {
        match byte {
            b'#' => drop(bytes.find(|&(_, byte)| matches!(byte, b'\n' | b'\r'))),
            b'"' | b'/' => loop {
                match bytes.next() {
                    Some((_, b'\\')) => drop(bytes.next()),
                    Some((_, closing)) if closing == byte => break,
                    None | Some((_, b'\n')) => {
                        let help =
                            format!("end it with `{}` on the same line; a comment starts with `#`", char::from(byte));
                        return Err(
                            Problem::new(at(start), "this string or regular expression is not closed").help(help)
                        );
                    }
                    Some(_) => {}
                }
            },
            b'(' | b'[' | b'{' if open.len() == MAX_NESTING => {
                let message = format!("brackets nest more than {MAX_NESTING} deep, the limit");
                return Err(Problem::new(at(start), message).help("name a part with `let`, `define` or `path`"));
            }
            b'(' => open.push((start, b')')),
            b'[' => open.push((start, b']')),
            b'{' => open.push((start, b'}')),
            b')' | b']' | b'}' => match open.last() {
                Some(&(_, closing)) if closing == byte => drop(open.pop()),
                Some(_) => break,
                None => return Err(Problem::new(at(start), "this bracket closes nothing").help("remove it")),
            },
            _ => {}
        }
    }
    match open.pop() {
        Some((start, closing)) => {
            Err(Problem::new(at(start), "this bracket is not closed").help(format!("add `{}`", char::from(closing))))
        }
        None => Ok(()),
    }
}

pub(super) fn explain(file: usize, text: &str, error: &Error<Rule>) -> Problem {
    let (InputLocation::Pos(start) | InputLocation::Span((start, _))) = error.location;
    let rest = &text[start..];
    let word = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default();
    let found = if word.is_empty() { &rest[..rest.ceil_char_boundary(1)] } else { word };
    let positives = match &error.variant {
        ErrorVariant::ParsingError { positives, .. } => positives.as_slice(),
        ErrorVariant::CustomError { .. } => &[],
    };
    let mut wanted: Vec<&str> = positives.iter().filter_map(|&rule| describe(rule)).collect();
    wanted.sort_unstable();
    wanted.dedup();
    let line = text[text[..start].rfind('\n').map_or(0, |at| at + 1)..].split_whitespace().next().unwrap_or_default();
    let keywords = STATEMENT_WORDS.into_iter().chain(ITEM_WORDS);
    let misspelt = suggest(line, keywords.clone());
    let help = match keywords.into_iter().any(|keyword| keyword == line) {
        false if misspelt.starts_with("did") => misspelt,
        _ if wanted.is_empty() => "see the reference of the rule language".to_owned(),
        _ => format!("expected {}", wanted.join(", or ")),
    };
    let message = match found {
        "" => "the file ends too early".to_owned(),
        _ => format!("unexpected `{}`", found.escape_debug()),
    };
    Problem::new(Place { file, start, end: start + found.len() }, message).help(help)
}

fn describe(rule: Rule) -> Option<&'static str> {
    use Rule::*;
    Some(match rule {
        file | phase | rule_item | KW_DEFINE => "a rule, such as `scope NAME on negation { ... }`",
        binder | binding | guard | guard_word => "a statement, such as `let`, `find`, `when` or `test`",
        expression | walk | variable | call | arguments => "a set of words, such as `anchor` or `@class`",
        step | path | paths | neighbour | direction => "a step, such as `next`, `>obj` or `[NOUN]`",
        literal | any_of | tag => "a test, such as `NOUN`, `@class` or `\"form\"`",
        alternative | pattern | lone_pattern | KW_MATCH | KW_WORDS => "a pattern, such as `match $verb >obj $thing`",
        vertex | chain | piece | capture | wildcard => "a word of a pattern, such as `$name`, `@class` or `[NOUN]`",
        order | identity | KW_SAME => "`before`, `after`, `in`, `is` or `same lemma as`",
        on | KW_ON => "`on` and a class or kind",
        operator => "an operator",
        relation => "a relation, such as `obj`",
        said | KW_RELATIVES => "`probable`, `possible`, `unlikely`, `allergy`, `reported` or `relatives in`",
        name | expected => "a name in lower case",
        class => "a class, such as `@negator`",
        string => "a string in double quotes",
        number => "a number",
        body => "a body in braces",
        _ => return None,
    })
}
