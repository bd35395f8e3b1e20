//! Puts the entries of a pack's classes into a [`Lexicon`].

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::expander::{Entry, Expander};
use super::{Classes, Inflections, Lexicon, Role};
use crate::diagnostic::{MAX_PROBLEMS, Problem};
use crate::kind::intern;
use crate::text::{Flags, Folder, Regexes};

impl Classes<'_> {
    pub fn build(&self, folder: Folder, inflections: &Inflections, problems: &mut Vec<Problem>) -> Lexicon {
        let mut names = IndexSet::<_, FxBuildHasher>::default();
        let groups = self.classes.values().map(|class| names.insert_full(class.group).0).collect();
        let names = self.classes.keys().map(|name| intern(name)).collect();
        let mut lexicon = Lexicon::new(folder, names, groups, self.tiers.clone());
        lexicon.meanings.extend(self.classes.values().map(|class| class.meaning.clone()));
        let mut expander = Expander::new(self, inflections, problems);
        let mut regexes = Regexes::default();
        for (id, class) in self.classes.values().enumerate() {
            // Sentences and headers are the same with a kind that was added later as without it.
            let mut layout = class.layout;
            layout.set(Flags::CUE, matches!(class.role, Role::Cue(kind) if self.tiers[kind] == 0));
            for (entry, origin) in expander.entries(id, &lexicon.folder) {
                if expander.problems.len() >= MAX_PROBLEMS {
                    break;
                }
                let added = match &entry {
                    Entry::Form(form) => lexicon.add_form(form, id, class.role, layout, class.accents),
                    Entry::Pattern(pattern) => regexes
                        .add(pattern)
                        .map(|regex| lexicon.add_pattern(regex, id, class.role, layout))
                        .map_err(|reason| format!("this regular expression cannot be used: {reason}")),
                    Entry::Exception(word) => {
                        lexicon.add_exception(word, id);
                        Ok(())
                    }
                    Entry::Unmatched(words) => {
                        lexicon.add_unmatched(words, id);
                        Ok(())
                    }
                };
                if let Err(message) = added {
                    expander.report(origin, message);
                }
            }
        }
        expander.add_typos(self, &mut lexicon);
        lexicon
    }
}
