//! Reads a map in any of the forms that the README lists.

use crate::map::{is_cell, Map};
use shared_io::local::{read_height_and_width, Alphabet, Grid, Text};
use shared_io::Error;

pub struct LandOrSea;

impl Alphabet for LandOrSea {
    const EXPECTED: &'static str = "'X' or '.'";
    const LIMIT: usize = 30_000;

    fn is_plain(byte: u8) -> bool {
        is_cell(byte)
    }

    fn alias(c: char) -> Option<u8> {
        (c == 'x').then_some(b'X')
    }
}

pub fn read_map(text: &mut Text) -> Result<Map, Error> {
    let (height, width) = read_height_and_width::<LandOrSea>(text)?;
    let mut grid = Grid::<LandOrSea>::open(text, Some((height, width)))?;
    let mut map = Map::new(width);
    while let Some(row) = grid.next_row()? {
        map.push_row(row);
    }
    Ok(map)
}
