//! What is shown for the word under the cursor.

use std::sync::Arc;

use gen_lsp_types::{Contents, Hover, MarkupContent, MarkupKind};

use super::index::Question;
use super::lines::Lines;
use super::manual;
use super::outline::{self, Mention, Role, outline, yaml};
use super::schema::{self, Yaml};
use super::workspace::Format;
use crate::pack::{Location, Pack, Unsaved};
use crate::workbench::editing::Checks;
use crate::workbench::{Shown, Sort, show};
use crate::{Error, dsl};

/// The most forms of a class, and the most lines of each place that has a say in a name.
const FORMS: usize = 60;
const LINES: usize = 24;

pub(super) fn hover(question: &Question) -> Option<Hover> {
    let mentions = outline(&question.text, question.format);
    let (span, value) = match (outline::at(&mentions, question.at), question.format) {
        (Some(asked), _) if asked.role == Role::Sentence => (asked.span.clone(), test(question, asked)?),
        (Some(asked), _) => {
            (asked.span.clone(), named(question, asked).or_else(|| manual::entry(&asked.name, asked.role))?)
        }
        (None, Format::Yaml(sort)) => key(question, sort)?,
        (None, Format::Rules) => return None,
    };
    Some(Hover {
        contents: Contents::MarkupContent(markdown(value)),
        range: Some(Lines::new(&question.text).range(&span)),
    })
}

pub(super) fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}

/// A pack's own text as a block of code, so that none of it is read as Markdown.
pub(super) fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(text.split(|own| own != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}", text.trim_end())
}

/// The description of a key, or of a value from a closed set.
fn key(question: &Question, sort: Yaml) -> Option<(std::ops::Range<usize>, String)> {
    let (scalars, schema) = (yaml::scalars(&question.text), sort.schema());
    let asked = scalars.into_iter().find(|own| own.span.contains(&question.at))?;
    let known = if asked.is_key { schema::keys(&schema, &asked.above) } else { schema::values(&schema, &asked.above) };
    Some((asked.span, known.into_iter().find(|(word, _)| *word == asked.text)?.1?.to_owned()))
}

fn test(question: &Question, asked: &Mention) -> Option<String> {
    let explained = packs(question).find_map(|(pack, error)| {
        let explain = || Checks::new(pack)?.explain_test(&question.document.file, asked.span.clone());
        error.map_or_else(explain, Err).transpose()
    });
    Some(match explained? {
        Ok(explanation) => fenced("text", &explanation),
        Err(Error::Pack(_)) => "This test cannot run until the pack's errors are mended.".to_owned(),
        Err(other) => fenced("text", &other.to_string()),
    })
}

fn named(question: &Question, asked: &Mention) -> Option<String> {
    let sorts: &[Sort] = match asked.role {
        Role::Class => &[Sort::Class],
        Role::Name => &[Sort::Definition, Sort::Part],
        Role::Part | Role::Variable => &[Sort::Part],
        Role::Rule => &[Sort::Rule, Sort::Boundary],
        Role::Profile => &[Sort::Profile],
        _ => return None,
    };
    packs(question).find_map(|(pack, _)| {
        let shown = show::find(&pack, &asked.name).into_iter().find(|shown| sorts.contains(&shown.sort))?;
        Some(describe(&pack, &shown))
    })
}

fn describe(pack: &Pack, shown: &Shown) -> String {
    let mut blocks = vec![fenced("text", &shown.heading())];
    if shown.sort == Sort::Class
        && let Ok(forms) = show::forms(pack, &shown.name, None)
    {
        // The plainest say best what the class is.
        let mut listed = Vec::from_iter(forms.iter().cloned());
        listed.sort_by_key(|form| (form.contains('['), form.len()));
        listed.truncate(FORMS);
        listed.sort_by(|one, other| (one.contains('['), one).cmp(&(other.contains('['), other)));
        listed.extend((forms.len() > FORMS).then(|| format!("… {} more", forms.len() - FORMS)));
        blocks.extend((!listed.is_empty()).then(|| fenced("text", &listed.join(", "))));
    }
    for origin in &shown.origins {
        let (language, written) = if shown.sort == Sort::Class {
            ("yaml", &commented(&origin.documentation))
        } else {
            ("negspec", &origin.source)
        };
        let mut lines = Vec::from_iter(written.lines().take(LINES));
        lines.extend(written.lines().nth(LINES).map(|_| "  # …"));
        blocks.push(fenced(language, &format!("# {} at {}\n{}", origin.effect, origin.position, lines.join("\n"))));
    }
    blocks.join("\n\n")
}

fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}\n")).collect()
}

/// The document's packs, without what is half typed.
fn packs(question: &Question) -> impl Iterator<Item = (Pack, Option<Error>)> {
    question.document.packs.iter().map(|folder| {
        let load = |unsaved| Pack::load_what_reads(folder.clone(), unsaved);
        match load(question.workspace.unsaved.clone()) {
            (_, Some(_)) => load(mended(question)),
            whole => whole,
        }
    })
}

/// The open files without their syntax errors. Rules lose the items that have one, and YAML counts as it was saved.
fn mended(Question { workspace, .. }: &Question) -> Unsaved {
    let mend = |file: &Location, format| -> Option<Arc<str>> {
        let text = workspace.unsaved.read_source(file).ok()?.text;
        match format {
            Format::Rules => Some(without_broken_items(text).into()),
            Format::Yaml(_) => crate::text::from_yaml::<serde::de::IgnoredAny>(&text).is_ok().then(|| text.into()),
        }
    };
    let documents = workspace.documents.values();
    Unsaved(documents.filter_map(|own| Some((own.file.clone(), mend(&own.file, own.format?)?))).collect())
}

/// Blanks each item that does not parse. All else keeps its place, the comment of the next item too.
fn without_broken_items(text: String) -> String {
    let mentions = outline(&text, Format::Rules);
    let words: Vec<_> = mentions.iter().filter(|own| own.role != Role::Comment).collect();
    let mut starts = Vec::from_iter([0].into_iter().chain(words.iter().map(|own| own.item)).chain([text.len()]));
    starts.dedup();
    let mut mended = String::with_capacity(text.len());
    for &[start, end] in starts.array_windows() {
        let item = &text[start..end];
        let is_whole = dsl::parse(0, item).is_ok();
        for line in item.split_inclusive('\n') {
            match is_whole || line.starts_with('#') {
                true => mended += line,
                false => mended.extend(line.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' })),
            }
        }
    }
    mended
}
