//! The options and exit codes that only meander has.

use crate::{file, sample, text_of};
use assert_cmd::{assert::Assert, Command};
use meander::{draw::draw, Tile};
use predicates::str::contains;

fn meander(arguments: &[&str], input: &str) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_meander"));
    command.current_dir(file("cases")).args(arguments).write_stdin(input).assert()
}

#[test]
fn no_completion_is_exit_1_but_a_count_of_0() {
    for mode in [&[][..], &["--draw"], &["--svg"]] {
        meander(mode, "0 2\n0 0\n")
            .code(1)
            .stdout("")
            .stderr(contains("no completion: tile 2 at row 1, column 2"));
    }
    meander(&["--count"], "0 2\n0 0\n").success().stdout("0\n").stderr("");
}

#[test]
fn count_answers_sample_3_and_names_its_limit() {
    meander(&["--count", "sample-3.in"], "").success().stdout("9\n");
    meander(&["--count"], &"0 ".repeat(17 * 17)).code(2).stdout("").stderr(contains("limit of 16"));
    meander(&["--count", "--svg"], "").code(2).stderr(contains("--count and --svg"));
}

#[test]
fn verify_accepts_any_completion() {
    let other = "5 1 6 5 6\r\n2 5 7 3 2\r\n2 2 2 5 3\r\n2 4 7 8 6\r\n4 1 3 4 3";
    meander(&["--verify", "sample-3.in", "-", "sample-3.out"], other)
        .success()
        .stdout("")
        .stderr("");
}

#[test]
fn verify_says_what_is_wrong_and_where() {
    let right = text_of("cases/sample-3.out");
    for (answer, fault) in [
        (
            right.replace("4 8 7 6 2", "4 8 8 6 2"),
            "a changed clue: row 2, column 3 was 7, and is 8",
        ),
        (right.replace("4 8 7 6 2", "4 8 7 0 2"), "a blank at row 2, column 4"),
        (
            right.replace("5 6 5 1 6", "5 6 5 2 6"),
            "a loose end: tile 5 at row 1, column 3 leads east",
        ),
        (right.replace("4 8 7 6 2", "4 7 7 6 2"), "a second loop passes through row 1, column 3"),
        ("5 6\n4 3\n".into(), "wrong size"),
        (String::new(), "wrong size"),
        (format!("{right}{right}"), "line 6, column 1"),
        (format!("solved\n{right}"), "line 1, column 1"),
        (right.replace(' ', ","), "found ',', expected a blank"),
        (right.replace('\n', ",\n"), "found ',', expected the end of row 1"),
        (right.replace(' ', ""), "found '6', expected a blank"),
    ] {
        meander(&["--verify", "sample-3.in", "-"], &answer)
            .code(1)
            .stdout("")
            .stderr(contains(fault));
    }
}

#[test]
fn verify_does_not_blame_the_answer_for_other_faults() {
    let wrong_expected = ["--verify", "sample-3.in", "sample-3.out", "sample-2.out"];
    meander(&wrong_expected, "").code(2).stderr(contains("the expected answer is wrong"));
    meander(&["--verify", "sample-3.in", "missing"], "").code(2).stderr(contains("'missing'"));
    meander(&["--verify", "sample-3.in"], "").code(2).stderr(contains("PUZZLE ANSWER"));
}

#[test]
fn the_committed_pictures_are_current() {
    meander(&["--svg", "sample-3.in"], "").success().stdout(text_of("sample-3.svg"));
    let readme = text_of("README.md");
    let drawing = meander(&["--draw", "sample-3.in"], "").success().get_output().stdout.clone();
    assert!(readme.contains(&String::from_utf8(drawing).unwrap()));
    let puzzle = sample(3);
    assert!(readme.contains(&draw(&puzzle.tiles, puzzle.size)));
    let spaced_tiles: Vec<Tile> = (1..=8).flat_map(|tile| [Tile(tile), Tile::BLANK]).collect();
    let legend = draw(&spaced_tiles[..15], 15).replace('·', " ");
    assert!(readme.contains(&legend));
    meander(&["--help"], "").stdout(contains(legend));
}
