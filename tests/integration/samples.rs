//! Each binary, on its statement's samples and on the cases in its `tests/local-cases`.

use crate::{local_program, project_root, samples_of};
use assert_cmd::Command;
use std::fs;
use std::path::{Path, PathBuf};

fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let files = entries.map(|entry| entry.unwrap().path());
    files.filter(|file| file.extension().is_some_and(|it| it == "in")).collect()
}

/// `more` is a folder of the problem that has more cases.
fn assert_passes(problem: &str, more: &str) {
    let Some(binary) = local_program(problem) else { return };
    let samples = inputs_in(&samples_of(problem));
    assert!(samples.len() >= 2);
    let others = inputs_in(&project_root().join(problem).join(more));
    for input in samples.iter().chain(&others) {
        let expected = input.with_extension("out");
        let run = Command::new(&binary).pipe_stdin(input).unwrap().assert();
        let run = run.append_context("case", input.display().to_string()).success();
        if problem == "meander" {
            // A board may have many completions.
            let mut verify = Command::new(&binary);
            verify.arg("--verify").arg(input).arg("-").arg(expected);
            verify.write_stdin(run.get_output().stdout.clone()).assert().success();
        } else {
            let expected = fs::read_to_string(expected).unwrap();
            run.stdout(
                expected.split_whitespace().flat_map(|line| [line, "\n"]).collect::<String>(),
            );
        }
    }
}

#[test]
fn the_binary_of_boj5212_passes_its_cases() {
    assert_passes("boj5212", "tests/local-cases");
}

#[test]
fn the_binary_of_leetcode1277_passes_its_cases() {
    assert_passes("leetcode1277", "tests/local-cases");
}

#[test]
fn the_binary_of_meander_passes_its_cases() {
    assert_passes("meander", "tests/local-cases");
}

#[test]
#[ignore = "the owner may put cases there that only the runner can read"]
fn each_binary_passes_the_shipped_cases_of_its_solution() {
    for problem in ["boj5212", "leetcode1277", "meander"] {
        assert_passes(problem, "cases");
    }
}
