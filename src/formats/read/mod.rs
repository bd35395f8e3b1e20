//! Cuts inputs into batches of records. Only the cutting is serial: any thread can take a batch apart.

mod cell_type;
mod conllu;
mod decode;
mod document;
mod folder;
mod foreign;
mod format;
mod input;
mod json_lines;
mod json_values;
mod names;
mod record;
mod sniff;
mod stored;
mod table;
mod table_file;
mod terms;
mod text;
mod whole;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

pub use cell_type::CellType;
pub use decode::Encoding;
pub use folder::Folder;
pub(crate) use foreign::Foreign;
pub use format::InputFormat;
pub use input::Input;
pub(crate) use names::listed;
pub(crate) use record::{Field, GivenTarget, Record, Rejected, Value, same_name};
pub use table::Quotes;
pub(crate) use table::{MISSING, with_targets};
pub use table_file::TableFile;
pub use terms::read_terms;
pub(crate) use text::Part;
pub(crate) use whole::whole_file;

use super::problem::Flaw;

/// The bytes in a batch: enough that handing it to a thread costs nothing, few enough to stay in the cache.
const BATCH: usize = 128 << 10;

/// How inputs are read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The column or field that holds the text; `text` by default.
    pub text_column: String,
    /// The encoding of inputs without a byte order mark; UTF-8 by default.
    pub encoding: Option<Encoding>,
    /// The most bytes in a JSON line, a CSV row or a paragraph; 64 MiB by default.
    pub record_limit: usize,
    /// What a quote at the start of a table's cell means.
    pub quotes: Quotes,
    /// The only sheet of a workbook to read, by its name or its number from 1.
    pub sheet: Option<String>,
    /// Whether to read the text of a document that also has pictures which may be scanned text.
    pub ignore_pictures: bool,
    /// Is told, on any thread, of a part of an input that is left out. By default nobody is.
    pub warn: fn(&str),
    /// Whether CSV that plainly starts with a report is read as [`InputFormat::Chexpert`].
    pub(crate) may_lack_header: bool,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            text_column: "text".to_owned(),
            encoding: None,
            record_limit: 64 << 20,
            quotes: Quotes::Auto,
            sheet: None,
            ignore_pictures: false,
            warn: |_| {},
            may_lack_header: false,
        }
    }
}

/// Reads one input in one format.
trait Reader: Send {
    /// The next records, without waiting for input once it has some. After an error it is not called again.
    fn next_batch(&mut self) -> Result<Option<Content>, Flaw>;
}

pub(crate) enum Content {
    Lines(json_lines::Lines),
    Rows(table::Rows),
    Documents(Vec<conllu::Document>),
    Part(Part),
    Stored(document::Document),
    Bad(Flaw),
}

/// Consecutive records of one input.
pub(crate) struct Batch {
    pub input: Arc<Input>,
    pub content: Content,
    /// Whether there are other inputs, so that a record's number does not identify it.
    pub one_of_several: bool,
}

impl Batch {
    /// The bytes of its records.
    pub fn size(&self) -> usize {
        match &self.content {
            Content::Lines(lines) => lines.bytes.len(),
            Content::Rows(rows) => rows.bytes.len(),
            Content::Documents(documents) => documents.iter().map(|document| document.size).sum(),
            Content::Part(part) => part.text.len(),
            Content::Stored(document) => document.bytes.len(),
            Content::Bad(_) => 0,
        }
    }

    /// What a column holds, if the input says so.
    pub fn holds(&self, column: &str) -> Option<CellType> {
        if let Content::Rows(rows) = &self.content { rows.holds(column) } else { None }
    }

    /// Calls `each` on the records, in order, until it gives false.
    pub fn records<'a>(
        &'a self,
        options: &ReadOptions,
        mut each: impl FnMut(Result<Record<'a>, Rejected<'a>>) -> bool,
    ) {
        let name = self.input.name();
        let unnamed = |number: usize| match self.one_of_several {
            true => Value::Text(format!("{name}:{number}").into()),
            false => Value::Number(number),
        };
        let assemble = |raw: record::Raw<'a>| raw.assemble(&options.text_column, unnamed);
        match &self.content {
            Content::Lines(lines) => lines.records(options.record_limit).map(assemble).all(each),
            Content::Rows(rows) => rows.records().map(assemble).all(each),
            Content::Documents(documents) => documents.iter().map(|document| document.record(unnamed)).all(each),
            Content::Part(part) => each(Ok(Record::plain(name, &part.text, part.line))),
            Content::Stored(document) => {
                let reject = |flaw| Rejected { id: Some(Value::Text(name.into())), fields: Vec::new(), flaw };
                each(document.text(options).map(|text| Record::plain(name, text, 1)).map_err(reject))
            }
            Content::Bad(flaw) => each(Err(Rejected { id: None, fields: Vec::new(), flaw: flaw.clone() })),
        };
    }
}

/// The batches of several inputs, one after another. An input that fails ends in [`Content::Bad`].
pub(crate) struct Batches {
    inputs: std::vec::IntoIter<Input>,
    several: bool,
    options: ReadOptions,
    current: Option<(Arc<Input>, Box<dyn Reader>)>,
    /// The current input as messages name it while a later sheet is read, and the number of that.
    sheet: Option<(Arc<Input>, usize)>,
    /// The bytes that have been read, as they are stored.
    pub progress: Arc<AtomicU64>,
}

impl Batches {
    pub fn new(inputs: Vec<Input>, options: &ReadOptions) -> Self {
        let (several, options) = (inputs.len() > 1, options.clone());
        Self { inputs: inputs.into_iter(), several, options, current: None, sheet: None, progress: Arc::default() }
    }

    fn open(&self, input: &Input) -> Result<Box<dyn Reader>, Flaw> {
        let ReadOptions { text_column, record_limit, .. } = &self.options;
        let (format, stream) = match input.open_in_format(&self.options, self.progress.clone())? {
            (InputFormat::Csv, stream) if self.options.may_lack_header => {
                let (is_headless, stream) = table::starts_with_report(stream, text_column)?;
                (if is_headless { InputFormat::Chexpert } else { InputFormat::Csv }, stream)
            }
            opened => opened,
        };
        Ok(match format {
            InputFormat::Chexpert => Box::new(table::headless(stream, &self.options)),
            InputFormat::Text => Box::new(text::TextReader::new(stream, *record_limit)),
            InputFormat::Jsonl => json_values::reader(stream, *record_limit)?,
            InputFormat::Conllu => Box::new(conllu::DocumentReader::new(stream, *record_limit)),
            InputFormat::Csv | InputFormat::Xlsx | InputFormat::Parquet => {
                let wanted = table::Wanted::Text(text_column.clone());
                Box::new(table::open(input, (format, stream), &wanted, &self.options, self.progress.clone())?)
            }
            InputFormat::Pdf | InputFormat::Docx | InputFormat::Html => {
                Box::new(document::DocumentReader::new(stream, format, &self.options)?)
            }
        })
    }
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let (input, content) = loop {
            if let Some((input, mut reader)) = self.current.take() {
                match reader.next_batch() {
                    Ok(Some(content)) => {
                        self.current = Some((input.clone(), reader));
                        break (input, content);
                    }
                    Ok(None) => {}
                    Err(flaw) => break (input, Content::Bad(flaw)),
                }
            }
            let input = Arc::new(self.inputs.next()?);
            match self.open(&input) {
                Ok(reader) => self.current = Some((input, reader)),
                Err(flaw) => break (input, Content::Bad(flaw)),
            }
        };
        let later = if let Content::Rows(rows) = &content { rows.sheet() } else { None };
        let known = self.sheet.take().filter(|(_, number)| Some(*number) == later);
        self.sheet = later.map(|number| known.unwrap_or_else(|| (Arc::new(input.in_sheet(number)), number)));
        let input = self.sheet.as_ref().map_or(input, |(named, _)| named.clone());
        Some(Batch { input, content, one_of_several: self.several })
    }
}
