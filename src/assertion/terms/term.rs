//! A term, as its list gives it.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::fields::Fields;

/// A word or phrase to look for, without regard to case, accents, hyphens or spacing, and in any inflection.
///
/// A `*` at the end of a word makes it a stem, and `~3` between two words is a gap of up to three others.
///
/// ```
/// use negspec::{Detector, Term};
///
/// let terms = [
///     Term::new("heart ~3 enlarged", "cardiomegaly").absent_if(["heart ~3 normal"]),
///     Term::from("diabetes").excluding(["diabetes insipidus"]).chronic().with_fields([("code", "E11")]),
/// ];
/// let detector = Detector::builder().language("en").terms(terms).build()?;
/// let mentions = detector.analyze("History of diabetes. The heart is not enlarged.")?.targets;
/// assert!(mentions[0].evidence.is_empty() && mentions[0].fields.code() == Some("E11"));
/// assert!(mentions[1].negated());
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[must_use]
pub struct Term {
    /// How it is written.
    pub text: String,
    /// The label of its mentions. Synonyms share one.
    pub label: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_regex: bool,
    #[serde(
        default,
        skip_serializing_if = "Option::is_none",
        serialize_with = "write_row",
        deserialize_with = "read_row"
    )]
    pub(super) row: Option<Arc<Row>>,
}

/// What a term shares with its synonyms, beside the label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Row {
    pub exclude: Vec<String>,
    pub absent_if: Vec<String>,
    pub uncertain_if: Vec<String>,
    pub chronic: bool,
    pub fields: Fields,
}

fn write_row<S: Serializer>(row: &Option<Arc<Row>>, serializer: S) -> Result<S::Ok, S::Error> {
    row.as_deref().serialize(serializer)
}

fn read_row<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Arc<Row>>, D::Error> {
    Ok(Option::deserialize(deserializer)?.map(Arc::new))
}

impl Term {
    /// A term and the label of its mentions.
    pub fn new(text: impl Into<String>, label: impl Into<String>) -> Self {
        Self { text: text.into(), label: label.into(), is_regex: false, row: None }
    }

    /// A regular expression, whose matches within a sentence are the mentions. It ignores letter case.
    pub fn regex(pattern: impl Into<String>, label: impl Into<String>) -> Self {
        Self { is_regex: true, ..Self::new(pattern, label) }
    }

    /// Adds phrases within which it is no mention. In one of them, `{term}` stands for the term.
    pub fn excluding(self, phrases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with_row(|row| row.exclude.extend(phrases.into_iter().map(Into::into)))
    }

    /// Adds phrases that state its absence, such as `{term} ~2 removed`. Each is a negated mention.
    pub fn absent_if(self, phrases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with_row(|row| row.absent_if.extend(phrases.into_iter().map(Into::into)))
    }

    /// Adds phrases that leave it in doubt, such as `borderline {term}`. Each is an uncertain mention.
    pub fn uncertain_if(self, phrases: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with_row(|row| row.uncertain_if.extend(phrases.into_iter().map(Into::into)))
    }

    /// Makes it a lasting condition: a patient with a history of it has it, unless the text says that it has ended.
    pub fn chronic(self) -> Self {
        self.with_row(|row| row.chronic = true)
    }

    /// Sets the names and values that its mentions carry, such as its `code`.
    pub fn with_fields(self, fields: impl IntoIterator<Item = (impl Into<Arc<str>>, impl Into<Box<str>>)>) -> Self {
        self.with_row(|row| row.fields = fields.into_iter().collect())
    }

    /// The names and values that its mentions carry.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.row.iter().flat_map(|row| row.fields.iter())
    }

    fn with_row(mut self, change: impl FnOnce(&mut Row)) -> Self {
        change(Arc::make_mut(self.row.get_or_insert_default()));
        self
    }
}

impl From<&str> for Term {
    /// A term that is its own label.
    fn from(text: &str) -> Self {
        Self::new(text, text)
    }
}
