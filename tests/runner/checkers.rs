//! Checkers.

use super::workspace::{Workspace, ECHO};

fn checked_by(script: &str) -> Workspace {
    let workspace = Workspace::with("codegolf", "checker = \"check\"", ECHO);
    workspace.write_script("p/check", script);
    workspace
}

/// The solution's output is the checker's exit code.
fn obeying(output: &str, expected: &str, report: &str) {
    let workspace = checked_by(
        r#"[ $# = 3 ] || exit 3; code=$(cat "$2"); echo "it is $code" >&2; exit "${code:-0}""#,
    );
    workspace.add_case("p", "sample-1", output, expected);
    workspace.expect("check P=p", i32::from(!report.starts_with("AC")), &[report]);
}

rows!(
    obeying,
    exit_0_accepts("00", "0", "AC "),
    exit_1_rejects("1", "0", "WA   p sample-1: the paste is rejected by the checker\n    it is 1"),
    exit_2_rejects("2", "0", "WA "),
    exit_4_rejects("4", "0", "WA "),
    exit_8_rejects("8", "0", "WA "),
    exit_3_is_its_own_fault(
        "3",
        "0",
        "FAIL p sample-1: the checker failed: it ended with exit code 3\n    it is 3"
    ),
    it_must_accept_the_expected_output(
        "0",
        "1",
        "FAIL p sample-1: the checker rejects the expected output"
    ),
    it_may_reject_a_blank_output(" ", "0", "WA "),
    it_may_not_accept_an_empty_output(
        "\n",
        "0",
        "FAIL p sample-1: the checker accepts an empty output"
    ),
    no_expected_output_need_be_known("00", "", "AC "),
);

#[test]
fn an_empty_output_may_be_right_if_none_is_known() {
    let workspace = checked_by(r#"[ ! -s "$2" ]"#);
    workspace.write("p/src/solution.rs", "fn main() {}");
    workspace.add_case("p", "sample-1", "1", "");
    workspace.expect("check P=p", 0, &["AC "]);
}

/// A checker that gives points gives them to the expected output too.
fn scoring(message: &str, code: u8, pieces: &[&str]) {
    let full = if message.starts_with("points SCORE") { "echo points 100" } else { "exit 0" };
    let workspace = checked_by(&format!(
        r#"cmp -s "$2" "$3" && {{ {full}; exit; }}; echo '{}' >&2; exit {code}"#,
        message.replace("SCORE", "0.5")
    ));
    workspace.add_case("p", "sample-1", "1", "2");
    workspace.expect("check P=p", 1, pieces);
}

rows!(
    scoring,
    no_partial_score_is_no_pass("partially correct (0)", 0, &["WA ", "partially correct"]),
    a_partial_score_is_no_pass("partially correct (50)", 50, &["WA ", "partially correct"]),
    points_with_exit_0("points SCORE so far", 0, &["FAIL ", "does not judge scores", "points 0.5"]),
    points_in_another_form("ok points:\t50%, two too many", 0, &["FAIL ", "does not judge scores"]),
    a_partial_score_in_other_words("Output is partially correct", 0, &["WA "]),
    points_with_exit_1("points SCORE", 1, &["FAIL ", "does not judge scores", "points 0.5"]),
    points_with_exit_7("0.5", 7, &["FAIL ", "does not judge scores", "0.5"]),
    points_of_geometry_are_no_score("points 1 and 2 are the same", 1, &["WA "]),
);

fn unusable(setting: &str, file: Option<&str>, pieces: &[&str]) {
    let workspace = Workspace::with("codegolf", &format!("checker = {setting:?}"), ECHO);
    if let Some(text) = file {
        workspace.write(&format!("p/{setting}"), text);
    }
    workspace.expect("check P=p", 1, pieces);
}

rows!(
    unusable,
    a_missing_one("check", None, &["FAIL p: the checker p/check is not there"]),
    one_in_another_language("check.cpp", Some(""), &["FAIL p: the checker", "Compile it first"]),
    one_that_is_not_executable("check.py", Some(""), &["FAIL p: the checker", "chmod +x"]),
    an_option_that_nobody_reads("--verify", None, &["FAIL p sample-1: the checker accepts junk"]),
    one_that_does_not_compile(
        "check.rs",
        Some("fn main() { oops }"),
        &["FAIL p: the checker does not compile", "p/check.rs:1"]
    ),
    one_that_panics_in_the_sites_edition(
        "check.rs",
        Some("fn main() { let async = 1; panic!(\"{}\", async) }"),
        &["the checker failed", "panicked at p/check.rs:1:"],
    ),
);
