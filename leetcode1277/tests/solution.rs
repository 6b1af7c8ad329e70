use judge::testing::{
    assert_portable_paste, assert_refusals, assert_survives_damage, typed, Trickle,
};
use judge::Random;
use leetcode1277::input::{count_squares, Bit};
use leetcode1277::Solution;
use oracle::{grow_squares, literal, random_matrix, Matrix};
use shared_io::local::Text;
use std::io::Read;

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

fn answer(source: impl Read + 'static, typed: bool) -> Result<u64, String> {
    let read = Text::new(source).and_then(|mut text| text.framed::<Bit, _>(typed, count_squares));
    read.map(|(count, _)| count).map_err(|error| error.to_string())
}

fn answer_file(input: &str) -> Result<u64, String> {
    answer(Trickle::new(input, usize::MAX), false)
}

/// Both ways into the counter: LeetCode's, and the stream's.
fn assert_right(matrix: Matrix) {
    let (expected, text) = (grow_squares(&matrix), literal(&matrix));
    assert_eq!(answer_file(&text), Ok(expected as u64), "{text}");
    assert_eq!(Solution::count_squares(matrix), expected as i32, "{text}");
}

#[test]
fn every_matrix_of_up_to_twelve_cells_matches_the_brute_force() {
    for height in 1..=12 {
        for width in 1..=12 / height {
            for ones in 0..1 << (height * width) {
                let row = |y| (0..width).map(|x| (ones >> (y * width + x)) & 1).collect();
                assert_right((0..height).map(row).collect());
            }
        }
    }
}

#[test]
fn random_matrices_match_the_brute_force() {
    let mut random = Random::new(1);
    for round in 0..600 {
        assert_right(oracle::parse(&oracle::generate(&mut random, 1 + round / 10)));
    }
}

#[test]
fn sizes_at_the_seams_match_the_brute_force() {
    let mut random = Random::new(2);
    let sizes = [7, 8, 9, 15, 16, 17, 63, 64, 65];
    for (height, width) in sizes.into_iter().flat_map(|height| sizes.map(|width| (height, width))) {
        for percent in [50, 98, 100] {
            assert_right(random_matrix(&mut random, height, width, percent));
        }
    }
}

#[test]
fn squares_wider_than_255_match_the_brute_force() {
    let mut matrix = vec![vec![1; 290]; 270];
    (matrix[3][7], matrix[268][280]) = (0, 0);
    assert_right(matrix);
}

#[test]
fn all_ones_match_the_formula_where_sums_outgrow_16_and_32_bits() {
    for side in [488, 489, 511, 512, 724, 725, 2400] {
        let rows = ("1".repeat(side as usize) + "\n").repeat(side as usize);
        assert_eq!(answer_file(&rows), Ok(side * (side + 1) * (2 * side + 1) / 6));
    }
}

#[test]
fn every_gap_gives_the_same_count_when_rows_straddle_a_refill() {
    let mut random = Random::new(3);
    for width in [511, 512, 513, 514, 1030, 30_000] {
        let matrix = random_matrix(&mut random, 4, width, 90);
        let expected = Ok(grow_squares(&matrix) as u64);
        for gap in ["", " ", "\t", ",", ", ", ";", " ; ", "  "] {
            let row = |row: &Vec<i32>| {
                row.iter().map(i32::to_string).collect::<Vec<_>>().join(gap) + "\n"
            };
            let rows: String = matrix.iter().map(row).collect();
            for read_size in [3, 1001, usize::MAX] {
                assert_eq!(
                    answer(Trickle::new(&rows, read_size), false),
                    expected,
                    "{width} by {gap:?}"
                );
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
        assert!(
            refusal.starts_with(&format!("line 1, column {}: found '#'", position + 1)),
            "{refusal}"
        );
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
    assert_eq!([vec![], vec![vec![]]].map(Solution::count_squares), [0, 0]);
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
fn a_typed_matrix_is_answered_as_soon_as_it_shows_its_end() {
    for (input, count) in
        [("[[1,1],\n[1,1]]\n", 5), ("2 2\n11\n11\n", 5), ("1 1\n1\n", 1), ("```\n11\n```\n", 2)]
    {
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
    assert_portable_paste("leetcode1277", 100);
}
