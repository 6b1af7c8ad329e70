//! The input holds a secret number from 1 to 1000. The solution has ten guesses, and after each it
//! is told `higher`, `lower` or `correct`.

use std::{cmp::Ordering, env, fs, io, process};

/// Return `Err` to reject the solution (WA). A panic means that the interactor is broken (FAIL), so
/// use `unwrap` only on the input. Stdin is what the solution prints, and stdout is what it reads.
fn interact(input: &str) -> Result<(), String> {
    let secret: i64 = input.trim().parse().unwrap();
    for line in io::stdin().lines().take(10) {
        let line = line.map_err(|_| "the guess is not text")?;
        let guess: i64 = line.trim().parse().map_err(|_| format!("{line:?} is not a number"))?;
        match secret.cmp(&guess) {
            Ordering::Greater => println!("higher"),
            Ordering::Less => println!("lower"),
            Ordering::Equal => {
                println!("correct");
                return Ok(());
            }
        }
    }
    Err(format!("the solution did not find {secret}"))
}

fn main() {
    let input = fs::read_to_string(env::args_os().nth(1).unwrap()).unwrap();
    if let Err(why) = interact(&input) {
        eprintln!("{why}");
        process::exit(1);
    }
}
