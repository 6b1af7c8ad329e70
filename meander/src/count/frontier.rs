//! The line between the cells that have a tile and those that have none yet.
//!
//! ```text
//!            ,--(--.--)--     Strands cannot cross, so their ends pair up like brackets.
//!            ) [next]         Slots are numbered from the left; the next cell's west side
//!   --(--.---'                is the slot of its column, and its north side the one after.
//! ```

use crate::Tile;

/// Two bits a slot, the leftmost lowest.
#[derive(Clone, Copy)]
pub struct Frontier(u64);

const NONE: u64 = 0;
const OPEN: u64 = 1;
const CLOSE: u64 = 2;

impl Frontier {
    pub const EMPTY: Frontier = Frontier(0);

    pub fn crossed_at(self, slot: usize) -> bool {
        self.end(slot) != NONE
    }

    /// The empty slot on the board's east side gives way to one on its west.
    pub fn next_row(self) -> Frontier {
        Frontier(self.0 << 2)
    }

    /// Offers each tile that fits the cell's west and north sides, with the frontier after it,
    /// in which the same two slots are the cell's south and east sides.
    #[inline]
    pub fn lay_tiles(self, column: usize, may_close: bool, mut offer: impl FnMut(Tile, Frontier)) {
        let leaving = |from: Frontier, south, east| from.with(column, south).with(column + 1, east);
        match (self.end(column), self.end(column + 1)) {
            (NONE, NONE) => offer(Tile::SOUTH_EAST, leaving(self, OPEN, CLOSE)),
            (west, NONE) => {
                offer(Tile::WEST_EAST, leaving(self, NONE, west));
                offer(Tile::SOUTH_WEST, self);
            }
            (NONE, north) => {
                offer(Tile::NORTH_SOUTH, leaving(self, north, NONE));
                offer(Tile::NORTH_EAST, self);
            }
            ends => {
                offer(Tile::BACKSLASH, self);
                let joined = match ends {
                    (OPEN, OPEN) => self.with(self.partner(column + 1), OPEN),
                    (CLOSE, CLOSE) => self.with(self.partner(column), CLOSE),
                    // Joining the two ends of one strand closes the loop.
                    (OPEN, CLOSE) if !may_close => return,
                    _ => self,
                };
                offer(Tile::NORTH_WEST, leaving(joined, NONE, NONE));
                offer(Tile::SLASH, leaving(joined, OPEN, CLOSE));
            }
        }
    }

    fn end(self, slot: usize) -> u64 {
        (self.0 >> (2 * slot)) & 3
    }

    fn with(self, slot: usize, end: u64) -> Frontier {
        let others = self.0 & !(3 << (2 * slot));
        Frontier(others | (end << (2 * slot)))
    }

    /// The slot of the strand's other end.
    fn partner(self, mut slot: usize) -> usize {
        let direction = nesting(self.end(slot));
        let mut depth = direction;
        while depth != 0 {
            slot = slot.wrapping_add_signed(direction);
            depth += nesting(self.end(slot));
        }
        slot
    }
}

fn nesting(end: u64) -> isize {
    isize::from(end == OPEN) - isize::from(end == CLOSE)
}

/// Numbers the frontiers without gaps. A left half goes with any right half that closes as many
/// brackets as it leaves open, so two small tables are enough.
pub struct Ranks {
    left_bits: usize,
    first_with_left: Vec<usize>,
    among_rights: Vec<usize>,
    count: usize,
}

impl Ranks {
    pub fn new(slots: usize) -> Ranks {
        let left = slots / 2;
        let right = slots - left;

        let mut rights_by_depth = vec![0; slots];
        let mut among_rights = vec![0; 1 << (2 * right)];
        for (half, rank) in (0..).map(Frontier).zip(&mut among_rights) {
            let inwards = (0..right).rev().map(|slot| half.end(slot));
            if let Some(depth) = depth_after(inwards, CLOSE) {
                *rank = rights_by_depth[depth];
                rights_by_depth[depth] += 1;
            }
        }

        let mut count = 0;
        let mut first_with_left = vec![0; 1 << (2 * left)];
        for (half, first) in (0..).map(Frontier).zip(&mut first_with_left) {
            let inwards = (0..left).map(|slot| half.end(slot));
            if let Some(depth) = depth_after(inwards, OPEN) {
                *first = count;
                count += rights_by_depth[depth];
            }
        }
        Ranks { left_bits: 2 * left, first_with_left, among_rights, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn of(&self, frontier: Frontier) -> usize {
        let left = frontier.0 & ((1 << self.left_bits) - 1);
        let right = frontier.0 >> self.left_bits;
        self.first_with_left[left as usize] + self.among_rights[right as usize]
    }
}

/// How many brackets are unmatched after reading inwards from one edge, if the ends are valid.
fn depth_after(mut ends: impl Iterator<Item = u64>, deeper: u64) -> Option<usize> {
    ends.try_fold(0usize, |depth, end| match end {
        NONE => Some(depth),
        _ if end == deeper => Some(depth + 1),
        OPEN | CLOSE => depth.checked_sub(1),
        _ => None,
    })
}
