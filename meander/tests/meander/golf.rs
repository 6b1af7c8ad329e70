//! The two Code Golf entries, each called in the format that the README states.

use crate::boards::{board, sample, shown};
use crate::programs::run;
use crate::{oracle, text_of};
use judge::programs::{compile, Folder};
use judge::Random;
use meander::{verify::verify, Board, Tile};

const PADDING: usize = 1;

struct Entry {
    file: &'static str,
    /// Its value for a blank, and for each of the statement's tiles.
    values: [usize; 9],
    /// How many numbers stand for a board of this size.
    length: fn(size: usize) -> usize,
    /// Where a cell is among those numbers.
    place: fn(size: usize, row: usize, column: usize) -> usize,
    /// Code that hands the numbers in `cells` to the closure `ENTRY`, and gives the answer.
    call: &'static str,
}

const SHORTEST: Entry = Entry {
    file: "golf-160.rs",
    values: [0, !2, !6, !8, !4, !12, !0, !5, !7],
    length: |_| 256,
    place: |_, row, column| (82 * column + 6 * row) % 256,
    call: "let entry: fn(&mut [usize; 256], usize) -> Option<()> = ENTRY;
        let mut board = [0; 256];
        board.copy_from_slice(cells);
        entry(&mut board, size);
        board.to_vec()",
};

const IN_READING_ORDER: Entry = Entry {
    file: "golf.rs",
    values: [0, 15, 12, 14, 13, 17, 16, 11, 10],
    length: |size| size * (size + 1),
    place: |size, row, column| row * (size + 1) + column,
    call: "let entry: fn(Vec<usize>, usize) -> Vec<usize> = ENTRY;
        entry(cells.to_vec(), size)",
};

impl Entry {
    fn places(&self, size: usize) -> impl Iterator<Item = usize> + '_ {
        (0..size * size).map(move |cell| (self.place)(size, cell / size, cell % size))
    }

    fn encode(&self, puzzle: &Board) -> Vec<usize> {
        let mut cells = vec![PADDING; (self.length)(puzzle.size)];
        for (place, tile) in self.places(puzzle.size).zip(&puzzle.tiles) {
            cells[place] = self.values[usize::from(tile.0)];
        }
        cells
    }

    fn decode(&self, printed: &str, size: usize) -> Board {
        let numbers = printed.trim_matches(['[', ']']).split(", ");
        let cells: Vec<usize> = numbers.map(|number| number.parse().unwrap()).collect();
        let tile = |place: usize| self.values.iter().position(|&value| value == cells[place]);
        let tiles = self.places(size).map(|place| Tile(tile(place).unwrap() as u8)).collect();
        Board { size, tiles }
    }

    /// A program that prints the answer to each puzzle on a line.
    fn driver(&self, puzzles: &[Board]) -> String {
        let call = self.call.replace("ENTRY", &text_of(self.file));
        let puzzles: Vec<String> =
            puzzles.iter().map(|it| format!("(&{:?}, {})", self.encode(it), it.size)).collect();
        let puzzles = puzzles.join(", ");
        format!(
            "fn answer(cells: &[usize], size: usize) -> Vec<usize> {{ {call} }}
            const PUZZLES: &[(&[usize], usize)] = &[{puzzles}];
            fn main() {{
                for &(cells, size) in PUZZLES {{ println!(\"{{:?}}\", answer(cells, size)) }}
            }}"
        )
    }

    fn assert_completes(&self, puzzles: &[Board]) {
        let folder = Folder::new();
        let program = compile(&folder.write("main.rs", self.driver(puzzles)), &["-O"], &folder);
        let printed = run(&program, &[], "").answer();
        assert_eq!(printed.lines().count(), puzzles.len());
        for (puzzle, line) in puzzles.iter().zip(printed.lines()) {
            let answer = self.decode(line, puzzle.size);
            assert_eq!(verify(puzzle, &answer), Ok(()), "{}", shown(puzzle));
        }
    }
}

/// Boards of every size that the statement allows, with enough clues to be quick.
fn random_puzzles() -> Vec<Board> {
    let mut random = Random::new(4);
    let mut puzzles = Vec::new();
    for (size, percent) in [(2, 30), (4, 20), (5, 60), (6, 75), (7, 85)].repeat(20) {
        let meander = oracle::random_meander(&mut random, size);
        puzzles.push(board(&oracle::keep_clues(&mut random, &meander, percent)));
    }
    puzzles
}

#[test]
fn the_shortest_entry_completes_two_samples_and_random_boards() {
    SHORTEST.assert_completes(&[vec![sample(1), sample(2)], random_puzzles()].concat());
}

#[test]
#[ignore = "slow: it takes several seconds"]
fn the_shortest_entry_completes_the_third_sample() {
    SHORTEST.assert_completes(&[sample(3)]);
}

#[test]
fn the_entry_in_reading_order_completes_the_samples_and_random_boards() {
    IN_READING_ORDER.assert_completes(&[[1, 2, 3].map(sample).into(), random_puzzles()].concat());
}

#[test]
fn the_readme_quotes_each_entry_and_its_length() {
    let readme = text_of("README.md");
    for entry in [SHORTEST, IN_READING_ORDER] {
        let code = text_of(entry.file);
        assert!(readme.contains(&code));
        assert!(readme.contains(&format!("{} bytes", code.len())));
    }
}
