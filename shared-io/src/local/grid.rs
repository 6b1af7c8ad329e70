//! Reads a rectangle of cells a row at a time, and holds it to its size and to the limits.

use super::frame::at_end_of_data;
use super::row::{read_gap, Row};
use super::sheet::Sheet;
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
    sheet: Sheet,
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
        if size.is_some() || layout == Layout::Array {
            // Rows start below the size or behind the bracket, so what stood above was none.
            text.doubts.clear();
        }
        let (height, width) = size.unzip();
        Ok(Grid {
            text,
            layout,
            height,
            width,
            rows_read: 0,
            row: Row::default(),
            sheet: Sheet::default(),
            alphabet: PhantomData,
        })
    }

    /// The next row as plain cells, or `None` after the last. It never reads past a grid that
    /// shows its own end.
    pub fn next_row(&mut self) -> Result<Option<&[u8]>, Error> {
        if !self.find_row()? {
            return Ok(None);
        }
        let number = self.rows_read + 1;
        let bracketed = self.layout == Layout::Array;
        if number > A::LIMIT {
            return Err(self.text.error(format!("past the limit of {} rows", A::LIMIT)));
        }
        if bracketed && !self.text.eat('[')? {
            return Err(self.text.unexpected("'[' or ']'"));
        }
        self.text.skip_blank_lines()?;
        let whole = self.read_row(self.width.unwrap_or(A::LIMIT))?;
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
            Some(_) => {}
            None => self.check_titles(found)?,
        }
        self.width = Some(found);
        self.rows_read = number;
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
            let end = self.read_list()?;
            self.rows_read = 1;
            if let Some(side) = self.side_of_list() {
                if self.width.is_some() || !self.has_rows_below()? {
                    return Ok((side, self.row.cells));
                }
            }
            self.width = Some(self.width_as_first_row(end)?);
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
        let end = self.read_list()?;
        let Some(side) = self.side_of_list() else {
            let cells = counted_cells(self.row.cells.len());
            return Err(end.error(match self.width {
                None => format!("a list of {cells} does not fill a square"),
                Some(side) => format!("the list has {cells}, expected {side} x {side}"),
            }));
        };
        self.close_array()?;
        Ok((side, self.row.cells))
    }

    /// Reads up to `most` cells. False if the row goes on past them.
    fn read_row(&mut self, most: usize) -> Result<bool, Error> {
        let start = self.text.place();
        let whole = self.row.read::<A>(self.text, self.layout == Layout::Array, most)?;
        if self.layout == Layout::Lines {
            self.sheet.add_row(start, &self.row)?;
        }
        Ok(whole)
    }

    /// Refuses a title that may as well be the first row.
    fn check_titles(&self, width: usize) -> Result<(), Error> {
        match self.text.doubts.iter().find(|doubt| doubt.widths.contains(&width)) {
            Some(doubt) => {
                Err(doubt.place.error("found a word in a row; if it is a title, end it with ':'"))
            }
            None => Ok(()),
        }
    }

    /// Reads as many cells as a whole grid may have, and returns where they end.
    fn read_list(&mut self) -> Result<Place, Error> {
        if !self.read_row(A::LIMIT * A::LIMIT)? {
            return Err(self.text.error(format!("past the limit of {0} x {0} cells", A::LIMIT)));
        }
        Ok(self.text.place())
    }

    /// The side of the square that the list fills, if it does.
    fn side_of_list(&self) -> Option<usize> {
        let found = self.row.cells.len();
        let side = self.width.unwrap_or((found as f64).sqrt() as usize);
        (found > 0 && found == side * side).then_some(side)
    }

    /// With no size given, `5 1 1 6` is a list only if no row follows, not even an empty one.
    fn has_rows_below(&mut self) -> Result<bool, Error> {
        let has_row = self.find_row()?;
        self.sheet.check_no_empty_row()?;
        Ok(has_row || matches!(self.text.peek()?, Some(',' | ';')))
    }

    fn width_as_first_row(&self, end: Place) -> Result<usize, Error> {
        let found = self.row.cells.len();
        match self.width {
            Some(width) if found != width => Err(end.error(wrong_length(1, found, width))),
            _ if found > A::LIMIT => {
                Err(end.error(format!("a row of {found} cells is past the limit of {}", A::LIMIT)))
            }
            _ => Ok(found),
        }
    }

    /// Moves to the start of the next row, if the grid has one.
    fn find_row(&mut self) -> Result<bool, Error> {
        let complete = Some(self.rows_read) == self.height;
        let bracketed = match self.layout {
            Layout::Finished => return Ok(false),
            Layout::Lines if complete => return Ok(false),
            layout => layout == Layout::Array,
        };
        self.sheet.skip_blank_lines(self.text)?;
        let ended =
            if bracketed { self.text.peek()? == Some(']') } else { at_end_of_data(self.text)? };
        let expected = match self.height {
            Some(height) if ended && !complete => {
                // The row that a square lacks may have been taken for a title.
                self.check_titles(height)?;
                format!("row {} of {height}", self.rows_read + 1)
            }
            Some(height) if complete && !ended => format!("']' after row {height}"),
            None if ended && !bracketed && self.rows_read == 0 => "the first row".into(),
            _ => {
                if ended && bracketed {
                    self.close_array()?;
                }
                return Ok(!ended);
            }
        };
        Err(self.text.unexpected(&expected))
    }

    /// Reads the last `]`, and the `;` that ends it in source code.
    fn close_array(&mut self) -> Result<(), Error> {
        self.layout = Layout::Finished;
        self.text.eat(']')?;
        read_gap(self.text, false)?;
        Ok(())
    }
}

fn wrong_length(row: usize, found: usize, expected: usize) -> String {
    format!("row {row} has {}, expected {expected}", counted_cells(found))
}

fn counted_cells(count: usize) -> String {
    let noun = if count == 1 { "cell" } else { "cells" };
    format!("{count} {noun}")
}
