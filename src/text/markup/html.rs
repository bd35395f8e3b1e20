//! HTML's tags and entities.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};

use super::edits::Rewriter;
use super::emphasis::is_title;
use super::leading;
use super::lines::past_line_end;

/// The longest tag or bold title that is looked for, in bytes.
const MAX_TAG: usize = 2000;
const MAX_TITLE: usize = 120;
/// The longest name of an entity.
const MAX_NAME: usize = 32;

/// What follows a tag's name. An attribute needs a value, so that `a<b and c>d` is no tag.
static ATTRIBUTES: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let pattern = r#"^(\s+([\w:-]+\s*=\s*(\\?"[^"<]*"|'[^'<]*'|[^\s"'<>]+)|nowrap|noshade))*\s*/?>"#;
    RegexBuilder::new(pattern).unicode(false).build().ok()
});

/// What an element does to the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Inline,
    Bold,
    Break,
    Line,
    Paragraph,
    Heading,
    Item,
    Cell,
    /// Its content is no text.
    Hidden,
}

impl Element {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "a" | "abbr" | "big" | "cite" | "code" | "col" | "colgroup" | "content" | "em" | "font" | "i" | "img"
            | "ins" | "label" | "link" | "mark" | "meta" | "nobr" | "o:p" | "q" | "small" | "span" | "sub" | "sup"
            | "tt" | "u" | "wbr" => Self::Inline,
            "b" | "strong" => Self::Bold,
            "br" => Self::Break,
            "body" | "caption" | "center" | "dd" | "div" | "dl" | "dt" | "head" | "html" | "list" | "ol" | "pre"
            | "tbody" | "tfoot" | "thead" | "tr" | "ul" => Self::Line,
            "article" | "blockquote" | "footer" | "header" | "hr" | "p" | "paragraph" | "section" | "table" => {
                Self::Paragraph
            }
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "title" => Self::Heading,
            "li" | "item" => Self::Item,
            "td" | "th" => Self::Cell,
            "script" | "style" => Self::Hidden,
            _ => return None,
        })
    }
}

/// Reads the tags of one text.
#[derive(Default)]
pub(super) struct Tags {
    /// A comment or a hidden element was never closed, so the rest is not searched again.
    unclosed: bool,
}

impl Tags {
    /// Replaces the tag at `at`, if there is one.
    pub fn read(&mut self, at: usize, out: &mut Rewriter) -> Option<()> {
        let text = out.source;
        if text[at..].starts_with("<!--") {
            out.replace(at..self.past(text, at, "-->")?, "");
            return Some(());
        }
        let closes = text[at + 1..].starts_with('/');
        let start = at + 1 + usize::from(closes);
        let end = start + leading(&text[start..], MAX_NAME, |byte| byte.is_ascii_alphanumeric() || *byte == b':');
        let name = text[start..end].to_ascii_lowercase();
        let element = Element::named(&name)?;
        let end = match text[end..].starts_with('>') {
            true => end + 1,
            false => end + ATTRIBUTES.as_ref()?.find(&text.as_bytes()[end..text.len().min(end + MAX_TAG)])?.end(),
        };
        let (breaks, mark) = match (element, closes) {
            (Element::Hidden, false) => {
                out.replace(at..self.past(text, end, &format!("</{}>", &text[start..start + name.len()]))?, "");
                return Some(());
            }
            (Element::Break, _) => {
                // The line break of the source, before or after the tag, is the same one.
                let repeats = at > out.done() && text[..at].ends_with('\n') && past_line_end(text, end) == end;
                out.replace(at..past_line_end(text, end), if repeats { "" } else { "\n" });
                return Some(());
            }
            (Element::Bold, false) if bold_line(&text[end..]).is_some_and(|line| is_title(out.before(at), line)) => {
                (0, "##")
            }
            (Element::Inline | Element::Bold | Element::Hidden, _) => {
                out.replace(at..end, "");
                return Some(());
            }
            (Element::Cell, false) if !out.before(at).ends_with('\n') => (0, " | "),
            (Element::Cell, _) => (0, ""),
            (Element::Heading, false) => (2, "##"),
            (Element::Item, false) => (1, "- "),
            (Element::Paragraph, _) => (2, ""),
            (Element::Line | Element::Heading | Element::Item, _) => (1, ""),
        };
        let missing = missing_breaks(out.before(at), breaks);
        out.replace(at..text.len() - text[end..].trim_ascii_start().len(), &("\n".repeat(missing) + mark));
        Some(())
    }

    fn past(&mut self, text: &str, from: usize, closer: &str) -> Option<usize> {
        let found = if self.unclosed { None } else { text[from..].find(closer) };
        self.unclosed = found.is_none();
        Some(from + found? + closer.len())
    }
}

/// How many line breaks a text lacks to end with so many. A block that opens a list item stays with the bullet.
fn missing_breaks(written: &str, wanted: usize) -> usize {
    if written.is_empty() || written == "- " || written.ends_with("\n- ") {
        return 0;
    }
    let blank = written.bytes().rev().take(MAX_TITLE).take_while(u8::is_ascii_whitespace);
    wanted.saturating_sub(blank.filter(|&byte| byte == b'\n').count())
}

/// The text after an opening bold tag, if the closing one ends the line.
fn bold_line(rest: &str) -> Option<&str> {
    let (line, rest) = rest.split_at_checked(leading(rest, MAX_TITLE, |byte| !b"<\n".contains(byte)))?;
    let past = |rest: &str, start: &str| rest.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    let closer = ["</b>", "</strong>"].into_iter().find(|closer| past(rest, closer))?;
    ["\n", "\r", "<br", "</p", "</div"].iter().any(|end| past(&rest[closer.len()..], end)).then_some(line)
}

/// Replaces the entity at `at`, if there is one.
pub(super) fn read_entity(at: usize, out: &mut Rewriter) -> Option<()> {
    let rest = &out.source[at..];
    let name = 1 + leading(&rest[1..], MAX_NAME, |byte| byte.is_ascii_alphanumeric() || *byte == b'#');
    if !rest[name..].starts_with(';') {
        return rest.starts_with("&nbsp").then(|| out.replace(at..at + "&nbsp".len(), " "));
    }
    let entity = &rest[..=name];
    let character = |entity: &str| htmlize::unescape_attribute(entity).parse::<char>().ok();
    // A note that was put into capitals has `&NBSP;`, but a short name in capitals is an abbreviation: `AM&PM;`.
    let read = character(entity).or_else(|| character(&entity.to_ascii_lowercase()).filter(|_| name > 4))?;
    out.replace(at..at + entity.len(), if read == '\u{A0}' { ' ' } else { read }.encode_utf8(&mut [0; 4]));
    Some(())
}
