//! Takes packed rows in their order, and stores them.

use std::io::{self, Write};

use super::{Cell, Column, Row, TableFormat};

/// Stores rows, and gives `out` the bytes as they become ready.
pub(crate) trait Encoder {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()>;
    fn finish(self: Box<Self>, _out: &mut dyn Write) -> io::Result<()> {
        Ok(())
    }
}

/// A caller's own use for a table's rows. It is given the columns with each.
pub(crate) type Taker<'a> = Box<dyn FnMut(&[Column], &[Cell<'_>]) -> io::Result<()> + 'a>;

/// As separated text.
impl Encoder for TableFormat {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()> {
        cells.iter().fold(&mut Row::new(out, *self), Row::cell).end();
        Ok(())
    }
}

pub(super) struct Taken<'a>(pub Vec<Column>, pub Taker<'a>);

impl Encoder for Taken<'_> {
    fn row(&mut self, cells: &[Cell<'_>], _: &mut Vec<u8>) -> io::Result<()> {
        (self.1)(&self.0, cells)
    }
}

pub(super) struct Numbered<'a> {
    pub next: i64,
    pub encoder: Box<dyn Encoder + 'a>,
}

impl Encoder for Numbered<'_> {
    fn row(&mut self, cells: &[Cell<'_>], out: &mut Vec<u8>) -> io::Result<()> {
        self.next += 1;
        self.encoder.row(&[&[Cell::Integer(self.next - 1)], cells].concat(), out)
    }

    fn finish(self: Box<Self>, out: &mut dyn Write) -> io::Result<()> {
        self.encoder.finish(out)
    }
}
