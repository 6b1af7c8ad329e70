//! The benchmark's baseline: read it all, split it, and keep a nested `Vec` of characters.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let lines = input.split_whitespace().skip(2);
    let map: Vec<Vec<char>> = lines.map(|line| line.chars().collect()).collect();
    let height = map.len();
    let width = map[0].len();
    let mut later = map.clone();
    let mut rows = height..0;
    let mut columns = width..0;
    for (y, row) in later.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate() {
            if *cell == '.' {
                continue;
            }
            let mut shores = 0;
            for (y, x) in [(y.wrapping_sub(1), x), (y + 1, x), (y, x.wrapping_sub(1)), (y, x + 1)] {
                if y >= height || x >= width || map[y][x] == '.' {
                    shores += 1;
                }
            }
            if shores >= 3 {
                *cell = '.';
            } else {
                rows = rows.start.min(y)..rows.end.max(y + 1);
                columns = columns.start.min(x)..columns.end.max(x + 1);
            }
        }
    }
    for y in rows {
        let line: String = later[y][columns.clone()].iter().collect();
        println!("{line}");
    }
}
