//! Reads a rectangle of cells a row at a time, and holds it to its size and to the limits.

use super::frame::at_end_of_data;
use super::row::{read_gap, Row};
use super::text::Place;
use super::{Alphabet, Text};
use crate::Error;
use std::marker::PhantomData;

/// Rows on lines of their own, or in a nested array.
pub struct Grid<'a, A> {
    text: &'a mut Text,
    layout: Layout,
    height: Option<usize>,
    width: Option<usize>,
    rows_read: usize,
    row: Row,
    alphabet: PhantomData<A>,
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    Lines,
    /// Inside the first `[`.
    Array,
    Finished,
}

impl<'a, A: Alphabet> Grid<'a, A> {
    /// Starts a grid. With no `size` (height, width), the first row gives the width.
    pub fn open(text: &'a mut Text, size: Option<(usize, usize)>) -> Result<Self, Error> {
        text.skip_blank_lines()?;
        let layout = if text.eat('[')? { Layout::Array } else { Layout::Lines };
        let (height, width) = size.unzip();
        let row = Row::default();
        Ok(Grid { text, layout, height, width, rows_read: 0, row, alphabet: PhantomData })
    }

    /// The next row as plain cells, or `None` after the last. It never reads past a grid that
    /// shows its own end.
    pub fn next_row(&mut self) -> Result<Option<&[u8]>, Error> {
        if !self.find_row()? {
            return Ok(None);
        }
        let (number, bracketed) = (self.rows_read + 1, self.layout == Layout::Array);
        if number > A::LIMIT {
            return Err(self.text.error(format!("past the limit of {} rows", A::LIMIT)));
        }
        if bracketed && !self.text.eat('[')? {
            return Err(self.text.unexpected("'[' or ']'"));
        }
        self.text.skip_blank_lines()?;
        let whole = self.row.read::<A>(self.text, bracketed, self.width.unwrap_or(A::LIMIT))?;
        let found = self.row.cells.len();
        match self.width {
            None if !whole => {
                return Err(self.text.error(format!("past the limit of {} columns", A::LIMIT)));
            }
            Some(width) if !whole => {
                let expected = format!("row {number} to end after {}", counted_cells(width));
                return Err(self.text.unexpected(&expected));
            }
            Some(width) if found < width => {
                return Err(self.text.error(wrong_length(number, found, width)));
            }
            _ => (self.rows_read, self.width) = (number, Some(found)),
        }
        if bracketed {
            self.text.eat(']')?;
            read_gap(self.text, true)?;
        }
        Ok(Some(&self.row.cells))
    }

    /// The side of a square grid, and its cells in reading order. It may also be one flat list.
    pub fn into_square(mut self) -> Result<(usize, Vec<u8>), Error> {
        self.text.skip_blank_lines()?;
        let mut cells = Vec::new();
        if self.layout == Layout::Lines {
            self.find_row()?;
            let (end, side) = self.read_list()?;
            self.rows_read = 1;
            if let Some(side) = side {
                // With no size given, `0 6 0 0` is a list only if no row follows.
                if self.width.is_some() || !self.find_row()? {
                    return Ok((side, self.row.cells));
                }
            }
            self.width = Some(self.width_as_first_row().map_err(|fault| end.error(fault))?);
            cells.append(&mut self.row.cells);
        } else if self.text.peek()? == Some('[') {
            cells.extend(self.next_row()?.unwrap_or_default());
        } else {
            return self.into_bracketed_list();
        }
        if cells.is_empty() {
            return Err(self.text.error("the first row is empty"));
        }
        self.height = self.width;
        while let Some(row) = self.next_row()? {
            cells.extend(row);
        }
        Ok((self.rows_read, cells))
    }

    fn into_bracketed_list(mut self) -> Result<(usize, Vec<u8>), Error> {
        let (end, side) = self.read_list()?;
        let cells = counted_cells(self.row.cells.len());
        let side = side.ok_or_else(|| match self.width {
            None => end.error(format!("a list of {cells} does not fill a square")),
            Some(side) => end.error(format!("the list has {cells}, expected {side} x {side}")),
        })?;
        self.close_array()?;
        Ok((side, self.row.cells))
    }

    /// Reads as many cells as a whole grid may have. Returns where they end, and the side of the
    /// square that they fill, if they do.
    fn read_list(&mut self) -> Result<(Place, Option<usize>), Error> {
        if !self.row.read::<A>(self.text, self.layout == Layout::Array, A::LIMIT * A::LIMIT)? {
            return Err(self.text.error(format!("past the limit of {0} x {0} cells", A::LIMIT)));
        }
        let found = self.row.cells.len();
        let side = self.width.unwrap_or((found as f64).sqrt() as usize);
        Ok((self.text.place(), (found > 0 && found == side * side).then_some(side)))
    }

    fn width_as_first_row(&self) -> Result<usize, String> {
        let (found, limit) = (self.row.cells.len(), A::LIMIT);
        match self.width {
            Some(width) if found != width => Err(wrong_length(1, found, width)),
            _ if found > limit => {
                Err(format!("a row of {found} cells is past the limit of {limit}"))
            }
            _ => Ok(found),
        }
    }

    /// Moves to the start of the next row, if the grid has one.
    fn find_row(&mut self) -> Result<bool, Error> {
        let complete = Some(self.rows_read) == self.height;
        if self.layout == Layout::Finished || (complete && self.layout == Layout::Lines) {
            return Ok(false);
        }
        self.text.skip_blank_lines()?;
        let ended = match self.layout {
            Layout::Array => self.text.peek()? == Some(']'),
            _ => at_end_of_data(self.text)?,
        };
        match self.height {
            Some(height) if ended != complete => {
                let next = if ended {
                    format!("row {} of", self.rows_read + 1)
                } else {
                    "']' after row".into()
                };
                Err(self.text.unexpected(&format!("{next} {height}")))
            }
            None if ended && self.layout == Layout::Lines && self.rows_read == 0 => {
                Err(self.text.unexpected("the first row"))
            }
            _ if ended && self.layout == Layout::Array => self.close_array().map(|()| false),
            _ => Ok(!ended),
        }
    }

    /// Reads the last `]`, and the `;` that ends it in source code.
    fn close_array(&mut self) -> Result<(), Error> {
        self.layout = Layout::Finished;
        self.text.eat(']')?;
        read_gap(self.text, false).map(drop)
    }
}

fn wrong_length(row: usize, found: usize, expected: usize) -> String {
    format!("row {row} has {}, expected {expected}", counted_cells(found))
}

fn counted_cells(count: usize) -> String {
    format!("{count} cell{}", if count == 1 { "" } else { "s" })
}
