//! From a solution to one file, and from that file to programs.
//!
//! `bundle` makes the file: `modules` fills in each `mod x;`, `paths` turns each library crate
//! into a module, and `trim` cuts what the solution cannot reach. None of them parses Rust. They
//! work on the tokens of `scanner`, and rustc then checks the result.

pub mod build;
pub mod bundle;
mod cache;
pub mod compiler;
mod conditions;
pub mod diagnostic;
mod imports;
pub mod modules;
pub mod msrv;
mod paths;
pub mod scanner;
pub mod site_crates;
pub mod source;
mod trim;
