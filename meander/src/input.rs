//! Reads a board in any of the forms that the README lists.

use crate::solution::board::LARGEST_SIZE;
use crate::{Board, Tile};
use shared_io::local::{read_sizes, Alphabet, Gap, Grid, Text};
use shared_io::Error;

pub struct TileNumber;

impl Alphabet for TileNumber {
    const EXPECTED: &'static str = "a tile from 0 to 8";
    const LIMIT: usize = LARGEST_SIZE;

    fn is_plain(byte: u8) -> bool {
        byte.wrapping_sub(b'0') <= 8
    }

    fn alias(c: char) -> Option<u8> {
        (c == '.').then_some(b'0')
    }
}

pub fn read_puzzle(text: &mut Text) -> Result<Board, Error> {
    let mut size = None;
    if has_size_line(text)? {
        let [side] = read_sizes::<TileNumber, 1>(text, ["the size of the board"])?;
        size = Some((side, side));
    }
    let (size, digits) = Grid::<TileNumber>::open(text, size)?.into_square()?;
    Ok(Board { size, tiles: digits.into_iter().map(to_tile).collect() })
}

/// Reads an answer as strictly as a judge would: rows of numbers with blanks between, and no more.
pub fn read_answer(text: &mut Text, size: usize) -> Result<Board, Error> {
    if text.preview(1)?.starts_with('[') {
        return Err(text.unexpected(TileNumber::EXPECTED));
    }
    let mut grid = Grid::<TileNumber>::open(text, Some((size, size)))?;
    let mut tiles = Vec::new();
    while let Some(row) = grid.next_row()? {
        tiles.extend(row.iter().copied().map(to_tile));
        if !matches!(grid.gap(), None | Some(Gap::Blank)) {
            return Err(text.error("expected blanks between the tiles of this row"));
        }
    }
    text.expect_end()?;
    Ok(Board { size, tiles })
}

fn to_tile(digit: u8) -> Tile {
    Tile(digit - b'0')
}

/// A lone number on the first line is N, unless it reads better as a row without gaps, like the
/// `56` above `43`: that is, unless the next line has about as many cells as it has digits.
fn has_size_line(text: &mut Text) -> Result<bool, Error> {
    const MOST_DIGITS: usize = 9;
    let first = text.preview(1)?;
    let number = first.trim_end_matches([' ', ',', ';', '\n']);
    let is_number = !number.starts_with('0') && number.bytes().all(|byte| byte.is_ascii_digit());
    if !is_number || !(1..=MOST_DIGITS).contains(&number.len()) {
        return Ok(false);
    }
    let two_lines = text.preview(2)?;
    let second = two_lines.lines().nth(1).unwrap_or_default();
    let cells = second.chars().filter(|&c| c.is_alphanumeric() || c == '.' || c == '…').count();
    Ok(number.len() == 1 || second.starts_with('[') || !(1..=2 * number.len()).contains(&cells))
}
