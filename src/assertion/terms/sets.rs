//! The lists of terms that are built in.

use std::str::FromStr;

use super::{Term, TermTable};
use crate::error::Error;

/// A built-in list of terms.
///
/// ```
/// use negspec::{Detector, TermSet};
///
/// let detector = Detector::builder().term_set(TermSet::ChestXray).build()?;
/// let mentions = detector.analyze("Heart size is normal.")?.targets;
/// assert!(mentions[0].label.as_deref() == Some("Cardiomegaly") && mentions[0].negated());
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum TermSet {
    /// The findings of English chest X-ray reports: CheXpert's observations, emphysema, fibrosis and hernia
    ChestXray,
}

impl TermSet {
    const ALL: [Self; 1] = [Self::ChestXray];

    /// The label that has no terms: it holds where none of the [`PATHOLOGIES`](Self::PATHOLOGIES) does or may.
    pub(crate) const NO_FINDING: &str = "No Finding";
    /// The labels of the chest X-ray set, less the devices. CheXpert's come first, in the order of its table.
    pub(crate) const PATHOLOGIES: [&str; 15] = [
        "Enlarged Cardiomediastinum",
        "Cardiomegaly",
        "Lung Lesion",
        "Lung Opacity",
        "Edema",
        "Consolidation",
        "Pneumonia",
        "Atelectasis",
        "Pneumothorax",
        "Pleural Effusion",
        "Pleural Other",
        "Fracture",
        "Emphysema",
        "Fibrosis",
        "Hernia",
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        "chest-xray"
    }

    /// The code of its language.
    pub fn language(self) -> &'static str {
        "en"
    }

    /// The list itself, in the format of any other.
    pub fn csv(self) -> &'static str {
        include_str!("../../../term-sets/chest-xray.csv")
    }

    pub(crate) fn terms(self) -> Result<Vec<Term>, Error> {
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            let mut rows = crate::delimited::rows(self.csv().as_bytes(), b',');
            let mut table = TermTable::new(&Vec::from_iter(&rows.next().transpose()?.unwrap_or_default()))
                .ok_or("it has no terms")?;
            for row in rows {
                table.add(&Vec::from_iter(&row?))?;
            }
            Ok([Term::new("", Self::NO_FINDING)].into_iter().chain(table.finish()).collect())
        };
        read().map_err(|error| Error::file(self.name(), error))
    }
}

impl FromStr for TermSet {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let known = Self::ALL.into_iter().find(|set| set.name() == name);
        known.ok_or_else(|| Error::unknown("term set", name, Self::ALL.map(Self::name)))
    }
}
