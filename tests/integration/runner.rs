//! The runner, tried as a user would on problems of their own.

mod adding;
mod format_1;
mod handing_over;
mod jury;
mod leetcode;
mod receiving;
mod sandbox;
mod sites;
mod solutions;
mod stress;
mod verdicts;
