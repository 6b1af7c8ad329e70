//! The `main` of a problem's `examples/oracle.rs`.

use super::random::Random;
use std::{env, io};

/// With the arguments `SEED SIZE`, prints a random input; `SIZE` runs from 1 to 100. With none,
/// solves the input on stdin by brute force.
pub fn oracle(generate: fn(&mut Random, usize) -> String, brute_force: fn(&str) -> String) {
    let numbers: Result<Vec<u64>, _> = env::args().skip(1).map(|word| word.parse()).collect();
    let text = match numbers.as_deref() {
        Ok(&[seed, size]) => generate(&mut Random::new(seed), size as usize),
        Ok([]) => brute_force(&io::read_to_string(io::stdin()).expect("the input is text")),
        _ => panic!("usage: oracle SEED SIZE, or oracle < INPUT"),
    };
    print!("{text}");
}

/// The same with no brute force, for a problem whose checker needs no expected output.
pub fn generator(generate: fn(&mut Random, usize) -> String) {
    oracle(generate, |_| String::new());
}
