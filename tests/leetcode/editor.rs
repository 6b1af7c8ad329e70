//! The crate root of every LeetCode problem that `make new` writes. It gives the editor, the
//! lints and the solution's unit tests the names that LeetCode hides. No verdict depends on it.

// Only LeetCode's driver calls a design class. The `cfg` below is set by `build.rs`.
#![allow(dead_code, hidden_glob_reexports, unknown_lints, unexpected_cfgs)]

#[path = "../src/base/cursor.rs"]
mod cursor;
#[path = "../src/leetcode/literal.rs"]
mod literal;
#[path = "nodes.rs"]
mod nodes;

mod hidden {
    pub use super::nodes::{ListNode, TreeNode};

    pub struct Solution;
}

// A glob, so that a solution may have types of its own by these names.
pub use hidden::*;

#[cfg(not(ends_in_a_comment))]
include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solution.rs"));
#[cfg(ends_in_a_comment)]
include!(concat!(env!("OUT_DIR"), "/solution.rs"));
