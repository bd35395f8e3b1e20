//! What tools ask of a sentence, as rules that are compiled with a pack and change none of its answers.

use super::ast::{Clause, Item, Name, Phase, Rule, Statement};
#[cfg(feature = "testing")]
use super::ast::{Defined, Definition, Expr};
use super::parse;
use super::visit::Visit;
use crate::diagnostic::{Place, Problem};

/// The names of a search's probes, and of an expression's. None can be that of a definition.
pub(crate) const SEARCH: &str = "(search)";
pub(crate) const SEARCH_WITH_LEMMAS: &str = "(search with lemmas)";
#[cfg(feature = "testing")]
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
    let shapes = alternatives.iter().flatten().filter(|clause| matches!(clause, Clause::Shape(_)));
    let names = shapes.flat_map(Visit::names).filter_map(|name| name.text.strip_prefix('$'));
    Ok(names.collect::<indexmap::IndexSet<_>>().into_iter().map(str::to_owned).collect())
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
