//! Gold in brat's standoff format: an `.ann` file beside each `.txt`. Projects name their types as
//! they like, so a type is known by the words in its name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use walkdir::WalkDir;

use super::standoff::{Entity, Standoff};
use super::{Annotation, Record, Status, outside, read_text};
use crate::{Error, Kind, Spans, Target};

/// How the names of each kind start, in types and attributes.
const STEMS: [(Kind, &[&str]); 5] = [
    (Kind::NEGATION, &["neg", "absent"]),
    (Kind::SPECULATION, &["spec", "unc", "hedg", "possible"]),
    (Kind::HISTORICAL, &["histor"]),
    (Kind::HYPOTHETICAL, &["hypothetical"]),
    (Kind::EXPERIENCER, &["experiencer", "other_experiencer", "family"]),
];
/// The names that stand for a kind on their own, besides its name and field.
const WORDS: [&str; 8] = ["neg", "negative", "absent", "speculated", "uncertainty", "hedge", "possible", "family"];

pub(super) fn is_annotation(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ann"))
}

/// Reads one `.ann` file, or all under a folder.
pub(super) fn read(path: &Path) -> Result<Vec<Record>, Error> {
    let mut documents = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let entry = entry.map_err(|error| Error::file(path, error))?;
        let file = entry.path();
        if is_annotation(file) && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            let text = read_text(&file.with_extension("txt"))?;
            let standoff = Standoff::parse(&read_text(file)?, &text).map_err(|reason| Error::file(file, reason))?;
            documents.push((file.display().to_string(), text, standoff));
        }
    }
    if documents.is_empty() {
        return Err(Error::file(path, "it has no brat .ann file; name files of other formats one by one"));
    }

    // brat leaves out what is false or empty, so what one document annotates, all are taken to.
    let (mut fields, mut target_types) = (BTreeSet::new(), BTreeSet::from(["target"]));
    for (_, _, standoff) in &documents {
        for (entity, kind, _) in statuses(standoff) {
            fields.insert(kind);
            target_types.insert(&standoff.entities[entity].name);
        }
    }
    let mut records: Vec<_> = documents
        .iter()
        .map(|(id, text, standoff)| Record {
            id: id.clone(),
            text: text.clone(),
            annotations: Some(annotations(standoff, text)),
            targets: targets(standoff, &target_types, &fields),
            ..Record::default()
        })
        .collect();
    close_layers(&mut records);
    Ok(records)
}

fn by_stem(name: &str) -> Option<Kind> {
    STEMS.iter().find(|(_, stems)| stems.iter().any(|stem| name.starts_with(stem))).map(|(kind, _)| *kind)
}

/// The kind that a whole name stands for: `negated`, but not `specimen`.
fn by_word(name: &str) -> Option<Kind> {
    by_stem(name).filter(|kind| WORDS.contains(&name) || [kind.name(), kind.field()].contains(&name))
}

fn layer(name: &str) -> Option<usize> {
    Annotation::LAYERS.iter().position(|layer| name.contains(layer))
}

/// The kind of a cue's type, such as `negation`, `speculation_cue` or `UncertLexMarker`.
fn cue_kind(name: &str) -> Option<Kind> {
    match name.strip_suffix("_cue") {
        _ if name == "cue" => Some(Kind::NEGATION),
        Some(kind) => Some(by_stem(kind).unwrap_or_else(|| Kind::named(kind))),
        None if ["cue", "marker", "trigger"].iter().any(|word| name.ends_with(word)) => by_stem(name),
        None => by_word(name).filter(|kind| name != kind.field() && !["absent", "possible", "family"].contains(&name)),
    }
}

/// Each status attribute's entity, kind and truth: `Negated T1`, `Negated T1 false` or `Assertion T1 absent`.
fn statuses(standoff: &Standoff) -> impl Iterator<Item = (usize, Kind, bool)> {
    standoff.attributes.iter().filter_map(|(entity, name, value)| {
        let holds = !["false", "no", "patient", "affirmed", "positive"].contains(&value.as_str());
        Some((*entity, by_word(value).or(by_word(name))?, holds))
    })
}

fn targets(standoff: &Standoff, types: &BTreeSet<&str>, fields: &BTreeSet<Kind>) -> Vec<Status> {
    let holding: BTreeSet<_> = statuses(standoff).collect();
    let status = |(number, entity @ Entity { name, .. }): (usize, &Entity)| {
        let target = Target { span: entity.extent(), label: (name != "target").then(|| name.clone()) };
        let fields = fields.iter().map(|&kind| (kind, holding.contains(&(number, kind, true)))).collect();
        types.contains(name.as_str()).then_some(Status { target, fields })
    };
    standoff.entities.iter().enumerate().filter_map(status).collect()
}

fn annotations(Standoff { entities, links, .. }: &Standoff, text: &str) -> Vec<Annotation> {
    let mut cues = BTreeMap::<usize, (Kind, [Vec<usize>; 4])>::new();
    cues.extend(
        entities.iter().enumerate().filter_map(|(at, own)| Some((at, (cue_kind(&own.name)?, Default::default())))),
    );
    let mut linked = BTreeSet::new();
    for (name, from, to) in links {
        for (cue, other) in [(from, to), (to, from)] {
            if let Some(((_, layers), layer)) = cues.get_mut(cue).zip(layer(name).or(layer(&entities[*other].name))) {
                layers[layer].push(*other);
                linked.insert(*other);
                break;
            }
        }
    }
    // A scope with no link belongs to the nearest cue that has none. Short ones choose first, as scopes nest.
    let loose = entities.iter().enumerate().filter(|(at, own)| !linked.contains(at) && layer(&own.name) == Some(0));
    let mut loose: Vec<_> = loose.map(|(at, own)| (at, own.extent())).collect();
    loose.sort_by_key(|(_, extent)| extent.len());
    let free = cues.iter().filter(|(_, (_, layers))| layers[0].is_empty());
    let mut free: BTreeMap<_, _> = free.map(|(&cue, &(kind, _))| ((entities[cue].extent().start, cue), kind)).collect();
    for (scope, extent) in loose {
        let named = by_stem(&entities[scope].name);
        let fitting = |(&key, &kind): (&(usize, usize), &Kind)| named.is_none_or(|own| own == kind).then_some(key);
        let before = free.range(..(extent.start, 0)).rev().find_map(fitting);
        let after = free.range((extent.start, 0)..).find_map(fitting);
        let distance = |start: usize, end: usize| start.max(extent.start).saturating_sub(end.min(extent.end));
        let nearest = before
            .into_iter()
            .chain(after)
            .min_by_key(|&(start, cue)| (distance(start, entities[cue].extent().end), cue));
        if let Some(key @ (_, cue)) = nearest {
            free.remove(&key);
            cues.entry(cue).and_modify(|(_, layers)| layers[0].push(scope));
        }
    }
    let annotation = |(cue, (kind, layers)): (usize, (Kind, [Vec<usize>; 4]))| {
        let cue = entities[cue].spans.clone();
        let [scope, event, focus, reference] = layers.map(|parts| {
            let spans = parts.iter().flat_map(|&part| entities[part].spans.iter().cloned());
            Some(spans.collect::<Spans>()).filter(|spans| !spans.is_empty())
        });
        Annotation { kind, scope: scope.map(|scope| outside(&scope, &cue, text)), cue, event, focus, reference }
    };
    cues.into_iter().map(annotation).collect()
}

/// Makes a layer that some cue has empty where it is missing. A corpus with no cue at all, and with
/// targets, does not annotate cues.
fn close_layers(records: &mut [Record]) {
    let cues = || records.iter().flat_map(|record| &record.annotations).flatten();
    let present: [bool; 4] = std::array::from_fn(|layer| cues().any(|cue| cue.layers()[layer].is_some()));
    let only_targets = cues().next().is_none() && records.iter().any(|record| !record.targets.is_empty());
    for record in records {
        record.annotations.take_if(|_| only_targets);
        for Annotation { scope, event, focus, reference, .. } in record.annotations.iter_mut().flatten() {
            for (layer, _) in [scope, event, focus, reference].into_iter().zip(present).filter(|(_, present)| *present)
            {
                layer.get_or_insert_default();
            }
        }
    }
}
