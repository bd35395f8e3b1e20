//! The result of a review, for a person and as JSON.

use std::fmt;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{Agreement, Estimate, Figure};
use crate::formats::marks::one_line;

/// The disputed rows that are printed.
const DISPUTED: usize = 40;
/// What is printed for all labels, or all statuses, together.
const ALL: &str = "(all)";

/// A detector's figures on a [`Review`](super::Review). `Display` gives them as a table, without the mistakes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The reviewed rows that the figures are from. One that several have reviewed counts once.
    pub rows: usize,
    /// The rows of the files that are not reviewed.
    pub left_out: usize,
    /// How many mentions the rows stand for, if the figures are weighted.
    pub stands_for: Option<usize>,
    /// For all labels together, and then for each.
    pub figures: Vec<Figure>,
    /// For each two files that have rows in common.
    pub agreements: Vec<Agreement>,
    /// For each row on which the files differ, its file and line in each.
    pub disputed: Vec<Vec<String>>,
    /// The rows on which the detector is wrong.
    pub mistakes: Vec<Miss>,
    /// What to know before trusting the figures.
    pub remarks: Vec<String>,
}

/// A row on which the detector is wrong.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Miss {
    /// Its file and line.
    pub place: String,
    /// Its record's id.
    pub id: String,
    /// Its label.
    pub label: Option<String>,
    /// The reviewers' status, in words.
    pub gold: String,
    /// The detector's.
    pub got: String,
    /// The cues, classes and rules behind that.
    pub cause: String,
    /// The mention in its text, or the sentence that decided a document.
    pub text: String,
    /// Tells the mentions of one row apart.
    #[serde(skip)]
    pub(crate) span: Option<std::ops::Range<usize>>,
}

impl Miss {
    /// One line with all but its text.
    pub fn heading(&self) -> String {
        let Self { place, label, gold, got, cause, .. } = self;
        let label = label.as_ref().map_or(String::new(), |label| format!("{label}: "));
        one_line(format!("{place}  {label}is {gold}, got {got}  {cause}").trim_end())
    }
}

impl Report {
    /// All but the mistakes, which quote the texts. Each figure is one flat object.
    pub fn to_json(&self) -> Value {
        let rounded = |number: f64, scale: f64| (number * scale).round() / scale;
        let figure =
            |Figure { label, status, counts: [tp, fp, missed, tn], precision, recall, specificity }: &Figure| {
                let mut object = json!({"label": label, "status": status, "tp": tp, "fp": fp, "fn": missed, "tn": tn});
                for (name, estimate) in [("precision", precision), ("recall", recall), ("specificity", specificity)] {
                    let numbers = estimate.map(|Estimate { value, low, high }| [value, low, high]);
                    for (at, suffix) in ["", "_low", "_high"].into_iter().enumerate() {
                        object[format!("{name}{suffix}")] = numbers.map(|own| rounded(own[at], 10.0)).into();
                    }
                }
                object
            };
        let agreement = |Agreement { files, status, rows, agreed, kappa }: &Agreement| {
            let kappa = kappa.map(|own| rounded(own, 1000.0));
            json!({"files": files, "status": status, "rows": rows, "agreed": agreed, "kappa": kappa})
        };
        json!({
            "rows": self.rows,
            "left_out": self.left_out,
            "stands_for": self.stands_for,
            "figures": Vec::from_iter(self.figures.iter().map(figure)),
            "agreements": Vec::from_iter(self.agreements.iter().map(agreement)),
            "disputed": self.disputed,
            "remarks": self.remarks,
        })
    }

    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = |estimate: &Option<Estimate>| match estimate {
            Some(Estimate { value, low, high }) => format!("{value:5.1} ({low:.1}-{high:.1})"),
            None => "    -".to_owned(),
        };
        let heading = ["label", "status", "TP", "FP", "FN", "TN", "precision", "recall", "specificity"];
        let mut lines = vec![heading.map(str::to_owned).to_vec()];
        for Figure { label, status, counts, precision, recall, specificity } in &self.figures {
            let names = [label.as_deref().unwrap_or(ALL), status].map(one_line).into_iter();
            let numbers = counts.iter().map(usize::to_string).chain([precision, recall, specificity].map(shown));
            lines.push(names.chain(numbers).collect());
        }
        align(f, &lines, 2..6)
    }

    fn write_agreements(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pair in self.agreements.chunk_by(|a, b| a.files == b.files) {
            writeln!(f, "\nAgreement of {}:", one_line(&pair[0].files.join(" and ")))?;
            let mut lines = vec![["status", "rows", "agreed", "kappa"].map(str::to_owned).to_vec()];
            for Agreement { status, rows, agreed, kappa, .. } in pair {
                let kappa = kappa.map_or("-".to_owned(), |own| format!("{own:.2}"));
                lines.push(vec![status.unwrap_or(ALL).to_owned(), rows.to_string(), agreed.to_string(), kappa]);
            }
            align(f, &lines, 1..4)?;
        }
        if !self.disputed.is_empty() {
            writeln!(f, "Disputed rows: {}. The majority counts, or else the first file.", self.disputed.len())?;
        }
        self.disputed.iter().take(DISPUTED).try_for_each(|places| writeln!(f, "  {}", one_line(&places.join("  "))))?;
        if self.disputed.len() > DISPUTED { writeln!(f, "  …") } else { Ok(()) }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Reviewed rows: {}", self.rows)?;
        if self.left_out > 0 {
            write!(f, ", with {} left out as not reviewed", self.left_out)?;
        }
        match self.stands_for {
            Some(mentions) => writeln!(f, ". Percentages are weighted to {mentions} mentions, with 95% intervals.")?,
            None => writeln!(f, ". Percentages have 95% intervals.")?,
        }
        self.write_figures(f)?;
        self.write_agreements(f)?;
        self.remarks.iter().try_for_each(|remark| writeln!(f, "note: {}", one_line(remark)))
    }
}

/// Writes lines of cells in columns, of which those in `numbers` are flush right.
fn align(f: &mut fmt::Formatter<'_>, lines: &[Vec<String>], numbers: std::ops::Range<usize>) -> fmt::Result {
    let widest = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0).min(40);
    let widths: Vec<usize> = (0..lines[0].len()).map(widest).collect();
    lines.iter().try_for_each(|line| {
        let padded = line.iter().zip(&widths).enumerate().map(|(column, (cell, width))| {
            let gap = " ".repeat(width.saturating_sub(cell.width()));
            if numbers.contains(&column) { gap + cell } else { format!("{cell}{gap}") }
        });
        writeln!(f, "{}", Vec::from_iter(padded).join("  ").trim_end())
    })
}
