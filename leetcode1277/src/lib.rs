//! LeetCode 1277: the pasted [`Solution`], and the local program's streaming [`input`].

mod counter;
pub mod input;

/// LeetCode declares this in hidden lines above the paste.
pub struct Solution;

include!("solution.rs");
