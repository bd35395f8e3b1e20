//! Answers what rules ask of the tree, the spellings and the other findings.

use super::machine::{Machine, State};
use super::tree_view::Parse;
use super::{Syntax, WordSet};
use crate::dsl::ir::{Context, Lookup, Property, Query, Relations, part};
use crate::syntax::{Layer, has_feature};
use crate::text::Flags;

/// A marker word is known by its lemma too.
fn layer_for(relations: &Relations) -> Layer {
    if relations.by_marker { Layer::Morphology } else { Layer::Heads }
}

impl<const N: usize> Machine<'_, N> {
    pub(super) fn ask(&mut self, query: &Query, words: WordSet<N>) -> WordSet<N> {
        match query {
            Query::Context(context) => self.context(context),
            Query::Apply(function) => self.apply(*function, words),
            Query::Down(relations) => {
                self.with_tree(layer_for(relations), words, |view, parse| view.dependents(words, relations, parse))
            }
            Query::Up(relations) => {
                self.with_tree(layer_for(relations), words, |view, parse| view.heads(words, relations, parse))
            }
            Query::Link { down, relations } => {
                self.prepare_graph(relations);
                self.with_tree(layer_for(relations), words, |view, parse| view.linked(words, *down, relations, parse))
            }
            Query::Entry { class, from, to } => {
                self.state.window.across_entries(words, *class, (*from, *to), &self.program.lexicon)
            }
            Query::Same(property) => self.alike(property, words),
            Query::Turn => {
                self.state.turns += 1;
                words.first().filter(|_| !self.state.is_exhausted()).map_or(WordSet::EMPTY, WordSet::single)
            }
            Query::Tags(tags) => self.with_tree(Layer::Tags, words, |view, _| words & view.tagged(*tags)),
            Query::Lemma(lemmas) => self.with_tree(Layer::Morphology, words, |view, parse| {
                view.passing(words, |word| lemmas.iter().any(|lemma| lemma == parse.tree.lemma(word)))
            }),
            Query::Feature(name, value) => self.with_feature(words, name, value),
            Query::Regex(number) => words.filter(|word| self.is_spelt(word, *number)),
        }
    }

    /// Those of `words` that have a feature. The sentence is parsed only if the parser cannot tell without.
    fn with_feature(&mut self, words: WordSet<N>, name: &str, value: &str) -> WordSet<N> {
        if let Syntax::Parser(parser) = self.syntax {
            let mut is_told = false;
            let found = self.with_tree(Layer::Tags, words, |view, Parse { tree, .. }| {
                is_told = parser.features_early(tree, 0).is_some();
                view.passing(words, |word| {
                    parser.features_early(tree, word).is_some_and(|own| has_feature(own, name, value))
                })
            });
            if is_told {
                return found;
            }
        }
        self.with_tree(Layer::Morphology, words, |view, parse| {
            view.passing(words, |word| parse.tree.has_feature(word, name, value))
        })
    }

    /// Builds the enhanced graph, if these relations are the first to need it.
    fn prepare_graph(&mut self, relations: &Relations) {
        let (State { view, window, .. }, syntax, text) = (&mut *self.state, &self.syntax, self.document.text);
        if !view.graph.is_ready
            && view.require(Layer::Heads, syntax, window, text)
            && view.differs_for(relations, view.parse(syntax, window, text))
            && view.require(view.layer_of_graph(view.parse(syntax, window, text)), syntax, window, text)
        {
            let memory = std::mem::take(&mut view.graph);
            view.graph = view.enhance(memory, view.parse(syntax, window, text));
        }
    }

    /// The words that have a property in common with one of these. One that lacks a feature shares it with none.
    fn alike(&mut self, property: &Property, words: WordSet<N>) -> WordSet<N> {
        let all = self.state.window.all;
        let layer = match property {
            Property::Form => {
                let forms: Vec<String> = words.iter().map(|word| self.folded(word).to_owned()).collect();
                return all.filter(|word| {
                    let own = self.folded(word);
                    forms.iter().any(|form| form == own)
                });
            }
            Property::Tag => Layer::Tags,
            Property::Lemma | Property::Feature(_) => Layer::Morphology,
        };
        self.with_tree(layer, words, |view, Parse { tree, .. }| {
            let value = |word: usize| match property {
                Property::Feature(name) => tree.feature(word, name),
                Property::Tag => Some(tree.words()[word].tag.name()),
                _ => Some(tree.lemma(word)),
            };
            let values: Vec<&str> = words.iter().filter_map(|unit| value(view.word_of(unit)?)).collect();
            view.passing(all, |word| value(word).is_some_and(|own| values.contains(&own)))
        })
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
        read: impl FnOnce(&super::TreeView<N>, Parse) -> WordSet<N>,
    ) -> WordSet<N> {
        let state = &mut *self.state;
        if words.is_empty() || !state.view.require(layer, &self.syntax, &state.window, self.document.text) {
            return WordSet::EMPTY;
        }
        read(&state.view, state.view.parse(&self.syntax, &state.window, self.document.text))
    }

    fn apply(&mut self, function: Lookup, words: WordSet<N>) -> WordSet<N> {
        let window = &self.state.window;
        let single = |word: Option<usize>| word.map_or(WordSet::EMPTY, WordSet::single);
        let hull = |words: WordSet<N>| words.extent().map_or(WordSet::EMPTY, WordSet::range);
        match function {
            Lookup::Tree => self.with_tree(Layer::Heads, words, |view, _| view.subtrees(words)),
            Lookup::Node => self.with_tree(Layer::Tags, words, |view, _| view.whole_nodes(words)),
            Lookup::Head => self.with_tree(Layer::Heads, words, |view, _| view.top(words)),
            Lookup::Word => window.whole_words(words, self.document.text),
            Lookup::Hull => hull(words),
            Lookup::Trim => {
                let punct = window.flagged(Flags::PUNCT);
                (words - punct).spread(true, words) & (words - punct).spread(false, words)
            }
            Lookup::Nearest => {
                let anchor = self.state.drafts[self.current].parts[part::ANCHOR];
                single(words.iter().min_by_key(|&word| WordSet::single(word).distance(anchor)))
            }
            Lookup::Longer(count) if words.len() > count => words,
            Lookup::Rank(count) if self.is_among_nearest(count, words) => self.state.window.all,
            Lookup::Longer(_) | Lookup::Rank(_) => WordSet::EMPTY,
        }
    }

    #[inline]
    fn is_spelt(&mut self, word: usize, pattern: usize) -> bool {
        let patterns = &self.program.code.patterns;
        match self.state.window.units[word].token {
            Some(token) => self.state.verdicts.matches(patterns, pattern, self.document.tokens, token as usize),
            None => patterns[pattern].matches(self.folded(word)),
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
}
