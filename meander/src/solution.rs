//! Complete the grid-filling meander: https://codegolf.stackexchange.com/questions/189164
//!
//! Colour the corners instead of walking the path. A closed path splits the plane in two, so
//! each corner of a cell is inside (#) or outside (o), and the border is outside. The path
//! crosses a side exactly where its two ends differ, so four colours fix a tile:
//!
//! ```text
//!   o o    o #    # o    o #    o o    o o    # o     A chequered cell is 7 or 8. A 7 lets
//!   # #    o #    o o    o o    o #    # o    o #     its NE and SW corners touch, and
//!    1      2      3      4      5      6    7 or 8   an 8 its NW and SE corners.
//! ```
//!
//! Link the corners of one colour that share a side or touch across a given 7 or 8, and count
//! the border as one corner. The board can be completed exactly when some colouring obeys the
//! clues and its links hold no cycle:
//! - The path crosses no link, so a cycle would shut it out of the cells on one side.
//! - Cycles of two colours cannot cross, so an open chequered cell can always link one of its
//!   diagonals without closing one. Then each colour is a tree, and one loop runs between them.
//!
//! 1. Clues tie corners together as equal or opposite; each such class is one variable.
//! 2. Start from a chequerboard. Forbid each cycle found, let a clause-learning search mend the
//!    colouring, and look again where it changed. Every completion satisfies the clauses, so a
//!    contradiction proves that there is none.
//! 3. Make each open chequered cell a 7, unless that closes a cycle.
//!
//! Mending stays local, so time and memory are about O(N^2). The worst case is exponential,
//! which is why the search has a budget.

use self::board::{Board, Tile};
use self::corners::{Corner, Corners};
use self::search::{Literal, Search};
use std::io::{self, Write};
use std::{fmt, process};

/// Steps before the search gives up: several seconds of work, and the same on every run.
pub const BUDGET: usize = 1_000_000_000;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Unsolved {
    /// The clue in this cell, counted from 1, contradicts the border or the clues before it.
    Clash {
        row: usize,
        column: usize,
    },
    Impossible,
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
            Unsolved::GaveUp => write!(f, "gave up at the work budget; a completion may exist"),
        }
    }
}

pub fn complete(puzzle: &Board, budget: usize) -> Result<Board, Unsolved> {
    if puzzle.size < 2 {
        return Err(Unsolved::Impossible); // There is no corner to be inside.
    }
    let mut search = Search::new(budget);
    let corners = Corners::new(puzzle, &mut search)?;
    let mut finder = cycles::Finder::new(puzzle, &corners);
    let mut clauses = clauses::Clauses::default();
    let mut suspects: Vec<Corner> = (0..corners.inside.len() as Corner).collect();
    while !suspects.is_empty() {
        let cycles = finder.find(&suspects, &mut search)?;
        for cycle in &cycles {
            clauses.forbid(cycle, &corners, &mut search)?;
        }
        // Any cycle that is left passes through a corner of these, or through one that flipped.
        suspects = cycles.concat();
        suspects.extend(search.take_flipped().into_iter().flat_map(|flip| corners.class(flip)));
    }
    Ok(corners.tiles(puzzle, &search))
}

fn fail(exit_code: u8, reason: impl fmt::Display) -> ! {
    eprintln!("meander: {reason}");
    process::exit(exit_code.into())
}

pub fn main() {
    let puzzle = Board::read(io::stdin().lock()).unwrap_or_else(|fault| fail(2, fault));
    let answer = complete(&puzzle, BUDGET).unwrap_or_else(|why| fail(why.exit_code(), why));
    io::stdout().write_all(&answer.to_text()).unwrap_or_else(|cause| fail(2, cause));
}

pub mod board;
mod classes;
mod clauses;
mod corners;
mod cycles;
pub mod search;
