// LeetCode 1277: https://leetcode.com/problems/count-square-submatrices-with-all-ones/
//
// As many squares have their lower right corner at a cell as the side of the largest, so the
// answer is the sum of those sides. A square of side k is k ones in a row under two squares of
// side k - 1, so with `run` for the ones in a row that end at the cell,
//
//     side = min(run, 1 + min(up, up_left)).
//
// Unlike in the textbook's `1 + min(up, up_left, left)`, no side waits for its left neighbour, so
// the loop vectorises, eight `i16` at a time. O(m * n) time, O(n) memory.

impl Solution {
    pub fn count_squares(matrix: Vec<Vec<i32>>) -> i32 {
        let width = matrix.first().map_or(0, Vec::len);
        let mut last_zeros = vec![0i16; width];
        // Column x is at x + 1, after a zero for what lies left of the matrix.
        let mut above = vec![0i16; width + 1];
        let mut sides = vec![0i16; width + 1];
        let mut squares = 0;
        for row in &matrix {
            let mut last_zero = -1;
            for (x, (slot, &cell)) in last_zeros.iter_mut().zip(row).enumerate() {
                if cell == 0 {
                    last_zero = x as i16;
                }
                *slot = last_zero;
            }
            for x in 0..width {
                let run = x as i16 - last_zeros[x];
                sides[x + 1] = run.min(1 + above[x + 1].min(above[x]));
            }
            squares += sides.iter().map(|&side| i32::from(side)).sum::<i32>();
            std::mem::swap(&mut above, &mut sides);
        }
        squares
    }
}
