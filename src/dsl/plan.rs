//! Plans the search for a pattern's matches, as steps over whole sets.
//!
//! Where the links between its words form no circle, one pass along them and one back leave each word exactly the
//! candidates that it has in some match, so no match is ever tried on its own. A circle, or a condition between two
//! words, is broken by a loop over the candidates of one of them.

use petgraph::unionfind::UnionFind;

use super::ir::{Demand, Expr, Match, Order, Path, Query, Side, Step, Test, Variable};
use crate::lexicon::ClassId;

/// The number of one of a pattern's words. Those of its `without` clauses are numbered with the rest.
pub(super) type WordId = usize;

#[derive(Default)]
pub(super) struct Word {
    /// The set that it is one of, if that is known beforehand.
    pub given: Option<Expr>,
    pub tests: Vec<Test>,
    /// It stands for a whole entry of this class.
    pub entry: Option<ClassId>,
    /// What holds it while it is looped over, for the conditions that read it.
    pub variable: Variable,
}

pub(super) struct Link {
    pub ends: [WordId; 2],
    pub path: Path,
}

pub(super) enum Condition {
    /// A word is in a set, or is not. The set reads the variables of other words.
    Within { word: WordId, set: Expr, wanted: bool, reads: Vec<WordId> },
    /// Another graph, which has these words in common with this one, has no match.
    Without { graph: Graph, shared: Vec<WordId> },
}

#[derive(Default)]
pub(super) struct Graph {
    pub words: Vec<WordId>,
    pub links: Vec<Link>,
    pub conditions: Vec<Condition>,
}

/// What to collect from every match.
#[derive(Clone, Copy)]
pub(super) enum Output {
    Word(WordId),
    /// The same, with the rest of its lexicon entry.
    Entry(WordId),
    /// The words that a link takes after its first end, in this direction.
    Span {
        link: usize,
        forward: bool,
    },
    /// The words of a name from before, of which this alternative says nothing.
    Kept(Variable),
}

impl Output {
    /// The words of a graph that it depends on.
    pub fn words(self, graph: &Graph) -> Vec<WordId> {
        match self {
            Self::Word(word) | Self::Entry(word) => vec![word],
            Self::Span { link, .. } => graph.links[link].ends.to_vec(),
            Self::Kept(_) => Vec::new(),
        }
    }
}

pub(super) struct Planner<'a> {
    pub words: &'a [Word],
    /// The number of variables so far.
    pub variables: &'a mut usize,
}

/// What is known at one depth of loops.
#[derive(Clone)]
struct Known {
    /// Each word's candidates, once it has been reached.
    candidates: Vec<Option<Variable>>,
    /// The words that have one candidate, since they are being looped over.
    fixed: Vec<WordId>,
    /// The conditions that the candidates meet already.
    applied: Vec<bool>,
}

/// One pass over the words that are not fixed.
struct Pass<'a> {
    graph: &'a Graph,
    known: Known,
    /// The word that the innermost loop has just fixed.
    newly_fixed: Option<WordId>,
    /// The words whose candidates must each be in a match.
    wanted: Vec<WordId>,
    reached: Vec<WordId>,
    steps: Vec<Step>,
}

/// A word, and those that are reached from it, each with the path that leads there.
struct Branch(WordId, Vec<(Path, Branch)>);

impl Branch {
    fn has_any(&self, words: &[WordId]) -> bool {
        words.contains(&self.0) || self.1.iter().any(|(_, branch)| branch.has_any(words))
    }
}

impl Graph {
    /// The words to loop over, so that what is left has no circle and no condition between two words.
    fn looped(&self, fixed: &[WordId]) -> Vec<WordId> {
        let mut looped = fixed.to_vec();
        loop {
            let free = |words: &[WordId]| words.iter().copied().filter(|word| !looped.contains(word)).collect();
            let unmet = |condition: &Condition| match condition {
                Condition::Within { reads, .. } => Some(free(reads)).filter(|free: &Vec<_>| !free.is_empty()),
                Condition::Without { shared, .. } => Some(free(shared)).filter(|free| free.len() > 1),
            };
            let mut parts = UnionFind::new(self.words.iter().max().map_or(0, |last| last + 1));
            let mut links = self.links.iter().map(|link| free(&link.ends)).filter(|ends: &Vec<_>| ends.len() == 2);
            let choices =
                self.conditions.iter().find_map(unmet).or_else(|| links.find(|ends| !parts.union(ends[0], ends[1])));
            let degree = |word: &WordId| self.links.iter().filter(|link| link.ends.contains(word)).count();
            match choices.and_then(|words| words.into_iter().max_by_key(degree)) {
                Some(word) => looped.push(word),
                None => return looped.split_off(fixed.len()),
            }
        }
    }

    /// How many loops lie within one another, if those of each `without` are counted on their own.
    pub fn loops(&self, fixed: &[WordId]) -> usize {
        let looped = self.looped(fixed);
        let inner = self.conditions.iter().map(|condition| match condition {
            Condition::Without { graph, .. } => graph.loops(&looped),
            Condition::Within { .. } => 0,
        });
        inner.fold(looped.len(), usize::max)
    }

    /// Each link of a word, as the path from it and the word at the other end.
    fn neighbours(&self, word: WordId) -> impl Iterator<Item = (&Link, WordId)> {
        let own = self.links.iter().filter(move |link| link.ends.contains(&word));
        own.map(move |link| (link, link.ends[usize::from(link.ends[0] == word)]))
    }
}

impl Link {
    fn from(&self, word: WordId) -> Path {
        if self.ends[0] == word { self.path.clone() } else { self.path.inverse() }
    }
}

impl Pass<'_> {
    fn candidates(&self, word: WordId) -> Expr {
        self.known.candidates[word].map_or(Expr::All, Expr::Variable)
    }
}

impl Planner<'_> {
    pub fn plan(&mut self, graph: &Graph, outputs: &[(Variable, Output)]) -> Vec<Step> {
        self.plan_given(graph, vec![None; self.words.len()], Vec::new(), outputs)
    }

    fn plan_given(
        &mut self,
        graph: &Graph,
        candidates: Vec<Option<Variable>>,
        fixed: Vec<WordId>,
        outputs: &[(Variable, Output)],
    ) -> Vec<Step> {
        // A sentence that lacks one of the words is given up before anything parses it.
        let tests = graph.words.iter().filter(|&&word| candidates[word].is_none());
        let listed = tests.flat_map(|&word| &self.words[word].tests).filter_map(listed);
        let mut steps: Vec<Step> = listed.map(|set| Step::Bind(self.variable(), set, Demand::NonEmpty)).collect();
        let looped = graph.looped(&fixed);
        let known = Known { candidates, fixed, applied: vec![false; graph.conditions.len()] };
        steps.extend(self.solve(graph, known, None, &looped, outputs));
        steps
    }

    fn variable(&mut self) -> Variable {
        *self.variables += 1;
        *self.variables - 1
    }

    fn solve(
        &mut self,
        graph: &Graph,
        known: Known,
        newly_fixed: Option<WordId>,
        looped: &[WordId],
        outputs: &[(Variable, Output)],
    ) -> Vec<Step> {
        let ends = |(_, output): &(Variable, Output)| output.words(graph);
        let wanted = looped.first().map_or_else(|| outputs.iter().flat_map(ends).collect(), |&next| vec![next]);
        let mut pass = Pass { graph, reached: known.fixed.clone(), known, newly_fixed, wanted, steps: Vec::new() };
        self.check_fixed(&mut pass);
        while let Some(root) = self.root(&pass) {
            let tree = Self::span(&mut pass, root);
            self.reach(&mut pass, root, None);
            self.descend(&mut pass, &tree, false);
            self.settle(&mut pass, &tree, false);
        }
        self.apply_conditions(&mut pass, None);
        match looped.split_first() {
            Some((&word, later)) => {
                let (mut known, variable) = (pass.known.clone(), self.words[word].variable);
                known.candidates[word] = Some(variable);
                known.fixed.push(word);
                let turn = self.solve(graph, known, Some(word), later, outputs);
                pass.steps.push(Step::Each(variable, pass.candidates(word), turn));
            }
            None => {
                let collected: Vec<_> = outputs.iter().map(|&(to, output)| self.collect(&pass, to, output)).collect();
                pass.steps.extend(collected.into_iter().chain([Step::Matched]));
            }
        }
        pass.steps
    }

    /// Checks what concerns fixed words only. A link to a word that was fixed by an outer loop is checked already.
    fn check_fixed(&mut self, pass: &mut Pass) {
        let (graph, fixed) = (pass.graph, pass.known.fixed.clone());
        for Link { ends: [from, to], path } in &graph.links {
            let is_new = pass.newly_fixed.is_none_or(|word| [*from, *to] == [word; 2]);
            if is_new && fixed.contains(from) && fixed.contains(to) {
                let linked = pass.candidates(*from).walk(path.clone()).and(pass.candidates(*to));
                pass.steps.push(Step::Bind(self.variable(), linked, Demand::NonEmpty));
            }
        }
        fixed.into_iter().for_each(|word| self.apply_conditions(pass, Some(word)));
    }

    /// The best word to start from, of those not yet reached: one that is known, or else one that the lexicon lists.
    fn root(&self, pass: &Pass) -> Option<WordId> {
        let cost = |&word: &WordId| {
            let beside_fixed = pass.graph.neighbours(word).any(|(_, other)| pass.known.fixed.contains(&other));
            let Word { given, tests, .. } = &self.words[word];
            let known = given.is_some() || pass.known.candidates[word].is_some();
            (!beside_fixed, !known, !tests.iter().any(|test| listed(test).is_some()), tests.is_empty())
        };
        pass.graph.words.iter().copied().filter(|word| !pass.reached.contains(word)).min_by_key(cost)
    }

    /// The words that links lead to from this one. A link that closes a circle is left to an inner loop.
    fn span(pass: &mut Pass, word: WordId) -> Branch {
        pass.reached.push(word);
        let graph = pass.graph;
        let branch = |(link, other): (&Link, _)| {
            (!pass.reached.contains(&other)).then(|| (link.from(word), Self::span(pass, other)))
        };
        Branch(word, graph.neighbours(word).filter_map(branch).collect())
    }

    fn narrow(&mut self, pass: &mut Pass, word: WordId, candidates: Expr, demand: Demand) {
        let variable = self.variable();
        pass.steps.push(Step::Bind(variable, candidates, demand));
        pass.known.candidates[word] = Some(variable);
    }

    /// Gives a word the candidates that pass its own tests, of those that a link has led to.
    fn reach(&mut self, pass: &mut Pass, word: WordId, led_to: Option<Expr>) {
        let (own, earlier) = (&self.words[word], pass.known.candidates[word]);
        let is_new = |other: &WordId| pass.newly_fixed.map_or(pass.known.fixed.contains(other), |new| new == *other);
        let from_fixed = pass.graph.neighbours(word).filter(|(_, other)| is_new(other));
        let from_fixed = from_fixed.map(|(link, other)| pass.candidates(other).walk(link.from(other)));
        let known = earlier.map(Expr::Variable).or_else(|| own.given.clone());
        let mut candidates = Expr::Intersection(led_to.into_iter().chain(known).chain(from_fixed).collect());
        if earlier.is_none() {
            let mut tests = own.tests.clone();
            tests.sort_by_key(|test| listed(test).is_none());
            candidates = candidates.walk(Path::Filter(Test::All(tests)));
        }
        self.narrow(pass, word, candidates, Demand::NonEmpty);
        self.apply_conditions(pass, Some(word));
    }

    /// Applies the conditions that now depend on this word alone, or on none.
    fn apply_conditions(&mut self, pass: &mut Pass, word: Option<WordId>) {
        let graph = pass.graph;
        for (number, condition) in graph.conditions.iter().enumerate() {
            let is_free = |own: &&WordId| !pass.known.fixed.contains(own);
            match (condition, word) {
                _ if pass.known.applied[number] => continue,
                (Condition::Within { word: own, set, wanted, reads }, Some(word))
                    if *own == word && !reads.iter().any(|read| is_free(&read)) =>
                {
                    let combine = if *wanted { Expr::and } else { Expr::minus };
                    self.narrow(pass, word, combine(pass.candidates(word), set.clone()), Demand::NonEmpty);
                }
                (Condition::Without { graph, shared }, _) if shared.iter().filter(is_free).eq(&word) => {
                    let outputs: Vec<_> = word.iter().map(|&word| (self.variable(), Output::Word(word))).collect();
                    let Known { candidates, fixed, .. } = pass.known.clone();
                    let found = Expr::Match(Box::new(Match {
                        outputs: outputs.iter().map(|&(variable, _)| variable).collect(),
                        alternatives: vec![self.plan_given(graph, candidates, fixed, &outputs)],
                        first_only: true,
                    }));
                    let demand = if word.is_some() { Demand::Nothing } else { Demand::Empty };
                    pass.steps.push(Step::Bind(self.variable(), found, demand));
                    if let (Some(word), Some(&(barred, _))) = (word, outputs.first()) {
                        self.narrow(pass, word, pass.candidates(word).minus(Expr::Variable(barred)), Demand::NonEmpty);
                    }
                }
                _ => continue,
            }
            pass.known.applied[number] = true;
        }
    }

    /// Reaches the words below one that has candidates. If `exact`, it keeps only those that they all go on from.
    fn descend(&mut self, pass: &mut Pass, Branch(word, below): &Branch, exact: bool) {
        for (number, (path, branch)) in below.iter().enumerate() {
            self.reach(pass, branch.0, Some(pass.candidates(*word).walk(path.clone())));
            let comes_back = exact
                || pass.wanted.contains(word)
                || number + 1 < below.len()
                || below[..number].iter().any(|(_, earlier)| earlier.has_any(&pass.wanted));
            self.descend(pass, branch, comes_back);
            if comes_back {
                let supported = pass.candidates(branch.0).walk(path.inverse()).and(pass.candidates(*word));
                self.narrow(pass, *word, supported, Demand::Nothing);
            }
        }
    }

    /// Takes from the wanted words the candidates that came from one that has since been lost.
    fn settle(&mut self, pass: &mut Pass, Branch(word, below): &Branch, changed: bool) {
        for (number, (path, branch)) in below.iter().enumerate() {
            if !branch.has_any(&pass.wanted) {
                continue;
            }
            let changed = changed || number + 1 < below.len();
            if changed {
                let kept = pass.candidates(*word).walk(path.clone()).and(pass.candidates(branch.0));
                self.narrow(pass, branch.0, kept, Demand::Nothing);
            }
            self.settle(pass, branch, changed);
        }
    }

    fn collect(&mut self, pass: &Pass, to: Variable, output: Output) -> Step {
        match output {
            Output::Entry(word) if let Some(class) = self.words[word].entry => {
                let whole = Path::Edge(Query::Entry { class, from: Side::Any, to: Side::Any });
                Step::Collect(to, Expr::union([pass.candidates(word), pass.candidates(word).walk(whole)]))
            }
            Output::Word(word) | Output::Entry(word) => Step::Collect(to, pass.candidates(word)),
            Output::Kept(words) => Step::Collect(to, Expr::Variable(words)),
            Output::Span { link, forward } => {
                let (Link { ends: [outside, last], path }, word) = (&pass.graph.links[link], self.variable());
                let lasts = Expr::Variable(word).walk(path.clone()).and(pass.candidates(*last));
                let beyond = Expr::Variable(word).apply(if forward { Order::After } else { Order::Before });
                let taken = lasts.walk(Path::onward(!forward)).and(beyond);
                Step::Each(word, pass.candidates(*outside), vec![Step::Collect(to, taken)])
            }
        }
    }
}

/// The words that pass a test, if the lexicon alone gives them.
fn listed(test: &Test) -> Option<Expr> {
    match test {
        Test::Member(set) => matches!(**set, Expr::Class(_) | Expr::Flagged(_)).then(|| (**set).clone()),
        Test::Any(tests) => Some(Expr::union(tests.iter().map(listed).collect::<Option<Vec<_>>>()?)),
        Test::All(tests) => tests.iter().find_map(listed),
        _ => None,
    }
}
