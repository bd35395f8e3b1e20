//! The outline of a rule file. A word's role follows from the few tokens about it, so an error costs only those.

use std::sync::LazyLock;

use regex::{Match, Regex};
use rustc_hash::FxHashMap;

use super::{Act, Keywords, Mention, Role};
use crate::dsl::vocabulary::ITEM_WORDS;

/// The keywords that can name nothing.
const RESERVED: [&str; 22] = [
    "let", "find", "when", "unless", "join", "absorb", "kind", "cancel", "reach", "drop", "ignore", "disable", "test",
    "miss", "if", "else", "and", "or", "not", "has", "next", "prev",
];
/// The tokens after which a set goes on.
const OPEN: [&str; 8] = ["=", "|", "-", "&", ",", "if", "else", "not"];
/// The other tokens that a set must follow.
const BEFORE_SET: [&str; 10] = ["(", "[", ":", "when", "unless", "join", "absorb", "at", "aside", "and"];
const LEVELS: [&str; 4] = ["statement", "clause", "list", "phrase"];
const MARKS: [&str; 3] = ["starts", "ends", "continues"];

/// The stretch of an item that is being read.
#[derive(Clone, Copy, PartialEq)]
enum Zone {
    Head,
    Body,
    /// After `where`.
    Conditions,
    /// After `test` or `miss`, and then after its text.
    BeforeSentence,
    AfterSentence,
    Expectations,
}

type Reading = (Role, Act);

struct Reader<'a> {
    text: &'a str,
    /// Without comments.
    tokens: Vec<Match<'a>>,
    item: usize,
    zone: Zone,
    depth: usize,
    /// What a name is, if one comes next.
    expected: Option<Reading>,
    /// What the last token was expected to be. A comma makes the next the same.
    listed: Option<Reading>,
}

pub(super) fn outline(text: &str) -> Vec<Mention> {
    read(text).0
}

/// The keywords that come after a text, if an item or a statement starts there.
pub(in crate::lsp) fn opening(text: &str) -> Option<Keywords> {
    let (reader, line) = (read(text).1, text.rsplit('\n').next().unwrap_or_default());
    match reader.tokens.last().map_or("", Match::as_str) {
        "{" => Some(Keywords::Body),
        last if OPEN.contains(&last) || BEFORE_SET.contains(&last) => None,
        _ if reader.depth == 0 => line.is_empty().then_some(Keywords::Item),
        _ => line.trim().is_empty().then_some(Keywords::Body),
    }
}

fn read(text: &str) -> (Vec<Mention>, Reader<'_>) {
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        let tokens = [
            r"#[^\r\n]*",
            r#""(?:\\.|[^"\\\r\n])*"?"#,
            r"/(?:\\.|[^/\\\r\n])*/?",
            r"[A-Z][A-Za-z0-9]*(?:=[A-Za-z0-9]*)?",
            r"[@$]?\w+",
            r"\S",
        ];
        Regex::new(&tokens.join("|")).expect("it is valid")
    });
    let (comments, tokens): (Vec<_>, _) = TOKEN.find_iter(text).partition(|own| own.as_str().starts_with('#'));
    let mut reader = Reader { text, tokens, item: 0, zone: Zone::Body, depth: 0, expected: None, listed: None };
    let mention = |token: Match, (role, act), item| {
        let name = token.as_str().trim_start_matches(['@', '$']).to_owned();
        Mention { span: token.range(), name, role, act, item }
    };
    let mut mentions = Vec::new();
    for at in 0..reader.tokens.len() {
        mentions.extend(reader.read(at).map(|reading| mention(reader.tokens[at], reading, reader.item)));
    }
    mentions.chunk_by_mut(|one, other| one.item == other.item).for_each(bind_locals);
    mentions.extend(comments.into_iter().map(|own| mention(own, (Role::Comment, Act::Reads), own.start())));
    mentions.sort_by_key(|own| own.span.start);
    (mentions, reader)
}

/// Gives the names that an item binds their roles wherever it reads them. A capture is declared where it first stands.
fn bind_locals(item: &mut [Mention]) {
    let bound = item.iter().filter(|own| matches!(own.role, Role::Parameter | Role::Variable));
    let mut locals: FxHashMap<_, _> = bound.rev().map(|own| (own.name.clone(), own.role)).collect();
    for mention in item.iter_mut().filter(|own| own.act == Act::Reads) {
        match (mention.role, locals.get(&mention.name)) {
            (Role::Name | Role::Capture, Some(&role)) if role != Role::Capture => mention.role = role,
            (Role::Capture, None) => {
                mention.act = Act::Declares;
                locals.insert(mention.name.clone(), Role::Capture);
            }
            _ => {}
        }
    }
}

fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| first.is_lowercase() || first == '_') && !RESERVED.contains(&token)
}

impl<'a> Reader<'a> {
    /// The token so many from this one, or nothing.
    fn token(&self, at: usize, step: isize) -> &'a str {
        at.checked_add_signed(step).and_then(|at| self.tokens.get(at)).map_or("", Match::as_str)
    }

    fn expect(&mut self, role: Role) {
        self.expected = Some((role, Act::Reads));
    }

    fn read(&mut self, at: usize) -> Option<Reading> {
        let (token, mut expected) = (self.token(at, 0), self.expected.take());
        let listed = std::mem::replace(&mut self.listed, expected);
        if self.zone == Zone::AfterSentence
            && expected.is_none()
            && !["in", "surface", "both", ",", "{"].contains(&token)
            && (!is_name(token) || self.follows_line_break(at))
        {
            self.zone = Zone::Body;
        }
        if self.starts_item(at, expected) {
            (self.item, self.zone, self.depth) = (self.tokens[at].start(), Zone::Body, 0);
            expected = Some((Role::Keyword(Keywords::Item), Act::Declares));
        }
        let role = match token.chars().next()? {
            '"' if self.zone == Zone::BeforeSentence => {
                self.zone = Zone::AfterSentence;
                Role::Sentence
            }
            '"' => Role::Text,
            '/' => Role::Regex,
            '@' => Role::Class,
            '$' => Role::Capture,
            '0'..='9' => Role::Number,
            'A'..='Z' => Role::Tag,
            first if first.is_alphabetic() || first == '_' => return Some(self.word(at, expected)),
            _ => {
                self.sign(at, expected, listed);
                return None;
            }
        };
        Some((role, Act::Reads))
    }

    /// An item starts where the last may end. After an error, one is still known by its look at the start of a line.
    fn starts_item(&self, at: usize, expected: Option<Reading>) -> bool {
        let [before, word, name, then] = [-1, 0, 1, 2].map(|step| self.token(at, step));
        if !ITEM_WORDS.contains(&word) && word != "miss" || matches!(before, "override" | "early") {
            return false;
        }
        let is_head = match word {
            "define" | "path" | "override" | "early" => true,
            "disable" | "test" | "miss" => false,
            _ => ["on", "in", "except", "extends", "{"].contains(&then),
        };
        let starts_line = at == 0 || self.text[..self.tokens[at].start()].ends_with('\n');
        self.depth == 0 && expected.is_none() && !OPEN.contains(&before) || starts_line && is_head && is_name(name)
    }

    fn sign(&mut self, at: usize, expected: Option<Reading>, listed: Option<Reading>) {
        let is_relation = |reading: Option<Reading>| reading.is_some_and(|(role, _)| role == Role::Relation);
        let (sign, before) = (self.token(at, 0), self.token(at, -1));
        match sign {
            "(" | "[" | "{" => self.depth += 1,
            ")" | "]" | "}" => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        match sign {
            "<" | ">" => self.expect(Role::Relation),
            "!" | "{" if is_relation(expected) => self.expected = expected,
            ":" if is_relation(listed) => self.expected = listed,
            "," => self.expected = listed,
            "{" if self.zone == Zone::AfterSentence => self.zone = Zone::Expectations,
            "{" | "}" => self.zone = Zone::Body,
            "(" if matches!(listed, Some((Role::Name, _))) => self.expected = Some((Role::Parameter, Act::Declares)),
            "(" if before == "profile" => self.expect(Role::Profile),
            "(" if ["is", "cues", "scopes"].contains(&before)
                && self.tokens[at - 1].end() == self.tokens[at].start() =>
            {
                self.expect(Role::Kind);
            }
            _ => {}
        }
    }

    fn word(&mut self, at: usize, expected: Option<Reading>) -> Reading {
        let word = self.token(at, 0);
        let keywords = match (expected, self.zone) {
            (Some((Role::Keyword(Keywords::Item), act)), _) => {
                self.item_word(word, act);
                Keywords::Item
            }
            // A rule may be called `next`, but a half-typed line does not take the next one's keyword for its name.
            (Some(reading), _) if !RESERVED.contains(&word) || !self.follows_line_break(at) => return reading,
            (_, Zone::BeforeSentence) if !RESERVED.contains(&word) => return (Role::Other, Act::Reads),
            (_, Zone::Head) if !RESERVED.contains(&word) => Keywords::Head,
            (_, Zone::AfterSentence) => Keywords::Test,
            (_, Zone::Expectations) if word != "test" && word != "miss" => Keywords::Expectation,
            _ if RESERVED.contains(&word) => Keywords::Body,
            _ if self.is_in_mark(at) => return (Role::Keyword(Keywords::Mark), Act::Reads),
            (_, Zone::Conditions) if self.compares(at) => return (Role::Keyword(Keywords::Condition), Act::Reads),
            _ => {
                match word {
                    "where" => self.zone = Zone::Conditions,
                    "match" | "words" | "without" => self.zone = Zone::Body,
                    _ => {}
                }
                self.expected = (word == "say").then_some((Role::Keyword(Keywords::Saying), Act::Reads));
                return (Role::Name, Act::Reads);
            }
        };
        // A comma after a keyword lists nothing.
        self.listed = None;
        match word {
            "on" | "kind" | "cancel" => self.expect(Role::Kind),
            "in" | "except" | "extends" => self.expect(Role::Profile),
            "disable" => self.expect(Role::Rule),
            "reach" => self.expect(Role::Keyword(Keywords::Reach)),
            "let" | "find" => self.expected = Some((Role::Variable, Act::Declares)),
            "test" | "miss" => self.zone = Zone::BeforeSentence,
            _ => {}
        }
        (Role::Keyword(keywords), Act::Reads)
    }

    /// Whether a word is one of `clause starts at`, or stands where the second of those must.
    fn is_in_mark(&self, at: usize) -> bool {
        let [second_last, last, word, next] = [-2, -1, 0, 1].map(|step| self.token(at, step));
        let starts_statement = |at| self.depth > 0 && (second_last == "{" || self.follows_line_break(at));
        LEVELS.contains(&word) && MARKS.contains(&next)
            || LEVELS.contains(&last)
                && (MARKS.contains(&word) || starts_statement(at - 1) && !self.follows_line_break(at))
            || MARKS.contains(&last) && word == "at"
            || [[word, next], [last, word]].contains(&["set", "aside"])
    }

    /// Whether a word follows the name with which a condition starts.
    fn compares(&self, at: usize) -> bool {
        let name = if self.token(at, -1) == "not" { -2 } else { -1 };
        self.token(at, name).starts_with('$') && ["where", "and", ","].contains(&self.token(at, name - 1))
    }

    fn follows_line_break(&self, at: usize) -> bool {
        at > 0 && self.text[self.tokens[at - 1].end()..self.tokens[at].start()].contains('\n')
    }

    fn item_word(&mut self, word: &str, act: Act) {
        self.expected = match word {
            "override" => Some((Role::Keyword(Keywords::Item), Act::Overrides)),
            "early" => Some((Role::Keyword(Keywords::Item), act)),
            "define" | "path" => Some((Role::Name, act)),
            "part" => Some((Role::Part, act)),
            "disable" | "test" | "miss" => None,
            _ => {
                self.zone = Zone::Head;
                Some((if word == "profile" { Role::Profile } else { Role::Rule }, act))
            }
        };
    }
}
