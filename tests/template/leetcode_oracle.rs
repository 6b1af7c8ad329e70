//! Random inputs and a brute force, for `make stress`.

use judge::literal::{Cursor, Literal};
use judge::Random;

/// One literal an argument. `size` grows from 1 to 100, so that the first input to fail is small.
fn generate(random: &mut Random, size: usize) -> String {
    let a = random.within(1..=size);
    let b = random.within(1..=size);
    a.to_line() + &b.to_line()
}

/// Slow is fine; it only has to be plainly right.
fn brute_force(input: &str) -> String {
    let mut arguments = Cursor::new(input);
    let a: i64 = arguments.argument().unwrap();
    let b: i64 = arguments.argument().unwrap();
    (a + b).to_line()
}

fn main() {
    // If the problem has a checker, `judge::generator(generate)` needs no brute force.
    judge::oracle(generate, brute_force);
}
