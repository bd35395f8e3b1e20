//! Evaluates a rule's sets, paths and tests over the current window.
//!
//! Every operation takes a whole set at once, stars never visit a word twice, and costly tests
//! remember their answers. So a rule costs at most its size times the square of the window's length.

use super::phases::{Machine, State};
use super::{Syntax, WordSet};
use crate::dsl::ir::{Context, Expr, Function, Path, Slot, Test, part};
use crate::syntax::{Layer, Tree};
use crate::text::Flags;

/// What a test has answered during one attempt at a rule.
#[derive(Clone, Default)]
pub(super) struct Memo<const N: usize> {
    attempt: u64,
    asked: WordSet<N>,
    passed: WordSet<N>,
}

impl<const N: usize> Machine<'_, N> {
    /// Most operands are stored sets, which are not worth a call.
    #[inline(always)]
    pub(super) fn eval(&mut self, expr: &Expr) -> WordSet<N> {
        match expr {
            Expr::Register(slot) => self.state.registers[*slot],
            Expr::Part(part) => self.state.drafts[self.current].parts[*part],
            Expr::Class(class) => self.state.window.class(*class),
            Expr::Shared(index, basis) if self.state.shared[*index].0 == self.state.epochs[*basis as usize] => {
                self.state.shared[*index].1
            }
            _ => self.compute(expr),
        }
    }

    fn compute(&mut self, expr: &Expr) -> WordSet<N> {
        match expr {
            Expr::Register(_) | Expr::Part(_) | Expr::Class(_) => unreachable!("`eval` reads stored sets"),
            Expr::Nothing => WordSet::EMPTY,
            Expr::All => self.state.window.all,
            Expr::Flagged(flag) => self.state.window.flagged(*flag),
            Expr::Context(context) => self.context(context),
            Expr::Shared(index, basis) => {
                let words = self.eval(&self.program.shared[*index]);
                self.state.shared[*index] = (self.state.epochs[*basis as usize], words);
                words
            }
            Expr::Apply(function, argument) => {
                let argument = self.eval(argument);
                self.apply(*function, argument)
            }
            Expr::Bind(arguments, body) => {
                for (slot, argument) in arguments {
                    self.state.registers[*slot] = self.eval(argument);
                }
                self.eval(body)
            }
            Expr::Walk(start, path) => {
                let start = self.eval(start);
                self.walk(path, start)
            }
            // Operands that cannot matter are left alone, since one may need the parser.
            Expr::Intersection(sets) => {
                let all = self.state.window.all;
                sets.iter().fold(all, |words, set| if words.is_empty() { words } else { words & self.eval(set) })
            }
            Expr::Sum(terms) => terms.iter().fold(WordSet::EMPTY, |words, (added, term)| match added {
                true => words | self.eval(term),
                false if words.is_empty() => words,
                false => words - self.eval(term),
            }),
            Expr::If { value, condition, wanted } => match self.eval(condition).is_empty() != *wanted {
                true => self.eval(value),
                false => WordSet::EMPTY,
            },
            Expr::Else(options) => {
                options.iter().map(|option| self.eval(option)).find(|words| !words.is_empty()).unwrap_or_default()
            }
        }
    }

    fn context(&self, context: &Context) -> WordSet<N> {
        let state = &*self.state;
        let draft = &state.drafts[self.current];
        let of_others = |kinds: u64, part: usize| {
            let others = state.drafts.iter().enumerate().filter(|&(index, other)| {
                index != self.current && other.alive && other.kind.is_some_and(|kind| kinds >> kind & 1 == 1)
            });
            others.fold(WordSet::EMPTY, |words, (_, other)| words | other.parts[part])
        };
        let target = self.target.map(|target| &state.mentions[target]);
        let holds = match context {
            Context::Target => return target.map_or(WordSet::EMPTY, |target| target.words),
            Context::Targets => {
                return state.mentions.iter().fold(WordSet::EMPTY, |words, target| words | target.words);
            }
            Context::Cues(kinds) => return of_others(*kinds, part::CUE) - draft.parts[part::CUE],
            Context::Scopes(kinds) => return of_others(*kinds, part::SCOPE),
            Context::Parsed => !matches!(self.syntax, Syntax::None),
            Context::Carried => draft.carried,
            Context::Is(kind) => draft.kind == Some(*kind),
            Context::Label(labels) => target.is_some_and(|target| self.has_label(target, labels)),
            Context::Labelled(labels) => {
                let labelled = state.mentions.iter().filter(|target| self.has_label(target, labels));
                return labelled.fold(WordSet::EMPTY, |words, target| words | target.words);
            }
        };
        if holds { state.window.all } else { WordSet::EMPTY }
    }

    /// Reads the tree, unless there are no `words` to read it for, or there is none.
    #[inline]
    fn with_tree(
        &mut self,
        layer: Layer,
        words: WordSet<N>,
        read: impl FnOnce(&super::TreeView<N>, &Tree) -> WordSet<N>,
    ) -> WordSet<N> {
        let state = &mut *self.state;
        if words.is_empty() || !state.view.require(layer, &self.syntax, &state.window, self.document.text) {
            return WordSet::EMPTY;
        }
        read(&state.view, state.view.tree(&self.syntax, &state.window).0)
    }

    fn apply(&mut self, function: Function, words: WordSet<N>) -> WordSet<N> {
        let window = &mut self.state.window;
        let single = |word: Option<usize>| word.map_or(WordSet::EMPTY, WordSet::single);
        let hull = |words: WordSet<N>| words.extent().map_or(WordSet::EMPTY, WordSet::range);
        match function {
            Function::Tree => self.with_tree(Layer::Heads, words, |view, _| view.subtrees(words)),
            Function::Node => self.with_tree(Layer::Tags, words, |view, _| view.whole_nodes(words)),
            Function::Head => self.with_tree(Layer::Heads, words, |view, _| view.top(words)),
            Function::Word => window.whole_words(words, self.document.text),
            Function::Before => words.first().map_or(window.all, WordSet::below),
            Function::After => window.all - WordSet::below(words.last().map_or(0, |last| last + 1)),
            Function::Hull => hull(words),
            Function::Trim => {
                let punct = window.flagged(Flags::PUNCT);
                (words - punct).spread(true, words) & (words - punct).spread(false, words)
            }
            Function::Nearest => {
                let anchor = self.state.drafts[self.current].parts[part::ANCHOR];
                single(words.iter().min_by_key(|&word| WordSet::single(word).distance(anchor)))
            }
            Function::First => single(words.first()),
            Function::Last => single(words.last()),
            Function::Longer(count) if words.len() > count => words,
            Function::Rank(count) if self.is_among_nearest(count, words) => self.state.window.all,
            Function::Longer(_) | Function::Rank(_) => WordSet::EMPTY,
        }
    }

    #[inline(always)]
    fn walk(&mut self, path: &Path, from: WordSet<N>) -> WordSet<N> {
        match path {
            _ if from.is_empty() => from,
            Path::Next => from.successors() & self.state.window.all,
            Path::Prev => from.predecessors(),
            Path::Filter(test) => self.filter(test, from),
            _ => self.travel(path, from),
        }
    }

    fn travel(&mut self, path: &Path, from: WordSet<N>) -> WordSet<N> {
        match path {
            Path::Next | Path::Prev | Path::Filter(_) => unreachable!("`walk` takes single steps"),
            Path::Down(relations) => {
                self.with_tree(Layer::Heads, from, |view, tree| view.dependents(from, relations, tree))
            }
            Path::Up(relations) => self.with_tree(Layer::Heads, from, |view, tree| view.heads(from, relations, tree)),
            Path::Sequence(steps) => steps.iter().fold(from, |words, step| self.walk(step, words)),
            Path::Either(paths) => paths.iter().fold(WordSet::EMPTY, |words, path| words | self.walk(path, from)),
            Path::Optional(path) => from | self.walk(path, from),
            Path::Run { forward, test } => {
                let allowed = self.filter(test, self.state.window.all);
                from.spread(*forward, allowed)
            }
            Path::Star { path, slot, resets } => {
                self.state.visited[*slot..*slot + *resets].fill(WordSet::EMPTY);
                let (mut reached, mut frontier) = (WordSet::EMPTY, from);
                loop {
                    frontier = frontier - self.state.visited[*slot];
                    if frontier.is_empty() {
                        return reached;
                    }
                    self.state.visited[*slot] |= frontier;
                    reached |= frontier;
                    frontier = self.walk(path, frontier);
                }
            }
        }
    }

    #[inline(always)]
    fn filter(&mut self, test: &Test, words: WordSet<N>) -> WordSet<N> {
        match test {
            _ if words.is_empty() => words,
            Test::Member(set, None) => words & self.eval(set),
            _ => self.examine(test, words),
        }
    }

    fn examine(&mut self, test: &Test, words: WordSet<N>) -> WordSet<N> {
        match test {
            Test::Member(set, None) => words & self.eval(set),
            Test::Member(set, Some(slot)) => {
                words & self.remembered(*slot, self.state.window.all, |this, _| this.eval(set))
            }
            Test::Tags(tags) => self.with_tree(Layer::Tags, words, |view, _| words & view.tagged(*tags)),
            Test::Lemma(lemma) => self.with_tree(Layer::Morphology, words, |view, tree| {
                view.passing(words, |word| tree.lemma(word) == lemma)
            }),
            Test::Feature(name, value) => self.with_tree(Layer::Morphology, words, |view, tree| {
                let has = |feature: &str| {
                    feature
                        .split_once('=')
                        .is_some_and(|(own, values)| own == name && values.split(',').any(|own| own == value))
                };
                view.passing(words, |word| tree.features(word).split('|').any(has))
            }),
            Test::Regex(regex, slot) => {
                self.remembered(*slot, words, |this, words| words.filter(|word| regex.is_match(this.folded(word))))
            }
            Test::Has(path, slot) => self.remembered(*slot, words, |this, words| {
                words.filter(|word| !this.walk(path, WordSet::single(word)).is_empty())
            }),
            Test::Not(test) => words - self.filter(test, words),
            Test::All(tests) => tests.iter().fold(words, |words, test| self.filter(test, words)),
            Test::Any(tests) => words - tests.iter().fold(words, |failed, test| failed - self.filter(test, failed)),
        }
    }

    fn folded(&mut self, word: usize) -> &str {
        let State { window, folded, .. } = &mut *self.state;
        let unit = &window.units[word];
        if let Some(token) = unit.token {
            return self.document.tokens.spelling(token as usize);
        }
        folded.clear();
        self.program.lexicon.folder.fold(&self.document.text[unit.span.clone()], folded);
        folded
    }

    /// Those of `words` that pass, running `test` only on words that it has not seen in this attempt.
    #[inline]
    fn remembered(
        &mut self,
        slot: Slot,
        words: WordSet<N>,
        test: impl FnOnce(&mut Self, WordSet<N>) -> WordSet<N>,
    ) -> WordSet<N> {
        let attempt = self.state.attempts;
        let memo = &mut self.state.memos[slot];
        if memo.attempt != attempt {
            *memo = Memo { attempt, ..Memo::default() };
        }
        let fresh = words - memo.asked;
        memo.asked |= fresh;
        if !fresh.is_empty() {
            let passed = test(self, fresh);
            self.state.memos[slot].passed |= passed;
        }
        words & self.state.memos[slot].passed
    }
}
