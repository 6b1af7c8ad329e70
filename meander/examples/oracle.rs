//! Random puzzles and a brute force, for the tests and `make stress`.

use judge::Random;

/// A puzzle cut from a random meander. Large boards get many clues, for the brute force's sake.
pub fn generate(random: &mut Random, size: usize) -> String {
    let side = match random.within(2..=(2 + size / 5).min(10)) {
        3 => 4,
        side => side,
    };
    let percent = random.within(if side <= 6 { 0..=60 } else { 50..=90 });
    let meander = random_meander(random, side);
    to_text(&keep_clues(random, &meander, percent))
}

pub fn keep_clues(random: &mut Random, meander: &Tiles, percent: usize) -> Tiles {
    let mut keep = |&tile: &u8| if random.chance(percent) { tile } else { 0 };
    meander.iter().map(|row| row.iter().map(&mut keep).collect()).collect()
}

pub type Tiles = Vec<Vec<u8>>;

pub fn to_text(tiles: &Tiles) -> String {
    let line = |row: &Vec<u8>| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n";
    tiles.iter().map(line).collect()
}

/// A random meander, of any side but 1 and 3, which have none.
pub fn random_meander(random: &mut Random, side: usize) -> Tiles {
    let inside = random_colouring(random, side);
    let mut tiles = vec![vec![0; side]; side];
    // Flood the inside. It may cross a chequered cell only to reach a part that is still dry.
    let mut wet = vec![vec![false; side + 1]; side + 1];
    let mut crossings = vec![((1, 1), (1, 1))];
    while !crossings.is_empty() {
        let (from, (y, x)) = crossings.swap_remove(random.below(crossings.len()));
        if wet[y][x] {
            continue;
        }
        if from != (y, x) {
            tiles[y.min(from.0)][x.min(from.1)] = if y + x == from.0 + from.1 { 7 } else { 8 };
        }
        let mut stack = vec![(y, x)];
        while let Some((y, x)) = stack.pop() {
            if inside[y][x] && !std::mem::replace(&mut wet[y][x], true) {
                stack.extend(neighbours((y, x)));
                let diagonals = [(y - 1, x - 1), (y - 1, x + 1), (y + 1, x - 1), (y + 1, x + 1)];
                crossings.extend(
                    diagonals.iter().filter(|to| inside[to.0][to.1]).map(|&to| ((y, x), to)),
                );
            }
        }
    }
    for (y, x) in (0..side * side).map(|cell| (cell / side, cell % side)) {
        let nw = inside[y][x];
        tiles[y][x] =
            match [inside[y][x + 1], inside[y + 1][x], inside[y + 1][x + 1]].map(|c| c != nw) {
                [false, true, true] => 1,
                [true, false, true] => 2,
                [true, true, true] => 3,
                [true, false, false] => 4,
                [false, false, _] => 5,
                [false, true, false] => 6,
                [true, true, false] if tiles[y][x] != 0 => tiles[y][x],
                [true, true, false] => {
                    if nw {
                        7
                    } else {
                        8
                    }
                }
            };
    }
    tiles
}

/// Recolours corners at random, avoiding cycles, until a whole sweep could avoid them.
fn random_colouring(random: &mut Random, side: usize) -> Vec<Vec<bool>> {
    let mut inside = vec![vec![false; side + 1]; side + 1];
    let inner = || (1..side).flat_map(|y| (1..side).map(move |x| (y, x)));
    inner().for_each(|(y, x)| inside[y][x] = (y + x) % 2 == 0);
    for sweep in 0.. {
        let mut stuck = false;
        for (y, x) in inner() {
            let wish = random.chance(50);
            let free =
                [wish, !wish].into_iter().find(|&colour| !closes_cycle(&inside, (y, x), colour));
            stuck |= free.is_none();
            inside[y][x] = free.unwrap_or(wish);
        }
        if !stuck && sweep >= 2 {
            break;
        }
    }
    inside
}

/// Whether a flood from the corner, given this colour, meets itself. The border is one corner.
fn closes_cycle(inside: &[Vec<bool>], corner: (usize, usize), colour: bool) -> bool {
    let on_border = |(y, x): (usize, usize)| y.min(x) == 0 || y.max(x) == inside.len() - 1;
    let (mut queue, mut done, mut borders) = (vec![(corner, corner)], 0, 0);
    while let Some(&(here, parent)) = queue.get(done) {
        done += 1;
        for next in neighbours(here) {
            if next == parent || (next != corner && inside[next.0][next.1] != colour) {
                continue;
            } else if on_border(next) {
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

fn neighbours((y, x): (usize, usize)) -> [(usize, usize); 4] {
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
    let (y, x) = (cell / side, cell % side);
    let clue = tiles[y][x];
    let has = |tile: u8, side: char| ARCS[usize::from(tile)].contains(side);
    let mut go_on = true;
    for tile in (1..=8).filter(|&tile| clue == 0 || clue == tile) {
        tiles[y][x] = tile;
        let fits = has(tile, 'N') == (y > 0 && has(tiles[y - 1][x], 'S'))
            && has(tile, 'W') == (x > 0 && has(tiles[y][x - 1], 'E'))
            && !(has(tile, 'S') && y + 1 == side)
            && !(has(tile, 'E') && x + 1 == side);
        // Only a north-west arc can close a loop, and only the last cell's may.
        if go_on && fits && !(matches!(tile, 3 | 7) && cell + 1 < side * side && loops(tiles, y, x))
        {
            go_on = try_tiles(tiles, cell + 1, found);
        }
    }
    tiles[y][x] = clue;
    go_on
}

/// Each tile's sides, in joined pairs.
const ARCS: [&str; 9] = ["", "WE", "NS", "NW", "NE", "SE", "SW", "NWSE", "NESW"];

/// Whether the path that leaves a cell northwards comes back to it through earlier cells.
fn loops(tiles: &Tiles, y: usize, x: usize) -> bool {
    let (mut at, mut entry) = ((y - 1, x), 'S');
    while at < (y, x) {
        let arcs = ARCS[usize::from(tiles[at.0][at.1])];
        (at, entry) = match arcs.as_bytes()[arcs.find(entry).expect("the tiles fit") ^ 1] {
            b'N' => ((at.0 - 1, at.1), 'S'),
            b'S' => ((at.0 + 1, at.1), 'N'),
            b'W' => ((at.0, at.1 - 1), 'E'),
            _ => ((at.0, at.1 + 1), 'W'),
        };
    }
    at == (y, x)
}

fn from_text(text: &str) -> Tiles {
    let row = |line: &str| line.split_whitespace().map(|tile| tile.parse().unwrap()).collect();
    text.lines().map(row).collect()
}

fn main() {
    judge::oracle(generate, brute_force);
}
