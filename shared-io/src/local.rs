//! What the local programs share and no paste holds: a command line, and input as people bring it.
//!
//! Input passes through four layers: `utf16` turns it into UTF-8, [`Text`] into tidy characters,
//! [`Text::framed`] strips titles and code fences, and [`Grid`] reads the rows.

mod alphabet;
mod buffer;
mod frame;
mod grid;
mod program;
mod row;
mod sheet;
mod sizes;
mod text;
mod title;
mod unicode;
mod utf16;

pub use alphabet::Alphabet;
pub use grid::Grid;
pub use program::{Arguments, Failure, Output, Program};
pub use sizes::{read_height_and_width, read_side};
pub use text::Text;
