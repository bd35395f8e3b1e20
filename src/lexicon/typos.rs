//! Gives a lexicon the words that it knows through a typo, and those that are no typo.

use super::expander::{Expander, written};
use super::{Classes, Lexicon};

impl<'b> Expander<'_, 'b> {
    /// Runs after all entries have been added.
    pub(super) fn add_typos(&mut self, classes: &'b Classes<'b>, lexicon: &mut Lexicon) {
        let declarations = || classes.all().flat_map(|class| &class.declarations);
        if declarations().all(|own| own.typos.is_empty()) {
            return;
        }
        for own in declarations() {
            for origin in written(own, &own.typos) {
                for form in self.forms(origin, false) {
                    if let Err(message) = lexicon.allow_typos(&form.text) {
                        self.refuse(origin, message);
                    }
                }
            }
        }
        // A word that was removed must not come back as a typo of another. A file's own `remove` is in every class.
        let mut words = Vec::from_iter(self.banned.values().flat_map(|own| own.values().map(|(form, _)| form.clone())));
        for own in declarations().filter(|own| !own.everywhere) {
            for origin in written(own, &own.not_typos).chain(written(own, &own.remove)) {
                words.extend(self.forms(origin, false));
            }
        }
        words.iter().for_each(|form| lexicon.add_real_words(&form.text));
    }
}
