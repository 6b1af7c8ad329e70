//! Grid-filling meanders: the pasted [`solution`], and the tools that only the local program has.

pub mod blame;
pub mod count;
pub mod draw;
pub mod input;
mod path;
// The header's bare link is for readers of the paste.
#[allow(rustdoc::bare_urls)]
pub mod solution;
pub mod svg;
pub mod verify;

pub use solution::board::{Board, Tile};
