//! The benchmarks' baseline: read it all, split it into a nested `Vec`, and run the textbook DP.

/// In place, and in 64 bits so that it stays right on large matrices.
#[inline(never)]
pub fn textbook(mut matrix: Vec<Vec<i32>>) -> i64 {
    let mut squares = 0;
    for y in 0..matrix.len() {
        for x in 0..matrix[y].len() {
            if y > 0 && x > 0 && matrix[y][x] == 1 {
                matrix[y][x] += matrix[y - 1][x].min(matrix[y][x - 1]).min(matrix[y - 1][x - 1]);
            }
            squares += i64::from(matrix[y][x]);
        }
    }
    squares
}

pub fn parse(literal: &str) -> Vec<Vec<i32>> {
    let mut matrix = Vec::new();
    for row in literal.trim().trim_matches(['[', ']']).split("],[") {
        matrix.push(row.split(',').map(|cell| cell.parse().unwrap()).collect());
    }
    matrix
}

fn main() {
    let literal = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", textbook(parse(&literal)));
}
