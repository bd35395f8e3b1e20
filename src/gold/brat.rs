//! Gold in brat's standoff format: an `.ann` file beside each `.txt`. Projects name their types as
//! they like, so a type is known by the words in its name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::io::Read;
use std::path::Path;

use walkdir::WalkDir;

use super::attribute::{by_stem, by_word};
use super::standoff::{Entity, Standoff};
use super::{Annotation, Record, Status, outside, read_text};
use crate::{Error, Kind, Spans, Target};

pub(super) fn is_annotation(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ann"))
}

/// Reads one `.ann` file, or all under a folder.
pub(super) fn read(path: &Path, mut note: impl FnMut(&str)) -> Result<Vec<Record>, Error> {
    let mut documents = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let entry = entry.map_err(|error| Error::file(path, error))?;
        let file = entry.path();
        if is_annotation(file) && !entry.file_name().as_encoded_bytes().starts_with(b".") {
            let (text, standoff) = document(file)?;
            documents.push((file.display().to_string(), text, standoff));
        }
    }
    if documents.is_empty() {
        return Err(Error::file(path, "it has no brat .ann file; name files of other formats one by one"));
    }
    let others: BTreeSet<_> = documents.iter().flat_map(|(.., standoff)| &standoff.others).collect();
    if !others.is_empty() {
        let names: Vec<_> = others.iter().take(20).map(|name| format!("`{name}`")).collect();
        let advice = "name a status as `Negated`, `Uncertain` or `Historical`";
        note(&format!(
            "attributes left out, as their name or value is no known status: {}; {advice}",
            names.join(", ")
        ));
    }

    // brat leaves out what is false or empty, so what one document annotates, all are taken to.
    let (mut fields, mut target_types) = (BTreeSet::new(), BTreeSet::from(["target"]));
    for (_, _, standoff) in &documents {
        for &(entity, kind, _) in &standoff.statuses {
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

/// The text beside an `.ann` file, and its annotations.
///
/// brat counts a byte order mark and other tools do not, and a copy may have gained carriage returns since.
/// The words that the annotations quote show which it is.
fn document(file: &Path) -> Result<(String, Standoff), Error> {
    let (source, mut start) = (file.with_extension("txt"), Vec::new());
    let (text, lines) = (read_text(&source)?, read_text(file)?);
    File::open(&source)
        .and_then(|own| own.take(3).read_to_end(&mut start))
        .map_err(|error| Error::file(&source, error))?;
    let marks = if encoding_rs::Encoding::for_bom(&start).is_some() { &[1, 0][..] } else { &[0] };
    // A carriage return alone ends a line too.
    let lines = lines.replace("\r\n", "\n").replace('\r', "\n");
    let (unix, mut fault) = (text.contains("\r\n").then(|| text.replace("\r\n", "\n")), (0, String::new()));
    for text in [text].into_iter().chain(unix) {
        for &mark in marks {
            match Standoff::parse(&lines, &text, mark) {
                Ok(standoff) => return Ok((text, standoff)),
                Err(other) => fault = fault.max(other),
            }
        }
    }
    let (_, reason) = fault;
    Err(Error::file(file, reason))
}

fn layer(name: &str) -> Option<usize> {
    Annotation::LAYERS.iter().position(|layer| name.contains(layer))
}

/// The kind of a cue's type, such as `negation`, `speculation_cue` or `UncertLexMarker`.
fn cue_kind(name: &str) -> Option<Kind> {
    match name.strip_suffix("_cue") {
        _ if name == "cue" => Some(Kind::NEGATION),
        Some(kind) => Some(by_stem(kind).unwrap_or_else(|| Kind::declared(kind))),
        None if ["cue", "marker", "trigger"].iter().any(|word| name.ends_with(word)) => by_stem(name),
        None => by_word(name).filter(|kind| name != kind.field() && !["absent", "possible", "family"].contains(&name)),
    }
}

fn targets(standoff: &Standoff, types: &BTreeSet<&str>, fields: &BTreeSet<Kind>) -> Vec<Status> {
    let holding: BTreeSet<_> = standoff.statuses.iter().copied().collect();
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
