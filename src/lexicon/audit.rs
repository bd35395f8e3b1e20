//! Finds the entries of `remove` that take nothing out.

use rustc_hash::{FxHashMap, FxHashSet};

use super::affixes::Affixes;
use super::expander::{Entries, Entry, Expander, written};
use super::{Classes, Declaration, Inflections};
use crate::diagnostic::{MAX_PROBLEMS, Problem};
use crate::text::{Folder, Regexes};

/// The most classes that a message names.
const NAMED: usize = 6;

impl Classes<'_> {
    /// Each such entry of these declarations, with a warning at its `remove`.
    /// The classes must have been merged for all profiles at once.
    pub fn idle_removals<'a>(
        &self,
        own: &'a [Declaration],
        folder: &Folder,
        inflections: &Inflections,
    ) -> Vec<(&'a str, Problem)> {
        let origins = || own.iter().flat_map(|own| written(own, &own.remove).map(move |origin| (own, origin)));
        // For each word to remove, the classes that still have it.
        let mut holders: FxHashMap<_, FxHashSet<&str>> =
            origins().map(|(_, origin)| (origin.1.to_lowercase(), FxHashSet::default())).collect();
        if holders.is_empty() {
            return Vec::new();
        }
        // A pack that does not load is reported by its compiler.
        let mut errors = Vec::new();
        let mut expander = Expander::new(self, inflections, &mut errors);
        expander.auditing = true;
        for (id, name) in self.classes.keys().enumerate() {
            let entries = expander.entries(id, folder);
            for (entry, _) in &entries {
                if let Entry::Form(form) = entry {
                    holders.entry(form.text.to_lowercase()).and_modify(|classes| _ = classes.insert(name.as_str()));
                }
            }
            expander.effective.extend(excepted(&entries, folder).into_iter().map(|at| entries[at].1));
        }
        let idle = origins().filter(|(_, origin)| !expander.effective.contains(origin)).take(MAX_PROBLEMS);
        let problems = idle.map(|(declaration, (place, word))| {
            let place = self.sources[place.file].locate(place, "remove");
            let message = match declaration.everywhere {
                true => format!("no class has `{word}` to remove"),
                false => format!("the class `{}` has no `{word}` to remove", declaration.name),
            };
            let mut holders = Vec::from_iter(holders[&word.to_lowercase()].iter().map(|name| format!("`{name}`")));
            holders.sort();
            holders.truncate(NAMED);
            let problem = Problem::new(place, message).help(match holders.join(", ") {
                none if none.is_empty() => "write a whole entry, as the lexicon spells it".to_owned(),
                later if declaration.everywhere => format!("it comes to {later} only after this line"),
                others => {
                    format!("it is in {others}; a line `remove: [{word}]` of its own takes it out of every class")
                }
            });
            (word, problem)
        });
        let problems = problems.collect();
        if errors.is_empty() { problems } else { Vec::new() }
    }
}

/// The indices of the exceptions that one of a class's `*` forms or patterns would otherwise match.
fn excepted(entries: &Entries<'_>, folder: &Folder) -> Vec<usize> {
    let fold = |text: &str| {
        let mut folded = String::new();
        folder.fold(text, &mut folded);
        folded.into_bytes()
    };
    let has_unmatched = entries.iter().any(|(entry, _)| matches!(entry, Entry::Unmatched(_)));
    let (mut stems, mut patterns, mut regexes) = (Affixes::default(), Vec::new(), Regexes::default());
    // A `*` needs letters to stand for, but one who excepts `less` from `*less` has made no slip.
    let mut affixes = FxHashSet::default();
    for (entry, _) in entries {
        match entry {
            Entry::Form(form) if let Some(at) = form.stem => {
                affixes.insert(fold(&form.text.replacen('*', "", 1)));
                _ = stems.add(fold(&form.text[..at]), fold(&form.text[at + 1..]), 0);
            }
            Entry::Pattern(pattern) if has_unmatched => patterns.extend(regexes.add(pattern)),
            _ => {}
        }
    }
    let matches = |&at: &usize| match &entries[at].0 {
        Entry::Exception(word) if !stems.is_empty() => {
            let mut found = affixes.contains(&fold(word));
            stems.find(&fold(word), |_| found = true);
            found
        }
        Entry::Unmatched(word) => patterns.iter().any(|pattern| pattern.is_match(word)),
        _ => false,
    };
    (0..entries.len()).filter(matches).collect()
}
