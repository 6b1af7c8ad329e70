//! From a colouring without cycles to its completion.

use super::classes::{Classes, Tie};
use super::grid::{cells, Cell, Grid};
use crate::board::{Board, Sides, Tile, EAST, NORTH, SOUTH, WEST};

pub fn fill_in(puzzle: &Board, grid: &Grid, inside: &[bool]) -> Board {
    // A tile with one arc is known by the sides that it crosses. Chequered blanks stay blank.
    let mut by_sides = [Tile::BLANK; 16];
    for tile in (Tile::WEST_EAST.0..Tile::SLASH.0).map(Tile) {
        by_sides[usize::from(tile.sides())] = tile;
    }
    let mut answer = puzzle.clone();
    let mut trees = Classes::new(grid);
    let mut link = |a, b| trees.tie(a, b, false);
    for cell in cells(puzzle.size) {
        let crossed = crossed_sides(cell, inside);
        // The north and west sides belong to earlier cells, or to the border.
        if crossed & SOUTH == 0 {
            link(cell.sw, cell.se);
        }
        if crossed & EAST == 0 {
            link(cell.ne, cell.se);
        }
        match puzzle.tiles[cell.index] {
            Tile::SLASH => _ = link(cell.ne, cell.sw),
            Tile::BACKSLASH => _ = link(cell.nw, cell.se),
            _ => answer.tiles[cell.index] = by_sides[usize::from(crossed)],
        }
    }
    // Each chequered blank becomes a slash, unless that closes a cycle.
    for cell in cells(puzzle.size) {
        let tile = &mut answer.tiles[cell.index];
        if *tile != Tile::BLANK {
            continue;
        }
        if link(cell.ne, cell.sw) == Tie::New {
            *tile = Tile::SLASH;
        } else {
            link(cell.nw, cell.se);
            *tile = Tile::BACKSLASH;
        }
    }
    answer
}

/// The path crosses a side exactly where its two ends differ.
fn crossed_sides(cell: Cell, inside: &[bool]) -> Sides {
    let if_crossed = |side, a: usize, b: usize| if inside[a] != inside[b] { side } else { 0 };
    if_crossed(NORTH, cell.nw, cell.ne)
        | if_crossed(EAST, cell.ne, cell.se)
        | if_crossed(SOUTH, cell.sw, cell.se)
        | if_crossed(WEST, cell.nw, cell.sw)
}
