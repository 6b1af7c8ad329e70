//! The solution as a black box, since its owner may rewrite it.

use crate::matrices::{self, Counted};
use crate::oracle::spell;
use judge::programs::{binary, paste, stdout_of, Folder};
use std::fs::{self, File};
use std::process::Command;

const MANIFEST: &str = "[package.metadata.judge]\nsite = \"leetcode\"\nseconds = 1";

/// It reads a matrix from each line, with a `/` after each row.
const DRIVER: &str = r#"struct Solution;
include!("../src/solution.rs");
fn main() {
    let cells = |row: &str| row.bytes().map(|cell| i32::from(cell - b'0')).collect();
    for line in std::io::stdin().lines() {
        let matrix = line.unwrap().split_terminator('/').map(cells).collect();
        println!("\nsquares: {}", Solution::count_squares(matrix));
    }
}"#;

/// The paste goes into a workspace of its own, whose driver takes all the matrices at once. The
/// runner builds it there, since it may use LeetCode's crates.
fn assert_right(matrices: &[Counted]) {
    let folder = Folder::new();
    let (paste, _) = paste("leetcode1277", &folder);
    let root = folder.write("Cargo.toml", "[workspace]").with_file_name("");
    folder.write("all/Cargo.toml", MANIFEST);
    folder.write("all/src/solution.rs", fs::read(paste).unwrap());
    folder.write("all/examples/driver.rs", DRIVER);
    for file in fs::read_dir("../tests/launcher").unwrap().flatten() {
        let name = format!("tests/launcher/{}", file.file_name().to_string_lossy());
        folder.write(&name, fs::read(file.path()).unwrap());
    }

    let line = |(matrix, _): &Counted| {
        matrix.iter().map(|row| spell(row, "") + "/").collect::<String>() + "\n"
    };
    let input = folder.write("input", matrices.iter().map(line).collect::<String>());
    let mut runner = Command::new(binary("judge"));
    runner.args(["run", "P=all"]).current_dir(&root).env("CARGO_TARGET_DIR", &root);
    let printed = stdout_of(runner.stdin(File::open(input).unwrap()));
    let mut counts = printed.lines().filter_map(|line| line.strip_prefix("squares: "));
    for counted in matrices {
        assert_eq!(counts.next(), Some(&*counted.1.to_string()), "{:.600}", line(counted));
    }
}

#[test]
fn it_matches_the_brute_force_on_every_small_matrix_and_on_random_ones() {
    let small = matrices::all_of_up_to_3_x_4();
    assert_right(&[small, matrices::random_ones(), matrices::with_every_group_of_eight()].concat());
}

#[test]
#[ignore = "another right solution need not do this"]
fn the_shipped_solution_counts_matrices_past_the_statement() {
    assert_right(&matrices::past_the_statement());
}
