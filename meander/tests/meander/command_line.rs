//! The options and exit codes that only meander has.

use crate::boards::sample;
use crate::programs::meander;
use crate::{text_of, SAMPLES};
use meander::{draw::draw, Tile};

#[test]
fn no_completion_is_exit_1_but_a_count_of_0() {
    for mode in [&[][..], &["--draw"], &["--svg"]] {
        meander(mode, "0 2\n0 0\n").assert_fails(1, "no completion: tile 2 at row 1, column 2");
    }
    assert_eq!(meander(&["--count"], "0 2\n0 0\n").answer(), "0\n");
}

#[test]
fn count_answers_sample_3_and_names_its_limit() {
    assert_eq!(meander(&["--count", "sample-3.in"], "").answer(), "9\n");
    meander(&["--count"], &"0 ".repeat(17 * 17)).assert_fails(2, "limit of 16");
    meander(&["--count", "--svg"], "").assert_fails(2, "--count and --svg");
}

#[test]
fn verify_accepts_any_completion() {
    let other = "5 1 6 5 6\r\n2 5 7 3 2\r\n2 2 2 5 3\r\n2 4 7 8 6\r\n4 1 3 4 3";
    assert_eq!(meander(&["--verify", "sample-3.in", "-", "sample-3.out"], other).answer(), "");
}

#[test]
fn verify_says_what_is_wrong_and_where() {
    let right = text_of(&format!("{SAMPLES}/sample-3.out"));
    let rejects = |answer: &str, fault: &str| {
        meander(&["--verify", "sample-3.in", "-"], answer).assert_fails(1, fault);
    };
    for (part, replacement, fault) in [
        ("4 8 7 6 2", "4 8 8 6 2", "a changed clue: row 2, column 3 was 7, and is 8"),
        ("4 8 7 6 2", "4 8 7 0 2", "a blank at row 2, column 4"),
        ("5 6 5 1 6", "5 6 5 2 6", "a loose end: tile 5 at row 1, column 3 leads east"),
        ("4 8 7 6 2", "4 7 7 6 2", "a second loop passes through row 1, column 3"),
        (" ", ",", "found ',', expected a space"),
        ("\n", ",\n", "found ',', expected the end of row 1"),
        (" ", "", "found '6', expected a space"),
    ] {
        rejects(&right.replace(part, replacement), fault);
    }
    rejects("5 6\n4 3\n", "wrong size");
    rejects("", "wrong size");
    rejects(&right.repeat(2), "line 6, column 1");
    rejects(&format!("solved\n{right}"), "line 1, column 1");
}

#[test]
fn verify_does_not_blame_the_answer_for_other_faults() {
    let wrong_expected = ["--verify", "sample-3.in", "sample-3.out", "sample-2.out"];
    meander(&wrong_expected, "").assert_fails(2, "the expected answer is wrong");
    meander(&["--verify", "-", "sample-3.out"], "0 9\n0 0\n").assert_fails(2, "in the puzzle");
    meander(&["--verify", "sample-3.in", "missing"], "").assert_fails(2, "'missing'");
    meander(&["--verify", "sample-3.in"], "").assert_fails(2, "PUZZLE ANSWER");
}

#[test]
fn the_committed_pictures_are_current() {
    assert_eq!(meander(&["--svg", "sample-3.in"], "").answer(), text_of("sample-3.svg"));

    let readme = text_of("README.md");
    let puzzle = sample(3);
    assert!(readme.contains(&draw(&puzzle.tiles, puzzle.size)));
    assert!(readme.contains(&meander(&["--draw", "sample-3.in"], "").answer()));

    let spaced_tiles = [1, 0, 2, 0, 3, 0, 4, 0, 5, 0, 6, 0, 7, 0, 8].map(Tile);
    let legend = draw(&spaced_tiles, spaced_tiles.len()).replace('·', " ");
    assert!(readme.contains(&legend));
    assert!(meander(&["--help"], "").answer().contains(&legend));
}
