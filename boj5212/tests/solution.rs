use boj5212::input::{read_map, LandOrSea};
use boj5212::solution::draw_what_stays;
use judge::testing::{
    assert_portable, assert_refusals, assert_survives_damage, paste_program, typed, Trickle,
};
use judge::Random;
use shared_io::local::Text;
use shared_io::Writer;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

/// What the local program prints, or why it refuses.
fn answer(source: impl Read + 'static, typed: bool) -> Result<String, String> {
    let read = Text::new(source).and_then(|mut text| text.framed::<LandOrSea, _>(typed, read_map));
    let (mut map, _titles) = read.map_err(|error| error.to_string())?;
    map.sink();
    let mut printed = Vec::new();
    let any_land = map.print(&mut Writer::new(&mut printed)).unwrap();
    assert_eq!(any_land, !printed.is_empty());
    Ok(String::from_utf8(printed).unwrap())
}

fn answer_file(input: &str) -> Result<String, String> {
    answer(Trickle::new(input, usize::MAX), false)
}

fn assert_both_solvers_right(input: &str, read_size: usize) {
    let expected = oracle::brute_force(input);
    assert_eq!(draw_what_stays(&oracle::parse(input)), expected, "the paste on {input}");
    let local = answer(Trickle::new(input, read_size), false);
    assert_eq!(local, Ok(expected), "the local program on {input}");
}

fn run(program: &Path, input: &str) -> Output {
    let mut command = Command::new(program);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn every_map_of_up_to_3_x_4_matches_the_brute_force() {
    for height in 1..=3 {
        for width in 1..=4 {
            for land in 0..1 << (height * width) {
                let input = oracle::map_of(height, width, |cell| (land >> cell) & 1 == 1);
                assert_both_solvers_right(&input, usize::MAX);
            }
        }
    }
}

#[test]
fn random_maps_match_the_brute_force() {
    let mut random = Random::new(1);
    for size in 1..=100 {
        for _ in 0..10 {
            assert_both_solvers_right(&oracle::generate(&mut random, size), usize::MAX);
        }
    }
}

#[test]
fn widths_at_the_seams_match_the_brute_force_however_they_arrive() {
    let mut random = Random::new(2);
    for seam in [8, 64, 128, 512, 1024, 29_999] {
        for width in seam - 1..=seam + 1 {
            for (percent, read_size) in [(3, usize::MAX), (50, 7), (50, 1000), (100, usize::MAX)] {
                let input = oracle::random_map(&mut random, 3, width, percent);
                assert_both_solvers_right(&input, read_size);
            }
        }
    }
}

#[test]
fn its_own_forms_give_the_clean_answer() {
    for form in [
        "2 5\n...xx\n..xXx\n",
        "2 5\n. . . X X\n. . X X X\n",
        "2 5\n… X X\n..\tX XX\n",
        "2,5\n…XX\n..XXX\n",
        "2 , 5\n...XX\n..XXX",
        "Input: 2 5\n...XX\n..XXX\n",
    ] {
        assert_eq!(answer_file(form).as_deref(), Ok("XX\nXX\n"), "{form:?}");
    }
}

#[test]
fn refusals_say_where_and_why() {
    let refusals = [
        ("", "line 1, column 1: the input is empty"),
        ("2 3\n\nX#X\nXXX\n", "line 3, column 2: found '#', expected 'X' or '.'"),
        ("1 5\r\n\u{a0}…\x07X\r\n", "line 2, column 3: found U+0007, expected 'X' or '.'"),
        ("2 3\nXX\nXXX\n", "line 2, column 3: row 1 has 2 cells, expected 3"),
        ("2 3\nXXXX\nXXX\n", "line 2, column 4: found 'X', expected row 1 to end after 3 cells"),
        ("1 2\n…\n", "line 2, column 1: found '…', expected row 1 to end after 2 cells"),
        ("2 3\nXXX\n", "line 3, column 1: found the end of the input, expected row 2 of 2"),
        ("1 1\nX\n1 1\nX\n", "line 3, column 1: found '1', expected the end of the input"),
        ("0 3\n", "line 1, column 1: found 0, expected the number of rows, from 1 to 30000"),
        ("2 30001\n", "line 1, column 3: the number of columns is past the limit of 30000"),
        ("2\nXX\n", "line 1, column 2: found the end of the line, expected the number of columns"),
        ("1 2 3\nXX\n", "line 1, column 5: found '3', expected the end of the size line"),
        ("Z 2\nXX\nXX\n", "line 1, column 1: found 'Z'"),
        ("XXX\n1 1\nX\n", "line 1, column 1: found 'X'"),
    ];
    assert_refusals(answer_file, &refusals);
}

#[test]
fn a_typed_map_is_answered_after_its_last_row() {
    for input in ["2 2\nXX\nXX\n", "2 2\rXX\rXX\r", "Sample\n```\n2 2\nXX\nXX\n```\n"] {
        assert_eq!(answer(typed(input), true).as_deref(), Ok("XX\nXX\n"));
    }
}

#[test]
fn damaged_input_never_panics() {
    let good = ["3 4\n.XX.\nXXXX\n…X\n", "예제 입력 1\r\n```\r\n2, 2\r\nx x\r\nX .\r\n```\r\n"];
    assert_survives_damage(&good, |source| answer(source, false));
}

#[test]
fn the_paste_refuses_bad_input_but_not_a_map_that_sinks_whole() {
    let paste = paste_program("boj5212");
    for (input, complaint) in [
        ("2 3\nXXX\nXX\n", "line 3, column 1: expected 3 cells, each 'X' or '.'"),
        ("2 3\nXXXX\nXXX\n", "line 2, column 1: expected 3 cells"),
        ("2 3\nXXX\nX#X\n", "line 3, column 1: expected 3 cells"),
        ("1 99999999999\nX\n", "line 2, column 1: expected 99999999999 cells"),
        ("99999999999 1\nX\n", "end of input"),
        ("0 3\n", "at least one row and one column"),
        ("3 0\n", "at least one row and one column"),
        ("-1 3\n", "line 1, column 1: expected"),
    ] {
        let output = run(&paste, input);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{input:?}");
        assert!(output.stdout.is_empty(), "{input:?}");
        assert!(stderr.contains(complaint), "{input:?}: {stderr}");
    }

    let sunk = run(&paste, "1 2\nXX\n");
    assert!(sunk.status.success());
    assert!(sunk.stdout.is_empty() && sunk.stderr.is_empty(), "{sunk:?}");
}

#[test]
fn the_brute_force_reads_untidy_judge_data() {
    let input = include_str!("../cases/untidy-judge-data.in");
    assert_eq!(oracle::brute_force(input), "XX\nXX\n");
}

#[test]
fn the_paste_is_portable() {
    assert_portable("boj5212");
}
