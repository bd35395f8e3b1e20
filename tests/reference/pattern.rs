//! Random alternatives of a pattern, with all their names tied together.

use super::choices::Choices;
use super::matching::{CUE, Clauses, Comparison, Condition, Name, Node, Operand, Piece, Shape};
use super::meaning::{path, set, unary};
use super::sentence::{Sentence, Words};
use super::sequence;
use super::structure::{LEVELS, stretches};

const WORDS: [Name; 4] = ["$a", "$b", "$c", "$d"];
const SPANS: [Name; 2] = ["$s", "$t"];
/// Those that a `without` has for itself.
const OWN: [Name; 2] = ["$x", "$y"];

struct Writer<'a, 'b> {
    choices: &'a mut Choices<'b>,
    /// The names that have words before the pattern.
    bound: &'a [Name],
    /// Those that a node may take besides.
    fresh: &'a [Name],
    /// Those that stand for one word so far.
    words: Vec<Name>,
    clauses: Clauses,
}

/// One that starts from the name `first`, or else from any.
pub fn alternative(choices: &mut Choices, bound: &[Name], first: Option<Name>) -> Clauses {
    choices.has_patterns = true;
    let mut writer = Writer { choices, bound, fresh: &WORDS, words: Vec::new(), clauses: Clauses::default() };
    let start = first.unwrap_or_else(|| writer.name());
    if !(bound.contains(&start) && writer.choices.one_in(8)) {
        writer.shape(start);
        for _ in 0..writer.choices.of(&[0, 0, 1, 1, 2]) {
            let start = writer.choices.of(&writer.words);
            writer.shape(start);
        }
    }
    let count = if writer.words.is_empty() { 0 } else { writer.choices.of(&[0, 0, 1, 1, 2]) };
    let conditions: String = (0..count).map(|_| writer.condition(&[])).collect();
    let count = if writer.words.is_empty() { 1 } else { writer.choices.of(&[0, 0, 0, 1, 1, 2]) };
    let forbidden: String = (0..count).map(|_| writer.without(start)).collect();
    let parts = if writer.choices.one_in(2) { [forbidden, conditions] } else { [conditions, forbidden] };
    writer.clauses.source += &parts.concat();
    writer.clauses
}

impl Node {
    fn source(&self) -> String {
        match (self.name, &self.test) {
            (Some(name), Some(test)) => format!("{name}:{}", test.source),
            (None, Some(test)) => test.source.clone(),
            (name, None) => name.unwrap_or("_").to_owned(),
        }
    }
}

impl Writer<'_, '_> {
    fn name(&mut self) -> Name {
        self.choices.of(&[self.fresh, self.bound, &self.words].concat())
    }

    fn node(&mut self, name: Option<Name>) -> Node {
        let is_new = name.is_none_or(|name| !self.words.contains(&name));
        // A name from before is a word of the whole alternative, even if only a `without` has it.
        let is_shared = self.fresh == OWN && name.is_some_and(|name| self.bound.contains(&name));
        let mut node = Node { name, ..sequence::word(self.choices, is_new && !is_shared) };
        if let Some(name) = name {
            self.words.extend(is_new.then_some(name));
            node.entries = *self.clauses.names.entry(name).or_insert(node.entries);
        }
        node
    }

    fn any_node(&mut self) -> Node {
        let name = (!self.choices.one_in(5)).then(|| self.name());
        self.node(name)
    }

    fn piece(&mut self) -> Piece {
        match self.choices.below(8) {
            0..4 => Piece::Word(self.any_node()),
            4 => Piece::Stretch(None, sequence::edge(self.choices)),
            choice => {
                let is_free = |name: &Name| !self.bound.contains(name) && !self.clauses.names.contains_key(name);
                let name = SPANS.into_iter().find(is_free).filter(|_| choice > 5 && self.fresh == WORDS);
                self.clauses.names.extend(name.map(|name| (name, None)));
                Piece::Stretch(name, sequence::stretch(self.choices, 2))
            }
        }
    }

    /// One that has the name `tied` in it.
    fn shape(&mut self, tied: Name) {
        let (count, is_chain) = (1 + self.choices.below(3), !self.choices.one_in(3));
        let tied_at = self.choices.below(count + 1);
        let mut source = Vec::new();
        let shape = if is_chain {
            let node = |this: &mut Self, at| if at == tied_at { this.node(Some(tied)) } else { this.any_node() };
            let first = node(self, 0);
            source.push(format!("match {}", first.source()));
            let link = |at| {
                let depth = self.choices.of(&[0, 0, 1, 2]);
                let (path, node) = (path(self.choices, depth, true), node(self, at));
                let path = if depth > 0 { unary("(%)", path, |_, path| path) } else { path };
                source.extend([path.source.clone(), node.source()]);
                (path, node)
            };
            Shape::Chain(first, (1..=count).map(link).collect())
        } else {
            source.push("words".to_owned());
            let piece = |at| {
                let piece = if at == tied_at { Piece::Word(self.node(Some(tied))) } else { self.piece() };
                source.push(match &piece {
                    Piece::Word(node) => node.source(),
                    Piece::Stretch(Some(name), stretch) => format!("{name}:{}", stretch.source),
                    Piece::Stretch(None, stretch) => stretch.source.clone(),
                });
                piece
            };
            Shape::Sequence((0..=count).map(piece).collect())
        };
        self.clauses.source += &(source.join(" ") + "\n");
        self.clauses.shapes.push(shape);
    }

    fn without(&mut self, start: Name) -> String {
        let tied = if self.words.is_empty() { start } else { self.choices.of(&self.words) };
        let clauses = Clauses { names: self.clauses.names.clone(), ..Clauses::default() };
        let mut inner =
            Writer { choices: self.choices, bound: self.bound, fresh: &OWN, words: self.words.clone(), clauses };
        inner.shape(tied);
        let own: Vec<_> = OWN.into_iter().filter(|name| inner.words.contains(name)).collect();
        let condition = if !own.is_empty() && inner.choices.one_in(2) { inner.condition(&own) } else { String::new() };
        let forbidden = inner.clauses;
        self.clauses.names.extend(forbidden.names.iter().filter(|(name, _)| !OWN.contains(name)));
        let source = format!("without {}{condition}", forbidden.source);
        self.clauses.forbidden.push(forbidden);
        source
    }

    /// One that reads one of the names `own`, if there are any.
    fn condition(&mut self, own: &[Name]) -> String {
        let mut names = [(); 3].map(|()| self.choices.of(&self.words));
        let form = self.choices.below(7);
        if !own.is_empty() {
            names[usize::from(form < 6 && self.choices.one_in(2))] = self.choices.of(own);
        }
        let [name, a, b] = names;
        let (source, other) = match form {
            0..4 => (a.to_owned(), Operand::Names(vec![a], |_, words| words)),
            4 => {
                let tree = |s: &Sentence, words: Words| words.iter().flat_map(|&word| s.subtree(word)).collect();
                (format!("tree({a})"), Operand::Names(vec![a], tree))
            }
            5 => (format!("({a} | {b})"), Operand::Names(vec![a, b], |_, words| words)),
            _ => {
                let set = set(self.choices, 1);
                (format!("({})", set.source), Operand::Set(set))
            }
        };
        let ((word, holds), wanted) = (comparison(self.choices), !self.choices.one_in(2));
        let word = match (&*word, wanted) {
            (_, true) => word,
            ("is", false) => "is not".to_owned(),
            (_, false) => format!("not {word}"),
        };
        let holds = Box::new(move |s: &Sentence, own: &Words, other: &Words| holds(s, own, other) == wanted);
        self.clauses.conditions.push(Condition { name, holds, other });
        format!("where {name} {word} {source}\n")
    }
}

fn comparison(choices: &mut Choices) -> (String, Comparison) {
    let same = |name: &str, value: fn(&Sentence, usize) -> Option<&str>| -> (String, Comparison) {
        let alike = move |s: &Sentence, a: usize, b: usize| value(s, a).is_some() && value(s, a) == value(s, b);
        (format!("same {name} as"), Box::new(move |s, a, b| a.iter().any(|&a| b.iter().any(|&b| alike(s, a, b)))))
    };
    let precedes = |a: &Words, b: &Words| a.iter().all(|a| b.iter().all(|b| a < b));
    match choices.below(9) {
        0 | 1 => ("before".into(), Box::new(move |_, a, b| precedes(a, b))),
        2 => ("after".into(), Box::new(move |_, a, b| precedes(b, a))),
        3 => same(choices.of(&["form", "lemma"]), |s, word| Some(s.form(word))),
        4 => same("tag", |s, word| Some(s.word(word).tag)),
        5 => same("Mood", |s, word| s.word(word).feature.strip_prefix("Mood=")),
        6 if choices.levels > 1 => {
            let level = 1 + choices.below(choices.levels - 1);
            (format!("same {} as", LEVELS[level]), Box::new(move |s, a, b| !stretches(s, level, b).is_disjoint(a)))
        }
        _ => (choices.of(&["in", "is"]).into(), Box::new(|_, a, b| !a.is_disjoint(b))),
    }
}

/// One in which `$cue` is a span beside a word, as a rule that starts from a pattern may have it.
pub fn spanning_cue(choices: &mut Choices) -> Clauses {
    choices.has_patterns = true;
    let (span, word) = (sequence::stretch(choices, 1), Node { name: Some("$a"), ..sequence::word(choices, true) });
    let names = [(CUE, None), ("$a", word.entries)].into();
    let mut pieces =
        [(format!("{CUE}:{}", span.source), Piece::Stretch(Some(CUE), span)), (word.source(), Piece::Word(word))];
    pieces.rotate_left(choices.below(2));
    let (source, pieces): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
    let source = format!("words {}\n", source.join(" "));
    Clauses { source, shapes: vec![Shape::Sequence(pieces)], names, ..Clauses::default() }
}
