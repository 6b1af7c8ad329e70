//! Times one call of `count_squares` and one of the textbook DP, by turns, on each line's
//! literal. The benchmark builds this file at each optimisation level. It prints nanoseconds.

use std::hint::black_box;
use std::time::Instant;

#[allow(dead_code)]
#[path = "ordinary_leetcode1277.rs"]
mod ordinary;

struct Solution;

include!("../src/solution.rs");

fn main() {
    for literal in std::io::stdin().lines() {
        let matrix = ordinary::parse(&literal.unwrap());
        let kernels = [ordinary::textbook, |matrix| Solution::count_squares(matrix).into()];
        // Both are handed a matrix of their own, and both pay for freeing it.
        let [(expected, textbook), (count, ours)] = kernels.map(|kernel| {
            let (copy, start) = (black_box(matrix.clone()), Instant::now());
            (black_box(kernel(copy)), start.elapsed().as_nanos())
        });
        assert_eq!(count, expected);
        println!("{textbook} {ours}");
    }
}
