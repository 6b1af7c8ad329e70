//! Puzzles for the other tests, and the check of a solver's answer.

use crate::oracle::{self, Tiles};
use crate::{text_of, SAMPLES};
use judge::Random;
use meander::solver::{complete_with, Patience, Unsolved, BUDGET};
use meander::{verify::verify, Board, Tile};

/// A row, a column and a tile.
pub type Clue = (usize, usize, u8);

pub fn from_fn(size: usize, tile_at: &dyn Fn(usize, usize) -> u8) -> Board {
    let tiles = (0..size * size).map(|cell| Tile(tile_at(cell / size, cell % size))).collect();
    Board { size, tiles }
}

pub fn board(tiles: &Tiles) -> Board {
    from_fn(tiles.len(), &|row, column| tiles[row][column])
}

/// A board that is empty, except for the clues.
pub fn with_clues(size: usize, clues: &[Clue]) -> Board {
    let mut board = Board { size, tiles: vec![Tile::BLANK; size * size] };
    for &(row, column, tile) in clues {
        board.tiles[row * size + column] = Tile(tile);
    }
    board
}

pub fn sample(number: usize) -> Board {
    parse(&text_of(&format!("{SAMPLES}/sample-{number}.in")))
}

pub fn parse(text: &str) -> Board {
    board(&oracle::from_text(text.trim()))
}

/// A puzzle cut from a meander, with a few clues then changed: often there is no completion.
pub fn doubtful_puzzle(random: &mut Random, meander: &Tiles) -> Tiles {
    let percent = random.within(5..=60);
    let mut tiles = oracle::keep_clues(random, meander, percent);
    for _ in 0..random.below(4) {
        let row = random.below(meander.len());
        let column = random.below(meander.len());
        // Swapping 7 and 8 keeps every side, so only a cycle can refute it.
        tiles[row][column] = match meander[row][column] {
            7 => 8,
            8 => 7,
            _ if random.chance(30) => random.within(1..=8) as u8,
            tile => tile,
        };
    }
    tiles
}

pub fn is_completed(puzzle: &Board) -> bool {
    is_completed_with(puzzle, BUDGET / 100, Patience::USUAL)
}

/// Whether the search finds a completion, which the checker must then pass. It may not give up.
pub fn is_completed_with(puzzle: &Board, budget: usize, patience: Patience) -> bool {
    match complete_with(puzzle, budget, patience) {
        Ok(answer) => assert_eq!(verify(puzzle, &answer), Ok(()), "{}", shown(puzzle)),
        Err(Unsolved::GaveUp) => panic!("gave up with {patience:?} on {}", shown(puzzle)),
        Err(_) => return false,
    }
    true
}

/// As much of a puzzle as suits a failure's message.
pub fn shown(puzzle: &Board) -> String {
    format!("\n{:.600}", String::from_utf8(puzzle.to_text()).unwrap())
}
