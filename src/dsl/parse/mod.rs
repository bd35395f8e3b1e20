//! From the text of a rule file to its [`ast`](super::ast).

mod pattern;

use pest::Parser;
use pest::iterators::Pair;

use super::ast::{
    self, Defined, Definition, Example, Expr, Item, Level, Mark, Mode, Name, Path, Phase, Saying, Statement, Subject,
    Test,
};
use super::grammar::{Grammar, Rule};
use super::syntax_error::{check_nesting, explain};
use crate::details::Certainty;
use crate::diagnostic::{Place, Problem};

type Node<'a> = Pair<'a, Rule>;

/// Parses the pack's file number `file`.
pub(crate) fn parse(file: usize, text: &str) -> Result<Vec<Item>, Problem> {
    let reader = Reader { file };
    Ok(reader.read(Rule::file, text)?.filter_map(|node| reader.item(node)).collect())
}

/// The grammar's own parse of a file.
#[cfg(any(feature = "formats", feature = "testing"))]
pub(super) fn tree(file: usize, text: &str) -> Result<Node<'_>, Problem> {
    Reader { file }.root(Rule::file, text)
}

/// Parses a file that is one pattern, into its alternatives.
pub(crate) fn parse_pattern(file: usize, text: &str) -> Result<Vec<ast::Alternative>, Problem> {
    let reader = Reader { file };
    Ok(reader.pattern(reader.read(Rule::lone_pattern, text)?.required()))
}

/// Parses a file that is one set.
#[cfg(feature = "testing")]
pub(crate) fn parse_expression(file: usize, text: &str) -> Result<Expr, Problem> {
    let reader = Reader { file };
    Ok(reader.expr(reader.read(Rule::lone_expression, text)?.required()))
}

/// A node's children without its keywords.
struct Children<'a>(std::iter::Peekable<pest::iterators::Pairs<'a, Rule>>);

impl<'a> Children<'a> {
    fn of(node: Node<'a>) -> Self {
        Self(node.into_inner().peekable())
    }

    fn skip_keywords(&mut self) {
        use Rule::*;
        let keyword = |node: &Node| {
            matches!(
                node.as_rule(),
                KW_PATH
                    | KW_DEFINE
                    | KW_PART
                    | KW_DISABLE
                    | KW_PROFILE
                    | KW_EXTENDS
                    | KW_ON
                    | KW_IN
                    | KW_EXCEPT
                    | KW_IF
                    | KW_ELSE
                    | KW_AND
                    | KW_OR
                    | KW_HAS
                    | KW_LEMMA
                    | KW_MATCH
                    | KW_WORDS
                    | KW_WITHOUT
                    | KW_WHERE
                    | KW_SAME
                    | KW_AS
                    | KW_AT
                    | KW_SET
                    | KW_ASIDE
                    | KW_SAY
                    | KW_RELATIVES
            )
        };
        while self.0.next_if(keyword).is_some() {}
    }

    fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        self.skip_keywords();
        self.0.next_if(|node| node.as_rule() == rule)
    }

    fn required(&mut self) -> Node<'a> {
        self.next().expect("the grammar requires this child")
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        self.skip_keywords();
        self.0.next()
    }
}

/// The only element of a list, or else the node that holds them all.
fn collapse<T>(list: impl Iterator<Item = T>, wrap: impl FnOnce(Vec<T>) -> T) -> T {
    <[T; 1]>::try_from(list.collect::<Vec<_>>()).map_or_else(wrap, |[only]| only)
}

struct Reader {
    file: usize,
}

impl Reader {
    fn read<'a>(&self, start: Rule, text: &'a str) -> Result<Children<'a>, Problem> {
        self.root(start, text).map(Children::of)
    }

    fn root<'a>(&self, start: Rule, text: &'a str) -> Result<Node<'a>, Problem> {
        check_nesting(self.file, text)?;
        let parsed = Grammar::parse(start, text).map_err(|error| explain(self.file, text, &error))?;
        Ok(Children(parsed.peekable()).required())
    }

    fn place(&self, node: &Node) -> Place {
        let span = node.as_span();
        Place { file: self.file, start: span.start(), end: span.end() }
    }

    fn name(&self, node: Node) -> Name {
        let written = node.as_str();
        let text = match node.as_rule() {
            Rule::class => written[1..].to_owned(),
            Rule::string => unescape(&written[1..written.len() - 1]),
            Rule::regex => written[1..written.len() - 1].to_owned(),
            _ => written.to_owned(),
        };
        Name { text, place: self.place(&node) }
    }

    fn names(&self, node: Option<Node>) -> Vec<Name> {
        node.into_iter().flat_map(Children::of).map(|child| self.name(child)).collect()
    }

    fn subjects(&self, node: Option<Node>) -> Vec<Subject> {
        let subject = |child: Node| match child.as_rule() {
            Rule::class => Subject::Class(self.name(child)),
            _ => Subject::Name(self.name(child)),
        };
        node.into_iter().flat_map(Children::of).map(subject).collect()
    }

    fn item(&self, node: Node) -> Option<Item> {
        Some(match node.as_rule() {
            Rule::path_item | Rule::define_item => Item::Definition(self.definition(node)),
            Rule::part_item => Item::Parts(self.names(Some(node))),
            Rule::disable => Item::Disable(self.subjects(Some(node))),
            Rule::profile_item | Rule::rule_item => Item::Rule(self.rule(node)),
            Rule::example => Item::Example(self.example(node)),
            _ => return None,
        })
    }

    fn definition(&self, node: Node) -> Definition {
        let mut children = Children::of(node);
        let overrides = children.optional(Rule::overrides).is_some();
        let name = self.name(children.required());
        let parameters = self.names(children.optional(Rule::parameters));
        if let Some(paths) = children.optional(Rule::paths) {
            return Definition { name, overrides, body: Defined::Path(self.path(paths)), examples: Vec::new() };
        }
        let body = self.expr(children.required());
        let (statements, examples) = children.next().map(|node| self.body(node)).unwrap_or_default();
        Definition { name, overrides, body: Defined::Set { parameters, statements, body }, examples }
    }

    fn rule(&self, node: Node) -> ast::Rule {
        let mut children = Children::of(node);
        let overrides = children.optional(Rule::overrides).is_some();
        let early = children.optional(Rule::early).is_some();
        let phase = children.optional(Rule::phase);
        let phase = phase.and_then(|word| {
            Phase::OF_CUES
                .into_iter()
                .chain([Phase::Detail, Phase::Boundary])
                .find(|phase| phase.name() == word.as_str())
        });
        let mut rule = ast::Rule {
            phase: phase.unwrap_or(Phase::Profile),
            name: self.name(children.required()),
            overrides,
            early,
            extends: self.names(children.optional(Rule::extends)).pop(),
            on: self.subjects(children.optional(Rule::on)),
            only: self.names(children.optional(Rule::only)),
            except: self.names(children.optional(Rule::except)),
            statements: Vec::new(),
            examples: Vec::new(),
        };
        (rule.statements, rule.examples) = self.body(children.required());
        rule
    }

    fn body(&self, node: Node) -> (Vec<(Statement, Place)>, Vec<Example>) {
        let (mut statements, mut examples) = (Vec::new(), Vec::new());
        for node in Children::of(node) {
            let place = self.place(&node);
            match node.as_rule() {
                Rule::example => examples.push(self.example(node)),
                _ => statements.extend(self.statements(node).into_iter().map(|statement| (statement, place))),
            }
        }
        (statements, examples)
    }

    fn mark(&self, node: Node) -> Statement {
        let mut children = Children::of(node);
        let mark = match children.optional(Rule::level).and_then(|level| Level::named(level.as_str())) {
            Some(level) => match children.required().as_str() {
                "starts" => Mark::Starts(level),
                "ends" => Mark::Ends(level),
                _ => Mark::Continues(level),
            },
            None => Mark::Aside,
        };
        Statement::Mark(mark, self.expr(children.required()))
    }

    fn saying(&self, node: Node) -> Statement {
        let grade = Certainty::ALL.into_iter().find(|grade| grade.name() == node.as_str());
        match (node.as_rule(), node.as_str()) {
            (Rule::said, "allergy") => Statement::Say(Saying::Allergy, None),
            (Rule::said, _) => Statement::Say(grade.map_or(Saying::Reported, Saying::Certainty), None),
            _ => Statement::Say(Saying::Relatives, Some(self.expr(node))),
        }
    }

    fn statements(&self, node: Node) -> Vec<Statement> {
        match (node.as_rule(), node.as_str()) {
            (Rule::disable, _) => return vec![Statement::Disable(self.subjects(Some(node)))],
            (Rule::pattern, _) => return vec![Statement::Pattern(self.pattern(node))],
            (Rule::mark, _) => return vec![self.mark(node)],
            (Rule::saying, _) => return vec![self.saying(Children::of(node).required())],
            (Rule::as_before, _) => return vec![Statement::AsBefore],
            (Rule::verdict, "drop") => return vec![Statement::Drop],
            (Rule::verdict, _) => return vec![Statement::Ignore],
            _ => {}
        }
        let mut children = Children::of(node);
        let word = children.required().as_str();
        let named = match word {
            "kind" => Statement::Kind,
            "cancel" => Statement::Cancel,
            "reach" => Statement::Reach,
            _ => {
                let name = children.optional(Rule::name);
                let value = self.expr(children.required());
                return vec![match (word, name) {
                    (_, Some(name)) => Statement::Let { name: self.name(name), value, required: word == "find" },
                    ("join", _) => Statement::Join(value),
                    ("absorb", _) => Statement::Absorb(value),
                    _ => Statement::Guard { condition: value, wanted: word == "when" },
                }];
            }
        };
        children.map(|name| named(self.name(name))).collect()
    }

    fn example(&self, node: Node) -> Example {
        let mut children = Children::of(node);
        let fires = children.required().as_str() == "test";
        let language = children.optional(Rule::name).map(|code| self.name(code));
        let text = self.name(children.required());
        let profiles = self.names(children.optional(Rule::only));
        let mode = match children.optional(Rule::mode).map(|word| word.as_str()) {
            Some("surface") => Mode::Surface,
            Some(_) => Mode::Both,
            None => Mode::Parsed,
        };
        let expectation = |node: Node| {
            let (words, strings): (Vec<_>, Vec<_>) =
                node.into_inner().partition(|child| child.as_rule() != Rule::string);
            let names = |nodes: Vec<Node>| nodes.into_iter().map(|child| self.name(child)).collect();
            (names(words), names(strings))
        };
        Example { fires, language, text, profiles, mode, expectations: children.map(expectation).collect() }
    }

    fn expr(&self, node: Node) -> Expr {
        let rule = node.as_rule();
        match rule {
            Rule::variable => return Expr::Name(self.name(node)),
            Rule::capture => return Expr::Capture(self.name(node)),
            Rule::class => return Expr::Class(self.name(node)),
            Rule::string => return Expr::Form(self.name(node)),
            Rule::number => return Expr::Number(number(&node), self.place(&node)),
            Rule::filter => return Expr::Walk(None, self.path(node)),
            _ => {}
        }
        let mut children = Children::of(node);
        match rule {
            Rule::expression => collapse(children.map(|child| self.expr(child)), Expr::Else),
            Rule::intersection => collapse(children.map(|child| self.expr(child)), Expr::Intersection),
            Rule::call => {
                let name = self.name(children.required());
                Expr::Call(name, children.flat_map(Children::of).map(|child| self.expr(child)).collect())
            }
            _ => {
                let first = self.expr(children.required());
                if children.0.peek().is_none() {
                    return first;
                }
                match rule {
                    Rule::option => {
                        let wanted = children.optional(Rule::negation).is_none();
                        Expr::If { value: first.into(), condition: self.expr(children.required()).into(), wanted }
                    }
                    Rule::sum => {
                        let mut terms = vec![(true, first)];
                        while let Some(operator) = children.next() {
                            terms.push((operator.as_str() == "|", self.expr(children.required())));
                        }
                        Expr::Sum(terms)
                    }
                    _ => Expr::Walk(Some(first.into()), collapse(children.map(|step| self.path(step)), Path::Sequence)),
                }
            }
        }
    }

    fn path(&self, node: Node) -> Path {
        let rule = node.as_rule();
        match (rule, node.as_str()) {
            (Rule::neighbour, "next") => return Path::Next,
            (Rule::neighbour, _) => return Path::Prev,
            (Rule::path_name, _) => return Path::Named(self.name(node)),
            _ => {}
        }
        let mut children = Children::of(node);
        match rule {
            Rule::paths => collapse(children.map(|child| self.path(child)), Path::Either),
            Rule::path | Rule::link => collapse(children.map(|child| self.path(child)), Path::Sequence),
            Rule::filter => Path::Filter(self.test(children.required())),
            Rule::edge => Path::Edge {
                down: children.required().as_str() == ">",
                others: children.optional(Rule::others).is_some(),
                relations: children.map(|child| self.name(child)).collect(),
            },
            _ => {
                let path = self.path(children.required());
                let Some(repeat) = children.next() else { return path };
                let (min, max) = counts(&repeat);
                Path::Repeat { path: path.into(), min, max, place: self.place(&repeat) }
            }
        }
    }

    fn test(&self, node: Node) -> Test {
        match node.as_rule() {
            Rule::any_of => collapse(Children::of(node).map(|child| self.test(child)), Test::Any),
            Rule::all_of => collapse(Children::of(node).map(|child| self.test(child)), Test::All),
            Rule::literal => {
                let mut children = Children::of(node);
                let negated = children.optional(Rule::negation).is_some();
                let test = self.test(children.required());
                if negated { Test::Not(test.into()) } else { test }
            }
            Rule::has => Test::Has(self.path(Children::of(node).required()).into()),
            Rule::lemma => Test::Lemma(self.name(Children::of(node).required())),
            Rule::feature => Test::Feature(self.name(node)),
            Rule::tag => Test::Tag(self.name(node)),
            Rule::regex => Test::Regex(self.name(node)),
            _ => Test::Member(self.expr(node).into()),
        }
    }
}

/// The least and the most times that a repeat allows.
fn counts(repeat: &Node) -> (usize, Option<usize>) {
    let counts: Vec<usize> = repeat.clone().into_inner().map(|count| number(&count)).collect();
    match (repeat.as_str(), counts.first()) {
        (_, Some(&min)) => (min, counts.last().copied()),
        ("?", _) => (0, Some(1)),
        ("*", _) => (0, None),
        _ => (1, None),
    }
}

/// A number too large to hold is past every limit anyway.
fn number(node: &Node) -> usize {
    node.as_str().parse().unwrap_or(usize::MAX)
}

/// Resolves `\"`, `\\`, `\n` and `\t`. Other escapes belong to the notation of forms, and stay.
fn unescape(written: &str) -> String {
    let mut text = String::with_capacity(written.len());
    let mut rest = written.chars();
    while let Some(c) = rest.next() {
        match (c == '\\').then(|| rest.next()).flatten() {
            None => text.push(c),
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some(escaped @ ('"' | '\\')) => text.push(escaped),
            Some(other) => text.extend([c, other]),
        }
    }
    text
}
