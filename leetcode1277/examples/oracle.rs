//! Random matrices and a brute force, for the tests and `make stress`.

use judge::Random;

pub type Matrix = Vec<Vec<i32>>;

pub fn generate(random: &mut Random, size: usize) -> String {
    let (height, width) = (random.within(1..=size), random.within(1..=size));
    let percent = random.pick(&[50, 80, 95, 99, 100]);
    literal(&random_matrix(random, height, width, percent))
}

pub fn random_matrix(random: &mut Random, height: usize, width: usize, percent: usize) -> Matrix {
    (0..height).map(|_| (0..width).map(|_| i32::from(random.chance(percent))).collect()).collect()
}

pub fn literal(matrix: &Matrix) -> String {
    format!("{matrix:?}\n").replace(' ', "")
}

pub fn parse(literal: &str) -> Matrix {
    let row = |text: &str| text.split(',').map(|cell| cell.parse().unwrap()).collect();
    literal.trim().trim_matches(['[', ']']).split("],[").map(row).collect()
}

pub fn brute_force(input: &str) -> String {
    format!("{}\n", grow_squares(&parse(input)))
}

/// Grows a square from every top left corner for as long as its new edges are all ones.
pub fn grow_squares(matrix: &Matrix) -> usize {
    let is_one = |y: usize, x: usize| matrix.get(y).and_then(|row| row.get(x)) == Some(&1);
    let squares_from = |y: usize, x: usize| {
        (0..).take_while(|&k| (0..=k).all(|i| is_one(y + k, x + i) && is_one(y + i, x + k))).count()
    };
    (0..matrix.len()).map(|y| (0..matrix[y].len()).map(|x| squares_from(y, x)).sum::<usize>()).sum()
}

fn main() {
    judge::oracle(generate, brute_force);
}
