//! The table NOTE_NLP of the OMOP Common Data Model 5.4: a row for each target.

use std::ops::Range;
use std::path::Path;

use super::{ClinicalOptions, Mention, field, is_probable, one_line};
use crate::formats::answer::Answer;
use crate::formats::read::{Record, Value};
use crate::formats::write::Page;
use crate::formats::write::details::{Detail, details, term_fields};
use crate::formats::write::table::CellType::{self, Integer, Text};
use crate::formats::write::table::{Cell, Column, Layout, Row};
use crate::formats::{Detectors, Manifest};
use crate::{Error, Kind};

const COLUMNS: [(&str, CellType); 14] = [
    ("note_nlp_id", Integer),
    ("note_id", Integer),
    ("section_concept_id", Integer),
    ("snippet", Text),
    ("offset", Text),
    ("lexical_variant", Text),
    ("note_nlp_concept_id", Integer),
    ("note_nlp_source_concept_id", Integer),
    ("nlp_system", Text),
    ("nlp_date", Text),
    ("nlp_datetime", Text),
    ("term_exists", Text),
    ("term_temporal", Text),
    ("term_modifiers", Text),
];
/// The characters of `snippet` and `lexical_variant`: one less than the model's 250, as CSV may put a `'` first.
const TEXT: usize = 249;
/// The characters of `term_modifiers`.
const MODIFIERS: usize = 2000;
/// The digits of each hash that `nlp_system` has room for, beside the manifest's own.
const SHORT_HASH: usize = 12;
/// The names by which a term or a given target brings its two concepts.
const CONCEPTS: [&str; 2] = ["concept_id", "source_concept_id"];
/// The modifiers that every row has.
const NAMED: [&str; 6] = ["negation", "subject", "conditional", "uncertain", "history", "label"];

pub(crate) struct NoteNlp {
    options: ClinicalOptions,
    details: Vec<Detail>,
    system: String,
    /// When the run began, in UTC: `2024-03-01 10:30:00`.
    time: String,
}

impl NoteNlp {
    pub fn new(options: &ClinicalOptions, detectors: &Detectors, manifest: Option<&Manifest>) -> Self {
        let mut system = format!("negspec {}", env!("CARGO_PKG_VERSION"));
        if let Some(manifest) = manifest {
            system += &format!(" manifest={}", manifest.id());
            system.extend(manifest.sha256.iter().map(|(name, hash)| format!(" {name}={hash:.SHORT_HASH$}")));
        }
        let time = jiff::Timestamp::now().strftime("%F %T").to_string();
        let mut details = details(detectors);
        let own: Vec<_> = details.iter().map(|detail| detail.column.name.clone()).collect();
        details.extend(term_fields(detectors, |name| NAMED.contains(&name) || own.iter().any(|own| own == name)));
        details.retain(|detail| !CONCEPTS.contains(&&*detail.column.name));
        Self { options: options.clone(), details, system, time }
    }

    pub fn head(&self) -> Page {
        let columns = COLUMNS.map(|(name, holds)| Column::new(name, holds)).to_vec();
        let layout = Layout { format: self.options.table, columns, numbered: Some(self.options.first_id.into()) };
        Page { table: Some(layout), ..Page::default() }
    }

    pub fn answer(&self, answer: &Answer<'_>, out: &mut Vec<u8>) -> Result<(), Error> {
        let (note, mut rows) = (note_id(answer.record)?, Vec::new());
        for mention in Mention::all(answer) {
            let target = mention.target;
            let around =
                answer.sentence_of(target).map_or("", |sentence| snippet(answer.text(), sentence, &target.span));
            let mut row = Row::packed(&mut rows);
            row.integer(note).empty().text(&one_line(around)).text(&answer.locate(&target.span).start.to_string());
            // It may not be null, and a given target may be all space.
            let words = one_line(first(&answer.text()[target.span.clone()], TEXT));
            row.text(if words.is_empty() { " " } else { &words });
            for name in CONCEPTS {
                let concept = mention.field(name).map_or(Ok(0), |concept| concept.parse());
                row.integer(concept.map_err(|_| Error::Options(format!("a term's `{name}` is no whole number")))?);
            }
            row.text(&self.system).text(&self.time[.."2024-03-01".len()]).text(&self.time);
            let exists =
                mention.is_about_patient() && !target.negated() && (!target.uncertain() || is_probable(target));
            let temporal = if target.is(Kind::HISTORICAL) { "past" } else { "present" };
            row.text(if exists { "Y" } else { "N" }).text(if target.is(Kind::HYPOTHETICAL) { "" } else { temporal });
            row.text(&self.modifiers(answer, &mention)).end();
        }
        out.append(&mut rows);
        Ok(())
    }

    /// `name=value` pairs between semicolons, first those that the model's conventions name.
    fn modifiers(&self, answer: &Answer<'_>, Mention { target, .. }: &Mention<'_>) -> String {
        let mut pairs = format!(
            "negation={};subject={};conditional={};uncertain={};history={}",
            target.negated(),
            if target.is(Kind::EXPERIENCER) { "other" } else { "patient" },
            target.is(Kind::HYPOTHETICAL),
            target.uncertain(),
            target.is(Kind::HISTORICAL),
        );
        let own = target.evidence.iter().filter(|evidence| !Kind::STANDARD.contains(&evidence.kind));
        let own = own.map(|evidence| (evidence.kind.field(), true.into()));
        let details = self.details.iter().map(|detail| (&*detail.column.name, detail.of(answer, target)));
        for (name, value) in own.chain([("label", target.label.as_deref().into())]).chain(details) {
            if value != Cell::Boolean(false) && !value.shown().is_empty() {
                let [name, value] = [name, &value.shown()].map(|text| one_line(text).replace([';', '='], ","));
                let fits = pairs.len() + name.len() + value.len() + 2 <= MODIFIERS;
                pairs.extend([";", &name, "=", &value].into_iter().filter(|_| fits));
            }
        }
        pairs
    }
}

/// The key of the record in the table NOTE. A row's number is none, and would tie its mentions to another note.
fn note_id(record: &Record<'_>) -> Result<i64, Error> {
    let id = field(&record.fields, "note_id")
        .or_else(|| (!matches!(record.id, Value::Number(_))).then(|| record.id.shown()));
    let number = |id: &str| match Path::new(id.trim()) {
        // What `--text` gives is no note.
        _ if id == "text" => Some(0),
        file if file.extension().is_some_and(|own| own.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)) => {
            file.file_stem()?.to_str()?.parse().ok()
        }
        _ => id.trim().parse().ok(),
    };
    id.as_deref().and_then(number).ok_or_else(|| {
        let sources = "in a column `note_id` or `id`, or as the name of its file";
        Error::Options(format!("OMOP needs the note's id as a whole number: {sources}"))
    })
}

/// The sentence or, if that is too long, as much of it as fits around the mention.
fn snippet<'a>(text: &'a str, sentence: &Range<usize>, mention: &Range<usize>) -> &'a str {
    let whole = &text[sentence.clone()];
    if first(whole, TEXT).len() == whole.len() {
        return whole;
    }
    let before = &whole[..mention.start.saturating_sub(sentence.start).min(whole.len())];
    first(&whole[before.char_indices().nth_back(TEXT / 2).map_or(0, |(at, _)| at)..], TEXT)
}

fn first(text: &str, characters: usize) -> &str {
    text.char_indices().nth(characters).map_or(text, |(end, _)| &text[..end])
}
