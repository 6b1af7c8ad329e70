use crate::{file, sample, text_of};
use assert_cmd::Command;
use meander::{verify::verify, Board, Tile};
use std::fs;

/// The entry's value for a blank, and for each of the statement's tiles.
const VALUES: [usize; 9] = [0, 15, 12, 14, 13, 17, 16, 11, 10];
const END_OF_ROW: usize = 1;

#[test]
fn the_entry_completes_the_samples() {
    let puzzles = [1, 2, 3].map(sample);
    let mut source = format!(
        "fn main() {{ let f: fn(Vec<usize>, usize) -> Vec<usize> = include!({:?});",
        file("golf.rs")
    );
    for Board { size, tiles } in &puzzles {
        let encode = |row: &'_ [Tile]| {
            row.iter()
                .map(|tile| VALUES[usize::from(tile.0)])
                .chain([END_OF_ROW])
                .collect::<Vec<_>>()
        };
        let cells: Vec<usize> = tiles.chunks(*size).flat_map(encode).collect();
        source += &format!("println!(\"{{:?}}\", f(vec!{cells:?}, {size}));");
    }
    let scratch = judge::Workspace::own().scratch("golf").unwrap();
    let (main, program) = (scratch.file("main.rs"), scratch.file("golf.exe"));
    fs::write(&main, source + "}").unwrap();
    Command::new("rustc").arg("-O").arg(main).arg("-o").arg(&program).assert().success();

    let printed = String::from_utf8(Command::new(program).unwrap().stdout).unwrap();
    assert_eq!(printed.lines().count(), puzzles.len());
    for (puzzle, line) in puzzles.iter().zip(printed.lines()) {
        let cells = line.trim_matches(['[', ']']).split(", ").map(|cell| cell.parse().unwrap());
        let tiles = cells.filter_map(|cell| VALUES.iter().position(|&value| value == cell));
        let answer =
            Board { size: puzzle.size, tiles: tiles.map(|tile| Tile(tile as u8)).collect() };
        assert_eq!(verify(puzzle, &answer), Ok(()));
    }
}

#[test]
fn the_readme_quotes_the_entry_and_its_length() {
    let (entry, readme) = (text_of("golf.rs"), text_of("README.md"));
    assert!(entry.len() <= 330);
    assert!(readme.contains(&entry) && readme.contains(&format!("{} bytes", entry.len())));
}
