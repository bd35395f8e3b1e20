//! Answers as the rows of a table: long, with a row for each label, or wide, with columns for each.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::fields::{COUNTS, Level, Value};
use super::{AnswerOptions, Course, Group};
use crate::formats::read::same_name;
use crate::formats::{Cell, CellType, Column};
use crate::{Conclusion, Detector, Error, Id, Summary, Verdict};

/// The fields that a wide table has for each label, where there are such.
const WIDE: [&str; 4] = ["answer", "family", "latest", "course"];
/// The columns that a table of groups, or of documents, has besides the answers.
const OF_GROUPS: [&str; 3] = ["notes", "failed", "error"];
const OF_DOCUMENTS: [&str; 4] = ["id", "lang", "other_fields", "error"];

/// Lays out the summaries of documents, or groups, as rows.
#[derive(Clone, Debug)]
pub struct AnswerTable {
    pub(crate) level: Level,
    /// The labels, if it is wide.
    wide: Option<IndexSet<String>>,
    /// The name of the groups' column, in any format.
    pub(crate) group: String,
    errors: bool,
}

impl AnswerTable {
    /// A table for the labels of this detector. With `errors`, groups have the columns `failed` and `error`.
    ///
    /// # Errors
    /// If it is to be wide, and the detector has no terms, over 1,000 labels, or a label that is another column's name.
    pub fn new(options: &AnswerOptions, detector: &Detector, errors: bool) -> Result<Self, Error> {
        let grouping = options.group_by.as_ref();
        let level =
            grouping.map_or(Level::Document, |own| own.date_column.as_ref().map_or(Level::Group, |_| Level::Dated));
        let labels = || detector.labels().take(Summary::MAX_LISTED + 1).map(str::to_owned).collect();
        let group = grouping.map(|own| own.column.trim().to_owned()).unwrap_or_default();
        let mut table = Self { level, wide: options.wide.then(labels), group, errors };
        if table.wide.as_ref().is_some_and(|labels| !(1..=Summary::MAX_LISTED).contains(&labels.len())) {
            let most = Summary::MAX_LISTED;
            return Err(Error::Options(format!("--wide takes its columns from terms, with 1 to {most} labels")));
        }
        let (columns, fixed) = (table.columns(), if grouping.is_some() { &OF_GROUPS[..] } else { &OF_DOCUMENTS });
        let mut names: FxHashSet<&str> = fixed.iter().copied().collect();
        if let Some(Column { name, .. }) = columns.iter().find(|column| !names.insert(&column.name)) {
            return Err(Error::Options(format!("--wide would have two columns `{name}`; rename that label")));
        }
        while names.iter().chain(&["summary", "answers"]).any(|name| same_name(name, &table.group)) {
            table.group.insert_str(0, "input_");
        }
        Ok(table)
    }

    /// Refuses a summary with a label that has no column.
    ///
    /// # Errors
    /// If the table is wide, and a given target has a label that no term has.
    pub fn check(&self, summary: &Summary) -> Result<(), Error> {
        match &self.wide {
            Some(labels) if summary.mentioned().any(|(label, _)| !labels.contains(label)) => Err(Error::Options(
                "a target has a label that no term has, so --wide has no column for it; add it to the terms".to_owned(),
            )),
            _ => Ok(()),
        }
    }

    /// The columns of [`rows`](Self::rows).
    pub fn columns(&self) -> Vec<Column> {
        let names = self.level.fields().map(|(name, _)| name);
        if let Some(labels) = &self.wide {
            let column = |label: &String, field: &str| match field {
                "answer" => Column::text(label),
                field => Column::text(format!("{label}_{field}")),
            };
            let fields = names.filter(|name| WIDE.contains(name));
            return labels.iter().flat_map(|label| fields.clone().map(move |field| column(label, field))).collect();
        }
        let count = |verdict: Verdict| Column::new(format!("n_{}", verdict.name()), CellType::Integer);
        let columns =
            |name| if name == COUNTS { Verdict::OF_MENTIONS.map(count).to_vec() } else { vec![Column::text(name)] };
        ["label", "status"].into_iter().chain(names).flat_map(columns).collect()
    }

    /// The rows of a document.
    pub fn rows<'a>(&'a self, summary: &'a Summary, detector: &'a Detector) -> impl Iterator<Item = Vec<Cell<'a>>> {
        self.answers(summary, detector, |_| None)
    }

    /// The columns of [`group_rows`](Self::group_rows).
    pub fn group_columns(&self) -> Vec<Column> {
        let [notes, failed, error] = OF_GROUPS;
        let errors = [Column::new(failed, CellType::Integer), Column::text(error)].into_iter().filter(|_| self.errors);
        let own = [Column::text(&self.group), Column::new(notes, CellType::Integer)];
        own.into_iter().chain(self.columns()).chain(errors).collect()
    }

    /// The rows of a group. It has at least one, whose answers are empty if no note of it was analysed.
    pub fn group_rows<'a>(&'a self, group: &'a Group, detector: &'a Detector) -> impl Iterator<Item = Vec<Cell<'a>>> {
        let answers = self.answers(&group.summary, detector, |label| group.course(label));
        let mut answers = answers.take_while(|_| group.notes > 0).peekable();
        let blank = answers.peek().is_none().then(|| vec![Cell::Empty; self.columns().len()]);
        answers.chain(blank).map(|answers| {
            let own = [group.id.as_ref().map(Id::as_str).into(), group.notes.into()];
            let errors = [group.failed.into(), group.error.as_deref().into()].into_iter().filter(|_| self.errors);
            own.into_iter().chain(answers).chain(errors).collect()
        })
    }

    fn answers<'a>(
        &'a self,
        summary: &'a Summary,
        detector: &'a Detector,
        course: impl Fn(&str) -> Option<&'a Course> + Copy,
    ) -> impl Iterator<Item = Vec<Cell<'a>>> {
        let wide = self.wide.as_ref().map(|labels| {
            let mut row = Vec::new();
            labels.iter().for_each(|label| self.fill(&mut row, summary.conclusion(label, detector), course(label)));
            row
        });
        let long = summary.conclusions(detector).take_while(|_| self.wide.is_none()).map(move |(label, conclusion)| {
            let mut row = vec![label.into(), conclusion.status.name().into()];
            self.fill(&mut row, conclusion, course(label));
            row
        });
        wide.into_iter().chain(long)
    }

    fn fill<'a>(&self, row: &mut Vec<Cell<'a>>, conclusion: &'a Conclusion, course: Option<&'a Course>) {
        for (_, get) in self.level.fields().filter(|(name, _)| self.wide.is_none() || WIDE.contains(name)) {
            match get(conclusion, course) {
                Value::Text(text) => row.push(text.map_or(Cell::Empty, Cell::Text)),
                Value::Names(names) => row.push((!names.is_empty()).then(|| names.join("|")).into()),
                Value::Id(id) => row.push(id.map(Id::as_str).into()),
                Value::Counts(own) => row.extend(own.counts().map(|(_, count)| Cell::from(count))),
            }
        }
    }
}
