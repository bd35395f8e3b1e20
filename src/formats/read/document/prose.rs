//! Writes paragraphs, headings, lists and tables as the plain text in which the layout stage finds them again.

/// The most bytes in a line of a list that has no bullets.
const ITEM: usize = 40;
/// The most bytes in a bold line that may be a title.
const TITLE: usize = 120;

/// Whether a text asks for the answer that follows it, in a blank or not.
pub(super) fn is_label(text: &str) -> bool {
    text.trim_end_matches(['_', ' ', '\t']).ends_with([':', '?', '：', '？', '؟'])
}

#[derive(Default)]
pub(super) struct Prose {
    text: String,
    /// Where the current line starts.
    line: usize,
    /// The line breaks, the mark and the space that are due before the next word.
    breaks: usize,
    mark: &'static str,
    space: bool,
    /// Whether the current line has a word that is not bold, or a mark.
    plain: bool,
    /// Whether the lines since one that ended with a colon have all been short.
    listing: bool,
    /// The lines of the current row of a table, and whether the table and the cell are still empty.
    row: usize,
    new_table: bool,
    new_cell: bool,
}

impl Prose {
    /// Adds words, with one space for each run of space in them.
    pub fn words(&mut self, words: &str, bold: bool) {
        let is_space = |c: char| c.is_ascii_whitespace() || c == '\u{a0}';
        for (index, word) in words.split(is_space).enumerate() {
            self.space |= index > 0;
            if !word.is_empty() {
                self.separate();
                // A soft hyphen shows only at a line's end.
                self.text.extend(word.split('\u{ad}'));
                self.plain |= !bold;
            }
        }
    }

    /// Adds text with its own lines and spacing.
    pub fn verbatim(&mut self, text: &str, bold: bool) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.line_break();
            }
            if !line.trim().is_empty() || self.breaks == 0 && self.text.len() > self.line {
                self.separate();
                self.text.extend(line.split('\u{ad}'));
                self.plain |= !bold && !line.trim().is_empty();
            }
        }
    }

    fn separate(&mut self) {
        self.row += usize::from(self.breaks > 0);
        if self.breaks > 0 && !self.text.is_empty() {
            self.end_line();
            self.text.push_str(&"\n\n"[..self.breaks.min(2)]);
            (self.line, self.plain) = (self.text.len(), false);
        }
        let before = &self.text[self.line..];
        if self.mark == "|" {
            // `Fever:` and its answer are one sentence, which a bar would cut.
            self.mark = if before.is_empty() { "" } else { [" | ", " "][usize::from(is_label(before))] };
        } else if self.space && !before.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(self.mark);
        self.plain |= !self.mark.is_empty();
        (self.breaks, self.mark, self.space, self.new_table, self.new_cell) = (0, "", false, false, false);
    }

    /// Marks a bold line, for the markup stage to judge whether it is a header.
    fn end_line(&mut self) {
        self.text.truncate(self.line + self.text[self.line..].trim_end().len());
        let line = &self.text[self.line..];
        if !self.plain && line.len() <= TITLE && line.starts_with(char::is_alphanumeric) && !line.contains('*') {
            self.text.insert_str(self.line, "**");
            self.text.push_str("**");
        }
    }

    /// Starts a new line, even after an empty one.
    pub fn line_break(&mut self) {
        self.breaks += usize::from(!self.new_cell);
    }

    /// The edge of a block. One that opens a cell or an item stays with it.
    fn block(&mut self, breaks: usize) {
        if !self.new_cell && self.mark != "- " {
            self.breaks = self.breaks.max(breaks);
        }
    }

    /// The edge of a block that has no space around it.
    pub fn line(&mut self) {
        if self.breaks == 0 {
            let line = self.text[self.line..].trim_end();
            let is_item = self.listing && line.len() <= ITEM && !line.ends_with(['.', '。']);
            self.listing = line.ends_with([':', '：']) || is_item;
        }
        self.block(1);
    }

    /// The edge of a paragraph. People type a list below `Denies:` as paragraphs, and an empty line would end it.
    pub fn paragraph(&mut self) {
        self.line();
        self.block(if self.listing { 1 } else { 2 });
    }

    /// A paragraph with nothing in it, which ends any list.
    pub fn empty_paragraph(&mut self) {
        self.listing = false;
        self.block(2);
    }

    /// Starts a list with bullets, which is no part of one without.
    pub fn list(&mut self) {
        self.listing &= self.breaks > 0;
        self.paragraph();
    }

    /// Starts a heading.
    pub fn heading(&mut self) {
        if !self.new_cell {
            (self.breaks, self.mark, self.listing) = (2, "## ", false);
        }
    }

    /// Ends a heading.
    pub fn close_heading(&mut self) {
        if self.mark == "## " {
            self.mark = "";
        }
        self.paragraph();
    }

    /// Starts an item of a list.
    pub fn item(&mut self) {
        (self.breaks, self.mark, self.new_cell) = (self.breaks.max(1), "- ", false);
    }

    /// Ends an item, a list or a table with so many line breaks.
    pub fn close(&mut self, breaks: usize) {
        (self.breaks, self.mark, self.new_cell, self.listing) = (breaks, "", false, false);
    }

    /// Starts a row of a table.
    pub fn row(&mut self) {
        self.close(1 + usize::from(self.new_table));
        self.row = 0;
    }

    /// The edge of a table. A row that holds one has several lines.
    pub fn table(&mut self) {
        self.close(2);
        (self.row, self.new_table) = (2, true);
    }

    /// Starts a cell. A row is one line, until a cell has several.
    pub fn cell(&mut self) {
        match self.row {
            0 => {}
            1 => (self.breaks, self.mark) = (0, "|"),
            _ => (self.breaks, self.mark) = (2, ""),
        }
        self.new_cell = true;
    }

    pub fn finish(mut self) -> String {
        self.end_line();
        self.text
    }
}
