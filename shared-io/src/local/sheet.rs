//! Finds a spreadsheet's empty cells. Between tabs they look like blanks, and passing over one
//! would move the cells behind it.

use super::row::Row;
use super::text::Place;
use super::Text;
use crate::Error;

/// What the rows so far have shown of their columns.
#[derive(Default)]
pub struct Sheet {
    /// The tabs before the latest row's first cell.
    indentation: Option<usize>,
    /// The tabs before its last cell, if tabs split it.
    tabs_in_a_row: Option<usize>,
    /// A blank line below it with tabs enough for a row of empty cells.
    empty_row: Option<Place>,
}

impl Sheet {
    /// Moves to the next line that is not blank.
    pub fn skip_blank_lines(&mut self, text: &mut Text) -> Result<(), Error> {
        text.skip_blanks()?;
        while text.eat('\n')? {
            text.skip_blanks()?;
            let end = text.place();
            let is_blank = matches!(text.peek()?, None | Some('\n'));
            if is_blank && self.tabs_in_a_row.is_some_and(|tabs| end.tabs >= tabs) {
                self.empty_row.get_or_insert(end);
            }
        }
        Ok(())
    }

    /// An empty row may trail a whole grid, but stand nowhere else.
    pub fn check_no_empty_row(&self) -> Result<(), Error> {
        match self.empty_row {
            Some(place) => Err(place.error("found a row of empty cells")),
            None => Ok(()),
        }
    }

    /// Refuses a row that follows an empty one, or that starts in another column than the last.
    pub fn add_row(&mut self, start: Place, row: &Row) -> Result<(), Error> {
        self.check_no_empty_row()?;
        let has_columns = row.is_split_by_tabs || self.tabs_in_a_row.is_some();
        if has_columns && self.indentation.is_some_and(|tabs| tabs != start.tabs) {
            let why = "found an empty cell, or a row that is not indented like the one above";
            return Err(start.error(why));
        }
        self.indentation = Some(start.tabs);
        let gaps = row.cells.len().max(2) - 1;
        self.tabs_in_a_row = row.is_split_by_tabs.then_some(start.tabs + gaps);
        Ok(())
    }
}
