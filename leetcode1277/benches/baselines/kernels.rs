//! For each line's literal, prints the nanoseconds that the textbook DP takes, and then the paste.
//! The benchmark builds this file at each optimisation level.

use std::hint::black_box;
use std::time::Instant;

#[allow(dead_code)]
#[path = "ordinary.rs"]
mod ordinary;

struct Solution;

include!("../../src/solution.rs");

/// The kernel is handed a matrix of its own, and pays for freeing it.
fn time(kernel: fn(Vec<Vec<i32>>) -> i64, matrix: &[Vec<i32>]) -> i64 {
    let copy = black_box(matrix.to_vec());
    let start = Instant::now();
    let squares = black_box(kernel(copy));
    let elapsed = start.elapsed();
    println!("{}", elapsed.as_nanos());
    squares
}

fn main() {
    for literal in std::io::stdin().lines() {
        let matrix = ordinary::parse(&literal.unwrap());
        let expected = time(ordinary::textbook, &matrix);
        let squares = time(|matrix| Solution::count_squares(matrix).into(), &matrix);
        assert_eq!(squares, expected);
    }
}
