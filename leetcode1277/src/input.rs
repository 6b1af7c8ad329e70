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

/// Two numbers on the first line are `m n`, unless they could be two cells. `1 1` could be
/// either: it is a size when a row of one cell, or a literal, follows.
fn has_size_line(text: &mut Text) -> Result<bool, Error> {
    if !text.peek()?.is_some_and(|c| c.is_ascii_digit()) {
        return Ok(false);
    }
    Ok(match words(&text.preview(1)?)[..] {
        ["1", "1"] => {
            let two_lines = text.preview(2)?;
            let one_cell =
                matches!(words(&two_lines)[2..], ["0" | "1"]) && two_lines.ends_with('\n');
            one_cell || two_lines.contains("\n[")
        }
        ["0" | "1", "0" | "1"] => false,
        [_, width] => width.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    })
}

fn words(lines: &str) -> Vec<&str> {
    lines.split([' ', ',', ';', '"', '\n', '`', '\x1a']).filter(|word| !word.is_empty()).collect()
}
