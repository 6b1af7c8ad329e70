//! The runner must reject what is wrong, say why, and accept the rest.

use super::sandbox::{Sandbox, ECHO};
use predicates::str::contains;

/// Does what its input says, and then prints 3.
const ACTOR: &str = r#"use std::{hint::black_box, time::Duration};
fn main() {
    let order = std::io::read_to_string(std::io::stdin()).unwrap();
    match order.trim() {
        "crash" => panic!("planted"),
        "overflow" => print!("{}", black_box([u8::MAX, 1]).iter().sum::<u8>()),
        "wrap" => drop(black_box(u8::MAX) + 1),
        "remark" => eprintln!("a remark"),
        "exit" => std::process::exit(7),
        "spin" => while !cfg!(debug_assertions) { black_box(0); },
        "nap" => std::thread::sleep(Duration::from_millis(210)),
        "sleep" => std::thread::sleep(Duration::from_secs(60)),
        "flood" => loop { println!("{}", "more".repeat(10_000)) },
        "moan" => eprintln!("{}", "more".repeat(5_000_000)),
        "touch" => drop(black_box(vec![1u8; 40 << 20])),
        "reserve" => drop(black_box(vec![0u8; 400 << 20])),
        "grow" => for size in 0.. {
            std::mem::forget(black_box(vec![1u8; 1 << 20]));
            std::thread::sleep(Duration::from_micros(100));
            assert!(size < 1000, "nobody stopped it");
        },
        "recurse" => drop(depth(20_000)),
        "slack" => if cfg!(debug_assertions) { use_12_mebibytes_of_stack() },
        "thread" => drop(std::thread::spawn(|| depth(20_000)).join()),
        "checked" => if cfg!(debug_assertions) { std::process::abort() },
        _ => {}
    }
    println!("3");
}
#[inline(never)]
fn use_12_mebibytes_of_stack() {
    black_box(&mut [0u8; 12 << 20]);
}
fn depth(left: u32) -> u32 {
    let frame = black_box([left; 128]);
    if left == 0 { 0 } else { depth(left - 1) + black_box(&frame)[0] }
}
"#;

fn actor(sandbox: &str, settings: &str) -> Sandbox {
    let sandbox = Sandbox::new(sandbox);
    sandbox.add("actor", "codegolf", settings, ACTOR);
    sandbox
}

/// Judges a case whose input and name are `order`.
#[track_caller]
fn act(sandbox: &Sandbox, order: &str, code: i32, pieces: &[&str]) -> String {
    sandbox.add_case("actor", order, order, "3\n");
    let report = sandbox.expect(&format!("check P=actor CASE={order}"), code, pieces);
    assert!(report.len() < 2500 && !report.contains('\x1b'), "{report}");
    report
}

#[test]
fn a_crash_an_overflow_and_stray_output_are_traced_to_the_users_line() {
    let sandbox = actor("causes", "");
    sandbox.configure("actor", "dmoj", "");
    let place = "actor/src/solution.rs:5:20";
    let rerun = "rerun: make check P=actor CASE=crash\n";
    let crash =
        act(&sandbox, "crash", 1, &["RE   actor crash", "  stderr:", place, "planted", rerun]);
    assert!(!crash.contains("likely cause") && !crash.contains("BACKTRACE"), "{crash}");
    assert!(!crash.contains("stdout") && !crash.contains("It passes"), "{crash}");
    act(&sandbox, "exit", 1, &["RE   actor exit: the paste ended with exit code 7"]);
    let headline = "WA   actor overflow: the paste gives a different output at line 1, column 1";
    // On macOS the lines for a backtrace are not in the program itself.
    let line = if cfg!(target_os = "linux") { " actor/src/solution.rs:6:" } else { "" };
    let cause = ["likely cause", line, "add with overflow"];
    act(
        &sandbox,
        "overflow",
        1,
        &[&[headline, "input:\n    overflow", "| 03"], &cause[..]].concat(),
    );

    act(
        &sandbox,
        "wrap",
        0,
        &["AC ", "warning: the checked build panics on wrap", "solution.rs:7:"],
    );
    act(&sandbox, "remark", 0, &["AC ", "warning: the paste writes to stderr", "a remark"]);
    act(&sandbox, "checked", 0, &["AC ", "warning: the checked build did not finish"]);
    act(&sandbox, "moan", 1, &["RE   actor moan: the paste wrote more to stderr than dmoj's"]);
    let quiet = act(
        &sandbox,
        "behave",
        0,
        &["AC   actor             1 case,  slowest ", " ms, ", " MiB\n"],
    );
    assert_eq!(quiet.lines().count(), 1);
}

#[test]
fn time_is_cpu_time_with_a_cap_for_a_sleeper() {
    let sandbox = actor("time", "");
    sandbox.configure("actor", "other", "");
    assert!(!act(&sandbox, "slack", 0, &["AC "]).contains("warning"));
    // No event marks the passing of a time limit, so these have to wait for it.
    sandbox.configure("actor", "other", "seconds = 0.2");
    act(
        &sandbox,
        "nap",
        0,
        &["AC ", "warning: the paste takes longer than the limit by the wall clock"],
    );
    act(&sandbox, "spin", 1, &["TLE  actor spin"]);
    let report = act(&sandbox, "sleep", 1, &["TLE  actor sleep", "after 1.4s by the wall clock"]);
    assert!(!report.contains("flush"));
    sandbox.configure("actor", "other", "seconds = 0.00005");
    act(&sandbox, "behave", 1, &["TLE  actor behave: the paste used more than 50µs"]);
}

#[test]
fn memory_stack_and_output_have_their_limits() {
    let sandbox = actor("space", "megabytes = 32");
    act(&sandbox, "touch", 1, &["MLE  actor touch: the paste used more than 32 MiB"]);
    assert!(!act(&sandbox, "grow", 1, &["MLE  actor grow"]).contains("nobody stopped it"));
    act(&sandbox, "reserve", 0, &["AC "]);
    act(&sandbox, "flood", 1, &["WA   actor flood: the paste printed far too much", "more lines"]);
    act(
        &sandbox,
        "recurse",
        1,
        &["RE   actor recurse", "The stack is 8 MiB, a guess for codegolf"],
    );
    let run = sandbox.command("run P=actor").write_stdin("recurse").assert();
    run.code(2).stderr(contains("The stack is 8 MiB"));
    act(&sandbox, "thread", 1, &["RE   actor thread", "a spawned thread's stack"]);

    sandbox.configure("actor", "codegolf", "stack = 1");
    act(&sandbox, "recurse", 1, &["The stack is 1 MiB, as the `stack` setting says"]);
    sandbox.configure("actor", "codegolf", "stack = 48\nmegabytes = 64");
    act(&sandbox, "recurse", 0, &["AC "]);
    act(&sandbox, "moan", 0, &["AC "]);
    let report = act(&sandbox, "touch", 0, &["AC "]);
    let peak: u32 = report.rsplit(' ').nth(1).unwrap().parse().unwrap();
    assert!((40..48).contains(&peak), "{report}");

    let mut capped = sandbox.shell("ulimit -s 4096; \"$JUDGE\" check P=actor CASE=recurse");
    let hint = contains("The stack is 4 MiB, the most that this system allows");
    capped.assert().code(1).stdout(hint);
}

#[test]
fn large_cases_are_not_charged_to_the_solution() {
    let sandbox = Sandbox::new("large");
    sandbox.add("echo", "codegolf", "megabytes = 8", ECHO);
    let large = "123456789\n".repeat(1_000_000);
    for name in ["a", "b", "c"] {
        sandbox.add_case("echo", name, &large, &large);
    }
    sandbox.expect("check P=echo", 0, &["AC "]);
    sandbox.remove("echo");
}

#[test]
fn outputs_are_compared_as_the_site_and_the_settings_say() {
    let sandbox = Sandbox::new("compare");
    sandbox.add("echo", "codegolf", "", ECHO);
    sandbox.add_case("echo", "near", "YES\n0.5000001\n", "Yes 0.5\n");
    let hint = "It passes with `compare = \"any-case\"` and `tolerance = 1e-6`";
    sandbox.expect("check P=echo", 1, &["WA   echo near", hint]);
    sandbox.configure("echo", "codegolf", "compare = \"any-case\"\ntolerance = 1e-6");
    sandbox.expect("check P=echo", 0, &["AC   echo              2 cases"]);

    sandbox.configure("echo", "codegolf", "");
    let utf16 =
        |order: fn(u16) -> [u8; 2]| "\u{feff}é\r\n".encode_utf16().flat_map(order).collect();
    for saved in ["\u{feff}é\r\n".into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let saved: Vec<u8> = saved;
        sandbox.write("echo/cases/near.in", "é");
        sandbox.write("echo/cases/near.out", &saved);
        sandbox.write("echo/cases/sample-1.in", &saved);
        sandbox.write("echo/cases/sample-1.out", "é");
        sandbox.expect("check P=echo", 0, &["AC "]);
    }
    sandbox.add_case("echo", "near", "a\nbc19\n", "a\nbc13\n");
    let table = format!("  2       {:36} | bc19\n          {:36} |    ^\n", "bc13", "   ^");
    sandbox.expect(
        "check P=echo",
        1,
        &["the paste gives a different output at line 2, column 4", &table],
    );
}

#[test]
fn nothing_is_passed_over() {
    let sandbox = Sandbox::new("missing");
    sandbox.add("echo", "codegolf", "megabites = 64", ECHO);
    sandbox.write("echo/cases/sampleInput2.txt", "");
    let warnings = ["AC ", "were not judged: sampleInput2.txt", "unknown setting `megabites`"];
    sandbox.expect("check P=echo", 0, &warnings);
    sandbox
        .judge("check P=other")
        .code(2)
        .stderr("judge: no problem is named \"other\"; there are echo\n");
    sandbox.expect("check P=echo CASE=huge", 1, &["FAIL echo: found no case \"huge\""]);

    for number in 1..=12 {
        sandbox.write(&format!("day's/g/{number}.in"), "1\r\n");
        sandbox
            .write(&format!("day's/g/{number}.ans"), if number < 6 { "1 \r\n\r\n" } else { "0" });
    }
    let rerun = "rerun: make check P=echo CASES='day'\\''s' CASE=g/6\n";
    let others = "also failed: g/7, g/8, g/9, g/10 and 2 more";
    sandbox.expect("check P=echo CASES=day's", 1, &["WA   echo g/6", rerun, others]);

    sandbox.add_case("echo", "x", "1", "2");
    sandbox.add_case("echo", "y", "1", "2");
    sandbox.expect("check P=echo", 1, &["CASE=x\n  also failed: y\n"]);
    sandbox.remove("echo/cases");

    sandbox.write("echo/cases/sample-1.in", "3");
    sandbox.expect("check P=echo", 1, &["FAIL echo: the case sample-1 has no expected output"]);
    sandbox.remove("echo/cases/sample-1.in");
    sandbox.expect("check P=echo", 1, &["FAIL echo: found no cases"]);
    sandbox.configure("echo", "codegolf", "seconds = \"2\"");
    sandbox.expect(
        "check P=echo",
        1,
        &["FAIL echo: `seconds` in echo/Cargo.toml must be a number"],
    );
}

#[test]
fn named_files_take_the_place_of_the_streams() {
    let sandbox = Sandbox::new("named files");
    let files = "input = \"a.in\"\noutput = \"a.out\"";
    sandbox.add(
        "p",
        "codegolf",
        files,
        "fn main() { std::fs::copy(\"a.in\", \"a.out\").unwrap(); }",
    );
    sandbox.expect("check P=p", 0, &["AC "]);
    sandbox.command("run P=p").write_stdin("4\n").assert().success().stdout("4\n");
    sandbox.write("p/src/solution.rs", ECHO);
    sandbox.configure("p", "codegolf", "input = \"a.in\"");
    sandbox.expect("check P=p", 1, &["WA ", "(end of output)"]);
    sandbox.configure("p", "codegolf", "output = \"a.out\"");
    sandbox.expect("check P=p", 1, &["WA ", "output file, `a.out`", "stdout:\n    3"]);
}
