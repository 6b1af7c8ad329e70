#![doc = include_str!("../README.md")]

pub mod local;
mod pasted;

pub use pasted::{Error, Reader, Writer};
