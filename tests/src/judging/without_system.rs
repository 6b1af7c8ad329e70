//! Stands in for `system.rs` elsewhere, with what std alone can do.

use super::process::Usage;
use std::io;
use std::process::{Child, Command, ExitStatus};

pub fn limit(_: &mut Command, _stack: u64, _seconds: Option<u64>) {}

pub fn shortcomings(_stack: u64) -> Vec<String> {
    vec!["on this system time is by the wall clock, and memory and stack are left alone".into()]
}

/// What Windows gives a main thread.
pub fn largest_stack() -> u64 {
    1 << 20
}

pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
    Ok(child.try_wait()?.map(|status| (status, None)))
}

pub fn ran_out_of_time(_: ExitStatus) -> bool {
    false
}

pub fn resident_memory(_process: u32) -> Option<u64> {
    None
}

pub struct Group;

impl Group {
    pub fn around(_: &mut Command) -> io::Result<Group> {
        Ok(Group)
    }
}
