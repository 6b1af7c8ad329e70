//! Recolours the whole board in one sweep, flipping each class that closes fewer cycles that way.
//!
//! Repeating clues often need a repeating colouring. Mending starts one in many places at once,
//! and they do not meet. A sweep grows a single one, like a crystal, and keeps what is sound.

use super::corners::Corners;
use super::grid::{each, Corner, Grid};
use super::search::{Literal, Search};
use super::sweep::Sweep;

/// Which colour a class gets when both are as good.
#[derive(Clone, Copy)]
pub enum Wish {
    Present,
    Chequered,
}

pub fn recolour(grid: &Grid, corners: &Corners, sweep: Sweep, wish: Wish, search: &mut Search) {
    let mut canvas = Canvas::new(grid, corners);
    // The classes that cannot flip go first, so that the others make way for them.
    for corner in grid.corners() {
        let present = corners.stays(corner, search);
        if !search.is_open(present) && !canvas.is_painted(corner) {
            canvas.paint(present);
        }
    }
    for corner in sweep.corners() {
        if canvas.is_painted(corner) {
            continue;
        }
        let wished = match wish {
            Wish::Present => corners.stays(corner, search),
            Wish::Chequered => corners.inside(corner).negated_if(sweep.is_odd(corner)),
        };
        search.suggest(canvas.paint_better_way(wished));
    }
}

/// A partial colouring, and a union-find with rollback over its links.
struct Canvas<'a> {
    grid: &'a Grid,
    corners: &'a Corners,
    inside: Vec<Option<bool>>,
    parents: Vec<Corner>,
    sizes: Vec<usize>,
    /// The roots to which the latest `paint` gave a parent.
    merged: Vec<Corner>,
}

impl<'a> Canvas<'a> {
    fn new(grid: &'a Grid, corners: &'a Corners) -> Self {
        let count = grid.corners().len();
        Canvas {
            grid,
            corners,
            inside: vec![None; count],
            parents: grid.corners().collect(),
            sizes: vec![1; count],
            merged: Vec::new(),
        }
    }

    fn is_painted(&self, corner: Corner) -> bool {
        self.inside[corner].is_some()
    }

    /// Paints the literal, or its negation if that closes fewer cycles. Returns which.
    fn paint_better_way(&mut self, wished: Literal) -> Literal {
        let closed = self.paint(wished);
        if closed > 0 {
            self.undo(wished);
            if self.paint(!wished) < closed {
                return !wished;
            }
            self.undo(!wished);
            self.paint(wished);
        }
        wished
    }

    /// Colours a class so that its literal holds, and counts the cycles that this closes.
    fn paint(&mut self, literal: Literal) -> usize {
        self.merged.clear();
        let mut closed = 0;
        for corner in self.corners.class(literal.variable()) {
            self.inside[corner] = Some(self.corners.inside(corner) == literal);
            for direction in each(self.grid.links(corner, &self.inside)) {
                let neighbour = self.grid.step(corner, direction);
                if !self.merge(corner, neighbour) {
                    closed += 1;
                }
            }
        }
        closed
    }

    /// Takes back the latest `paint`.
    fn undo(&mut self, literal: Literal) {
        for corner in self.corners.class(literal.variable()) {
            self.inside[corner] = None;
        }
        while let Some(child) = self.merged.pop() {
            self.sizes[self.parents[child]] -= self.sizes[child];
            self.parents[child] = child;
        }
    }

    /// Whether the two corners were apart.
    fn merge(&mut self, a: Corner, b: Corner) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        if a == b {
            return false;
        }
        let (child, parent) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
        self.parents[child] = parent;
        self.sizes[parent] += self.sizes[child];
        self.merged.push(child);
        true
    }

    fn root(&self, mut corner: Corner) -> Corner {
        while self.parents[corner] != corner {
            corner = self.parents[corner];
        }
        corner
    }
}
