//! Chooses a detector's pack, profile, parser and terms.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use crate::assertion::{Term, TermSet, Terms};
use crate::details::Section;
use crate::detector::{Detector, Family, Switching};
use crate::dsl::DEFAULT_PROFILE;
use crate::error::Error;
use crate::language::{self, AUTO};
use crate::learnt::Model;
use crate::pack::{Location, Pack, bare_language};
use crate::syntax::{BuiltinParser, Parser};
use crate::text::Stars;

/// The pack that the built-in languages extend.
const SHARED: &str = "ud";

/// Where dependency trees come from.
#[derive(Clone, Default)]
#[non_exhaustive]
pub enum ParserChoice {
    /// The model that the pack names or inherits. A pack that has none runs on word order alone.
    #[default]
    Builtin,
    /// No trees: rules run on word order alone.
    None,
    /// A UDPipe 1 model in this file. It needs the cargo feature `udpipe`.
    Udpipe(PathBuf),
    /// A parser of the caller's own.
    Custom(Arc<dyn Parser>),
}

impl FromStr for ParserChoice {
    type Err = Error;

    /// Reads the command line's spellings.
    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "builtin" => Ok(Self::Builtin),
            "none" => Ok(Self::None),
            _ => match name.strip_prefix("udpipe:").filter(|file| !file.is_empty()) {
                Some(file) => Ok(Self::Udpipe(file.into())),
                None => Err(Error::unknown("parser", name, ["builtin", "none", "udpipe:FILE"])),
            },
        }
    }
}

#[cfg(feature = "udpipe")]
fn udpipe(file: &Path) -> Result<Arc<dyn Parser>, Error> {
    let bytes = crate::pack::Location::Disk(file.into()).read_model()?.into_owned();
    Ok(Arc::new(crate::syntax::UdpipeParser::from_bytes(bytes).map_err(|reason| Error::file(file, reason))?))
}

#[cfg(not(feature = "udpipe"))]
fn udpipe(_: &Path) -> Result<Arc<dyn Parser>, Error> {
    Err(Error::Options("this build cannot load UDPipe models; build negspec with `--features udpipe`".to_owned()))
}

/// A user's pack that looks for a pair of stars, as in `\*neg\*`, must be shown them.
fn stars(pack: &Pack) -> Stars {
    let own = pack.own_checksum.iter().flat_map(|_| &pack.sources[pack.own_sources..]);
    let has_pair = own.flat_map(|source| source.text.lines()).any(|line| line.matches("\\*").nth(1).is_some());
    if has_pair { Stars::Text } else { Stars::Emphasis }
}

/// The options of a [`Detector`]. It needs a language, a preset or a folder of rules.
///
/// ```
/// use negspec::{Detector, ParserChoice};
///
/// let detector = Detector::builder().language("en").parser(ParserChoice::None).terms(["fever", "cough"]).build()?;
/// let analysis = detector.analyze("Cough, but no fever.")?;
/// let negated: Vec<bool> = analysis.targets.iter().map(|mention| mention.negated()).collect();
/// assert_eq!(negated, [false, true]);
/// # Ok::<(), negspec::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Builder {
    language: Option<String>,
    preset: Option<String>,
    rules: Option<PathBuf>,
    profile: Option<String>,
    parser: ParserChoice,
    terms: Option<Arc<[Term]>>,
    exact_terms: bool,
    term_set: Option<TermSet>,
    sections: Vec<String>,
    doubt: bool,
    model: Option<Model>,
    pattern: Option<crate::Pattern>,
}

impl Detector {
    /// A detector for a built-in language or for `auto`, with the default options.
    ///
    /// # Errors
    /// If the language is not one of [`languages`](crate::languages).
    pub fn new(language: &str) -> Result<Self, Error> {
        Self::builder().language(language).build()
    }

    /// Starts a detector with other options.
    pub fn builder() -> Builder {
        Builder::default()
    }
}

/// What a manifest records of a [`Builder`].
#[cfg(feature = "formats")]
pub(crate) struct Chosen<'a> {
    /// The options that name no file, as the command calls them.
    pub named: [(&'static str, Option<String>); 7],
    pub term_set: Option<TermSet>,
    pub rules: Option<&'a Path>,
    pub parser: &'a ParserChoice,
    pub terms: Option<&'a [Term]>,
    pub model: Option<&'a Model>,
}

impl Builder {
    /// The text's language, as a code such as `en`. Alone, it chooses that language's built-in pack.
    /// With `auto`, each text gets the pack of the built-in language that it is in.
    pub fn language(mut self, code: impl Into<String>) -> Self {
        self.language = Some(code.into());
        self
    }

    /// A built-in rendering of a published system, such as `negex`, instead of the language's pack.
    pub fn preset(mut self, name: impl Into<String>) -> Self {
        self.preset = Some(name.into());
        self
    }

    /// A folder with a pack of the caller's own. Its manifest says which pack it extends, if any.
    pub fn rules(mut self, folder: impl Into<PathBuf>) -> Self {
        self.rules = Some(folder.into());
        self
    }

    /// The annotation guideline to follow, instead of `default`.
    pub fn profile(mut self, name: impl Into<String>) -> Self {
        self.profile = Some(name.into());
        self
    }

    /// Where dependency trees come from.
    pub fn parser(mut self, parser: ParserChoice) -> Self {
        self.parser = parser;
        self
    }

    /// Terms whose mentions become targets.
    pub fn terms(mut self, terms: impl IntoIterator<Item = impl Into<Term>>) -> Self {
        self.terms = Some(terms.into_iter().map(Into::into).collect());
        self
    }

    /// Whether the [`terms`](Self::terms) match only as they are written: with no inflections, negating affixes, stems,
    /// gaps or regular expressions.
    pub fn exact_terms(mut self, exact: bool) -> Self {
        self.exact_terms = exact;
        self
    }

    /// A built-in list of terms, which come before any others. It brings its language.
    pub fn term_set(mut self, set: TermSet) -> Self {
        self.term_set = Some(set);
        self
    }

    /// A learnt model that revises the rules' answers. Its language and profile apply unless others are given.
    pub fn model(mut self, model: Model) -> Self {
        self.model = Some(model);
        self
    }

    /// Reports findings and terms only in these categories of section, such as `impression`. `none` is the text
    /// outside all sections. Targets that the caller gives are answered wherever they are.
    pub fn sections(mut self, categories: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let plain = |name: &str| name.trim().to_lowercase().replace([' ', '-'], "_");
        self.sections = categories.into_iter().map(|name| plain(name.as_ref())).collect();
        self
    }

    /// Whether each target gets a [`Doubt`](crate::Doubt). No status changes.
    pub fn doubt(mut self, doubt: bool) -> Self {
        self.doubt = doubt;
        self
    }

    /// Loads, checks and compiles the pack.
    ///
    /// # Errors
    /// If a name is unknown, a file cannot be read, or the pack has errors or is for another language;
    /// or the model was trained over another detector.
    pub fn build(&self) -> Result<Detector, Error> {
        if self.is_auto() && self.is_built_in() {
            self.check_term_set(Some(AUTO))?;
            // It reads no text itself. The shared pack gives it the kinds, and checks the profile and the terms.
            let family = self.for_any_language(true)?.family();
            let front = Self { language: None, ..self.clone() }
                .build_named(Some(SHARED), || Pack::load(Location::built_in(SHARED)))?;
            return Ok(Detector { switching: Switching::Auto(family), ..front });
        }
        let mut detector = self.build_alone()?;
        self.check_term_set(detector.language())?;
        if self.switches()
            && let Some(home) = language::known().find(|known| Some(known.code()) == detector.language())
        {
            detector.switching = Switching::From(home, self.for_any_language(false)?.family());
        }
        Ok(detector)
    }

    /// In a text of another language, a set would find nothing amiss.
    fn check_term_set(&self, language: Option<&str>) -> Result<(), Error> {
        match (self.term_set, language) {
            (Some(set), Some(language)) if language != set.language() => Err(Error::Options(format!(
                "the term set {} is for `{}`, and the language is `{language}`",
                set.name(),
                set.language()
            ))),
            _ => Ok(()),
        }
    }

    fn family(self) -> Arc<Family> {
        Family::new(self.switches(), move |language| self.clone().language(language.code()).build_alone())
    }

    /// A detector that reads all text with the pack that the options name.
    fn build_alone(&self) -> Result<Detector, Error> {
        let language = self.language.as_deref().or(self.term_set.map(TermSet::language)).map(bare_language);
        self.build_named(language.as_deref().filter(|&code| code != SHARED), || self.load_pack())
    }

    /// Builds over the built-in pack of this name as it is precompiled, if that will do, and otherwise over its sources.
    fn build_named(
        &self,
        name: Option<&str>,
        sources: impl FnOnce() -> Result<Pack, Error>,
    ) -> Result<Detector, Error> {
        let is_plain = self.switches() && !self.doubt && self.profile.as_ref().is_none_or(|own| own == DEFAULT_PROFILE);
        match name.filter(|_| is_plain).and_then(Pack::precompiled) {
            Some((pack, program)) => self.build_compiled(&pack, program.into()),
            None => self.build_from(&sources()?),
        }
    }

    fn is_auto(&self) -> bool {
        self.language.as_deref().is_some_and(|code| code.trim().eq_ignore_ascii_case(AUTO))
    }

    /// Whether the options ask for nothing but a language's own pack.
    fn is_built_in(&self) -> bool {
        self.preset.is_none() && self.rules.is_none() && self.model.is_none()
    }

    /// Whether a sentence in another language goes to that one's pack. A pattern names the classes of one pack.
    pub(crate) fn switches(&self) -> bool {
        self.is_built_in() && self.pattern.is_none()
    }

    /// The options for the other built-in languages. A parser from outside is for one language, which must be named.
    fn for_any_language(&self, auto: bool) -> Result<Self, Error> {
        match self.parser {
            ParserChoice::Builtin | ParserChoice::None => Ok(self.clone()),
            _ if auto => {
                Err(Error::Options("a parser of your own is for one language; name that instead of `auto`".to_owned()))
            }
            _ => Ok(self.clone().parser(ParserChoice::Builtin)),
        }
    }

    #[cfg(feature = "formats")]
    pub(crate) fn chooses_pack(&self) -> bool {
        self.language.is_some() || self.term_set.is_some() || !self.is_built_in()
    }

    /// The names of its terms' fields, each once.
    #[cfg(feature = "formats")]
    pub(crate) fn term_fields(&self) -> indexmap::IndexSet<&str> {
        self.terms.as_deref().unwrap_or_default().iter().flat_map(Term::fields).map(|(name, _)| name).collect()
    }

    #[cfg(feature = "formats")]
    pub(crate) fn chosen(&self) -> Chosen<'_> {
        Chosen {
            named: [
                ("lang", self.language.clone()),
                ("preset", self.preset.clone()),
                ("profile", self.profile.clone()),
                ("term-set", self.term_set.map(|set| set.name().to_owned())),
                ("exact-terms", self.exact_terms.then(|| true.to_string())),
                ("doubt", self.doubt.then(|| true.to_string())),
                ("sections", Some(self.sections.join(",")).filter(|names| !names.is_empty())),
            ],
            term_set: self.term_set,
            rules: self.rules.as_deref(),
            parser: &self.parser,
            terms: self.terms.as_deref(),
            model: self.model.as_ref(),
        }
    }

    /// The same options for a detector that finds the matches of a pattern, and nothing else.
    pub(crate) fn searching(self, pattern: &crate::Pattern) -> Self {
        Self { pattern: Some(pattern.clone()), ..self }
    }

    #[cfg(feature = "formats")]
    pub(crate) fn gives_doubt(&self) -> bool {
        self.doubt
    }

    pub(crate) fn chosen_profile(&self) -> Option<&str> {
        self.profile.as_deref().or(self.model.as_ref().map(Model::profile))
    }

    /// The same options for a language that the folder of rules, if there is one, is not for.
    #[cfg(feature = "formats")]
    pub(crate) fn for_other_language(&self, code: &str) -> Self {
        Self { rules: self.rules.clone().filter(|_| code == AUTO), ..self.clone() }.language(code)
    }

    pub(crate) fn load_pack(&self) -> Result<Pack, Error> {
        if self.is_auto() {
            let reason = match self.is_built_in() {
                true => "this works on one pack",
                false => {
                    "`auto` chooses among the built-in packs, and a preset, a model or a pack of your own is for one language"
                }
            };
            return Err(Error::Options(format!("{reason}; name the language")));
        }
        let language = self.language.as_deref().or(self.model.as_ref().and_then(Model::language));
        let language = language.or(self.term_set.map(TermSet::language));
        let mut pack = match (&self.rules, &self.preset, language) {
            (Some(_), Some(_), _) => {
                Err(Error::Options("give either a preset or a folder of rules; a pack can extend a preset".to_owned()))
            }
            (Some(folder), ..) => Pack::folder(folder),
            (_, Some(preset), _) => Pack::preset(preset),
            (.., Some(language)) => Pack::language(language),
            _ => Err(Error::Options(format!(
                "no language was given; the built-in ones are {}",
                crate::languages().join(", ")
            ))),
        }?;
        self.pattern
            .iter()
            .try_for_each(|pattern| pattern.add_to(&mut pack, !matches!(self.parser, ParserChoice::None)))?;
        match (&self.language, &pack.settings.language) {
            (Some(asked), Some(own)) if bare_language(asked) != *own => Err(Error::Options(format!(
                "the language is `{}`, but the rules are for `{own}`",
                asked.escape_debug()
            ))),
            _ => Ok(pack),
        }
    }

    /// Builds over a pack that is already loaded, whichever one the options name. It reads all text with that pack.
    pub(crate) fn build_from(&self, pack: &Pack) -> Result<Detector, Error> {
        self.build_compiled(pack, pack.compile(self.chosen_profile())?.into())
    }

    /// The same for a pack that is also compiled, for the profile that the options name.
    pub(crate) fn build_compiled(&self, pack: &Pack, program: Arc<crate::dsl::Program>) -> Result<Detector, Error> {
        let parser: Option<Arc<dyn Parser>> = match &self.parser {
            ParserChoice::None => None,
            ParserChoice::Udpipe(file) => Some(udpipe(file)?),
            ParserChoice::Custom(parser) => Some(parser.clone()),
            ParserChoice::Builtin => match pack.parser_model()? {
                Some((path, bytes)) => {
                    Some(Arc::new(BuiltinParser::from_bytes(bytes).map_err(|error| Error::file(path, error))?))
                }
                None => None,
            },
        };
        let categories = || program.lexicon.categories().chain([Section::NONE]);
        if let Some(unknown) = self.sections.iter().find(|&name| categories().all(|known| known != name)) {
            return Err(Error::unknown("section", unknown, categories()));
        }
        let settings = &pack.settings;
        let (set, own) = (self.term_set, self.terms.as_deref());
        let terms = || Terms::new(set, own.unwrap_or_default(), self.exact_terms, &program.lexicon, settings);
        let terms = (set.is_some() || own.is_some()).then(terms).transpose()?;
        let language = settings.language.clone().or_else(|| self.language.as_deref().map(bare_language));
        let (model, splitting, overlap) = (self.model.clone(), settings.splitting, settings.overlap);
        let detector = Detector {
            program,
            parser,
            terms,
            sections: self.sections.clone(),
            lookalikes: self.doubt.then(|| pack.lookalikes()).transpose()?,
            model,
            language,
            splitting,
            overlap,
            stars: stars(pack),
            switching: Switching::Never,
        };
        if let Some(model) = &self.model {
            model.check(&detector.origin(pack, self.chosen_profile()), detector.kinds())?;
        }
        Ok(detector)
    }
}
