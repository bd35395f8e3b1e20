//! Gathers a class's entries: its own and those that it includes, less those that are removed.

use super::ClassId;
use super::expander::{Entries, Entry, Expander, with_clitics, written};
use crate::diagnostic::Problem;
use crate::text::Folder;

const MAX_INCLUDE_DEPTH: usize = 16;

impl<'b> Expander<'_, 'b> {
    pub fn entries(&mut self, id: ClassId, folder: &Folder) -> Entries<'b> {
        let class = &self.classes.classes[id];
        let mut entries = Vec::new();
        if let Some((form, place)) = &class.quoted {
            let origin = (*place, form.as_str());
            entries.extend(self.forms(origin, false).into_iter().map(|form| (Entry::Form(form), origin)));
        }
        self.open.push(id);
        for &declaration in &class.declarations {
            let written = |list: &'b [String]| written(declaration, list);
            let forms = written(&declaration.forms).map(|origin| (origin, false));
            for (origin, inflected) in forms.chain(written(&declaration.lemmas).map(|origin| (origin, true))) {
                for form in self.forms(origin, inflected) {
                    let cliticised: Vec<_> =
                        with_clitics(&form, declaration).take_while(|form| self.spend(&form.text, origin)).collect();
                    entries.extend(cliticised.into_iter().chain([form]).map(|form| (Entry::Form(form), origin)));
                }
            }
            let patterns = written(&declaration.patterns).take_while(|&origin| self.spend(origin.1, origin));
            entries.extend(patterns.map(|origin| (Entry::Pattern(origin.1), origin)));
            for origin in written(&declaration.include) {
                if !self.spend(origin.1, origin) {
                    break;
                }
                match self.classes.find(origin.1, origin.0) {
                    Err(problem) => self.add_problem(Problem { place: self.place(origin), ..problem }),
                    Ok(other) if self.open.contains(&other) || self.open.len() > MAX_INCLUDE_DEPTH => {
                        self.report(
                            origin,
                            format!("classes include each other in a circle, or more than {MAX_INCLUDE_DEPTH} deep"),
                        );
                    }
                    Ok(other) => entries.extend(self.entries(other, folder)),
                }
            }
            if declaration.everywhere {
                self.switch_off(declaration, class, folder, &mut entries);
            } else if !declaration.remove.is_empty() {
                self.remove(declaration, &mut entries);
            }
        }
        self.open.pop();
        entries
    }
}
