//! The rules by which imported pseudo-cues, hedges, terminators and windows act on the built-in findings.

use indexmap::IndexSet;

use super::{Left, RIVALS, Writer};
use crate::Kind;
use crate::import::Tool;
use crate::import::classes::{Class, NOTHING, Side, sides, union, window_size};
use crate::import::trigger::{Behaviour, Direction};

/// A rule's size is limited, and a window is written out step by step. One block of a profile holds this many steps,
/// and each class in it counts as some more.
const STEPS_IN_BLOCK: usize = 250;
const STEPS_OF_CLASS: usize = 6;

const WIDEN: &str = "let core = core | words\n  let scope = scope | trim(words)";
const CUT: &str =
    "when scope & words\n  let core = core - words\n  let theme = theme - words\n  let scope = trim(scope - words)";

impl Writer<'_> {
    /// The rules that take cues away.
    pub(super) fn hiding(&self) -> Vec<String> {
        let own_cues = self.classes.union(|does| does.direction.gives_cue());
        let mut reasons = vec![(
            "A built-in idiom hides an imported cue.",
            "idiom".to_owned(),
            "any".to_owned(),
            format!("when hit & @idiom\n  unless hit - @idiom\n  when anchor & ({own_cues})"),
        )];
        reasons.extend(self.by_kind(Direction::Pseudo).into_iter().map(|(kind, words)| {
            let on = kind.map_or("any", Kind::name).to_owned();
            let body = format!(
                "find phrases = {words}\n  let others = imported_cues\n  when imported_within(phrases, others)"
            );
            ("An imported pseudo-cue hides the cues inside it.", format!("pseudo_{on}"), on, body)
        }));
        let cues_of = |kind: &'static str| move |does: &Behaviour| does.direction.gives_cue() && does.kind() == kind;
        let mut staying = None;
        for (kind, rival) in RIVALS.into_iter().zip(RIVALS.into_iter().rev()) {
            let [same, other] = [kind, rival].map(|kind| self.classes.union(cues_of(kind)));
            if other == NOTHING {
                continue;
            }
            let mut body = format!(
                "find phrases = ({other}) - ({same})\n  let others = {}\n  when imported_within(phrases, others)",
                self.left(cues_of(kind))
            );
            if kind == "negation" {
                staying = Some(format!(
                    "## A built-in denial that an imported one reaches is not hidden, and takes the hedge's place.\n\
                     early cue imported_denial_stays on negation {{\n  {body}\n  absorb phrases\n}}\n"
                ));
                body += &self.unless_denied();
            }
            let why = "Of a denial and a hedge, the imported one hides the other inside it.";
            reasons.push((why, rival.to_owned(), kind.to_owned(), body));
        }
        let rules = |(why, name, on, body)| {
            format!(
                "## {why}\nearly veto imported_hidden_by_{name} on {on} {{\n  {body}\n}}\n\n\
                 ## The same, for a word that only a cue rule has made a cue.\n\
                 early scope imported_dropped_by_{name} on {on} {{\n  {body}\n  drop\n}}\n"
            )
        };
        reasons.into_iter().map(rules).chain(staying).collect()
    }

    /// The statements that fail for a cue which an imported denial reaches.
    fn unless_denied(&self) -> String {
        let reached = |side: Side| {
            let facing = |does: &Behaviour| {
                does.direction.gives_cue() && does.kind() == "negation" && sides(does).contains(&side)
            };
            format!("\n  unless anchor & (({}) - phrases) {}+", self.words(facing), self.classes.run(side, "ends"))
        };
        let ends = self.classes.union(|does| does.direction == Direction::Terminate);
        let uncut = self.words(|does| self.is_uncut(does) && does.kind() == "negation");
        let [ahead, behind] = [Side::Ahead, Side::Behind].map(reached);
        format!("\n  let ends = {ends}{ahead}{behind}\n  unless after(anchor) & ({uncut}) - phrases")
    }

    /// pyConText never cuts the left side of a two-sided scope.
    fn is_uncut(&self, does: &Behaviour) -> bool {
        self.tool == Tool::Pycontext && does.direction == Direction::Bidirectional
    }

    /// The terminators or pseudo-cues for all kinds, and those for one. Those of a file of another kind than negation
    /// are for that kind alone: "recent" ends the past, and must not end a denial.
    fn by_kind(&self, direction: Direction) -> Vec<(Option<Kind>, String)> {
        let own_kind = |does: &Behaviour| does.pass.filter(|&pass| pass != Kind::NEGATION);
        let classes = self.classes.all.iter().filter(|class| class.does.direction == direction);
        let kinds: IndexSet<_> = classes.map(|class| own_kind(class.does)).collect();
        let words = |kind| self.classes.union(|does| does.direction == direction && own_kind(does) == kind);
        kinds.into_iter().map(|kind| (kind, words(kind))).collect()
    }

    /// The blocks of every profile that carry a built-in cue's scope as far as its imported rule asks, and that then
    /// cut every scope at the imported windows and terminators.
    pub(super) fn amendments(&self, profiles: &IndexSet<&str>) -> Vec<String> {
        let (mut further, mut beyond) = (Vec::new(), Vec::new());
        for Left { class: Class { name, does, .. }, unreached } in &self.left {
            let cue = format!("imported_stretch(@{name})");
            let only = |words| format!("({words} if (imported_within(@{name}, alike) if is({})))", does.kind());
            let outside = |&side: &Side| {
                let (all, step, window) = (side.all(), side.step(), self.classes.window(does, side, &cue)?);
                Some(format!("({all}({cue}) - {window} - ({all}({cue}) & alike) {step}*)"))
            };
            let steps = STEPS_OF_CLASS + sides(does).len() * window_size(does).unwrap_or(0);
            if window_size(does).is_some() {
                beyond.push((steps, only(union(sides(does).iter().filter_map(outside)))));
            }
            if !unreached.is_empty() {
                further.push((steps, only(self.reach(does, unreached, &cue, "ends"))));
            }
        }
        let kinds: IndexSet<_> = self.left.iter().map(|own| own.class.does.kind()).collect();
        let alike = kinds.iter().map(|kind| format!("({} if is({kind}))", self.left(|does| does.kind() == *kind)));
        let mut items = vec![format!(
            "## A built-in scope may take in further cues of its kind, such as \"nor\", and goes on from each.\n\
             define imported_alike = {}\n",
            union(alike)
        )];
        let mut blocks = Vec::new();
        let mut add = |why: &str, ends: &str, sets: Vec<String>, action: &str| {
            let name = format!("imported_amendment_{}(alike, ends)", blocks.len() + 1);
            items.push(format!("## {why}\ndefine {name} = {}\n", union(sets)));
            let given = format!("let alike = imported_alike\n  let ends = {ends}");
            blocks.push(format!("{{\n  {given}\n  find words = {name}\n  {action}\n}}\n"));
        };
        for sets in in_blocks(further) {
            add("What a rule reaches and its built-in cue does not.", "stops", sets, WIDEN);
        }
        for sets in in_blocks(beyond) {
            add("What lies past the window of a built-in cue's rule.", NOTHING, sets, CUT);
        }
        if let Some((definition, sets)) = self.past_terminators() {
            add("What lies past a terminator.", "imported_ends", sets.into(), CUT);
            items.push(definition);
        }
        items.extend(profiles.iter().flat_map(|name| blocks.iter().map(move |body| format!("profile {name} {body}"))));
        items
    }

    /// The definition of the terminators, and the words past them on each side, if there are any.
    fn past_terminators(&self) -> Option<(String, [String; 2])> {
        let for_kind = |(kind, words): (Option<Kind>, String)| {
            kind.map(|kind| format!("({words} if is({kind}))")).unwrap_or(words)
        };
        let terminators = union(self.by_kind(Direction::Terminate).into_iter().map(for_kind));
        let past = |side: Side| {
            let (all, edge, run) = (side.all(), side.edge(), self.classes.run(side, "ends"));
            let kept = format!("({edge}(cue) | {all}(cue) & alike) {run}*");
            match side {
                // In pyConText a target may start on a terminator.
                Side::Ahead if self.tool == Tool::Pycontext => format!("(after(cue) - {kept} next?)"),
                Side::Ahead => format!("(after(cue) - {kept})"),
                Side::Behind => {
                    format!("(before(cue) - {kept} if not anchor & ({}))", self.words(|does| self.is_uncut(does)))
                }
            }
        };
        let definition = format!(
            "## A terminator that is part of a cue ends nothing.\ndefine imported_ends = ({terminators}) - imported_cues - hit\n"
        );
        (terminators != NOTHING || self.classes.breaks().is_some())
            .then(|| (definition, [Side::Behind, Side::Ahead].map(past)))
    }
}

/// Divides sets, each with its number of steps, among blocks.
fn in_blocks(sets: Vec<(usize, String)>) -> Vec<Vec<String>> {
    let (mut blocks, mut filled) = (Vec::<Vec<String>>::new(), 0);
    for (steps, set) in sets {
        filled += steps;
        match blocks.last_mut().filter(|_| filled <= STEPS_IN_BLOCK) {
            Some(block) => block.push(set),
            None => {
                blocks.push(vec![set]);
                filled = steps;
            }
        }
    }
    blocks
}
