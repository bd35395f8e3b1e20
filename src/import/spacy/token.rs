//! One token of a pattern of spaCy's `Matcher`.

use serde_json::Value;

use super::english;
use crate::import::expression::{self, Subject};
use crate::notation::inflected;

/// Any token but a stop, so that a gap stays in its sentence.
const ANY: &str = r"\b\w+\b|[^\w\s.?!]";
const NUMBER: &str = r"\b(?:\d+(?:[.,/]\d+)*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b";
/// White space is a token unless it is the one space after a word.
const SPACE: &str = r"[^\S ]\s*| \s+";
/// The marks that are tokens of their own.
const MARKS: &str = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~–—…•·°±×“”‘’«»¿¡→←↑↓≤≥，。；：！？、،؛؟";

/// What a token may be.
#[derive(Default)]
pub(super) struct Token {
    /// Spellings, in any letter case.
    pub words: Vec<String>,
    /// Spellings that count only as a piece of a contraction.
    pub pieces: Vec<String>,
    /// Whether letter case counts in those spellings.
    pub exact_case: bool,
    /// Patterns for tokens that are not white space, and for those that are.
    pub shapes: Vec<String>,
    pub spaces: Vec<String>,
    /// How often it repeats, as in a regular expression.
    pub repeat: String,
}

impl Token {
    /// A token with this text.
    pub fn spelt(text: &str) -> Self {
        let mut token = Self::default();
        token.allow(text);
        token
    }

    pub fn read(token: &Value, is_english: bool, warnings: &mut Vec<String>) -> Result<Self, String> {
        let (mut tests, mut repeat) = (Vec::new(), String::new());
        for (key, value) in token.as_object().ok_or("each token of a pattern is an object")? {
            match (key.to_uppercase().as_str(), value.as_str()) {
                ("OP", Some("1")) => {}
                ("OP", Some(op @ ("?" | "*" | "+"))) => op.clone_into(&mut repeat),
                ("OP", Some(op))
                    if op.starts_with('{') && op.chars().all(|c| c.is_ascii_digit() || "{,}".contains(c)) =>
                {
                    repeat = op.replace("{,", "{0,");
                }
                ("OP", _) => {
                    return Err(format!("the operator {value} has no counterpart in a lexicon; write a `veto` rule"));
                }
                (attribute, _) => tests.push(Self::test(attribute, value, is_english, warnings)?),
            }
        }
        match (tests.pop(), tests.is_empty()) {
            (test, true) => Ok(Self { repeat, ..test.unwrap_or_else(|| Self::any(ANY, is_english)) }),
            _ => Err("a lexicon cannot test two attributes of one token; write a `cue` rule".to_owned()),
        }
    }

    pub fn is_optional(&self) -> bool {
        matches!(self.repeat.as_str(), "?" | "*") || self.repeat.starts_with("{0")
    }

    /// Whether it can be something other than white space.
    pub fn is_visible(&self) -> bool {
        !(self.words.is_empty() && self.pieces.is_empty() && self.shapes.is_empty())
    }

    /// Whether it can be this piece of a contraction.
    pub fn has(&self, piece: &str) -> bool {
        self.words.iter().chain(&self.pieces).any(|own| own.eq_ignore_ascii_case(piece))
    }

    fn allow(&mut self, text: &str) {
        if !text.contains(char::is_whitespace) {
            self.words.extend((!text.is_empty()).then(|| text.replace('’', "'")));
        } else if text.trim().is_empty() {
            let escape = |c: char| if c == '\n' { r"\r?\n".to_owned() } else { format!(r"\x{{{:x}}}", u32::from(c)) };
            self.spaces.push(text.replace("\r\n", "\n").chars().map(escape).collect());
        }
    }

    /// A shape that every piece of a contraction has.
    fn any(shape: &str, is_english: bool) -> Self {
        Self::shaped(shape).with_pieces(|_| is_english)
    }

    fn shaped(shape: &str) -> Self {
        Self { shapes: vec![shape.to_owned()], ..Self::default() }
    }

    fn with_pieces(mut self, matches: impl Fn(&str) -> bool) -> Self {
        let endings = english::ENDINGS.iter().map(|(ending, _)| *ending).chain(english::CLITICS);
        self.pieces.extend(english::hosts().chain(endings).filter(|piece| matches(piece)).map(str::to_owned));
        self
    }

    fn test(attribute: &str, value: &Value, is_english: bool, warnings: &mut Vec<String>) -> Result<Self, String> {
        let shape = match (attribute, value.as_bool()) {
            ("LOWER", _) => return Self::spelling(value, false, is_english),
            ("TEXT" | "ORTH", _) => return Self::spelling(value, true, is_english),
            ("NORM", _) => {
                let mut token = Self::spelling(value, false, is_english)?;
                token.words.retain(|word| !(is_english && english::has_other_norm(word)));
                return Ok(if is_english { token.with_same_norm() } else { token });
            }
            ("LEMMA", _) if is_english => {
                let mut token = Self::spelling(value, false, is_english)?;
                if !token.shapes.is_empty() {
                    return Err("LEMMA must list its words".to_owned());
                }
                warnings.push("LEMMA is matched by a list of its forms; check them in lexicon.yaml".to_owned());
                token.words = token.words.iter().flat_map(|lemma| inflected(lemma)).collect();
                return Ok(token.with_same_norm());
            }
            ("IS_SPACE", Some(true)) => return Ok(Self { spaces: vec![SPACE.to_owned()], ..Self::default() }),
            ("IS_SPACE", Some(false)) => return Ok(Self::any(ANY, is_english)),
            ("IS_PUNCT", Some(false)) => return Ok(Self::any(r"\b\w+\b", is_english)),
            ("IS_DIGIT", Some(true)) => r"\b\d+\b",
            ("LIKE_NUM", Some(true)) => NUMBER,
            ("IS_ALPHA", Some(true)) => {
                return Ok(Self::shaped(r"\b\pL+\b").with_pieces(|piece| is_english && !piece.contains('\'')));
            }
            ("IS_PUNCT", Some(true)) => r"[\pP--[.'’]]|[.'’]\B|\B['’]",
            ("IS_UPPER", Some(true)) => r"(?-i:\b\p{Lu}+\b)",
            ("IS_LOWER", Some(true)) => r"(?-i:\b\p{Ll}+\b)",
            ("IS_TITLE", Some(true)) => r"(?-i:\b\p{Lu}\p{Ll}*\b)",
            _ => return Err(format!("a lexicon cannot test {attribute}: {value}; write a `cue` rule")),
        };
        Ok(Self::shaped(shape))
    }

    /// Adds the English tokens whose norm is one of its words.
    fn with_same_norm(mut self) -> Self {
        for word in self.words.clone().into_iter().chain(self.pieces.clone()) {
            let (words, pieces) = english::with_norm(&word);
            self.words.extend(words.iter().map(ToString::to_string));
            self.pieces.extend(pieces.iter().map(ToString::to_string));
        }
        self
    }

    fn spelling(value: &Value, exact_case: bool, is_english: bool) -> Result<Self, String> {
        let operator = value.as_object().filter(|object| object.len() == 1).and_then(|object| object.iter().next());
        let listed = match (value, operator.map(|(key, operand)| (key.to_uppercase(), operand))) {
            (Value::String(_), _) => std::slice::from_ref(value),
            (_, Some((key, Value::Array(words)))) if key == "IN" => words,
            (_, Some((key, Value::String(regex)))) if key == "REGEX" => {
                return Self::searched(regex, exact_case, is_english);
            }
            _ => return Err(format!("a lexicon cannot test a word for {value}; write a `veto` rule")),
        };
        let mut token = Self::default();
        for word in listed {
            token.allow(word.as_str().ok_or("IN must list strings")?);
        }
        token.words.retain(|word| {
            let lower = word.to_lowercase();
            (exact_case || *word == lower) && !(is_english && english::split(&lower).is_some())
        });
        token.exact_case = exact_case && token.words.iter().any(|word| word.to_lowercase() != word.to_uppercase());
        Ok(token)
    }

    /// A token in which an expression finds a match.
    fn searched(regex: &str, exact_case: bool, is_english: bool) -> Result<Self, String> {
        let flags = if exact_case { "-i" } else { "" };
        let whole = expression::compile(&format!("(?{flags}:{})", expression::adapt(regex, Subject::Text)?))?;
        let mut token = Self { exact_case, ..Self::default() }.with_pieces(|piece| is_english && whole.is_match(piece));
        let marks: String = MARKS.chars().filter(|mark| whole.is_match(mark.encode_utf8(&mut [0; 4]))).collect();
        // Where a mark alone matches, the words that it touches are other tokens.
        let inner = expression::adapt(regex, if marks.is_empty() { Subject::Token } else { Subject::Word })?;
        if expression::can_match(&inner) {
            token.shapes.push(format!(r"(?:\b\w+|\b{{start-half}})(?{flags}:{inner})\w*\b{{end-half}}"));
        }
        // A stop or an apostrophe inside a word or a number is no token.
        let (inner, plain): (String, String) = marks.chars().partition(|mark| ".'’".contains(*mark));
        token.shapes.extend((!plain.is_empty()).then(|| format!("[{}]", regex::escape(&plain))));
        token.shapes.extend((!inner.is_empty()).then(|| format!(r"[{inner}]\B")));
        if whole.is_match(" ") {
            token.spaces.push(SPACE.to_owned());
        } else {
            token.spaces.extend(space(regex)?);
        }
        Ok(token)
    }
}

/// The pattern for the white space in which an expression finds a match, if there is any.
pub(super) fn space(regex: &str) -> Result<Option<String>, String> {
    let inner = expression::adapt(regex, Subject::Space)?;
    let [before, after] = expression::anchors(regex).map(|anchored| if anchored { "" } else { r"\s*" });
    Ok(expression::can_match(&inner).then(|| format!(r"{before}\r?(?:{inner}){after}")))
}
