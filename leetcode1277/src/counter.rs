//! The local program's solver, for matrices far past the statement's size. It uses the solution's
//! `side = min(run, 1 + min(up, up_left))`, but takes the runs from a table, eight cells at a time,
//! and holds only two rows. O(m * n) time, O(n) memory.
//!
//! Tested against a brute force, and on all ones against the formula.

use std::mem;

/// Cells are settled in groups of this many: a byte of bits, and a vector of `i16`.
const GROUP: usize = 8;

type Lanes = [i16; GROUP];

/// Counts the squares of a matrix up to 32,000 wide that arrives a row at a time.
pub struct SquareCounter {
    /// The latest row, a group a byte, with the first cell in the lowest bit.
    groups: Vec<u8>,
    /// The sides in the latest row, after a group of zeros for what lies left of the matrix.
    sides: Vec<i16>,
    above: Vec<i16>,
    total: u64,
}

impl SquareCounter {
    pub fn new(width: usize) -> Self {
        let sides = vec![0; GROUP + width.next_multiple_of(GROUP)];
        SquareCounter { groups: Vec::new(), above: sides.clone(), sides, total: 0 }
    }

    /// Adds a row of the matrix's width, made of the digits `0` and `1`.
    pub fn push_row(&mut self, digits: &[u8]) {
        self.pack(digits);
        mem::swap(&mut self.sides, &mut self.above);
        let up_left = &self.above[GROUP - 1..];
        let up = &self.above[GROUP..];
        let squares = settle(&self.groups, up_left, up, &mut self.sides[GROUP..]);
        self.total += u64::from(squares);
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    fn pack(&mut self, digits: &[u8]) {
        let whole_groups = digits.chunks_exact(GROUP);
        let rest = whole_groups.remainder();
        let mut last_group = [b'0'; GROUP];
        last_group[..rest.len()].copy_from_slice(rest);
        self.groups.clear();
        self.groups.extend(whole_groups.map(to_bits));
        self.groups.push(to_bits(&last_group));
    }
}

fn to_bits(group: &[u8]) -> u8 {
    const LOW_BITS: u64 = 0x0101_0101_0101_0101;
    /// Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let digits = u64::from_le_bytes(group.try_into().expect("a whole group"));
    ((digits & LOW_BITS).wrapping_mul(GATHER) >> 56) as u8
}

/// Fills in a row's sides and sums them. Not inlined, its slices are known not to alias.
#[inline(never)]
fn settle(groups: &[u8], up_left: &[i16], up: &[i16], sides: &mut [i16]) -> u32 {
    let mut sums = [0; GROUP];
    // What each run would be if its own group had no zero.
    let mut long_runs: Lanes = [1, 2, 3, 4, 5, 6, 7, 8];
    let above = up_left.chunks_exact(GROUP).zip(up.chunks_exact(GROUP));
    let here = groups.iter().zip(sides.chunks_exact_mut(GROUP));
    for ((up_left, up), (&bits, sides)) in above.zip(here) {
        let caps = &RUN_CAPS[usize::from(bits)];
        for i in 0..GROUP {
            let run = long_runs[i].min(caps.here[i]);
            sides[i] = run.min(1 + up[i].min(up_left[i]));
            long_runs[i] = caps.next[i].min(long_runs[i] + GROUP as i16);
            sums[i] += u32::from(sides[i] as u16);
        }
    }
    sums.iter().sum()
}

/// How the zeros of a group cap the runs that end in it, and in the next group.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct RunCaps {
    here: Lanes,
    next: Lanes,
}

impl RunCaps {
    const NONE: RunCaps = RunCaps { here: [i16::MAX; GROUP], next: [i16::MAX; GROUP] };

    /// A run reaches back no further than the latest zero.
    const fn of(bits: usize) -> RunCaps {
        let mut caps = RunCaps::NONE;
        let mut cap = i16::MAX;
        let mut cell = 0;
        while cell < 2 * GROUP {
            let is_zero = cell < GROUP && (bits >> cell) & 1 == 0;
            cap = if is_zero { 0 } else { cap.saturating_add(1) };
            if cell < GROUP {
                caps.here[cell] = cap;
            } else {
                caps.next[cell - GROUP] = cap;
            }
            cell += 1;
        }
        caps
    }
}

static RUN_CAPS: [RunCaps; 256] = {
    let mut table = [RunCaps::NONE; 256];
    let mut bits = 0;
    while bits < table.len() {
        table[bits] = RunCaps::of(bits);
        bits += 1;
    }
    table
};
