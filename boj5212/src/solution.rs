//! BOJ 5212, Global Warming: <https://www.acmicpc.net/problem/5212>
//!
//! Land with sea on three or four sides sinks, so it stays when at least two neighbours are land.
//! Find the rectangle around the cells that stay, and draw it. O(R * C).

use std::io::{self, Read, Write};

fn stays(map: &[Vec<u8>], y: usize, x: usize) -> bool {
    // Off the map is sea, and that is where a step back from 0 wraps to.
    let is_land = |y: usize, x: usize| map.get(y).and_then(|row| row.get(x)) == Some(&b'X');
    let around = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
    let land_around = around.iter().filter(|&&(y, x)| is_land(y, x)).count();
    is_land(y, x) && land_around >= 2
}

fn draw_what_stays(map: &[Vec<u8>]) -> String {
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

/// The next word of the input. It is empty at the end.
fn read_word() -> Vec<u8> {
    /// It closes old DOS files.
    const CTRL_Z: u8 = 0x1a;
    let is_blank = |byte: &u8| byte.is_ascii_whitespace() || *byte == CTRL_Z;
    let bytes = io::stdin().lock().bytes().map_while(Result::ok);
    bytes.skip_while(is_blank).take_while(|byte| !is_blank(byte)).collect()
}

fn read_size() -> usize {
    let size = String::from_utf8_lossy(&read_word()).parse().unwrap_or(0);
    if size == 0 {
        fail("expected the numbers of rows and columns, each at least 1");
    }
    size
}

fn fail(reason: &str) -> ! {
    eprintln!("boj5212: {reason}");
    std::process::exit(2)
}

fn main() {
    let height = read_size();
    let width = read_size();
    let mut map = Vec::new();
    for number in 1..=height {
        let row = read_word();
        if row.len() != width || row.iter().any(|cell| !b"X.".contains(cell)) {
            fail(&format!("row {number}: expected {width} cells, each 'X' or '.'"));
        }
        map.push(row);
    }
    if let Err(cause) = write!(io::stdout(), "{}", draw_what_stays(&map)) {
        fail(&cause.to_string());
    }
}
