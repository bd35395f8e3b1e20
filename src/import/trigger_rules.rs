//! Writes triggers as a pack that stands alone: a lexicon, and their tool's algorithm as rules.

use indexmap::{IndexMap, IndexSet};

use super::Tool;
use super::classes::{Class, Classes, NOTHING, Side, sides, target_limits};
use super::pack::Body;
use super::trigger::{Behaviour, Direction, Triggers};
use crate::lexicon::expand;
use crate::notation::{list, string};

/// Abbreviations after which the tools' own sentence splitters go on.
const ABBREVIATIONS: [&str; 3] = ["{dr,mr,mrs,ms,prof,vs,viz,q}.", "{e.g,i.e,a.m,p.m}.", "{m.d,d.o,ph.d,r.n}."];

struct Writer<'a> {
    tool: Tool,
    classes: Classes<'a>,
}

/// The pack's body, unless no rule gives a cue.
pub(super) fn write(triggers: &Triggers, tool: Tool) -> Option<Body> {
    let policies = match tool {
        Tool::Pycontext => "sentences: stops\noverlap: outermost\n",
        Tool::Negspacy => "sentences: stops\noverlap: all\n",
        _ => "sentences: stops\noverlap: longest\n",
    };
    let writer = Writer { tool, classes: Classes::new(triggers, "") };
    writer.classes.cues().next()?;
    Some(Body { policies, kinds: triggers.kinds(), lexicon: writer.lexicon(), rules: writer.rules() })
}

/// Whether a match of the `other` rule ends the scope of a cue.
pub(super) fn ends_scope(tool: Tool, cue: &Behaviour, other: &Behaviour) -> bool {
    let (terminates, related) = (other.direction == Direction::Terminate, other.category == cue.category);
    match tool {
        Tool::Negex => other.pass == cue.pass,
        Tool::Medspacy if related => other.labels == cue.labels,
        Tool::Negspacy => terminates,
        _ => terminates || related,
    }
}

impl Writer<'_> {
    fn lexicon(&self) -> String {
        let all = &self.classes.all;
        let several_passes = all.iter().any(|own| own.does.pass != all[0].does.pass);
        let classes = self.classes.lexicon(|does| {
            let kind = match does.direction {
                Direction::Terminate if self.tool == Tool::Negspacy => String::new(),
                // In these tools a terminator hides the shorter cues that it overlaps.
                Direction::Terminate | Direction::Pseudo => "  kind: pseudo\n".to_owned(),
                _ => format!("  kind: {}\n", does.kind()),
            };
            kind + &does.pass.filter(|_| several_passes).map(|pass| format!("  group: {pass}\n")).unwrap_or_default()
        });
        classes + "\nabbreviation:\n  layout: abbreviation\n" + &list("  forms", ABBREVIATIONS)
    }

    fn rules(&self) -> String {
        let mut items = vec![format!("# How {} applies the classes of lexicon.yaml.\n", self.tool.name())];
        items.extend(self.classes.definitions());
        if self.tool == Tool::Negspacy {
            items.push(format!(
                "## A pseudo phrase cancels whatever starts inside it, or on the word after it.\n\
                 define cancelled = ({}) next?\n\nveto after_pseudo on any {{\n  when first(hit) & cancelled\n}}\n",
                self.classes.union(|does| does.direction == Direction::Pseudo)
            ));
        }
        let (mut stops, mut facing) = (IndexMap::new(), IndexSet::new());
        for class in self.classes.cues() {
            for (name, words) in sides(class.does).iter().filter_map(|&side| self.facing(class.does, side)) {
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
            items.extend(target_limits(&class.name, class.does, &format!("@{}", class.name), ""));
        }
        items.extend(self.target_rules());
        items.join("\n")
    }

    /// The words that end the scope of a cue.
    fn stops(&self, cue: &Behaviour) -> String {
        let ends = self.classes.union(|other| ends_scope(self.tool, cue, other));
        if self.tool == Tool::Negspacy { format!("({ends}) - cancelled (next [{ends}])*") } else { ends }
    }

    /// A name for the cues of one category that face a cue from one side, and their words, where medspaCy tells them apart.
    fn facing(&self, cue: &Behaviour, side: Side) -> Option<(String, String)> {
        let direction = if side == Side::Ahead { Direction::Backward } else { Direction::Forward };
        let words = self.classes.union(|other| other.category == cue.category && other.direction == direction);
        (self.tool == Tool::Medspacy && words != NOTHING)
            .then(|| (format!("{}_{}_cues", cue.category, direction.name()), words))
    }

    fn scope(&self, Class { name, does, entries }: &Class, stops: &str) -> String {
        let side = |&side: &Side| {
            let (edge, step, run) = (side.edge(), side.step(), self.classes.run(side, stops));
            let run = match (self.tool, self.facing(does, side), side) {
                (_, Some((facing, _)), _) => format!("{edge}(cue) ({step} [{facing}])* {run}*"),
                // A target may start on the word that ends the scope.
                (Tool::Pycontext, _, Side::Ahead) => format!("last(cue) {run}* next"),
                // pyConText never cuts the left side of such a scope.
                (Tool::Pycontext, ..) if does.direction == Direction::Bidirectional => "before(cue)".to_owned(),
                _ => format!("{edge}(cue) {run}+"),
            };
            self.classes.window(does, side, "cue").map(|window| format!("{run} & {window}")).unwrap_or(run)
        };
        let words = sides(does).iter().map(side).collect::<Vec<_>>().join("\n    | ");
        let mut phrases = entries.forms.iter().flat_map(|form| expand(form).unwrap_or_default());
        let plain = phrases.find(|phrase| phrase.chars().all(|c| c.is_lowercase() || c == ' '));
        let test = plain.map(|form| format!("  test {}\n", string(form.trim()))).unwrap_or_default();
        format!("scope {name} on @{name} {{\n  let scope = {words}\n{test}}}\n")
    }

    /// When the tool counts a target as being in a scope.
    fn target_rules(&self) -> Vec<String> {
        let rule =
            |why: &str, name: &str, on: &str, body: &str| format!("## {why}\ntarget {name} on {on} {{\n  {body}\n}}\n");
        let ignore = |why: &str, name: &str, condition: &str| rule(why, name, "any", &format!("{condition}\n  ignore"));
        let going = |direction| self.classes.union(|own| own.direction == direction);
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
