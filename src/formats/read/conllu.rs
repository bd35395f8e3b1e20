//! CoNLL-U. A record is a document if `# newdoc` starts one, and otherwise a sentence.

use super::decode::{INVALID, Stream};
use super::record::{Record, Rejected, Trees, Value};
use super::{BATCH, Content, Reader};
use crate::ParsedSentence;
use crate::formats::problem::Flaw;
use crate::syntax::Layer;
use crate::syntax::conllu::{self, Sentence};

/// The sentences of a record, with the text that they make up.
#[derive(Debug, Default)]
pub(crate) struct Document {
    trees: Trees,
    text: String,
    number: usize,
    /// Whether `# newdoc` started it, so that it goes on until the next.
    declared: bool,
    pub(super) size: usize,
    flaw: Option<Flaw>,
}

impl<'a> Record<'a> {
    /// Its own trees, unless it has none, or has words without heads, which are then left to the detector's parser.
    pub(crate) fn given_trees(&self) -> Option<&'a [ParsedSentence]> {
        let parses = self.conllu?.parses.as_slice();
        parses.iter().all(|parse| parse.tree.layer() > Some(Layer::Tags)).then_some(parses)
    }
}

impl Document {
    pub(super) fn record<'a>(&'a self, unnamed: impl Fn(usize) -> Value<'a>) -> Result<Record<'a>, Rejected<'a>> {
        let first = self.trees.sentences.first();
        let named = first.and_then(|first| first.comment(if self.declared { "newdoc id" } else { "sent_id" }));
        let id = named.map_or_else(|| unnamed(self.number), |id| Value::Text(id.into()));
        if let Some(flaw) = &self.flaw {
            return Err(Rejected { id: Some(id), fields: Vec::new(), flaw: flaw.clone() });
        }
        Ok(Record { id, conllu: Some(&self.trees), ..Record::plain("", &self.text, first.map_or(1, Sentence::line)) })
    }

    fn push(&mut self, sentence: Sentence, limit: usize) {
        self.size += sentence.size();
        if self.size > limit {
            let line = self.trees.sentences.first().unwrap_or(&sentence).line();
            self.flaw.get_or_insert_with(|| Flaw::too_large(line, "document", limit));
            return;
        }
        self.trees.sentences.push(sentence);
    }

    /// Makes up the text. A file that states a line break states them all; otherwise each sentence is a line.
    fn joined(mut self) -> Self {
        let keeps_lines = self.trees.sentences.iter().any(|own| {
            breaks(own.text()) || breaks(&own.margins.before) || own.margins.after.as_deref().is_some_and(breaks)
        });
        let mut after = None;
        for sentence in &self.trees.sentences {
            let stated = format!("{}{}", after.unwrap_or(""), sentence.margins.before);
            self.text += match after {
                None => &stated,
                Some(_) if breaks(&stated) => &stated,
                Some(_) if sentence.starts("newpar") => "\n\n",
                Some(_) if keeps_lines => &stated,
                Some(_) => "\n",
            };
            after = Some(sentence.margins.after.as_deref().unwrap_or(" "));
            let span = self.text.len()..self.text.len() + sentence.text().len();
            self.text += sentence.text();
            self.trees.parses.push(ParsedSentence { span, tree: sentence.tree().clone() });
        }
        self
    }
}

fn breaks(text: &str) -> bool {
    text.contains(['\n', '\r'])
}

pub(super) struct DocumentReader {
    sentences: conllu::Reader<Stream>,
    limit: usize,
    count: usize,
    /// A declared document whose end has not been seen.
    open: Option<Document>,
}

impl DocumentReader {
    pub fn new(stream: Stream, limit: usize) -> Self {
        Self { sentences: conllu::Reader::new(stream).with_limit(limit), limit, count: 0, open: None }
    }
}

impl Reader for DocumentReader {
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw> {
        let (mut documents, mut size) = (Vec::new(), 0);
        while documents.is_empty() || size < BATCH && !self.sentences.get_ref().buffer().is_empty() {
            let Some(sentence) = self.sentences.next() else {
                documents.extend(self.open.take());
                break;
            };
            let declared = sentence.as_ref().is_ok_and(|sentence| sentence.starts("newdoc"));
            documents.extend(self.open.take_if(|_| declared));
            let mut document = self.open.take().unwrap_or_else(|| {
                self.count += 1;
                Document { number: self.count, declared, ..Document::default() }
            });
            match sentence {
                Ok(sentence) => {
                    size += sentence.size();
                    document.push(sentence, self.limit);
                }
                Err(error) => _ = document.flaw.get_or_insert(flaw(error, self.limit)),
            }
            if document.declared {
                self.open = Some(document);
            } else {
                documents.push(document);
            }
        }
        Ok((!documents.is_empty()).then(|| Content::Documents(documents.into_iter().map(Document::joined).collect())))
    }
}

fn flaw(error: conllu::Error, limit: usize) -> Flaw {
    match error {
        conllu::Error::Io { line, source } if source.kind() == std::io::ErrorKind::InvalidData => {
            Flaw::at(line, INVALID)
        }
        conllu::Error::Io { line, source } => Flaw::at(line, source.to_string()),
        conllu::Error::TooLong { line, .. } => Flaw::too_large(line, "sentence", limit),
        conllu::Error::Invalid { line, problem } => Flaw::at(line, problem),
    }
}
