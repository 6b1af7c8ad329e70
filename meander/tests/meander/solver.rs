use crate::{board, doubtful_puzzle, is_completed, oracle, sample, text_of, with_clues};
use judge::Random;
use meander::count::{count, Total};
use meander::solution::{complete, Unsolved, BUDGET};
use meander::{verify::verify, Board};

fn assert_agrees_with_count(puzzle: &Board) -> bool {
    let completed = is_completed(puzzle);
    assert_eq!(completed, count(puzzle, |_| {}) != Some(Total::ZERO), "{puzzle:?}");
    completed
}

#[test]
fn the_samples_come_out_byte_for_byte() {
    for number in 1..=3 {
        let expected = text_of(&format!("cases/sample-{number}.out"));
        assert_eq!(complete(&sample(number), BUDGET).unwrap().to_text(), expected.as_bytes());
    }
}

#[test]
fn every_two_by_two_board_matches_the_brute_force() {
    for code in 0..9u32.pow(4) {
        let tile = |cell| (code / 9u32.pow(cell) % 9) as u8;
        let tiles = vec![vec![tile(0), tile(1)], vec![tile(2), tile(3)]];
        let answer = complete(&board(&tiles), BUDGET).map(|answer| answer.to_text());
        assert_eq!(
            answer.unwrap_or_default(),
            oracle::brute_force(&oracle::to_text(&tiles)).as_bytes()
        );
    }
}

#[test]
fn search_and_count_agree_on_every_single_clue_board() {
    for size in 1..=7 {
        for cell in 0..size * size {
            for tile in 0..=8 {
                assert_agrees_with_count(&with_clues(size, &[(cell / size, cell % size, tile)]));
            }
        }
    }
}

#[test]
fn search_and_count_agree_on_thousands_of_random_boards() {
    let mut random = Random::new(1);
    let puzzles = (0..6000).map(|round| board(&doubtful_puzzle(&mut random, 4 + round % 7)));
    let completed = puzzles.filter(assert_agrees_with_count).count();
    assert!((1500..4500).contains(&completed), "{completed} is too one-sided");
}

#[test]
fn large_boards_are_completed_at_every_density_in_linear_work() {
    let mut random = Random::new(2);
    for size in [50, 151] {
        let meander = oracle::random_meander(&mut random, size);
        let mut puzzles: Vec<_> = (0..=100)
            .step_by(5)
            .map(|percent| oracle::keep_clues(&mut random, &meander, percent))
            .collect();
        let patterns: [fn(usize, usize, u8) -> bool; 4] = [
            |row, column, _| row % 4 == 0 || column % 4 == 0,
            |row, column, _| (row + column) % 4 == 0,
            |row, column, _| row % 2 == 0 && column % 2 == 0,
            |_, _, tile| tile <= 2,
        ];
        puzzles.extend(patterns.map(|keep| {
            let clue = |y: usize, x: usize| meander[y][x] * u8::from(keep(y, x, meander[y][x]));
            (0..size).map(|y| (0..size).map(|x| clue(y, x)).collect()).collect()
        }));
        for puzzle in puzzles.iter().map(board) {
            let answer = complete(&puzzle, 200 * size * size).unwrap();
            assert_eq!(verify(&puzzle, &answer), Ok(()));
        }
    }
}

#[test]
fn the_largest_boards_are_decided() {
    assert!(is_completed(&with_clues(999, &[(500, 500, 1)])));
    // A lattice of small loops, in which a careless search for cycles finds only long ones.
    let inner = (2..998).flat_map(|row| (2..998).map(move |column| (row, column)));
    let loops: Vec<_> =
        inner.map(|(row, column)| (row, column, 7 + (row + column) as u8 % 2)).collect();
    assert!(!is_completed(&with_clues(1000, &loops)));
}

/// Three rows of clues that hold a line of outside corners from border to border. It may pass
/// above or below each `1 1`, so there are 2^forks ways to draw it.
fn wall(forks: usize) -> Vec<(usize, usize, u8)> {
    let pattern = [[2, 2, 2, 2, 2, 2], [4, 3, 0, 0, 0, 0], [5, 6, 0, 1, 1, 0]];
    let row = |row: usize| {
        (0..6 * forks + 2).map(move |column| (3 + row, column, pattern[row][column % 6]))
    };
    (0..3).flat_map(row).collect()
}

#[test]
fn a_wall_is_refuted_however_many_routes_it_has() {
    assert!(!assert_agrees_with_count(&with_clues(14, &wall(2))));
    for forks in [5, 16, 50] {
        let (size, across) = (6 * forks + 2, wall(forks));
        let mirror = |&(row, column, tile): &(usize, usize, u8)| {
            (column, row, [0, 2, 1, 3, 6, 5, 4][usize::from(tile)])
        };
        let down: Vec<_> = across.iter().map(mirror).collect();
        for clues in [across, down] {
            assert_eq!(complete(&with_clues(size, &clues), BUDGET / 10), Err(Unsolved::Impossible));
        }
    }
}

#[test]
fn a_wall_with_one_gap_is_completed() {
    let forks = 16;
    for gap in 0..forks {
        let mut clues = wall(forks);
        clues.retain(|&(row, column, _)| !(row == 5 && column == 6 * gap + 3));
        assert!(is_completed(&with_clues(6 * forks + 2, &clues)), "gap {gap}");
    }
}

#[test]
fn a_search_past_its_budget_gives_up_and_claims_nothing() {
    let puzzle = with_clues(32, &wall(5));
    let outcomes: Vec<_> = (0..24).map(|bits| complete(&puzzle, 1 << bits).unwrap_err()).collect();
    let gave_up = outcomes.iter().take_while(|&&why| why == Unsolved::GaveUp).count();
    assert!(
        (10..24).contains(&gave_up)
            && outcomes[gave_up..].iter().all(|&why| why == Unsolved::Impossible)
    );
    assert_eq!(Unsolved::GaveUp.exit_code(), 3);
}

#[test]
fn the_paste_is_portable() {
    judge::testing::assert_portable_paste("meander", 800);
}
