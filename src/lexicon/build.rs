//! Merges the classes of a pack's lexicons, and expands their entries into a [`Lexicon`].

use std::collections::BTreeMap;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use super::file::Accents;
use super::form::{Form, expand};
use super::{Declaration, Lexicon};
use crate::analysis::{Kind, intern};
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem, Source};
use crate::text::{Flags, Folder, Regexes};

/// The most forms in all of a pack's lexicons together, once expanded.
const MAX_FORMS: usize = 1_000_000;
/// The most that they take, in MiB.
const MAX_TEXT: usize = 64;
/// The longest form as written, in bytes.
pub(crate) const MAX_FORM_LENGTH: usize = 2_000;

pub(crate) type ClassId = usize;
/// An index into a pack's kinds.
pub(crate) type KindId = usize;
/// For each ending of a lemma, the endings of its forms.
pub(crate) type Inflections = BTreeMap<String, Vec<String>>;

/// What a class's entries are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    /// Words that rules test for.
    #[default]
    Word,
    /// Words that are a cue only if a cue rule says so.
    Trigger,
    Cue(KindId),
    /// Phrases that hide the cues inside them.
    Pseudo,
}

#[derive(Default)]
struct Class<'a> {
    role: Role,
    group: Option<&'a str>,
    accents: Accents,
    layout: Flags,
    declarations: Vec<&'a Declaration>,
    /// A form quoted in a rule is a class of its own.
    quoted: Option<(String, Place)>,
}

/// A pack's classes, before their entries are expanded.
pub(crate) struct Classes<'a> {
    classes: IndexMap<String, Class<'a>, FxBuildHasher>,
    sources: &'a [Source],
}

impl<'a> Classes<'a> {
    /// Merges `declarations`, given from the base pack upwards. One that is not `active` in the
    /// chosen profile still defines its class, but adds no entries.
    pub fn merge(
        declarations: impl Iterator<Item = &'a Declaration>,
        kinds: &[Kind],
        active: impl Fn(&Declaration) -> bool,
        sources: &'a [Source],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut classes = IndexMap::<_, Class, _>::default();
        for declaration in declarations {
            let class = classes.entry(declaration.name.clone()).or_default();
            if let Some(name) = &declaration.kind {
                match kinds.iter().position(|kind| kind.name() == name) {
                    Some(kind) => class.role = Role::Cue(kind),
                    None if name == "pseudo" => class.role = Role::Pseudo,
                    None if problems.len() >= MAX_PROBLEMS => {}
                    None => {
                        let place = sources[declaration.place.file].locate(declaration.place, name);
                        let known = kinds.iter().map(|kind| kind.name()).chain(["pseudo"]);
                        problems.push(Problem::unknown(place, "kind", name, known));
                    }
                }
            }
            class.group = declaration.group.as_deref().or(class.group);
            class.accents = declaration.accents.unwrap_or(class.accents);
            class.layout |= declaration.layout.map_or(Flags::empty(), |hint| hint.flag());
            if active(declaration) {
                class.declarations.push(declaration);
            }
        }
        Self { classes, sources }
    }

    pub fn len(&self) -> usize {
        self.classes.len()
    }

    pub fn find(&self, name: &str, place: Place) -> Result<ClassId, Problem> {
        self.classes.get_index_of(name).ok_or_else(|| {
            let named = self.classes.iter().filter(|(_, class)| class.quoted.is_none());
            Problem::unknown(place, "class", name, named.map(|(name, _)| name.as_str()))
        })
    }

    /// The class of a form that a rule quotes.
    pub fn quote(&mut self, form: &str, place: Place) -> ClassId {
        let entry = self.classes.entry(format!("\"{form}\""));
        let id = entry.index();
        entry.or_insert_with(|| Class { quoted: Some((form.to_owned(), place)), ..Class::default() });
        id
    }

    /// A class with no entries, for the cues that a rule finds by its pattern.
    pub fn unlisted(&mut self, rule: &str) -> ClassId {
        self.classes.insert_full(format!("({rule})"), Class::default()).0
    }

    /// Lets a class without a kind start cue rules.
    pub fn trigger(&mut self, class: ClassId) {
        if self.classes[class].role == Role::Word {
            self.classes[class].role = Role::Trigger;
        }
    }

    /// Empties a class.
    pub fn disable(&mut self, class: ClassId) {
        self.classes[class].declarations.clear();
    }

    pub fn build(&self, folder: Folder, inflections: &Inflections, problems: &mut Vec<Problem>) -> Lexicon {
        let mut names = IndexSet::<_, FxBuildHasher>::default();
        let groups = self.classes.values().map(|class| names.insert_full(class.group).0).collect();
        let mut lexicon = Lexicon::new(folder, self.classes.keys().map(|name| intern(name)).collect(), groups);
        let mut expander = Expander { classes: self, inflections, problems, open: Vec::new(), forms: 0, bytes: 0 };
        let mut regexes = Regexes::default();
        for (id, class) in self.classes.values().enumerate() {
            for (entry, origin) in expander.entries(id) {
                if expander.problems.len() >= MAX_PROBLEMS {
                    break;
                }
                let added = match &entry {
                    Entry::Form(form) => lexicon.add_form(form, id, class.role, class.layout, class.accents),
                    Entry::Pattern(pattern) => regexes
                        .compile(pattern)
                        .map(|regex| lexicon.add_pattern(regex, id, class.role, class.layout))
                        .map_err(|reason| format!("this regular expression cannot be used: {reason}")),
                    Entry::Exception(word) => {
                        lexicon.add_exception(word, id);
                        Ok(())
                    }
                };
                if let Err(message) = added {
                    expander.report(origin, message);
                }
            }
        }
        lexicon
    }
}

enum Entry<'a> {
    Form(Form),
    Pattern(&'a str),
    /// A word that the class's `*` forms do not match.
    Exception(String),
}

/// Where an entry was written: the place of its class, and its text.
type Origin<'a> = (Place, &'a str);

struct Expander<'a, 'b> {
    classes: &'b Classes<'a>,
    inflections: &'b Inflections,
    problems: &'b mut Vec<Problem>,
    /// The classes whose inclusions are being followed.
    open: Vec<ClassId>,
    /// What has been expanded so far.
    forms: usize,
    bytes: usize,
}

impl<'b> Expander<'_, 'b> {
    const MAX_INCLUDE_DEPTH: usize = 16;

    fn entries(&mut self, id: ClassId) -> Vec<(Entry<'b>, Origin<'b>)> {
        let class = &self.classes.classes[id];
        let mut entries = Vec::new();
        if let Some((form, place)) = &class.quoted {
            let origin = (*place, form.as_str());
            entries.extend(self.forms(origin, false).into_iter().map(|form| (Entry::Form(form), origin)));
        }
        self.open.push(id);
        for &declaration in &class.declarations {
            let written = |list: &'b [String]| list.iter().map(|text| (declaration.place, text.as_str()));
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
                    Ok(other) if self.open.contains(&other) || self.open.len() > Self::MAX_INCLUDE_DEPTH => {
                        let limit = Self::MAX_INCLUDE_DEPTH;
                        self.report(
                            origin,
                            format!("classes include each other in a circle, or more than {limit} deep"),
                        );
                    }
                    Ok(other) => entries.extend(self.entries(other)),
                }
            }
            if !declaration.remove.is_empty() {
                let removed = written(&declaration.remove).flat_map(|origin| self.forms(origin, false));
                let removed: FxHashSet<String> = removed.map(|form| form.text.to_lowercase()).collect();
                entries.retain(|(entry, origin)| {
                    let by_form = matches!(entry, Entry::Form(form) if removed.contains(&form.text.to_lowercase()));
                    !by_form && !removed.contains(&origin.1.to_lowercase())
                });
                entries.extend(removed.into_iter().map(|word| (Entry::Exception(word), (declaration.place, ""))));
            }
        }
        self.open.pop();
        entries
    }

    fn forms(&mut self, origin: Origin<'b>, inflected: bool) -> Vec<Form> {
        if !self.has_room() {
            return Vec::new();
        }
        let inflections = self.inflections;
        let expanded = match origin.1.len() > MAX_FORM_LENGTH {
            true => Err(format!("this is longer than {MAX_FORM_LENGTH} bytes, the limit")),
            false => expand(origin.1),
        };
        let forms = expanded.and_then(|forms| {
            let forms = forms.into_iter().flat_map(|form| -> SmallVec<[_; 1]> {
                if inflected { inflect(&form, inflections).into() } else { [form].into() }
            });
            forms.take_while(|form| self.spend(form, origin)).map(|form| Form::parse(&form)).collect()
        });
        forms.unwrap_or_else(|message| {
            self.report(origin, message);
            Vec::new()
        })
    }

    fn has_room(&self) -> bool {
        self.forms < MAX_FORMS && self.bytes < MAX_TEXT << 20 && self.problems.len() < MAX_PROBLEMS
    }

    /// Counts an entry against the limits, unless there is no room for it.
    fn spend(&mut self, entry: &str, origin: Origin) -> bool {
        if !self.has_room() {
            return false;
        }
        self.forms += 1;
        self.bytes += entry.len();
        if !self.has_room() {
            self.report(origin, format!("with this the lexicons reach {MAX_FORMS} forms or {MAX_TEXT} MiB, the limit"));
        }
        true
    }

    fn place(&self, (place, text): Origin) -> Place {
        self.classes.sources[place.file].locate(place, text)
    }

    fn report(&mut self, origin: Origin, message: String) {
        let help = r"forms use {a,b} for choices, [ ] for the cue and * for a stem; put \ before a literal one";
        self.add_problem(Problem::new(self.place(origin), message).help(help));
    }

    /// A class is expanded again wherever it is included.
    fn add_problem(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

/// The lemma and its forms. Its first word inflects, by the longest ending that the pack lists.
pub(crate) fn inflect(lemma: &str, inflections: &Inflections) -> Vec<String> {
    let (word, rest) = lemma.split_at(lemma.find(' ').unwrap_or(lemma.len()));
    let splits = word.char_indices().map(|(at, _)| at).chain([word.len()]);
    let paradigm = splits.filter_map(|at| Some((&word[..at], inflections.get(&word[at..])?))).next();
    let forms =
        paradigm.into_iter().flat_map(|(stem, endings)| endings.iter().map(move |end| format!("{stem}{end}{rest}")));
    forms.chain([lemma.to_owned()]).collect()
}

fn with_clitics<'a>(form: &'a Form, declaration: &'a Declaration) -> impl Iterator<Item = Form> {
    let optional = |clitics: &'a [String]| std::iter::once("").chain(clitics.iter().map(String::as_str));
    let pairs = optional(&declaration.proclitics)
        .flat_map(move |before| optional(&declaration.enclitics).map(move |after| (before, after)));
    pairs.skip(1).map(|(before, after)| form.between(before, after))
}
