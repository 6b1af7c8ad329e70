//! For the problems' own oracles, tests and benchmarks. It knows no problem.

pub mod bench;
pub mod oracle;
pub mod random;
pub mod testing;
