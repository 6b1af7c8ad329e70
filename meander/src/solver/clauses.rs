//! Forbids cycles. Usually one clause will do: some corner on the cycle must change colour.
//!
//! But clues can force a cycle that may pass on either side of each of k obstacles, and those k
//! forks make 2^k cycles. So a link that keeps turning up in them gets a variable for each of
//! their corners: "a detour of this colour leads here from the link's start". Clauses say that a
//! detour goes on to a neighbour of its colour, and that none reaches the link's end. All routes
//! share these variables, so each fork is dealt with once.
//!
//! This loses no completion. In its colouring, let each variable say whether links of that colour,
//! other than the link itself, lead from the start to the corner. Then detours do go on, and none
//! reaches the end, for with the link it would make a cycle.

use super::corners::Corners;
use super::grid::{Corner, Grid};
use super::search::{Literal, Search};
use super::sweep::Sweep;
use super::{cost, Unsolved};
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// A class of more corners than this flips as a last resort, and is not worth weighing.
const LARGE_CLASS: usize = 16;

/// Its start is the earlier corner.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Link {
    start: Corner,
    end: Corner,
}

/// The detours of one colour around one link.
#[derive(Default)]
struct Detours {
    leads_to: HashMap<Corner, Literal>,
    /// The steps, from corner to corner, that have their clause.
    steps: HashSet<(Corner, Corner)>,
}

pub struct Clauses<'a> {
    grid: &'a Grid,
    corners: &'a Corners,
    patience: usize,
    /// How many long cycles each link has been on.
    sightings: HashMap<Link, usize>,
    /// By link, and whether they run inside.
    detours: HashMap<(Link, bool), Detours>,
    /// The detours' clauses, while the search goes on without them.
    suspended: Option<Vec<Vec<Literal>>>,
}

impl<'a> Clauses<'a> {
    /// Detours are suspended at first.
    pub fn new(grid: &'a Grid, corners: &'a Corners, patience: usize) -> Self {
        Clauses {
            grid,
            corners,
            patience,
            sightings: HashMap::new(),
            detours: HashMap::new(),
            suspended: Some(Vec::new()),
        }
    }

    /// Takes the detours' clauses out of a search that is about to restart.
    pub fn suspend_detours(&mut self, search: &mut Search) {
        let corners = self.corners;
        let is_of_a_detour = |variable| corners.class(variable).len() == 0;
        self.suspended.get_or_insert_with(|| search.take_clauses(is_of_a_detour));
    }

    pub fn resume_detours(&mut self, search: &mut Search) -> Result<(), Unsolved> {
        for clause in self.suspended.take().unwrap_or_default() {
            search.require(&clause)?;
        }
        Ok(())
    }

    pub fn forbid(
        &mut self,
        cycle: &[Corner],
        sweep: Sweep,
        search: &mut Search,
    ) -> Result<(), Unsolved> {
        let corners = self.corners;
        let colour = search.holds(corners.inside(cycle[0]));
        let changes = |&corner: &Corner| corners.inside(corner).negated_if(colour);
        let mut clause: Vec<Literal> = cycle.iter().map(changes).collect();
        if clause.iter().any(|&literal| search.holds(literal)) {
            return Ok(()); // Mending another cycle broke this one too.
        }
        clause.retain(|&literal| search.is_open(literal));
        clause.sort_unstable();
        clause.dedup();
        if self.suspended.is_none() && clause.len() >= self.patience {
            search.spend(cost::HASH * cycle.len())?;
            if let Some(route) = self.route_around_familiar_link(cycle) {
                return self.forbid_detour(&route, colour, search);
            }
        }
        search.spend(cost::WEIGH * clause.len())?;
        // Try first the flip that does least harm, then the one that pushes it ahead of the sweep.
        clause.sort_by_cached_key(|literal| {
            let mut class = corners.class(literal.variable());
            let size = class.len();
            let position = class.next().map(|corner| sweep.position(corner));
            (self.break_count(literal.variable(), search), size, Reverse(position))
        });
        search.require(&clause)
    }

    /// As in WalkSAT: how often flipping the variable would leave a cell all of one colour.
    fn break_count(&self, variable: usize, search: &Search) -> usize {
        let class = self.corners.class(variable);
        if class.len() > LARGE_CLASS {
            return usize::MAX;
        }
        let colour_after = |corner: Corner| {
            let inside = self.corners.inside(corner);
            search.holds(inside) ^ (inside.variable() == variable)
        };
        class
            .flat_map(|corner| self.grid.cells_around(corner))
            .map(|cell| cell.map(colour_after))
            .filter(|&colours| colours == [true; 4] || colours == [false; 4])
            .count()
    }

    /// The long way from start to end of the cycle's most familiar link, once patience runs out.
    fn route_around_familiar_link(&mut self, cycle: &[Corner]) -> Option<Vec<Corner>> {
        let mut most_familiar = None;
        for (place, &corner) in cycle.iter().enumerate() {
            let next = cycle[(place + 1) % cycle.len()];
            let link = Link { start: corner.min(next), end: corner.max(next) };
            let sightings = self.sightings.entry(link).or_default();
            *sightings += 1;
            most_familiar = most_familiar.max(Some((*sightings, link, place)));
        }
        let (sightings, link, place) = most_familiar?;
        if sightings <= self.patience {
            return None;
        }
        let mut route = cycle.to_vec();
        route.rotate_left(place + 1);
        if route[0] != link.start {
            route.reverse();
        }
        Some(route)
    }

    fn forbid_detour(
        &mut self,
        route: &[Corner],
        colour: bool,
        search: &mut Search,
    ) -> Result<(), Unsolved> {
        let corners = self.corners;
        let changes = |corner: Corner| corners.inside(corner).negated_if(colour);
        let link = Link { start: route[0], end: route[route.len() - 1] };
        let detours = self.detours.entry((link, colour)).or_default();
        let mut at_from = !changes(link.start);
        for (&from, &to) in route.iter().zip(&route[1..]) {
            let at_to = *detours.leads_to.entry(to).or_insert_with(|| search.new_variable());
            if detours.steps.insert((from, to)) {
                search.require(&[at_to, changes(to), !at_from])?;
            }
            at_from = at_to;
        }
        search.require(&[!at_from])
    }
}
