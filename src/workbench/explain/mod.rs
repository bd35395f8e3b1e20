//! Says why a text got its analysis: in brief, or step by step.

mod answers;
mod edges;
mod questions;
mod steps;
mod why_not;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use petgraph::Graph;
use petgraph::dot::Dot;

pub use questions::Questions;

use super::{all_rules, position, quoted, sample};
use crate::dsl::ast::{self, Phase};
use crate::dsl::probe::EXPRESSION;
use crate::engine::trace::{Attempt, Trace, WindowTrace};
use crate::pack::Pack;
use crate::syntax::Tree;
use crate::{Analysis, Builder, Detector, Error, ParsedSentence, Spans, Target};

/// A detector that keeps its rules' sources, to explain any number of texts.
#[derive(Clone)]
pub struct Explainer(Arc<Prepared>);

struct Prepared {
    pack: Pack,
    detector: Detector,
    probes: questions::Probes,
}

impl Explainer {
    /// Builds the detector, with what is needed to answer the questions.
    ///
    /// # Errors
    /// If the detector cannot be built, an expression has an error, or the pack lacks a name that is to be opened.
    pub fn new(builder: &Builder, questions: &Questions) -> Result<Self, Error> {
        Self::over(builder.load_pack()?, builder, questions)
    }

    /// The same for the pack that the builder names, once it is loaded.
    pub(super) fn over(mut pack: Pack, builder: &Builder, questions: &Questions) -> Result<Self, Error> {
        let probes = questions::Probes::add(&mut pack, questions)?;
        let mut detector = builder.build_from(&pack)?;
        // So the answers are those of an analysis, although only this pack's rules are traced.
        if builder.switches() {
            detector.switching = builder.build()?.switching;
        }
        Ok(Self(Arc::new(Prepared { pack, detector, probes })))
    }

    /// Analyses a text, with the caller's sentences and trees if there are any.
    ///
    /// # Errors
    /// As for [`Detector::analyze_parsed`].
    pub fn explain(
        &self,
        text: &str,
        sentences: Option<&[ParsedSentence]>,
        targets: Vec<Target>,
    ) -> Result<Explanation, Error> {
        let mut trace = Trace { keep_trees: true, probe: Some(EXPRESSION), ..Trace::default() };
        let analysis = self.0.detector.trace_parsed(text, sentences, targets, &mut trace)?;
        let (by, text) = (self.0.clone(), text.to_owned());
        Ok(Explanation { by, text, trace, analysis, only: None, detail: Detail::Brief })
    }
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Brief,
    Steps,
    Everything,
}

/// Why one text got its analysis. It displays as a report, which is brief unless more is asked for.
pub struct Explanation {
    by: Arc<Prepared>,
    text: String,
    trace: Trace,
    analysis: Analysis,
    only: Option<String>,
    detail: Detail,
}

impl Explanation {
    /// Analyses a text. Each of `targets` is the first mention of those words that no earlier one has taken.
    ///
    /// # Errors
    /// If the detector cannot be built, or a target is not in the text.
    pub fn new(builder: &Builder, text: &str, targets: &[String]) -> Result<Self, Error> {
        Explainer::new(builder, &Questions::default())?.explain(text, None, Self::mentions(text, targets)?)
    }

    /// For each of `targets`, the first mention of those words that no earlier one has taken.
    pub(crate) fn mentions(text: &str, targets: &[String]) -> Result<Vec<Target>, Error> {
        let mut spans = Vec::new();
        for (number, target) in (1..).zip(targets) {
            let absent = || Error::Options(format!("target {number} is not in the text"));
            spans.push(sample::mention(text, target, &spans).ok_or_else(absent)?);
        }
        Ok(spans.into_iter().map(Into::into).collect())
    }

    /// Shows one rule in full, or else why it was never tried.
    ///
    /// # Errors
    /// If the pack has no such rule.
    pub fn only_rule(self, name: &str) -> Result<Self, Error> {
        if self.written(name).is_none() {
            return Err(Error::unknown("rule", name, all_rules(&self.by.pack).map(|rule| rule.name.text.as_str())));
        }
        Ok(Self { only: Some(name.to_owned()), ..self.verbose() })
    }

    /// Also shows each sentence's words, tree, lexicon hits and boundaries, and every rule that was tried.
    #[must_use]
    pub fn steps(self) -> Self {
        Self { detail: Detail::Steps, ..self }
    }

    /// Shows those [steps](Self::steps) with the sets of the rules that failed, and each word's features.
    #[must_use]
    pub fn verbose(self) -> Self {
        Self { detail: Detail::Everything, ..self }
    }

    /// The trees as a Graphviz graph, unless there is no parser and none was given.
    pub fn dot(&self) -> Option<String> {
        let mut graph = Graph::<String, String>::new();
        for ParsedSentence { span, tree } in self.trace.windows.iter().flat_map(|window| &window.parse) {
            let words = tree.words().iter().enumerate();
            let label = |number| format!("{} {}", number + 1, tree.form(number, &self.text[span.clone()]));
            let nodes: Vec<_> =
                words.clone().map(|(at, word)| graph.add_node(format!("{}\n{}", label(at), word.tag.name()))).collect();
            for (at, head) in words.filter_map(|(at, word)| Some((at, word.head?))) {
                graph.add_edge(nodes[head], nodes[at], relation(tree, at));
            }
        }
        (self.by.detector.parser.is_some() || graph.node_count() > 0).then(|| Dot::new(&graph).to_string())
    }

    /// The rule of that name which is in force.
    fn written(&self, name: &str) -> Option<&ast::Rule> {
        all_rules(&self.by.pack).find(|rule| rule.name.text == name)
    }

    /// A rule as `scope phrase (main.rules:3)`.
    fn cite(&self, name: &str) -> String {
        self.written(name).map_or(name.to_owned(), |rule| {
            format!("{} {name} ({})", rule.phase.name(), position(&self.by.pack.sources, rule.name.place))
        })
    }

    /// The window that holds a byte, or else the next.
    fn window_at(&self, byte: usize) -> Option<&WindowTrace> {
        let windows = &self.trace.windows;
        windows.get(windows.partition_point(|window| window.units.last().is_none_or(|last| last.end <= byte)))
    }

    /// Some words in quotes, without the middle of a long stretch.
    fn words(&self, span: &Range<usize>) -> String {
        const KEPT: usize = 36;
        let words = &self.text[span.clone()];
        let cuts = words.char_indices().nth(KEPT).zip(words.char_indices().nth_back(KEPT));
        match cuts.filter(|((start, _), (end, _))| start + 8 < *end) {
            Some(((start, _), (end, _))) => quoted(&format!("{} … {}", &words[..start], &words[end..])),
            None => quoted(words),
        }
    }

    /// The first few pieces of a cue or a scope.
    fn some(&self, spans: &Spans) -> String {
        const SHOWN: usize = 4;
        let pieces = spans.iter().take(SHOWN).map(|span| self.words(span));
        pieces.chain((spans.len() > SHOWN).then(|| "…".to_owned())).collect::<Vec<_>>().join(" ")
    }

    fn anchor(&self, anchor: &Spans) -> String {
        if anchor.is_empty() { "an earlier cue".to_owned() } else { self.some(anchor) }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.detail {
            Detail::Brief => self.brief(f),
            _ => self.step_by_step(f),
        }?;
        self.answer_questions(f)
    }
}

/// What a window's rules of one phase did.
fn attempts(window: &WindowTrace, phase: Phase) -> impl Iterator<Item = &Attempt> {
    window.attempts.iter().filter(move |tried| tried.phase == phase)
}

fn confidence(given: Option<f32>) -> String {
    given.map_or(String::new(), |sure| format!("  (confidence {sure:.2})"))
}

fn relation(tree: &Tree, word: usize) -> String {
    format!("{}:{}", tree.words()[word].relation.name(), tree.subtype(word)).trim_end_matches(':').to_owned()
}
