//! Makes lines of a page's glyphs. They stay in the order in which they were drawn, which keeps columns apart.

use unicode_bidi::{BidiClass, BidiInfo, Level, bidi_class};
use unicode_normalization::UnicodeNormalization;

use super::canvas::{Glyph, Rule};
use crate::formats::read::document::prose::is_label;

// Distances are in sizes of the font.
/// A glyph this far above or below the baseline is on another line. A superscript is nearer.
const OFF_LINE: f64 = 0.55;
/// The narrowest gap between two words, and between two columns.
const SPACE: f64 = 0.16;
const COLUMN: f64 = 2.5;
/// A glyph this near the same one is drawn twice to look bold.
const TWICE: f64 = 0.08;
/// How many glyphs back such a twin is looked for, and how many lines back a form's label.
const BACK: usize = 200;
/// The most bytes in an answer that is drawn after the rest of its form.
const ANSWER: usize = 40;

pub(super) struct Line {
    pub text: String,
    /// Its distance from the top of the page.
    pub baseline: f64,
    pub size: f64,
    start: f64,
    end: f64,
}

impl Glyph {
    fn start(&self) -> f64 {
        self.origin.to_vec2().dot(self.direction)
    }

    fn baseline(&self) -> f64 {
        self.direction.cross(self.origin.to_vec2())
    }

    fn class(&self) -> BidiClass {
        self.text.chars().next().map_or(BidiClass::ON, bidi_class)
    }

    fn is_leftward(&self) -> bool {
        matches!(self.class(), BidiClass::AL | BidiClass::R)
    }

    fn is_ideograph(&self) -> bool {
        self.text.starts_with(|c| matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'))
    }
}

/// The lines, or none if there are words whose letters are unknown.
pub(super) fn lines(glyphs: Vec<Glyph>, mut rules: Vec<Rule>) -> Option<Vec<Line>> {
    let mut drawn: Vec<Vec<Glyph>> = Vec::new();
    for mut glyph in glyphs {
        glyph.text = ordinary(glyph.text);
        let goes_on = |line: &&mut Vec<Glyph>| {
            let (first, size) = (&line[0], line[0].size.max(glyph.size));
            let reach = if glyph.class() == BidiClass::NSM { 2.0 * OFF_LINE } else { OFF_LINE };
            first.direction.dot(glyph.direction) > 0.99 && (first.baseline() - glyph.baseline()).abs() < reach * size
        };
        let is_twin = |own: &Glyph| (own.origin - glyph.origin).hypot() < TWICE * own.size && own.text == glyph.text;
        match drawn.last_mut().filter(goes_on) {
            Some(line) => {
                let goes_back = line.last().is_some_and(|last| glyph.start() < last.start() + TWICE * last.size);
                if !(goes_back && line.iter().rev().take(BACK).any(is_twin)) {
                    line.push(glyph);
                }
            }
            None => drawn.push(vec![glyph]),
        }
    }
    rules.sort_by(|one, other| one.x.total_cmp(&other.x));
    let mut lines: Vec<Line> = Vec::new();
    for glyphs in drawn {
        let line = line(glyphs, &rules)?;
        match label_of(&line, &mut lines) {
            _ if line.text.is_empty() => {}
            Some(label) => {
                label.text = format!("{} {}", label.text.trim_end_matches(['_', ' ']), line.text);
                label.end = line.end;
            }
            None => lines.push(line),
        }
    }
    Some(lines)
}

/// Whether a rule stands between a glyph and the one that ends at `from`. The side of a check box is too short.
fn is_ruled(rules: &[Rule], from: f64, glyph: &Glyph) -> bool {
    let Glyph { origin, size, .. } = *glyph;
    let between = rules[rules.partition_point(|rule| rule.x < from)..].iter().take_while(|rule| rule.x <= origin.x);
    let is_tall = |rule: &Rule| rule.top <= origin.y - 0.8 * size && rule.bottom >= origin.y + 0.15 * size;
    glyph.direction.x > 0.99 && between.take(BACK).any(is_tall)
}

/// A form's answers are often drawn after all its labels. This finds the label that an answer stands beside.
fn label_of<'a>(answer: &Line, lines: &'a mut [Line]) -> Option<&'a mut Line> {
    let is_before =
        |line: &&mut Line| (line.baseline - answer.baseline).abs() < OFF_LINE * line.size && line.start < answer.start;
    let nearest = lines.iter_mut().rev().take(BACK).filter(is_before).max_by(|a, b| a.start.total_cmp(&b.start));
    nearest.filter(|label| is_label(&label.text) && answer.text.len() <= ANSWER && !answer.text.contains(':'))
}

fn line(mut glyphs: Vec<Glyph>, rules: &[Rule]) -> Option<Line> {
    let is_leftward = glyphs.iter().any(Glyph::is_leftward);
    if is_leftward {
        glyphs.sort_by(|one, other| one.start().total_cmp(&other.start()));
    }
    let (mut pieces, mut before, mut end) = (Vec::<&str>::new(), None::<&Glyph>, f64::MIN);
    for glyph in glyphs.iter().filter(|glyph| glyph.text.is_empty() || !glyph.text.trim().is_empty()) {
        // Gaps are measured, as many files draw no spaces, and some draw them between columns.
        let gap = (glyph.start() - end) / glyph.size;
        if let Some(before) = before {
            let space = if before.is_ideograph() && glyph.is_ideograph() { 3.0 * SPACE } else { SPACE };
            let is_apart = gap > space || gap < -1.5 && glyph.class() != BidiClass::NSM && !is_leftward;
            // A bullet from a font of symbols may be unknown. A letter may not.
            let is_letter = glyph.text.is_empty() || glyph.text.starts_with(char::is_alphabetic);
            if before.text.is_empty() && is_letter && !is_apart {
                return None;
            }
            let label = if is_leftward { glyph } else { before };
            let follows_mark = pieces.len() == 1 && !before.text.starts_with(char::is_alphanumeric);
            let is_wide = is_apart && (gap > COLUMN || is_ruled(rules, end, glyph));
            let is_column = is_wide && !is_label(&label.text) && !follows_mark;
            pieces.extend(is_apart.then_some(if is_column { " | " } else { " " }));
        }
        pieces.push(&glyph.text);
        end = if gap < -1.5 && !is_leftward { f64::MIN } else { end }.max(glyph.start() + glyph.width);
        before = Some(glyph);
    }
    let text = if is_leftward { in_reading_order(&pieces) } else { pieces.concat() };
    let first = glyphs.iter().find(|glyph| glyph.class() != BidiClass::NSM).unwrap_or(&glyphs[0]);
    Some(Line { text: text.trim().to_owned(), baseline: first.baseline(), size: first.size, start: first.start(), end })
}

/// Arabic is drawn from left to right, so its runs are turned round, and the numbers and Latin words in them are not.
fn in_reading_order(pieces: &[&str]) -> String {
    let signs: String = pieces.iter().map(|piece| piece.chars().next().unwrap_or(' ')).collect();
    let count = |classes: &[BidiClass]| signs.chars().filter(|&c| classes.contains(&bidi_class(c))).count();
    // Arabic notes name drugs and diseases in Latin letters, which may outnumber their own.
    let is_leftward = 4 * count(&[BidiClass::AL, BidiClass::R]) > count(&[BidiClass::L]);
    let info = BidiInfo::new(&signs, Some(if is_leftward { Level::rtl() } else { Level::ltr() }));
    let levels: Vec<_> = signs.char_indices().map(|(at, _)| info.levels[at]).collect();
    BidiInfo::reorder_visual(&levels).into_iter().map(|at| pieces[at]).collect()
}

/// The usual letters for what a font calls its glyph: a ligature, an Arabic letter's form, a radical or a symbol.
fn ordinary(text: String) -> String {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text;
    }
    let mut letters = String::new();
    for c in text.chars() {
        match c {
            '\u{2e80}'..='\u{2fdf}' | '\u{f900}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => letters.extend(c.nfkc()),
            // Symbol and Wingdings, as Word embeds them.
            '\u{f0b7}' | '\u{f0a7}' | '\u{f0d8}' => letters.push('•'),
            '\u{f06f}' | '\u{f071}' | '\u{f0a8}' => letters.push('☐'),
            '\u{f078}' | '\u{f0fd}' | '\u{f0fe}' => letters.push('☒'),
            '\u{f020}' => letters.push(' '),
            _ if c.is_whitespace() => letters.push(' '),
            '\u{e000}'..='\u{f8ff}' | '\u{fffd}' => {}
            _ => letters.extend(Some(c).filter(|c| !c.is_control())),
        }
    }
    letters
}
