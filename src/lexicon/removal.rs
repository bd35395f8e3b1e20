//! What `remove` takes out of one class or of all, and which of its entries take out nothing.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_normalization::UnicodeNormalization;

use super::Declaration;
use super::classes::Class;
use super::expander::{Banned, Entries, Entry, Expander, inflect, with_clitics, written};
use crate::text::Folder;

/// A form as it is compared. Folding drops accents, which tell `si` from `sí`.
fn key(folder: &Folder, text: &str) -> String {
    let mut key = String::new();
    folder.fold(&text.split_whitespace().collect::<Vec<_>>().join(" "), &mut key);
    key.extend(text.nfd().filter(|mark| ('\u{300}'..='\u{36F}').contains(mark)));
    key
}

impl<'b> Expander<'_, 'b> {
    /// Applies a class's `remove` to the entries that it has so far.
    pub(super) fn remove(&mut self, declaration: &'b Declaration, entries: &mut Entries<'b>) {
        let mut removed = FxHashMap::default();
        for origin in written(declaration, &declaration.remove) {
            removed.extend(self.forms(origin, false).into_iter().map(|form| (form.text.to_lowercase(), origin)));
        }
        // An audit takes all profiles at once, and another one may remove the same word.
        let keeps = self.auditing && !(declaration.profiles.is_empty() && declaration.except.is_empty());
        entries.retain(|(entry, origin)| {
            let by_form = match entry {
                Entry::Form(form) => removed.get(&form.text.to_lowercase()),
                Entry::Pattern(_) => None,
                Entry::Exception(_) | Entry::Unmatched(_) => return true,
            };
            let by = by_form.or_else(|| removed.get(&origin.1.to_lowercase()));
            self.effective.extend(by);
            keeps || by.is_none()
        });
        entries.extend(removed.into_iter().map(|(word, origin)| (Entry::Exception(word), origin)));
    }

    /// Applies a lexicon's own `remove` to the entries that a class has so far.
    pub(super) fn switch_off(
        &mut self,
        line: &'b Declaration,
        class: &'b Class<'b>,
        folder: &Folder,
        entries: &mut Entries<'b>,
    ) {
        if !self.banned.contains_key(&line.place) {
            let banned = Rc::new(self.ban(line, folder));
            self.banned.insert(line.place, banned);
        }
        let banned = self.banned[&line.place].clone();
        let (mut has_stems, mut has_patterns) = (false, false);
        entries.retain(|(entry, _)| {
            has_patterns |= matches!(entry, Entry::Pattern(_));
            let Entry::Form(form) = entry else { return true };
            has_stems |= form.stem.is_some();
            let by = form.spellings().find_map(|text| banned.get(&key(folder, text)));
            self.effective.extend(by.map(|(_, origin)| origin));
            by.is_none()
        });
        for (form, origin) in banned.values().take_while(|_| has_stems || has_patterns) {
            let cliticised = class.declarations.iter().flat_map(|own| with_clitics(form, own)).map(|form| form.text);
            let exceptions = cliticised.chain([form.text.clone()]).take_while(|_| has_stems);
            let exceptions = exceptions.take_while(|word| self.spend(word, *origin)).map(Entry::Exception);
            entries.extend(exceptions.map(|entry| (entry, *origin)));
            if has_patterns && self.spend(&form.text, *origin) {
                entries.push((Entry::Unmatched(form.text.clone()), *origin));
            }
        }
    }

    /// A line's words, with the inflected and cliticised forms that some class lists beside them.
    /// That evidence is needed, since endings alone would make "noted" a form of "not".
    fn ban(&mut self, line: &'b Declaration, folder: &Folder) -> Banned<'b> {
        let classes = self.classes;
        let (mut banned, mut lemmas) = (Banned::default(), FxHashMap::default());
        for origin in written(line, &line.remove) {
            for form in self.forms(origin, false) {
                let lemma = key(folder, &form.text);
                let inflected = inflect(&form.text, self.inflections).into_iter();
                let inflected = inflected.take_while(|text| self.spend(text, origin));
                lemmas.extend(inflected.map(|text| (key(folder, &text), (lemma.clone(), origin))));
                banned.insert(lemma, (form, origin));
            }
        }
        let declarations = classes.all().flat_map(|class| &class.declarations);
        let proclitics: FxHashSet<&str> =
            declarations.clone().flat_map(|own| &own.proclitics).map(String::as_str).chain([""]).collect();
        let enclitics: FxHashSet<&str> =
            declarations.flat_map(|own| &own.enclitics).map(String::as_str).chain([""]).collect();
        for class in classes.all() {
            let mut forms = Vec::new();
            for own in &class.declarations {
                written(own, &own.forms).for_each(|origin| forms.extend(self.forms(origin, false)));
                written(own, &own.lemmas).for_each(|origin| forms.extend(self.forms(origin, true)));
            }
            let held: FxHashSet<String> = forms.iter().map(|form| key(folder, &form.text)).collect();
            for form in forms {
                let text = form.text.as_str();
                let cuts = text.char_indices().map(|(at, _)| at).chain([text.len()]);
                let ends: Vec<_> = cuts.clone().filter(|&at| enclitics.contains(&text[at..])).collect();
                let starts = cuts.filter(|&at| proclitics.contains(&text[..at]));
                let cores = starts.flat_map(|start| ends.iter().filter_map(move |&end| text.get(start..end)));
                let mut kin = cores.filter_map(|core| lemmas.get(&key(folder, core)));
                if let Some(&(_, origin)) = kin.find(|(lemma, _)| held.contains(lemma)) {
                    banned.entry(key(folder, text)).or_insert((form, origin));
                }
            }
        }
        banned
    }
}
