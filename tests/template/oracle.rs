//! Random inputs and a brute force, for `make stress`.

use judge::Random;

/// `size` grows from 1 to 100, so that the first input to fail is a small one.
fn generate(random: &mut Random, size: usize) -> String {
    format!("{} {}\n", random.within(1..=size), random.within(1..=size))
}

/// Slow is fine; it only has to be plainly right.
fn brute_force(input: &str) -> String {
    let numbers = input.split_whitespace().map(|word| word.parse::<i128>().unwrap());
    format!("{}\n", numbers.sum::<i128>())
}

fn main() {
    // If you have a brute.rs, or a checker that needs no expected output, delete `brute_force`
    // and write `judge::generator(generate)` instead.
    judge::oracle(generate, brute_force);
}
