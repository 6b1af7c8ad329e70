//! Tiles, and boards as the statement writes them.

use std::io::BufRead;

pub const LARGEST_SIZE: usize = 1000;

/// A set of a cell's sides.
pub type Sides = u8;
pub const NORTH: Sides = 1;
pub const EAST: Sides = 2;
pub const SOUTH: Sides = 4;
pub const WEST: Sides = 8;

/// A tile by the statement's number, from 1 to 8, or 0 for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Tile(pub u8);

impl Tile {
    pub const BLANK: Tile = Tile(0);

    /// The sides that the path crosses.
    pub fn sides(self) -> Sides {
        let (n, e, s, w) = (NORTH, EAST, SOUTH, WEST);
        [0, w | e, n | s, n | w, n | e, s | e, s | w, n | e | s | w, n | e | s | w][self.0 as usize]
    }
}

/// A square of tiles in reading order.
#[derive(Clone, PartialEq, Debug)]
pub struct Board {
    pub size: usize,
    pub tiles: Vec<Tile>,
}

impl Board {
    /// The first row tells the size, and nothing is read after the last.
    pub fn read(input: impl BufRead) -> Result<Board, String> {
        let (mut size, mut tiles) = (0, Vec::new());
        for (line, number) in input.split(b'\n').zip(1u64..) {
            let (line, start) = (line.map_err(|cause| cause.to_string())?, tiles.len());
            // Ctrl-Z closes old DOS files.
            for word in line.split(|&byte| byte.is_ascii_whitespace() || byte == 0x1a) {
                match *word {
                    [] => {}
                    [digit @ b'0'..=b'8'] => tiles.push(Tile(digit - b'0')),
                    _ => return Err(format!("line {number}: expected tiles from 0 to 8")),
                }
            }
            if start == 0 {
                size = tiles.len().min(LARGEST_SIZE);
            }
            if tiles.len() != start && tiles.len() != start + size {
                return Err(format!("line {number}: expected {size} tiles"));
            }
            if size > 0 && tiles.len() == size * size {
                return Ok(Board { size, tiles });
            }
        }
        Err("the input ends before the last row".to_string())
    }

    pub fn to_text(&self) -> Vec<u8> {
        let mut text: Vec<u8> = self.tiles.iter().flat_map(|tile| [b'0' + tile.0, b' ']).collect();
        text.chunks_mut(2 * self.size).for_each(|line| line[2 * self.size - 1] = b'\n');
        text
    }
}
