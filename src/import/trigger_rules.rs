//! Writes triggers as a lexicon, and their tool's algorithm as rules.

use indexmap::{IndexMap, IndexSet};

use super::notation::{list, string};
use super::pack::Body;
use super::trigger::{Behaviour, Direction, Entries, Labels, Triggers};
use super::{Importer, Tool};
use crate::Kind;
use crate::lexicon::expand;

/// No sentence is read further than this at once, so a wider window is none.
const MAX_WINDOW: usize = 240;

const NOTHING: &str = "nothing";

const WINDOWS: &str = r#"## A window counts punctuation, but not the apostrophe inside a word.
define inner_apostrophes = "'" & glued
path token_after = (next [inner_apostrophes])? next [not inner_apostrophes]
path token_before = (prev [inner_apostrophes])? prev [not inner_apostrophes]
"#;

/// Abbreviations after which the tools' own sentence splitters go on.
const ABBREVIATIONS: [&str; 3] = ["{dr,mr,mrs,ms,prof,vs,viz,q}.", "{e.g,i.e,a.m,p.m}.", "{m.d,d.o,ph.d,r.n}."];

struct Class<'a> {
    name: String,
    does: &'a Behaviour,
    entries: &'a Entries,
}

struct Writer<'a> {
    tool: Tool,
    extend: bool,
    classes: Vec<Class<'a>>,
}

/// The pack's body, unless no rule gives a cue.
pub(super) fn write(triggers: &Triggers, importer: &Importer) -> Option<Body> {
    let Importer { tool, extend, .. } = *importer;
    let mut classes: Vec<Class> = Vec::new();
    for (does, entries) in &triggers.classes {
        let prefix = if extend { "imported_" } else { "" };
        let window = does.window.map(|words| format!("_within_{words}")).unwrap_or_default();
        let stem = format!("{prefix}{}_{}{window}", does.category, does.direction.name());
        let names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
        let name = names.into_iter().find(|name| classes.iter().all(|class| class.name != *name))?;
        classes.push(Class { name, does, entries });
    }
    classes.sort_by(|a, b| a.name.cmp(&b.name));
    let policies = match tool {
        Tool::Pycontext => "sentences: stops\noverlap: outermost\n",
        Tool::Negspacy => "sentences: stops\noverlap: all\n",
        _ => "sentences: stops\noverlap: longest\n",
    };
    let kinds = triggers.kinds.iter().map(|name| Kind::named(name)).collect();
    let writer = Writer { tool, extend, classes };
    // Terminators and pseudo-cues alone are a useful addition, but no pack.
    let usable = if extend { !writer.classes.is_empty() } else { writer.cues().next().is_some() };
    usable.then(|| Body { policies, kinds, lexicon: writer.lexicon(), rules: writer.rules() })
}

impl Writer<'_> {
    fn cues(&self) -> impl Iterator<Item = &Class<'_>> {
        self.classes.iter().filter(|class| class.does.direction.gives_cue())
    }

    /// The union of some classes.
    fn union(&self, chosen: impl Fn(&Behaviour) -> bool) -> String {
        let names: Vec<_> =
            self.classes.iter().filter(|own| chosen(own.does)).map(|own| format!("@{}", own.name)).collect();
        if names.is_empty() { NOTHING.to_owned() } else { names.join("\n  | ") }
    }

    fn lexicon(&self) -> String {
        let mut text = String::from(
            "# One class for each thing that a rule can do. Add a phrase to the class that does what you need.\n",
        );
        let several_passes = !self.extend && self.classes.iter().any(|own| own.does.pass != self.classes[0].does.pass);
        for Class { name, does, entries } in &self.classes {
            text += &format!("\n{name}:\n");
            match does.direction {
                Direction::Terminate if self.extend || self.tool == Tool::Negspacy => {}
                // In these tools a terminator hides the shorter cues that it overlaps.
                Direction::Terminate | Direction::Pseudo => text += "  kind: pseudo\n",
                _ => text += &format!("  kind: {}\n", does.kind()),
            }
            text.extend(does.pass.filter(|_| several_passes).map(|pass| format!("  group: {pass}\n")));
            if !entries.forms.iter().all(|form| form.is_ascii()) {
                text += "  accents: exact\n";
            }
            if entries.forms.is_empty() && entries.patterns.is_empty() {
                text += "  # The built-in pack already has all of these.\n";
            }
            for (key, items) in [("  forms", &entries.forms), ("  patterns", &entries.patterns)] {
                if !items.is_empty() {
                    text += &list(key, items.iter().map(String::as_str));
                }
            }
        }
        // A word that ends the past, such as "recent", must not end a denial.
        let ends_all = |does: &Behaviour| {
            does.direction == Direction::Terminate && does.pass.is_none_or(|pass| pass == Kind::NEGATION)
        };
        let terminators = self.classes.iter().filter(|class| ends_all(class.does));
        if !self.extend {
            text += "\nabbreviation:\n  layout: abbreviation\n";
            text += &list("  forms", ABBREVIATIONS);
        } else if terminators.clone().next().is_some() {
            text += "\n# The built-in rules end their scopes at these too.\nterminator:\n";
            text += &list("  include", terminators.map(|class| class.name.as_str()));
        }
        text
    }

    fn rules(&self) -> String {
        let mut items = vec![format!("# How {} applies the classes of lexicon.yaml.\n", self.tool.name())];
        if self.cues().any(|class| class.does.window.is_some_and(|words| words <= MAX_WINDOW)) {
            items.push(WINDOWS.to_owned());
        }
        if self.tool == Tool::Negspacy && !self.extend {
            items.push(format!(
                "## A pseudo phrase cancels whatever starts inside it, or on the word after it.\n\
                 define cancelled = ({}) next?\n\nveto after_pseudo on any {{\n  when first(hit) & cancelled\n}}\n",
                self.union(|does| does.direction == Direction::Pseudo)
            ));
        }
        let (mut stops, mut facing) = (IndexMap::new(), IndexSet::new());
        for class in self.cues() {
            let sides =
                [Direction::Forward, Direction::Backward].into_iter().filter(|&side| side != class.does.direction);
            for (name, words) in sides.filter_map(|side| self.facing(class.does, side)) {
                if facing.insert(name.clone()) {
                    items.push(format!("## These do not end the scope of a cue that they face and touch, as in \"no free fluid\".\ndefine {name} = {words}\n"));
                }
            }
            let number = stops.len() + 1;
            let name = stops.entry(self.stops(class.does)).or_insert_with_key(|words| {
                let name = format!("{}_stops_{number}", class.does.category);
                items.push(format!("## Where the scopes that follow end.\ndefine {name} = {words}\n"));
                name
            });
            items.push(self.scope(class, name));
            items.extend(target_limits(class));
        }
        if !self.extend {
            items.extend(self.target_rules());
        }
        items.join("\n")
    }

    /// The words that end the scope of a cue.
    fn stops(&self, cue: &Behaviour) -> String {
        let ends = |other: &Behaviour| {
            let (terminates, related) = (other.direction == Direction::Terminate, other.category == cue.category);
            match self.tool {
                Tool::Negex => other.pass == cue.pass,
                Tool::Medspacy if related => other.labels == cue.labels,
                Tool::Negspacy => terminates,
                _ => terminates || related,
            }
        };
        match (self.extend, self.tool) {
            (true, _) => format!("stops\n  | {}", self.union(ends)),
            (false, Tool::Negspacy) => format!("({0}) - cancelled (next [{0}])*", self.union(ends)),
            _ => self.union(ends),
        }
    }

    /// A name for the cues of one category that go in a direction, and their words, where medspaCy tells them apart.
    fn facing(&self, cue: &Behaviour, direction: Direction) -> Option<(String, String)> {
        let words = self.union(|other| other.category == cue.category && other.direction == direction);
        (self.tool == Tool::Medspacy && !self.extend && words != NOTHING)
            .then(|| (format!("{}_{}_cues", cue.category, direction.name()), words))
    }

    fn scope(&self, Class { name, does, entries }: &Class, stops: &str) -> String {
        let side = |edge: &str, step: &str, token: &str| {
            let facing = if step == "next" { Direction::Backward } else { Direction::Forward };
            let run = match (self.tool, self.facing(does, facing)) {
                (_, Some((facing, _))) => format!("{edge}(cue) ({step} [{facing}])* ({step} [not {stops}])*"),
                // A target may start on the word that ends the scope.
                (Tool::Pycontext, _) if !self.extend && step == "next" => {
                    format!("last(cue) (next [not {stops}])* next")
                }
                _ => format!("{edge}(cue) ({step} [not {stops}])+"),
            };
            match does.window.filter(|&words| words <= MAX_WINDOW) {
                Some(words) => format!("{run} & hull({edge}(cue) {token}{{0,{words}}})"),
                None => run,
            }
        };
        let (ahead, behind) = (side("last", "next", "token_after"), side("first", "prev", "token_before"));
        let words = match does.direction {
            Direction::Forward => ahead,
            Direction::Backward => behind,
            // pyConText never cuts the left side of such a scope.
            _ if self.tool == Tool::Pycontext && !self.extend => format!("before(cue) | {ahead}"),
            _ => format!("{behind}\n    | {ahead}"),
        };
        let part = if self.extend { "core" } else { "scope" };
        let mut phrases = entries.forms.iter().flat_map(|form| expand(form).unwrap_or_default());
        let plain = phrases.find(|phrase| phrase.chars().all(|c| c.is_lowercase() || c == ' '));
        let test =
            plain.filter(|_| !self.extend).map(|form| format!("  test {}\n", string(form.trim()))).unwrap_or_default();
        format!("scope {name} on @{name} {{\n  let {part} = {words}\n{test}}}\n")
    }

    /// When the tool counts a target as being in a scope.
    fn target_rules(&self) -> Vec<String> {
        let rule =
            |why: &str, name: &str, on: &str, body: &str| format!("## {why}\ntarget {name} on {on} {{\n  {body}\n}}\n");
        let ignore = |why: &str, name: &str, condition: &str| rule(why, name, "any", &format!("{condition}\n  ignore"));
        let going = |direction| self.union(|own| own.direction == direction);
        let [forward, backward, both] = [Direction::Forward, Direction::Backward, Direction::Bidirectional].map(going);
        match self.tool {
            Tool::Negex => {
                let body = "when target & scope\n  cancel speculation";
                vec![
                    ignore("A cue does not apply to a target that it is part of.", "holds_cue", "when target & cue"),
                    rule("Negated wins over possible.", "negated_wins", "negation", body),
                ]
            }
            Tool::Pycontext => vec![
                ignore("A cue does not apply to a target that holds it.", "holds_cue", "unless cue - target"),
                ignore(
                    "Only a target's first word counts.",
                    "starts_outside",
                    &format!("unless first(target) & (scope | first(cue) & ({backward}) | cue & ({both}))"),
                ),
            ],
            Tool::Negspacy => {
                let body = format!(
                    "unless target - scope - cue\n  when (first(target) & after(first(cue)) if cue & ({forward} | {both}))\n    \
                     | (last(target) & before(last(cue)) if cue & ({backward} | {both}))"
                );
                vec![
                    rule("A target must lie wholly in the cue's segment, and on its side.", "in_segment", "any", &body),
                    rule("No other target is negated.", "elsewhere", "any", "ignore"),
                ]
            }
            _ => {
                let ends = "(first(target) | last(target))";
                vec![
                    ignore(
                        "A cue does not apply to a target that starts or ends in it.",
                        "ends_in_cue",
                        &format!("when {ends} & cue"),
                    ),
                    ignore(
                        "Only a target's first and last words count.",
                        "ends_outside",
                        &format!("unless {ends} & scope"),
                    ),
                ]
            }
        }
    }
}

/// The rules that keep a class from some of the targets in its scope.
fn target_limits(Class { name, does, .. }: &Class) -> Vec<String> {
    let call = |function: &str, labels: &[String]| match labels {
        [] => NOTHING.to_owned(),
        _ => format!("{function}({})", labels.iter().map(|label| string(label)).collect::<Vec<_>>().join(", ")),
    };
    let (filter, rivals) = match &does.labels {
        Labels::Any => (None, "scope".to_owned()),
        Labels::Only(labels) => {
            (Some(format!("unless {}", call("label", labels))), format!("scope & {}", call("labelled", labels)))
        }
        Labels::Except(labels) => {
            (Some(format!("when {}", call("label", labels))), format!("scope - {}", call("labelled", labels)))
        }
    };
    let nearest = does.most_targets.map(|count| format!("unless rank({count}, {rivals})"));
    let rule = |(what, condition): (&str, Option<String>)| {
        Some(format!("target {name}_{what} on @{name} {{\n  {}\n  ignore\n}}\n", condition?))
    };
    [("other_labels", filter), ("further_targets", nearest)].into_iter().filter_map(rule).collect()
}
