//! From clues to variables: one for each class of corners whose colours fix each other.

use super::classes::{Classes, Tie};
use super::grid::{cells, Corner, Grid};
use super::search::{Literal, Search};
use super::Unsolved;
use crate::board::{Board, Tile, EAST, NORTH, WEST};

pub struct Corners {
    /// For each corner, the literal that holds when it is inside.
    inside: Vec<Literal>,
    /// All corners, class by class, and where each variable's class starts among them.
    members: Vec<u32>,
    starts: Vec<u32>,
}

impl Corners {
    pub fn new(puzzle: &Board, grid: &Grid, search: &mut Search) -> Result<Corners, Unsolved> {
        let mut inside: Vec<Literal> = Vec::new();
        for (corner, parent) in tie_by_clues(puzzle, grid)?.parents.iter().enumerate() {
            let literal = if parent.to() == corner {
                search.new_variable().negated_if(starts_inside(corner, grid))
            } else {
                inside[parent.to()].negated_if(parent.opposite)
            };
            inside.push(literal);
        }
        // The border is outside.
        search.require(&[!inside[0]])?;
        Ok(Corners::grouped(inside))
    }

    /// A counting sort by variable.
    fn grouped(inside: Vec<Literal>) -> Corners {
        let mut starts = vec![0; inside.len() + 1];
        for literal in &inside {
            starts[literal.variable()] += 1;
        }
        for variable in 1..starts.len() {
            starts[variable] += starts[variable - 1];
        }
        let mut members = vec![0; inside.len()];
        for (corner, literal) in inside.iter().enumerate().rev() {
            let start = &mut starts[literal.variable()];
            *start -= 1;
            members[*start as usize] = corner as u32;
        }
        Corners { inside, members, starts }
    }

    /// The literal that holds when the corner is inside.
    pub fn inside(&self, corner: Corner) -> Literal {
        self.inside[corner]
    }

    /// The literal that holds as long as the corner keeps its present colour.
    pub fn stays(&self, corner: Corner, search: &Search) -> Literal {
        let inside = self.inside[corner];
        inside.negated_if(!search.holds(inside))
    }

    /// For each corner, whether it is inside.
    pub fn colours(&self, search: &Search) -> Vec<bool> {
        self.inside.iter().map(|&literal| search.holds(literal)).collect()
    }

    /// The corners that a variable colours, in reading order. A detour's variable has none.
    pub fn class(&self, variable: usize) -> impl ExactSizeIterator<Item = Corner> + '_ {
        let members = match self.starts.get(variable..variable + 2) {
            Some(&[start, end]) => &self.members[start as usize..end as usize],
            _ => &[],
        };
        members.iter().map(|&corner| corner as Corner)
    }
}

/// The two ends of a clue's side are opposite exactly if the path crosses it.
fn tie_by_clues(puzzle: &Board, grid: &Grid) -> Result<Classes, Unsolved> {
    let mut classes = Classes::new(grid);
    for cell in cells(puzzle.size) {
        let clue = puzzle.tiles[cell.index];
        if clue == Tile::BLANK {
            continue;
        }
        // The south side follows from the other three.
        let sides = [(NORTH, cell.nw, cell.ne), (WEST, cell.nw, cell.sw), (EAST, cell.ne, cell.se)];
        for (side, a, b) in sides {
            let crossed = clue.sides() & side != 0;
            if classes.tie(a, b, crossed) == Tie::Clash {
                let row = cell.index / puzzle.size + 1;
                let column = cell.index % puzzle.size + 1;
                return Err(Unsolved::Clash { row, column });
            }
        }
    }
    Ok(classes)
}

/// A chequerboard has no links along sides, so it starts with few cycles.
fn starts_inside(corner: Corner, grid: &Grid) -> bool {
    let row = corner / grid.width;
    let column = corner % grid.width;
    corner > 0 && (row + column) % 2 == 0
}
