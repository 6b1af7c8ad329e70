//! Random puzzles and a brute force, for the tests and `make stress`.

use judge::Random;
use std::mem;

/// Rows of the statement's tile numbers.
pub type Tiles = Vec<Vec<u8>>;

/// A row and a column: of a cell, or of a corner.
type Place = (usize, usize);

/// For each corner, whether it is inside the path.
type Colouring = Vec<Vec<bool>>;

/// Each tile's sides, in joined pairs.
const ARCS: [&[u8]; 9] = [b"", b"WE", b"NS", b"NW", b"NE", b"SE", b"SW", b"NWSE", b"NESW"];

fn crosses(tile: u8, side: u8) -> bool {
    ARCS[usize::from(tile)].contains(&side)
}

/// A puzzle that the statement allows, cut from a random meander. A 7 x 7 board gets many clues,
/// for the brute force's sake.
pub fn generate(random: &mut Random, size: usize) -> String {
    let largest = (2 + size / 5).min(7);
    let side = match random.within(2..=largest) {
        3 => 4,
        side => side,
    };
    let percent = random.within(if side <= 6 { 0..=60 } else { 50..=90 });
    let meander = random_meander(random, side);
    let mut puzzle = keep_clues(random, &meander, percent);
    // The statement promises at least one clue.
    let (y, x) = (random.below(side), random.below(side));
    puzzle[y][x] = meander[y][x];
    to_text(&puzzle)
}

pub fn keep_clues(random: &mut Random, meander: &Tiles, percent: usize) -> Tiles {
    let mut puzzle = meander.clone();
    for tile in puzzle.iter_mut().flatten() {
        if !random.chance(percent) {
            *tile = 0;
        }
    }
    puzzle
}

/// A random meander, of any side but 1 and 3, which have none.
pub fn random_meander(random: &mut Random, side: usize) -> Tiles {
    let inside = random_colouring(random, side);
    let mut tiles = vec![vec![0; side]; side];
    for (y, row) in tiles.iter_mut().enumerate() {
        for (x, tile) in row.iter_mut().enumerate() {
            *tile = tile_between_colours(&inside, (y, x));
        }
    }
    join_the_inside(random, &inside, &mut tiles);
    tiles
}

/// The tile that crosses the sides whose ends differ. A 7 or 8 keeps its inside corners apart.
fn tile_between_colours(inside: &Colouring, (y, x): Place) -> u8 {
    let nw = inside[y][x];
    let ne = inside[y][x + 1];
    let sw = inside[y + 1][x];
    let se = inside[y + 1][x + 1];
    let sides = [(b'N', nw != ne), (b'E', ne != se), (b'S', sw != se), (b'W', nw != sw)];
    let fits = |&tile: &u8| sides.iter().all(|&(side, crossed)| crosses(tile, side) == crossed);
    let double = if nw { 7 } else { 8 };
    (1..=6).find(fits).unwrap_or(double)
}

/// Floods the inside, and turns a 7 or 8 round wherever that reaches a part that is still dry.
fn join_the_inside(random: &mut Random, inside: &Colouring, tiles: &mut Tiles) {
    let mut wet = vec![vec![false; inside.len()]; inside.len()];
    let mut crossings = flood(inside, (1, 1), &mut wet);
    while !crossings.is_empty() {
        let chosen = random.below(crossings.len());
        let [(from_y, from_x), (y, x)] = crossings.swap_remove(chosen);
        if !wet[y][x] {
            let rising = y + x == from_y + from_x;
            tiles[y.min(from_y)][x.min(from_x)] = if rising { 7 } else { 8 };
            crossings.extend(flood(inside, (y, x), &mut wet));
        }
    }
}

/// Wets one part of the inside. Returns the diagonals that lead from it to an inside corner.
fn flood(inside: &Colouring, start: Place, wet: &mut [Vec<bool>]) -> Vec<[Place; 2]> {
    let mut crossings = Vec::new();
    let mut stack = vec![start];
    while let Some((y, x)) = stack.pop() {
        if !inside[y][x] || mem::replace(&mut wet[y][x], true) {
            continue;
        }
        stack.extend(neighbours((y, x)));
        for (to_y, to_x) in [(y - 1, x - 1), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x + 1)] {
            if inside[to_y][to_x] {
                crossings.push([(y, x), (to_y, to_x)]);
            }
        }
    }
    crossings
}

/// Recolours corners at random, avoiding cycles, until a whole sweep could avoid them.
fn random_colouring(random: &mut Random, side: usize) -> Colouring {
    const FEWEST_SWEEPS: usize = 3;
    let inner = || (1..side).flat_map(|y| (1..side).map(move |x| (y, x)));
    let mut inside = vec![vec![false; side + 1]; side + 1];
    for (y, x) in inner() {
        inside[y][x] = (y + x) % 2 == 0;
    }
    for sweeps in 1.. {
        let mut stuck = false;
        for (y, x) in inner() {
            let wish = random.chance(50);
            let is_free = |&colour: &bool| !closes_cycle(&inside, (y, x), colour);
            let free = [wish, !wish].into_iter().find(is_free);
            stuck |= free.is_none();
            inside[y][x] = free.unwrap_or(wish);
        }
        if !stuck && sweeps >= FEWEST_SWEEPS {
            break;
        }
    }
    inside
}

/// Whether a flood from the corner, given this colour, meets itself. The border is one corner.
fn closes_cycle(inside: &Colouring, corner: Place, colour: bool) -> bool {
    let on_border = |(y, x): Place| y.min(x) == 0 || y.max(x) == inside.len() - 1;
    let has_colour = |(y, x): Place| (y, x) == corner || inside[y][x] == colour;
    // Each corner reached, and the one that it was reached from.
    let mut queue = vec![(corner, corner)];
    let mut done = 0;
    let mut borders = 0;
    while let Some(&(here, parent)) = queue.get(done) {
        done += 1;
        for next in neighbours(here) {
            if next == parent || !has_colour(next) {
                continue;
            }
            if on_border(next) {
                borders += 1;
            } else if queue.iter().any(|&(seen, _)| seen == next) {
                return true;
            } else {
                queue.push((next, here));
            }
        }
    }
    borders > 1
}

fn neighbours((y, x): Place) -> [Place; 4] {
    [(y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)]
}

/// The first completion that trying every tile in every cell finds.
pub fn brute_force(input: &str) -> String {
    let mut first = String::new();
    try_tiles(&mut from_text(input), 0, &mut |tiles| {
        first = to_text(tiles);
        false
    });
    first
}

/// Fills the blanks from `cell` on, and shows each meander to `found` until that returns false.
pub fn try_tiles(tiles: &mut Tiles, cell: usize, found: &mut dyn FnMut(&Tiles) -> bool) -> bool {
    let side = tiles.len();
    if cell == side * side {
        return found(tiles);
    }
    let y = cell / side;
    let x = cell % side;
    let is_last = cell + 1 == side * side;
    let clue = tiles[y][x];
    let choices = if clue == 0 { 1..=8 } else { clue..=clue };
    let mut go_on = true;
    for tile in choices {
        tiles[y][x] = tile;
        let allowed = fits(tiles, (y, x)) && (is_last || !closes_loop(tiles, (y, x)));
        if allowed && !try_tiles(tiles, cell + 1, found) {
            go_on = false;
            break;
        }
    }
    tiles[y][x] = clue;
    go_on
}

/// Whether a cell's tile agrees with the earlier cells and the border.
fn fits(tiles: &Tiles, (y, x): Place) -> bool {
    let tile = tiles[y][x];
    let last = tiles.len() - 1;
    let from_north = y > 0 && crosses(tiles[y - 1][x], b'S');
    let from_west = x > 0 && crosses(tiles[y][x - 1], b'E');
    crosses(tile, b'N') == from_north
        && crosses(tile, b'W') == from_west
        && (y < last || !crosses(tile, b'S'))
        && (x < last || !crosses(tile, b'E'))
}

/// Whether the cell has a north-west arc whose path comes back to it through earlier cells.
fn closes_loop(tiles: &Tiles, cell: Place) -> bool {
    let arcs = |(y, x): Place| ARCS[usize::from(tiles[y][x])];
    if !arcs(cell).starts_with(b"NW") {
        return false;
    }
    let mut here = cell;
    let mut exit = b'N';
    loop {
        let (y, x) = here;
        let (next, entry) = match exit {
            b'N' => ((y - 1, x), b'S'),
            b'S' => ((y + 1, x), b'N'),
            b'W' => ((y, x - 1), b'E'),
            _ => ((y, x + 1), b'W'),
        };
        if next >= cell {
            return next == cell;
        }
        let sides = arcs(next);
        let entered = sides.iter().position(|&side| side == entry).expect("the tiles fit");
        exit = sides[entered ^ 1];
        here = next;
    }
}

pub fn to_text(tiles: &Tiles) -> String {
    let mut text = String::new();
    for row in tiles {
        for &tile in row {
            text.push(char::from(b'0' + tile));
            text.push(' ');
        }
        text.pop();
        text.push('\n');
    }
    text
}

pub fn from_text(text: &str) -> Tiles {
    let row = |line: &str| line.split_whitespace().map(|tile| tile.parse().unwrap()).collect();
    text.lines().map(row).collect()
}

fn main() {
    judge::oracle(generate, brute_force);
}
