//! Forbids cycles. Usually one clause will do: some corner on the cycle must change colour.
//!
//! But k forks in a row make 2^k cycles. So a link that keeps turning up in them gets a variable
//! for each of their corners, meaning "a detour leads here from the link's start", and no detour
//! may lead to its end. All routes share these variables, so each fork is dealt with once.

use super::{Corner, Corners, Literal, Search, Unsolved};
use std::collections::{HashMap, HashSet};

/// A link gets detours after this many cycles with at least this many open variables.
const PATIENCE: usize = 8;

/// The lower corner first.
type Link = (Corner, Corner);

#[derive(Default)]
pub struct Clauses {
    sightings: HashMap<Link, usize>,
    /// For a link and a colour: the variable of a corner, and the steps that have their clause.
    leads_to: HashMap<(Link, bool, Corner), Literal>,
    steps: HashSet<(Link, bool, Corner, Corner)>,
}

impl Clauses {
    pub fn forbid(
        &mut self,
        cycle: &[Corner],
        corners: &Corners,
        search: &mut Search,
    ) -> Result<(), Unsolved> {
        let colour = search.holds(corners.inside[cycle[0] as usize]);
        let changes = |corner: Corner| corners.inside[corner as usize].negated_if(colour);
        let mut clause: Vec<Literal> = cycle.iter().map(|&corner| changes(corner)).collect();
        if clause.iter().any(|&literal| search.holds(literal)) {
            return Ok(()); // Mending another cycle broke this one too.
        }
        clause.retain(|&literal| search.is_open(literal));
        // Flipping a small class disturbs least.
        clause.sort_unstable_by_key(|&literal| (corners.class_sizes[literal.variable()], literal));
        clause.dedup();
        if clause.len() < PATIENCE {
            return search.require(&clause);
        }
        search.spend(40 * cycle.len())?;
        let Some(route) = self.detour(cycle) else { return search.require(&clause) };
        let link = (route[0], route[route.len() - 1]);
        let mut arrived = !changes(route[0]);
        for (&from, &to) in route.iter().zip(&route[1..]) {
            let next =
                *self.leads_to.entry((link, colour, to)).or_insert_with(|| search.new_variable());
            if self.steps.insert((link, colour, from, to)) {
                search.require(&[next, changes(to), !arrived])?;
            }
            arrived = next;
        }
        search.require(&[!arrived])
    }

    /// The long way from start to end of the cycle's most familiar link, once patience runs out.
    fn detour(&mut self, cycle: &[Corner]) -> Option<Vec<Corner>> {
        let sightings = (0..cycle.len()).map(|position| {
            let (a, b) = (cycle[position], cycle[(position + 1) % cycle.len()]);
            let link = (a.min(b), a.max(b));
            let count = self.sightings.entry(link).or_default();
            *count += 1;
            (*count, link, position)
        });
        let (_, link, position) = sightings.max().filter(|&(count, ..)| count > PATIENCE)?;
        let mut route = cycle.to_vec();
        route.rotate_left(position + 1);
        if route[0] != link.0 {
            route.reverse();
        }
        Some(route)
    }
}
