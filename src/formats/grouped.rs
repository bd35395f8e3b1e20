//! Streams inputs into groups, and writes the groups at the end.

use super::answers::{AnswerTable, Grouper, Groups, with_terms};
use crate::Error;
use crate::formats::read::Batches;
use crate::formats::write::{Page, Writer, groups};
use crate::formats::{Annotator, Destination, Input, Notice, OutputFormat, RunError, Totals};

impl Annotator {
    /// Whether each document is summed up. The report always filters by that.
    pub(in crate::formats) fn sums_up(&self) -> bool {
        self.summary || self.answers.wide || self.answers.group_by.is_some() || self.format.sums_up()
    }

    /// The layout of the answers, if any are asked for and the format has a place for them.
    pub(crate) fn answer_table(&self) -> Result<Option<AnswerTable>, Error> {
        let is_table = self.format.table().is_some();
        let takes_groups = is_table || matches!(self.format, OutputFormat::Jsonl | OutputFormat::Pretty);
        if self.answers.wide && !is_table {
            return Err(Error::Options("--wide needs the output csv, tsv, xlsx or parquet".to_owned()));
        } else if self.answers.group_by.is_some() && !takes_groups {
            return Err(Error::Options(
                "--group-by needs the output pretty, jsonl, csv, tsv, xlsx or parquet".to_owned(),
            ));
        } else if self.summary && !takes_groups && self.format != OutputFormat::Html {
            let name = match self.format {
                OutputFormat::Brat => "brat",
                OutputFormat::Omop => "OMOP",
                OutputFormat::Fhir => "FHIR",
                _ => "CoNLL-U",
            };
            return Err(Error::Options(format!("{name} has no place for --summary")));
        } else if !(self.answers.group_by.is_some() || is_table && self.sums_up()) {
            return Ok(None);
        }
        AnswerTable::new(&self.answers, &*with_terms(&self.detectors)?, self.keep_going).map(Some)
    }

    pub(in crate::formats) fn run_groups(
        &self,
        batches: Batches,
        grouper: Grouper,
        destination: Destination<'_>,
        notify: impl FnMut(Notice<'_>),
    ) -> Result<Totals, RunError> {
        let (table, mut all) = (grouper.table.clone(), Groups::default());
        let take = |Page { notes, .. }| {
            let input = notes.input.as_deref().map_or("", Input::name);
            notes.list.into_iter().try_for_each(|note| match note {
                Ok(note) => all.add(input, note),
                Err((group, error)) => {
                    all.fail(group, error);
                    Ok(())
                }
            })
        };
        let totals = self.stream((batches.progress.clone(), batches), &Writer::Groups(grouper), take, notify)?;
        let detector = with_terms(&self.detectors).map_err(std::io::Error::other)?;
        groups::write(all.finish()?, &table, &detector, self.format, destination)?;
        Ok(totals)
    }
}
