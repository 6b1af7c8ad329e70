//! The runner, tried as a user would on problems of their own.

mod adding;
mod checkers;
mod contest;
mod handing_over;
mod leetcode;
mod libraries;
mod machines;
mod manual;
mod receiving;
mod sandbox;
mod sites;
mod solutions;
mod stored_formats;
mod stress;
mod verdicts;
