//! No case and no setting is passed over.

use super::workspace::{Workspace, ECHO};

#[test]
fn a_stray_file_and_an_unknown_setting_get_warnings() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "megabites = 64", ECHO);
    workspace.write("echo/cases/sampleInput2.txt", "");
    let warnings = ["AC ", "were not judged: sampleInput2.txt", "unknown setting `megabites`"];
    workspace.expect("check P=echo", 0, &warnings);
}

#[test]
fn an_unknown_problem_or_case_is_named() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    workspace
        .judge("check P=other")
        .code(2)
        .stderr("judge: no problem is named \"other\"; there are echo\n");
    workspace.expect("check P=echo CASE=huge", 1, &["FAIL echo: found no case \"huge\""]);
}

#[test]
fn outside_cases_are_judged_in_their_order() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    for number in 1..=12 {
        workspace.write(&format!("day's/g/{number}.in"), "1\r\n");
        workspace
            .write(&format!("day's/g/{number}.ans"), if number < 6 { "1 \r\n\r\n" } else { "0" });
    }
    let rerun = "rerun: make check P=echo CASES='day'\\''s' CASE=g/6\n";
    let others = "also failed: g/7 (WA), g/8 (WA), g/9 (WA), g/10 (WA) and 2 more";
    workspace.expect("check P=echo CASES=day's", 1, &["WA   echo g/6", rerun, others]);
}

#[test]
fn every_failing_case_is_named_with_its_verdict() {
    let workspace = Workspace::with("codegolf", "", &ECHO.replace("stdout()).unwrap()", CRASHES));
    for name in ["a", "b", "c", "d", "e", "f", "g"] {
        workspace.add_case("p", name, "1", "2");
    }
    workspace.add_case("p", "z", "", "2");
    workspace.expect("check P=p", 1, &["CASE=a\n  also failed: z (RE)\n  also failed: b (WA), "]);
}

/// Makes `ECHO` crash on an empty input.
const CRASHES: &str = "stdout()).unwrap().ilog2()";

#[test]
fn half_a_case_and_no_case_are_fail() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    workspace.remove("echo/cases/sample-1.out");
    workspace.expect("check P=echo", 1, &["FAIL echo: the case sample-1 has no expected output"]);
    workspace.remove("echo/cases/sample-1.in");
    workspace.expect("check P=echo", 1, &["FAIL echo: found no cases"]);
    workspace.remove("echo/cases");
    workspace.expect("check P=echo", 1, &["FAIL echo: found no cases in echo/cases\n"]);
}

#[test]
fn a_setting_of_the_wrong_kind_is_fail() {
    let workspace = Workspace::new();
    workspace.add("echo", "codegolf", "", ECHO);
    workspace.configure("echo", "codegolf", "seconds = \"2\"");
    workspace.expect(
        "check P=echo",
        1,
        &["FAIL echo: `seconds` in echo/Cargo.toml must be a number"],
    );
}

#[test]
fn named_files_take_the_place_of_the_streams() {
    let workspace = Workspace::new();
    let files = "input = \"a.in\"\noutput = \"a.out\"";
    workspace.add(
        "p",
        "codegolf",
        files,
        "fn main() { std::fs::copy(\"a.in\", \"a.out\").unwrap(); }",
    );
    workspace.expect("check P=p", 0, &["AC "]);
    workspace.command("run P=p").write_stdin("4\n").assert().success().stdout("4\n");
    workspace.write("p/src/solution.rs", ECHO);
    workspace.configure("p", "codegolf", "input = \"a.in\"");
    workspace.expect("check P=p", 1, &["WA ", "(end of output)"]);
    workspace.configure("p", "codegolf", "output = \"a.out\"");
    workspace.expect("check P=p", 1, &["WA ", "output file, `a.out`", "stdout:\n    3"]);
}

fn empty(input: &str, expected: &str, code: i32, report: &str) {
    let workspace = Workspace::with("codegolf", "", "fn main() {}");
    workspace.add_case("p", "sample-1", input, expected);
    workspace.expect("check P=p", code, &[report]);
}

rows!(
    empty,
    two_unsaved_files_are_no_case("", "", 1, "FAIL p: both files of the case sample-1 are empty"),
    nor_are_they_with_white_space_in_them("\u{feff}\r\n", " \n", 1, "FAIL "),
    a_case_may_have_no_input("", "3", 1, "WA "),
    a_case_may_have_no_output("3", "", 0, "AC "),
);

#[test]
fn what_a_kattis_package_holds_beside_its_cases_is_skipped() {
    let workspace = Workspace::with("codegolf", "", ECHO);
    let files = "sample/1.in.statement sample/1.ans.statement invalid_input/a.in invalid_inputs/a.in \
        invalid_output/a.in invalid_output/a.out invalid_output/a.ans valid_output/b.in valid_output/b.out";
    for file in files.split(' ') {
        workspace.write(&format!("p/cases/data/{file}"), file);
    }
    assert_eq!(workspace.expect("check P=p", 0, &["AC ", " 1 case"]).lines().count(), 1);
}
