//! Lists what a class finds.

use std::collections::BTreeSet;

use super::expander::{Entry, Expander};
use super::{ClassId, Classes, Inflections};
use crate::diagnostic::Problem;
use crate::text::Folder;

impl Classes<'_> {
    /// A class's forms in their alphabetical order, with choices, inflections, clitics and inclusions written out.
    pub fn listed(
        &self,
        class: ClassId,
        folder: &Folder,
        inflections: &Inflections,
    ) -> Result<Vec<String>, Vec<Problem>> {
        let mut problems = Vec::new();
        let written = |(entry, _)| match entry {
            Entry::Form(mut form) => {
                for part in form.marked.iter().rev() {
                    form.text.insert(part.end, ']');
                    form.text.insert(part.start, '[');
                }
                (false, form.text)
            }
            Entry::Pattern(pattern) => (false, format!("/{pattern}/")),
            Entry::Exception(words) | Entry::Unmatched(words) => (true, format!("except: {words}")),
        };
        let entries = Expander::new(self, inflections, &mut problems).entries(class, folder);
        let forms: BTreeSet<_> = entries.into_iter().map(written).collect();
        if problems.is_empty() { Ok(forms.into_iter().map(|(_, form)| form).collect()) } else { Err(problems) }
    }
}
