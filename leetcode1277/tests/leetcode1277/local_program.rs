use crate::matrices::{self, Counted};
use crate::oracle::{grow_squares, literal, random_matrix, spell};
use judge::testing::{assert_refusals, assert_survives_damage, typed, Trickle};
use judge::Random;
use leetcode1277::input::{count_squares, Bit};
use shared_io::local::Text;
use std::io::Read;

fn answer(source: impl Read + 'static, typed: bool) -> Result<u64, String> {
    let read = Text::new(source).and_then(|mut text| text.framed::<Bit, _>(typed, count_squares));
    read.map(|(count, _titles)| count).map_err(|error| error.to_string())
}

fn answer_file(input: &str) -> Result<u64, String> {
    answer(Trickle::new(input, usize::MAX), false)
}

fn assert_right(matrices: Vec<Counted>) {
    for (matrix, squares) in matrices {
        let text = literal(&matrix);
        assert_eq!(answer_file(&text), Ok(squares), "{text:.600}");
    }
}

#[test]
fn every_small_matrix_matches_the_brute_force() {
    assert_right(matrices::all_of_up_to_3_x_4());
}

#[test]
fn random_matrices_match_the_brute_force() {
    assert_right(matrices::random_ones());
}

#[test]
fn every_group_of_eight_cells_caps_the_runs_after_it() {
    assert_right(matrices::with_every_group_of_eight());
}

#[test]
fn matrices_past_the_statement_are_counted() {
    assert_right(matrices::past_the_statement());
}

#[test]
fn a_count_may_pass_32_bits() {
    let all_ones = ("1".repeat(2400) + "\n").repeat(2400);
    assert_eq!(answer_file(&all_ones), Ok(matrices::squares_in_all_ones(2400)));
}

#[test]
fn every_gap_gives_the_same_count_when_rows_straddle_a_refill() {
    let mut random = Random::new(3);
    for width in [511, 512, 513, 514, 1030] {
        let matrix = random_matrix(&mut random, 4, width, 90);
        let expected = Ok(grow_squares(&matrix));
        for gap in ["", " ", "\t", ",", ", ", ";", " ; ", "  "] {
            let rows: String = matrix.iter().map(|row| spell(row, gap) + "\n").collect();
            for read_size in [3, 1001, usize::MAX] {
                let count = answer(Trickle::new(&rows, read_size), false);
                assert_eq!(count, expected, "{width} cells split by {gap:?}");
            }
        }
    }
}

#[test]
fn the_fast_path_stops_at_a_fault_wherever_it_is() {
    let clean = literal(&vec![vec![1; 600]]);
    for position in 2..clean.len() - 3 {
        let mut text = clean.clone();
        text.replace_range(position..=position, "#");
        let refusal = answer_file(&text).unwrap_err();
        let expected = format!("line 1, column {}: found '#'", position + 1);
        assert!(refusal.starts_with(&expected), "{refusal}");
    }
}

#[test]
fn its_own_forms_give_the_clean_answer() {
    for (form, count) in [
        ("Input: matrix = [[1,0,1],[1,1,1],[0,1,1]]", 8),
        ("Example 1:\n\nInput: matrix =\n[\n  [1,0,1],\n  [1,1,1],\n  [0,1,1]\n]\n", 8),
        ("输入：matrix = [ [ 1 , 0 , 1 ] , [1,\n1,1],[0,1,1,],];", 8),
        ("[[\"1\",\"0\",\"1\"],['1','1','1'],[“0”,“1”,“1”]]", 8),
        ("[[1 0 1]\n [1 1 1]\n [0 1 1]]", 8),
        ("3 3\n101\n111\n011\n", 8),
        ("Input: 101\n111\n011\n", 8),
        ("3,3\n1,0,1,\n1,1,1,\n0,1,1,\n", 8),
        ("10 1\n1\n1\n1\n1\n1\n1\n1\n1\n1\n0\n", 9),
        ("1 1\n1 1\n", 5),
        ("1 1\n", 2),
        ("1 1\n1\n", 1),
        ("1 1\n0", 0),
        ("1 2\n1 1\n", 2),
        ("1 1\n[[1]]", 1),
        ("1 1\n\"1\"", 1),
        ("Input: \"1\"\n\"1\"\n", 2),
        ("Example: 1\n1\n1\n", 2),
        ("rows = 1, cols = 1\n1\n", 1),
        ("- **Input:** matrix = [[1]]", 1),
        ("[]", 0),
        ("[[]]", 0),
    ] {
        assert_eq!(answer_file(form), Ok(count), "{form:?}");
    }
}

#[test]
fn refusals_say_where_and_why() {
    let refusals = [
        ("[[1,1],\n[1]]", "line 2, column 3: row 2 has 1 cell, expected 2"),
        ("[[1,2]]", "line 1, column 5: found '2', expected '0' or '1', or ']'"),
        ("[[1,1],[11]]", "line 1, column 9: found cells run together"),
        ("1 10 1\n", "line 1, column 3: found cells run together"),
        ("[[1,,1]]", "line 1, column 5: found ','"),
        ("[[\"1,1]]", "line 1, column 5: found ',', expected a closing quote"),
        ("[[1,1]", "line 1, column 7: found the end of the input, expected '[' or ']'"),
        ("[[1]]\n[[1]]", "line 2, column 1: found '[', expected the end of the input"),
        ("1,1\n,\n1,1\n", "line 3, column 1: found '1', expected the end of the input"),
        ("Input: matrix = [[1]], k = 2", "line 1, column 24: found 'k'"),
        ("\u{feff}1\u{200b}1#", "line 1, column 4: found '#'"),
        ("[1,1]", "line 1, column 2: found '1', expected '[' or ']'"),
        ("1 0; 1 1", "line 1, column 6: found a semicolon before this cell, expected a space"),
        ("3 2\n1 1\n1 1\n", "line 4, column 1: found the end of the input, expected row 3 of 3"),
        ("1 2\n1 1\n1 1\n", "line 3, column 1: found '1', expected the end of the input"),
        ("Sample Input\n", "line 2, column 1: found the end of the input, expected the first row"),
    ];
    assert_refusals(answer_file, &refusals);
}

#[test]
fn a_short_second_row_makes_no_size_line_of_the_first() {
    for rows in ["1,1\n1,", "1,1\n1", "1;1\n0", "1\t1\n1\t", "1\t1\n\t1", "1 1\n1,", "1 1\n1\n0 1"]
    {
        let refusal = answer_file(rows).unwrap_err();
        assert!(refusal.starts_with("line 2,"), "{rows:?}: {refusal}");
    }
    assert_eq!(answer_file("\t1 1\t\n\t1\t\n"), Ok(1));
}

#[test]
fn a_typed_matrix_is_answered_as_soon_as_it_shows_its_end() {
    let inputs =
        [("[[1,1],\n[1,1]]\n", 5), ("2 2\n11\n11\n", 5), ("1 1\n1\n", 1), ("```\n11\n```\n", 2)];
    for (input, count) in inputs {
        assert_eq!(answer(typed(input), true), Ok(count));
    }
}

#[test]
fn damaged_input_never_panics() {
    let good = [
        "Input: matrix = [[1,0,1],\n[\"1\", 1, 1,]]\n",
        "2 3\n1 0 1\n1 1 1\n",
        "1 1\n1\n",
        "```\n101\n111\n```",
    ];
    assert_survives_damage(&good, |source| answer(source, false));
}
