mod blame;
mod command_line;
mod count;
mod golf;
mod input;
mod search;
mod solver;

#[allow(dead_code)]
#[path = "../../examples/oracle.rs"]
mod oracle;

use meander::solution::{complete, Unsolved, BUDGET};
use meander::{verify::verify, Board, Tile};
use std::path::{Path, PathBuf};

fn board(tiles: &oracle::Tiles) -> Board {
    Board { size: tiles.len(), tiles: tiles.concat().into_iter().map(Tile).collect() }
}

/// An empty board but for the clues, each a row, a column and a tile.
fn with_clues(size: usize, clues: &[(usize, usize, u8)]) -> Board {
    let mut tiles = vec![vec![0; size]; size];
    clues.iter().for_each(|&(row, column, tile)| tiles[row][column] = tile);
    board(&tiles)
}

/// Whether the search finds a completion, which the checker must then pass.
fn is_completed(puzzle: &Board) -> bool {
    let outcome = complete(puzzle, BUDGET);
    assert_ne!(outcome, Err(Unsolved::GaveUp));
    outcome.map(|answer| assert_eq!(verify(puzzle, &answer), Ok(()), "{puzzle:?}")).is_ok()
}

/// A puzzle cut from a meander, with a few clues then changed: often there is no completion.
fn doubtful_puzzle(random: &mut judge::Random, size: usize) -> oracle::Tiles {
    let (meander, percent) = (oracle::random_meander(random, size), random.within(5..=60));
    let mut tiles = oracle::keep_clues(random, &meander, percent);
    for _ in 0..random.below(4) {
        let (row, column) = (random.below(size), random.below(size));
        // Swapping 7 and 8 keeps every side, so only a cycle can refute it.
        tiles[row][column] = match meander[row][column] {
            double @ (7 | 8) => 15 - double,
            _ if random.chance(30) => random.within(1..=8) as u8,
            tile => tile,
        };
    }
    tiles
}

fn sample(number: usize) -> Board {
    Board::read(text_of(&format!("cases/sample-{number}.in")).as_bytes()).unwrap()
}

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn text_of(name: &str) -> String {
    std::fs::read_to_string(file(name)).unwrap()
}
