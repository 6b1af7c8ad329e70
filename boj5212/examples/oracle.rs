//! Random maps and a brute force, for the tests and `make stress`.

use judge::Random;

/// A map that the statement allows: at most 10 a side, and with some land that stays.
pub fn generate(random: &mut Random, size: usize) -> String {
    let largest = (3 + size / 10).min(10);
    loop {
        let (height, width) = (random.within(1..=largest), random.within(1..=largest));
        let percent = random.pick(&[20, 50, 80, 100]);
        let map = random_map(random, height, width, percent);
        if !brute_force(&map).is_empty() {
            return map;
        }
    }
}

pub fn random_map(random: &mut Random, height: usize, width: usize, percent: usize) -> String {
    map_of(height, width, |_| random.chance(percent))
}

/// The input whose cells, numbered in reading order, are land where `is_land` says so.
pub fn map_of(height: usize, width: usize, mut is_land: impl FnMut(usize) -> bool) -> String {
    let mut text = format!("{height} {width}\n");
    for y in 0..height {
        for x in 0..width {
            text.push(if is_land(y * width + x) { 'X' } else { '.' });
        }
        text.push('\n');
    }
    text
}

/// The rows below the size line.
fn parse(input: &str) -> Vec<Vec<u8>> {
    input.split_whitespace().skip(2).map(Vec::from).collect()
}

/// Follows the statement: surrounds the map with sea, sinks the land, and cuts off empty edges.
pub fn brute_force(input: &str) -> String {
    let mut map = parse(input);
    for row in &mut map {
        row.insert(0, b'.');
        row.push(b'.');
    }
    let open_sea = vec![b'.'; map[0].len()];
    map.insert(0, open_sea.clone());
    map.push(open_sea);

    let mut later = map.clone();
    for y in 1..map.len() - 1 {
        for x in 1..map[y].len() - 1 {
            let around = [map[y - 1][x], map[y + 1][x], map[y][x - 1], map[y][x + 1]];
            if around.iter().filter(|&&cell| cell == b'.').count() >= 3 {
                later[y][x] = b'.';
            }
        }
    }
    crop(&later)
}

fn crop(map: &[Vec<u8>]) -> String {
    let rows: Vec<usize> = (0..map.len()).filter(|&y| map[y].contains(&b'X')).collect();
    let column_has_land = |x: &usize| map.iter().any(|row| row[*x] == b'X');
    let columns: Vec<usize> = (0..map[0].len()).filter(column_has_land).collect();
    let mut output = String::new();
    if let (Some(&bottom), Some(&right)) = (rows.last(), columns.last()) {
        for row in &map[rows[0]..=bottom] {
            output += &String::from_utf8_lossy(&row[columns[0]..=right]);
            output += "\n";
        }
    }
    output
}

fn main() {
    judge::oracle(generate, brute_force);
}
