//! CoNLL-U, with findings and targets in the MISC column.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Answer;
use crate::Offsets;
use crate::detector::{Markup, Unparsed};
use crate::syntax::conllu::write_tree_with;
use crate::syntax::{Layer, Tree, pieces};
use crate::{Detector, Error, Kind, ParsedSentence};

const PARTS: [&str; 3] = ["Cue", "Scope", "Event"];
const TARGET: &str = "Target";
const STATUS: &str = "TargetStatus";

/// Parses the sentences of a record, or of a part of one, and writes their trees.
pub(crate) struct Trees<'a> {
    pub detector: &'a Detector,
    pub id: &'a str,
    pub text: &'a str,
    pub markup: Markup,
    /// The byte at which the record's own text starts, and the code points of its document before that.
    pub origin: (usize, usize),
}

impl Trees<'_> {
    /// `misc` gives what to add to the words of a tree, from their bytes in the text.
    pub fn write(
        &self,
        mut misc: impl FnMut(&mut dyn Iterator<Item = Range<usize>>) -> Vec<String>,
        output: &mut String,
    ) -> Result<(), Error> {
        let Self { detector, id, text, markup, origin: (first_byte, offset) } = *self;
        if detector.parser.is_none() {
            let message = "CoNLL-U needs trees, and there is no parser; give a pack or a --parser with one";
            return Err(Error::Options(message.to_owned()));
        }
        let (points, mut tree) = (Offsets::code_points(text), Tree::default());
        let first_point = points.of_byte(first_byte);
        // An ID holds no white space, and a slash in it has a meaning.
        let mut name = id.replace(|letter: char| letter == '/' || letter.is_whitespace() || letter.is_control(), "_");
        let (stem, mut last_end) = (name.len(), None);
        detector.each_sentence(text, markup, |Unparsed { cleaned, span, parser }| {
            if cleaned.original(&span).start < first_byte {
                return Ok(());
            }
            // Each piece of a very long sentence is written as it is parsed, so that memory does not grow with it.
            for span in pieces(cleaned.text(), span) {
                let piece = &cleaned.text()[span.clone()];
                tree.clear();
                parser.parse(piece, Layer::Morphology, &mut tree)?;
                if tree.words().is_empty() {
                    continue;
                }
                name.truncate(stem);
                if last_end.is_none() && offset == 0 {
                    output.extend(["# newdoc", if stem > 0 { " id = " } else { "" }, &name, "\n"]);
                }
                let gap = last_end.replace(span.end).map(|end| &cleaned.text()[end..span.start]);
                if gap.is_none_or(|gap| gap.matches('\n').nth(1).is_some()) {
                    output.push_str("# newpar\n");
                }
                let point = offset + points.of_byte(cleaned.original(&span).start) - first_point;
                name.extend(["-", itoa::Buffer::new().format(point)]);
                let misc = misc(&mut words(span.start, &tree).map(|word| cleaned.original(&word)));
                write_tree_with(output, &name, piece, &tree, &misc);
            }
            Ok(())
        })
    }
}

/// The bytes of a tree's words, if its sentence starts at this one.
fn words(start: usize, tree: &Tree) -> impl Iterator<Item = Range<usize>> {
    tree.words().iter().map(move |word| start + word.span.start..start + word.span.end)
}

pub(super) fn answer(answer: &Answer<'_>, bytes: &mut Vec<u8>) -> Result<(), Error> {
    let (mut marks, mut output) = (Marks::new(answer), String::new());
    if let Some(document) = answer.record.conllu {
        let keys: Vec<_> = answer.detector.kinds().iter().flat_map(|&kind| PARTS.map(|part| key(kind, part))).collect();
        let is_ours = |item: &str| {
            item.split_once('=')
                .is_some_and(|(key, _)| key == TARGET || key == STATUS || keys.iter().any(|own| own == key))
        };
        for (sentence, ParsedSentence { span, tree }) in document.sentences.iter().zip(&document.parses) {
            let mut misc = marks.of(words(span.start, tree));
            sentence.write(&mut output, |word, items| {
                items.retain(|item| !is_ours(item));
                items.extend(Some(std::mem::take(&mut misc[word])).filter(|own| !own.is_empty()));
            });
        }
    } else {
        let origin = (answer.start(), answer.origins.last().map_or(0, |origin| origin.point));
        let (detector, id, text) = (answer.detector, &answer.record.id.shown(), answer.text());
        Trees { detector, id, text, markup: Markup::Layout, origin }.write(|words| marks.of(words), &mut output)?;
    }
    bytes.extend(output.as_bytes());
    Ok(())
}

/// Such as `NegationCue`.
fn key(kind: Kind, part: &str) -> String {
    let mut letters = kind.name().chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(part.chars()).collect()
}

/// A key and a value for the words in some bytes.
struct Mark {
    span: Range<usize>,
    key: String,
    value: String,
}

/// Hands out the marks to words, which must come in the order of the text.
struct Marks {
    /// The last starts first.
    coming: Vec<Mark>,
    current: Vec<Mark>,
}

impl Marks {
    fn new(answer: &Answer<'_>) -> Self {
        let mut coming = Vec::new();
        for finding in &answer.analysis.findings {
            // Unlike a count, an offset is the same in every part of a long document.
            let start = finding.cue.first().map_or(0, |cue| answer.locate(cue).start);
            for (part, spans) in PARTS.into_iter().zip([&finding.cue, &finding.scope, &finding.event]) {
                let mark = |span: &Range<usize>| Mark {
                    span: span.clone(),
                    key: key(finding.kind, part),
                    value: start.to_string(),
                };
                coming.extend(spans.iter().map(mark));
            }
        }
        for target in &answer.analysis.targets {
            let mut mark = |key: &str, value| coming.push(Mark { span: target.span.clone(), key: key.into(), value });
            let label = target.label.as_deref().filter(|label| !label.is_empty()).unwrap_or("Yes");
            mark(TARGET, label.replace(|c: char| "|=,".contains(c) || c.is_whitespace() || c.is_control(), "_"));
            let fields: Vec<_> = target.evidence.iter().map(|evidence| evidence.kind.field()).collect();
            mark(STATUS, if fields.is_empty() { "affirmed".into() } else { fields.join(",") });
        }
        coming.sort_by_key(|mark| mark.span.start);
        coming.reverse();
        Self { coming, current: Vec::new() }
    }

    /// The items for the words at these bytes.
    fn of(&mut self, words: impl Iterator<Item = Range<usize>>) -> Vec<String> {
        let items = words.map(|word| {
            while let Some(mark) = self.coming.pop_if(|mark| mark.span.start < word.end) {
                self.current.push(mark);
            }
            self.current.retain(|mark| mark.span.end > word.start);
            let mut values = BTreeMap::<&str, Vec<&str>>::new();
            for mark in &self.current {
                values.entry(&mark.key).or_default().push(&mark.value);
            }
            let items = values.into_iter().map(|(key, mut values)| {
                values.dedup();
                format!("{key}={}", values.join(","))
            });
            items.collect::<Vec<_>>().join("|")
        });
        items.collect()
    }
}
