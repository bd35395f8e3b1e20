//! Expands a written entry into its forms, within the limits on a pack's lexicons: choices, inflections and clitics.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::form::{Form, expand};
use super::{ClassId, Classes, Declaration, Inflections};
use crate::diagnostic::{MAX_PROBLEMS, Place, Problem};

/// The most forms in all of a pack's lexicons together, once expanded.
const MAX_FORMS: usize = 1_000_000;
/// The most that they take, in MiB.
const MAX_TEXT: usize = 64;
/// The longest form as written, in bytes.
pub(crate) const MAX_FORM_LENGTH: usize = 2_000;

pub(super) enum Entry<'a> {
    Form(Form),
    Pattern(&'a str),
    /// A word that the class's `*` forms do not match.
    Exception(String),
    /// Words that its patterns do not match.
    Unmatched(String),
}

/// Where an entry was written: the place of its class, and its text.
pub(super) type Origin<'a> = (Place, &'a str);
pub(super) type Entries<'a> = Vec<(Entry<'a>, Origin<'a>)>;

/// The forms that a lexicon's own `remove` switches off, as they are compared, each with the entry that says so.
pub(super) type Banned<'a> = FxHashMap<String, (Form, Origin<'a>)>;

pub(super) struct Expander<'a, 'b> {
    pub classes: &'b Classes<'a>,
    pub inflections: &'b Inflections,
    pub problems: &'b mut Vec<Problem>,
    /// What each lexicon's own `remove` switches off.
    pub banned: FxHashMap<Place, Rc<Banned<'b>>>,
    /// The entries of `remove` that have taken something out, and whether it runs only to find those.
    pub effective: FxHashSet<Origin<'b>>,
    pub auditing: bool,
    /// The classes whose inclusions are being followed.
    pub open: Vec<ClassId>,
    /// What has been expanded so far.
    forms: usize,
    bytes: usize,
}

impl<'a, 'b> Expander<'a, 'b> {
    pub fn new(classes: &'b Classes<'a>, inflections: &'b Inflections, problems: &'b mut Vec<Problem>) -> Self {
        let (banned, effective, open) = Default::default();
        Self { classes, inflections, problems, banned, effective, auditing: false, open, forms: 0, bytes: 0 }
    }

    pub fn forms(&mut self, origin: Origin<'b>, inflected: bool) -> Vec<Form> {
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
    pub fn spend(&mut self, entry: &str, origin: Origin) -> bool {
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

    pub fn place(&self, (place, text): Origin) -> Place {
        self.classes.sources[place.file].locate(place, text)
    }

    pub fn report(&mut self, origin: Origin, message: String) {
        let help = r"forms use {a,b} for choices, [ ] for the cue and * for a stem; put \ before a literal one";
        self.add_problem(Problem::new(self.place(origin), message).help(help));
    }

    /// Reports an entry whose notation is not at fault.
    pub fn refuse(&mut self, origin: Origin, message: String) {
        self.add_problem(Problem::new(self.place(origin), message));
    }

    /// A class is expanded again wherever it is included.
    pub fn add_problem(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}

pub(super) fn written<'a>(declaration: &Declaration, list: &'a [String]) -> impl Iterator<Item = Origin<'a>> + use<'a> {
    let place = declaration.place;
    list.iter().map(move |text| (place, text.as_str()))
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

pub(super) fn with_clitics<'a>(form: &'a Form, declaration: &'a Declaration) -> impl Iterator<Item = Form> {
    let optional = |clitics: &'a [String]| std::iter::once("").chain(clitics.iter().map(String::as_str));
    let pairs = optional(&declaration.proclitics)
        .flat_map(move |before| optional(&declaration.enclitics).map(move |after| (before, after)));
    pairs.skip(1).map(|(before, after)| form.between(before, after))
}
