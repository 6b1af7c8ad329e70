//! From a solution and its libraries to one text.
//!
//! `bundle` makes the text: `packages` finds the libraries, `modules` fills in each `mod x;`,
//! `paths` turns each library into a module, and `trim` cuts what the solution cannot reach. None
//! of them parses Rust. They work on the tokens of `scanner`, and rustc then checks the result.

pub mod attributes;
pub mod bundle;
pub mod conditions;
mod crates;
pub mod imports;
mod macros;
pub mod modules;
mod packages;
pub mod paths;
pub mod scanner;
pub mod snapshot;
pub mod source;
pub mod trim;
pub mod unlisted;
