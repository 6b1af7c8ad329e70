//! One function for each `make` target. `Ok(false)` means that it ran and found a fault.

mod bench;
mod check;
mod copy;
mod lint;
mod new;
mod paste;
mod receive;
mod run;
mod settings;
mod stress;

pub use bench::bench;
pub use check::check;
pub use copy::copy;
pub use lint::lint;
pub use new::new;
pub use paste::paste;
pub use receive::receive;
pub use run::run;
pub use settings::Settings;
pub use stress::stress;

use crate::judging::report;
use std::env;
use std::process::ExitCode;

const HELP: &str = "\
make check   [P=name] [CASE=name] [CASES=dir]  judge the cases; with no P, run all tests too
make paste   [P=name] [CASES=dir] [FORCE=1]    write target/paste/<name>.rs if every case passes
make copy     P=name  [CASES=dir] [FORCE=1]    paste, then put that file on the clipboard
make run      P=name < file                    print the answer
make stress  [P=name] [N=cases] [SEED=n]       compare with the brute force on random inputs
make new      P=name  [SITE=site]              add a problem
make receive [PORT=n]                          add the problems that Competitive Companion sends
make bench   [P=name]                          measure speed and memory
make lint                                      run rustfmt and clippy

Without make, `cargo judge` takes the same words.";

pub(crate) fn dispatch() -> ExitCode {
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let verb = words.get(1).map_or("help", String::as_str);
    let settings = |known| Settings::parse(words.get(2..).unwrap_or_default(), known);
    let passed = match verb {
        "check" => settings(&["P", "CASE", "CASES"]).and_then(check),
        "paste" => settings(&["P", "CASES", "FORCE"]).and_then(paste),
        "copy" => settings(&["P", "CASES", "FORCE"]).and_then(copy),
        "stress" => settings(&["P", "N", "SEED"]).and_then(stress),
        "new" => settings(&["P", "SITE"]).and_then(new),
        "receive" => settings(&["PORT"]).and_then(receive),
        "bench" => settings(&["P"]).and_then(bench),
        "lint" => settings(&[]).and_then(lint),
        "run" => return settings(&["P"]).and_then(run).unwrap_or_else(refuse),
        "help" | "--help" | "-h" => {
            report::say(HELP);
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
