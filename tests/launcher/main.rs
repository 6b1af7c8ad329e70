//! Starts one program, stops it at its limits, and reports what it used. The runner builds this
//! file, and starts every solution and checker through it (see `src/judging/sandbox.rs`).
//!
//! It is a small process of its own for three reasons. On Linux, a child's peak memory starts from
//! the size of its parent. On macOS, only a main thread may lower the stack limit. And when the
//! runner is killed, somebody has to stop the program.

#[cfg(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64"))]
mod system;
#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
#[path = "without_system.rs"]
mod system;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use std::{env, io, thread};

const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);
const MOST_STDERR: u64 = 16 << 20;

/// The arguments before the program's own, in their order. Sizes are in bytes.
struct Request {
    /// Holds the program's `stdout` and `stderr`, and gets the `report`.
    folder: PathBuf,
    /// The file that the program's output goes to. It may be `stdout`.
    output: PathBuf,
    runner_id: u64,
    cpu_seconds: u64,
    wall_time: Duration,
    memory: u64,
    address_space: u64,
    stack: u64,
    most_output: u64,
}

fn main() {
    let mut words = env::args_os().skip(1);
    let mut next = || words.next().expect("the runner gives every argument");
    let number = |word: std::ffi::OsString| word.to_string_lossy().parse().expect("a number");
    let request = Request {
        folder: next().into(),
        output: next().into(),
        runner_id: number(next()),
        cpu_seconds: number(next()),
        wall_time: Duration::from_micros(number(next())),
        memory: number(next()),
        address_space: number(next()),
        stack: number(next()),
        most_output: number(next()),
    };
    let mut program = Command::new(next());
    program.args(words);

    let child = system::spawn(program, request.stack, request.cpu_seconds, request.address_space);
    let report = child.and_then(|child| watch(child, &request));
    // If this fails, the runner finds no report and says so.
    let _ = fs::write(request.folder.join("report"), report.unwrap_or_else(|why| why.to_string()));
    system::stop_own_group();
}

/// Waits for the program to end. The report is five numbers: its exit code or minus its signal,
/// its CPU and wall time in microseconds, its peak memory or 0 if unknown, and its stack.
fn watch(mut child: Child, request: &Request) -> io::Result<String> {
    let start = Instant::now();
    let mut seen_memory = 0;
    let (status, usage) = loop {
        if let Some(ended) = system::try_wait(&mut child)? {
            break ended;
        }
        seen_memory = seen_memory.max(system::resident_memory(&child).unwrap_or(0));
        let printed = size(&request.folder.join("stdout")).max(size(&request.output));
        if seen_memory > request.memory
            || printed > request.most_output
            || start.elapsed() > request.wall_time
            || !system::is_child_of(request.runner_id)
        {
            let _ = child.kill();
        }
        shorten(&request.folder.join("stderr"));
        thread::sleep((start.elapsed() / 8).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    };
    let wall_time = start.elapsed();
    let (cpu_time, peak_memory) = usage.unwrap_or((wall_time, 0));
    let [cpu_time, wall_time] = [cpu_time, wall_time].map(|time| time.as_micros());
    let memory = peak_memory.max(seen_memory);
    let stack = system::stack_for(request.stack);
    Ok(format!("{status} {cpu_time} {wall_time} {memory} {stack}"))
}

/// Most judges ignore stderr, so a program that prints too much there only loses the middle.
fn shorten(stderr: &Path) {
    if size(stderr) > MOST_STDERR {
        let file = File::options().write(true).open(stderr);
        let _ = file.and_then(|file| file.set_len(MOST_STDERR / 2));
    }
}

fn size(file: &Path) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}
