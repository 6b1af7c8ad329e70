//! The statements' samples and the other cases, on each binary and on each solution.

use crate::project_root;
use assert_cmd::Command;
use judge::programs::{binary, Folder};
use predicates::str::contains;
use std::fs;
use std::path::PathBuf;

/// Each `.in` file that has a `.out` file. `tests/local-cases` holds those past the statement.
fn cases_of(problem: &str) -> Vec<(PathBuf, PathBuf)> {
    let folders = ["cases", "tests/local-cases"].map(|it| project_root().join(problem).join(it));
    let files = folders.iter().flat_map(fs::read_dir).flatten().map(|it| it.unwrap().path());
    let inputs = files.filter(|file| file.extension().is_some_and(|it| it == "in"));
    let cases = inputs.map(|input| (input.clone(), input.with_extension("out")));
    let cases: Vec<_> = cases.filter(|(_, expected)| expected.exists()).collect();
    assert!(cases.iter().any(|(input, _)| input.ends_with("sample-2.in")));
    cases
}

fn assert_prints_the_expected_outputs(problem: &str) {
    let binary = binary(problem);
    for (input, expected) in cases_of(problem) {
        let expected = fs::read_to_string(expected).unwrap();
        let expected: String = expected.split_whitespace().flat_map(|line| [line, "\n"]).collect();
        let run = Command::new(&binary).pipe_stdin(&input).unwrap().assert();
        run.append_context("case", input.display().to_string()).success().stdout(expected);
    }
}

#[test]
fn the_binary_of_boj5212_passes_its_cases() {
    assert_prints_the_expected_outputs("boj5212");
}

#[test]
fn the_binary_of_leetcode1277_passes_its_cases() {
    assert_prints_the_expected_outputs("leetcode1277");
}

/// A board may have many completions, so `--verify` judges them.
#[test]
fn the_binary_of_meander_passes_its_cases() {
    let binary = binary("meander");
    for (input, expected) in cases_of("meander") {
        let run = Command::new(&binary).pipe_stdin(&input).unwrap().assert().success();
        let mut verify = Command::new(&binary);
        verify.arg("--verify").arg(input).arg("-").arg(expected);
        verify.write_stdin(run.get_output().stdout.clone()).assert().success();
    }
}

/// `make check` skips this one, since it has just done the same.
#[test]
fn every_problem_passes_its_cases() {
    let folder = Folder::new();
    let mut runner = Command::new(env!("CARGO_BIN_EXE_judge"));
    runner.current_dir(project_root()).env("CARGO_TARGET_DIR", folder.file("target"));
    runner.arg("paste").assert().success().stdout(contains("AC   meander "));
}
