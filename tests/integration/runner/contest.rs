//! What a competitor types between the statement and the clipboard.

use super::sandbox::{Sandbox, ECHO};
use predicates::str::{contains, starts_with};

#[test]
fn a_problem_is_named_by_any_path_in_it_and_in_any_case() {
    let sandbox = Sandbox::new("paths");
    sandbox.add("cf1a", "codegolf", "", ECHO);
    sandbox.add("other", "codegolf", "", ECHO);
    let check = |folder: &str, typed: &str| {
        let mut command = sandbox.command("check");
        command.current_dir(sandbox.root.join(folder)).arg(format!("P={typed}"));
        command
    };
    let absolute = sandbox.root.join("cf1a/cases/sample-1.in").display().to_string();
    for (folder, typed) in [
        ("", "cf1A"),
        ("", "./cf1a/src/solution.rs"),
        ("", "CF1A/src/unsaved.rs"),
        ("other", &absolute),
        ("other", "cf1a"),
        ("other", "../cf1a"),
        ("cf1a/src", "."),
    ] {
        check(folder, typed).assert().success().stdout(starts_with("AC   cf1a "));
    }
    check("", ".").env("JUDGE_USER_FOLDER", sandbox.root.join("cf1a")).assert().success();
    for (folder, typed) in [("", "."), ("cf1a", "typo"), ("", "cf1a/../tests")] {
        check(folder, typed).assert().code(2);
    }
    sandbox.expect("new P=cf2B", 0, &["created cf2b/ for the site codeforces"]);
}

#[test]
fn with_no_name_run_takes_the_problem_last_edited() {
    let sandbox = Sandbox::new("last edited");
    for name in ["a", "b", "c", "d", "e", "f", "template"] {
        sandbox.add(name, "codegolf", "", ECHO);
    }
    sandbox.write("c/src/deep/module.rs", "");
    sandbox.shell("touch -t 200001010000 ?/src/solution.rs").assert().success();
    sandbox.judge("run CASE=sample-1").success().stdout("3\n").stderr(starts_with("P=c, "));
    sandbox.judge("run P=z").code(2).stderr(contains("there are a, b, c, d and 3 more\n"));
}

#[test]
fn time_needs_no_expected_output() {
    let sandbox = Sandbox::new("timing");
    let solution = r#"fn main() {
        let order = std::io::read_to_string(std::io::stdin()).unwrap();
        let _ = std::hint::black_box(vec![1u8; order.trim().parse::<usize>().unwrap() << 20]);
    }"#;
    sandbox.add("p", "codegolf", "megabytes = 32\nchecker = \"unused\"", solution);
    let time = |input| sandbox.command("time P=p").write_stdin(input).assert();
    time("20").success().stdout(starts_with("p stdin: ")).stdout(contains(" ms, 2"));
    time("40").code(1).stdout(starts_with("MLE  p"));
    time("x").code(1).stdout(starts_with("RE   p"));
    sandbox.expect("time P=p CASE=sample-1", 0, &["MiB (the output was not checked)"]);
}

#[test]
fn a_failure_shows_what_only_the_checked_build_prints() {
    let sandbox = Sandbox::new("debugging");
    let solution = r#"fn main() {
        if cfg!(debug_assertions) { eprintln!("the carry is 7"); }
        let order = std::io::read_to_string(std::io::stdin()).unwrap();
        assert!(order != "crash");
        if order == "own" { eprintln!("its own words"); }
    }"#;
    sandbox.add("p", "boj", "", solution);
    let shown = "stderr of the checked build:\n    the carry is 7\n  rerun";
    for (order, is_shown) in [("wrong", true), ("crash", true), ("own", false)] {
        sandbox.add_case("p", "sample-1", order, "3");
        assert_eq!(sandbox.expect("check P=p", 1, &[]).contains(shown), is_shown, "{order}");
    }
}

#[test]
fn a_missing_checker_or_interactor_gets_an_example_that_fails_until_it_is_edited() {
    let sandbox = Sandbox::new("examples to edit");
    for role in ["checker", "interactor"] {
        sandbox.add(
            "p",
            "codegolf",
            &format!("{role} = \"{role}.rs\""),
            "fn main() { println!(\"no\"); }",
        );
        sandbox.add_case("p", "sample-1", "3", "1 2");
        sandbox.expect("check P=p", 1, &[&format!("FAIL p: the {role} p/{role}.rs was missing")]);
        sandbox.expect("check P=p", 1, &["FAIL ", "is still the example"]);
        sandbox.edit(&format!("p/{role}.rs"), "This is an example.", "");
        sandbox.expect("check P=p", 1, &["WA ", "not a number"]);
    }
}
