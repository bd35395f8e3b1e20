//! Turns a written pattern into a graph of words, links and conditions, and binds the names that its matches give.

use std::mem::replace;

use petgraph::unionfind::UnionFind;

use super::{Local, Lowering};
use crate::diagnostic::{Place, Problem};
use crate::dsl::ast::{self, Alternative, Clause, Comparison, Level, Name, Node, Shape};
use crate::dsl::ir::{Demand, Expr, Match, Order, Path, Property, Query, Rule, Side, Test, Variable, part};
use crate::dsl::plan::{Condition, Graph, Link, Output, Planner, Word, WordId};
use crate::dsl::size::Size;
use crate::dsl::visit::Visit;
use crate::kind::intern;
use crate::lexicon::ClassId;

/// The most words in one alternative, and the most that it loops over.
const MAX_WORDS: usize = 64;
const MAX_LOOPS: usize = 3;
/// A plan holds several copies of each link, and so of any pattern in it. This many of its parts count as an operation.
const PLANNED_PER_OPERATION: usize = 8;
/// A search finds its matches one by one, by narrowing each named word through one of these parts.
const PINS: std::ops::Range<usize> = part::CUE + 1..part::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// It is about one cue, and the first alternative that matches counts.
    Cue,
    /// All alternatives count.
    Sentence,
    /// So they do here, and `$cue` is any word.
    Seed,
    /// Every name is any word, and is wanted.
    Search,
}

/// One alternative as it is read.
pub(super) struct Sketch<'a> {
    purpose: Purpose,
    pub words: Vec<Word>,
    pub names: Vec<(&'a Name, Output)>,
    /// What must match, and then what each `without` forbids.
    pub graphs: Vec<Graph>,
    /// The one that is being read.
    pub current: usize,
    /// How many of the names are those of the first graph.
    lasting: usize,
}

impl<'a> Sketch<'a> {
    fn new(purpose: Purpose) -> Self {
        Self { purpose, words: Vec::new(), names: Vec::new(), graphs: vec![Graph::default()], current: 0, lasting: 0 }
    }

    pub fn graph(&mut self) -> &mut Graph {
        &mut self.graphs[self.current]
    }

    pub fn link(&mut self, from: WordId, path: Path, to: WordId) {
        self.graph().links.push(Link { ends: [from, to], path });
    }

    pub fn named(&self, name: &Name) -> Option<Output> {
        self.names.iter().find(|(known, _)| known.text == name.text).map(|&(_, output)| output)
    }

    fn add_name(&mut self, name: &'a Name, output: Output, lasts: bool) {
        self.names.insert(if lasts { self.lasting } else { self.names.len() }, (name, output));
        self.lasting += usize::from(lasts);
    }

    fn include(&mut self, word: WordId) {
        if !self.graph().words.contains(&word) {
            self.graph().words.push(word);
        }
    }

    /// Whether a word that must match is being named in a `without`.
    fn is_shared(&self, word: WordId) -> bool {
        self.current > 0 && self.graphs[0].words.contains(&word)
    }

    /// A named word that no link or condition ties to the others, which is most often a slip of the pen.
    fn loose_name(&self) -> Option<&'a Name> {
        let known = self.words.len();
        let mut parts = UnionFind::new(known + 1);
        for graph in &self.graphs {
            graph.links.iter().for_each(|link| _ = parts.union(link.ends[0], link.ends[1]));
            for condition in &graph.conditions {
                if let Condition::Within { word, reads, .. } = condition {
                    reads
                        .iter()
                        .chain(reads.is_empty().then_some(&known))
                        .for_each(|read| _ = parts.union(*word, *read));
                }
            }
        }
        let given = (0..known).filter(|&word| self.words[word].given.is_some());
        given.for_each(|word| _ = parts.union(word, known));
        let main = if (0..known).any(|word| parts.equiv(word, known)) { known } else { 0 };
        let is_loose = |output: &Output| matches!(output, Output::Entry(word) if !parts.equiv(*word, main));
        self.names.iter().find(|(_, output)| is_loose(output)).map(|&(name, _)| name)
    }
}

impl<'a> Lowering<'a> {
    /// Adds a statement that holds if the pattern matches, and one for each of its names that is read later.
    pub(super) fn pattern(
        &mut self,
        alternatives: &'a [Alternative],
        place: Place,
        purpose: Purpose,
        is_read_later: &dyn Fn(&str) -> bool,
        rule: &mut Rule,
    ) {
        let outer = replace(&mut self.in_pattern, true);
        let sketch = |own: &'a Alternative| self.within_limits(|this| this.sketch(own, place, purpose));
        let mut sketches: Vec<_> = alternatives.iter().map_while(sketch).collect();
        self.in_pattern = outer;
        let mut wanted: Vec<(&Name, Variable)> = Vec::new();
        for &(name, _) in sketches.iter().flat_map(|sketch| &sketch.names) {
            let is_read = purpose == Purpose::Search || is_read_later(&name.text);
            if is_read && !wanted.iter().any(|(known, _)| known.text == name.text) {
                wanted.push((name, self.variable()));
            }
        }
        let first_only = purpose == Purpose::Cue || wanted.is_empty();
        let mut plan = Match { outputs: Vec::new(), alternatives: Vec::new(), first_only };
        // A name from before keeps its words where an alternative says nothing of it.
        let keep = |&(name, _): &(&Name, Variable)| {
            self.captured(name).filter(|_| sketches.iter().any(|sketch| sketch.named(name).is_none()))?;
            Some(Output::Kept(rule.evaluate(self.variable(), self.capture(name), Demand::Nothing, name.place)))
        };
        let kept: Vec<_> = wanted.iter().map(keep).collect();
        for sketch in &mut sketches {
            if self.within_limits(|_| ()).is_none() {
                break;
            }
            let output = |(&(name, to), &kept): (&(&Name, Variable), _)| Some((to, sketch.named(name).or(kept)?));
            let mut outputs: Vec<_> = wanted.iter().zip(&kept).filter_map(output).collect();
            if purpose == Purpose::Search {
                outputs.extend(self.pin(sketch, place, rule));
            }
            plan.outputs.extend(outputs.iter().map(|&(to, _)| to));
            let mut planner = Planner { words: &sketch.words, variables: &mut self.variables };
            let steps = planner.plan(&sketch.graphs[0], &outputs);
            self.size += steps.size() / PLANNED_PER_OPERATION;
            plan.alternatives.push(steps);
        }
        plan.outputs.sort_unstable();
        plan.outputs.dedup();
        rule.evaluate(self.variable(), Expr::Match(plan.into()), Demand::NonEmpty, place);
        for (name, output) in wanted {
            rule.evaluate(self.variable(), Expr::Variable(output), Demand::Nothing, name.place);
            self.locals.push((&name.text, Local::Variable(output)));
            if let (Purpose::Search, Some(statement)) = (purpose, rule.statements.last_mut()) {
                statement.capture = Some(intern(&name.text[1..]));
            }
        }
    }

    /// Lets the engine narrow each word that tells one match from another, and gives it their candidates.
    fn pin(&mut self, sketch: &mut Sketch, place: Place, rule: &mut Rule) -> Vec<(Variable, Output)> {
        let pinned: Vec<WordId> = sketch.names.iter().flat_map(|(_, output)| output.words(&sketch.graphs[0])).collect();
        if pinned.is_empty() || pinned.len() > PINS.len() {
            let message = format!("a search names from 1 to {} words, and a name for several counts twice", PINS.len());
            self.report(Problem::new(place, message).help("name a word as in `$verb:[VERB]`"));
        }
        let pin = |(word, part): (WordId, usize)| {
            sketch.words[word].tests.push(Test::Member(Expr::Part(part).into()));
            let candidates = self.variable();
            rule.effects.parts.push((part, candidates));
            (candidates, Output::Word(word))
        };
        pinned.into_iter().zip(PINS).map(pin).collect()
    }

    fn sketch(&mut self, clauses: &'a [Clause], place: Place, purpose: Purpose) -> Sketch<'a> {
        let mut sketch = Sketch::new(purpose);
        for clause in clauses {
            if let Clause::Shape(shape) = clause {
                self.shape(&mut sketch, shape);
            }
        }
        let mut loose = None;
        for clause in clauses {
            match clause {
                _ if self.within_limits(|_| ()).is_none() => return Sketch::new(purpose),
                Clause::Shape(_) => {}
                Clause::Without(shape) => {
                    sketch.names.truncate(sketch.lasting);
                    sketch.current = sketch.graphs.len();
                    sketch.graphs.push(Graph::default());
                    self.shape(&mut sketch, shape);
                    let own = sketch.names[sketch.lasting..].first().map(|&(name, _)| name);
                    let is_tied = |word: &WordId| sketch.is_shared(*word) || sketch.words[*word].given.is_some();
                    loose = loose.or(own.filter(|_| !sketch.graphs[sketch.current].words.iter().any(is_tied)));
                }
                // A condition belongs to the `without` before it if it names one of that clause's own words.
                Clause::Where(condition) => {
                    let is_inner =
                        |name: &&Name| sketch.names[sketch.lasting..].iter().any(|own| own.0.text == name.text);
                    sketch.current = if clause.names().iter().any(is_inner) { sketch.graphs.len() - 1 } else { 0 };
                    self.condition(&mut sketch, condition);
                }
            }
        }
        sketch.names.truncate(sketch.lasting);
        sketch.current = 0;
        if let Some(name) = loose.or_else(|| sketch.loose_name()) {
            let problem = Problem::new(name.place, format!("nothing ties `{}` to the rest of its pattern", name.text));
            self.report(problem.help("check its spelling, or link it to another word"));
        }
        for graph in sketch.graphs.split_off(1) {
            let shared = graph.words.iter().copied().filter(|word| sketch.graphs[0].words.contains(word)).collect();
            sketch.graphs[0].conditions.push(Condition::Without { graph, shared });
        }
        if sketch.words.len() > MAX_WORDS || sketch.graphs[0].loops(&[]) > MAX_LOOPS {
            let message = format!(
                "this passes the limit of {MAX_WORDS} words in a pattern, or of {MAX_LOOPS} that are looped over"
            );
            self.report(Problem::new(place, message).help("divide it into two patterns"));
            return Sketch::new(purpose);
        }
        sketch
    }

    fn shape(&mut self, sketch: &mut Sketch<'a>, shape: &'a Shape) {
        match shape {
            _ if self.within_limits(|_| ()).is_none() => {}
            Shape::Sequence(pieces, place) => self.sequence(sketch, pieces, *place),
            Shape::Chains(chains) => {
                for (first, links) in chains {
                    let Some(mut from) = self.within_limits(|this| this.node(sketch, first, Side::Any)) else { return };
                    for (path, node) in links {
                        let outer = replace(&mut self.in_link, true);
                        let path = self.path(path);
                        self.in_link = outer;
                        let Some(to) = self.within_limits(|this| this.node(sketch, node, Side::Any)) else { return };
                        sketch.link(replace(&mut from, to), path, to);
                    }
                }
            }
        }
    }

    pub(super) fn new_word(&mut self, sketch: &mut Sketch, given: Option<Expr>) -> WordId {
        self.size += 1;
        // Past the limit, which is reported, there is no need to keep them.
        sketch.words.truncate(MAX_WORDS);
        sketch.words.push(Word { given, variable: self.variable(), ..Word::default() });
        sketch.include(sketch.words.len() - 1);
        sketch.words.len() - 1
    }

    /// Whether a name stands for all the words of the cue or the target, and so is the same in every match.
    pub(super) fn is_constant(&self, sketch: &Sketch, name: &Name) -> bool {
        let is_free = matches!(sketch.purpose, Purpose::Search | Purpose::Seed);
        !is_free && self.captured(name).is_none() && super::set::CAPTURES.contains(&name.text.as_str())
    }

    /// The word that a name stands for. Of a constant it is a new one, from that side.
    fn named_word(&mut self, sketch: &mut Sketch<'a>, name: &'a Name, side: Side) -> WordId {
        match sketch.named(name) {
            Some(Output::Word(word) | Output::Entry(word)) => {
                sketch.include(word);
                return word;
            }
            Some(Output::Span { .. } | Output::Kept(_)) => self.report(
                Problem::new(name.place, format!("`{}` stands for several words", name.text))
                    .help("only the statements after its pattern can read it"),
            ),
            None => {}
        }
        if self.is_constant(sketch, name) {
            let words = self.capture(name);
            let words = match side {
                Side::First => words.apply(Order::First),
                Side::Last => words.apply(Order::Last),
                Side::Any => words,
            };
            return self.new_word(sketch, Some(words));
        }
        let given = self.captured(name).map(|_| self.capture(name));
        let is_lasting = given.is_some() && sketch.current > 0;
        let word = self.new_word(sketch, given);
        if is_lasting {
            sketch.graphs[0].words.push(word);
        }
        sketch.add_name(name, Output::Entry(word), is_lasting || sketch.current == 0);
        word
    }

    pub(super) fn name_span(&mut self, sketch: &mut Sketch<'a>, name: &'a Name, span: Output) {
        if sketch.named(name).is_some() {
            self.report(Problem::new(name.place, format!("`{}` already names a word of this pattern", name.text)));
        }
        sketch.add_name(name, span, sketch.current == 0);
    }

    pub(super) fn node(&mut self, sketch: &mut Sketch<'a>, node: &'a Node, side: Side) -> WordId {
        let mut word = match &node.name {
            Some(name) => self.named_word(sketch, name, side),
            None => self.new_word(sketch, None),
        };
        let Some(test) = &node.test else { return word };
        if sketch.is_shared(word) {
            // The test is the `without`'s own, and says nothing of the word where it must match.
            let same = self.new_word(sketch, None);
            sketch.words[same].entry = sketch.words[word].entry;
            sketch.link(replace(&mut word, same), Path::Sequence(Vec::new()), same);
        }
        let test = self.test(test);
        sketch.words[word].entry = sketch.words[word].entry.or(entry(node, &test));
        sketch.words[word].tests.push(test);
        word
    }

    fn condition(&mut self, sketch: &mut Sketch<'a>, condition: &'a ast::Condition) {
        let ast::Condition { name, comparison, wanted, other } = condition;
        if sketch.named(name).is_none() && !self.is_constant(sketch, name) && self.captured(name).is_none() {
            let known = sketch.names.iter().map(|(name, _)| name.text.as_str());
            return self.report(Problem::unknown(name.place, "name", &name.text, known));
        }
        let side = match comparison {
            Comparison::Before => Side::Last,
            Comparison::After => Side::First,
            _ => Side::Any,
        };
        // The cue or the target is not in a set only if none of its words is.
        let is_whole = side == Side::Any && !wanted && self.is_constant(sketch, name);
        let word = self.named_word(sketch, name, side);
        let beyond = |forward| Path::Sequence(vec![Path::neighbour(forward), Path::onward(forward)]);
        let same = |this: &mut Self, name| Path::Edge(Query::Same(this.property(name)));
        let mut read = other.names();
        read.retain(|name| sketch.named(name).is_some());
        read.sort_by_key(|name| &name.text);
        read.dedup_by_key(|name| name.text.clone());
        let reads: Vec<_> = read.iter().map(|name| self.named_word(sketch, name, Side::Any)).collect();
        if let (ast::Expr::Capture(_), &[other], false) = (other, reads.as_slice(), is_whole) {
            let path = match (comparison, wanted) {
                (Comparison::Before | Comparison::After, true) => Some(beyond(side == Side::Last)),
                (Comparison::Before | Comparison::After, false) => Some(Path::onward(side == Side::First)),
                (Comparison::In, true) => Some(Path::Sequence(Vec::new())),
                (Comparison::In, false) => Some(Path::Either(vec![beyond(true), beyond(false)])),
                (Comparison::Same(name), true) if Level::named(&name.text).is_none() => Some(same(self, name)),
                _ => None,
            };
            if let Some(path) = path {
                return sketch.link(word, path, other);
            }
        }
        let outer = self.locals.len();
        let variables = reads.iter().map(|&word| Local::Variable(sketch.words[word].variable));
        self.locals.extend(read.iter().map(|name| name.text.as_str()).zip(variables));
        let other = self.expr(other);
        self.locals.truncate(outer);
        let set = match comparison {
            Comparison::Before => other.apply(Order::Before),
            Comparison::After => other.apply(Order::After),
            Comparison::In => other,
            Comparison::Same(name) => match Level::named(&name.text) {
                Some(level) => self.stretch(level, other, name),
                None => other.walk(same(self, name)),
            },
        };
        let set = match is_whole {
            true => Expr::If { value: Expr::All.into(), condition: self.capture(name).and(set).into(), wanted: true },
            false => set,
        };
        sketch.graph().conditions.push(Condition::Within { word, set, wanted: *wanted, reads });
    }

    fn property(&mut self, name: &Name) -> Property {
        match name.text.as_str() {
            "form" => Property::Form,
            "lemma" => Property::Lemma,
            "tag" => Property::Tag,
            feature => {
                let features = super::features::names();
                if !features.clone().any(|known| known == feature) {
                    let known = features.chain(["form", "lemma", "tag"]).chain(Level::CUTTING.map(Level::name));
                    self.report(Problem::unknown(name.place, "property", feature, known));
                }
                Property::Feature(feature.to_owned())
            }
        }
    }
}

/// The class of which a word is a whole entry.
pub(super) fn entry(node: &Node, test: &Test) -> Option<ClassId> {
    match test {
        Test::Member(set) if node.is_entry => {
            if let Expr::Class(class) = **set {
                Some(class)
            } else {
                None
            }
        }
        _ => None,
    }
}
