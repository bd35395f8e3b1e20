//! Looks up a pack's classes, rules and definitions by name, each with every place that has a say in it.

pub(super) mod classes;
mod items;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use crate::diagnostic::Place;
use crate::pack::Pack;
use crate::{Builder, Error, dsl};

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Sort {
    /// A class of words
    Class,
    /// A rule about a cue or a target
    Rule,
    /// A rule about a sentence's structure
    Boundary,
    /// A named set or path
    Definition,
    /// An annotation guideline
    Profile,
    /// A part of a finding that a pack declares
    Part,
}

impl Sort {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        ["class", "rule", "boundary", "definition", "profile", "part"][self as usize]
    }
}

/// What one place does to a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    /// It is the first to have the name.
    Defines,
    /// It adds to a class or a profile.
    Adds,
    /// It replaces what the name stood for.
    Overrides,
    /// It takes the name again, for its own pack and those above.
    Shadows,
    /// It is a lexicon's own `remove`, which takes words out of every class.
    Removes,
    /// It switches the rule or class off: in this profile, or else in all.
    Disables(Option<String>),
}

/// One place that has a say in a name.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Origin {
    /// What it does.
    pub effect: Effect,
    /// The folder of its pack.
    pub pack: String,
    /// Its file and line, as `path:line`.
    pub position: String,
    /// Its file.
    pub path: String,
    /// The bytes of the name in that file.
    pub span: Range<usize>,
    /// The text of its comment, without the `#`.
    pub documentation: String,
    /// Its lines as they are written, the comment among them. A `disable` has none.
    pub source: String,
}

impl Origin {
    fn new(pack: &Pack, layer: usize, place: Place, effect: Effect) -> Self {
        let (path, span) = (pack.sources[place.file].path.clone(), place.start..place.end);
        let (pack, position) = (pack.folders[layer].to_string(), super::position(&pack.sources, place));
        Self { effect, pack, position, path, span, documentation: String::new(), source: String::new() }
    }

    /// Gives it the comment `above` its text, and one `beside` that which is part of the text.
    fn written(self, above: &[&str], text: &str, beside: Option<&str>) -> Self {
        let comments: Vec<_> =
            above.iter().copied().chain(beside).map(|line| line.trim_start_matches('#').trim()).collect();
        let lines: Vec<_> = above.iter().copied().chain(text.lines()).collect();
        Self { documentation: comments.join("\n"), source: lines.join("\n"), ..self }
    }
}

/// A class, rule or definition. It displays as `negspec show` prints it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shown {
    /// What it is.
    pub sort: Sort,
    /// Its name, with the `@` of a class.
    pub name: String,
    /// A class's kind, or a rule's phase.
    pub kind: Option<String>,
    /// From the base pack upwards.
    pub origins: Vec<Origin>,
}

impl Shown {
    /// Its sort and its name, with its kind or phase.
    pub(crate) fn heading(&self) -> String {
        let (name, sort) = (&self.name, self.sort.name());
        match (&self.kind, self.sort) {
            (Some(kind), Sort::Class) => format!("class {name}, of kind {kind}"),
            (Some(phase), _) => format!("{phase} {sort} {name}"),
            (None, _) => format!("{sort} {name}"),
        }
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Defines => f.write_str("defined"),
            Self::Adds => f.write_str("added to"),
            Self::Overrides => f.write_str("overridden"),
            Self::Shadows => f.write_str("defined anew, without `override`,"),
            Self::Removes => f.write_str("cut down"),
            Self::Disables(None) => f.write_str("disabled"),
            Self::Disables(Some(profile)) => write!(f, "disabled in the profile {profile}"),
        }
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.heading())?;
        for Origin { effect, pack, position, source, .. } in &self.origins {
            writeln!(f, "\n{effect} by {pack}, at {position}")?;
            source.lines().try_for_each(|line| writeln!(f, "{}", format!("  {line}").trim_end()))?;
        }
        Ok(())
    }
}

/// All that has this name in a pack. With its `@`, a name is only a class's.
pub(crate) fn find(pack: &Pack, name: &str) -> Vec<Shown> {
    let mut found = Vec::from_iter(classes::find(pack, name.strip_prefix('@').unwrap_or(name)));
    found.extend(items::find(pack, name));
    found
}

/// The names of a pack and of all that it extends.
pub struct Catalogue {
    pack: Pack,
}

impl Catalogue {
    /// Reads the pack that a builder would use.
    ///
    /// # Errors
    /// If the builder names no pack, or a file cannot be read or has a syntax error.
    pub fn new(builder: &Builder) -> Result<Self, Error> {
        Ok(Self { pack: builder.load_pack()? })
    }

    /// The shared rules and classes, without any language's.
    ///
    /// # Errors
    /// None, unless the built-in files are damaged.
    pub fn shared() -> Result<Self, Error> {
        Ok(Self { pack: Pack::load(crate::pack::Location::built_in("ud"))? })
    }

    /// All that has this name. A class may be named with its `@` or without.
    ///
    /// # Errors
    /// If nothing has it.
    pub fn show(&self, name: &str) -> Result<Vec<Shown>, Error> {
        let found = find(&self.pack, name);
        if !found.is_empty() {
            return Ok(found);
        }
        let (names, bare) = (self.names(), name.trim_start_matches('@'));
        let known = names.iter().filter(|(sort, ..)| name == bare || *sort == Sort::Class);
        let known = known.map(|(_, own, _)| own.trim_start_matches('@'));
        // A part of a name is a likelier slip than the first names of the alphabet.
        let holders: Vec<_> = known.clone().filter(|own| own.contains(bare) && bare.len() > 2).collect();
        let sort = if name == bare { "class, rule or definition" } else { "class" };
        Err(if holders.is_empty() { Error::unknown(sort, bare, known) } else { Error::unknown(sort, bare, holders) })
    }

    /// Each name with its sort and the `path:line` that first has it, by sort and then by name.
    pub fn names(&self) -> Vec<(Sort, String, String)> {
        let declarations = self.pack.layers.iter().flat_map(|layer| &layer.classes).filter(|own| !own.everywhere);
        let classes = declarations.map(|own| ((Sort::Class, format!("@{}", own.name)), own.place));
        let items = items::named(&self.pack).map(|own| ((own.sort, own.name.text.clone()), own.name.place));
        let mut names = BTreeMap::new();
        classes.chain(items).for_each(|(name, place)| _ = names.entry(name).or_insert(place));
        names
            .into_iter()
            .map(|((sort, name), place)| (sort, name, super::position(&self.pack.sources, place)))
            .collect()
    }

    /// Every form of a class, in a profile or else in `default`.
    ///
    /// # Errors
    /// If there is no such class or profile, or an entry has an error.
    pub fn forms(&self, class: &str, profile: Option<&str>) -> Result<Vec<String>, Error> {
        forms(&self.pack, class, profile)
    }
}

/// As [`Catalogue::forms`].
pub(crate) fn forms(pack: &Pack, class: &str, profile: Option<&str>) -> Result<Vec<String>, Error> {
    let Pack { layers, sources, settings, .. } = pack;
    let (classes, name) = (dsl::classes(layers, sources, &settings.kinds(), profile)?, class.trim_start_matches('@'));
    let known = layers.iter().flat_map(|layer| &layer.classes).map(|own| own.name.as_str());
    let class = classes.find(name, Place::default()).map_err(|_| Error::unknown("class", name, known))?;
    classes.listed(class, &settings.folder(), &settings.inflections).map_err(|problems| Error::pack(problems, sources))
}
