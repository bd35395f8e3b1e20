//! One test, whether it was written inline or in a suite.

use super::claim::Claim;
use super::invariant::Invariant;
use super::template::Template;
use crate::diagnostic::Place;
use crate::dsl::ast::Mode;

#[derive(Debug)]
pub(super) struct Case {
    pub place: Place,
    pub name: Option<String>,
    /// The claim or, of a template, its first filling.
    pub claim: Claim,
    pub template: Option<Template>,
    pub profiles: Vec<String>,
    pub mode: Mode,
    /// Why it is known to fail.
    pub known: Option<String>,
    pub waived: Vec<Invariant>,
}
