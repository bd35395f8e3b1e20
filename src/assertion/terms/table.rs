//! Makes terms of the rows of a table, wherever that is stored.

use std::sync::Arc;

use super::term::{Row, Term};
use crate::fields::Fields;

/// The names of the columns that hold a term and a label.
pub(crate) const TERM: [&str; 5] = ["term", "terms", "phrase", "literal", "text"];
pub(crate) const LABEL: [&str; 3] = ["label", "labels", "category"];

/// What people and their spreadsheets write in a column of flags.
const YES: [&str; 14] =
    ["true", "t", "yes", "y", "1", "1.0", "x", "chronic", "sí", "si", "verdadero", "oui", "vrai", "是"];
const NO: [&str; 11] = ["false", "f", "no", "n", "0", "0.0", "acute", "falso", "non", "faux", "否"];

#[derive(Clone, PartialEq)]
enum Column {
    Term,
    Label,
    Synonyms,
    Regex,
    Exclude,
    AbsentIf,
    UncertainIf,
    Chronic,
    /// One that is carried to the mention, under this name.
    Carried(Arc<str>),
    Unnamed,
}

/// Makes terms of a table that is in no file, such as the result of a query. It has the columns of a list of terms.
///
/// ```
/// let mut table = negspec::formats::plumbing::TermTable::new(&["term", "synonyms", "code"]).ok_or("no terms")?;
/// table.add(&["fever", "pyrexia|febrile", "R50.9"])?;
/// assert_eq!(table.finish().len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct TermTable {
    columns: Vec<Column>,
    terms: Vec<Term>,
    /// R writes `NA` for an empty cell. It is sodium only as a term, or as the synonym of just one.
    maybe_sodium: Vec<Term>,
}

impl TermTable {
    /// None if no column holds terms.
    pub fn new(header: &[impl AsRef<str>]) -> Option<Self> {
        let (mut columns, mut names) = (Vec::new(), rustc_hash::FxHashSet::default());
        for (name, number) in header.iter().map(|name| name.as_ref().trim()).zip(1..) {
            let plain = name.to_lowercase().replace([' ', '-'], "_");
            columns.push(match plain.as_str() {
                "" => Column::Unnamed,
                own if TERM.contains(&own) && !columns.contains(&Column::Term) => Column::Term,
                own if LABEL.contains(&own) && !columns.contains(&Column::Label) => Column::Label,
                own if own.starts_with("synonym") => Column::Synonyms,
                "regex" | "regexp" => Column::Regex,
                "exclude" => Column::Exclude,
                "absent_if" => Column::AbsentIf,
                "uncertain_if" => Column::UncertainIf,
                "chronic" => Column::Chronic,
                _ if !names.insert(plain.clone()) => Column::Carried(format!("{name}_{number}").into()),
                Fields::CODE => Column::Carried(Fields::CODE.into()),
                _ => Column::Carried(name.into()),
            });
        }
        let has_terms = [Column::Term, Column::Synonyms, Column::Regex].iter().any(|own| columns.contains(own));
        (has_terms || columns.len() <= 1).then_some(Self { columns, terms: Vec::new(), maybe_sodium: Vec::new() })
    }

    /// Adds a row, which has a cell for each column.
    ///
    /// # Errors
    /// If it has neither a term nor a label.
    pub fn add(&mut self, cells: &[&str]) -> Result<(), String> {
        let filled = self.columns.iter().zip(cells.iter().map(|cell| cell.trim())).filter(|(_, cell)| !cell.is_empty());
        let of = |wanted: Column| filled.clone().filter(move |(own, _)| **own == wanted).map(|(_, cell)| cell);
        let (term, label) = (of(Column::Term).next(), of(Column::Label).next());
        // A column `regex` holds either an expression, or whether the term is one.
        let is_regex = of(Column::Regex).any(|cell| flag(cell) == Some(true));
        let mut regexes = of(Column::Regex).filter(|&cell| cell != "NA" && flag(cell).is_none()).peekable();
        let name = term.or(label).or(regexes.peek().copied()).ok_or("the row has no term or label")?;
        let label = label.filter(|&label| label != "NA").unwrap_or(name);
        let row = row(filled.clone());
        let make = |text: &str, is_regex| Term { is_regex, row: row.clone(), ..Term::new(text, label) };
        // Without a term or an expression, the label is a term.
        if term.is_some() || regexes.peek().is_none() {
            self.terms.push(make(name, is_regex));
        }
        self.terms.extend(regexes.map(|pattern| make(pattern, true)));
        for cell in of(Column::Synonyms) {
            let list = if cell == "NA" { &mut self.maybe_sodium } else { &mut self.terms };
            list.extend(split(cell).map(|text| make(text, false)));
        }
        Ok(())
    }

    /// Says that R wrote the table, so that no `NA` is a synonym.
    #[cfg(feature = "formats")]
    pub(crate) fn drop_missing(&mut self) {
        self.maybe_sodium.clear();
    }

    /// The terms of all rows.
    pub fn finish(mut self) -> Vec<Term> {
        if self.maybe_sodium.len() == 1 {
            self.terms.append(&mut self.maybe_sodium);
        }
        self.terms
    }
}

fn row<'a>(cells: impl Iterator<Item = (&'a Column, &'a str)>) -> Option<Arc<Row>> {
    let (mut row, mut fields) = (Row::default(), Vec::new());
    for (column, cell) in cells.filter(|(_, cell)| *cell != "NA") {
        match column {
            Column::Exclude => row.exclude.extend(split(cell).map(str::to_owned)),
            Column::AbsentIf => row.absent_if.extend(split(cell).map(str::to_owned)),
            Column::UncertainIf => row.uncertain_if.extend(split(cell).map(str::to_owned)),
            // Any other value is a remark of the list's own.
            Column::Chronic => match flag(cell) {
                Some(chronic) => row.chronic = chronic,
                None => fields.push(("chronic".into(), cell)),
            },
            Column::Carried(name) => fields.push((name.clone(), cell)),
            _ => {}
        }
    }
    row.fields = fields.into_iter().collect();
    (row != Row::default()).then(|| Arc::new(row))
}

fn flag(cell: &str) -> Option<bool> {
    let cell = cell.to_lowercase();
    YES.contains(&&*cell).then_some(true).or(NO.contains(&&*cell).then_some(false))
}

/// Cuts at bars, semicolons and line breaks or, in a cell with none, at commas outside numbers.
fn split(cell: &str) -> impl Iterator<Item = &str> {
    let strong = |c: char| matches!(c, '|' | ';' | '；' | '؛' | '\n');
    let at_commas = !cell.trim().contains(strong);
    let mut following = cell.chars().skip(1);
    let separates = move |c: char| {
        let digit_follows = following.next().is_some_and(|next| next.is_ascii_digit());
        strong(c) || at_commas && matches!(c, ',' | '，' | '、' | '،') && !digit_follows
    };
    cell.split(separates).map(str::trim).filter(|phrase| !phrase.is_empty())
}
