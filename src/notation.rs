//! Writes users' words into lexicons and rules, so that they stay words.

use std::sync::LazyLock;

pub(crate) use crate::dsl::notation::{comment, literal, string};
use crate::dsl::notation::{escaped, is_unprintable};
use crate::lexicon::{Inflections, inflect};
use crate::pack::Pack;

/// Lines of a list wrap at about this width.
const WIDTH: usize = 110;

/// English forms that no ending gives, each after its lemma.
const IRREGULAR: [&str; 24] = [
    "be am is are was were been being",
    "become became",
    "begin began begun beginning",
    "child children",
    "come came",
    "diagnosis diagnoses",
    "do does did done doing",
    "feel felt",
    "find found",
    "focus foci focuses focused",
    "get got gotten getting",
    "give gave given",
    "go goes went gone going",
    "have has had",
    "know knew known",
    "leave left",
    "make made",
    "occur occurred occurring",
    "say said",
    "see saw seen seeing",
    "show shown",
    "take took taken",
    "think thought",
    "undergo undergoes underwent undergone",
];

/// A form that matches any one of these.
pub(crate) fn choice<'a>(forms: impl IntoIterator<Item = &'a str>) -> String {
    match forms.into_iter().collect::<Vec<_>>()[..] {
        [only] => only.to_owned(),
        ref several => {
            format!("{{{}}}", several.iter().map(|form| escaped(form, &[','])).collect::<Vec<_>>().join(","))
        }
    }
}

/// A YAML key with a list. The key brings its own indentation.
pub(crate) fn list<'a>(key: &str, items: impl IntoIterator<Item = &'a str>) -> String {
    let (mut text, mut line_start) = (format!("{key}: ["), 0);
    for (number, item) in items.into_iter().map(scalar).enumerate() {
        if number > 0 && text.len() - line_start + item.len() > WIDTH {
            line_start = text.len();
            text += ",\n    ";
        } else if number > 0 {
            text += ", ";
        }
        text += &item;
    }
    text + "]\n"
}

/// A text as an item of a YAML list.
pub(crate) fn scalar(text: &str) -> String {
    let is_word = |c: char| c.is_alphabetic() || c == '_';
    let plain = text.starts_with(is_word) && text.ends_with(is_word) && text.chars().all(|c| is_word(c) || c == ' ');
    if plain && !["null", "true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return text.to_owned();
    }
    if text.contains('\\') && !text.contains(is_unprintable) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let shown = |c: char| if is_unprintable(c) { format!("\\u{:04X}", u32::from(c)) } else { c.to_string() };
    format!("\"{}\"", escaped(text, &['\\', '"']).chars().map(shown).collect::<String>())
}

/// Any text as a name of a class, a rule or a kind.
pub(crate) fn name(text: &str) -> String {
    let letter = |c: char| match c {
        'a'..='z' | '0'..='9' => c.to_string(),
        _ if c.is_alphabetic() => format!("u{:x}", u32::from(c)),
        _ => "_".to_owned(),
    };
    let name: String = text.trim().to_lowercase().chars().take(48).map(letter).collect();
    if name.starts_with(|c: char| c.is_ascii_lowercase()) { name } else { format!("x{name}") }
}

/// The spellings of an English lemma. A cue is found before any tagger runs, so it is matched by these.
pub(crate) fn inflected(lemma: &str) -> Vec<String> {
    static ENDINGS: LazyLock<Inflections> =
        LazyLock::new(|| Pack::language("en").map(|pack| pack.settings.inflections).unwrap_or_default());
    // Endings would turn the shortest words into others, as "be" into "bed".
    let mut forms = if lemma.len() > 2 { inflect(lemma, &ENDINGS) } else { vec![lemma.to_owned()] };
    let irregular = IRREGULAR.iter().filter_map(|forms| forms.strip_prefix(lemma)?.strip_prefix(' '));
    forms.extend(irregular.flat_map(|forms| forms.split(' ')).map(str::to_owned));
    forms.sort();
    forms.dedup();
    forms
}
