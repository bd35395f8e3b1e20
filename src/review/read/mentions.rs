//! Tables of mentions: a sheet, `annotate`'s own table, or any with targets and their statuses.

use std::ops::Range;

use super::grid::{Grid, filled};
use super::notes::Texts;
use super::{ReviewOptions, is_sheet};
use crate::Offsets;
use crate::formats::read::with_targets;
use crate::review::Review;
use crate::review::figures::MENTION;
use crate::review::rows::{Drawn, Mention, Row, Truth};
use crate::review::sheet::{self, ANSWER, CONTEXT, KEY, Key, NOT_A_MENTION, Needs, REVIEWED};
use crate::{Error, Kind, Target, gold};

const TARGET: [&str; 2] = ["target", "mention"];
const START: [&str; 2] = ["target_start", "start"];
const END: [&str; 2] = ["target_end", "end"];
/// The rules by which a term list gives a status.
const OF_TERMS: [&str; 3] = ["term", "absent_if", "uncertain_if"];

/// Whether a table says where its mentions are, and has statuses for them.
pub(super) fn are_in(grid: &Grid) -> bool {
    let has_status = grid.column(&Kind::STANDARD.map(Kind::field)).is_some();
    grid.column(&["targets"]).is_some() || has_status && grid.column(&[&TARGET[..], &START].concat()).is_some()
}

/// One row.
struct Line<'a> {
    grid: &'a Grid,
    cells: &'a [String],
}

/// How the rows of a table were marked.
#[derive(Default)]
struct Marks {
    /// As read, or as having no status at all.
    confirmed: usize,
    /// With a correction alone.
    corrected: usize,
    untouched: usize,
}

pub(super) fn read(grid: &Grid, options: &ReviewOptions, review: &mut Review) -> Result<(), Error> {
    let (is_sheet, reviewed) = (is_sheet(grid), grid.column(&[REVIEWED]));
    if is_sheet && reviewed.is_none() {
        return Err(Error::file(&grid.path, format!("the sheet has lost its column `{REVIEWED}`")));
    }
    let mut texts = if is_sheet { None } else { Texts::new(grid, options)? };
    // `annotate` writes a pack's own kinds after the standard ones.
    let own = grid.column(&[Kind::EXPERIENCER.field()]).zip(grid.column(&["kind"]));
    let own = own.and_then(|(last, end)| grid.header.get(last + 1..end)).unwrap_or_default();
    let own = own.iter().filter(|name| !name.is_empty()).map(|name| Kind::declared(&name.to_lowercase()));
    let is_yes_or_no = |kind: &Kind| {
        let column = grid.column(&[kind.field()]);
        ![REVIEWED, NOT_A_MENTION].contains(&kind.name())
            && grid.rows.iter().all(|(_, cells)| {
                matches!(grid.tick(cells, column), Ok(Some(_))) || filled(cells, grid.column(&TARGET)).is_none()
            })
    };
    let kinds: Vec<Kind> = Kind::STANDARD.into_iter().chain(own.filter(is_yes_or_no)).collect();
    let mut marks = Marks::default();
    grid.each(|line, cells| {
        let row = Line { grid, cells };
        if row
            .get(&[if is_sheet { CONTEXT } else { "targets" }, KEY, TARGET[0], TARGET[1], START[0], START[1]])
            .is_none()
        {
            return Ok(());
        }
        let tick = grid.tick(cells, reviewed)?;
        if tick == Some(false) {
            review.left_out += 1;
            return Ok(());
        }
        let key = is_sheet.then(|| row.key()).transpose()?;
        let written = key.as_ref().map(|key| key.answer.iter().filter(|own| own.1).map(|own| own.0).collect());
        let written: Option<Vec<Kind>> = written.or_else(|| row.written());
        let kinds = key.as_ref().map_or(kinds.clone(), |key| key.answer.iter().map(|own| own.0).collect());
        let (truth, is_marked) = row.truth(&kinds)?;
        let is_bare = truth.iter().all(|&(name, holds)| holds == (name == MENTION));
        let is_changed = match (&key, &written) {
            (Some(Key { is_blind: true, .. }), _) => is_marked,
            (_, Some(written)) => truth
                .iter()
                .any(|&(name, holds)| holds != (name == MENTION || written.iter().any(|kind| kind.field() == name))),
            _ => false,
        };
        match tick {
            None if reviewed.is_none() && (is_marked || row.get(&["targets"]).is_some()) => marks.confirmed += 1,
            // Where only the statuses that hold are ticked, a row with none is affirmed.
            None if reviewed.is_none() && written.is_none() => marks.confirmed += 1,
            None if reviewed.is_none() || !is_changed => {
                marks.untouched += 1;
                return Ok(());
            }
            None if !(is_bare && key.as_ref().is_some_and(|key| key.is_blind)) => marks.corrected += 1,
            _ => marks.confirmed += 1,
        }
        let (file, id) = (review.files.len(), row.get(&["id"]).unwrap_or(""));
        let drawn = key.as_ref().map(|&Key { source, number, place, .. }| Drawn { source, number, place });
        let (text, needs, targets) = row.targets(key.as_ref(), texts.as_mut(), review)?;
        for gold::Status { target: Target { span, label }, fields } in targets {
            let own = fields.iter().map(|&(kind, holds)| (kind.field(), holds));
            let truth: Truth = if fields.is_empty() { truth.clone() } else { own.collect() };
            if truth.iter().any(|(name, _)| *name != MENTION) {
                let mention = Some(Mention { span, written: written.clone(), needs });
                review.rows.push(Row { file, text, line, id: id.to_owned(), label, mention, truth, drawn });
            }
        }
        Ok(())
    })?;
    review.left_out += marks.untouched;
    let Marks { confirmed, corrected, untouched } = marks;
    let advice =
        format!("put yes under `{REVIEWED}` in each row that has been read, also where there is nothing to change");
    if corrected > 0 && untouched > 0 && confirmed == 0 {
        return Err(Error::file(&grid.path, format!("only the rows that were changed would count; {advice}")));
    } else if corrected > 0 && untouched > 0 {
        review.remarks.push(format!(
            "{}: rows that count only because they were changed: {corrected}; {advice}",
            grid.path.display()
        ));
    }
    Ok(())
}

impl Line<'_> {
    /// The first of these columns' cells that is filled.
    fn get(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.raw(name).map(str::trim).filter(|cell| !cell.is_empty()))
    }

    fn raw(&self, name: &str) -> Option<&str> {
        Some(&self.cells[self.grid.column(&[name])?])
    }

    /// A whole number, which pandas may have written as `3.0`.
    fn offset(&self, names: &[&str]) -> Result<Option<usize>, String> {
        let column = self.grid.column(names);
        let parse = |(cell, at): (&str, usize)| match cell.parse::<f64>() {
            Ok(number) if number >= 0.0 && number.fract() == 0.0 => Ok(number as usize),
            _ => Err(format!("`{}` is not a whole number", self.grid.header[at])),
        };
        filled(self.cells, column).zip(column).map(parse).transpose()
    }

    fn key(&self) -> Result<Key, String> {
        let key = Key::parse(self.get(&[KEY]).unwrap_or(""))?;
        let words = sheet::words(key.answer.iter().map(|&(kind, holds)| (kind.field(), holds)));
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        if !key.is_blind && self.get(&[ANSWER]).is_some_and(|answer| letters(answer) != letters(&words)) {
            return Err(format!(
                "`{ANSWER}` has been changed; put back `{words}`, and correct the columns after `{REVIEWED}`"
            ));
        }
        Ok(key)
    }

    /// The kinds that `annotate` gave it, which its corrected columns no longer show.
    fn written(&self) -> Option<Vec<Kind>> {
        self.raw("cue_spans")?;
        let names = filled(self.cells, Some(self.grid.column(&["kind"])?)).into_iter().flat_map(|cell| cell.split('|'));
        Some(names.map(|name| Kind::declared(&name.trim().to_lowercase())).collect())
    }

    /// What the columns of these kinds say, in which an empty cell is a no; and whether any is filled.
    fn truth(&self, kinds: &[Kind]) -> Result<(Truth, bool), String> {
        let (mut truth, mut is_marked) = (Truth::new(), false);
        for name in kinds.iter().map(|kind| kind.field()).chain([NOT_A_MENTION]) {
            let Some(column) = self.grid.column(&[name]) else { continue };
            let tick = self.grid.tick(self.cells, Some(column))?;
            is_marked |= tick.is_some();
            truth.push(if name == NOT_A_MENTION { (MENTION, tick != Some(true)) } else { (name, tick == Some(true)) });
        }
        Ok((truth, is_marked))
    }

    /// The index of its text, what that lacks, and its targets with any statuses of their own.
    fn targets(
        &self,
        key: Option<&Key>,
        texts: Option<&mut Texts>,
        review: &mut Review,
    ) -> Result<(usize, Needs, Vec<gold::Status>), String> {
        let language = filled(self.cells, self.grid.column(&["lang"])).map(str::to_owned);
        let one = |span| {
            vec![gold::Status {
                target: Target { span, label: self.get(&["label"]).map(str::to_owned) },
                fields: Vec::new(),
            }]
        };
        if let Some(key) = key {
            let cell = self.get(&[CONTEXT]).filter(|cell| sheet::checksum(cell) == key.check);
            let (text, span) = cell.and_then(sheet::read_context).ok_or(
                "`context` is not as it was drawn: it was edited, sorted apart from its `key`, or saved in an encoding \
                 that lacks its letters; save the sheet as XLSX or as CSV UTF-8",
            )?;
            return Ok((review.texts.insert_full((language, text)).0, key.needs, one(span)));
        }
        let is_of_terms =
            self.get(&["rules"]).is_some_and(|rules| rules.split(' ').any(|rule| OF_TERMS.contains(&rule)));
        let mut needs = if is_of_terms { Needs::Terms } else { Needs::Nothing };
        let (text, from) = match (texts, self.raw("sentence")) {
            (Some(texts), _) => (texts.of(self.cells, review)?, 0),
            (None, Some(sentence)) => {
                let [start, end] = [
                    self.offset(&["sentence_start"])?.unwrap_or(0),
                    self.offset(&["sentence_end"])?.unwrap_or(usize::MAX),
                ];
                let cues: Vec<[usize; 2]> =
                    self.get(&["cue_spans"]).and_then(|cell| serde_json::from_str(cell).ok()).unwrap_or_default();
                if cues.iter().any(|[cue, _]| !(start..end).contains(cue)) {
                    needs = Needs::Note;
                }
                (review.texts.insert_full((language, unguarded(sentence).to_owned())).0, start)
            }
            (None, None) => {
                return Err(
                    "there is no column with the text or the `sentence`; give the texts with --notes".to_owned()
                );
            }
        };
        let own = &review.texts[text].1;
        let points = Offsets::code_points(own);
        match filled(self.cells, self.grid.column(&["targets"])) {
            Some(cell) => {
                let statuses = with_targets(cell, |targets| {
                    targets.into_iter().map(|own| gold::status(own, &points)).collect::<Result<_, _>>()
                });
                Ok((text, needs, statuses??))
            }
            None if self.get(&[&TARGET[..], &START].concat()).is_none() => Ok((text, needs, Vec::new())),
            None => Ok((text, needs, one(self.span(own, &points, from)?))),
        }
    }

    /// Where the mention is in a text that starts at the code point `from` of its note. Its words count for more than its
    /// offsets, which move when a spreadsheet rewrites a line break.
    fn span(&self, text: &str, points: &Offsets<'_>, from: usize) -> Result<Range<usize>, String> {
        let [start, end] =
            [self.offset(&START)?, self.offset(&END)?].map(|own| own.map(|own| own.saturating_sub(from)));
        let stated = start.zip(end).map(|(start, end)| points.target(start..end));
        let Some(words) = self.get(&TARGET).map(unguarded) else {
            return stated
                .ok_or("a mention needs its words as `target`, or both `start` and `end`")?
                .map_err(|error| error.to_string());
        };
        let squeezed = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
        let is_cut =
            |span: &Range<usize>| words.strip_suffix('…').is_some_and(|own| text[span.clone()].starts_with(own));
        if let Some(span) =
            stated.and_then(Result::ok).filter(|span| squeezed(&text[span.clone()]) == squeezed(words) || is_cut(span))
        {
            return Ok(span);
        }
        let pattern = Vec::from_iter(words.split_whitespace().map(regex::escape)).join(r"\s+");
        let pattern = regex::Regex::new(&format!("(?i){pattern}")).map_err(|_| "`target` is too long to look for")?;
        let mut found: Vec<_> = pattern.find_iter(text).map(|own| own.range()).collect();
        let is_whole = |own: &Range<usize>| {
            !text[..own.start].ends_with(char::is_alphanumeric) && !text[own.end..].starts_with(char::is_alphanumeric)
        };
        if start.is_none() && found.iter().any(is_whole) {
            found.retain(is_whole);
        }
        if start.is_none() && found.len() > 1 {
            return Err("the words of `target` are in the text more than once; say which by its `start`".to_owned());
        }
        let nearest = found.into_iter().min_by_key(|own| points.of_byte(own.start).abs_diff(start.unwrap_or(0)));
        nearest.ok_or_else(|| "the words of `target` are not in the text".to_owned())
    }
}

/// A cell without the `'` that keeps a spreadsheet from running it.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'')
        .filter(|rest| rest.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']))
        .unwrap_or(cell)
}
