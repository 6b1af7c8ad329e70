//! From clues to variables, and from a colouring back to tiles.

use super::board::{EAST, NORTH, WEST};
use super::classes::{Classes, Tie};
use super::{Board, Literal, Search, Tile, Unsolved};
use std::iter;

/// One of the (N + 1)^2 corners, in reading order.
pub type Corner = u32;

pub struct Corners {
    width: usize,
    /// For each corner, the literal that holds when it is inside.
    pub inside: Vec<Literal>,
    /// For each variable, how many corners it colours.
    pub class_sizes: Vec<u32>,
    /// Each variable's corners as a linked list, which ends in 0.
    last: Vec<Corner>,
    previous: Vec<Corner>,
}

impl Corners {
    pub fn new(puzzle: &Board, search: &mut Search) -> Result<Corners, Unsolved> {
        let width = puzzle.size + 1;
        let mut classes = Classes::new(width);
        for (cell, [nw, ne, sw, se]) in cells(puzzle.size) {
            let sides = puzzle.tiles[cell].sides();
            let mut clashes = |a, b, side| classes.tie(a, b, sides & side != 0) == Tie::Clash;
            if sides != 0
                && (clashes(nw, ne, NORTH) | clashes(nw, sw, WEST) | clashes(ne, se, EAST))
            {
                return Err(Unsolved::Clash { row: nw / width + 1, column: nw % width + 1 });
            }
        }
        let (mut inside, mut previous) = (Vec::<Literal>::new(), Vec::new());
        let (mut class_sizes, mut last) = (vec![0; width * width], vec![0; width * width]);
        for (corner, &(parent, opposite)) in (0..).zip(&classes.0) {
            let literal = if parent == corner {
                let (row, column) = (corner / width as Corner, corner % width as Corner);
                search.new_variable().negated_if(corner > 0 && (row + column) % 2 == 0)
            } else {
                inside[parent as usize].negated_if(opposite)
            };
            inside.push(literal);
            previous.push(last[literal.variable()]);
            last[literal.variable()] = corner;
            class_sizes[literal.variable()] += 1;
        }
        search.require(&[!inside[0]])?;
        Ok(Corners { width, inside, class_sizes, last, previous })
    }

    /// The corners that a variable colours.
    pub fn class(&self, variable: usize) -> impl Iterator<Item = Corner> + '_ {
        let previous = move |&corner: &Corner| Some(self.previous[corner as usize]);
        iter::successors(self.last.get(variable).copied(), previous)
            .take_while(|&corner| corner > 0)
    }

    /// The completion for which a colouring without cycles stands.
    pub fn tiles(&self, puzzle: &Board, search: &Search) -> Board {
        /// By whether NE (1), SW (2) and SE (4) differ from NW. Chequered cells stay open.
        const BY_COLOURS: [u8; 8] = [0, 4, 6, 0, 5, 2, 1, 3];
        let inside: Vec<bool> = self.inside.iter().map(|&literal| search.holds(literal)).collect();
        let (mut answer, mut linked) = (puzzle.clone(), Classes::new(self.width));
        for (cell, [nw, ne, sw, se]) in cells(puzzle.size) {
            let differs = |corner: usize| (inside[corner] != inside[nw]) as usize;
            let tile = &mut answer.tiles[cell];
            // A clue is unchanged: it equals its entry, or is chequered.
            tile.0 |= BY_COLOURS[differs(ne) + 2 * differs(sw) + 4 * differs(se)];
            // Earlier cells have linked the north and west sides.
            match tile.0 {
                1 | 4 => linked.tie(sw, se, false),
                2 | 6 => linked.tie(ne, se, false),
                3 => {
                    linked.tie(sw, se, false);
                    linked.tie(ne, se, false)
                }
                7 => linked.tie(ne, sw, false),
                8 => linked.tie(nw, se, false),
                _ => continue,
            };
        }
        for (cell, [nw, ne, sw, se]) in cells(puzzle.size) {
            if answer.tiles[cell] == Tile::BLANK {
                let seven = linked.tie(ne, sw, false) == Tie::New;
                if !seven {
                    linked.tie(nw, se, false);
                }
                answer.tiles[cell] = Tile(if seven { 7 } else { 8 });
            }
        }
        answer
    }
}

/// Each cell in reading order, with its NW, NE, SW and SE corners.
pub fn cells(size: usize) -> impl Iterator<Item = (usize, [usize; 4])> {
    let with_corners = move |cell, nw| (cell, [nw, nw + 1, nw + size + 1, nw + size + 2]);
    (0..size).flat_map(move |row| {
        (row * size..(row + 1) * size).map(move |cell| with_corners(cell, cell + row))
    })
}
