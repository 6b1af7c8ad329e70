//! The runner must reject what is wrong, and say why.

use crate::sandbox::Sandbox;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::fs;

#[test]
fn wrong_crashing_slow_and_endless_programs_get_their_verdicts() {
    let sandbox = Sandbox::new("verdicts");
    sandbox.edit("sum/Cargo.toml", "seconds = 2", "seconds = 1.5");
    sandbox.plant(
        r#"match a {
            -1 => eprintln!("a remark"),
            -2 => panic!("planted"),
            -3 => std::thread::sleep(std::time::Duration::from_secs(3)),
            -4 => loop { std::hint::spin_loop() },
            -5 => loop { output.bytes(b"more and more\n")? },
            -6 => loop { eprintln!("{}", "more".repeat(1000)) },
            -7 if module_path!() == "Main" => output.bytes(b"only the paste is wrong")?,
            _ => {}
        }"#,
    );
    for (name, a, headline, detail) in [
        (
            "wrong",
            -1,
            "WA   sum wrong: the binary differs at line 1, column 2",
            "stderr:\n    a remark",
        ),
        ("crash", -2, "RE   sum crash: the binary ended with", "planted"),
        ("slow", -3, "TLE  sum slow: the binary was stopped", "input:\n    -3 20"),
        ("spin", -4, "TLE  sum spin: the binary was stopped", "(end of output)"),
        ("flood", -5, "WA   sum flood: the binary printed far too much", "more lines"),
        ("moan", -6, "TLE  sum moan: the binary was stopped", "mor…"),
        ("paste", -7, "WA   sum paste: the paste differs", "only the paste"),
    ] {
        sandbox.add_case(name, &format!("{a} 20\n"), "13\n");
        let rerun = contains(format!("rerun: make check P=sum CASE={name}\n"));
        let fits_a_screen =
            predicate::function(|report: &str| report.len() < 2500 && !report.contains('\x1b'));
        let report = starts_with(headline).and(contains(detail)).and(rerun).and(fits_a_screen);
        sandbox.judge(&["check", "P=sum", &format!("CASE={name}")]).code(1).stdout(report);
    }
    let side_by_side = format!("  1       {:36} | 19\n          {:36} |  ^\n", "13", " ^");
    sandbox.judge(&["check", "P=sum", "CASE=wrong"]).stdout(contains(side_by_side));
    sandbox.judge(&["check", "P=sum", "CASE=sample-1"]).success().stdout(starts_with("AC   sum "));
}

#[test]
fn an_edit_is_judged_at_once_and_a_failing_paste_is_removed() {
    let sandbox = Sandbox::new("pastes");
    let (solution, paste) = ("sum/src/solution.rs", "build output/paste/sum.rs");
    let good = sandbox.read(solution);
    for (broken, report) in [
        (good.replace("+ i128", "- i128"), "WA   sum sample-1: the binary"),
        (good.replace("+ i128", "+ oops"), "CE   sum: the binary does not compile"),
        // Only the whole crate has this module; the pasted part does not.
        (good.clone() + "pub use shared_io::local::Text;", "CE   sum: the paste does not compile"),
    ] {
        sandbox.write(solution, &good);
        sandbox.judge(&["paste"]).success();
        assert!(sandbox.read(paste).starts_with(&good));
        sandbox.write(solution, &broken);
        sandbox.judge(&["paste"]).code(1).stdout(starts_with(report));
        assert!(!sandbox.has(paste));
    }
    sandbox.write(solution, &good);
    sandbox
        .command(&["paste"])
        .env("JUDGE_RUSTC", "no-such-rustc")
        .assert()
        .code(1)
        .stdout(contains("no-such-rustc"));
}

#[test]
fn missing_things_are_failures() {
    let sandbox = Sandbox::new("missing");
    sandbox.judge(&["check", "P=product"]).code(2).stderr(contains("no problem named \"product\""));
    sandbox
        .judge(&["check", "P=sum", "CASE=huge"])
        .code(1)
        .stdout(starts_with("FAIL sum: no case named"));
    fs::remove_file(sandbox.root.join("sum/cases/sample-1.out")).unwrap();
    sandbox
        .judge(&["check", "P=sum"])
        .code(1)
        .stdout(starts_with("FAIL sum sample-1").and(contains("sample-1.out")));
    fs::remove_file(sandbox.root.join("sum/cases/sample-1.in")).unwrap();
    sandbox.judge(&["check", "P=sum"]).code(1).stdout(starts_with("FAIL sum: no cases"));
}

#[test]
fn a_checker_judges_both_the_answer_and_the_stored_one() {
    let sandbox = Sandbox::new("checker");
    sandbox.edit("sum/Cargo.toml", "seconds = 2", "seconds = 2\nchecker = \"--odd\"");
    sandbox.edit(
        "sum/src/main.rs",
        "solution::main();",
        r#"let Some(answer) = std::env::args().nth(3) else { return solution::main() };
        let number: i32 = std::fs::read_to_string(answer).unwrap().trim().parse().unwrap();
        eprintln!("it is {number}");
        std::process::exit(1 - number % 2);"#,
    );
    for (input, expected, code, report) in [
        ("1 2", "5", 0, "AC "),
        ("2 2", "5", 1, "WA   sum case: the binary is rejected by the checker\n    it is 4"),
        ("2 2", "4", 1, "FAIL sum case: the checker rejects the expected answer"),
        ("1 2", "three", 1, "FAIL sum case: the checker failed"),
    ] {
        sandbox.add_case("case", input, expected);
        sandbox.judge(&["check", "P=sum"]).code(code).stdout(starts_with(report));
    }
}

#[test]
fn an_outside_folder_is_judged_in_natural_order() {
    let sandbox = Sandbox::new("archive");
    let check = || sandbox.judge(&["check", "P=sum", "CASES=archive/day 1"]);
    for number in 1..=12 {
        sandbox.write(&format!("archive/day 1/{number}.in"), &format!("{number} 1\r\n"));
        sandbox.write(&format!("archive/day 1/{number}.ans"), &format!("{} \r\n\r\n", number + 1));
    }
    check().success().stdout(contains("12 cases"));
    sandbox.write("archive/day 1/10.ans", "0");
    sandbox.write("archive/day 1/9.ans", "0");
    check().code(1).stdout(contains(
        "rerun: make check P=sum CASES='archive/day 1' CASE=9\n  also failed: 10\n",
    ));
}
