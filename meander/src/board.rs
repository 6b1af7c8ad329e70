//! Tiles, and boards as the statement writes them.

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
    pub const WEST_EAST: Tile = Tile(1);
    pub const NORTH_SOUTH: Tile = Tile(2);
    pub const NORTH_WEST: Tile = Tile(3);
    pub const NORTH_EAST: Tile = Tile(4);
    pub const SOUTH_EAST: Tile = Tile(5);
    pub const SOUTH_WEST: Tile = Tile(6);
    /// North to west and south to east: two arcs that lean like `/`.
    pub const SLASH: Tile = Tile(7);
    /// North to east and south to west: two arcs that lean like `\`.
    pub const BACKSLASH: Tile = Tile(8);

    /// The sides that the path crosses.
    pub fn sides(self) -> Sides {
        match self {
            Tile::WEST_EAST => WEST | EAST,
            Tile::NORTH_SOUTH => NORTH | SOUTH,
            Tile::NORTH_WEST => NORTH | WEST,
            Tile::NORTH_EAST => NORTH | EAST,
            Tile::SOUTH_EAST => SOUTH | EAST,
            Tile::SOUTH_WEST => SOUTH | WEST,
            Tile::SLASH | Tile::BACKSLASH => NORTH | EAST | SOUTH | WEST,
            _ => 0,
        }
    }
}

/// A square of tiles in reading order.
#[derive(Clone, PartialEq, Debug)]
pub struct Board {
    pub size: usize,
    pub tiles: Vec<Tile>,
}

impl Board {
    pub fn to_text(&self) -> Vec<u8> {
        let mut text: Vec<u8> = self.tiles.iter().flat_map(|tile| [b'0' + tile.0, b' ']).collect();
        for line in text.chunks_mut(2 * self.size) {
            line[line.len() - 1] = b'\n';
        }
        text
    }
}
