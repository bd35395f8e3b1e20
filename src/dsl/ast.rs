//! Rules as their author wrote them. Names are not yet resolved.

use serde::{Deserialize, Serialize};

use crate::details::Certainty;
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

/// The phases of a cue, in the order in which they run, and then the sorts of rule that are about a whole sentence.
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
    /// About a target, once its status is settled.
    Detail,
    Boundary,
    /// The first pattern of a cue rule that is on no class, which finds its cues.
    Seed,
    /// What a tool asks: a search, an expression, or a definition under test.
    Probe,
}

impl Phase {
    pub const OF_CUES: [Self; 8] =
        [Self::Veto, Self::Cue, Self::Scope, Self::Profile, Self::Event, Self::Focus, Self::Reference, Self::Target];
    pub const COUNT: usize = Self::Probe as usize + 1;

    pub fn name(self) -> &'static str {
        [
            "veto",
            "cue",
            "scope",
            "profile",
            "event",
            "focus",
            "reference",
            "target",
            "detail",
            "boundary",
            "cue",
            "probe",
        ][self as usize]
    }
}

/// The levels of a sentence's structure, in the order in which they are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Level {
    Aside,
    Phrase,
    List,
    Clause,
    Statement,
}

impl Level {
    /// Those that cut a sentence into stretches, from the finest.
    pub const CUTTING: [Self; 4] = [Self::Phrase, Self::List, Self::Clause, Self::Statement];

    pub fn name(self) -> &'static str {
        ["aside", "phrase", "list", "clause", "statement"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::CUTTING.into_iter().find(|level| level.name() == name)
    }
}

/// What a boundary rule says of its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Starts(Level),
    Ends(Level),
    /// No rule of that level starts one there.
    Continues(Level),
    Aside,
}

impl Mark {
    pub fn level(self) -> Level {
        match self {
            Self::Starts(level) | Self::Ends(level) | Self::Continues(level) => level,
            Self::Aside => Level::Aside,
        }
    }
}

/// What a detail rule says of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub(crate) enum Saying {
    Certainty(Certainty),
    Allergy,
    Reported,
    Relatives,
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
    #[cfg_attr(not(feature = "testing"), allow(dead_code, reason = "only the workbench reads it"))]
    pub examples: Vec<Example>,
}

#[derive(Debug)]
pub(crate) enum Defined {
    Path(Path),
    /// The statements bind names for the body, which is empty unless they all hold.
    Set {
        parameters: Vec<Name>,
        statements: Vec<(Statement, Place)>,
        body: Expr,
    },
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
    Let {
        name: Name,
        value: Expr,
        required: bool,
    },
    Guard {
        condition: Expr,
        wanted: bool,
    },
    Join(Expr),
    Absorb(Expr),
    Kind(Name),
    Cancel(Name),
    Reach(Name),
    Drop,
    Ignore,
    Disable(Vec<Subject>),
    Pattern(Vec<Alternative>),
    Mark(Mark, Expr),
    /// With the words that name the relatives.
    Say(Saying, Option<Expr>),
    /// The statements of the rule that this one overrides.
    AsBefore,
}

impl Rule {
    /// What a boundary rule marks.
    pub fn mark(&self) -> Option<Mark> {
        self.statements.iter().find_map(|(own, _)| if let Statement::Mark(mark, _) = own { Some(*mark) } else { None })
    }
}

/// The clauses of a pattern that must hold together, in one match.
pub(crate) type Alternative = Vec<Clause>;

#[derive(Debug)]
pub(crate) enum Clause {
    Shape(Shape),
    Where(Condition),
    Without(Shape),
}

#[derive(Debug)]
pub(crate) enum Shape {
    /// Each chain is a node, and the links that lead on from it.
    Chains(Vec<(Node, Vec<(Path, Node)>)>),
    Sequence(Vec<Piece>, Place),
}

/// One word of a pattern. Its name is written with its `$`.
#[derive(Debug)]
pub(crate) struct Node {
    pub name: Option<Name>,
    pub test: Option<Test>,
    /// The test is a bare class or form, and so takes a whole entry of the lexicon.
    pub is_entry: bool,
}

#[derive(Debug)]
pub(crate) enum Piece {
    Word(Node),
    Repeat {
        piece: Box<Piece>,
        min: usize,
        max: Option<usize>,
        place: Place,
    },
    Either(Vec<Vec<Piece>>),
    /// A name for all the words that a repeat or a group takes.
    Span(Name, Box<Piece>),
    Start,
    End,
}

#[derive(Debug)]
pub(crate) struct Condition {
    pub name: Name,
    pub comparison: Comparison,
    pub wanted: bool,
    pub other: Expr,
}

#[derive(Debug)]
pub(crate) enum Comparison {
    Before,
    After,
    In,
    Same(Name),
}

#[derive(Debug)]
pub(crate) enum Expr {
    Name(Name),
    /// A name with its `$`.
    Capture(Name),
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
    /// In rules that several languages share, the language of the text.
    pub language: Option<Name>,
    pub text: Name,
    pub profiles: Vec<Name>,
    pub mode: Mode,
    /// Runs of words and the strings after them, as in `kind speculation cue "not" "excluded"`.
    pub expectations: Vec<(Vec<Name>, Vec<Name>)>,
}
