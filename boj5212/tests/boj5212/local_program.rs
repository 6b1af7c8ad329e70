use crate::{every_map_of_up_to_3_x_4, oracle};
use boj5212::input::{read_map, LandOrSea};
use judge::testing::{assert_refusals, assert_survives_damage, typed, Trickle};
use judge::Random;
use shared_io::local::Text;
use shared_io::Writer;
use std::io::Read;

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

fn assert_right(input: &str, read_size: usize) {
    let printed = answer(Trickle::new(input, read_size), false);
    assert_eq!(printed, Ok(oracle::brute_force(input)), "{input}");
}

#[test]
fn every_small_map_matches_the_brute_force() {
    for input in every_map_of_up_to_3_x_4() {
        assert_right(&input, usize::MAX);
    }
}

#[test]
fn random_maps_whose_rows_span_several_words_match_the_brute_force() {
    let mut random = Random::new(1);
    for round in 0..1000 {
        let (height, width) = (random.within(1..=12), random.within(1..=2 + round / 5));
        let percent = random.pick(&[20, 50, 80, 100]);
        assert_right(&oracle::random_map(&mut random, height, width, percent), usize::MAX);
    }
}

#[test]
fn widths_at_the_seams_match_the_brute_force_however_they_arrive() {
    let mut random = Random::new(2);
    for seam in [8, 64, 128, 512, 1024, 29_999] {
        for width in seam - 1..=seam + 1 {
            for (percent, read_size) in [(3, usize::MAX), (50, 7), (50, 1000), (100, usize::MAX)] {
                let input = oracle::random_map(&mut random, 3, width, percent);
                assert_right(&input, read_size);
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
fn the_brute_force_reads_untidy_judge_data() {
    let input = include_str!("../local-cases/untidy-judge-data.in");
    assert_eq!(oracle::brute_force(input), "XX\nXX\n");
}
