use crate::boards::sample;
use crate::programs::run;
use crate::text_of;
use meander::{verify::verify, Board, Tile};
use std::fs;
use std::process::Command;

/// The entry's value for a blank, and for each of the statement's tiles.
const VALUES: [usize; 9] = [0, 15, 12, 14, 13, 17, 16, 11, 10];
const END_OF_ROW: usize = 1;

fn encode(board: &Board) -> Vec<usize> {
    let mut cells = Vec::new();
    for row in board.tiles.chunks(board.size) {
        cells.extend(row.iter().map(|tile| VALUES[usize::from(tile.0)]));
        cells.push(END_OF_ROW);
    }
    cells
}

fn decode(printed: &str, size: usize) -> Board {
    let mut tiles = Vec::new();
    for cell in printed.trim_matches(['[', ']']).split(", ") {
        let cell: usize = cell.parse().unwrap();
        if let Some(tile) = VALUES.iter().position(|&value| value == cell) {
            tiles.push(Tile(tile as u8));
        }
    }
    Board { size, tiles }
}

/// A program that prints the entry's answer to each puzzle on a line.
fn driver(puzzles: &[Board]) -> String {
    let entry = text_of("golf.rs");
    let mut body = format!("let entry: fn(Vec<usize>, usize) -> Vec<usize> = {entry};");
    for puzzle in puzzles {
        let call = format!("entry(vec!{:?}, {})", encode(puzzle), puzzle.size);
        body += &format!(r#"println!("{{:?}}", {call});"#);
    }
    format!("fn main() {{ {body} }}")
}

#[test]
fn the_entry_completes_the_samples() {
    let puzzles = [1, 2, 3].map(sample);
    let scratch = judge::Workspace::own().scratch("golf").unwrap();
    let source = scratch.file("main.rs");
    let program = scratch.file("golf.exe");
    fs::write(&source, driver(&puzzles)).unwrap();
    let built = Command::new("rustc").arg("-O").arg(source).arg("-o").arg(&program).status();
    assert!(built.unwrap().success());

    let printed = run(&program, &[], "").answer();
    assert_eq!(printed.lines().count(), puzzles.len());
    for (puzzle, line) in puzzles.iter().zip(printed.lines()) {
        assert_eq!(verify(puzzle, &decode(line, puzzle.size)), Ok(()));
    }
}

#[test]
fn the_readme_quotes_the_entry_and_its_length() {
    let entry = text_of("golf.rs");
    let readme = text_of("README.md");
    assert!(readme.contains(&entry));
    assert!(readme.contains(&format!("{} bytes", entry.len())));
}
