//! BOJ 5212: the pasted [`solution`], and the local program's more forgiving [`input`].

pub mod input;
// The header's bare link is for readers of the paste.
#[allow(rustdoc::bare_urls)]
pub mod solution;
