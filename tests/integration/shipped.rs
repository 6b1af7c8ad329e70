//! What the three solutions do for a judge beyond their statements. Another right solution need
//! not, so `make check` leaves these out. Run `cargo test --tests shipped -- --ignored`.

use crate::{project_root, samples_of};
use assert_cmd::Command;
use judge::programs::{compile, Folder};
use predicates::str::contains;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};
use std::{env, fs};

fn source_of(problem: &str) -> PathBuf {
    project_root().join(problem).join("src/solution.rs")
}

/// `hidden` is what the site puts after the solution.
fn assert_short_and_portable(problem: &str, most_lines: usize, hidden: &str) {
    let text = fs::read_to_string(source_of(problem)).unwrap();
    assert!(text.lines().count() <= most_lines);
    assert!(text.is_ascii() && !text.contains("unsafe") && !text.contains("#[test]"));
    let folder = Folder::new();
    let source = folder.write("Main.rs", text + hidden);
    // `JUDGE_RUSTC` names a compiler that is too old for the last.
    let count = if env::var_os("JUDGE_RUSTC").is_some() { 3 } else { 4 };
    for edition in &["2015", "2018", "2021", "2024"][..count] {
        compile(&source, &["--edition", edition, "--deny=warnings", "--emit=metadata"], &folder);
    }
}

/// Its stdin stays open until it has ended.
fn answer_without_end_of_input(program: &Path, input: &str) -> String {
    let mut command = process::Command::new(program);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    let output = ended.recv_timeout(std::time::Duration::from_secs(20)).expect("it waits for more");
    String::from_utf8(output.stdout).unwrap()
}

fn assert_refuses(program: &Path, refusals: &[(&str, &str)]) {
    for &(input, reason) in refusals {
        Command::new(program)
            .write_stdin(input)
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(reason));
    }
}

#[test]
#[ignore = "another right solution need not do this"]
fn each_is_short_and_builds_without_a_warning_under_every_edition() {
    assert_short_and_portable("boj5212", 75, "");
    assert_short_and_portable("meander", 150, "");
    let driver = "struct Solution; fn main() { Solution::count_squares(vec![]); }";
    assert_short_and_portable("leetcode1277", 75, driver);
}

#[test]
#[ignore = "another right solution need not do this"]
fn boj5212_takes_untidy_data_and_refuses_bad_input() {
    let folder = Folder::new();
    let program = compile(&source_of("boj5212"), &[], &folder);
    assert_eq!(answer_without_end_of_input(&program, "2 3 \r\n\r\nXXX \r\nXX.\x1a"), "XX\nXX\n");
    Command::new(&program).write_stdin("1 2\nXX\n").assert().success().stdout("").stderr("");
    let refusals = [
        ("2 3\nXXX\nXX\n", "row 2: expected 3 cells, each 'X' or '.'"),
        ("2 3\nXXXX\nXXX\n", "row 1: expected 3 cells"),
        ("2 3\nXXX\nX#X\n", "row 2: expected 3 cells"),
        ("1 99999999999\nX\n", "row 1: expected 99999999999 cells"),
        ("99999999999 1\nX\n", "row 2: expected"),
        ("0 3\n", "each at least 1"),
        ("3 0\n", "each at least 1"),
        ("-1 3\n", "each at least 1"),
    ];
    assert_refuses(&program, &refusals);
}

#[test]
#[ignore = "another right solution need not do this"]
fn meander_prints_the_samples_takes_untidy_data_and_refuses_bad_input() {
    let folder = Folder::new();
    let program = compile(&source_of("meander"), &[], &folder);
    for number in 1..=3 {
        let file = |end| samples_of("meander").join(format!("sample-{number}.{end}"));
        let expected = fs::read_to_string(file("out")).unwrap();
        Command::new(&program).pipe_stdin(file("in")).unwrap().assert().success().stdout(expected);
    }
    assert_eq!(answer_without_end_of_input(&program, "\r\n0\t6 \r\n\r\n 0 0\x1a\n"), "5 6\n4 3\n");
    let refusals = [
        ("", "the input ends before the last row"),
        ("0 0\n", "the input ends before the last row"),
        ("2\n0 6\n0 0\n", "line 1: expected from 2 to 10 tiles"),
        (&"0 ".repeat(11), "line 1: expected from 2 to 10 tiles"),
        ("0 0\n0\n0\n", "line 2: expected 2 tiles"),
        ("0 0\n0 0 0\n", "line 2: expected 2 tiles"),
    ];
    assert_refuses(&program, &refusals);
    for row in ["0 9", "0 10", "0 -1", "0 +1", "0 x", "00 0"] {
        assert_refuses(
            &program,
            &[(&format!("0 0\n{row}\n"), "line 2: expected tiles from 0 to 8")],
        );
    }
}
