//! The options of `annotate` that ask for answers: for each document, or for each patient.

use super::Failure;
use crate::Positive;
use crate::formats::{AnswerOptions, DateOrder, Detectors, Grouping, OutputFormat};

#[derive(clap::Args)]
#[group(id = "summing")]
pub(super) struct SummaryOptions {
    /// Say of each document and label whether it is present, absent, uncertain or not mentioned
    #[arg(long, help_heading = "Answers")]
    pub summary: bool,
    /// Give the summary of each group, such as a patient, instead of the records
    #[arg(long, value_name = "COLUMN", help_heading = "Answers")]
    group_by: Option<String>,
    /// The date of each note, for the first and last mention and the latest answer of a group
    #[arg(long, value_name = "COLUMN", requires = "group_by", help_heading = "Answers")]
    date_column: Option<String>,
    /// How to read 01/02/2024 [default: as the other dates of the input show]
    #[arg(long, value_name = "ORDER", requires = "date_column", ignore_case = true, help_heading = "Answers")]
    date_order: Option<DateOrder>,
    /// Write a table with a row for each document or group, and columns for each label
    #[arg(long, help_heading = "Answers")]
    pub wide: bool,
    /// Also answer `present` for these: probable, possible or unlikely (with stronger grades), historical, or a pack's own kinds
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Answers")]
    positive: Vec<String>,
}

impl SummaryOptions {
    pub fn options(&self, format: OutputFormat, detectors: &Detectors) -> Result<AnswerOptions, Failure> {
        let sums_up = self.summary || self.wide || self.group_by.is_some() || format.sums_up();
        if !sums_up && !self.positive.is_empty() {
            return Err(Failure::Usage("--positive needs --summary, --group-by, --wide or a report".to_owned()));
        }
        let positive = Positive::new(&self.positive, &detectors.kinds());
        let grouping = |column| Grouping { column, date_column: self.date_column.clone(), date_order: self.date_order };
        Ok(AnswerOptions {
            positive: positive.map_err(|error| Failure::Usage(error.to_string()))?,
            wide: self.wide,
            group_by: self.group_by.clone().map(grouping),
        })
    }
}
