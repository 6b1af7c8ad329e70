use crate::boards::{board, doubtful_puzzle, with_clues};
use crate::oracle;
use judge::Random;
use meander::{count::count, Board};

/// OEIS A200749 (CC BY-SA 4.0), from N = 2: the meanders of an empty N x N board.
const A200749: [&str; 15] = [
    "1",
    "0",
    "11",
    "320",
    "71648",
    "55717584",
    "213773992667",
    "3437213982024260",
    "249555807519163873078",
    "78627163663841340597702692",
    "109477494899001088619906813170744",
    "666376868834051436218404625691790011056",
    "17813932068751803215543399261217225231408150272",
    "2084618062581510894785237376608868017658716989948775752",
    "1069049587048126292657245511018395164729584995637677006604201633",
];

fn digits(puzzle: &Board) -> String {
    count(puzzle, |_| {}).unwrap().to_string()
}

fn assert_empty_boards(sizes: std::ops::RangeInclusive<usize>) {
    for size in sizes {
        assert_eq!(digits(&with_clues(size, &[])), A200749[size - 2]);
    }
}

#[test]
fn empty_boards_match_the_oeis_past_64_bits() {
    assert_empty_boards(2..=11);
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_largest_empty_boards_match_the_oeis() {
    assert_empty_boards(12..=16);
}

#[test]
fn random_boards_match_the_brute_force() {
    let mut random = Random::new(1);
    for round in 0..200 {
        let meander = oracle::random_meander(&mut random, 4 + round % 2);
        let mut tiles = doubtful_puzzle(&mut random, &meander);
        let mut completions = 0;
        oracle::try_tiles(&mut tiles, 0, &mut |_| {
            completions += 1;
            true
        });
        assert_eq!(digits(&board(&tiles)), completions.to_string(), "{tiles:?}");
    }
}

#[test]
fn a_whole_meander_of_the_largest_size_counts_once() {
    let meander = oracle::random_meander(&mut Random::new(2), 16);
    assert_eq!(digits(&board(&meander)), "1");
}
