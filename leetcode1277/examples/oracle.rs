//! Random matrices and a brute force, for the tests, the benchmark and `make stress`.

use judge::literal::Cursor;
use judge::Random;

pub type Matrix = Vec<Vec<i32>>;

/// One matrix in five is a strip, up to the statement's 300 long.
pub fn generate(random: &mut Random, size: usize) -> String {
    let mut sides = [random.within(1..=size), random.within(1..=size)];
    if random.chance(20) {
        sides = [sides[0].div_ceil(10), random.within(1..=3 * size)];
        random.shuffle(&mut sides);
    }
    let [height, width] = sides;
    let percent = random.pick(&[50, 80, 95, 99, 100]);
    literal(&random_matrix(random, height, width, percent))
}

pub fn random_matrix(random: &mut Random, height: usize, width: usize, percent: usize) -> Matrix {
    let mut matrix = vec![vec![0; width]; height];
    for row in &mut matrix {
        row.fill_with(|| i32::from(random.chance(percent)));
    }
    matrix
}

/// The matrix as LeetCode writes it, on one line.
pub fn literal(matrix: &Matrix) -> String {
    let rows: Vec<String> = matrix.iter().map(|row| spell(row, ",")).collect();
    format!("[[{}]]\n", rows.join("],["))
}

/// The cells with `gap` between them.
pub fn spell(row: &[i32], gap: &str) -> String {
    let digits: Vec<&str> = row.iter().map(|&cell| if cell == 1 { "1" } else { "0" }).collect();
    digits.join(gap)
}

pub fn parse(literal: &str) -> Matrix {
    Cursor::new(literal).argument().unwrap()
}

pub fn brute_force(input: &str) -> String {
    format!("{}\n", grow_squares(&parse(input)))
}

/// Grows a square from every top left corner for as long as its new edges are all ones.
pub fn grow_squares(matrix: &Matrix) -> u64 {
    let is_one = |y: usize, x: usize| matrix.get(y).and_then(|row| row.get(x)) == Some(&1);
    let mut squares = 0;
    for (top, row) in matrix.iter().enumerate() {
        for left in 0..row.len() {
            let mut side = 0;
            while (0..=side).all(|i| is_one(top + side, left + i) && is_one(top + i, left + side)) {
                side += 1;
                squares += 1;
            }
        }
    }
    squares
}

fn main() {
    judge::oracle(generate, brute_force);
}
