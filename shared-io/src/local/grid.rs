//! Reads a rectangle of cells a row at a time, and holds it to its size and to the limits.

use super::frame::at_end_of_data;
use super::row::{read_gap, Row};
use super::{Alphabet, Gap, Text};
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
                let expected = format!("row {number} to end after {}", counted(width, "cell"));
                return Err(self.text.unexpected(&expected));
            }
            Some(width) if found < width => {
                let cells = counted(found, "cell");
                return Err(self.text.error(format!("row {number} has {cells}, expected {width}")));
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
        if self.layout == Layout::Lines || self.text.peek()? != Some('[') {
            if let Some(side) = self.read_list_or_first_row()? {
                return Ok((side, self.row.cells));
            }
        } else {
            self.next_row()?;
        }
        cells.extend(&self.row.cells);
        if cells.is_empty() {
            return Err(self.text.error("the first row is empty"));
        }
        self.height = self.width;
        while let Some(row) = self.next_row()? {
            cells.extend(row);
        }
        Ok((self.rows_read, cells))
    }

    /// What split the cells of the latest row.
    pub fn gap(&self) -> Option<Gap> {
        self.row.gap
    }

    /// Reads what may be either, and returns the grid's side if it was the whole grid.
    fn read_list_or_first_row(&mut self) -> Result<Option<usize>, Error> {
        let bracketed = self.layout == Layout::Array;
        let past_limit = || format!("past the limit of {0} x {0} cells", A::LIMIT);
        if !bracketed {
            self.find_row()?;
        }
        self.rows_read = 1;
        if !self.row.read::<A>(self.text, bracketed, A::LIMIT * A::LIMIT)? {
            return Err(self.text.error(past_limit()));
        }
        let (end, found) = (self.text.place(), self.row.cells.len());
        let side = self.width.unwrap_or((found as f64).sqrt() as usize);
        let is_whole = found > 0 && found == side * side;
        if bracketed {
            self.close_array()?;
        }
        if is_whole && (bracketed || self.width.is_some() || !self.find_row()?) {
            return Ok(Some(side));
        }
        let cells = counted(found, "cell");
        let fault = match self.width {
            None if bracketed => format!("a list of {cells} does not fill a square"),
            Some(side) if bracketed => format!("the list has {cells}, expected {side} x {side}"),
            None if found > A::LIMIT => format!("a row of {cells} is {}", past_limit()),
            Some(side) if found != side => format!("row 1 has {cells}, expected {side}"),
            _ => {
                self.width = Some(found);
                return Ok(None);
            }
        };
        Err(end.error(fault))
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

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
