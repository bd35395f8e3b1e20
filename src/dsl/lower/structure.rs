//! A sentence's structure: what its boundary rules mark, and the stretches that this leaves round any word.

use std::mem::{replace, take};

use super::Lowering;
use super::definition::Key;
use crate::diagnostic::Problem;
use crate::dsl::ast::{Level, Mark, Name, Phase};
use crate::dsl::ir::{Expr, Path, Test};

impl Lowering<'_> {
    /// The asides, or the first word of each stretch that a rule of just this level starts.
    fn marked(&mut self, level: Level) -> Expr {
        self.shared(Key::Marked(level), |this| {
            let outer = (this.stage.replace(level), take(&mut this.locals), take(&mut this.open));
            let (size, outer_start) = (this.size, this.size_before_rule);
            let mut rules: Vec<_> = this.boundaries.iter().filter(|(mark, _)| mark.level() == level).copied().collect();
            rules.sort_by_key(|(mark, _)| matches!(mark, Mark::Continues(_)));
            let (in_pattern, mut terms) = (replace(&mut this.in_pattern, false), Vec::new());
            for (mark, rule) in rules {
                this.size_before_rule = this.size;
                this.locals.clear();
                let words = this.block(&rule.statements(), Some(Phase::Boundary), None);
                terms.push((!matches!(mark, Mark::Continues(_)), words));
            }
            // They are no part of the size of the rule that first reads them, and are the same at any stage.
            (this.size_before_rule, this.footprint.staged) = (outer_start + this.size - size, false);
            ((this.stage, this.locals, this.open), this.in_pattern) = (outer, in_pattern);
            Expr::Sum(terms)
        })
    }

    /// The cuts at the ends of some words, given the word after each. One before an aside moves past it, since the
    /// stretch round the aside would pass over it too.
    pub(super) fn cuts_after(&mut self, words: Expr, following: Expr) -> Expr {
        let (cuts, asides) = (following.minus(words), self.marked(Level::Aside));
        let opening = asides.clone().minus(asides.clone().walk(Path::Next));
        let over = Path::Run { forward: true, test: Test::Member(asides.clone().into()), most: None };
        let beyond = Path::Sequence(vec![Path::within(opening.clone()), over, Path::Next]);
        Expr::union([cuts.clone().minus(opening), cuts.walk(beyond).minus(asides)])
    }

    /// A boundary rule sees only the levels that are found before its own.
    fn is_found(&mut self, level: Level, name: &Name) -> bool {
        self.footprint.staged = true;
        let Some(stage) = self.stage.filter(|&stage| stage <= level) else { return true };
        let message = format!("a boundary of the level `{}` cannot read `{}`", stage.name(), name.text);
        self.report(Problem::new(name.place, message).help("the order is asides, phrase, list, clause, statement"));
        false
    }

    pub(super) fn asides(&mut self, name: &Name) -> Expr {
        if self.is_found(Level::Aside, name) { self.marked(Level::Aside) } else { Expr::Nothing }
    }

    /// The first word of each stretch of a level but the first. What starts a larger stretch starts a smaller one too.
    pub(super) fn starts(&mut self, level: Level, name: &Name) -> Expr {
        if !self.is_found(level, name) {
            return Expr::Nothing;
        }
        let stage = self.stage;
        let levels = Level::CUTTING.into_iter().filter(|&own| own >= level && stage.is_none_or(|stage| own < stage));
        Expr::union(levels.map(|own| self.marked(own)))
    }

    /// The stretches that hold any of `words`. One passes over the asides in it, and one in an aside stays there.
    pub(super) fn stretch(&mut self, level: Level, words: Expr, name: &Name) -> Expr {
        let variables = [(); 5].map(|()| self.variable());
        let [own, starts, asides, outer, inner] = variables.map(|variable| move || Expr::Variable(variable));
        let run = |forward, through: Expr| Path::Run { forward, test: Test::Member(through.into()), most: None };
        let both_ways = |joined: &dyn Fn() -> Expr, within: Expr| {
            Path::Either(vec![run(true, joined()), run(false, joined().walk(Path::Prev).and(within))])
        };
        let outside = own().minus(asides()).walk(both_ways(&outer, Expr::All)).minus(asides());
        let inside = own().and(asides()).walk(both_ways(&inner, asides()));
        let values = [
            words,
            self.starts(level, name),
            self.asides(name),
            Expr::All.minus(starts().minus(asides())),
            asides().minus(starts()),
        ];
        let mut bound = variables.into_iter().zip(values);
        let (first, stretches) = (Vec::from_iter(bound.next()), Expr::union([outside, inside]));
        let value = Expr::Bind(bound.collect(), stretches.into());
        Expr::Bind(first, Expr::If { value: value.into(), condition: own().into(), wanted: true }.into())
    }
}
