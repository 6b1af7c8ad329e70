use crate::boards::{with_clues, Clue};
use meander::blame::explain;
use meander::solver::{complete, Unsolved, BUDGET};

fn message(size: usize, clues: &[Clue]) -> Option<String> {
    let puzzle = with_clues(size, clues);
    let why = complete(&puzzle, BUDGET).err()?;
    Some(explain(&puzzle, why))
}

fn every_clue(size: usize) -> Vec<Clue> {
    let mut clues = Vec::new();
    for cell in 0..size * size {
        for tile in 1..=8 {
            clues.push((cell / size, cell % size, tile));
        }
    }
    clues
}

fn touch((row, column, _): Clue, (other_row, other_column, _): Clue) -> bool {
    row.abs_diff(other_row).max(column.abs_diff(other_column)) == 1
}

fn assert_named_if_hopeless(size: usize, clues: &[Clue]) {
    let Some(message) = message(size, clues) else { return };
    let is_named = |&(row, column, _): &Clue| {
        message.contains(&format!("row {}, column {}", row + 1, column + 1))
    };
    assert!(clues.iter().any(is_named), "{clues:?} on {size}: {message}");
}

#[test]
fn every_hopeless_clue_or_pair_of_neighbours_is_named() {
    for size in [2, 4, 5, 7, 8] {
        let clues = every_clue(size);
        for (place, &a) in clues.iter().enumerate() {
            assert_named_if_hopeless(size, &[a]);
            for &b in &clues[place + 1..] {
                if touch(a, b) {
                    assert_named_if_hopeless(size, &[a, b]);
                }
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

#[test]
fn giving_up_blames_no_clue() {
    let message = explain(&with_clues(4, &[(0, 1, 2)]), Unsolved::GaveUp);
    assert_eq!(message, "gave up after too many steps; a completion may exist");
}
