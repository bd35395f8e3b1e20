//! Reads one of NegBio's `ngrex` patterns.

use nom::branch::alt;
use nom::bytes::complete::{take_until, take_while1};
use nom::character::complete::{char, multispace0};
use nom::combinator::{all_consuming, opt, value};
use nom::multi::{many1, separated_list0, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair};
use nom::{IResult, Parser};

/// The most nodes and brackets in a pattern, which bounds the depth of everything done to it.
const MAX_PARTS: usize = 40;

/// Attributes, each with its regular expression.
pub(super) type Attributes<'a> = Vec<(&'a str, &'a str)>;

#[derive(Clone, Debug)]
pub(super) struct Node<'a> {
    pub attributes: Attributes<'a>,
    pub name: Option<&'a str>,
    /// For each of these, all the relations of one alternative must hold.
    pub demands: Vec<Vec<Vec<Relation<'a>>>>,
}

impl Node<'_> {
    /// Whether every match needs a node with an edge's attribute, or an edge with a node's.
    pub fn is_impossible(&self) -> bool {
        let has = |attributes: &Attributes, keys: &[&str]| attributes.iter().any(|(key, _)| keys.contains(key));
        let fails = |own: &Relation| has(&own.attributes, &["lemma", "tag", "text"]) || own.other.is_impossible();
        has(&self.attributes, &["dependency"])
            || self.demands.iter().any(|demand| demand.iter().all(|relations| relations.iter().any(fails)))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Relation<'a> {
    /// Whether the other node is the dependent.
    pub down: bool,
    pub attributes: Attributes<'a>,
    pub other: Node<'a>,
}

pub(super) fn parse(pattern: &str) -> Result<Node<'_>, String> {
    if pattern.matches(['{', '(']).count() > MAX_PARTS {
        return Err(format!("the pattern has more than {MAX_PARTS} nodes, edges and brackets, the limit"));
    }
    match all_consuming(related).parse(pattern) {
        Ok((_, node)) => Ok(node),
        Err(nom::Err::Error(error) | nom::Err::Failure(error)) => Err(format!(
            "the pattern cannot be read from column {}",
            pattern[..pattern.len() - error.input.len()].chars().count() + 1
        )),
        Err(nom::Err::Incomplete(_)) => Err("the pattern is cut short".to_owned()),
    }
}

fn symbol<'a>(symbol: char) -> impl Parser<&'a str, Output = char, Error = nom::error::Error<&'a str>> {
    delimited(multispace0, char(symbol), multispace0)
}

fn word(input: &str) -> IResult<&str, &str> {
    take_while1(|c: char| c.is_ascii_alphanumeric() || c == '_').parse(input)
}

fn attributes(input: &str) -> IResult<&str, Attributes<'_>> {
    let attribute = separated_pair(word, symbol(':'), delimited(char('/'), take_until("/"), char('/')));
    delimited(symbol('{'), separated_list0(symbol(','), attribute), symbol('}')).parse(input)
}

fn node(input: &str) -> IResult<&str, Node<'_>> {
    let bare = (attributes, opt(preceded(symbol('='), word)));
    let bare = bare.map(|(attributes, name)| Node { attributes, name, demands: Vec::new() });
    alt((bare, delimited(symbol('('), related, symbol(')')))).parse(input)
}

fn related(input: &str) -> IResult<&str, Node<'_>> {
    let relation = (alt((value(true, symbol('>')), value(false, symbol('<')))), attributes, node);
    let relation = relation.map(|(down, attributes, other)| Relation { down, attributes, other });
    let alternatives = separated_list1(symbol('|'), many1(preceded(opt(symbol('&')), relation)));
    let (rest, (mut node, demand)) = (node, opt(alternatives)).parse(input)?;
    node.demands.extend(demand);
    Ok((rest, node))
}
