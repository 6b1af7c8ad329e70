//! The runner must reject what is wrong, say why, and accept the rest.

use super::workspace::{Workspace, ECHO, SHELL};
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
        "thread" if cfg!(debug_assertions) => drop(std::thread::spawn(|| depth(20_000)).join()),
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

/// Judges a case whose input and name are `order`.
#[track_caller]
fn act(site: &str, settings: &str, order: &str, pieces: &[&str]) -> String {
    let workspace = Workspace::with(site, settings, ACTOR);
    workspace.add_case("p", order, order, "3\n");
    let code = i32::from(!pieces[0].starts_with("AC"));
    let report = workspace.expect(&format!("check P=p CASE={order}"), code, pieces);
    assert!(report.len() < 2500 && !report.contains('\x1b'), "{report}");
    report
}

rows!(
    act,
    an_exit_code_is_re("dmoj", "", "exit", &["RE   p exit: the paste ended with exit code 7"]),
    a_harmless_overflow_is_a_warning(
        "dmoj",
        "",
        "wrap",
        &["AC ", "warning: the checked build panics on wrap", "solution.rs:7:"]
    ),
    stderr_is_a_warning(
        "dmoj",
        "",
        "remark",
        &["AC ", "warning: the paste writes to stderr", "a remark"]
    ),
    a_crash_of_the_checked_build_is_a_warning(
        "dmoj",
        "",
        "checked",
        &["AC ", "warning: the checked build did not finish"]
    ),
    much_stderr_is_re_on_dmoj(
        "dmoj",
        "",
        "moan",
        &["RE   p moan: the paste wrote more to stderr than dmoj's"]
    ),
    much_stderr_passes_elsewhere("codegolf", "", "moan", &["AC "]),
    // No event marks the passing of a time limit, so these have to wait for it.
    endless_work_is_tle("other", "seconds = 0.2", "spin", &["TLE  p spin"]),
    a_limit_may_be_very_short(
        "other",
        "seconds = 0.00005",
        "behave",
        &["TLE  p behave: the paste used more than 50µs"]
    ),
    touched_memory_counts(
        "codegolf",
        "megabytes = 32",
        "touch",
        &["MLE  p touch: the paste used more than 32 MiB"]
    ),
    reserved_memory_is_free("codegolf", "megabytes = 32", "reserve", &["AC "]),
    endless_output_is_wa(
        "codegolf",
        "",
        "flood",
        &["WA   p flood: the paste printed far too much", "more lines"]
    ),
    the_stack_may_be_a_guess(
        "codegolf",
        "",
        "recurse",
        &["RE   p recurse", "The stack is 8 MiB, a guess for codegolf"]
    ),
    the_stack_may_be_a_threads(
        "codegolf",
        "",
        "thread",
        &["RE   p thread", "a spawned thread's stack"]
    ),
    the_stack_may_be_set_lower(
        "codegolf",
        "stack = 1",
        "recurse",
        &["RE ", "The stack is 1 MiB, as the `stack` setting says"]
    ),
    the_stack_may_be_set_higher("codegolf", "stack = 48\nmegabytes = 64", "recurse", &["AC "]),
);

#[cfg(target_os = "linux")]
rows!(
    act,
    reserved_memory_counts_on_dmoj(
        "dmoj",
        "megabytes = 256",
        "reserve",
        &["MLE  p reserve", "never touched"]
    ),
    reserved_memory_counts_on_kattis(
        "kattis",
        "megabytes = 256",
        "reserve",
        &["MLE  p reserve", "never touched"]
    ),
    memory_may_be_reserved_up_to_the_limit("kattis", "megabytes = 420", "reserve", &["AC "]),
);

#[test]
fn a_pass_is_one_line() {
    let report =
        act("dmoj", "", "behave", &["AC   p                 1 case,  slowest ", " ms, ", " MiB\n"]);
    assert_eq!(report.lines().count(), 1);
}

#[test]
fn a_crash_is_traced_to_the_users_line() {
    let rerun = "rerun: make check P=p CASE=crash\n";
    let crash = act(
        "dmoj",
        "",
        "crash",
        &["RE   p crash", "  stderr:", "p/src/solution.rs:5:20", "planted", rerun],
    );
    assert!(!crash.contains("likely cause") && !crash.contains("BACKTRACE"), "{crash}");
    assert!(!crash.contains("stdout") && !crash.contains("It passes"), "{crash}");
}

#[test]
fn an_overflow_is_traced_to_the_users_line() {
    let headline = "WA   p overflow: the paste gives a different output at line 1, column 1";
    // On macOS the lines for a backtrace are not in the program itself.
    let line = if cfg!(target_os = "linux") { " p/src/solution.rs:6:" } else { "" };
    let pieces =
        [headline, "input:\n    overflow", "| 03", "likely cause", line, "add with overflow"];
    let workspace = Workspace::with("dmoj", "", ACTOR);
    workspace.remove("bin/rustc");
    workspace.add_case("p", "overflow", "overflow", "3\n");
    workspace.expect("check P=p CASE=overflow", 1, &pieces);
}

#[test]
fn the_checked_build_gets_more_stack() {
    assert!(!act("other", "", "slack", &["AC "]).contains("warning"));
}

#[test]
fn going_over_the_limit_only_by_the_clock_is_a_warning() {
    let workspace = Workspace::with("other", "seconds = 100", ECHO);
    workspace.fake_times(1, 101);
    let warning = "warning: the paste takes longer than the limit by the wall clock";
    workspace.expect("check P=p", 0, &["AC ", warning, "If this machine is busy"]);
}

#[test]
fn a_sleeper_is_stopped_by_the_clock() {
    let pieces = ["TLE  p sleep", "after 1.4s by the wall clock", "If this machine is busy"];
    let report = act("other", "seconds = 0.2", "sleep", &pieces);
    assert!(!report.contains("flush"));
}

#[test]
fn a_growing_program_is_stopped() {
    assert!(
        !act("codegolf", "megabytes = 32", "grow", &["MLE  p grow"]).contains("nobody stopped it")
    );
}

#[test]
fn the_peak_of_memory_is_shown() {
    let report = act("codegolf", "megabytes = 64", "touch", &["AC "]);
    let peak: u32 = report.rsplit(' ').nth(1).unwrap().parse().unwrap();
    assert!((40..48).contains(&peak), "{report}");
}

#[test]
fn run_has_the_sites_stack() {
    let workspace = Workspace::with("codegolf", "", ACTOR);
    let run = workspace.command("run P=p").write_stdin("recurse").assert();
    run.code(2).stderr(contains("The stack is 8 MiB"));
}

#[test]
fn the_system_may_allow_less_stack_than_the_site() {
    let workspace = Workspace::with("codegolf", "stack = 48", ACTOR);
    workspace.add_case("p", "sample-1", "recurse", "3");
    workspace.expect("check P=p", 0, &["AC "]);
    let mut capped = workspace.shell("ulimit -s 4096; \"$JUDGE\" check P=p");
    capped
        .assert()
        .code(1)
        .stdout(contains("The stack is 4 MiB, the most that this system allows"));
}

/// It prints what the system says of its limit on CPU time.
#[test]
fn the_system_never_stops_a_program_before_its_time_limit() {
    let workspace = Workspace::with("codegolf", "seconds = 100.2", SHELL);
    workspace.add_case("p", "sample-1", "ulimit -S -t", "101");
    workspace.expect("check P=p", 0, &["AC "]);
}

#[test]
fn an_output_may_be_twice_the_expected_one_and_16_mebibytes_more() {
    let workspace = Workspace::with("codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", r#"[ "$(head -c 1 "$2")" = 3 ]"#);
    let threes = |mebibytes: usize| "3".repeat(mebibytes << 20);
    for (mebibytes, code, verdict) in [(18, 0, "AC "), (19, 1, "output limit of 18 MiB")] {
        workspace.add_case("p", "sample-1", &threes(mebibytes), &threes(1));
        workspace.expect("check P=p", code, &[verdict]);
    }
}

#[test]
fn large_cases_are_not_charged_to_the_solution() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "megabytes = 8", ECHO);
    let large = "123456789\n".repeat(1_000_000);
    for name in ["a", "b", "c"] {
        workspace.add_case("echo", name, &large, &large);
    }
    workspace.expect("check P=echo", 0, &["AC "]);
}

#[test]
fn outputs_are_compared_as_the_site_and_the_settings_say() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    workspace.add_case("echo", "near", "YES\n0.5000001\n", "Yes 0.5\n");
    let hint = "It passes with `compare = \"any-case\"` and `tolerance = 1e-6`";
    workspace.expect("check P=echo", 1, &["WA   echo near", hint]);
    workspace.configure("echo", "codegolf", "compare = \"any-case\"\ntolerance = 1e-6");
    workspace.expect("check P=echo", 0, &["AC   echo              2 cases"]);
}

#[test]
fn a_case_may_be_saved_with_a_byte_order_mark() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    let utf16 =
        |order: fn(u16) -> [u8; 2]| "\u{feff}é\r\n".encode_utf16().flat_map(order).collect();
    for saved in ["\u{feff}é\r\n".into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let saved: Vec<u8> = saved;
        workspace.write("echo/cases/near.in", "é");
        workspace.write("echo/cases/near.out", &saved);
        workspace.write("echo/cases/sample-1.in", &saved);
        workspace.write("echo/cases/sample-1.out", "é");
        workspace.expect("check P=echo", 0, &["AC "]);
    }
}

#[test]
fn the_first_difference_is_marked() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    workspace.add_case("echo", "near", "a\nbc19\n", "a\nbc13\n");
    let table = format!("  2       {:36} | bc19\n          {:36} |    ^\n", "bc13", "   ^");
    workspace.expect(
        "check P=echo",
        1,
        &["the paste gives a different output at line 2, column 4", &table],
    );
}

#[test]
fn where_line_breaks_are_ignored_each_pane_has_its_own_line_numbers() {
    let workspace = Workspace::with("codegolf", "compare = \"tokens\"", ECHO);
    workspace.add_case("p", "sample-1", "a b x\n", "a\nb\nc\n");
    workspace.expect("check P=p", 1, &[&format!("  3       {:36} | 1       a b x\n", "c")]);
}
