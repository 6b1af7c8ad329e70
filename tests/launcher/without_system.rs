//! Takes the place of `system.rs` on other systems, with what std alone can do.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

type Usage = (Duration, u64);

pub fn spawn(
    mut program: Command,
    _stack: u64,
    _cpu_seconds: u64,
    _address_space: u64,
) -> io::Result<Child> {
    program.spawn()
}

/// What Windows gives a main thread.
pub fn stack_for(_wanted: u64) -> u64 {
    1 << 20
}

pub fn try_wait(child: &mut Child) -> io::Result<Option<(i32, Option<Usage>)>> {
    Ok(child.try_wait()?.map(|status| (status.code().unwrap_or(1), None)))
}

pub fn resident_memory(_child: &Child) -> Option<u64> {
    None
}

pub fn is_child_of(_process: u64) -> bool {
    true
}

pub fn stop_own_group() {}
