//! The corners of the cells, and where links may run between them.

use crate::board::{Board, Tile};
use std::ops::Range;

/// One of the (N + 1)^2 corners, in reading order.
pub type Corner = usize;

/// Eighths of a turn, clockwise from east.
pub type Direction = u32;
const EAST: Direction = 0;
const SOUTH_EAST: Direction = 1;
const SOUTH: Direction = 2;
const SOUTH_WEST: Direction = 3;
pub const HALF_TURN: Direction = 4;
pub const FULL_TURN: Direction = 8;

/// A set with one bit for each direction.
pub type Directions = u8;

pub fn each(directions: Directions) -> impl Iterator<Item = Direction> {
    (0..FULL_TURN).filter(move |direction| directions & (1 << direction) != 0)
}

/// A cell's place in `Board::tiles`, and its corners.
#[derive(Clone, Copy)]
pub struct Cell {
    pub index: usize,
    pub nw: Corner,
    pub ne: Corner,
    pub sw: Corner,
    pub se: Corner,
}

pub struct Grid {
    /// Corners in a row.
    pub width: usize,
    /// For each direction, what a step adds to a corner's number.
    offsets: [isize; FULL_TURN as usize],
    /// For each corner, where it has a link whenever the colours match.
    pub possible_links: Vec<Directions>,
}

impl Grid {
    pub fn new(puzzle: &Board) -> Grid {
        let width = puzzle.size + 1;
        let down = width as isize;
        let offsets = [1, down + 1, down, down - 1, -1, -down - 1, -down, -down + 1];
        let mut grid = Grid { width, offsets, possible_links: vec![0; width * width] };
        // Links along the border make it count as one corner. The gap at corner 0 keeps it from
        // being a cycle itself.
        for corner in 1..puzzle.size {
            grid.allow(corner, EAST);
        }
        for row in 0..puzzle.size {
            grid.allow(row * width, SOUTH);
        }
        for cell in cells(puzzle.size) {
            grid.allow(cell.sw, EAST);
            grid.allow(cell.ne, SOUTH);
            match puzzle.tiles[cell.index] {
                Tile::SLASH => grid.allow(cell.ne, SOUTH_WEST),
                Tile::BACKSLASH => grid.allow(cell.nw, SOUTH_EAST),
                _ => {}
            }
        }
        grid
    }

    fn allow(&mut self, from: Corner, direction: Direction) {
        let to = self.step(from, direction);
        self.possible_links[from] |= 1 << direction;
        self.possible_links[to] |= 1 << (direction + HALF_TURN);
    }

    pub fn corners(&self) -> Range<Corner> {
        0..self.width * self.width
    }

    pub fn step(&self, from: Corner, direction: Direction) -> Corner {
        from.wrapping_add_signed(self.offsets[direction as usize])
    }

    /// The links of a corner, given each corner's colour.
    pub fn links<Colour: PartialEq>(&self, corner: Corner, colours: &[Colour]) -> Directions {
        let mut alike = 0;
        for direction in 0..FULL_TURN {
            if let Some(colour) = colours.get(self.step(corner, direction)) {
                alike |= Directions::from(*colour == colours[corner]) << direction;
            }
        }
        alike & self.possible_links[corner]
    }

    /// The corners of each cell around a corner that is not on the border.
    pub fn cells_around(&self, corner: Corner) -> [[Corner; 4]; 4] {
        let above = corner - self.width;
        [above - 1, above, corner - 1, corner]
            .map(|nw| [nw, nw + 1, nw + self.width, nw + self.width + 1])
    }
}

/// The cells of a board, in reading order.
pub fn cells(size: usize) -> impl Iterator<Item = Cell> {
    let width = size + 1;
    let cell = move |row: usize, column: usize| {
        let nw = row * width + column;
        Cell { index: row * size + column, nw, ne: nw + 1, sw: nw + width, se: nw + width + 1 }
    };
    (0..size).flat_map(move |row| (0..size).map(move |column| cell(row, column)))
}
