//! BOJ 5212: the pasted [`solution`], and the local program's [`input`] and bit-parallel [`map`].

pub mod input;
pub mod map;

#[path = "solution.rs"]
#[allow(rustdoc::bare_urls)] // The header's link is for readers of the paste.
mod paste;

/// What the judge gets, and the local solver's names, which users' code finds here too.
pub mod solution {
    pub use crate::map::{is_cell, Map, ALL_SUNK};
    pub use crate::paste::{draw_what_stays, main};
}
