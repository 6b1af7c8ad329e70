//! The eight reading orders of a square. Repeating clues may be easy in one and hard in the rest.

use super::grid::{Corner, Grid};

#[derive(Clone, Copy)]
pub struct Sweep {
    width: usize,
    upwards: bool,
    leftwards: bool,
    by_columns: bool,
}

impl Sweep {
    pub const COUNT: usize = 8;

    pub fn first(grid: &Grid) -> Sweep {
        Sweep { width: grid.width, upwards: true, leftwards: true, by_columns: false }
    }

    /// All eight take turns, in pairs of a sweep and its reverse.
    pub fn next(mut self) -> Sweep {
        if self.upwards {
            self.leftwards ^= true;
        } else if self.leftwards {
            self.by_columns ^= true;
        }
        self.upwards ^= true;
        self
    }

    /// How many corners come before this one.
    pub fn position(self, corner: Corner) -> usize {
        let row = self.counted_from_end_if(self.upwards, corner / self.width);
        let column = self.counted_from_end_if(self.leftwards, corner % self.width);
        if self.by_columns {
            column * self.width + row
        } else {
            row * self.width + column
        }
    }

    /// Its square's colour on a chequerboard that starts where this sweep does.
    pub fn is_odd(self, corner: Corner) -> bool {
        let position = self.position(corner);
        (position / self.width + position % self.width) % 2 == 1
    }

    /// All corners, in this order.
    pub fn corners(self) -> Vec<Corner> {
        let mut corners = vec![0; self.width * self.width];
        for corner in 0..corners.len() {
            corners[self.position(corner)] = corner;
        }
        corners
    }

    fn counted_from_end_if(self, from_end: bool, place: usize) -> usize {
        if from_end {
            self.width - 1 - place
        } else {
            place
        }
    }
}
