//! The large solver, for boards of up to 1000 x 1000.
//!
//! Colour the corners instead of walking the path. A closed path splits the plane in two, so
//! each corner of a cell is inside (#) or outside (o), and the border is outside. The path
//! crosses a side exactly where its two ends differ, so four colours, or their opposites, fix a
//! tile:
//!
//! ```text
//!   o o    o #    # o    o #    o o    o o    # o     A chequered cell is 7 or 8. A 7 lets
//!   # #    o #    o o    o o    o #    # o    o #     its NE and SW corners touch, and
//!    1      2      3      4      5      6    7 or 8   an 8 its NW and SE corners.
//! ```
//!
//! Link the corners of one colour that share a side or touch across a given 7 or 8. The whole
//! border counts as one corner, so a corner with two links to it is on a cycle. For N >= 2, the
//! board can be completed exactly when some colouring obeys the clues and its links hold no cycle.
//!
//! Only then: the path crosses no link, so it would lie on one side of a cycle. But the other side
//! holds a whole cell, or one of the two arcs of a 7 or 8, and the path has to go there too.
//!
//! And then always:
//! - Every cell gets a tile. As N >= 2, it has a corner off the border, so if its corners were
//!   all of one colour they would make a cycle.
//! - A chequered blank can link one of its diagonals without closing a cycle. If both closed one,
//!   two cycles of different colours would cross in that cell and nowhere else, and closed curves
//!   cannot cross just once.
//! - The tiles now draw loops, and each region between the loops holds one tree of links. A tree
//!   has no hole, so its region has a single loop for a boundary. The two regions beside any loop
//!   thus fill the plane: there is one tree of each colour, and one loop.
//!
//! Finding the colouring is a SAT problem, whose clauses are written only when they are needed:
//! 1. `corners`: clues tie corners together as equal or opposite. Each class is one variable.
//! 2. `mending`: start from a chequerboard. Find its `cycles`, forbid them by `clauses`, let the
//!    CDCL `search` mend the colouring, and look again where it changed. Every completion
//!    satisfies the clauses, so a contradiction proves that there is none.
//! 3. `greedy`: if that drags on, recolour in one `sweep` from another side, and mend again.
//!    Every second attempt also uses detours, which forbid many long cycles at once.
//! 4. `tiles`: read off the answer.
//!
//! Time and memory are about O(N^2) on random clues. The worst case is exponential, which is why
//! there is a budget.
//!
//! Tested against a brute force and an independent count of completions, on thousands of small
//! boards with and without a completion, also with the detours and restarts forced. Answers of up
//! to 1000 a side, on random and repeating clues, pass a checker that walks the path.

mod classes;
mod clauses;
mod corners;
mod cost;
mod cycles;
mod greedy;
mod grid;
mod mending;
pub mod search;
mod sweep;
mod tiles;

use self::corners::Corners;
use self::grid::Grid;
use self::search::Search;
use crate::Board;
use std::fmt;

/// Steps before the search gives up: a few seconds of work, and the same on every run.
pub const BUDGET: usize = 1_000_000_000;

/// How long the plain methods get before the heavier ones step in. Any values are correct.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// A cycle is long if it has this many open variables, and a link gets detours once it has
    /// been on more long cycles than this.
    pub cycles: usize,
    /// The first restart comes after this many steps for each cell.
    pub steps_per_cell: usize,
}

impl Patience {
    pub const USUAL: Patience = Patience { cycles: 8, steps_per_cell: 100 };
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Unsolved {
    /// The clue in this cell, counted from 1, contradicts the border or the clues before it.
    Clash { row: usize, column: usize },
    /// Every colouring that obeys the clues holds a cycle.
    Impossible,
    /// The budget ran out, which proves nothing.
    GaveUp,
}

impl Unsolved {
    pub fn exit_code(self) -> u8 {
        match self {
            Unsolved::Clash { .. } | Unsolved::Impossible => 1,
            Unsolved::GaveUp => 3,
        }
    }
}

impl fmt::Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Unsolved::Clash { row, column } => write!(
                f,
                "no completion: row {row}, column {column} clashes with the border or other clues"
            ),
            Unsolved::Impossible => write!(f, "no completion: no single loop can fill this board"),
            Unsolved::GaveUp => write!(f, "gave up after too many steps; a completion may exist"),
        }
    }
}

pub fn complete(puzzle: &Board, budget: usize) -> Result<Board, Unsolved> {
    complete_with(puzzle, budget, Patience::USUAL)
}

pub fn complete_with(puzzle: &Board, budget: usize, patience: Patience) -> Result<Board, Unsolved> {
    if puzzle.size < 2 {
        return Err(Unsolved::Impossible); // There is no corner to be inside.
    }
    let grid = Grid::new(puzzle);
    let mut search = Search::new(budget);
    let corners = Corners::new(puzzle, &grid, &mut search)?;
    mending::remove_cycles(&grid, &corners, &mut search, patience)?;
    Ok(tiles::fill_in(puzzle, &grid, &corners.colours(&search)))
}
