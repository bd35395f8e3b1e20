//! Puts tokens and comments on lines.

use unicode_width::UnicodeWidthStr;

use super::tokens::{File, Gap, Token};
use super::{INDENT, WIDTH};
use crate::dsl::grammar::Rule;

/// The most columns of a choice that is no more than an item of a list.
const SHORT: usize = 40;

pub(super) fn print(File { tokens, items, line_ending }: &File) -> String {
    let mut page = Page { text: String::new(), column: 0, lines: 0, ending: line_ending.unwrap_or("\n") };
    let mut after_block = false;
    for (rule, item) in items {
        let item = &tokens[item.clone()];
        let starts_line = |token: &Token| matches!(token.gap, Gap::Line { .. } | Gap::Closing { .. });
        let is_block = matches!(rule, Rule::rule_item | Rule::profile_item) && item[1..].iter().any(starts_line);
        let above = item[0].comments.iter().find(|comment| !comment.is_trailing);
        // Definitions and tests may stand in a group. A rule stands apart, and documentation starts a group.
        let mut blank =
            item[0].blank_before || is_block || after_block || above.is_some_and(|above| above.text.starts_with("##"));
        let mut is_first_in_block = false;
        for line in item.chunk_by(|_, next| !starts_line(next)) {
            page.statement(line, std::mem::take(&mut blank) || line[0].blank_before && !is_first_in_block);
            is_first_in_block = line[line.len() - 1].text == "{";
        }
        after_block = is_block;
    }
    page.text
}

struct Page<'a> {
    text: String,
    column: usize,
    lines: usize,
    ending: &'a str,
}

impl Page<'_> {
    fn write(&mut self, text: &str) {
        self.text += text;
        self.column += text.width();
    }

    fn new_line(&mut self, indent: usize, blank: bool) {
        if !self.text.is_empty() {
            self.text += &self.ending.repeat(1 + usize::from(blank));
        }
        (self.column, self.lines) = (0, self.lines + 1);
        self.write(&" ".repeat(indent));
    }

    /// Writes the comments before a token. Gives whether an empty line is due after them.
    fn comments(&mut self, token: &Token, indent: usize, mut blank: bool) -> bool {
        for comment in &token.comments {
            if comment.is_trailing {
                self.write("  ");
            } else {
                self.new_line(indent, std::mem::replace(&mut blank, comment.blank_after));
            }
            self.write(comment.text);
        }
        blank
    }

    /// Writes a statement, the head of a block, or the brace that ends one.
    fn statement(&mut self, tokens: &[Token], blank: bool) {
        let (first, is_last) = (&tokens[0], tokens[0].text.is_empty());
        let (indent, blank) = match first.gap {
            Gap::Line { indent } => (indent, self.comments(first, indent, blank) && !is_last),
            Gap::Closing { indent } => {
                self.comments(first, indent + INDENT, blank);
                (indent, false)
            }
            _ => (0, false),
        };
        self.new_line(indent, blank);
        // The rest of a block's head must not line up with its statements.
        self.broken(tokens, if tokens[tokens.len() - 1].text == "{" { indent + INDENT } else { indent });
    }

    /// Whether tokens can go on this line after a gap of so many columns.
    fn fits(&self, tokens: &[Token], gap: usize) -> bool {
        tokens[1..].iter().all(|token| !token.needs_line()) && self.column + gap + width(tokens) <= WIDTH
    }

    /// Writes tokens from where the line now is, and breaks them at their loosest operator until each part fits.
    fn broken(&mut self, tokens: &[Token], indent: usize) {
        let soft = |token: &Token| match token.gap {
            Gap::Break { depth, together } => Some((depth, together)),
            _ => None,
        };
        let loosest = tokens[1..].iter().filter_map(soft).min().filter(|_| !self.fits(tokens, 0));
        let Some((_, together)) = loosest else { return self.unbroken(tokens, indent + INDENT) };
        let parts = || tokens.chunk_by(|_, next| soft(next) != loosest);
        // A list of names fills its lines. Longer choices have one each, as the productions of a grammar do.
        let are_choices = || parts().skip(1).all(|part| part[0].text == "|");
        let together = together || are_choices() && parts().skip(1).any(|part| part.len() > 2 && width(part) > SHORT);
        let (indent, mut must_break) = (indent + INDENT, together);
        for (number, part) in parts().enumerate() {
            if number > 0 {
                self.part_from_last(part, indent, must_break || !self.fits(part, 1));
            }
            let line = self.lines;
            self.broken(part, indent);
            // What follows a part of several lines would seem to belong to its last one.
            must_break = together || self.lines > line;
        }
    }

    /// Writes tokens that have no operator to break at. Only a comment or the margin ends a line.
    fn unbroken(&mut self, tokens: &[Token], indent: usize) {
        for (number, word) in tokens.chunk_by(|_, next| next.gap == Gap::Glued && next.comments.is_empty()).enumerate()
        {
            if number > 0 {
                self.part_from_last(word, indent, !self.fits(word, 1) && indent + width(word) <= WIDTH);
            }
            word.iter().for_each(|token| self.write(token.text));
        }
    }

    fn part_from_last(&mut self, tokens: &[Token], indent: usize, on_new_line: bool) {
        if !on_new_line && !tokens[0].needs_line() {
            return self.write(" ");
        }
        self.comments(&tokens[0], indent, false);
        self.new_line(indent, false);
    }
}

/// The columns of tokens on one line, without the gap before the first.
fn width(tokens: &[Token]) -> usize {
    tokens[0].text.width() + tokens[1..].iter().map(Token::width).sum::<usize>()
}
