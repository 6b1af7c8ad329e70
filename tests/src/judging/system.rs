//! The system calls that std lacks, for 64-bit Linux and macOS.

#![allow(unsafe_code)]

use super::process::Usage;
use std::ffi::{c_int, c_long};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, io};

const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const SIGKILL: c_int = 9;
const SIGXCPU: c_int = 24;
const WNOHANG: c_int = 1;
const BYTES_PER_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

#[repr(C)]
#[derive(Default)]
struct Rlimit {
    soft: u64,
    hard: u64,
}

#[repr(C)]
#[derive(Default)]
struct Timeval {
    seconds: c_long,
    /// On macOS, only the lower half.
    microseconds: c_long,
}

#[repr(C)]
#[derive(Default)]
struct Rusage {
    user: Timeval,
    system: Timeval,
    peak_rss: c_long,
    others: [c_long; 13],
}

extern "C" {
    fn getrlimit(resource: c_int, limit: &mut Rlimit) -> c_int;
    fn setrlimit(resource: c_int, limit: &Rlimit) -> c_int;
    fn wait4(process: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
}

/// Sets a command's stack, and its CPU time in whole seconds.
pub fn limit(command: &mut Command, stack: u64, seconds: Option<u64>) {
    let set_all = move || {
        set_limit(RLIMIT_STACK, stack)?;
        set_limit(RLIMIT_CORE, 0)?;
        seconds.map_or(Ok(()), |seconds| set_limit(RLIMIT_CPU, seconds))
    };
    // SAFETY: between fork and exec, it neither allocates nor locks.
    unsafe { command.pre_exec(set_all) };
}

/// What this system cannot do for a program that needs this stack.
pub fn shortcomings(stack: u64) -> Vec<String> {
    let mut shortcomings = Vec::new();
    let most = largest_stack();
    if stack > most {
        shortcomings.push(format!("this system allows a stack of only {} MiB", most >> 20));
    }
    if resident_memory(std::process::id()).is_none() {
        shortcomings.push("this system tells a program's memory only once it has ended".into());
    }
    shortcomings
}

pub fn largest_stack() -> u64 {
    hard_limit(RLIMIT_STACK)
}

fn hard_limit(resource: c_int) -> u64 {
    let mut limit = Rlimit::default();
    // SAFETY: it only fills in `limit`.
    unsafe { getrlimit(resource, &mut limit) };
    limit.hard
}

fn set_limit(resource: c_int, wanted: u64) -> io::Result<()> {
    let hard = hard_limit(resource);
    // macOS refuses a stack that is not a whole number of pages.
    let soft = if resource == RLIMIT_STACK { wanted.next_multiple_of(1 << 16) } else { wanted };
    // SAFETY: it only reads the limit.
    match unsafe { setrlimit(resource, &Rlimit { soft: soft.min(hard), hard }) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// The status, CPU time and peak memory of a child, if it has ended.
pub fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Option<Usage>)>> {
    let mut status = 0;
    let mut usage = Rusage::default();
    // SAFETY: it only fills in `status` and `usage`.
    match unsafe { wait4(child.id() as c_int, &mut status, WNOHANG, &mut usage) } {
        0 => return Ok(None),
        -1 => return Err(io::Error::last_os_error()),
        _ => {}
    }
    let duration =
        |time: Timeval| Duration::new(time.seconds as u64, 1000 * time.microseconds as u32);
    let time = duration(usage.user) + duration(usage.system);
    let memory = usage.peak_rss as u64 * BYTES_PER_RSS_UNIT;
    Ok(Some((ExitStatus::from_raw(status), Some(Usage { time, memory: Some(memory) }))))
}

pub fn ran_out_of_time(status: ExitStatus) -> bool {
    status.signal() == Some(SIGXCPU)
}

pub fn resident_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmRSS:")?;
    let kibibytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

/// A process group, which ends when dropped. Its leader is a shell that waits on a pipe from the
/// runner, so the group also ends if the runner is interrupted or killed.
pub struct Group(Child);

impl Group {
    pub fn around(command: &mut Command) -> io::Result<Group> {
        let mut leader = Command::new("/bin/sh");
        leader.args(["-c", "read _; kill -s KILL 0"]).process_group(0);
        let leader = leader.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        command.process_group(leader.id() as c_int);
        Ok(Group(leader))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // SAFETY: it touches no memory. The leader is not yet reaped, so the number is ours.
        unsafe { kill(-(self.0.id() as c_int), SIGKILL) };
        let _ = self.0.wait();
    }
}
