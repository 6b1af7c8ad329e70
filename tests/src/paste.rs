//! From a solution to one file, and from that file to programs.

pub mod bundle;
mod cache;
pub mod compiler;
mod library_paths;
pub mod msrv;
pub mod scanner;
pub mod source;
mod trim;
