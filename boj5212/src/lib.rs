//! The local program of BOJ 5212: its [`input`], and its bit-parallel [`map`].

pub mod input;
pub mod map;
