//! Follows the path from tile to tile, for the checker, the blame and the picture. The solver
//! never does.

use crate::{Board, Tile};
use std::{fmt, iter};

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Side {
    North,
    East,
    South,
    West,
}

use Side::{East, North, South, West};

impl Side {
    pub const ALL: [Side; 4] = [North, East, South, West];

    pub fn opposite(self) -> Side {
        [South, West, North, East][self as usize]
    }

    /// Columns to the right, and rows down.
    pub fn offset(self) -> (isize, isize) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}

/// The pairs of sides that a tile joins.
pub fn arcs(tile: Tile) -> &'static [[Side; 2]] {
    match tile {
        Tile::WEST_EAST => &[[West, East]],
        Tile::NORTH_SOUTH => &[[North, South]],
        Tile::NORTH_WEST => &[[North, West]],
        Tile::NORTH_EAST => &[[North, East]],
        Tile::SOUTH_EAST => &[[South, East]],
        Tile::SOUTH_WEST => &[[South, West]],
        Tile::SLASH => &[[North, West], [South, East]],
        Tile::BACKSLASH => &[[North, East], [South, West]],
        _ => &[],
    }
}

/// Where the path leaves a tile that it enters by `entry`, if it can enter there.
fn exit(tile: Tile, entry: Side) -> Option<Side> {
    let arc = arcs(tile).iter().find(|arc| arc.contains(&entry))?;
    arc.iter().copied().find(|&side| side != entry)
}

pub fn crosses(tile: Tile, side: Side) -> bool {
    exit(tile, side).is_some()
}

/// Counted from 0, shown from 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "row {}, column {}", self.row + 1, self.column + 1)
    }
}

impl Cell {
    pub fn all(board: &Board) -> impl Iterator<Item = Cell> {
        let size = board.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell { row, column }))
    }

    pub fn index(self, board: &Board) -> usize {
        self.row * board.size + self.column
    }

    pub fn tile(self, board: &Board) -> Tile {
        board.tiles[self.index(board)]
    }

    pub fn has_tile(self, board: &Board) -> bool {
        self.tile(board) != Tile::BLANK
    }

    /// Whether the two share a side or a corner.
    pub fn touches(self, other: Cell) -> bool {
        let rows_apart = self.row.abs_diff(other.row);
        let columns_apart = self.column.abs_diff(other.column);
        rows_apart.max(columns_apart) == 1
    }

    pub fn neighbour(self, side: Side, board: &Board) -> Option<Cell> {
        let (right, down) = side.offset();
        let row = self.row.checked_add_signed(down)?;
        let column = self.column.checked_add_signed(right)?;
        (row.max(column) < board.size).then_some(Cell { row, column })
    }
}

/// One passage through a cell.
#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    pub cell: Cell,
    pub entry: Side,
    pub exit: Side,
}

/// The steps from the top left corner, clockwise, until the path is back or breaks off.
pub fn walk(board: &Board) -> impl Iterator<Item = Step> + '_ {
    let enter = |cell: Cell, entry| {
        let exit = exit(cell.tile(board), entry)?;
        Some(Step { cell, entry, exit })
    };
    let first = enter(Cell { row: 0, column: 0 }, South);
    iter::successors(first, move |step| {
        let cell = step.cell.neighbour(step.exit, board)?;
        let next = enter(cell, step.exit.opposite());
        next.filter(|_| next != first)
    })
}

/// Says where a tile first leads off the board, or into a tile that does not go on.
pub fn loose_end(board: &Board) -> Option<String> {
    for cell in Cell::all(board) {
        let tile = cell.tile(board);
        for &side in arcs(tile).iter().flatten() {
            if let Some(obstacle) = obstacle(cell, side, board) {
                return Some(format!("tile {} at {cell} leads {} {obstacle}", tile.0, side.name()));
            }
        }
    }
    None
}

/// What stops a path that leaves the cell by this side. A blank might still go on.
fn obstacle(cell: Cell, side: Side, board: &Board) -> Option<String> {
    let Some(next) = cell.neighbour(side, board) else {
        return Some("off the board".to_owned());
    };
    let tile = next.tile(board);
    if tile == Tile::BLANK || crosses(tile, side.opposite()) {
        return None;
    }
    Some(format!("into tile {} at {next}, which does not go on", tile.0))
}
