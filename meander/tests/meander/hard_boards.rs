//! Repeating clues and walls. Each has a budget, so that a weakened heuristic fails a test.

use crate::boards::{from_fn, is_completed, is_completed_with};
use crate::programs::meander;
use meander::count::{count, Total};
use meander::solver::{complete, Patience, Unsolved, BUDGET};
use meander::{verify::verify, Board, Tile};

/// The tile at a place of an endless pattern, whose rows are written like `50/00`.
fn repeated(pattern: &str, row: usize, column: usize) -> u8 {
    let rows: Vec<&str> = pattern.split('/').collect();
    let digits = rows[row % rows.len()].as_bytes();
    digits[column % digits.len()] - b'0'
}

/// A pattern with blank rows above and below it, and blank columns on each side.
fn framed(size: usize, pattern: &str, blank_rows: usize, blank_columns: usize) -> Board {
    let rows = blank_rows..size - blank_rows;
    let columns = blank_columns..size - blank_columns;
    from_fn(size, &|row, column| {
        if rows.contains(&row) && columns.contains(&column) {
            repeated(pattern, row - blank_rows, column - blank_columns)
        } else {
            0
        }
    })
}

/// A pattern with the same blank margin on all four sides.
fn patterned(size: usize, pattern: &str, margin: usize) -> Board {
    framed(size, pattern, margin, margin)
}

/// The mirror image in the diagonal from north-west to south-east.
fn transposed(board: &Board) -> Board {
    from_fn(board.size, &|row, column| match board.tiles[column * board.size + row] {
        Tile::WEST_EAST => Tile::NORTH_SOUTH.0,
        Tile::NORTH_SOUTH => Tile::WEST_EAST.0,
        Tile::NORTH_EAST => Tile::SOUTH_WEST.0,
        Tile::SOUTH_WEST => Tile::NORTH_EAST.0,
        symmetric => symmetric.0,
    })
}

#[track_caller]
fn is_completed_within(puzzle: &Board, steps_per_cell: usize) -> bool {
    is_completed_with(puzzle, steps_per_cell * puzzle.tiles.len(), Patience::USUAL)
}

#[test]
fn a_lattice_of_bends_is_completed_whichever_way_it_faces() {
    assert!(is_completed_within(&patterned(52, "50/00", 1), 400));
    for pattern in ["30/00", "40/00", "50/00", "60/00"] {
        for size in [52, 121] {
            assert!(is_completed_within(&patterned(size, pattern, 2), 400), "{pattern}");
        }
    }
}

/// With detours in every attempt, the search gives up on this board even with its whole budget.
#[test]
fn a_lattice_of_long_cycles_is_completed() {
    assert!(is_completed(&framed(29, "60/40/00/30", 2, 1)));
}

/// The README names this board. If the solver learns to complete it, correct the README too.
#[test]
#[ignore = "slow: run it with --release"]
fn the_smallest_board_known_to_give_up_has_a_completion() {
    let puzzle = String::from_utf8(framed(33, "40/50/30/00", 2, 1).to_text()).unwrap();
    meander(&[], &puzzle).assert_fails(3, "gave up");
    let mirror_image = framed(33, "30/60/40/00", 2, 1);
    assert!(is_completed_with(&mirror_image, BUDGET, Patience::USUAL));
}

/// Each board runs past its budget without the heuristic that is named beside it.
#[test]
fn every_heuristic_earns_its_keep() {
    for (size, pattern, margin, steps_per_cell, heuristic) in [
        (65, "02/00/30/00/40/00", 1, 150, "break counts"),
        (65, "502010/000400", 2, 600, "flipping ahead of the sweep"),
        (65, "65/00/30", 2, 50, "chasing small cycles"),
        (65, "000500/600000/700160/000004", 1, 250, "short cycles first"),
        (64, "50/00/65/00/50/00", 2, 600, "greedy recolouring"),
        (64, "50/00/60/00", 1, 300, "turning the sweep"),
        (64, "076/000/406/000", 1, 1500, "sweeping by columns"),
        (65, "60601/00000", 2, 800, "starting afresh"),
        (64, "03/00/40/00", 1, 400, "forgetting clauses"),
    ] {
        let puzzle = patterned(size, pattern, margin);
        let budget = steps_per_cell * size * size;
        let answer = complete(&puzzle, budget).expect(heuristic);
        assert_eq!(verify(&puzzle, &answer), Ok(()));
    }
}

#[test]
fn a_refutation_outlives_the_restarts() {
    assert_eq!(count(&patterned(11, "10/00", 1), |_| {}), Some(Total::ZERO));
    assert!(!is_completed_within(&patterned(61, "10/00", 1), 1000));
    assert!(!is_completed_within(&walls(16, 15), 2500));
}

#[test]
fn quarters_that_face_four_ways_are_completed() {
    let size = 120;
    let quarters = ["60/00", "30/00", "50/00", "40/00"].map(|pattern| patterned(size, pattern, 2));
    let half = size / 2;
    let puzzle = from_fn(size, &|row, column| {
        let on_seam = row.abs_diff(half) < 2 || column.abs_diff(half) < 2;
        let quarter = &quarters[2 * (row / half) + column / half];
        if on_seam {
            0
        } else {
            quarter.tiles[row * size + column].0
        }
    });
    assert!(is_completed_within(&puzzle, 400));
}

/// A careless search for cycles finds only long ones here.
#[test]
fn a_lattice_of_small_loops_is_refuted_at_once() {
    assert!(!is_completed_within(&patterned(100, "78/87", 2), 100));
}

/// Three rows of clues that hold a line of outside corners from border to border. It may pass
/// above or below each `1 1`, so there are 2^forks ways to draw it.
fn walls(forks: usize, how_many: usize) -> Board {
    const WALL: &str = "0/0/0/2/430000/560110";
    let clue = |row, column| if row < 6 * how_many { repeated(WALL, row, column) } else { 0 };
    from_fn(6 * forks + 2, &clue)
}

#[test]
fn a_wall_is_refuted_however_many_routes_it_has() {
    assert_eq!(count(&walls(1, 1), |_| {}), Some(Total::ZERO));
    for forks in [1, 5, 30] {
        let across = walls(forks, 1);
        for puzzle in [transposed(&across), across] {
            assert!(!is_completed_within(&puzzle, 800), "{forks} forks");
        }
    }
}

#[test]
fn a_wall_with_one_gap_is_completed() {
    let forks = 12;
    for gap in 0..forks {
        let mut puzzle = walls(forks, 1);
        puzzle.tiles[5 * puzzle.size + 6 * gap + 3] = Tile::BLANK;
        assert!(is_completed(&puzzle), "gap {gap}");
    }
}

#[test]
fn a_search_past_its_budget_gives_up_and_claims_nothing() {
    let puzzle = walls(5, 1);
    for bits in 0..15 {
        assert_eq!(complete(&puzzle, 1 << bits), Err(Unsolved::GaveUp));
    }
    assert_eq!(complete(&puzzle, usize::MAX), Err(Unsolved::Impossible));
    assert_eq!(Unsolved::GaveUp.exit_code(), 3);
}

#[test]
#[ignore = "slow: run it with --release"]
fn giving_up_is_exit_3() {
    let puzzle = String::from_utf8(walls(166, 165).to_text()).unwrap();
    meander(&[], &puzzle).assert_fails(3, "gave up");
}
