//! Random inputs and a brute force, for `make stress`.

use judge::literal::{Cursor, Literal};
use judge::Random;

/// Writes each argument on a line of its own.
/// `size` grows from 1 to 100, so that the first input to fail is small.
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
    // If you have a brute.rs, or a checker that needs no expected output, delete `brute_force`
    // and write `judge::generator(generate)` instead.
    judge::oracle(generate, brute_force);
}
