//! The system calls that std lacks, for 64-bit Linux and macOS.

#![allow(unsafe_code)]

use std::ffi::{c_int, c_long};
use std::os::fd::FromRawFd;
use std::os::unix::process::{parent_id, CommandExt, ExitStatusExt};
use std::process::{self, Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fs, io};

const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const RLIMIT_AS: c_int = 9;
const SIGKILL: c_int = 9;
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

/// The CPU time, and the peak memory in bytes.
type Usage = (Duration, u64);

/// Starts a program under these limits. It takes over this process's stdin and stdout, so that the
/// other end of a pipe sees when the program closes it. Call this once, from the main thread.
pub fn spawn(
    mut program: Command,
    stack: u64,
    cpu_seconds: u64,
    address_space: u64,
) -> io::Result<Child> {
    let set_limits = move || {
        set_limit(RLIMIT_STACK, stack_for(stack))?;
        set_limit(RLIMIT_CORE, 0)?;
        // macOS does not enforce it.
        if cfg!(target_os = "linux") && address_space < u64::MAX {
            set_limit(RLIMIT_AS, address_space)?;
        }
        set_limit(RLIMIT_CPU, cpu_seconds)
    };
    // SAFETY: between fork and exec, it neither allocates nor locks.
    unsafe { program.pre_exec(set_limits) };
    // SAFETY: both are open, and this process does not use them again.
    unsafe { program.stdin(Stdio::from_raw_fd(0)).stdout(Stdio::from_raw_fd(1)) };
    program.spawn()
}

/// The stack that a program gets when it asks for this many bytes.
pub fn stack_for(wanted: u64) -> u64 {
    // macOS refuses a stack that is not a whole number of pages.
    wanted.next_multiple_of(1 << 16).min(hard_limit(RLIMIT_STACK))
}

fn hard_limit(resource: c_int) -> u64 {
    let mut limit = Rlimit::default();
    // SAFETY: it only fills in `limit`.
    unsafe { getrlimit(resource, &mut limit) };
    limit.hard
}

fn set_limit(resource: c_int, wanted: u64) -> io::Result<()> {
    let hard = hard_limit(resource);
    // SAFETY: it only reads the limit.
    match unsafe { setrlimit(resource, &Rlimit { soft: wanted.min(hard), hard }) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// If the child has ended: its exit code or minus its signal, and what it used.
pub fn try_wait(child: &mut Child) -> io::Result<Option<(i32, Option<Usage>)>> {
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
    let status = ExitStatus::from_raw(status);
    let code = status.code().unwrap_or(-status.signal().unwrap_or(SIGKILL));
    Ok(Some((code, Some((time, memory)))))
}

/// `None` on macOS, which has no `/proc`.
pub fn resident_memory(child: &Child) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let (_, rest) = status.split_once("VmRSS:")?;
    let kibibytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes << 10)
}

pub fn is_child_of(process: u64) -> bool {
    u64::from(parent_id()) == process
}

/// Stops this process and all that the program started, if this process leads a group.
pub fn stop_own_group() {
    // SAFETY: it touches no memory.
    unsafe { kill(-(process::id() as c_int), SIGKILL) };
}
