//! Accepts any completion of the puzzle: one closed path that passes every arc of every tile.

use std::{env, fs, process};

type Board = Vec<Vec<usize>>;

/// For each tile, the sides that its arcs join, in pairs. A blank has none.
const ARCS: [&str; 9] = ["", "WE", "NS", "NW", "NE", "SE", "SW", "NWSE", "NESW"];

/// Return `Err` to reject the output (WA). A panic means that the checker is broken (FAIL), so use
/// `unwrap` only on the input and the expected output.
pub fn check(input: &str, output: &str) -> Result<(), String> {
    let puzzle = read_board(input).unwrap();
    let answer = read_board(output)?;
    if answer.len() != puzzle.len() {
        return Err(format!("expected {} rows, but found {}", puzzle.len(), answer.len()));
    }
    for (y, row) in answer.iter().enumerate() {
        for (x, &tile) in row.iter().enumerate() {
            let clue = puzzle[y][x];
            if tile == 0 || (clue != 0 && clue != tile) {
                return Err(format!("{} is blank, or differs from its clue", place(y, x)));
            }
        }
    }
    let arcs: usize = answer.iter().flatten().map(|&tile| ARCS[tile].len() / 2).sum();
    if length_of_path(&answer)? < arcs {
        return Err("the path closes before it has passed every arc".into());
    }
    Ok(())
}

/// Follows the path from the top left corner until it is back there, and counts its arcs.
fn length_of_path(board: &Board) -> Result<usize, String> {
    let start = (0usize, 0usize, b'S');
    let (mut y, mut x, mut entry) = start;
    let mut length = 0;
    loop {
        let tile = board.get(y).and_then(|row| row.get(x)).ok_or("the path leaves the board")?;
        let sides = ARCS[*tile].as_bytes();
        let Some(entered) = sides.iter().position(|&side| side == entry) else {
            return Err(format!("the path has a loose end at {}", place(y, x)));
        };
        (y, x, entry) = match sides[entered ^ 1] {
            b'N' => (y.wrapping_sub(1), x, b'S'),
            b'S' => (y + 1, x, b'N'),
            b'W' => (y, x.wrapping_sub(1), b'E'),
            _ => (y, x + 1, b'W'),
        };
        length += 1;
        if (y, x, entry) == start {
            return Ok(length);
        }
    }
}

fn read_board(text: &str) -> Result<Board, String> {
    let tile = |word: &str| word.parse().ok().filter(|&tile| word.len() == 1 && tile <= 8);
    let mut board = Board::new();
    for line in text.trim_end_matches('\x1a').lines().filter(|line| !line.trim().is_empty()) {
        let row: Option<Vec<usize>> = line.split_whitespace().map(tile).collect();
        board.push(row.ok_or(format!("{line:?} is not a row of tiles"))?);
    }
    if board.iter().any(|row| row.len() != board.len()) {
        return Err("the board is not a square".into());
    }
    Ok(board)
}

fn place(y: usize, x: usize) -> String {
    format!("row {}, column {}", y + 1, x + 1)
}

fn main() {
    let read = |file| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    let texts: Vec<String> = env::args_os().skip(1).map(read).collect();
    if let Err(why) = check(&texts[0], &texts[1]) {
        eprintln!("{why}");
        process::exit(1);
    }
}
