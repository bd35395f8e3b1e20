//! [brat's standoff format](https://brat.nlplab.org/standoff.html): a `.txt` and an `.ann` file for each document.

use std::ops::Range;
use std::slice;

use super::Page;
use crate::Kind;
use crate::formats::answer::Answer;

/// What some bytes of a page are, and how many.
pub(crate) struct Piece {
    pub role: Role,
    pub length: usize,
}

pub(crate) enum Role {
    Configuration,
    /// The text of a new document, with a name for its files.
    Text(String),
    MoreText,
    Annotations,
}

/// How many of each sort of annotation a document has so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Numbering {
    spans: usize,
    relations: usize,
    attributes: usize,
    notes: usize,
}

fn add(page: &mut Page, role: Role, content: &str) {
    page.pieces.push(Piece { role, length: content.len() });
    page.bytes.extend_from_slice(content.as_bytes());
}

/// The `annotation.conf` that lets brat show and edit the files.
pub(super) fn configuration(kinds: &[Kind], page: &mut Page) {
    let each = |line: &dyn Fn(Kind) -> String| kinds.iter().map(|&kind| line(kind)).collect::<String>();
    let entities = each(&|kind| format!("{kind}_cue\n{kind}_scope\n"));
    let relations =
        each(&|kind| format!("scope Arg1:{kind}_cue, Arg2:{kind}_scope\ndecides Arg1:{kind}_cue, Arg2:target\n"));
    let attributes = each(&|kind| format!("{} Arg:target\n", kind.field()));
    let overlap = "<OVERLAP> Arg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>";
    let content = format!(
        "[entities]\ntarget\n{entities}\n[relations]\n{relations}{overlap}\n\n[events]\n\n[attributes]\n{attributes}"
    );
    add(page, Role::Configuration, &content);
}

pub(super) fn answer(answer: &Answer<'_>, page: &mut Page) {
    let role = if answer.continues() { Role::MoreText } else { Role::Text(file_stem(&answer.record.id.shown())) };
    add(page, role, &answer.text()[answer.start()..]);
    let mut file = Annotations { answer, lines: String::new(), counts: page.numbering };
    let mut cues = Vec::new();
    for finding in &answer.analysis.findings {
        let cue = file.span(&format!("{}_cue", finding.kind), &finding.cue);
        let scope = file.span(&format!("{}_scope", finding.kind), &finding.scope);
        file.relate("scope", cue, scope);
        file.note(cue, &finding.rules.join(" "));
        cues.push(cue);
    }
    for target in &answer.analysis.targets {
        let Some(own) = file.span("target", slice::from_ref(&target.span)) else { continue };
        for evidence in &target.evidence {
            file.counts.attributes += 1;
            file.lines += &format!("A{}\t{} T{own}\n", file.counts.attributes, evidence.kind.field());
            file.relate("decides", cues.get(evidence.finding).copied().flatten(), Some(own));
        }
        file.note(Some(own), target.label.as_deref().unwrap_or(""));
    }
    page.numbering = file.counts;
    add(page, Role::Annotations, &file.lines);
}

/// An id as a file name that stays inside its folder on any system.
fn file_stem(id: &str) -> String {
    let id = id.strip_suffix(".gz").unwrap_or(id);
    let id = id.strip_suffix(".txt").unwrap_or(id).trim_start_matches(['.', '/', '\\']);
    let tail = &id[id.ceil_char_boundary(id.len().saturating_sub(200))..];
    let stem: String = tail.chars().map(|c| if c.is_alphanumeric() || c == '-' { c } else { '_' }).collect();
    if stem.is_empty() { "document".to_owned() } else { stem }
}

struct Annotations<'a> {
    answer: &'a Answer<'a>,
    lines: String,
    counts: Numbering,
}

impl Annotations<'_> {
    /// Adds a span and gives its number, unless it is only white space. A line break cuts it into fragments.
    fn span(&mut self, name: &str, ranges: &[Range<usize>]) -> Option<usize> {
        let (mut offsets, mut pieces) = (Vec::new(), Vec::new());
        for range in ranges {
            let mut start = range.start;
            for line in self.answer.text()[range.clone()].split_inclusive(breaks_line) {
                let content = line.trim_end_matches(breaks_line);
                let (piece, from) = (content.trim(), start + content.len() - content.trim_start().len());
                if !piece.is_empty() {
                    let Range { start, end } = self.answer.locate(&(from..from + piece.len()));
                    offsets.push(format!("{start} {end}"));
                    pieces.push(piece);
                }
                start += line.len();
            }
        }
        pieces.first()?;
        self.counts.spans += 1;
        self.lines += &format!("T{}\t{name} {}\t{}\n", self.counts.spans, offsets.join(";"), pieces.join(" "));
        Some(self.counts.spans)
    }

    fn relate(&mut self, name: &str, from: Option<usize>, to: Option<usize>) {
        if let Some((from, to)) = from.zip(to) {
            self.counts.relations += 1;
            self.lines += &format!("R{}\t{name} Arg1:T{from} Arg2:T{to}\n", self.counts.relations);
        }
    }

    fn note(&mut self, span: Option<usize>, note: &str) {
        if let Some(span) = span.filter(|_| !note.is_empty()) {
            self.counts.notes += 1;
            self.lines +=
                &format!("#{}\tAnnotatorNotes T{span}\t{}\n", self.counts.notes, note.replace(breaks_line, " "));
        }
    }
}

/// Whether a character would end a line or a column for some reader of the file.
fn breaks_line(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')
}
