//! Complete the grid-filling meander: <https://codegolf.stackexchange.com/questions/189164>
//!
//! Lay tiles in reading order, and go back when none fits. The tiles laid so far draw pieces of
//! path, whose loose ends lie on the frontier between the laid cells and the rest. Whether the rest
//! can be filled depends only on which of those ends are joined. So remember each frontier that
//! failed at a cell, and never try it there again.
//!
//! A frontier has N + 1 sides, and its pieces cannot cross, so each cell sees fewer than 3^(N + 1)
//! frontiers. The search takes O(N^2 * 3^N) steps, whatever the clues are.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};
use std::process;

/// The statement stops at 7. Each further row and column takes about four times as long.
const LARGEST_SIZE: usize = 10;

const BLANK: usize = 0;
/// Any order finds a completion. This one finds those that the statement prints.
const TILES: [usize; 8] = [7, 8, 6, 5, 4, 3, 2, 1];

/// The middle of a side: its row and column, counted in half cells.
type Side = (u8, u8);
/// For each loose end, the other end of its piece of path.
type Frontier = BTreeMap<Side, Side>;

struct Search {
    size: usize,
    tiles: Vec<usize>,
    tried: HashSet<(usize, Frontier)>,
}

impl Search {
    /// Fills this cell and all later ones, or else leaves them as they were.
    fn fill_from(&mut self, cell: usize, frontier: Frontier) -> bool {
        let Some(&clue) = self.tiles.get(cell) else { return true };
        // The first success ends the search, so a frontier that comes again has failed before.
        if !self.tried.insert((cell, frontier.clone())) {
            return false;
        }
        for tile in TILES.iter().copied().filter(|&tile| clue == BLANK || clue == tile) {
            let Some(next) = self.lay(tile, cell, frontier.clone()) else { continue };
            if self.fill_from(cell + 1, next) {
                self.tiles[cell] = tile;
                return true;
            }
        }
        false
    }

    /// The frontier after this tile, if the tile fits.
    fn lay(&self, tile: usize, cell: usize, mut frontier: Frontier) -> Option<Frontier> {
        let y = (cell / self.size * 2 + 1) as u8;
        let x = (cell % self.size * 2 + 1) as u8;
        let [north, east, south, west] = [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)];
        let arcs = match tile {
            1 => vec![(west, east)],
            2 => vec![(north, south)],
            3 => vec![(north, west)],
            4 => vec![(north, east)],
            5 => vec![(south, east)],
            6 => vec![(south, west)],
            7 => vec![(north, west), (south, east)],
            _ => vec![(north, east), (south, west)],
        };
        for (a, b) in arcs {
            // An arc extends the piece that ends at its side, or else starts a piece there.
            let one_end = frontier.remove(&a).unwrap_or(a);
            let other_end = frontier.remove(&b).unwrap_or(b);
            let closes_a_loop = one_end == b;
            if !closes_a_loop {
                frontier.insert(one_end, other_end);
                frontier.insert(other_end, one_end);
            } else if cell + 1 < self.tiles.len() {
                return None;
            }
        }
        // No later tile can reach a loose end that is behind this cell or on the border.
        let border = 2 * self.size as u8;
        let is_lost = |&end: &Side| end == north || end == west || end.0.max(end.1) == border;
        (!frontier.keys().any(is_lost)).then_some(frontier)
    }
}

/// The first row tells the size, and nothing is read after the last.
fn read_rows() -> Result<Vec<Vec<usize>>, String> {
    let mut rows: Vec<Vec<usize>> = Vec::new();
    for (line, number) in io::stdin().lines().zip(1u64..) {
        let line = line.map_err(|cause| cause.to_string())?;
        let row = parse_row(&line).ok_or(format!("line {number}: expected tiles from 0 to 8"))?;
        if row.is_empty() {
            continue;
        }
        let size = rows.first().unwrap_or(&row).len();
        if !(2..=LARGEST_SIZE).contains(&size) {
            return Err(format!("line {number}: expected from 2 to {LARGEST_SIZE} tiles"));
        }
        if row.len() != size {
            return Err(format!("line {number}: expected {size} tiles"));
        }
        rows.push(row);
        if rows.len() == size {
            return Ok(rows);
        }
    }
    Err("the input ends before the last row".into())
}

fn parse_row(line: &str) -> Option<Vec<usize>> {
    /// It closes old DOS files.
    const CTRL_Z: char = '\x1a';
    let tile = |word: &str| word.parse().ok().filter(|&tile| word.len() == 1 && tile <= 8);
    line.replace(CTRL_Z, " ").split_whitespace().map(tile).collect()
}

fn fail(exit_code: i32, reason: &str) -> ! {
    eprintln!("meander: {reason}");
    process::exit(exit_code)
}

fn main() {
    let rows = read_rows().unwrap_or_else(|fault| fail(2, &fault));
    let mut search = Search { size: rows.len(), tiles: rows.concat(), tried: HashSet::new() };
    if !search.fill_from(0, Frontier::new()) {
        fail(1, "no completion: no single loop can fill this board");
    }
    for row in search.tiles.chunks(search.size) {
        let words: Vec<String> = row.iter().map(usize::to_string).collect();
        if let Err(cause) = writeln!(io::stdout(), "{}", words.join(" ")) {
            fail(2, &cause.to_string());
        }
    }
}
