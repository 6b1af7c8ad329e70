// Stands in for the lines that LeetCode hides round a paste. The runner puts the paste in place
// of the `include!`, so the cases go through `Solution::count_squares` itself.

struct Solution;

include!("../src/solution.rs");

fn main() {
    let literal = std::io::read_to_string(std::io::stdin()).unwrap();
    assert!(literal.trim_start().starts_with('['), "LeetCode's cases are literals");
    let cells = |row: &str| row.matches(['0', '1']).map(|cell| i32::from(cell == "1")).collect();
    let mut matrix: Vec<Vec<i32>> = literal.split(']').map(cells).collect();
    matrix.retain(|row| !row.is_empty());
    let count: i32 = Solution::count_squares(matrix);
    println!("{count}");
}
