use judge::testing::{assert_portable, assert_refusals, assert_survives_damage, typed, Trickle};
use judge::Random;
use leetcode1277::input::{count_squares, Bit};
use leetcode1277::Solution;
use oracle::{grow_squares, literal, random_matrix, spell, Matrix};
use shared_io::local::Text;
use std::io::Read;

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

fn answer(source: impl Read + 'static, typed: bool) -> Result<u64, String> {
    let read = Text::new(source).and_then(|mut text| text.framed::<Bit, _>(typed, count_squares));
    read.map(|(count, _titles)| count).map_err(|error| error.to_string())
}

fn answer_file(input: &str) -> Result<u64, String> {
    answer(Trickle::new(input, usize::MAX), false)
}

fn assert_both_solvers_count(matrix: Matrix, expected: u64) {
    let text = literal(&matrix);
    assert_eq!(answer_file(&text), Ok(expected), "the local program on {text}");
    assert_eq!(Solution::count_squares(matrix), expected as i32, "the paste on {text}");
}

fn assert_both_solvers_right(matrix: Matrix) {
    let expected = grow_squares(&matrix);
    assert_both_solvers_count(matrix, expected);
}

fn squares_in_all_ones(side: u64) -> u64 {
    (1..=side).map(|corners| corners * corners).sum()
}

#[test]
fn every_matrix_of_up_to_3_x_4_matches_the_brute_force() {
    for height in 1..=3 {
        for width in 1..=4 {
            for ones in 0..1 << (height * width) {
                let row = |y| (0..width).map(|x| (ones >> (y * width + x)) & 1).collect();
                assert_both_solvers_right((0..height).map(row).collect());
            }
        }
    }
}

#[test]
fn random_matrices_match_the_brute_force() {
    let mut random = Random::new(1);
    for size in 1..=60 {
        for _ in 0..5 {
            let input = oracle::generate(&mut random, size);
            assert_both_solvers_right(oracle::parse(&input));
        }
    }
}

#[test]
fn every_group_of_eight_cells_caps_the_runs_after_it() {
    for group in 0..256 {
        // Under this many rows of ones, nothing but its run limits a square of the last row.
        let mut matrix = vec![vec![1; 25]; 25];
        for x in 0..8 {
            matrix[24][8 + x] = (group >> x) & 1;
        }
        assert_both_solvers_right(matrix);
    }
}

#[test]
fn all_ones_match_the_formula_up_to_the_pastes_limit_and_past_it() {
    for side in [300, 1860] {
        assert_both_solvers_count(vec![vec![1; side]; side], squares_in_all_ones(side as u64));
    }
    let past_32_bits = ("1".repeat(2400) + "\n").repeat(2400);
    assert_eq!(answer_file(&past_32_bits), Ok(squares_in_all_ones(2400)));
}

#[test]
fn the_longest_rows_and_columns_match_the_brute_force() {
    assert_both_solvers_right(vec![vec![1; 30_000]; 2]);
    assert_both_solvers_right(vec![vec![1; 2]; 30_000]);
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
fn the_paste_counts_no_square_in_a_matrix_without_cells() {
    assert_eq!(Solution::count_squares(vec![]), 0);
    assert_eq!(Solution::count_squares(vec![vec![]]), 0);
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
        ("1 0; 1 1", "line 1, column 6: found a semicolon before this cell, expected a blank"),
        ("3 2\n1 1\n1 1\n", "line 4, column 1: found the end of the input, expected row 3 of 3"),
        ("1 2\n1 1\n1 1\n", "line 3, column 1: found '1', expected the end of the input"),
        ("Sample Input\n", "line 2, column 1: found the end of the input, expected the first row"),
    ];
    assert_refusals(answer_file, &refusals);
}

#[test]
fn a_mistyped_first_row_is_never_a_title() {
    let slips = ["O 1 1", "l l l", "lOl", "OOO", "1a1", "1qqq1", "ㅐ11", "ㅂ 1", "1ㅂ", "```l11"];
    let words = ["one 1 1", "1 1 one", "1 1 1 // top", "a,b,c", "NaN,1,NaN", "null,1"];
    let labelled = ["Input: 1O1", "Input: #11", "Input: -1 1", "matrix = l11", "입력: 1 O 1"];
    for row in [&slips[..], &words, &labelled].concat() {
        let refusal = answer_file(&format!("{row}\n1 1 1\n")).unwrap_err();
        assert!(refusal.starts_with("line 1,"), "{row:?}: {refusal}");
    }
}

#[test]
fn a_first_row_with_a_word_or_a_remark_is_refused() {
    let words = [
        "NaN 1 NaN",
        "NaN NaN NaN",
        "yes, no, 1",
        "row 101",
        "latest 1 x",
        "NaN11",
        "Input: NaN 1 nil",
    ];
    let remarks = [
        "1 x # typo",
        "1 1 1 # 2x3 matrix",
        "1 1 1 (2 x 3)",
        "111// matrix",
        "nil 1 NaN # matrix:",
    ];
    for row in [&words[..], &remarks].concat() {
        let refusal = answer_file(&format!("Example:\n{row}\n1 1 1\n")).unwrap_err();
        assert!(refusal.starts_with("line 2,"), "{row:?}: {refusal}");
    }
}

#[test]
fn a_title_with_a_cell_in_it_is_skipped_when_it_can_be_no_row() {
    for title in [
        "Example 1\n",
        "예제 1\n",
        "Ejemplo 1:\n",
        "Ejemplo 1\n---\n",
        "Ejemplo 1\n```\n",
        "Ejemplo 1\nInput: ",
        "Ejemplo 1\n2 2\n",
        "Ejemplo 101\n",
        "Ejemplo #1\n",
        "1 x 1 or larger\n",
        "col0,col1\n",
    ] {
        assert_eq!(answer_file(&format!("{title}1 1\n1 1\n")), Ok(5), "{title:?}");
    }
    assert_eq!(answer_file("Ejemplo 1\n1 1 1\n"), Ok(3));
    assert_eq!(answer_file("Ejemplo 1\n[[1,1]]\n"), Ok(2));
}

#[test]
fn a_spreadsheets_empty_cells_are_refused() {
    let refusals = [
        ("1\t\t1\n1\t\t1\n", "line 1, column 2: found an empty cell after cell 1"),
        ("1\t1\t1\t1\t \t1\n", "line 1, column 8: found an empty cell after cell 4"),
        ("1\t1\t\n\t1\t1\n", "line 2, column 2: found an empty cell"),
        ("\t1\t1\n1\t1\t\n", "line 2, column 1: found an empty cell"),
        ("2 2\n1\t1\t\n\t1\t1\n", "line 3, column 2: found an empty cell"),
        ("1\t\n\t1\n", "line 2, column 2: found an empty cell"),
        ("\t1\n1\t\n", "line 2, column 1: found an empty cell"),
        ("1\t1\t1\r\n\t\t\r\n1\t1\t1\r\n", "line 2, column 3: found a row of empty cells"),
    ];
    assert_refusals(answer_file, &refusals);
}

#[test]
fn tabs_that_move_no_cell_are_blanks() {
    for form in [
        "\t1\t1\n\t1\t1\n",
        "1\t1\t\t\n1\t1\n\t\t\n",
        "\t1\t1\n\t\n\t1\t1\n",
        "1 1\t\n\t\t\n\t1 1\t\n",
        "1,\t\t1\n\t1,\t1\n",
        "[[1\t\t1],\n\t[1\t1]]",
    ] {
        assert_eq!(answer_file(form), Ok(5), "{form:?}");
    }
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

#[test]
fn the_paste_is_portable() {
    assert_portable("leetcode1277");
}
