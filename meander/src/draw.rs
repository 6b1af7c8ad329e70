//! A board in box-drawing characters.

use crate::Tile;

/// Each tile's three lines, from the blank to 8. The two arcs of 7 and 8 step around the middle
/// of their cell, so they cannot be taken for a crossing.
#[rustfmt::skip]
const SPRITES: [[&str; 9]; 3] = [
    ["     ", "     ", "  │  ", "  │  ", "  │  ", "     ", "     ", " ╭╯  ", "  ╰╮ "],
    ["  ·  ", "─────", "  │  ", "──╯  ", "  ╰──", "  ╭──", "──╮  ", "─╯ ╭─", "─╮ ╰─"],
    ["     ", "     ", "  │  ", "     ", "     ", "  │  ", "  │  ", "  ╭╯ ", " ╰╮  "],
];

/// Draws rows of `width` tiles.
pub fn draw(tiles: &[Tile], width: usize) -> String {
    let mut picture = String::new();
    for row in tiles.chunks(width) {
        for sprites in SPRITES {
            let line: String = row.iter().map(|tile| sprites[usize::from(tile.0)]).collect();
            // The margins above and below a closed path are left out.
            if !line.trim_end().is_empty() || row.contains(&Tile::BLANK) {
                picture += line.trim_end();
                picture.push('\n');
            }
        }
    }
    picture
}
