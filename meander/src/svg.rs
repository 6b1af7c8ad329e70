//! A completed puzzle as a standalone picture.

use crate::path::{walk, Cell, Step};
use crate::Board;

/// A cell is 2 units wide, so the middles of its sides lie on whole numbers. The colours are
/// mid-tones or translucent, and so suit light and dark pages alike.
pub fn svg(puzzle: &Board, answer: &Board) -> String {
    let size = answer.size;
    let units = 2 * size;
    let pixels = (64 * size).min(800).max(8 * size);
    let clues: String = Cell::all(puzzle)
        .filter(|cell| cell.has_tile(puzzle))
        .map(|cell| format!("M{} {}h2v2h-2z", 2 * cell.column, 2 * cell.row))
        .collect();
    let grid: String =
        (0..=units).step_by(2).map(|at| format!("M{at} 0v{units}M0 {at}h{units}")).collect();
    let path: String = walk(answer).map(segment).collect();
    let frame = units as f64 + 0.2;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels}" height="{pixels}" viewBox="-0.1 -0.1 {frame} {frame}" role="img">
<title>A meander that fills a {size} x {size} board; the given tiles are amber</title>
<path fill="#f0a020" fill-opacity="0.4" d="{clues}"/>
<path fill="none" stroke="#888" stroke-opacity="0.5" stroke-width="0.03" d="{grid}"/>
<path fill="#2f81f7" fill-opacity="0.3" stroke="#2f81f7" stroke-width="0.2" d="M1 2{path}z"/>
</svg>
"##
    )
}

/// A straight line or a quarter circle, from the middle of one side to the middle of another.
fn segment(step: Step) -> String {
    let (in_x, in_y) = step.entry.opposite().offset();
    let (out_x, out_y) = step.exit.offset();
    let x = in_x + out_x;
    let y = in_y + out_y;
    // The cross product tells which way the path turns.
    match in_x * out_y - in_y * out_x {
        0 => format!("l{x} {y}"),
        turn => format!("a1 1 0 0 {} {x} {y}", u8::from(turn > 0)),
    }
}
