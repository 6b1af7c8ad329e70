//! Random maps and a brute force, for the tests and `make stress`.

use judge::Random;

pub fn generate(random: &mut Random, size: usize) -> String {
    let (height, width) = (random.within(1..=size.min(12)), random.within(1..=2 * size));
    let percent = random.pick(&[20, 50, 80, 100]);
    random_map(random, height, width, percent)
}

pub fn random_map(random: &mut Random, height: usize, width: usize, percent: usize) -> String {
    map_of(height, width, |_| random.chance(percent))
}

/// The input whose cells, numbered in reading order, are land where `is_land` says so.
pub fn map_of(height: usize, width: usize, mut is_land: impl FnMut(usize) -> bool) -> String {
    let mut text = format!("{height} {width}\n");
    for row in 0..height {
        text.extend((0..width).map(|column| if is_land(row * width + column) { 'X' } else { '.' }));
        text.push('\n');
    }
    text
}

/// Counts the sea round each cell, as the statement says.
pub fn brute_force(input: &str) -> String {
    let map: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let is_land = |y: usize, x: usize| map.get(y).and_then(|row| row.get(x)) == Some(&b'X');
    let stays = |y: usize, x: usize| {
        let around = [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)];
        is_land(y, x) && around.iter().filter(|&&(y, x)| !is_land(y, x)).count() < 3
    };
    let (height, width) = (map.len(), map[0].len());
    let rows: Vec<usize> = (0..height).filter(|&y| (0..width).any(|x| stays(y, x))).collect();
    let columns: Vec<usize> = (0..width).filter(|&x| (0..height).any(|y| stays(y, x))).collect();
    let mut output = String::new();
    if let (Some(&bottom), Some(&right)) = (rows.last(), columns.last()) {
        for y in rows[0]..=bottom {
            output.extend((columns[0]..=right).map(|x| if stays(y, x) { 'X' } else { '.' }));
            output.push('\n');
        }
    }
    output
}

fn main() {
    judge::oracle(generate, brute_force);
}
