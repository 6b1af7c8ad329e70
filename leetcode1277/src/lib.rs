//! The local program of LeetCode 1277: its streaming [`input`].

mod counter;
pub mod input;
