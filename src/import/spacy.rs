//! spaCy's phrases and token patterns, as forms where they are lists of words and else as patterns.

use serde_json::Value;

use super::expression::{self, Subject};
use super::notation::{choice, inflected, literal};
use super::trigger::Entries;

/// The words from which spaCy's English tokeniser splits `n't`.
const CONTRACTED: &str = "{do,does,did,is,was,are,were,has,have,had,could,would,should,must,need,might,ca,wo,ai}";
/// Any token but a stop, so that a gap stays in its sentence.
const ANY: &str = r"\b\w+\b|[^\w\s.?!]";
const NUMBER: &str = r"\b(?:\d+(?:[.,/]\d+)*|zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b";
/// A pattern of more words than this in all is written as a regular expression.
const MAX_LISTED: usize = 1_500;

enum Test {
    Words(Vec<String>),
    Regex(String),
}

struct Token {
    test: Test,
    /// How often it repeats, as in a regular expression.
    repeat: String,
}

/// A phrase, which spaCy compares in lower case.
pub(super) fn phrase(phrase: &str, language: &str) -> Entries {
    let slots: Vec<_> = phrase.split_whitespace().map(|word| vec![literal(&word.to_lowercase())]).collect();
    Entries { forms: forms(&slots, language), patterns: Vec::new() }
}

/// A pattern of spaCy's `Matcher`.
pub(super) fn pattern(tokens: &[Value], language: &str, warnings: &mut Vec<String>) -> Result<Entries, String> {
    let mut tokens = tokens.iter().map(|own| token(own, language, warnings)).collect::<Result<Vec<_>, _>>()?;
    let optional = |token: &Token| matches!(token.repeat.as_str(), "?" | "*") || token.repeat.starts_with("{0");
    let impossible = |token: &Token| matches!(&token.test, Test::Words(words) if words.is_empty());
    tokens.retain(|token| !(optional(token) && impossible(token)));
    if tokens.iter().any(impossible) {
        warnings.push("this never matches, here or in spaCy: a token has no spaces, and LOWER no capitals".to_owned());
        return Ok(Entries::default());
    }
    if tokens.iter().all(optional) {
        return Err("the pattern needs a token that is not optional".to_owned());
    }
    let slot = |token: &Token| match (&token.test, token.repeat.as_str()) {
        (Test::Words(words), "" | "?") => {
            Some(words.iter().map(|word| literal(word)).chain(optional(token).then(String::new)).collect::<Vec<_>>())
        }
        _ => None,
    };
    let slots = tokens.iter().map(slot).collect::<Option<Vec<_>>>();
    if let Some(slots) =
        slots.filter(|slots| slots.iter().flatten().map(|word| word.len() + 2).sum::<usize>() <= MAX_LISTED)
    {
        return Ok(Entries { forms: forms(&slots, language), patterns: Vec::new() });
    }
    let piece = |Token { test, repeat }: &Token| {
        let test = match test {
            Test::Words(words) => any_word(words),
            Test::Regex(regex) => regex.clone(),
        };
        if repeat.is_empty() { format!(r"(?:{test})\s*") } else { format!(r"(?:(?:{test})\s*){repeat}") }
    };
    Ok(Entries::pattern(tokens.iter().map(piece).collect()))
}

/// The forms for a row of slots, each with its choices. spaCy cuts `didn't` and `cannot` in two, and lexicons do not.
fn forms(slots: &[Vec<String>], language: &str) -> Vec<String> {
    let has = |slot: &[String], word: &str| language == "en" && slot.iter().any(|own| own == word);
    let written = |slots: &[Vec<String>]| -> String {
        let slot = |slot: &Vec<String>| match has(slot, "n't") {
            true => {
                let spaced = slot.iter().map(|word| if word == "n't" { word.clone() } else { format!(" {word}") });
                choice(spaced.collect::<Vec<_>>().iter().map(String::as_str))
            }
            false => format!(" {}", choice(slot.iter().map(String::as_str))),
        };
        slots.iter().map(slot).collect()
    };
    let Some((first, rest)) = slots.split_first() else { return vec![String::new()] };
    let mut forms = Vec::new();
    let whole_words: Vec<_> =
        first.iter().map(String::as_str).filter(|&word| word != "n't" || language != "en").collect();
    forms.extend((!whole_words.is_empty()).then(|| choice(whole_words) + &written(rest)));
    forms.extend(has(first, "n't").then(|| format!("{CONTRACTED}[n't{}]", written(rest))));
    forms.extend(has(first, "not").then(|| format!("can[not{}]", written(rest))));
    let fused = (1..slots.len()).find(|&at| has(&slots[at - 1], "can") && has(&slots[at], "not"));
    forms.extend(
        fused.map(|at| format!("{} cannot{}", written(&slots[..at - 1]), written(&slots[at + 1..])).trim().to_owned()),
    );
    forms
}

fn any_word(words: &[String]) -> String {
    let edge = |letter: Option<char>| if letter.is_some_and(char::is_alphanumeric) { r"\b" } else { "" };
    let bounded = |word: &String| match word.as_str() {
        "n't" => r"n['’]t\b".to_owned(),
        _ => format!("{}{}{}", edge(word.chars().next()), regex::escape(word), edge(word.chars().last())),
    };
    words.iter().map(bounded).collect::<Vec<_>>().join("|")
}

fn token(token: &Value, language: &str, warnings: &mut Vec<String>) -> Result<Token, String> {
    let (mut tests, mut repeat) = (Vec::new(), String::new());
    for (key, value) in token.as_object().ok_or("each token of a pattern is an object")? {
        match (key.to_uppercase().as_str(), value.as_str()) {
            ("OP", Some("1")) => {}
            ("OP", Some(op @ ("?" | "*" | "+"))) => op.clone_into(&mut repeat),
            ("OP", Some(op)) if op.starts_with('{') && op.chars().all(|c| c.is_ascii_digit() || "{,}".contains(c)) => {
                repeat = op.replace("{,", "{0,");
            }
            ("OP", _) => {
                return Err(format!("the operator {value} has no counterpart in a lexicon; write a `veto` rule"));
            }
            (attribute, _) => tests.push(test(attribute, value, language, warnings)?),
        }
    }
    match (tests.pop(), tests.is_empty()) {
        (test, true) => Ok(Token { test: test.unwrap_or_else(|| Test::Regex(ANY.to_owned())), repeat }),
        _ => Err("a lexicon cannot test two attributes of one token; write a `cue` rule".to_owned()),
    }
}

fn test(attribute: &str, value: &Value, language: &str, warnings: &mut Vec<String>) -> Result<Test, String> {
    let shape = match (attribute, value.as_bool()) {
        ("LOWER" | "NORM" | "TEXT" | "ORTH", _) => return spelling(value, matches!(attribute, "TEXT" | "ORTH")),
        ("LEMMA", _) if language == "en" => {
            let Test::Words(lemmas) = spelling(value, false)? else {
                return Err("LEMMA must list its words".to_owned());
            };
            warnings.push("LEMMA is matched by a list of its forms; check them in lexicon.yaml".to_owned());
            return Ok(Test::Words(lemmas.iter().flat_map(|lemma| inflected(lemma)).collect()));
        }
        ("IS_SPACE", Some(true)) => r"\s*",
        ("IS_SPACE", Some(false)) => ANY,
        ("IS_DIGIT", Some(true)) => r"\b\d+\b",
        ("LIKE_NUM", Some(true)) => NUMBER,
        ("IS_ALPHA", Some(true)) => r"\b\pL+\b",
        ("IS_PUNCT", Some(true)) => r"\pP",
        ("IS_PUNCT", Some(false)) => r"\b\w+\b",
        ("IS_UPPER", Some(true)) => r"(?-i:\b\p{Lu}+\b)",
        ("IS_LOWER", Some(true)) => r"(?-i:\b\p{Ll}+\b)",
        ("IS_TITLE", Some(true)) => r"(?-i:\b\p{Lu}\p{Ll}*\b)",
        _ => return Err(format!("a lexicon cannot test {attribute}: {value}; write a `cue` rule")),
    };
    Ok(Test::Regex(shape.to_owned()))
}

fn spelling(value: &Value, exact_case: bool) -> Result<Test, String> {
    let flags = if exact_case { "-i" } else { "" };
    let operator = value.as_object().filter(|object| object.len() == 1).and_then(|object| object.iter().next());
    let listed = match (value, operator.map(|(key, operand)| (key.to_uppercase(), operand))) {
        (Value::String(_), _) => std::slice::from_ref(value),
        (_, Some((key, Value::Array(words)))) if key == "IN" => words,
        (_, Some((key, Value::String(regex)))) if key == "REGEX" => {
            return Ok(Test::Regex(format!(r"\b\w*(?{flags}:{})\w*\b", expression::adapt(regex, Subject::Token)?)));
        }
        _ => return Err(format!("a lexicon cannot test a word for {value}; write a `veto` rule")),
    };
    let words = listed.iter().map(|word| word.as_str().map(str::to_owned)).collect::<Option<Vec<_>>>();
    let mut words = words.ok_or("IN must list strings")?;
    words.retain(|word| {
        !word.is_empty() && !word.contains(char::is_whitespace) && (exact_case || *word == word.to_lowercase())
    });
    let has_case = exact_case && words.iter().any(|word| word.to_lowercase() != word.to_uppercase());
    Ok(if has_case { Test::Regex(format!("(?-i:{})", any_word(&words))) } else { Test::Words(words) })
}
