//! Matrices for both solvers, each with its number of squares.

use crate::oracle::{self, Matrix};
use judge::Random;

pub type Counted = (Matrix, u64);

fn by_brute_force(matrix: Matrix) -> Counted {
    let squares = oracle::grow_squares(&matrix);
    (matrix, squares)
}

pub fn squares_in_all_ones(side: u64) -> u64 {
    (1..=side).map(|corners| corners * corners).sum()
}

fn all_ones(side: usize) -> Counted {
    (vec![vec![1; side]; side], squares_in_all_ones(side as u64))
}

pub fn all_of_up_to_3_x_4() -> Vec<Counted> {
    let mut matrices = Vec::new();
    for height in 1..=3 {
        for width in 1..=4 {
            for ones in 0..1 << (height * width) {
                let row = |y| (0..width).map(|x| (ones >> (y * width + x)) & 1).collect();
                matrices.push(by_brute_force((0..height).map(row).collect()));
            }
        }
    }
    matrices
}

/// The last is the largest that the statement allows.
pub fn random_ones() -> Vec<Counted> {
    let mut random = Random::new(1);
    let texts = (0..300).map(|round| oracle::generate(&mut random, 1 + round / 5));
    texts.map(|text| by_brute_force(oracle::parse(&text))).chain([all_ones(300)]).collect()
}

pub fn with_every_group_of_eight() -> Vec<Counted> {
    let with_group = |group: i32| {
        // Under this many rows of ones, nothing but its run limits a square of the last row.
        let mut matrix = vec![vec![1; 25]; 25];
        for x in 0..8 {
            matrix[24][8 + x] = (group >> x) & 1;
        }
        by_brute_force(matrix)
    };
    (0..256).map(with_group).collect()
}

/// No cells, the longest sides of the local program, and the largest count that fits an `i32`.
pub fn past_the_statement() -> Vec<Counted> {
    let matrices = [vec![], vec![vec![]], vec![vec![1; 30_000]; 2], vec![vec![1; 2]; 30_000]];
    matrices.into_iter().map(by_brute_force).chain([all_ones(1860)]).collect()
}
