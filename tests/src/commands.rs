//! One function for each `make` target. `Ok(false)` means that it ran and found a fault.

mod arguments;
mod cargo;
mod check;
mod creator;
mod entries;
mod new;
mod paste;
mod receive;
mod run;
mod stress;

use crate::base::terminal::say;
use arguments::Arguments;
use std::env;
use std::process::ExitCode;

const HELP: &str = "\
make new      P=name  [SITE=site]              Add a problem.
make receive [PORT=n]                          Add the problems that Competitive Companion sends.
make check   [P=name] [CASE=name] [CASES=dir]  Judge the cases. With no P, run Rust tests too.
make paste   [P=name] [CASES=dir] [FORCE=1]    Write target/paste/<name>.rs if every case passes.
make copy    [P=name] [CASES=dir] [FORCE=1]    Do the same, and put the file on the clipboard.
make run     [P=name] [CASE=name] < file       Print the solution's output.
make time    [P=name] [CASE=name] < file       Print its time and memory, under the limits.
make stress  [P=name] [N=cases] [SEED=n]       Judge it on random inputs.
make bench   [P=name]                          Run the benchmarks.
make lint                                      Run rustfmt and clippy.

P is a problem's name, or any path inside its folder. With no P, copy, run and time take the
problem that you edited last, and the other commands take every problem. In a problem's folder,
`make -C .. copy` takes that problem.
CASE picks one case, and CASES names another folder of cases.
FORCE=1 writes and copies the paste even if it fails.
RELEASE=1 makes run start the build that is judged, in which an overflow wraps.

Without make, write `cargo judge check P=name`. The manual is in tests/README.md.";

pub fn dispatch() -> ExitCode {
    #[cfg(unix)]
    end_with_make();
    let words: Vec<String> = env::args_os().map(|word| word.to_string_lossy().into()).collect();
    let command = words.get(1).map_or("help", String::as_str);
    let arguments = |known| Arguments::parse(words.get(2..).unwrap_or_default(), known);
    let passed = match command {
        "check" => arguments(&["P", "CASE", "CASES"]).and_then(check::check),
        "paste" => arguments(&["P", "CASES", "FORCE"]).and_then(paste::paste),
        "copy" => arguments(&["P", "CASES", "FORCE"]).and_then(paste::copy),
        "stress" => arguments(&["P", "N", "SEED"]).and_then(stress::stress),
        "new" => arguments(&["P", "SITE"]).and_then(new::new),
        "receive" => arguments(&["PORT"]).and_then(receive::receive),
        "bench" => arguments(&["P"]).and_then(cargo::bench),
        "lint" => arguments(&[]).and_then(cargo::lint),
        "time" => arguments(&["P", "CASE"]).and_then(run::time),
        "run" => {
            return arguments(&["P", "CASE", "RELEASE"]).and_then(run::run).unwrap_or_else(refuse)
        }
        "help" | "--help" | "-h" => {
            say(HELP);
            Ok(true)
        }
        _ => Err(format!("there is no command {command:?}. Run `make help` to see the commands.")),
    };
    passed.map_or_else(refuse, |passed| ExitCode::from(u8::from(!passed)))
}

/// Make passes most signals on to the runner, but it cannot pass on SIGKILL.
#[cfg(unix)]
fn end_with_make() {
    use std::os::unix::process::parent_id;
    let make = parent_id();
    if env::var_os("MAKELEVEL").is_some() {
        std::thread::spawn(move || {
            while parent_id() == make {
                std::thread::sleep(std::time::Duration::from_millis(100));
            }
            std::process::exit(2);
        });
    }
}

fn refuse(reason: String) -> ExitCode {
    eprintln!("judge: {reason}");
    ExitCode::from(2)
}
