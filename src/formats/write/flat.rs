//! The flat table, in whichever format: a row for each target, finding or label.

use std::ops::Range;
use std::slice;

use super::Page;
use super::details::{Detail, details, term_fields};
use super::json;
use super::table::CellType::{self, Boolean, Integer, Number, Text};
use super::table::{Cell, Column, Row, TableFormat};
use crate::formats::answer::{Answer, PIECES, WHOLE, carried_name, window};
use crate::formats::read::{Field, Value, same_name};
use crate::formats::sentiment::{Sentiment, rounded};
use crate::formats::{AnswerTable, Detectors, Problem};
use crate::json::{Entries, Setting};
use crate::{Assertion, Error, Finding, Kind, Spans};

const TARGET: [(&str, CellType); 4] =
    [("target", Text), ("target_start", Integer), ("target_end", Integer), ("label", Text)];
const FINDING: [&str; 6] = ["kind", "cue", "cue_spans", "scope", "scope_spans", "rules"];
const SENTENCE: [(&str, CellType); 3] = [("sentence", Text), ("sentence_start", Integer), ("sentence_end", Integer)];
/// The last of the results, when there is a learnt model.
const CONFIDENCE: &str = "confidence";
/// Holds, as JSON, the fields that have no column: those of targets, and those that the first record lacks.
const OTHER: &str = "other_fields";
/// The most that a record's own cells may add to its rows after the first, beyond [`WHOLE`] bytes in each.
pub(super) const MAX_REPEATED: usize = 64 << 20;

pub(crate) struct Table {
    format: TableFormat,
    kinds: Vec<Kind>,
    details: Vec<Detail>,
    carried: Vec<String>,
    /// What `id` and the carried columns hold, if the input says so.
    types: Vec<Option<CellType>>,
    /// The columns between the carried ones and [`OTHER`].
    results: Vec<Column>,
    learnt: bool,
    summary: Option<AnswerTable>,
    sentiment: bool,
    errors: bool,
}

impl Table {
    pub fn new(
        format: TableFormat,
        detectors: &Detectors,
        carried: Vec<String>,
        summary: Option<AnswerTable>,
        errors: bool,
    ) -> Self {
        let (kinds, mut details) = (detectors.kinds(), details(detectors));
        let learnt = detectors.get(None).is_ok_and(|detector| detector.model.is_some());
        let results = if let Some(summary) = &summary {
            summary.columns()
        } else {
            let statuses = kinds.iter().map(|kind| (kind.field(), Boolean));
            let fixed = TARGET.into_iter().chain(statuses).chain(FINDING.map(|name| (name, Text))).chain(SENTENCE);
            let others =
                ["id", "lang", OTHER, "error", CONFIDENCE].into_iter().chain(carried.iter().map(String::as_str));
            let mut names: Vec<_> = fixed.clone().map(|(name, _)| name).chain(others).map(str::to_owned).collect();
            names.extend(details.iter().map(|own| own.column.name.clone()));
            details.extend(term_fields(detectors, |name| names.iter().any(|own| same_name(own, name))));
            let columns = fixed.map(|(name, holds)| Column::new(name, holds));
            let columns = columns.chain(details.iter().map(|detail| detail.column.clone()));
            columns.chain(learnt.then(|| Column::new(CONFIDENCE, Number))).collect()
        };
        Self { format, kinds, details, carried, types: Vec::new(), results, learnt, summary, sentiment: false, errors }
    }

    /// If there are any of these columns, they replace the others, and each record has one row.
    pub fn show_sentiment(&mut self, columns: Vec<Column>) {
        if !columns.is_empty() {
            (self.results, self.sentiment) = (columns, true);
        }
    }

    /// Gives `id` and the carried columns the types that they have in the input.
    pub fn keep_types(&mut self, holds: impl Fn(&str) -> Option<CellType>) {
        self.types = ["id", "lang"].into_iter().chain(self.carried.iter().map(String::as_str)).map(holds).collect();
        self.types[1] = None;
    }

    fn row<'a>(&self, out: &'a mut Vec<u8>) -> Row<'a> {
        Row::new(out, self.format)
    }

    pub fn columns(&self) -> Vec<Column> {
        let fields: Vec<_> =
            self.carried.iter().map(|name| Field { name: name.into(), value: Value::Number(0) }).collect();
        let own = ["id", "lang", OTHER, "error"].into_iter().chain(self.results.iter().map(|column| &*column.name));
        let taken = |name: &str| own.clone().any(|own| same_name(own, name));
        let mut columns = vec![Column::text("id"), Column::text("lang")];
        columns.extend(self.carried.iter().map(|name| Column::text(carried_name(name, &fields, taken))));
        columns.iter_mut().zip(&self.types).for_each(|(column, holds)| column.holds = holds.unwrap_or(Text));
        columns.extend(self.results.iter().cloned());
        columns.extend([OTHER].into_iter().chain(self.errors.then_some("error")).map(Column::text));
        columns
    }

    pub fn head(&self) -> Page {
        self.format.head(self.columns())
    }

    pub fn failure(&self, id: Option<&Value<'_>>, problem: &Problem, out: &mut Vec<u8>) {
        let mut row = self.row(out);
        row.cell(&id.map(Cell::of).unwrap_or_default()).pad(3 + self.carried.len() + self.results.len());
        row.text(&problem.to_string()).end();
    }

    pub fn answer(&self, answer: &Answer<'_>, out: &mut Vec<u8>) -> Result<(), Error> {
        let Answer { record, analysis, .. } = answer;
        let (mut shared, mut others) = (vec![None; self.carried.len()], Vec::new());
        for (index, field) in record.fields.iter().enumerate() {
            let in_place = self.carried.get(index).is_some_and(|name| *name == field.name).then_some(index);
            match in_place.or_else(|| self.carried.iter().position(|name| same_name(name, &field.name))) {
                Some(column) if shared[column].is_none() => shared[column] = Some(Cell::of(&field.value)),
                _ => others.push(field),
            }
        }
        shared.splice(0..0, [Some(Cell::of(&record.id)), answer.lang().map(Cell::from)]);
        let size =
            shared.iter().flatten().map(|cell| if let Cell::Text(text) = cell { text.len() } else { 0 }).sum::<usize>()
                + other_fields(&others, &[]).len();
        self.check_repeats(answer, size)?;
        let mut write = |results: &dyn Fn(&mut Row<'_>), of_target: &[Field<'_>]| {
            let mut row = self.row(out);
            shared.iter().for_each(|cell| _ = row.cell(cell.as_ref().unwrap_or(&Cell::Empty)));
            results(&mut row);
            row.pad(shared.len() + self.results.len()).text(&other_fields(&others, of_target));
            row.pad(shared.len() + self.results.len() + 1 + usize::from(self.errors)).end();
        };
        let mut rows = 0;
        if self.sentiment {
            let Sentiment { marked, total, .. } = &answer.sentiment;
            if marked.is_some() || total.is_some() {
                let results = |row: &mut Row<'_>| {
                    marked.iter().for_each(|marked| _ = row.text(marked));
                    total.iter().for_each(|total| _ = row.number(rounded(total.mean())).integer(total.count as i64));
                };
                write(&results, &[]);
            }
            return Ok(());
        } else if let Some(table) = &self.summary {
            let Some(summary) = answer.summary else { return Ok(()) };
            table.check(summary)?;
            for cells in table.rows(summary, answer.detector) {
                write(&|row| cells.iter().for_each(|cell| _ = row.cell(cell)), &[]);
                rows += 1;
            }
        } else if analysis.targets.is_empty() {
            for finding in &analysis.findings {
                let results = |row: &mut Row<'_>| {
                    row.pad(row.cells + TARGET.len() + self.kinds.len());
                    row.findings(answer, &[finding], &[]).sentence(answer, &finding.sentence, finding.cue.first());
                    self.confidence(row, finding.confidence);
                };
                write(&results, &[]);
                rows += 1;
            }
        } else {
            for (index, target) in analysis.targets.iter().enumerate() {
                write(
                    &|row| self.target(row, answer, target),
                    record.targets.get(index).map_or(&[], |own| &own.fields),
                );
                rows += 1;
            }
        }
        if rows == 0 && (self.summary.is_some() || !answer.continues()) {
            write(&|_| {}, &[]);
        }
        Ok(())
    }

    /// Refuses a record whose cells of this size would make the table grow with the square of the input.
    fn check_repeats(&self, answer: &Answer<'_>, size: usize) -> Result<(), Error> {
        let rows = match self.summary.as_ref().zip(answer.summary) {
            _ if self.sentiment || size <= WHOLE => return Ok(()),
            Some((table, summary)) => table.rows(summary, answer.detector).count(),
            None if answer.analysis.targets.is_empty() => answer.analysis.findings.len(),
            None => answer.analysis.targets.len(),
        };
        if (size - WHOLE).saturating_mul(rows.saturating_sub(1)) <= MAX_REPEATED {
            return Ok(());
        }
        Err(Error::Limit(format!(
            "repeating the record's other fields in its {rows} rows would take more than {} MiB, the limit; \
             leave out the long ones, or write JSON Lines",
            MAX_REPEATED >> 20
        )))
    }

    fn target(&self, row: &mut Row<'_>, answer: &Answer<'_>, target: &Assertion) {
        row.text(&answer.excerpt(slice::from_ref(&target.span))).range(answer, &target.span);
        row.text(target.label.as_deref().unwrap_or(""));
        self.kinds.iter().for_each(|&kind| _ = row.boolean(target.is(kind)));
        let deciding: Vec<_> = target.evidence.iter().map(|evidence| evidence.rule).collect();
        row.findings(answer, &answer.reasons(target).collect::<Vec<_>>(), &deciding);
        match answer.sentence_of(target) {
            Some(sentence) => row.sentence(answer, sentence, Some(&target.span)),
            None => _ = row.pad(row.cells + SENTENCE.len()),
        }
        self.details.iter().for_each(|detail| _ = row.cell(&detail.of(answer, target)));
        self.confidence(row, target.confidence);
    }

    fn confidence(&self, row: &mut Row<'_>, confidence: Option<f32>) {
        if self.learnt {
            row.pad(1 + self.carried.len() + self.results.len()).cell(&confidence.into());
        }
    }
}

/// The spans or, if they are too many to repeat in each row, one from the first to the last.
fn outline(spans: &Spans) -> Vec<Range<usize>> {
    match &spans[..] {
        [first, .., last] if spans.len() > PIECES => std::iter::once(first.start..last.end).collect(),
        few => few.to_vec(),
    }
}

fn other_fields(of_record: &[&Field<'_>], of_target: &[Field<'_>]) -> String {
    if of_record.is_empty() && of_target.is_empty() {
        return String::new();
    }
    let fields = of_record.iter().map(|&field| ("", field)).chain(of_target.iter().map(|field| ("target.", field)));
    json::cell(&Entries(fields.map(|(prefix, field)| (format!("{prefix}{}", field.name), &field.value))))
}

/// The cells that stand for parts of an answer.
impl Row<'_> {
    pub fn range(&mut self, answer: &Answer<'_>, bytes: &Range<usize>) -> &mut Self {
        let Range { start, end } = answer.locate(bytes);
        self.integer(start as i64).integer(end as i64)
    }

    /// The cells from `kind` to `rules`. Bars divide several findings, each of which may have a `deciding` rule.
    fn findings(&mut self, answer: &Answer<'_>, findings: &[&Finding], deciding: &[&str]) -> &mut Self {
        if findings.is_empty() {
            return self.pad(self.cells + FINDING.len());
        }
        self.text(&findings.iter().map(|finding| finding.kind.name()).collect::<Vec<_>>().join(" | "));
        let parts: [fn(&Finding) -> &Spans; 2] = [|finding| &finding.cue, |finding| &finding.scope];
        for part in parts {
            self.text(&findings.iter().map(|finding| answer.excerpt(part(finding))).collect::<Vec<_>>().join(" | "));
            let spans: Vec<_> = findings.iter().flat_map(|finding| outline(part(finding))).collect();
            self.text(&json::cell(&answer.spans(&spans)));
        }
        let rules = findings.iter().enumerate().map(|(index, finding)| {
            finding.rules.iter().chain(deciding.get(index)).copied().collect::<Vec<_>>().join(" ")
        });
        self.text(&rules.collect::<Vec<_>>().join(" | "))
    }

    pub fn sentence(&mut self, answer: &Answer<'_>, sentence: &Range<usize>, focus: Option<&Range<usize>>) {
        let shown = window(answer.text(), sentence, focus);
        self.text(&answer.text()[shown.clone()]).range(answer, &shown);
    }
}
