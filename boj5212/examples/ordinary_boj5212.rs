//! The benchmark's baseline: read it all, split it, and keep a nested `Vec` of characters.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let map: Vec<Vec<char>> =
        input.split_whitespace().skip(2).map(|row| row.chars().collect()).collect();
    let (height, width) = (map.len(), map[0].len());
    let mut later = map.clone();
    let (mut rows, mut columns) = (height..0, width..0);
    for (y, row) in later.iter_mut().enumerate() {
        for (x, cell) in row.iter_mut().enumerate().filter(|(_, cell)| **cell == 'X') {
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
        println!("{}", later[y][columns.clone()].iter().collect::<String>());
    }
}
