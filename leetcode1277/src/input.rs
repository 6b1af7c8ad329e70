//! Streams a matrix, in any of the forms that the README lists, through the counter.

use crate::counter::SquareCounter;
use shared_io::local::{read_height_and_width, Alphabet, Grid, Text};
use shared_io::Error;

pub struct Bit;

impl Alphabet for Bit {
    const EXPECTED: &'static str = "'0' or '1'";
    const LIMIT: usize = 30_000;

    fn is_plain(byte: u8) -> bool {
        (byte | 1) == b'1'
    }
}

/// Counts the squares while it reads, so memory holds only the latest rows.
pub fn count_squares(text: &mut Text) -> Result<u64, Error> {
    let size = if has_size_line(text)? { Some(read_height_and_width::<Bit>(text)?) } else { None };
    let mut grid = Grid::<Bit>::open(text, size)?;
    let Some(first_row) = grid.next_row()? else { return Ok(0) };
    let mut counter = SquareCounter::new(first_row.len());
    counter.push_row(first_row);
    while let Some(row) = grid.next_row()? {
        counter.push_row(row);
    }
    Ok(counter.total())
}

/// Two numbers on the first line are `m n`, unless they could be two cells.
fn has_size_line(text: &mut Text) -> Result<bool, Error> {
    if !text.peek()?.is_some_and(|c| c.is_ascii_digit()) {
        return Ok(false);
    }
    Ok(match words(&text.preview(1)?)[..] {
        ["1", "1"] => is_sized_one_by_one(text)?,
        ["0" | "1", "0" | "1"] => false,
        [_, width] => width.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    })
}

/// Whether a first line of two ones is a size: a literal follows, or one cell and no more.
fn is_sized_one_by_one(text: &mut Text) -> Result<bool, Error> {
    let two_lines = text.preview_with_tabs(2)?;
    let Some((first, second)) = two_lines.split_once('\n') else { return Ok(false) };
    if second.starts_with('[') {
        return Ok(true);
    }
    let is_one_cell = matches!(words(second)[..], ["0" | "1"]) && second.ends_with('\n');
    // In a spreadsheet, one cell is a row whose other cell was left empty.
    let is_from_a_sheet =
        first.trim_end().contains([',', ';', '\t']) || second.contains([',', ';']);
    if !is_one_cell || is_from_a_sheet {
        return Ok(false);
    }
    if text.is_typed() {
        return Ok(true);
    }
    // A fourth cell means a third row, and then the second was only too short.
    let has_third_row = matches!(words(&text.preview(3)?).get(3), Some(&("0" | "1")));
    Ok(!has_third_row)
}

fn words(line: &str) -> Vec<&str> {
    let pieces = line.split([' ', '\t', ',', ';', '"', '\n', '`', '\x1a']);
    pieces.filter(|piece| !piece.is_empty()).collect()
}
