//! Rules as their author wrote them. Names are not yet resolved.

use crate::diagnostic::Place;

/// A name or a string, with its place.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub place: Place,
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        &self.text
    }
}

/// The phases, in the order in which they run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Phase {
    Veto,
    Cue,
    Scope,
    Profile,
    Event,
    Focus,
    Reference,
    Target,
}

impl Phase {
    pub const ALL: [Self; 8] =
        [Self::Veto, Self::Cue, Self::Scope, Self::Profile, Self::Event, Self::Focus, Self::Reference, Self::Target];

    pub fn name(self) -> &'static str {
        ["veto", "cue", "scope", "profile", "event", "focus", "reference", "target"][self as usize]
    }
}

#[derive(Debug)]
pub(crate) enum Item {
    Definition(Definition),
    Parts(Vec<Name>),
    Disable(Vec<Subject>),
    /// A rule, or one block of a profile.
    Rule(Rule),
    /// A test that belongs to no rule.
    #[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
    Example(Example),
}

#[derive(Debug)]
pub(crate) struct Definition {
    pub name: Name,
    pub overrides: bool,
    pub body: Defined,
}

#[derive(Debug)]
pub(crate) enum Defined {
    Path(Path),
    Set { parameters: Vec<Name>, body: Expr },
}

/// `@class`, or a bare name: a kind after `on`, a rule after `disable`.
#[derive(Debug)]
pub(crate) enum Subject {
    Class(Name),
    Name(Name),
}

#[derive(Debug)]
pub(crate) struct Rule {
    pub phase: Phase,
    pub name: Name,
    pub overrides: bool,
    pub early: bool,
    /// The profile that a profile builds on.
    pub extends: Option<Name>,
    pub on: Vec<Subject>,
    pub only: Vec<Name>,
    pub except: Vec<Name>,
    pub statements: Vec<(Statement, Place)>,
    pub examples: Vec<Example>,
}

#[derive(Debug)]
pub(crate) enum Statement {
    Let { name: Name, value: Expr, required: bool },
    Guard { condition: Expr, wanted: bool },
    Join(Expr),
    Absorb(Expr),
    Kind(Name),
    Cancel(Name),
    Reach(Name),
    Drop,
    Ignore,
    Disable(Vec<Subject>),
}

#[derive(Debug)]
pub(crate) enum Expr {
    Name(Name),
    Class(Name),
    Form(Name),
    Number(usize, Place),
    Call(Name, Vec<Expr>),
    /// Without a start, the walk starts from all words.
    Walk(Option<Box<Expr>>, Path),
    Intersection(Vec<Expr>),
    /// Each term is added if its flag is set, and otherwise taken away.
    Sum(Vec<(bool, Expr)>),
    If {
        value: Box<Expr>,
        condition: Box<Expr>,
        wanted: bool,
    },
    Else(Vec<Expr>),
}

#[derive(Debug)]
pub(crate) enum Path {
    Edge { down: bool, others: bool, relations: Vec<Name> },
    Next,
    Prev,
    Filter(Test),
    Named(Name),
    Sequence(Vec<Path>),
    Either(Vec<Path>),
    Repeat { path: Box<Path>, min: usize, max: Option<usize>, place: Place },
}

#[derive(Debug)]
pub(crate) enum Test {
    Member(Box<Expr>),
    Tag(Name),
    Feature(Name),
    Lemma(Name),
    Regex(Name),
    Has(Box<Path>),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

/// Whether a test runs with the parser, without it, or both ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Parsed,
    Surface,
    Both,
}

/// A `test`, on which its rule must fire, or a `miss`, on which it must not.
#[derive(Debug)]
#[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
pub(crate) struct Example {
    pub fires: bool,
    pub text: Name,
    pub profiles: Vec<Name>,
    pub mode: Mode,
    /// Runs of words and the strings after them, as in `kind speculation cue "not" "excluded"`.
    pub expectations: Vec<(Vec<Name>, Vec<Name>)>,
}
