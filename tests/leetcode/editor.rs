//! The crate root of every LeetCode problem that `make new` writes. It gives the editor, the
//! lints and the solution's unit tests the names that LeetCode hides. No verdict depends on it.

#[allow(dead_code)]
#[path = "../src/base/literal.rs"]
mod literal;
#[path = "nodes.rs"]
mod nodes;

// A glob, so that a solution may have types of its own by these names.
pub use nodes::*;

pub struct Solution;

include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solution.rs"));
