//! Word's documents, as they read with all tracked changes accepted.

use std::io::Cursor;

use office_oxide::docx::{BlockElement, DocxDocument, Paragraph, ParagraphContent, Run, RunContent, StyleSheet, Table};

use super::prose::Prose;
use super::{PACKING, pictured};
use crate::formats::problem::Flaw;
use crate::formats::read::{ReadOptions, stored};

/// A picture of this area may be a scan: a quarter of an A4 page, in Office's units of 1/360,000 cm.
const PICTURE: f64 = 21.0 * 29.7 * 360_000.0 * 360_000.0 / 4.0;
/// The most tables and text boxes inside one another.
const MAX_DEPTH: usize = 32;

pub(super) fn text(bytes: &[u8], options: &ReadOptions) -> Result<String, Flaw> {
    stored::check_archive(Cursor::new(bytes), "DOCX", options.record_limit * PACKING)?;
    let document = DocxDocument::from_reader(Cursor::new(bytes)).map_err(|_| stored::damaged("DOCX"))?;
    if !document.unreadable_parts.is_empty() {
        return Err(stored::damaged("DOCX"));
    }
    let styles = document.styles.unwrap_or_default();
    let mut reader = Reader { prose: Prose::default(), styles: &styles, options, depth: 0, in_list: false };
    // At the end, a page's header or footer would fall under the last section.
    let margins = document.headers_footers.iter().filter(|margin| margin.active).map(|margin| &margin.content);
    let notes = document.footnotes.iter().chain(&document.endnotes).map(|note| &note.content);
    for blocks in margins.chain([&document.body.elements]).chain(notes) {
        reader.blocks(blocks)?;
        reader.prose.close(2);
    }
    Ok(reader.prose.finish())
}

struct Reader<'a> {
    prose: Prose,
    styles: &'a StyleSheet,
    options: &'a ReadOptions,
    depth: usize,
    in_list: bool,
}

impl Reader<'_> {
    fn blocks(&mut self, blocks: &[BlockElement]) -> Result<(), Flaw> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Flaw::whole(format!("it has more than {MAX_DEPTH} tables inside one another, the limit")));
        }
        for block in blocks {
            match block {
                BlockElement::Paragraph(paragraph) => self.paragraph(paragraph)?,
                BlockElement::Table(table) => self.table(table)?,
            }
        }
        (self.depth, self.in_list) = (self.depth - 1, false);
        Ok(())
    }

    fn table(&mut self, table: &Table) -> Result<(), Flaw> {
        self.prose.table();
        for row in &table.rows {
            self.prose.row();
            for cell in row.cells.iter().filter(|cell| !cell.properties.as_ref().is_some_and(|own| own.deleted)) {
                self.prose.cell();
                self.blocks(&cell.content)?;
            }
        }
        self.prose.table();
        Ok(())
    }

    fn paragraph(&mut self, paragraph: &Paragraph) -> Result<(), Flaw> {
        let style = paragraph.properties.as_ref().and_then(|own| own.style_id.as_deref());
        let shape = self.styles.effective_paragraph_properties(paragraph.properties.as_ref());
        // Level 9 is the body's, and numbering 0 takes a style's bullet away.
        let is_heading = shape.outline_level.is_some_and(|level| level < 9);
        let is_item = !is_heading && shape.numbering_ref.is_some_and(|list| list.num_id != 0);
        match (std::mem::replace(&mut self.in_list, is_item), is_item) {
            (true, false) => self.prose.close(2),
            (false, true) => self.prose.list(),
            _ => {}
        }
        match (is_heading, is_item) {
            (true, _) => self.prose.heading(),
            (_, true) => self.prose.item(),
            _ if paragraph.content.is_empty() => self.prose.empty_paragraph(),
            _ => self.prose.paragraph(),
        }
        for content in &paragraph.content {
            let runs = match content {
                ParagraphContent::Run(run) => std::slice::from_ref(run),
                ParagraphContent::Hyperlink(link) => &link.runs,
            };
            runs.iter().try_for_each(|run| self.run(run, style))?;
        }
        if is_heading {
            self.prose.close_heading();
        }
        Ok(())
    }

    fn run(&mut self, run: &Run, style: Option<&str>) -> Result<(), Flaw> {
        let look = self.styles.effective_run_properties(style, run.properties.as_ref());
        if [look.hidden, look.strike, look.dstrike].contains(&Some(true)) {
            return Ok(());
        }
        let bold = look.bold == Some(true);
        for content in &run.content {
            match content {
                RunContent::Text(text) => self.prose.verbatim(text, bold),
                RunContent::Tab => self.prose.verbatim("\t", bold),
                RunContent::Break(_) => self.prose.line_break(),
                RunContent::FormField(field) => self.prose.verbatim(field.display_text.as_deref().unwrap_or(""), bold),
                RunContent::TextBox(blocks) => {
                    self.blocks(blocks)?;
                    self.prose.paragraph();
                }
                // One that floats, such as a letterhead or a watermark, has the text over it.
                RunContent::Drawing(drawing)
                    if drawing.inline
                        && !drawing.relationship_id.is_empty()
                        && drawing.width.0 as f64 * drawing.height.0 as f64 >= PICTURE
                        && !self.options.ignore_pictures =>
                {
                    return Err(pictured("it"));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
