//! CoNLL-U, with findings and targets in the MISC column.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Answer;
use crate::formats::CodePoints;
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
    /// The byte at which the record's own text starts, and the code points of its document before that.
    pub origin: (usize, usize),
}

impl Trees<'_> {
    /// `misc` gives what to add to the words of a tree, from the byte at which its sentence starts.
    pub fn write(
        &self,
        sentences: &[Range<usize>],
        mut misc: impl FnMut(usize, &Tree) -> Vec<String>,
        output: &mut String,
    ) -> Result<(), Error> {
        let Self { detector, id, text, origin: (mut end, offset) } = *self;
        let parser = detector.parser.as_ref().ok_or_else(|| {
            Error::Options("CoNLL-U needs trees, and there is no parser; give a pack or a --parser with one".to_owned())
        })?;
        let (points, mut tree) = (CodePoints::new(text), Tree::default());
        let first_point = points.of_byte(end);
        // An ID holds no white space, and a slash in it has a meaning.
        let mut name = id.replace(|letter: char| letter == '/' || letter.is_whitespace() || letter.is_control(), "_");
        let (stem, mut opening) = (name.len(), true);
        // Each piece of a very long sentence is written as it is parsed, so that memory does not grow with it.
        for span in sentences.iter().flat_map(|sentence| pieces(text, sentence.clone())) {
            tree.clear();
            parser.parse(&text[span.clone()], Layer::Morphology, &mut tree).map_err(Error::Parse)?;
            if tree.words().is_empty() {
                continue;
            }
            name.truncate(stem);
            if opening && offset == 0 {
                output.extend(["# newdoc", if stem > 0 { " id = " } else { "" }, &name, "\n"]);
            }
            if std::mem::take(&mut opening) || text[end..span.start].matches('\n').nth(1).is_some() {
                output.push_str("# newpar\n");
            }
            name.extend(["-", itoa::Buffer::new().format(offset + points.of_byte(span.start) - first_point)]);
            write_tree_with(output, &name, &text[span.clone()], &tree, &misc(span.start, &tree));
            end = span.end;
        }
        Ok(())
    }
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
            let mut misc = marks.of(span.start, tree);
            sentence.write(&mut output, |word, items| {
                items.retain(|item| !is_ours(item));
                items.extend(Some(std::mem::take(&mut misc[word])).filter(|own| !own.is_empty()));
            });
        }
    } else {
        let origin = (answer.start(), answer.origins.last().map_or(0, |origin| origin.point));
        let trees = Trees { detector: answer.detector, id: &answer.record.id.shown(), text: answer.text(), origin };
        trees.write(&answer.analysis.sentences, |start, tree| marks.of(start, tree), &mut output)?;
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

    /// The items for each word of the sentence that starts at this byte.
    fn of(&mut self, start: usize, tree: &Tree) -> Vec<String> {
        let items = tree.words().iter().map(|word| {
            while let Some(mark) = self.coming.pop_if(|mark| mark.span.start < start + word.span.end) {
                self.current.push(mark);
            }
            self.current.retain(|mark| mark.span.end > start + word.span.start);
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
