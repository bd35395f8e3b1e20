//! Evaluates the expressions that a rule's author asks about, and opens definitions and rules.

use std::fmt::{self, Write};

use rustc_hash::FxHashSet;

use super::{Explanation, attempts};
use crate::diagnostic::{Place, Source};
use crate::dsl::ast::{Defined, Definition, Item, Name, Phase, Statement};
use crate::dsl::probe;
use crate::dsl::visit::Visit;
use crate::engine::trace::{Attempt, WindowTrace};
use crate::pack::Pack;
use crate::workbench::{all_rules, pieces, position};
use crate::{Error, Spans};

/// The definition, if a pack has it, of the words that join the items of a list.
const JOINTS: &str = "joints";

/// What is asked of a text besides its analysis.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Questions {
    /// Sets to evaluate, such as `clause(cue) & after(cue)`.
    pub expressions: Vec<String>,
    /// Definitions or rules whose source to show, with the value of each definition that they read. A definition
    /// that has parameters gets a value if it is given arguments, as in `subjects(cue)`.
    pub opened: Vec<String>,
}

/// What a pack has been given so that a trace holds the answers.
#[derive(Default)]
pub(super) struct Probes {
    /// For each question, the source that it opens, and each set to show with the place of its probe.
    asked: Vec<(String, Vec<(String, Place)>)>,
    joints: Option<Place>,
    /// The statements of rules that are patterns.
    pub patterns: FxHashSet<Place>,
}

impl Probes {
    pub fn add(pack: &mut Pack, questions: &Questions) -> Result<Self, Error> {
        let mut probes = Self::default();
        for opened in &questions.opened {
            let (source, is_set, read) = open(pack, opened)?;
            let mut sets = Vec::from_iter(is_set.then(|| evaluate(pack, opened)).transpose()?);
            sets.extend(read.into_iter().map(|name| (format!("  {}", name.text), watch(pack, name))));
            probes.asked.push((source, sets));
        }
        for expression in &questions.expressions {
            probes.asked.push((String::new(), vec![evaluate(pack, expression)?]));
        }
        let joints = definition(pack, JOINTS).filter(|own| is_plain(own)).map(|own| own.name.clone());
        probes.joints = joints.map(|name| watch(pack, name));
        for item in pack.layers.iter_mut().flat_map(|layer| &mut layer.items) {
            if let Item::Rule(rule) = item {
                probes.patterns.extend(probe::read_all_names(rule));
            }
        }
        Ok(probes)
    }
}

fn evaluate(pack: &mut Pack, expression: &str) -> Result<(String, Place), Error> {
    pack.add_probe("expression", expression, probe::expression)?;
    Ok((expression.trim().to_owned(), Place { file: pack.sources.len() - 1, start: 0, end: expression.len() }))
}

/// Adds a probe for what a name means where it is written.
fn watch(pack: &mut Pack, name: Name) -> Place {
    let place = name.place;
    pack.layers.last_mut().into_iter().for_each(|layer| layer.items.push(probe::named(&name)));
    place
}

fn definitions(pack: &Pack) -> impl DoubleEndedIterator<Item = &Definition> {
    let items = pack.layers.iter().flat_map(|layer| &layer.items);
    items.filter_map(|item| if let Item::Definition(own) = item { Some(own) } else { None })
}

fn definition<'a>(pack: &'a Pack, name: &str) -> Option<&'a Definition> {
    definitions(pack).rfind(|own| own.name.text == name)
}

/// Whether it is a set without parameters.
fn is_plain(definition: &Definition) -> bool {
    matches!(&definition.body, Defined::Set { parameters, .. } if parameters.is_empty())
}

/// The source of a definition or a rule, whether what was typed has a value, and the plain definitions that it reads.
fn open(pack: &Pack, typed: &str) -> Result<(String, bool, Vec<Name>), Error> {
    let name = typed.split('(').next().unwrap_or_default().trim();
    let (defined, rule) = (definition(pack, name), all_rules(pack).find(|rule| rule.name.text == name));
    let (mut source, mut read, mut local) = (String::new(), Vec::new(), vec![name]);
    let mut statements = Vec::new();
    if let Some(own) = defined {
        source += &listing(pack, &own.name);
        read.extend(own.body.names());
        if let Defined::Set { parameters, statements: own, .. } = &own.body {
            local.extend(parameters.iter().map(|parameter| parameter.text.as_str()));
            statements.extend(own);
        }
    }
    if let Some(rule) = rule {
        source += &listing(pack, &rule.name);
        statements.extend(&rule.statements);
        read.extend(rule.statements.iter().flat_map(|(statement, _)| statement.names()));
    } else if defined.is_none() {
        let known = definitions(pack).map(|own| &own.name).chain(all_rules(pack).map(|rule| &rule.name));
        return Err(Error::unknown("definition or rule", name, known.map(AsRef::as_ref)));
    }
    let mut seen: FxHashSet<&str> = local.into_iter().collect();
    for (statement, _) in statements {
        if let Statement::Let { name, .. } = statement {
            seen.insert(&name.text);
        }
    }
    read.retain(|own| definition(pack, &own.text).is_some_and(is_plain) && seen.insert(&own.text));
    let has_value = defined.is_some_and(|own| is_plain(own) || typed.contains('('));
    if let (Some(Definition { body: Defined::Set { .. }, .. }), false) = (defined, has_value) {
        source += &format!("give it arguments for a value, as in `{name}(cue)`\n");
    }
    Ok((source, has_value, read.into_iter().cloned().collect()))
}

/// The place and the lines of the item that has this name, from its comment to the next line that is not indented.
fn listing(pack: &Pack, name: &Name) -> String {
    let Source { text, .. } = &pack.sources[name.place.file];
    let (above, own) = text.split_at(text[..name.place.start].rfind('\n').map_or(0, |at| at + 1));
    let mut lines: Vec<_> = above.lines().rev().take_while(|line| line.trim_start().starts_with('#')).collect();
    lines.reverse();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let goes_on = |line: &&str| {
        indent(line) > indent(own) || !line.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '#')
    };
    lines.extend(own.lines().take(1).chain(own.lines().skip(1).take_while(goes_on)));
    format!("{}\n  {}\n", position(&pack.sources, name.place), lines.join("\n  ").trim_end())
}

fn probed(window: &WindowTrace, place: Place) -> impl Iterator<Item = (&Attempt, &Spans)> {
    attempts(window, Phase::Probe).filter_map(move |tried| {
        let (own, words) = tried.values.last()?;
        (*own == place).then_some((tried, words))
    })
}

impl Explanation {
    /// The words of a window that join the items of a list.
    pub(super) fn joints(&self, window: &WindowTrace) -> Spans {
        let values = self.by.probes.joints.into_iter().flat_map(|place| probed(window, place));
        values.flat_map(|(_, words)| words.iter().cloned()).collect()
    }

    pub(super) fn answer_questions(&self, out: &mut impl Write) -> fmt::Result {
        for (source, sets) in &self.by.probes.asked {
            write!(out, "\n{source}")?;
            sets.iter().try_for_each(|(set, place)| self.values(out, set, *place))?;
        }
        Ok(())
    }

    /// A line for each sentence in which a set has words; for each cue and target there, if it reads them.
    fn values(&self, out: &mut impl Write, set: &str, place: Place) -> fmt::Result {
        let mut lines = Vec::new();
        for window in &self.trace.windows {
            let values: Vec<_> = probed(window, place).collect();
            let for_each_cue = values.chunk_by(|(one, _), (next, _)| one.anchor == next.anchor);
            // Targets are told apart only where they make a difference.
            let shown = for_each_cue.flat_map(|own| match own.iter().all(|(_, words)| *words == own[0].1) {
                true => vec![(own[0].0, own[0].1, None)],
                false => own.iter().map(|&(tried, words)| (tried, words, tried.target)).collect(),
            });
            for (tried, words, target) in shown {
                let target = target.map(|number| &self.analysis.targets[number].span);
                let cue = (!tried.anchor.is_empty()).then(|| format!("cue {}", self.some(&tried.anchor)));
                let about: Vec<_> =
                    cue.into_iter().chain(target.map(|span| format!("target {}", self.words(span)))).collect();
                let value = if words.is_empty() { "nothing".to_owned() } else { pieces(&self.text, words) };
                match about.is_empty() {
                    true => lines.extend((!words.is_empty()).then_some(value)),
                    false => lines.push(format!("{value}  (for {})", about.join(", "))),
                }
            }
        }
        if lines.is_empty() {
            lines.push("nothing".to_owned());
        }
        lines.iter().try_for_each(|line| writeln!(out, "{set} => {line}"))
    }
}
