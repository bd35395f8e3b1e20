//! The patterns that join a cue to its target: over the tree, and by word order.

use std::ops::Range;

use super::example::trimmed;
use super::plan::{Plan, Task, overlap};
use super::route::{Fit, Route, head};
use crate::ParsedSentence;
use crate::dsl::ast::Phase;
use crate::dsl::notation::{literal, string};

pub(super) struct Pattern {
    pub clauses: Vec<String>,
    /// The scopes to try with it, the likeliest first.
    pub scopes: Vec<String>,
    /// What the target is to the cue, as a phrase and as one word.
    pub meaning: String,
    pub role: &'static str,
}

/// From the most general to the narrowest. Only a new cue's are ever loose: a rule on a class takes its cues away from
/// the rules that serve them today.
pub(super) fn all(plan: &Plan) -> Vec<Pattern> {
    let exact: &[bool] = if plan.task == Task::Cue && plan.class.is_none() { &[false, true] } else { &[true] };
    // A marker may lose its lemma in another spelling of the sentence.
    let fits = exact.iter().map(|&lemmas| Fit { lemmas, markers: true }).chain([Fit { lemmas: true, markers: false }]);
    let in_tree = fits.filter_map(|fit| plan.in_tree(plan.window.parse.as_ref()?, fit));
    in_tree.chain(exact.iter().map(|&exact| plan.by_order(exact))).collect()
}

/// The name of a piece of the cue.
pub(super) fn name(piece: usize) -> String {
    match piece {
        0 => "$cue".to_owned(),
        1 => "$rest".to_owned(),
        _ => format!("$rest{piece}"),
    }
}

impl Plan<'_> {
    fn text(&self) -> &str {
        &self.example.sample.text
    }

    /// The quoted form that finds just these words, even inside a longer one.
    fn form(&self, span: &Range<usize>) -> String {
        let (text, whole) = (self.text(), self.words.span(&self.words.overlapping(span)));
        let [before, own, after] =
            [whole.start..span.start, span.clone(), span.end..whole.end].map(|part| text.get(part).unwrap_or_default());
        let form = if before.is_empty() && after.is_empty() {
            literal(own)
        } else {
            format!("{before}[{}]{after}", literal(own))
        };
        string(&form.to_lowercase())
    }

    /// A piece of the cue as a node. A cue rule changes what words mean, so it is for these alone and not their class.
    fn node(&self, piece: usize) -> String {
        match self.class.filter(|_| self.task != Task::Cue) {
            Some(class) => format!("{}:@{class}", name(piece)),
            None => format!("{}:{}", name(piece), self.form(&self.pieces[piece])),
        }
    }

    /// The target as a node. Where nothing parts it from the cue, only its own words can set it apart from all others.
    fn end(&self, is_direct: bool) -> String {
        match self.task.phase() {
            Phase::Target if is_direct => format!("$target:{}", self.form(&self.example.target)),
            Phase::Target => "$target".to_owned(),
            _ => "$finding".to_owned(),
        }
    }

    fn is_target_after(&self) -> bool {
        self.pieces.iter().any(|piece| piece.start < self.example.target.start)
    }

    fn in_tree(&self, parse: &ParsedSentence, fit: Fit) -> Option<Pattern> {
        let (pieces, cue) = (&self.pieces, &self.example.cue);
        // A name has its test where it first stands.
        let mut is_named = vec![false; pieces.len()];
        let mut node =
            |piece: usize| if std::mem::replace(&mut is_named[piece], true) { name(piece) } else { self.node(piece) };
        let mut order: Vec<_> = (0..pieces.len()).collect();
        order.sort_by_key(|&piece| pieces[piece].start);
        let mut clauses = Vec::new();
        for &[left, right] in order.array_windows() {
            clauses.push(match self.text()[pieces[left].end..pieces[right].start].trim().is_empty() {
                true => format!("words {} {}", node(left), node(right)),
                false => {
                    let links = Route::new(parse, &pieces[left], &pieces[right])?.links(fit, parse, cue);
                    format!("match {} {links} {}", node(left), node(right))
                }
            });
        }
        let top = (0..pieces.len()).min_by_key(|&piece| head(parse, &pieces[piece]))?;
        let route = Route::new(parse, &pieces[top], &self.example.target)?;
        clauses.push(format!("match {} {} {}", node(top), route.links(fit, parse, cue), self.end(route.is_direct())));

        // The subtree of a cue's own head may be its whole clause.
        let side = match (route.only_climbs(), self.is_target_after()) {
            (true, true) => " & after($cue)",
            (true, false) => " & before($cue)",
            _ => "",
        };
        let scopes = vec![
            format!("tree($finding) & list($finding){side}"),
            format!("tree($finding){side}"),
            "node($finding) | tree($finding >{amod, compound, flat})".to_owned(),
        ];
        Some(Pattern { clauses, scopes, meaning: route.meaning(), role: route.role() })
    }

    fn by_order(&self, exact: bool) -> Pattern {
        let (text, target) = (self.text(), &self.example.target);
        let mut stretches: Vec<_> = self.pieces.iter().zip((0..).map(Some)).chain([(target, None)]).collect();
        stretches.sort_by_key(|(span, _)| span.start);
        let gaps: Vec<_> =
            stretches.array_windows().map(|[(a, _), (b, _)]| trimmed(text, a.end..b.start.max(a.end))).collect();
        let mut pieces = vec!["words".to_owned()];
        for (number, &(_, piece)) in stretches.iter().enumerate() {
            if let Some(gap) = number.checked_sub(1).map(|before| &gaps[before]).filter(|gap| !gap.is_empty()) {
                let units = Vec::from_iter(self.window.units.iter().filter(|unit| overlap(unit, gap)));
                let has_marks = units.iter().any(|&unit| !text[unit.clone()].contains(char::is_alphanumeric));
                match piece {
                    // A form has a limit, and a long one would match this sentence alone.
                    _ if units.len() > 8 => pieces.push(format!("_{{{}}}", units.len())),
                    _ if exact || has_marks => pieces.push(self.form(gap)),
                    Some(_) => pieces.push(format!("[not punct]{{0,{}}}", units.len())),
                    None => {}
                }
            }
            pieces.push(match (piece, self.task.phase()) {
                (Some(piece), _) => self.node(piece),
                (None, Phase::Target) => self.end(gaps.iter().all(Range::is_empty)),
                (None, _) => "$finding:[not punct]+".to_owned(),
            });
        }
        let (meaning, role, nearest) = match self.is_target_after() {
            true => ("the words after it", "after", "first"),
            false => ("the words before it", "before", "last"),
        };
        let scopes = vec![
            format!("word($finding) & list({nearest}($finding))"),
            "word($finding)".to_owned(),
            format!("word({nearest}($finding))"),
        ];
        Pattern { clauses: vec![pieces.join(" ")], scopes, meaning: meaning.to_owned(), role }
    }
}
