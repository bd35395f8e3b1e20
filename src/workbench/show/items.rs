//! What rule files say of a name.

use super::{Effect, Origin, Shown, Sort};
use crate::dsl::ast::{Item, Name, Phase, Statement, Subject};
use crate::dsl::format::item_at;
use crate::pack::Pack;

pub(super) struct Named<'a> {
    pub sort: Sort,
    pub name: &'a Name,
    layer: usize,
    overrides: bool,
    phase: Option<Phase>,
}

fn items(pack: &Pack) -> impl Iterator<Item = (usize, &Item)> {
    pack.layers.iter().enumerate().flat_map(|(layer, written)| written.items.iter().map(move |item| (layer, item)))
}

/// Each place that gives a name to something, from the base pack upwards.
pub(super) fn named(pack: &Pack) -> impl Iterator<Item = Named<'_>> {
    items(pack).flat_map(|(layer, item)| {
        let named = |sort, name, overrides| Named { sort, name, layer, overrides, phase: None };
        match item {
            Item::Definition(own) => vec![named(Sort::Definition, &own.name, own.overrides)],
            Item::Parts(names) => names.iter().map(|name| named(Sort::Part, name, false)).collect(),
            Item::Rule(own) => match own.phase {
                Phase::Probe => Vec::new(),
                Phase::Profile => vec![named(Sort::Profile, &own.name, own.overrides)],
                Phase::Boundary => vec![named(Sort::Boundary, &own.name, own.overrides)],
                phase => vec![Named { phase: Some(phase), ..named(Sort::Rule, &own.name, own.overrides) }],
            },
            Item::Disable(_) | Item::Example(_) => Vec::new(),
        }
    })
}

pub(super) fn find(pack: &Pack, wanted: &str) -> Vec<Shown> {
    let mut found: Vec<Shown> = Vec::new();
    for Named { sort, name, layer, overrides, phase } in named(pack).filter(|own| own.name.text == wanted) {
        let earlier = found.iter_mut().find(|shown| shown.sort == sort);
        let effect = match (&earlier, sort) {
            _ if overrides => Effect::Overrides,
            (None, _) => Effect::Defines,
            (_, Sort::Profile | Sort::Part) => Effect::Adds,
            _ => Effect::Shadows,
        };
        let (above, text) = item_at(&pack.sources[name.place.file].text, name.place.start).unwrap_or_default();
        let origin = Origin::new(pack, layer, name.place, effect).written(&above, text, None);
        let kind = phase.map(|phase| phase.name().to_owned());
        match earlier {
            Some(shown) => {
                shown.kind = kind;
                shown.origins.push(origin);
            }
            None => found.push(Shown { sort, name: wanted.to_owned(), kind, origins: vec![origin] }),
        }
    }
    for shown in found.iter_mut().filter(|shown| matches!(shown.sort, Sort::Rule | Sort::Boundary)) {
        shown.origins.extend(disabling(pack, false, wanted));
    }
    found
}

/// Each `disable` that names this class or rule.
pub(super) fn disabling(pack: &Pack, is_class: bool, wanted: &str) -> Vec<Origin> {
    let mut origins = Vec::new();
    for (layer, item) in items(pack) {
        let mut add = |subjects: &[Subject], profile: Option<&Name>| {
            for subject in subjects {
                let (Subject::Class(name) | Subject::Name(name)) = subject;
                if name.text == wanted && matches!(subject, Subject::Class(_)) == is_class {
                    let effect = Effect::Disables(profile.map(|profile| profile.text.clone()));
                    origins.push(Origin::new(pack, layer, name.place, effect));
                }
            }
        };
        match item {
            Item::Disable(subjects) => add(subjects, None),
            Item::Rule(block) => block.statements.iter().for_each(|(statement, _)| {
                if let Statement::Disable(subjects) = statement {
                    add(subjects, Some(&block.name));
                }
            }),
            _ => {}
        }
    }
    origins
}
