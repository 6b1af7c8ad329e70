//! Counts completions by a method that has nothing in common with the search.
//!
//! A broken-profile DP. Sweep the cells in reading order. The tiles laid so far form strands whose
//! ends cross the frontier; all that matters for the rest is which ends belong together. So keep,
//! for each such frontier, the number of ways to reach it. There are fewer than 3^(N + 1).

mod frontier;
mod total;

use crate::{Board, Tile};
use frontier::{Frontier, Ranks};
use std::mem;
pub use total::Total;

pub const LARGEST_SIZE: usize = 16;

/// The number of completions, or `None` past [`LARGEST_SIZE`]. `progress` hears how many cells
/// are done.
pub fn count(puzzle: &Board, mut progress: impl FnMut(usize)) -> Option<Total> {
    let size = puzzle.size;
    if size > LARGEST_SIZE {
        return None;
    }
    let ranks = Ranks::new(size + 1);
    let mut reached = Tally::new(&ranks);
    let mut next = Tally::new(&ranks);
    reached.add(Frontier::EMPTY, Total::ONE);
    for (cell, &clue) in puzzle.tiles.iter().enumerate() {
        let column = cell % size;
        let last_row = cell / size + 1 == size;
        let last_column = column + 1 == size;
        reached.drain(|frontier, ways| {
            frontier.lay_tiles(column, last_row && last_column, |tile, after| {
                let leaves_south = last_row && after.crossed_at(column);
                let leaves_east = last_column && after.crossed_at(column + 1);
                let keeps_clue = clue == Tile::BLANK || clue == tile;
                if keeps_clue && !leaves_south && !leaves_east {
                    let after = if last_column { after.next_row() } else { after };
                    next.add(after, ways);
                }
            });
        });
        mem::swap(&mut reached, &mut next);
        progress(cell + 1);
    }
    Some(reached.ways[ranks.of(Frontier::EMPTY)])
}

/// A map from frontiers to their ways. It is a dense table, drained in order so that the next
/// one fills nearly in order too; a bit for each entry lets the drain skip what clues leave unused.
struct Tally<'a> {
    ranks: &'a Ranks,
    frontiers: Vec<Frontier>,
    ways: Vec<Total>,
    in_use: Vec<u64>,
}

impl<'a> Tally<'a> {
    fn new(ranks: &'a Ranks) -> Self {
        Tally {
            ranks,
            frontiers: vec![Frontier::EMPTY; ranks.count()],
            ways: vec![Total::ZERO; ranks.count()],
            in_use: vec![0; ranks.count().div_ceil(64)],
        }
    }

    #[inline]
    fn add(&mut self, frontier: Frontier, ways: Total) {
        let rank = self.ranks.of(frontier);
        self.in_use[rank / 64] |= 1 << (rank % 64);
        self.frontiers[rank] = frontier;
        self.ways[rank] = self.ways[rank].plus(ways);
    }

    fn drain(&mut self, mut visit: impl FnMut(Frontier, Total)) {
        for (word, bits) in self.in_use.iter_mut().enumerate() {
            while *bits != 0 {
                let rank = 64 * word + bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                let ways = mem::replace(&mut self.ways[rank], Total::ZERO);
                visit(self.frontiers[rank], ways);
            }
        }
    }
}
