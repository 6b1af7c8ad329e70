use judge::verbs::{self, Settings};
use std::env;
use std::process::ExitCode;

const HELP: &str = "\
make check  [P=name] [CASE=name] [CASES=dir]  judge binary and paste; with no P, run all tests too
make paste  [P=name]                          write target/paste/<name>.rs if every case passes
make copy    P=name                           paste, then put that file on the clipboard
make run     P=name < file                    print the answer
make stress [P=name] [N=cases] [SEED=n]       compare with the brute force on random inputs
make new     P=name                           add a problem
make bench  [P=name]                          measure speed and memory
make lint                                     run rustfmt and clippy

Without make, `cargo judge` takes the same words.";

fn main() -> ExitCode {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let verb = words.get(1).map_or("help", String::as_str);
    let settings = |known| Settings::parse(words.get(2..).unwrap_or_default(), known);
    let passed = match verb {
        "check" => settings(&["P", "CASE", "CASES"]).and_then(verbs::check),
        "paste" => settings(&["P"]).and_then(verbs::paste),
        "copy" => settings(&["P"]).and_then(verbs::copy),
        "stress" => settings(&["P", "N", "SEED"]).and_then(verbs::stress),
        "new" => settings(&["P"]).and_then(verbs::new),
        "bench" => settings(&["P"]).and_then(verbs::bench),
        "lint" => settings(&[]).and_then(verbs::lint),
        "run" => return settings(&["P"]).and_then(verbs::run).unwrap_or_else(refuse),
        "help" | "--help" | "-h" => {
            println!("{HELP}");
            Ok(true)
        }
        _ => Err(format!("unknown command {verb:?}; try `cargo judge help`")),
    };
    passed.map_or_else(refuse, |passed| ExitCode::from(u8::from(!passed)))
}

fn refuse(reason: String) -> ExitCode {
    eprintln!("judge: {reason}");
    ExitCode::from(2)
}
