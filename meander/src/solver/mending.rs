//! Finds cycles and forbids them until none is left, with a restart whenever that drags on.

use super::clauses::Clauses;
use super::corners::Corners;
use super::cycles::{Cycle, Finder};
use super::greedy::{self, Wish};
use super::grid::{Corner, Grid};
use super::search::Search;
use super::sweep::Sweep;
use super::{cost, Patience, Unsolved};

/// How far to walk when looking only for the small cycles that a flip has just made.
const NEARBY: usize = 12;
const ANY_DISTANCE: usize = usize::MAX;

/// Most restarts build on the last colouring, but some leave it. Being odd, this meets every sweep.
const AFRESH_EVERY: usize = 3;

/// Detours refute a wall, but stall the search on a lattice, so every second attempt goes without.
/// The turns swap after each round of sweeps and fresh starts, so that both kinds meet all of them.
fn uses_detours(restarts: usize) -> bool {
    let round = restarts / (Sweep::COUNT * AFRESH_EVERY);
    (restarts + round) % 2 == 1
}

/// Each attempt gets a tenth more steps than the one before.
pub fn remove_cycles(
    grid: &Grid,
    corners: &Corners,
    search: &mut Search,
    patience: Patience,
) -> Result<(), Unsolved> {
    let mut mender = Mender {
        grid,
        corners,
        finder: Finder::new(grid, corners, search),
        clauses: Clauses::new(grid, corners, patience.cycles),
    };
    let mut allowance = patience.steps_per_cell.saturating_mul(grid.corners().len());
    let mut sweep = Sweep::first(grid);
    let mut restarts = 0;
    loop {
        if uses_detours(restarts) {
            mender.clauses.resume_detours(search)?;
        }
        search.allow(allowance);
        match mender.attempt(sweep, search) {
            Err(Unsolved::GaveUp) => mender.clauses.suspend_detours(search),
            decided => return decided,
        }
        // The other clauses are soon found again, and would drag the new colouring back.
        search.restart(|_| false);
        search.spend(cost::RECOLOUR * grid.corners().len())?;
        restarts += 1;
        sweep = sweep.next();
        allowance += allowance / 10 + 1;
        let wish = if restarts % AFRESH_EVERY == 0 { Wish::Chequered } else { Wish::Present };
        greedy::recolour(grid, corners, sweep, wish, search);
    }
}

struct Mender<'a> {
    grid: &'a Grid,
    corners: &'a Corners,
    finder: Finder<'a>,
    clauses: Clauses<'a>,
}

impl Mender<'_> {
    fn attempt(&mut self, sweep: Sweep, search: &mut Search) -> Result<(), Unsolved> {
        search.mend()?;
        search.take_flipped();
        // Every cycle passes through a suspect. At first all corners are; later, those that flipped
        // or lay on a cycle last time.
        let mut suspects: Vec<Corner> = self.grid.corners().collect();
        while !suspects.is_empty() {
            let mut cycles = self.finder.find(&suspects, ANY_DISTANCE, search)?;
            suspects.clear();
            // A full walk may cover the board, so first chase the small cycles as far as they go.
            while !cycles.is_empty() {
                suspects.extend(cycles.iter().flatten());
                let flipped = self.forbid_all(cycles, sweep, search)?;
                cycles = self.finder.find(&flipped, NEARBY, search)?;
                suspects.extend(flipped);
            }
        }
        Ok(())
    }

    /// Returns the corners that flipped.
    fn forbid_all(
        &mut self,
        mut cycles: Vec<Cycle>,
        sweep: Sweep,
        search: &mut Search,
    ) -> Result<Vec<Corner>, Unsolved> {
        // Short cycles make strong clauses, and mending them often breaks the long ones.
        cycles.sort_by_cached_key(|cycle| {
            let last = cycle.iter().map(|&corner| sweep.position(corner)).max();
            (cycle.len(), last)
        });
        for cycle in &cycles {
            self.clauses.forbid(cycle, sweep, search)?;
        }
        let flipped = search.take_flipped();
        Ok(flipped.into_iter().flat_map(|variable| self.corners.class(variable)).collect())
    }
}
