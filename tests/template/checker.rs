//! Accepts any two positive numbers whose sum is the number in the input.

use std::{env, fs, process};

/// Return `Err` to reject the output (WA). A panic means that the checker is broken (FAIL), so use
/// `unwrap` only on the input and the expected output.
fn check(input: &str, output: &str, _expected: &str) -> Result<(), String> {
    let sum: i64 = input.trim().parse().unwrap();
    let numbers: Result<Vec<i64>, _> = output.split_whitespace().map(str::parse).collect();
    let numbers = numbers.map_err(|_| "the output has a word that is not a number")?;
    let [a, b] = numbers[..] else { return Err("expected two numbers".into()) };
    if a < 1 || b < 1 || a != sum - b {
        return Err(format!("{a} and {b} are not two positive numbers with the sum {sum}"));
    }
    Ok(())
}

fn main() {
    let read = |file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let texts: Vec<String> = env::args_os().skip(1).map(read).collect();
    if let Err(why) = check(&texts[0], &texts[1], &texts[2]) {
        eprintln!("{why}");
        process::exit(1);
    }
}
