//! Says what the engine did with a text, step by step.

use std::fmt::{self, Write};

use super::{Detail, Explanation, attempts, confidence, relation, why_not};
use crate::diagnostic::Place;
use crate::dsl::ast::Phase;
use crate::engine::trace::{Attempt, WindowTrace};
use crate::lexicon::Role;
use crate::workbench::judge::describe;
use crate::workbench::{pieces, position, quoted};
use crate::{ParsedSentence, Spans};

impl Explanation {
    pub(super) fn step_by_step(&self, out: &mut impl Write) -> fmt::Result {
        self.trace.windows.iter().try_for_each(|window| self.window(out, window))?;
        writeln!(out, "findings:{}", if self.analysis.findings.is_empty() { " none" } else { "" })?;
        for finding in &self.analysis.findings {
            writeln!(out, "  {}{}", describe(&self.text, finding), confidence(finding.confidence))?;
        }
        for (number, target) in self.analysis.targets.iter().enumerate() {
            write!(out, "{}", self.target(number))?;
            let tried = self.window_at(target.span.start).into_iter().flat_map(|own| &own.attempts);
            let tried = tried.filter(|tried| matches!(tried.phase, Phase::Target | Phase::Detail));
            let shown: Vec<_> = tried.filter(|tried| tried.target == Some(number) && self.shows(tried)).collect();
            self.by_cue(out, "  rules for", &shown)?;
        }
        match self.only.as_ref().and_then(|name| why_not::never_tried(self, name)) {
            Some(reason) => writeln!(out, "\n{reason}"),
            None => Ok(()),
        }
    }

    /// The tree of each sentence, as the steps show it.
    #[cfg(feature = "lsp")]
    pub(in crate::workbench) fn trees(&self) -> impl fmt::Display {
        let parses = || self.trace.windows.iter().flat_map(|window| &window.parse);
        fmt::from_fn(move |out| parses().try_for_each(|parse| self.tree(out, parse)))
    }

    fn is_verbose(&self) -> bool {
        self.detail == Detail::Everything
    }

    fn by_cue(&self, out: &mut impl Write, heading: &str, attempts: &[&Attempt]) -> fmt::Result {
        for on_one_cue in attempts.chunk_by(|a, b| a.anchor == b.anchor) {
            writeln!(out, "{heading} {}:", self.anchor(&on_one_cue[0].anchor))?;
            on_one_cue.iter().try_for_each(|tried| self.attempt(out, tried))?;
        }
        Ok(())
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
                Role::Cue(kind) => format!("  ({} cue)", self.by.detector.kinds()[kind]),
            };
            let lost = if hit.kept { "" } else { ", lost to an overlapping hit" };
            writeln!(out, "  {} {}{role}{lost}", quoted(&self.text[hit.span.clone()]), classes.join(" "))?;
        }
        let is_shown = |tried: &&Attempt| self.shows(tried) && (tried.matched || self.is_verbose());
        let mut boundaries = attempts(window, Phase::Boundary).filter(is_shown).peekable();
        if boundaries.peek().is_some() {
            writeln!(out, "structure:")?;
        }
        boundaries.try_for_each(|tried| self.attempt(out, tried))?;
        let mut attempts: Vec<_> =
            window.attempts.iter().filter(|tried| tried.phase < Phase::Target && self.shows(tried)).collect();
        attempts.sort_by_key(|tried| tried.anchor.first().map(|span| (span.start, span.end)));
        self.by_cue(out, "rules on", &attempts)?;
        if self.by.detector.model.is_some() {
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
            if self.is_verbose() {
                write!(out, "  ({})", format!("{} {}", tree.lemma(at), tree.features(at)).trim())?;
            }
            writeln!(out)?;
        }
        Ok(())
    }

    fn shows(&self, tried: &Attempt) -> bool {
        self.only.as_ref().is_none_or(|only| only == tried.rule)
    }

    /// A line for each statement that ran. A pattern's value is the words of its names, whose statements follow it.
    fn statements(&self, tried: &Attempt) -> Vec<String> {
        let mut values: Vec<_> = tried.values.iter().filter(|(place, _)| place.start < place.end).collect();
        // A `join` has a second value: the whole cue.
        values.dedup_by_key(|(place, _)| *place);
        let shown = |words: &Spans| if words.is_empty() { "nothing".to_owned() } else { pieces(&self.text, words) };
        let (mut lines, mut values) = (Vec::new(), values.into_iter().peekable());
        while let Some((place, words)) = values.next() {
            let is_inside =
                |(own, _): &&(Place, Spans)| own.file == place.file && (place.start..place.end).contains(&own.start);
            let names = std::iter::from_fn(|| values.next_if(is_inside));
            let names: Vec<_> =
                names.map(|(name, words)| format!("{} {}", self.statement(*name), shown(words))).collect();
            let value = match self.by.probes.patterns.contains(place) {
                true if words.is_empty() => "no match".to_owned(),
                true if names.is_empty() => "a match".to_owned(),
                true => names.join(", "),
                false => shown(words),
            };
            lines.push(format!("{} => {value}", self.statement(*place)));
        }
        lines
    }

    fn attempt(&self, out: &mut impl Write, tried: &Attempt) -> fmt::Result {
        let lines = self.statements(tried);
        let title = format!("{} {}", tried.phase.name(), tried.rule);
        if let (false, false, Some(failed)) = (tried.matched, self.is_verbose(), lines.last()) {
            return writeln!(out, "  - {title}: {failed}");
        }
        let written = self.written(tried.rule).filter(|_| tried.phase != Phase::Profile);
        let place = written.map(|rule| rule.name.place).or(tried.values.first().map(|(place, _)| *place));
        let (sign, verdict) = match (tried.matched, tried.rejected, tried.phase) {
            (false, ..) => ('-', "fails at its last line here"),
            (_, false, _) => ('+', "matches"),
            (.., Phase::Target) => ('+', "matches, and keeps the finding from the target"),
            _ => ('+', "matches, and drops the cue"),
        };
        let at = place.map_or(String::new(), |place| format!("  ({})", position(&self.by.pack.sources, place)));
        writeln!(out, "  {sign} {title} {verdict}{at}")?;
        lines.iter().try_for_each(|line| writeln!(out, "      {line}"))
    }

    /// A statement's source on one line, without comments.
    fn statement(&self, place: Place) -> String {
        const LONGEST: usize = 80;
        let source = self.by.pack.sources[place.file].text[place.start..place.end].lines();
        let words: Vec<_> =
            source.flat_map(|line| line.split_whitespace().take_while(|word| !word.starts_with('#'))).collect();
        let line = words.join(" ");
        match line.char_indices().nth(LONGEST) {
            Some((cut, _)) if !self.is_verbose() => format!("{}…", &line[..cut]),
            _ => line,
        }
    }
}
