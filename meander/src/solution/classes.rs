//! A union-find over corners that also knows which colours are opposite.

use super::Corner;

/// Each corner's parent, which never comes after it, and whether their colours are opposite.
pub struct Classes(pub Vec<(Corner, bool)>);

#[derive(PartialEq)]
pub enum Tie {
    New,
    Known,
    Clash,
}

impl Classes {
    /// Every corner is alone, except that the whole border belongs to corner 0.
    pub fn new(width: usize) -> Classes {
        let mut parents: Vec<_> = (0..width * width).map(|own| (own as Corner, false)).collect();
        for i in 0..width {
            for corner in [i, i * width, i * width + width - 1, (width - 1) * width + i] {
                parents[corner].0 = 0;
            }
        }
        Classes(parents)
    }

    #[inline]
    pub fn tie(&mut self, a: usize, b: usize, opposite: bool) -> Tie {
        let ((a, a_opposite), (b, b_opposite)) = (self.root(a), self.root(b));
        let opposite = opposite ^ a_opposite ^ b_opposite;
        if a == b {
            return if opposite { Tie::Clash } else { Tie::Known };
        }
        self.0[a.max(b)] = (a.min(b) as Corner, opposite);
        Tie::New
    }

    fn root(&mut self, mut corner: usize) -> (usize, bool) {
        let mut opposite = false;
        while self.0[corner].0 as usize != corner {
            let (parent, first) = self.0[corner];
            let (grandparent, second) = self.0[parent as usize];
            self.0[corner] = (grandparent, first ^ second);
            (corner, opposite) = (grandparent as usize, opposite ^ first ^ second);
        }
        (corner, opposite)
    }
}
