//! Reads a board in any of the forms that the README lists.

use crate::board::LARGEST_SIZE;
use crate::{Board, Tile};
use shared_io::local::{read_side, Alphabet, Grid, Text};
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
    let mut stated_size = None;
    if has_size_line(text)? {
        let side = read_side::<TileNumber>(text)?;
        stated_size = Some((side, side));
    }
    let (size, digits) = Grid::<TileNumber>::open(text, stated_size)?.into_square()?;
    Ok(Board { size, tiles: digits.into_iter().map(to_tile).collect() })
}

/// Reads an answer as strictly as a judge would: rows of numbers with spaces between, and no more.
pub fn read_answer(text: &mut Text, size: usize) -> Result<Board, Error> {
    let mut tiles = Vec::new();
    for row in 1..=size {
        text.skip_blank_lines()?;
        for column in 1..=size {
            let spaced = text.skip_blanks()?;
            if column > 1 && !spaced {
                return Err(text.unexpected(&format!("a space and tile {column} of row {row}")));
            }
            let Some(digit @ '0'..='8') = text.peek()? else {
                return Err(text.unexpected(&format!("tile {column} of row {row}")));
            };
            tiles.push(to_tile(digit as u8));
            text.advance();
        }
        text.skip_blanks()?;
        if text.peek()?.is_some_and(|c| c != '\n') {
            return Err(text.unexpected(&format!("the end of row {row}")));
        }
    }
    text.skip_blank_lines()?;
    if text.peek()?.is_some() {
        return Err(text.unexpected("the end of the answer"));
    }
    Ok(Board { size, tiles })
}

fn to_tile(digit: u8) -> Tile {
    Tile(digit - b'0')
}

/// A lone number on the first line is N, unless it reads better as a row without gaps, like the
/// `56` above `43`. The next line tells: a true N has far more cells there than it has digits.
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
    let rows_match = (1..=2 * number.len()).contains(&cells) && !second.starts_with('[');
    Ok(number.len() == 1 || !rows_match)
}
