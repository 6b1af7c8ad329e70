//! What a problem's oracle uses: random numbers, LeetCode's literals, and a `main`. The modules
//! [`bench`], [`programs`] and [`testing`] serve this workspace's own benchmarks and tests.
//!
//! The runner is no part of this library. It starts in `main.rs`.

#[path = "base/cursor.rs"]
mod cursor;
#[path = "leetcode/literal.rs"]
pub mod literal;

mod kit {
    pub mod bench;
    pub mod oracle;
    pub mod programs;
    pub mod random;
    pub mod testing;
}

pub use self::kit::oracle::{generator, oracle};
pub use self::kit::random::Random;
pub use self::kit::{bench, programs, testing};
