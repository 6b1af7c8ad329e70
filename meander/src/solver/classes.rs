//! A union-find over corners, with parity: it also knows which colours are opposite.

use super::grid::{Corner, Grid};

/// A corner's colour, told by that of a corner which does not come after it.
#[derive(Clone, Copy)]
pub struct Relation {
    /// Half the size of a `Corner`, as there are a million of these.
    to: u32,
    pub opposite: bool,
}

impl Relation {
    pub fn to(self) -> Corner {
        self.to as Corner
    }
}

#[derive(PartialEq)]
pub enum Tie {
    New,
    Known,
    Clash,
}

pub struct Classes {
    /// A class's first corner is its root, and its own parent.
    pub parents: Vec<Relation>,
}

impl Classes {
    /// Every corner is alone, except that the whole border belongs to corner 0.
    pub fn new(grid: &Grid) -> Classes {
        let alone = |corner| Relation { to: corner as u32, opposite: false };
        let mut parents: Vec<Relation> = grid.corners().map(alone).collect();
        let last = grid.width - 1;
        for along in 0..grid.width {
            for (row, column) in [(0, along), (last, along), (along, 0), (along, last)] {
                parents[row * grid.width + column].to = 0;
            }
        }
        Classes { parents }
    }

    #[inline]
    pub fn tie(&mut self, a: Corner, b: Corner, opposite: bool) -> Tie {
        let a = self.root(a);
        let b = self.root(b);
        let opposite = opposite ^ a.opposite ^ b.opposite;
        if a.to == b.to {
            return if opposite { Tie::Clash } else { Tie::Known };
        }
        self.parents[a.to().max(b.to())] = Relation { to: a.to.min(b.to), opposite };
        Tie::New
    }

    /// Halves the path on its way.
    fn root(&mut self, mut corner: Corner) -> Relation {
        let mut opposite = false;
        while self.parents[corner].to() != corner {
            let parent = self.parents[corner];
            let mut grandparent = self.parents[parent.to()];
            grandparent.opposite ^= parent.opposite;
            self.parents[corner] = grandparent;
            opposite ^= grandparent.opposite;
            corner = grandparent.to();
        }
        Relation { to: corner as u32, opposite }
    }
}
