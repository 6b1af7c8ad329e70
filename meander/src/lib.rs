//! The local program of meander: the large [`solver`], and its tools.

pub mod blame;
mod board;
pub mod count;
pub mod draw;
pub mod input;
mod path;
pub mod solver;
pub mod svg;
pub mod verify;

pub use board::{Board, Tile};
