//! Finds cycles by walking along links with one hand on the wall, which traces the faces of the
//! plane graph. Such walks pass each link once in each direction, and find the innermost cycles.

use super::corners::Corners;
use super::grid::{each, Corner, Direction, Directions, Grid, FULL_TURN, HALF_TURN};
use super::search::Search;
use super::{cost, Unsolved};
use std::mem;

/// Its corners, in order.
pub type Cycle = Vec<Corner>;

/// What the walks know of a corner.
#[derive(Clone, Copy)]
struct Mark {
    inside: bool,
    links: Directions,
    /// The links by which a walk has left it, in this call of `find`.
    walked: Directions,
    on_path: bool,
}

pub struct Finder<'a> {
    grid: &'a Grid,
    corners: &'a Corners,
    marks: Vec<Mark>,
    /// The corners whose `walked` is to be wiped.
    trodden: Vec<u32>,
    /// The present walk, less the stretches that led back to it.
    path: Vec<Corner>,
    found: Vec<Cycle>,
}

impl<'a> Finder<'a> {
    pub fn new(grid: &'a Grid, corners: &'a Corners, search: &Search) -> Self {
        let colours = corners.colours(search);
        let mark = |corner: Corner| Mark {
            inside: colours[corner],
            links: grid.links(corner, &colours),
            walked: 0,
            on_path: false,
        };
        let marks = grid.corners().map(mark).collect();
        Finder { grid, corners, marks, trodden: Vec::new(), path: Vec::new(), found: Vec::new() }
    }

    /// Walks from the suspects, which must include each corner whose colour is new. If no walk is
    /// cut short at `reach` corners, this finds a cycle through every suspect that is on one.
    pub fn find(
        &mut self,
        suspects: &[Corner],
        reach: usize,
        search: &mut Search,
    ) -> Result<Vec<Cycle>, Unsolved> {
        for &corner in suspects {
            if self.marks[corner].inside != search.holds(self.corners.inside(corner)) {
                self.flip(corner);
            }
        }
        for &start in suspects {
            let mut fresh = self.marks[start].links & !self.marks[start].walked;
            while fresh != 0 {
                self.walk(start, fresh.trailing_zeros(), reach);
                fresh &= !self.marks[start].walked;
            }
        }
        let visits = suspects.len() + self.trodden.len();
        for corner in self.trodden.drain(..) {
            self.marks[corner as Corner].walked = 0;
        }
        let cycles = mem::take(&mut self.found);
        search.spend(cost::WALK * visits)?;
        Ok(cycles)
    }

    /// The corner loses the links that it had, and gains the others.
    fn flip(&mut self, corner: Corner) {
        let possible = self.grid.possible_links[corner];
        self.marks[corner].inside ^= true;
        self.marks[corner].links ^= possible;
        for direction in each(possible) {
            let back = (direction + HALF_TURN) % FULL_TURN;
            self.marks[self.grid.step(corner, direction)].links ^= 1 << back;
        }
    }

    fn walk(&mut self, mut corner: Corner, mut direction: Direction, reach: usize) {
        for _ in 0..reach {
            self.arrive(corner);
            if self.marks[corner].walked & (1 << direction) != 0 {
                break;
            }
            self.marks[corner].walked |= 1 << direction;
            self.trodden.push(corner as u32);
            corner = self.grid.step(corner, direction);
            direction = next_clockwise(self.marks[corner].links, direction + HALF_TURN);
        }
        self.shorten_path(0);
    }

    /// Extends the path, or cuts off the stretch that has led back to it.
    fn arrive(&mut self, corner: Corner) {
        if self.marks[corner].on_path {
            let first = self.path.iter().rposition(|&earlier| earlier == corner);
            let first = first.expect("the corner is on the path");
            let stretch = &self.path[first..];
            // Two corners are only a link walked there and back.
            if stretch.len() > 2 {
                self.found.push(stretch.to_vec());
            }
            self.shorten_path(first);
        }
        self.marks[corner].on_path = true;
        self.path.push(corner);
    }

    fn shorten_path(&mut self, length: usize) {
        for corner in self.path.drain(length..) {
            self.marks[corner].on_path = false;
        }
    }
}

/// The first of the links clockwise after `back`. At a dead end, that is `back` itself.
fn next_clockwise(links: Directions, back: Direction) -> Direction {
    let first = back + 1;
    let skipped = links.rotate_right(first).trailing_zeros();
    (first + skipped) % FULL_TURN
}
