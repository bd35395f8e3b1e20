//! Lists the matches of a search's pattern, one by one.

use std::ops::Range;

use super::machine::{Machine, State};
use super::{Syntax, WordSet};
use crate::dsl::Program;
use crate::dsl::ast::Phase;
use crate::dsl::ir::{Basis, part};
use crate::dsl::probe::{SEARCH, SEARCH_WITH_LEMMAS};
use crate::dsl::program::{Rule, Statement};
use crate::error::Error;
use crate::matches::{Capture, Match};
use crate::syntax::Layer;

/// The most matches in one window, and in one text.
const MAX_IN_SENTENCE: usize = 10_000;
const MAX_IN_TEXT: usize = 2_000_000;

fn is_search(rule: &Rule) -> bool {
    [SEARCH, SEARCH_WITH_LEMMAS].contains(&rule.name)
}

impl Program {
    /// Whether it looks for a pattern, in the place of an analysis.
    #[inline]
    pub(crate) fn is_search(&self) -> bool {
        self.phases[Phase::Probe as usize].rules.iter().any(is_search)
    }
}

impl<const N: usize> Machine<'_, N> {
    /// Adds the window's matches, in the order of their words.
    pub(super) fn search(&mut self, find_cues: impl FnOnce(&mut Self)) -> Result<(), Error> {
        let rules = self.rules(Phase::Probe).iter().filter(|rule| is_search(rule));
        if matches!(self.syntax, Syntax::None) && rules.clone().all(|rule| rule.needs_tree) {
            let message =
                "the pattern needs links or tags, and there is no parser; choose one, or give the text's trees";
            return Err(Error::Options(message.to_owned()));
        }
        // Even where nothing can match, as a scope may reach from here into a sentence that does.
        if rules.clone().any(|rule| rule.basis > Basis::Window) {
            find_cues(self);
        }
        let mut own = Vec::new();
        for rule in rules.clone() {
            if self.state.window.meets(&rule.needs) {
                let pins = [self.state.window.all; part::MAX];
                self.without_cue(|this| this.enumerate(rule, pins, &mut own));
            }
        }
        if own.len() > MAX_IN_SENTENCE {
            return Err(Error::Limit(format!("a sentence has more than {MAX_IN_SENTENCE} matches, the limit")));
        }
        own.sort_by_cached_key(|found: &Match| {
            Vec::from_iter(found.captures.iter().map(|own| (own.span.start, own.span.end, own.name)))
        });
        own.dedup();
        if rules.clone().any(|rule| rule.name == SEARCH_WITH_LEMMAS) {
            own.iter_mut().flat_map(|found| &mut found.captures).for_each(|own| own.lemma = self.lemma(&own.span));
        }
        self.analysis.matches.append(&mut own);
        match self.analysis.matches.len() > MAX_IN_TEXT {
            true => Err(Error::Limit(format!("the text has more than {MAX_IN_TEXT} matches, the limit; split it"))),
            false => Ok(()),
        }
    }

    /// Each run leaves every named word just the candidates that it has in some match, so no choice leads nowhere.
    fn enumerate(&mut self, rule: &Rule, mut pins: [WordSet<N>; part::MAX], found: &mut Vec<Match>) {
        for &(part, _) in &rule.effects.parts {
            self.state.drafts[self.current].parts[part] = pins[part];
        }
        self.show_draft();
        if found.len() > MAX_IN_SENTENCE || self.execute(rule.entry).is_some() {
            return;
        }
        let window = &self.state.window;
        rule.effects.parts.iter().for_each(|&(part, slot)| pins[part] = window.sets[slot as usize]);
        if let Some(&(open, _)) = rule.effects.parts.iter().find(|&&(part, _)| pins[part].len() > 1) {
            for word in pins[open].iter() {
                pins[open] = WordSet::single(word);
                self.enumerate(rule, pins, found);
            }
            return;
        }
        let capture = |statement: &Statement| {
            let (name, words) = (statement.capture?, window.sets[statement.slot as usize]);
            let words = (words | self.state.view.known_nodes(words)).extent()?;
            let span = window.units[words.start].span.start..window.units[words.end - 1].span.end;
            (!span.is_empty()).then_some(Capture { name, span, lemma: None })
        };
        let sentence = self.analysis.sentences.last().cloned().unwrap_or_default();
        found.push(Match { sentence, captures: rule.statements.iter().filter_map(capture).collect() });
    }

    /// The lemmas of the tree's words that these bytes stand for, unless the tree has none.
    fn lemma(&mut self, span: &Range<usize>) -> Option<String> {
        let State { view, window, .. } = &mut *self.state;
        view.require(Layer::Morphology, &self.syntax, window, self.document.text).then_some(())?;
        let mut words: Vec<_> = window.overlapping(span).iter().filter_map(|unit| view.word_of(unit)).collect();
        words.dedup();
        let (tree, _) = view.tree(&self.syntax, window);
        let known = |word| Some(tree.lemma(word)).filter(|lemma| !matches!(*lemma, "" | "_"));
        Some(words.into_iter().map(known).collect::<Option<Vec<_>>>()?.join(" ")).filter(|lemma| !lemma.is_empty())
    }
}
