//! Writes triggers as an addition to a built-in pack.
//!
//! The imported cues compete in groups of their own, so none takes the place of a built-in cue by overlapping it.
//! What the user's rules do to the built-in findings is spelt out in rules instead. Of the built-in pack these read
//! only `stops`, the parts `core` and `theme`, and the classes `colon` and `idiom`.

mod amend;
mod known;

use indexmap::{IndexMap, IndexSet};

use super::Tool;
use super::classes::{Class, Classes, NOTHING, Side, declaration, sides, target_limits, union};
use super::pack::Body;
use super::trigger::{Behaviour, Direction, Triggers};
use super::trigger_rules::ends_scope;
use crate::dsl::ast::{Item, Phase};
use crate::pack::Pack;
use crate::{Detector, Error, ParserChoice};

/// The kinds that exclude each other.
const RIVALS: [&str; 2] = ["negation", "speculation"];

const PHRASES: &str = "\
## The stretch of `words` that the cue is in.
define imported_stretch(words) = (anchor & words) ((next [words])* | (prev [words])*)

## The cue is within one of `phrases`, and not in one of `others` that is longer.
define imported_within(phrases, others) = (anchor & phrases) if not (anchor | imported_stretch(others)) - phrases
";

const HEDGES: &str = "\
## An imported hedge takes no denial away. Inside one it counts for nothing, and otherwise both hold.
target imported_hedge_denied on speculation {
  when cue & imported_hedges & scopes(negation)
  when target & scopes(negation)
  ignore
}

target imported_hedge_beside_denial on speculation {
  when cue & imported_hedges
  when target & scope & scopes(negation)
}
";

/// A class of phrases that are left to the built-in pack.
struct Left<'a> {
    class: Class<'a>,
    /// The sides that its rule reaches and the built-in cues do not.
    unreached: &'a [Side],
}

struct Writer<'a> {
    tool: Tool,
    classes: Classes<'a>,
    left: Vec<Left<'a>>,
}

/// The pack's body, unless there is no rule. Terminators and pseudo-cues alone are a useful addition.
pub(super) fn write(triggers: &Triggers, tool: Tool, language: &str) -> Result<Option<Body>, Error> {
    if triggers.classes.is_empty() && triggers.gaps.is_empty() {
        return Ok(None);
    }
    let detector = Detector::builder().language(language).parser(ParserChoice::None).build()?;
    let mut classes = Classes::new(triggers, "imported_");
    let divided: Vec<_> = classes.cues().map(|class| known::divide(class.does, class.entries, &detector)).collect();
    let mut left = Vec::new();
    for (class, divided) in classes.all.iter_mut().filter(|class| class.does.direction.gives_cue()).zip(&divided) {
        class.entries = &divided.unknown;
        for (unreached, entries) in &divided.known {
            let more: String = unreached.iter().map(|side| format!("_and_{}", side.all())).collect();
            let name = format!("{}_built_in{more}", class.name);
            left.push(Left { class: Class { name, does: class.does, entries }, unreached });
        }
    }
    let writer = Writer { tool, classes, left };
    let rules = writer.rules(&profiles(&Pack::language(language)?));
    Ok(Some(Body { policies: "", kinds: triggers.kinds(), lexicon: writer.lexicon(), rules }))
}

/// The names of a pack's profiles.
fn profiles(pack: &Pack) -> IndexSet<&str> {
    let items = pack.layers.iter().flat_map(|layer| &layer.items);
    let blocks = items.filter_map(|item| match item {
        Item::Rule(rule) if rule.phase == Phase::Profile => Some(rule.name.text.as_str()),
        _ => None,
    });
    blocks.collect()
}

/// The group in which a cue competes. A denial and a hedge may have the same words, but the past is independent.
fn group(does: &Behaviour) -> String {
    let kind = does.kind();
    if RIVALS.contains(&kind.as_str()) { "imported".to_owned() } else { format!("imported_{kind}") }
}

impl Writer<'_> {
    fn lexicon(&self) -> String {
        let mut text = self.classes.lexicon(|does| match does.direction.gives_cue() {
            true => format!("  kind: {}\n  group: {}\n", does.kind(), group(does)),
            false => String::new(),
        });
        if !self.left.is_empty() {
            text += "\n# The built-in pack has cues in these, and gives their scopes. Here they only hide the cues above.\n";
        }
        let keys = |does| format!("  kind: pseudo\n  group: {}\n", group(does));
        text.extend(
            self.left.iter().map(|Left { class, .. }| declaration(&class.name, &keys(class.does), class.entries)),
        );
        text
    }

    fn rules(&self, profiles: &IndexSet<&str>) -> String {
        let mut items =
            vec![format!("# How the classes of lexicon.yaml, from {}, join the built-in rules.\n", self.tool.name())];
        items.extend(self.classes.definitions());
        items.push(format!("define imported_cues = {}\n", self.words(|does| does.direction.gives_cue())));
        items.push(PHRASES.to_owned());
        items.extend(self.hiding());
        let mut stops = IndexMap::new();
        for class in self.classes.cues() {
            let number = stops.len() + 1;
            let ends =
                |other: &Behaviour| other.direction != Direction::Terminate && ends_scope(self.tool, class.does, other);
            let ends = self.words(ends);
            let name = stops.entry(ends).or_insert_with_key(|ends| {
                let name = format!("imported_{}_stops_{number}", class.does.category);
                let ends = union(["stops".to_owned(), ends.clone()]);
                items.push(format!("## Where the scopes that follow end.\ndefine {name} = {ends}\n"));
                name
            });
            items.push(self.scope(class, name));
            let on = format!("@{}", class.name);
            items.extend(target_limits(&class.name, class.does, &on, &format!("  when hit & {on}\n")));
        }
        for Left { class: Class { name, does, .. }, .. } in &self.left {
            let guard = format!(
                "  when anchor & @{name}\n  let others = imported_alike\n  when imported_within(@{name}, others)\n"
            );
            items.extend(target_limits(name, does, &does.kind(), &guard));
        }
        let hedges = self.classes.union(|does| does.direction.gives_cue() && does.kind() == "speculation");
        items.extend((hedges != NOTHING).then(|| format!("define imported_hedges = {hedges}\n\n{HEDGES}")));
        items.extend(self.amendments(profiles));
        items.join("\n")
    }

    /// The words of some of the phrases that are left to the built-in pack.
    fn left(&self, chosen: impl Fn(&Behaviour) -> bool) -> String {
        union(self.left.iter().filter(|own| chosen(own.class.does)).map(|own| format!("@{}", own.class.name)))
    }

    /// The words of some rules, whether they are left to the built-in pack or not.
    fn words(&self, chosen: impl Fn(&Behaviour) -> bool) -> String {
        union([self.classes.union(&chosen), self.left(&chosen)])
    }

    /// The words that a rule reaches from `cue` on some sides.
    fn reach(&self, does: &Behaviour, sides: &[Side], cue: &str, stops: &str) -> String {
        let side = |&side: &Side| {
            let (edge, step) = (side.edge(), side.step());
            let run = format!("({edge}({cue}) {step} [@colon] else {edge}({cue})) {}+", self.classes.run(side, stops));
            self.classes.window(does, side, cue).map(|window| format!("{run} & {window}")).unwrap_or(run)
        };
        sides.iter().map(side).collect::<Vec<_>>().join("\n    | ")
    }

    /// A finding also has the classes of the hits that lost, so the rule tests that this one stands.
    fn scope(&self, Class { name, does, .. }: &Class, stops: &str) -> String {
        let words = self.reach(does, sides(does), "hit", "ends");
        format!("scope {name} on @{name} {{\n  when hit & @{name}\n  let ends = {stops}\n  let core = {words}\n}}\n")
    }
}
