//! Triggers as named classes, and the pieces of rules that a pack needs whether it stands alone or not.

use super::trigger::{Behaviour, Direction, Entries, Labels, Triggers};
use crate::notation::{list, string};

/// No sentence is read further than this at once, so a wider window is none.
const MAX_WINDOW: usize = 240;

pub(super) const NOTHING: &str = "nothing";

pub(super) struct Class<'a> {
    pub name: String,
    pub does: &'a Behaviour,
    pub entries: &'a Entries,
}

/// One side of a cue.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Behind,
    Ahead,
}

impl Side {
    /// The function that gives the last word of a set on this side.
    pub fn edge(self) -> &'static str {
        ["first", "last"][self as usize]
    }

    /// The step that leads further out.
    pub fn step(self) -> &'static str {
        ["prev", "next"][self as usize]
    }

    /// The function that gives all words on this side.
    pub fn all(self) -> &'static str {
        ["before", "after"][self as usize]
    }
}

pub(super) struct Classes<'a> {
    pub all: Vec<Class<'a>>,
    /// What every name starts with, so that it is no name of a pack below.
    prefix: &'static str,
    gaps: &'a [String],
}

impl<'a> Classes<'a> {
    pub fn new(triggers: &'a Triggers, prefix: &'static str) -> Self {
        let mut all: Vec<Class> = Vec::new();
        for (does, entries) in &triggers.classes {
            let window = does.window.map(|words| format!("_within_{words}")).unwrap_or_default();
            let stem = format!("{prefix}{}_{}{window}", does.category, does.direction.name());
            let mut names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}_{number}")));
            let name = names.find(|name| all.iter().all(|class| class.name != *name)).unwrap_or(stem);
            all.push(Class { name, does, entries });
        }
        all.sort_by(|a, b| a.name.cmp(&b.name));
        Self { all, prefix, gaps: &triggers.gaps }
    }

    pub fn cues(&self) -> impl Iterator<Item = &Class<'a>> {
        self.all.iter().filter(|class| class.does.direction.gives_cue())
    }

    /// The words of some classes.
    pub fn union(&self, chosen: impl Fn(&Behaviour) -> bool) -> String {
        union(self.all.iter().filter(|own| chosen(own.does)).map(|own| format!("@{}", own.name)))
    }

    /// The lexicon, with the keys that `keys` gives each class before its entries.
    pub fn lexicon(&self, keys: impl Fn(&Behaviour) -> String) -> String {
        let mut text = String::from(
            "# One class for each thing that a rule can do. Add a phrase to the class that does what you need.\n",
        );
        text.extend(self.all.iter().map(|own| declaration(&own.name, &keys(own.does), own.entries)));
        if !self.gaps.is_empty() {
            let entries = Entries { patterns: self.gaps.to_vec(), ..Entries::default() };
            let keys = "  # The words on both sides of white space that ends a scope.\n";
            text += &declaration(&format!("{}beside_break", self.prefix), keys, &entries);
        }
        text
    }

    /// The name of the words that follow white space which ends a scope, if any does.
    pub fn breaks(&self) -> Option<String> {
        (!self.gaps.is_empty()).then(|| format!("{}breaks", self.prefix))
    }

    /// The definitions that [`run`](Self::run) and [`window`](Self::window) read.
    pub fn definitions(&self) -> Vec<String> {
        let own = self.prefix;
        let windows = self.cues().any(|class| window_size(class.does).is_some()).then(|| {
            format!(
                "## A window counts punctuation, but not the apostrophe inside a word.\n\
                 define {own}inner_apostrophes = \"'\" & glued\n\
                 path {own}token_next = (next [{own}inner_apostrophes])? next [not {own}inner_apostrophes]\n\
                 path {own}token_prev = (prev [{own}inner_apostrophes])? prev [not {own}inner_apostrophes]\n"
            )
        });
        let breaks = self.breaks().map(|name| {
            format!(
                "## No scope crosses the white space before these words.\n\
                 define {name} = @{own}beside_break & @{own}beside_break next & (line_start | spaced)\n"
            )
        });
        windows.into_iter().chain(breaks).collect()
    }

    /// The step of a scope to its next word on one side.
    pub fn run(&self, side: Side, stops: &str) -> String {
        match (self.breaks(), side) {
            (None, _) => format!("({} [not {stops}])", side.step()),
            (Some(breaks), Side::Ahead) => format!("(next [not {stops} and not {breaks}])"),
            (Some(breaks), Side::Behind) => format!("([not {breaks}] prev [not {stops}])"),
        }
    }

    /// The words that a rule's window holds on one side of `cue`, if it has a window.
    pub fn window(&self, does: &Behaviour, side: Side, cue: &str) -> Option<String> {
        let (edge, step) = (side.edge(), side.step());
        window_size(does).map(|words| format!("hull({edge}({cue}) {}token_{step}{{0,{words}}})", self.prefix))
    }
}

/// The most words that a rule reaches on each side, if it has such a limit.
pub(super) fn window_size(does: &Behaviour) -> Option<usize> {
    does.window.filter(|&words| words <= MAX_WINDOW)
}

/// The sides on which a cue has a scope.
pub(super) fn sides(does: &Behaviour) -> &'static [Side] {
    match does.direction {
        Direction::Forward => &[Side::Ahead],
        Direction::Backward => &[Side::Behind],
        _ => &[Side::Behind, Side::Ahead],
    }
}

pub(super) fn union(sets: impl IntoIterator<Item = String>) -> String {
    let sets: Vec<_> = sets.into_iter().filter(|set| set != NOTHING).collect();
    if sets.is_empty() { NOTHING.to_owned() } else { sets.join("\n  | ") }
}

/// One class of a lexicon.
pub(super) fn declaration(name: &str, keys: &str, entries: &Entries) -> String {
    let mut text = format!("\n{name}:\n{keys}");
    if !entries.forms.iter().all(|form| form.is_ascii()) {
        text += "  accents: exact\n";
    }
    for (key, items) in [("  forms", &entries.forms), ("  patterns", &entries.patterns)] {
        if !items.is_empty() {
            text += &list(key, items.iter().map(String::as_str));
        }
    }
    text
}

/// The rules that keep the findings that they are `on`, and that pass `guard`, from some targets in their scope.
pub(super) fn target_limits(name: &str, does: &Behaviour, on: &str, guard: &str) -> Vec<String> {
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
        Some(format!("target {name}_{what} on {on} {{\n{guard}  {}\n  ignore\n}}\n", condition?))
    };
    [("other_labels", filter), ("further_targets", nearest)].into_iter().filter_map(rule).collect()
}
