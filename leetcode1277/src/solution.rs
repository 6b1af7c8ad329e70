// LeetCode 1277: https://leetcode.com/problems/count-square-submatrices-with-all-ones/
//
// As many squares end at a cell as the side of the largest, so the answer is the sum of those
// sides. The textbook's `1 + min(up, up_left, left)` makes each cell wait for its left
// neighbour. The run of ones that ends at the cell can stand in for that neighbour:
//
//      up_left up         side = min(run, 1 + min(up, up_left))
//   0  1  1  1 [1]        Runs come from a table, so eight cells are settled at once.
//      '-- run --'        O(m * n) time, one bit of memory a cell.

impl Solution {
    pub fn count_squares(matrix: Vec<Vec<i32>>) -> i32 {
        // Only packing down the columns vectorises, so count the squares of the transpose.
        let width = matrix.first().map_or(0, Vec::len);
        let (zeros, mut packed) = (vec![0; width], vec![0; matrix.len().div_ceil(8) * width]);
        for (strip, bytes) in matrix.chunks(8).zip(packed.chunks_exact_mut(width.max(1))) {
            let row = |i: usize| &strip.get(i).unwrap_or(&zeros)[..bytes.len()];
            let rows = [row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7)];
            for (column, byte) in bytes.iter_mut().enumerate() {
                *byte = (0..8).fold(0, |bits, i| bits | rows[i][column] << i) as u8;
            }
        }
        let mut counter = SquareCounter::new(matrix.len());
        for column in 0..width {
            counter.push_row(packed.chunks_exact(width).map(|strip| strip[column]));
        }
        counter.total as i32
    }
}

/// Counts the squares of a matrix up to 32,000 wide that arrives a row at a time.
struct SquareCounter {
    /// The sides in the latest row, after eight zeros for what lies left of the matrix.
    sides: Vec<i16>,
    above: Vec<i16>,
    total: u64,
}

impl SquareCounter {
    fn new(width: usize) -> Self {
        let sides = vec![0; 8 + width.next_multiple_of(8)];
        SquareCounter { above: sides.clone(), sides, total: 0 }
    }

    /// Takes eight cells a byte, the first in the lowest bit.
    fn push_row(&mut self, row: impl Iterator<Item = u8>) {
        std::mem::swap(&mut self.sides, &mut self.above);
        // 32-bit sums would halve the vector width. 16-bit ones may wrap in a wide row.
        let settle = if self.sides.len() > 500 { settle::<true, _> } else { settle::<false, _> };
        self.total += settle(row, &self.above[7..], &self.above[8..], &mut self.sides[8..]) as u64;
    }
}

/// Fills in a row's sides and sums them. Not inlined, its slices are known not to alias.
#[inline(never)]
fn settle<const WIDE: bool, Row>(row: Row, up_left: &[i16], up: &[i16], sides: &mut [i16]) -> i32
where
    Row: Iterator<Item = u8>,
{
    // `long_run` is what each run would be if its own group of eight had no zero.
    let (mut long_run, mut sums, mut wraps) = ([1, 2, 3, 4, 5, 6, 7, 8], [0i16; 8], [0i16; 8]);
    let above = up_left.chunks_exact(8).zip(up.chunks_exact(8));
    for ((bits, (up_left, up)), sides) in row.zip(above).zip(sides.chunks_exact_mut(8)) {
        let caps = &RUN_CAPS[bits as usize];
        for i in 0..8 {
            sides[i] = long_run[i].min(caps.here[i]).min(1 + up[i].min(up_left[i]));
            long_run[i] = caps.next[i].min(long_run[i] + 8);
            let sum = sums[i].wrapping_add(sides[i]);
            (sums[i], wraps[i]) = (sum, wraps[i] + (WIDE && sum < sums[i]) as i16);
        }
    }
    (0..8).map(|i| ((wraps[i] as i32) << 16) + sums[i] as i32).sum()
}

/// How the zeros among eight cells cap the runs of those cells, and of the next eight.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct RunCaps {
    here: [i16; 8],
    next: [i16; 8],
}

static RUN_CAPS: [RunCaps; 256] = {
    let mut table = [RunCaps { here: [i16::MAX; 8], next: [i16::MAX; 8] }; 256];
    let mut entry = 0;
    // Eight ones, the last pattern, cap nothing.
    while entry < 255 * 8 {
        let (bits, cell) = (entry / 8, entry % 8);
        let run = ((bits << (7 - cell)) as u8).leading_ones() as usize;
        table[bits].here[cell] = if run <= cell { run as i16 } else { i16::MAX };
        table[bits].next[cell] = (bits as u8).leading_ones() as i16 + 1 + cell as i16;
        entry += 1;
    }
    table
};
