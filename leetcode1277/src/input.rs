//! Streams a matrix, in any of the forms that the README lists, through the paste's counter.

use crate::SquareCounter;
use shared_io::local::{read_height_and_width, Alphabet, Grid, Text};
use shared_io::Error;

pub struct Bit;

impl Alphabet for Bit {
    const EXPECTED: &'static str = "'0' or '1'";
    const LIMIT: usize = 30_000;

    fn is_plain(byte: u8) -> bool {
        byte | 1 == b'1'
    }
}

/// Counts the squares while it reads, so memory holds only the latest rows.
pub fn count_squares(text: &mut Text) -> Result<u64, Error> {
    let size = has_size_line(text)?.then(|| read_height_and_width::<Bit>(text)).transpose()?;
    let mut grid = Grid::<Bit>::open(text, size)?;
    let (mut counter, mut packed) = (None, Vec::new());
    while let Some(row) = grid.next_row()? {
        pack(row, &mut packed);
        let counter = counter.get_or_insert_with(|| SquareCounter::new(row.len()));
        counter.push_row(packed.iter().copied());
    }
    Ok(counter.map_or(0, |counter| counter.total))
}

fn pack(row: &[u8], packed: &mut Vec<u8>) {
    let groups = row.chunks_exact(8);
    let last = groups.remainder().iter().rfold(0, |bits, digit| 2 * bits + digit % 2);
    packed.clear();
    packed.extend(groups.map(pack_digits));
    packed.push(last);
}

/// One multiplication gathers the low bits of eight digits.
fn pack_digits(digits: &[u8]) -> u8 {
    let eight = u64::from_le_bytes(digits.try_into().expect("eight digits"));
    ((eight & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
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
