//! What tools ask of a sentence, as rules that are compiled with a pack and change none of its answers.

use super::ast::{Alternative, Clause, Item, Name, Phase, Rule, Statement};
#[cfg(feature = "testing")]
use super::ast::{Defined, Definition, Expr};
use super::parse;
use super::visit::Visit;
use crate::diagnostic::{Place, Problem};

/// The names of a search's probes, and of an expression's. None can be that of a definition.
pub(crate) const SEARCH: &str = "(search)";
pub(crate) const SEARCH_WITH_LEMMAS: &str = "(search with lemmas)";
pub(crate) const EXPRESSION: &str = "(expression)";

fn probe(name: &str, statement: Statement, place: Place) -> Item {
    Item::Rule(Rule {
        phase: Phase::Probe,
        name: Name { text: name.to_owned(), place },
        overrides: false,
        early: false,
        extends: None,
        on: Vec::new(),
        only: Vec::new(),
        except: Vec::new(),
        statements: vec![(statement, place)],
        examples: Vec::new(),
    })
}

/// A probe for each alternative of the pattern that is the whole of a file.
pub(crate) fn search(file: usize, text: &str) -> Result<Vec<Item>, Problem> {
    alternatives(SEARCH, file, text)
}

/// The same, for a search whose captures get their lemmas.
pub(crate) fn search_with_lemmas(file: usize, text: &str) -> Result<Vec<Item>, Problem> {
    alternatives(SEARCH_WITH_LEMMAS, file, text)
}

/// The names that the matches of such a pattern can have, without their `$`.
pub(crate) fn captured(file: usize, text: &str) -> Result<Vec<String>, Problem> {
    let alternatives = parse::parse_pattern(file, text)?;
    let names = named_words(&alternatives).map(|name| &name.text[1..]);
    Ok(names.collect::<indexmap::IndexSet<_>>().into_iter().map(str::to_owned).collect())
}

/// The names in what must match.
fn named_words(alternatives: &[Alternative]) -> impl Iterator<Item = &Name> {
    let shapes = alternatives.iter().flatten().filter(|clause| matches!(clause, Clause::Shape(_)));
    shapes.flat_map(Visit::names).filter(|name| name.text.starts_with('$'))
}

fn alternatives(name: &str, file: usize, text: &str) -> Result<Vec<Item>, Problem> {
    let place = Place { file, start: 0, end: text.len() };
    let alternatives = parse::parse_pattern(file, text)?.into_iter();
    Ok(alternatives.map(|clauses| probe(name, Statement::Pattern(vec![clauses]), place)).collect())
}

/// The probe for the set that is the whole of a file.
#[cfg(feature = "testing")]
pub(crate) fn expression(file: usize, text: &str) -> Result<Vec<Item>, Problem> {
    let condition = parse::parse_expression(file, text)?;
    Ok(vec![probe(EXPRESSION, Statement::Guard { condition, wanted: true }, Place { file, start: 0, end: text.len() })])
}

/// The probe for a definition of a set, under its name. Each argument is the targets that have its parameter's name as
/// their label.
#[cfg(feature = "testing")]
pub(crate) fn definition(Definition { name, body, .. }: &Definition) -> Option<Item> {
    let Defined::Set { parameters, .. } = body else { return None };
    let labelled = Name { text: "labelled".to_owned(), place: name.place };
    let argument = |parameter: &Name| Expr::Call(labelled.clone(), vec![Expr::Form(parameter.clone())]);
    let condition = match parameters.as_slice() {
        [] => Expr::Name(name.clone()),
        _ => Expr::Call(name.clone(), parameters.iter().map(argument).collect()),
    };
    Some(probe(&name.text, Statement::Guard { condition, wanted: true }, name.place))
}

/// The probe for a definition without parameters, as an expression that stands where this name does.
#[cfg(feature = "testing")]
pub(crate) fn named(name: &Name) -> Item {
    probe(EXPRESSION, Statement::Guard { condition: Expr::Name(name.clone()), wanted: true }, name.place)
}

/// Follows each of a rule's patterns with a statement that reads all its names, so that a trace has their words.
/// That statement has an empty place. Gives the places of the patterns.
#[cfg(feature = "testing")]
pub(crate) fn read_all_names(rule: &mut Rule) -> Vec<Place> {
    let mut patterns = Vec::new();
    for (statement, place) in std::mem::take(&mut rule.statements) {
        let mut names = Vec::new();
        if let Statement::Pattern(alternatives) = &statement {
            names.extend(named_words(alternatives).map(|name| (true, Expr::Capture(name.clone()))));
            patterns.push(place);
        }
        rule.statements.push((statement, place));
        if !names.is_empty() {
            let place = Place { end: place.start, ..place };
            let name = Name { text: "(names)".to_owned(), place };
            rule.statements.push((Statement::Let { name, value: Expr::Sum(names), required: false }, place));
        }
    }
    patterns
}
