//! Says what the engine did with one text, step by step.

use std::fmt::{self, Write};

use petgraph::Graph;
use petgraph::dot::Dot;

use super::judge::{describe, status};
use super::{all_rules, pieces, position, quoted, sample, why_not};
use crate::diagnostic::Place;
use crate::dsl::ast::Phase;
use crate::engine::trace::{Attempt, Trace, WindowTrace};
use crate::lexicon::Role;
use crate::pack::Pack;
use crate::syntax::Tree;
use crate::{Analysis, Assertion, Builder, Detector, Error, ParsedSentence, Spans};

/// The words, trees, lexicon hits and rules behind the analysis of one text. It displays as a report.
pub struct Explanation {
    pub(super) pack: Pack,
    pub(super) detector: Detector,
    pub(super) text: String,
    pub(super) trace: Trace,
    pub(super) analysis: Analysis,
    only: Option<String>,
    verbose: bool,
}

impl Explanation {
    /// Analyses a text. Each of `targets` is the first mention of those words that no earlier one has taken.
    ///
    /// # Errors
    /// If the detector cannot be built, or a target is not in the text.
    pub fn new(builder: &Builder, text: &str, targets: &[String]) -> Result<Self, Error> {
        let pack = builder.load_pack()?;
        let detector = builder.build_from(&pack)?;
        let mut spans = Vec::new();
        for (number, target) in (1..).zip(targets) {
            let absent = || Error::Options(format!("target {number} is not in the text"));
            spans.push(sample::mention(text, target, &spans).ok_or_else(absent)?);
        }
        let mut trace = Trace { keep_trees: true, ..Trace::default() };
        let analysis = detector.analyze_traced(text, spans, &mut trace)?;
        Ok(Self { pack, detector, text: text.to_owned(), trace, analysis, only: None, verbose: false })
    }

    /// Shows one rule in full, or else why it was never tried.
    ///
    /// # Errors
    /// If the pack has no such rule.
    pub fn only_rule(self, name: &str) -> Result<Self, Error> {
        let names = || all_rules(&self.pack).map(|rule| rule.name.text.as_str());
        if !names().any(|known| known == name) {
            return Err(Error::unknown("rule", name, names()));
        }
        Ok(Self { only: Some(name.to_owned()), verbose: true, ..self })
    }

    /// Also shows the sets of the rules that failed, and each word's features.
    #[must_use]
    pub fn verbose(self) -> Self {
        Self { verbose: true, ..self }
    }

    /// The trees as a Graphviz graph, unless there is no parser.
    pub fn dot(&self) -> Option<String> {
        let mut graph = Graph::<String, String>::new();
        self.detector.parser.as_ref()?;
        for ParsedSentence { span, tree } in self.trace.windows.iter().flat_map(|window| &window.parse) {
            let words = tree.words().iter().enumerate();
            let label = |number| format!("{} {}", number + 1, tree.form(number, &self.text[span.clone()]));
            let nodes: Vec<_> =
                words.clone().map(|(at, word)| graph.add_node(format!("{}\n{}", label(at), word.tag.name()))).collect();
            for (at, head) in words.filter_map(|(at, word)| Some((at, word.head?))) {
                graph.add_edge(nodes[head], nodes[at], relation(tree, at));
            }
        }
        Some(Dot::new(&graph).to_string())
    }

    fn window(&self, out: &mut impl Write, window: &WindowTrace) -> fmt::Result {
        let words: Vec<_> = window.units.iter().map(|unit| &self.text[unit.clone()]).collect();
        writeln!(out, "words: {}", words.join(" "))?;
        if let Some(parse) = &window.parse {
            self.tree(out, parse)?;
        }
        writeln!(out, "lexicon:{}", if window.hits.is_empty() { " no hit" } else { "" })?;
        for hit in &window.hits {
            let name = |class: &&str| {
                if class.starts_with('"') { "(quoted in a rule)".to_owned() } else { format!("@{class}") }
            };
            let classes: Vec<_> = hit.classes.iter().map(name).collect();
            let role = match hit.role {
                Role::Word => String::new(),
                Role::Trigger => "  (a cue if a cue rule says so)".to_owned(),
                Role::Pseudo => "  (pseudo-cue)".to_owned(),
                Role::Cue(kind) => format!("  ({} cue)", self.detector.kinds()[kind]),
            };
            let lost = if hit.kept { "" } else { ", lost to an overlapping hit" };
            writeln!(out, "  {} {}{role}{lost}", quoted(&self.text[hit.span.clone()]), classes.join(" "))?;
        }
        let mut attempts: Vec<_> =
            window.attempts.iter().filter(|tried| tried.phase < Phase::Target && self.shows(tried)).collect();
        attempts.sort_by_key(|tried| tried.anchor.first().map(|span| (span.start, span.end)));
        for on_one_cue in attempts.chunk_by(|a, b| a.anchor == b.anchor) {
            writeln!(out, "rules on {}:", self.anchor(&on_one_cue[0].anchor))?;
            on_one_cue.iter().try_for_each(|tried| self.attempt(out, tried))?;
        }
        if self.detector.model.is_some() {
            writeln!(out, "model:{}", if window.revisions.is_empty() { " agrees with the rules" } else { "" })?;
            window.revisions.iter().try_for_each(|revision| writeln!(out, "  ! {revision}"))?;
        }
        writeln!(out)
    }

    fn tree(&self, out: &mut impl Write, ParsedSentence { span, tree }: &ParsedSentence) -> fmt::Result {
        let form = |word| tree.form(word, &self.text[span.clone()]);
        let width = (0..tree.words().len()).map(|word| form(word).chars().count()).max().unwrap_or(0).min(24);
        writeln!(out, "tree:")?;
        for (at, word) in tree.words().iter().enumerate() {
            let head = word.head.map_or(String::new(), |head| format!(" of {} {}", head + 1, form(head)));
            write!(out, "  {:2} {:width$} {:5} {}{head}", at + 1, form(at), word.tag.name(), relation(tree, at))?;
            if self.verbose {
                write!(out, "  ({})", format!("{} {}", tree.lemma(at), tree.features(at)).trim())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn shows(&self, tried: &Attempt) -> bool {
        self.only.as_ref().is_none_or(|only| only == tried.rule)
    }

    pub(super) fn anchor(&self, anchor: &Spans) -> String {
        if anchor.is_empty() { "an earlier cue".to_owned() } else { pieces(&self.text, anchor) }
    }

    fn attempt(&self, out: &mut impl Write, tried: &Attempt) -> fmt::Result {
        let mut values: Vec<_> = tried.values.iter().collect();
        // A `join` has a second value: the whole cue.
        values.dedup_by_key(|(place, _)| *place);
        let line = |(place, words): &(Place, Spans)| {
            let words = if words.is_empty() { "nothing".to_owned() } else { pieces(&self.text, words) };
            format!("{} => {words}", self.statement(*place))
        };
        let title = format!("{} {}", tried.phase.name(), tried.rule);
        if let (false, false, Some(failed)) = (tried.matched, self.verbose, values.last()) {
            return writeln!(out, "  - {title}: {}", line(failed));
        }
        let written = all_rules(&self.pack).find(|rule| tried.phase != Phase::Profile && rule.name.text == tried.rule);
        let place = written.map(|rule| rule.name.place).or(values.first().map(|(place, _)| *place));
        let (sign, verdict) = match (tried.matched, tried.rejected, tried.phase) {
            (false, ..) => ('-', "fails at its last line here"),
            (_, false, _) => ('+', "matches"),
            (.., Phase::Target) => ('+', "matches, and keeps the finding from the target"),
            _ => ('+', "matches, and drops the cue"),
        };
        let at = place.map_or(String::new(), |place| format!("  ({})", position(&self.pack.sources, place)));
        writeln!(out, "  {sign} {title} {verdict}{at}")?;
        values.into_iter().try_for_each(|value| writeln!(out, "      {}", line(value)))
    }

    /// A statement's source on one line, without comments.
    fn statement(&self, place: Place) -> String {
        const LONGEST: usize = 80;
        let source = self.pack.sources[place.file].text[place.start..place.end].lines();
        let words: Vec<_> =
            source.flat_map(|line| line.split_whitespace().take_while(|word| !word.starts_with('#'))).collect();
        let line = words.join(" ");
        match line.char_indices().nth(LONGEST) {
            Some((cut, _)) if !self.verbose => format!("{}…", &line[..cut]),
            _ => line,
        }
    }

    fn target(&self, out: &mut impl Write, number: usize, target: &Assertion) -> fmt::Result {
        let kinds = target.evidence.iter().map(|evidence| evidence.kind);
        writeln!(
            out,
            "target {}: {}{}",
            quoted(&self.text[target.span.clone()]),
            status(kinds),
            confidence(target.confidence)
        )?;
        for evidence in &target.evidence {
            let cue = pieces(&self.text, &self.analysis.findings[evidence.finding].cue);
            let how = match evidence.rule {
                "scope" => "whose scope it is in".to_owned(),
                crate::engine::MODEL => "in the model's judgement".to_owned(),
                rule => format!("through the rule {rule}"),
            };
            writeln!(out, "  {} by {cue}, {how}", evidence.kind.field())?;
        }
        let attempts = self.trace.windows.iter().flat_map(|window| &window.attempts);
        let attempts: Vec<_> = attempts.filter(|tried| tried.target == Some(number)).collect();
        if attempts.is_empty() && target.evidence.is_empty() {
            writeln!(out, "  it is in no finding's scope")?;
        }
        let shown: Vec<_> = attempts.into_iter().filter(|tried| self.shows(tried)).collect();
        for on_one_cue in shown.chunk_by(|a, b| a.anchor == b.anchor) {
            writeln!(out, "  rules for {}:", self.anchor(&on_one_cue[0].anchor))?;
            on_one_cue.iter().try_for_each(|tried| self.attempt(out, tried))?;
        }
        Ok(())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.trace.windows.iter().try_for_each(|window| self.window(f, window))?;
        writeln!(f, "findings:{}", if self.analysis.findings.is_empty() { " none" } else { "" })?;
        for finding in &self.analysis.findings {
            writeln!(f, "  {}{}", describe(&self.text, finding), confidence(finding.confidence))?;
        }
        self.analysis.targets.iter().enumerate().try_for_each(|(number, target)| self.target(f, number, target))?;
        match self.only.as_ref().and_then(|name| why_not::never_tried(self, name)) {
            Some(reason) => writeln!(f, "\n{reason}"),
            None => Ok(()),
        }
    }
}

fn confidence(given: Option<f32>) -> String {
    given.map_or(String::new(), |sure| format!("  (confidence {sure:.2})"))
}

fn relation(tree: &Tree, word: usize) -> String {
    format!("{}:{}", tree.words()[word].relation.name(), tree.subtype(word)).trim_end_matches(':').to_owned()
}
