use crate::boards::{board, is_completed, with_clues};
use crate::oracle;
use judge::testing::{assert_refusals, assert_survives_damage, typed, Trickle};
use meander::input::{read_puzzle, TileNumber};
use meander::Board;
use shared_io::local::Text;
use std::io::Read;

fn read(source: impl Read + 'static, typed: bool) -> Result<Board, String> {
    let framed = |mut text: Text| text.framed::<TileNumber, _>(typed, read_puzzle);
    match Text::new(source).and_then(framed) {
        Ok((board, _titles)) => Ok(board),
        Err(error) => Err(error.to_string()),
    }
}

fn read_file(input: &str) -> Result<Board, String> {
    read(Trickle::new(input, usize::MAX), false)
}

#[test]
fn every_form_reads_as_the_same_board_at_sizes_that_look_like_rows() {
    for size in [2, 3, 4, 9, 10, 11, 16, 100] {
        let mut tiles = vec![vec![0; size]; size];
        tiles[0][0] = 1;
        tiles[1][0] = 8;
        tiles[size - 1][size - 1] = 3;
        let rows = oracle::to_text(&tiles);
        let forms = [
            rows.replace(' ', ","),
            rows.replace(' ', ";"),
            rows.replace(' ', "\t"),
            rows.replace(' ', ""),
            rows.replace('0', "."),
            rows.replace('\n', " "),
            format!("{tiles:?}"),
            format!("{:?}", tiles.concat()),
        ];
        for form in forms {
            for heading in ["", &format!("{size}\n"), "Input: "] {
                let input = format!("{heading}{form}");
                assert!(read_file(&input) == Ok(board(&tiles)), "{input:.80}");
            }
        }
    }
}

#[test]
fn the_limit_is_1000_a_side() {
    let largest = with_clues(1000, &[(999, 999, 3)]);
    let text = String::from_utf8(largest.to_text()).unwrap();
    assert!(read_file(&format!("1000\n{text}")).as_ref() == Ok(&largest));
    assert!(read_file(&text) == Ok(largest));
    let refusal = read_file(&"0 ".repeat(1001)).unwrap_err();
    assert!(refusal.ends_with("a row of 1001 cells is past the limit of 1000"), "{refusal}");
}

#[test]
fn refusals_say_where_and_why() {
    let refusals = [
        ("0 6\n9 0\n", "line 2, column 1: found '9', expected a tile from 0 to 8"),
        ("0 6\n10 0\n", "line 2, column 1: found cells run together"),
        ("0 6\n0\n", "line 2, column 2: row 2 has 1 cell, expected 2"),
        ("56\n430\n", "line 2, column 3: found '0', expected row 2 to end after 2 cells"),
        ("0 0 0\n0 0 0\n", "line 3, column 1: found the end of the input, expected row 3 of 3"),
        ("0 6\n0 0\n\n0 6\n0 0\n", "line 4, column 1: found '0', expected the end of the input"),
        ("[[0,6],[0,0],[0,0]]", "line 1, column 14: found '[', expected ']' after row 2"),
        ("[0,6,0]", "line 1, column 7: a list of 3 cells does not fill a square"),
        ("[0,6,0,0", "line 1, column 9: found the end of the input"),
        ("4\n[0,6,0,0]", "line 2, column 9: the list has 4 cells, expected 4 x 4"),
        ("4\n0 6\n0 0\n", "line 2, column 4: row 1 has 2 cells, expected 4"),
        ("4\n", "line 2, column 1: found the end of the input, expected row 1 of 4"),
        ("1001\n", "line 1, column 1: the size of the board is past the limit of 1000"),
        ("[[]]", "line 1, column 4: the first row is empty"),
        ("S 6\n0 0\n", "line 1, column 1: found 'S'"),
        ("5.0 6.0\n4.0 3.0\n", "line 1, column 1: found cells run together"),
    ];
    assert_refusals(read_file, &refusals);
}

#[test]
fn a_typed_board_is_read_as_soon_as_it_shows_its_end() {
    for input in ["5 0\n0 0\n", "50\n00\n", "2\n5 0 0 0\n", "[5,0,0,0]\n", "[[5,0],\n[0,0]]\n"] {
        assert_eq!(read(typed(input), true), Ok(with_clues(2, &[(0, 0, 5)])), "{input:?}");
    }
}

#[test]
fn damaged_input_never_panics() {
    let good = [
        "5 6 5 6\n4 . 3 2\n5 7 6 2\n4 3 4 0\n",
        "2\n56\n43\n",
        "[[0,6],[0,0]]",
        "Input: [0, 6, 0, 0]\n",
    ];
    assert_survives_damage(&good, |source| read(source, false).map(|puzzle| is_completed(&puzzle)));
}
