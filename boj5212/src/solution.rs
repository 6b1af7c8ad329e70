//! BOJ 5212, Global Warming: https://www.acmicpc.net/problem/5212
//!
//! Land with sea on three or four sides sinks, so it stays when at least two neighbours are land.
//! Find the rectangle round the cells that stay, and draw it. O(R * C).
//!
//! Tested against a brute force, on every map of up to 3 x 4 and on larger random ones.

use shared_io::{Error, Reader};
use std::io::{self, Write};

fn stays(map: &[Vec<u8>], y: usize, x: usize) -> bool {
    // Off the map is sea, and that is where a step back from 0 wraps to.
    let is_land = |y: usize, x: usize| map.get(y).and_then(|row| row.get(x)) == Some(&b'X');
    let around = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
    let land_around = around.iter().filter(|&&(y, x)| is_land(y, x)).count();
    is_land(y, x) && land_around >= 2
}

pub fn draw_what_stays(map: &[Vec<u8>]) -> String {
    // Both start empty, and grow to take in each cell that stays.
    let mut rows = map.len()..0;
    let mut columns = map[0].len()..0;
    for y in 0..map.len() {
        for x in (0..map[y].len()).filter(|&x| stays(map, y, x)) {
            rows = rows.start.min(y)..rows.end.max(y + 1);
            columns = columns.start.min(x)..columns.end.max(x + 1);
        }
    }
    let mut drawing = String::new();
    for y in rows {
        drawing.extend(columns.clone().map(|x| if stays(map, y, x) { 'X' } else { '.' }));
        drawing.push('\n');
    }
    drawing
}

fn answer() -> Result<(), Error> {
    let mut input = Reader::new(io::stdin().lock());
    let height: usize = input.parse()?;
    let width: usize = input.parse()?;
    if height == 0 || width == 0 {
        return Err(input.error("expected at least one row and one column"));
    }
    let mut map = Vec::new();
    for _ in 0..height {
        let row = input.word()?;
        if row.len() != width || row.iter().any(|cell| !b"X.".contains(cell)) {
            return Err(input.error(format!("expected {width} cells, each 'X' or '.'")));
        }
        map.push(row.to_vec());
    }
    Ok(write!(io::stdout(), "{}", draw_what_stays(&map))?)
}

pub fn main() {
    if let Err(error) = answer() {
        eprintln!("boj5212: {error}");
        std::process::exit(2);
    }
}
