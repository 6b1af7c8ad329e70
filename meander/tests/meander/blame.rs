use crate::with_clues;
use meander::blame::explain;
use meander::solution::{complete, BUDGET};

fn message(size: usize, clues: &[(usize, usize, u8)]) -> Option<String> {
    let puzzle = with_clues(size, clues);
    complete(&puzzle, BUDGET).err().map(|why| explain(&puzzle, why))
}

#[test]
fn every_hopeless_clue_or_pair_of_neighbours_is_named() {
    for size in [2usize, 4, 5, 9, 10] {
        let cells = || (0..size).flat_map(|row| (0..size).map(move |column| (row, column)));
        let clues =
            || cells().flat_map(|(row, column)| (1..=8).map(move |tile| (row, column, tile)));
        for a in clues() {
            let touch = |b: &(usize, usize, u8)| a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1;
            for b in clues().filter(|b| *b == a || (*b > a && touch(b))) {
                let Some(message) = message(size, &[a, b]) else { continue };
                let names = |(row, column, _): (usize, usize, u8)| {
                    message.contains(&format!("row {}, column {}", row + 1, column + 1))
                };
                assert!(names(a) || names(b), "{a:?} and {b:?} on {size}: {message}");
            }
        }
    }
}

#[test]
fn the_message_gives_the_cause() {
    let cause = |size, clues| message(size, clues).unwrap().replace("no completion: ", "");
    assert_eq!(cause(3, &[(0, 0, 5)]), "no meander fills a 3 x 3 board");
    assert_eq!(cause(4, &[(0, 1, 2)]), "tile 2 at row 1, column 2 leads north off the board");
    assert_eq!(
        cause(6, &[(2, 2, 1), (2, 3, 2)]),
        "tile 1 at row 3, column 3 leads east into tile 2 at row 3, column 4, which does not go on"
    );
    assert_eq!(
        cause(50, &[(1, 1, 7), (20, 20, 1), (49, 49, 3)]),
        "no meander has tile 7 at row 2, column 2"
    );
    assert_eq!(
        cause(9, &[(3, 3, 5), (3, 4, 6), (4, 3, 4), (4, 4, 3)]),
        "no single loop can fill this board"
    );
}
