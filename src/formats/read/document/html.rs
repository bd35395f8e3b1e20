//! The text that a browser would show of a page. Nothing that the page links to is read.

use std::borrow::Cow;

use encoding_rs::Encoding;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::prose::Prose;
use crate::formats::problem::Flaw;
use crate::formats::read::decode::INVALID;

/// The bytes in which a page may name its encoding.
const HEAD: usize = 16 << 10;
/// The most elements, inside one another, that change how their text is read.
const MAX_OPEN: usize = 64;
/// The elements that have no end tag.
const VOID: &str = "area base br col embed hr img input link meta source track wbr";

pub(super) fn text(bytes: &[u8]) -> Result<String, Flaw> {
    let (html, mut page) = (decode(bytes)?, Page::default());
    for token in tokens(html.as_bytes()) {
        match token {
            Token::StartTag(tag) => page.start(&tag),
            Token::EndTag(tag) => page.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => page.text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    if page.is(Effect::Hidden) {
        return Err(Flaw::whole("a hidden element is never closed, so the rest of the page would be lost"));
    }
    Ok(page.prose.finish())
}

fn tokens(html: &[u8]) -> impl Iterator<Item = Token> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten()
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &str) -> Option<Cow<'a, str>> {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
}

/// A byte order mark or `--encoding` has been applied already. Bytes that are still no UTF-8 are what the page says.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Flaw> {
    let declared = || {
        tokens(&bytes[..bytes.len().min(HEAD)]).find_map(|token| {
            let Token::StartTag(tag) = token else { return None };
            let stated = attribute(&tag, "charset").or_else(|| attribute(&tag, "content"))?;
            Encoding::for_label(stated.rsplit('=').next()?.as_bytes()).filter(|_| *tag.name == *b"meta")
        })
    };
    let text = str::from_utf8(bytes).ok().map(Cow::Borrowed);
    text.or_else(|| declared()?.output_encoding().decode_without_bom_handling_and_without_replacement(bytes))
        .ok_or_else(|| Flaw::whole(INVALID))
}

/// What an element does to the text in it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Hidden,
    Verbatim,
    Bold,
}

impl Effect {
    fn of(name: &str, tag: &StartTag<()>) -> Option<Self> {
        let style = attribute(tag, "style").unwrap_or_default().to_ascii_lowercase().replace(char::is_whitespace, "");
        let is_styled = |rule: &str| style.split(';').any(|own| own.starts_with(rule));
        // What is struck out has been taken back.
        let is_hidden = ["display:none", "text-decoration:line-through"].into_iter().any(is_styled);
        match name {
            _ if is_hidden || attribute(tag, "hidden").is_some() => Some(Self::Hidden),
            "del" | "iframe" | "noscript" | "s" | "script" | "strike" | "style" | "svg" | "template" | "title" => {
                Some(Self::Hidden)
            }
            "pre" | "textarea" => Some(Self::Verbatim),
            _ if is_styled("white-space:pre") => Some(Self::Verbatim),
            "b" | "strong" => Some(Self::Bold),
            _ => None,
        }
    }
}

/// An element with an effect.
struct Open {
    name: String,
    effect: Effect,
    /// How many of the same name are open inside it.
    inner: usize,
}

#[derive(Default)]
struct Page {
    prose: Prose,
    open: Vec<Open>,
    /// Whether the text is a menu's option that was not chosen.
    unchosen: bool,
}

impl Page {
    fn is(&self, effect: Effect) -> bool {
        self.open.iter().any(|open| open.effect == effect)
    }

    fn text(&mut self, text: &str) {
        match self.is(Effect::Verbatim) {
            _ if self.unchosen || self.is(Effect::Hidden) => {}
            true => self.prose.verbatim(text, self.is(Effect::Bold)),
            false => self.prose.words(text, self.is(Effect::Bold)),
        }
    }

    fn start(&mut self, tag: &StartTag<()>) {
        let name = &*String::from_utf8_lossy(&tag.name);
        if matches!(name, "p" | "li" | "td" | "th" | "tr") && self.open.last().is_some_and(|open| open.name == name) {
            // These need no end tag: the next one closes them.
            self.open.pop_if(|open| open.effect != Effect::Hidden || name == "p");
        }
        let effect = Effect::of(name, tag);
        self.unchosen = name == "option" && attribute(tag, "selected").is_none();
        if !self.is(Effect::Hidden) && effect != Some(Effect::Hidden) {
            self.lay_out(name, Some(tag));
        }
        if tag.self_closing || VOID.split(' ').any(|void| void == name) {
            return;
        }
        match effect {
            Some(effect) if self.open.len() < MAX_OPEN => self.open.push(Open { name: name.into(), effect, inner: 0 }),
            _ => self.open.iter_mut().rfind(|open| open.name == name).into_iter().for_each(|open| open.inner += 1),
        }
    }

    fn end(&mut self, name: &str) {
        self.unchosen = false;
        if !self.is(Effect::Hidden) {
            self.lay_out(name, None);
        }
        match self.open.iter().rposition(|open| open.name == name) {
            Some(at) if self.open[at].inner > 0 => self.open[at].inner -= 1,
            Some(at) => self.open.truncate(at),
            None => {}
        }
    }

    /// `start` is none for an end tag.
    fn lay_out(&mut self, name: &str, start: Option<&StartTag<()>>) {
        let prose = &mut self.prose;
        match (name, start) {
            ("br", _) => prose.line_break(),
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "legend", Some(_)) => prose.heading(),
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "legend", None) => prose.close_heading(),
            ("li", Some(_)) => prose.item(),
            ("li", None) => prose.close(1),
            ("ol" | "ul", None) => prose.close(2),
            ("table", _) => prose.table(),
            ("tr" | "dt", Some(_)) => {
                prose.row();
                prose.cell();
            }
            ("td" | "th" | "dd", Some(_)) => prose.cell(),
            ("dl", _) => prose.table(),
            ("address" | "caption" | "center" | "div" | "figcaption" | "summary", _) => prose.line(),
            ("article" | "aside" | "blockquote" | "details" | "fieldset" | "figure" | "footer" | "form", _)
            | ("header" | "hr" | "main" | "nav" | "p" | "pre" | "section", _) => prose.paragraph(),
            ("select" | "textarea" | "button", _) => prose.words(" ", true),
            ("input", Some(tag)) => prose.words(&format!(" {} ", entered(tag)), false),
            _ => {}
        }
    }
}

/// What a form's field shows.
fn entered(input: &StartTag<()>) -> Cow<'_, str> {
    match &*attribute(input, "type").unwrap_or_default().to_ascii_lowercase() {
        "checkbox" | "radio" => if attribute(input, "checked").is_some() { "☒" } else { "☐" }.into(),
        "" | "text" | "number" | "date" => attribute(input, "value").unwrap_or_default(),
        _ => "".into(),
    }
}
