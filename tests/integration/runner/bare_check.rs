//! What `check` and `lint` do for the whole workspace.

use super::workspace::{Workspace, ECHO};
use predicates::prelude::*;
use predicates::str::contains;

/// Its problems are `a` and `b`, and `a` has these tests in its solution.
fn with_tests(tests: &str) -> Workspace {
    let workspace = Workspace::new();
    for (name, tests) in [("a", tests), ("b", "")] {
        workspace.expect(&format!("new P={name} SITE=codegolf"), 0, &[]);
        workspace.write(&format!("{name}/src/solution.rs"), format!("{ECHO}{tests}"));
        workspace.add_case(name, "sample-1", "3", "3");
    }
    workspace
}

#[test]
fn a_problem_without_tests_is_not_built() {
    let workspace = with_tests("#[test] fn passes() {}");
    workspace.write("b/build.rs", "cargo would stumble here");
    workspace.expect("check", 0, &["AC   b ", "MiB\ntests: 1 passed, 0 failed\n"]);
}

fn failing(tests: &str, file: Option<&str>) {
    let workspace = with_tests(if file.is_none() { tests } else { "" });
    if let Some(file) = file {
        workspace.write(file, tests);
    }
    workspace.expect("paste", 0, &[]);
    workspace.expect("check", 1, &["planted", "tests: 0 passed, 1 failed\n"]);
    assert!(workspace.paste("a").is_none() && workspace.paste("b").is_some());
}

rows!(
    failing,
    a_failing_test_in_a_solution_withdraws_its_paste(
        "#[test] fn fails() { panic!(\"planted\") }",
        None
    ),
    so_does_one_that_needs_cargo(
        "#[test] fn fails() { panic!(\"planted {}\", env!(\"CARGO_PKG_NAME\")) }",
        None
    ),
    so_does_one_in_a_file_of_its_own(
        "#[test] fn fails() { panic!(\"planted\") }",
        Some("a/tests/it.rs")
    ),
    so_does_a_doc_test(
        "/// ```\n/// panic!(\"planted\");\n/// ```\npub struct A;",
        Some("a/src/lib.rs")
    ),
);

#[test]
fn a_failing_problem_fails_the_check_and_hides_no_other() {
    let workspace = with_tests("");
    workspace.add_case("a", "own", "1", "2");
    workspace.judge("check").code(1).stdout(contains("AC   b ").and(contains("tests:").not()));
}

fn linted(failing: &str, code: i32) {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.write_script("bin/cargo", &format!("[ $1 != {failing} ]"));
    workspace.command("lint").env("CARGO", "cargo").assert().code(code);
}

rows!(
    linted,
    lint_fails_with_rustfmt("fmt", 1),
    lint_fails_with_clippy("clippy", 1),
    lint_passes_with_both("neither", 0),
);

#[test]
fn lint_checks_the_format_of_a_leetcode_solution() {
    let workspace = Workspace::with("leetcode", "", "impl   Solution {}");
    workspace.command("lint").env("CARGO", "true").assert().code(1).stdout(contains("p/src"));
}
