//! The notation of a lexicon form: `{a,b}` alternatives, `[cue]` brackets, a `*` stem, `\` escapes.

use std::ops::Range;

/// The most forms that one entry may stand for.
pub(super) const MAX_EXPANSION: usize = 20_000;

/// A form's characters, each with its offset and whether it is escaped.
fn characters(form: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let mut rest = form.char_indices();
    std::iter::from_fn(move || match rest.next()? {
        (at, '\\') => Some(rest.next().map_or((at, '\\', true), |(at, c)| (at, c, true))),
        (at, c) => Some((at, c, false)),
    })
}

/// Every choice of a form's alternatives: `rule{s,d} out` gives `rules out` and `ruled out`.
pub(crate) fn expand(form: &str) -> Result<Vec<String>, String> {
    let mut forms = vec![String::new()];
    let mut choices: Option<Vec<&str>> = None;
    let mut from = 0;
    for (at, c, escaped) in characters(form) {
        match (c, &mut choices) {
            _ if escaped => continue,
            ('{', None) => {
                forms.iter_mut().for_each(|head| head.push_str(&form[from..at]));
                choices = Some(Vec::new());
            }
            (',', Some(choices)) => choices.push(&form[from..at]),
            ('}', Some(endings)) => {
                endings.push(&form[from..at]);
                if forms.len() * endings.len() > MAX_EXPANSION {
                    return Err(format!("this stands for more than {MAX_EXPANSION} forms, the limit"));
                }
                forms = forms.iter().flat_map(|head| endings.iter().map(move |end| format!("{head}{end}"))).collect();
                choices = None;
            }
            ('{' | '}', _) => return Err("braces must come in pairs, and cannot nest".to_owned()),
            _ => continue,
        }
        from = at + 1;
    }
    if choices.is_some() {
        return Err("a brace is not closed".to_owned());
    }
    forms.iter_mut().for_each(|head| head.push_str(&form[from..]));
    Ok(forms)
}

/// A form with no alternatives left, and its notation taken out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Form {
    pub text: String,
    /// The bracketed parts. Without any, the whole form counts.
    pub marked: Vec<Range<usize>>,
    /// Where the stem of any letters stands. In `text` it is one `*`.
    pub stem: Option<usize>,
    /// The bytes of its proclitic and of its enclitic.
    clitics: [usize; 2],
}

impl Form {
    pub fn parse(form: &str) -> Result<Self, String> {
        let mut parsed = Self::default();
        let mut open = None;
        for (_, c, escaped) in characters(form) {
            let at = parsed.text.len();
            match (c, open) {
                _ if escaped => parsed.text.push(c),
                ('[', None) => open = Some(at),
                (']', Some(start)) if !parsed.text[start..].trim().is_empty() => {
                    parsed.marked.push(start..at);
                    open = None;
                }
                ('[' | ']', _) => return Err("brackets must come in pairs, with something between them".to_owned()),
                ('*', _) if parsed.stem.replace(at).is_some() => return Err("a form can have only one `*`".to_owned()),
                _ => parsed.text.push(c),
            }
        }
        match open {
            Some(_) => Err("a bracket is not closed".to_owned()),
            None => Ok(parsed),
        }
    }

    /// The form between two clitics, which stay outside its marked part.
    pub fn between(&self, proclitic: &str, enclitic: &str) -> Self {
        let shift = proclitic.len();
        let whole = 0..self.text.len();
        let marked = if self.marked.is_empty() { std::slice::from_ref(&whole) } else { &self.marked };
        Self {
            text: format!("{proclitic}{}{enclitic}", self.text),
            marked: marked.iter().map(|part| part.start + shift..part.end + shift).collect(),
            stem: self.stem.map(|at| at + shift),
            clitics: [shift, enclitic.len()],
        }
    }

    /// What it is a spelling of: its text, that without clitics, and its marked part if that is whole words.
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let bare = self.clitics[0]..self.text.len() - self.clitics[1];
        let is_whole = |part: &&Range<usize>| {
            self.marked.len() == 1
                && self.text[bare.start..part.start].chars().next_back().is_none_or(char::is_whitespace)
                && self.text[part.end..bare.end].chars().next().is_none_or(char::is_whitespace)
        };
        let part = self.marked.first().filter(is_whole).cloned();
        [0..self.text.len(), bare].into_iter().chain(part).map(|range| &self.text[range])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alternatives_multiply() {
        assert_eq!(expand("{no,any} sign{,s}").unwrap(), ["no sign", "no signs", "any sign", "any signs"]);
        assert!(expand("a{b{c}}").is_err());
        assert!(expand(&"{a,b}".repeat(40)).is_err());
    }

    #[test]
    fn notation_is_taken_out_unless_escaped() {
        let form = Form::parse("[un]*able").unwrap();
        assert_eq!((form.text.as_str(), &form.marked[0], form.stem), ("un*able", &(0..2), Some(2)));
        assert_eq!(Form::parse(r"\[x\]").unwrap().text, "[x]");
    }
}
