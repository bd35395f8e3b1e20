//! Checks of a pack's lexicons: entries that stand twice, removals of nothing, and classes that nothing reads.

use rustc_hash::{FxHashMap, FxHashSet};

use super::all_rules;
use crate::diagnostic::{Place, Problem, Source, suggest};
use crate::dsl::ast::{Item, Phase, Subject};
use crate::dsl::visit::{Use, Visit};
use crate::lexicon::{Classes, Declaration, expand, inflect};
use crate::pack::Pack;

/// The most forms that are compared, as the most that a pack can have.
const MAX_FORMS: usize = 1_000_000;

pub(super) fn declarations(pack: &Pack) -> impl Iterator<Item = &Declaration> + Clone {
    pack.layers.iter().flat_map(|layer| &layer.classes)
}

pub(super) fn has_entries(class: &Declaration) -> bool {
    [&class.forms, &class.lemmas, &class.patterns, &class.include].iter().any(|list| !list.is_empty())
}

/// Whether any word can be a cue.
pub(super) fn has_cues(pack: &Pack) -> bool {
    let with_kind = declarations(pack).filter(|class| class.kind.as_ref().is_some_and(|kind| kind != "pseudo"));
    let subjects = all_rules(pack).filter(|rule| rule.phase == Phase::Cue).flat_map(|rule| &rule.on);
    let mut cue_classes: FxHashSet<&str> = with_kind.map(|class| class.name.as_str()).collect();
    cue_classes.extend(subjects.filter_map(class_of));
    declarations(pack).any(|class| cue_classes.contains(class.name.as_str()) && has_entries(class))
}

/// The pack's own entries that add no form to their class.
pub(super) fn duplicates(pack: &Pack) -> Vec<Problem> {
    let mut seen = FxHashMap::<_, FxHashMap<String, &Declaration>>::default();
    let (mut problems, mut room) = (Vec::new(), MAX_FORMS);
    let mut keys = |entry: &str, literal: bool| {
        let forms = if literal || room == 0 { Ok(vec![entry.to_owned()]) } else { expand(&entry.to_lowercase()) };
        forms.inspect(|forms| room = room.saturating_sub(forms.len())).unwrap_or_default()
    };
    for class in declarations(pack) {
        if class.everywhere {
            let words = class.remove.iter().flat_map(|entry| keys(entry, false));
            let removed: FxHashSet<_> =
                words.flat_map(|word| inflect(&word, &pack.settings.inflections)).take(MAX_FORMS).collect();
            seen.values_mut().for_each(|known| known.retain(|form, _| !removed.contains(form)));
            continue;
        }
        let source = &pack.sources[class.place.file];
        for (key, list) in [("forms", &class.forms), ("lemmas", &class.lemmas), ("patterns", &class.patterns)] {
            let known = seen.entry((&class.name, key)).or_default();
            let mut place = source.locate(class.place, key);
            for entry in list {
                place = locate_entry(source, place, entry);
                let forms = keys(entry, key == "patterns");
                let covered = |form: &String| known.get(form).is_some_and(|earlier| covers(earlier, class));
                if class.place.file >= pack.own_sources && !forms.is_empty() && forms.iter().all(covered) {
                    let first = &pack.sources[known[&forms[0]].place.file].path;
                    let problem = Problem::new(place, format!("`{entry}` is already in the class `{}`", class.name));
                    problems.push(problem.help(format!("it stands earlier in {first}; delete this one")));
                } else {
                    known.extend(forms.into_iter().map(|form| (form, class)));
                }
            }
            for form in class.remove.iter().flat_map(|entry| keys(entry, false)) {
                known.remove(&form);
            }
        }
    }
    problems
}

/// The pack's own entries of `remove` that take nothing out in any profile.
pub(super) fn idle_removals(pack: &Pack) -> Vec<Problem> {
    let Pack { settings, sources, layers, .. } = pack;
    let classes = Classes::merge(declarations(pack), &settings.kinds(), |_| true, sources, &mut Vec::new());
    let idle = classes.idle_removals(&layers[layers.len() - 1].classes, &settings.folder(), &settings.inflections);
    let placed = |(word, problem): (&str, Problem)| Problem {
        place: locate_entry(&sources[problem.place.file], problem.place, word),
        ..problem
    };
    idle.into_iter().map(placed).collect()
}

/// Whether an entry of `earlier` counts wherever, and however, the same entry of `later` does.
fn covers(earlier: &Declaration, later: &Declaration) -> bool {
    let everywhere = earlier.profiles.is_empty() && earlier.except.is_empty();
    (everywhere || (&earlier.profiles, &earlier.except) == (&later.profiles, &later.except))
        && later.proclitics.iter().all(|clitic| earlier.proclitics.contains(clitic))
        && later.enclitics.iter().all(|clitic| earlier.enclitics.contains(clitic))
}

/// The next place at which `entry` is a whole item of a list. YAML may have escaped it, so the search is short.
fn locate_entry(source: &Source, after: Place, entry: &str) -> Place {
    const NEAR: usize = 4096;
    let text = &source.text;
    let near = &text[after.end..text.floor_char_boundary(after.end + entry.len() + NEAR)];
    let found = near.match_indices(entry).map(|(at, _)| after.end + at).find(|&at| {
        text[..at].trim_end().ends_with(['[', ',', '-', '"', '\''])
            && text[at + entry.len()..].trim_start_matches(' ').chars().next().is_none_or(|c| "],\"'#\r\n".contains(c))
    });
    found.map_or(after, |start| Place { start, end: start + entry.len(), ..after })
}

/// The pack's own classes that have words, but no kind, no layout and no reader.
pub(super) fn unused(pack: &Pack) -> Vec<Problem> {
    let mut used = Used::default();
    for class in declarations(pack) {
        used.0.extend(class.include.iter().map(String::as_str));
        let names = class.section.is_some()
            || class.relative.is_some()
            || class.resembles.is_some()
            || !class.within.is_empty();
        used.0.extend((class.kind.is_some() || class.layout.is_some() || names).then_some(class.name.as_str()));
    }
    pack.layers.iter().flat_map(|layer| &layer.items).for_each(|item| used.item(item));
    let own = declarations(pack).filter(|class| class.place.file >= pack.own_sources);
    let problem = |class: &Declaration| {
        let close = suggest(&class.name, used.0.iter().copied());
        let help = if close.ends_with('?') { close.as_str() } else { "give it a `kind`, or read it in a rule" };
        Problem::new(class.place, format!("the class `{}` is never used", class.name)).help(help)
    };
    own.filter(|class| has_entries(class) && !used.0.contains(class.name.as_str())).take(200).map(problem).collect()
}

fn class_of(subject: &Subject) -> Option<&str> {
    match subject {
        Subject::Class(name) => Some(&name.text),
        Subject::Name(_) => None,
    }
}

/// The names of the classes that rules read.
#[derive(Default)]
struct Used<'a>(FxHashSet<&'a str>);

impl<'a> Used<'a> {
    fn item(&mut self, item: &'a Item) {
        let mut see = |used| self.0.extend(if let Use::Class(name) = used { Some(name.text.as_str()) } else { None });
        match item {
            Item::Definition(definition) => definition.body.visit(&mut see),
            Item::Rule(rule) => {
                rule.statements.iter().for_each(|(statement, _)| statement.visit(&mut see));
                self.0.extend(rule.on.iter().filter_map(class_of));
            }
            Item::Parts(_) | Item::Disable(_) | Item::Example(_) => {}
        }
    }
}
