//! BOJ 5212: the pasted [`solution`], and the local program's [`input`] and bit-parallel [`map`].

pub mod input;
pub mod map;

#[path = "solution.rs"]
#[allow(rustdoc::bare_urls)] // The header's link is for readers of the paste.
mod paste;

/// What the judge gets, and the names that stood beside it in version 0.1.0.
pub mod solution {
    pub use crate::map::{is_cell, Map, ALL_SUNK};
    pub use crate::paste::{draw_what_stays, main};
}
