//! Runs a program that cannot be trusted to stop, or to stop printing.

use crate::{about, Result};
use std::io::Read;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

/// How much a program may print beyond what is expected of it.
pub const SPARE_OUTPUT: usize = 16 << 20;
const STDOUT: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }

    /// How it ended and what it complained of, for a tool that should have succeeded.
    pub fn complaint(&self) -> String {
        let ending = match self.ending {
            Ending::Exited(status) => status.to_string(),
            Ending::TimedOut => "it ran out of time".into(),
            Ending::Flooded => "it printed without end".into(),
        };
        format!("{ending}\n{}", String::from_utf8_lossy(&self.stderr))
    }
}

/// Runs the command with the stdin that it has been given.
pub fn run(command: &mut Command, time_limit: Duration, most_bytes: usize) -> Result<Run> {
    let start = Instant::now();
    let spawned = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    let failed = about(command.get_program().as_ref());
    let mut child = spawned.map_err(&failed)?;

    // The readers are never joined: a grandchild may hold a pipe open for ever.
    let (sender, receiver) = mpsc::sync_channel(4);
    let pipes: [Box<dyn Read + Send>; 2] = [
        Box::new(child.stdout.take().expect("piped")),
        Box::new(child.stderr.take().expect("piped")),
    ];
    for (stream, (mut pipe, sender)) in pipes.into_iter().zip([sender.clone(), sender]).enumerate()
    {
        thread::spawn(move || {
            let mut block = vec![0; 1 << 16];
            while let Ok(count @ 1..) = pipe.read(&mut block) {
                if sender.send((stream, block[..count].to_vec())).is_err() {
                    break;
                }
            }
        });
    }

    let mut printed = [Vec::new(), Vec::new()];
    let ending = loop {
        let Some(time_left) = time_limit.checked_sub(start.elapsed()) else {
            break Ending::TimedOut;
        };
        match receiver.recv_timeout(time_left) {
            Ok((STDOUT, _)) if printed[STDOUT].len() > most_bytes => break Ending::Flooded,
            // Judges ignore stderr, so a flood of it is only cut short.
            Ok((stream, _)) if printed[stream].len() > most_bytes => {}
            Ok((stream, block)) => printed[stream].extend(block),
            Err(RecvTimeoutError::Timeout) => break Ending::TimedOut,
            Err(RecvTimeoutError::Disconnected) => {
                let time_left = time_limit.saturating_sub(start.elapsed());
                break wait(&mut child, time_left)
                    .map_err(&failed)?
                    .map_or(Ending::TimedOut, Ending::Exited);
            }
        }
    };
    let time = start.elapsed();
    if !matches!(ending, Ending::Exited(_)) {
        child.kill().and_then(|()| child.wait()).map_err(&failed)?;
    }
    let [stdout, stderr] = printed;
    Ok(Run { ending, time, stdout, stderr })
}

/// The child's status, if it exits in time.
pub fn wait(child: &mut Child, patience: Duration) -> io::Result<Option<ExitStatus>> {
    let start = Instant::now();
    loop {
        let status = child.try_wait()?;
        if status.is_some() || start.elapsed() > patience {
            return Ok(status);
        }
        thread::sleep((start.elapsed() / 8).max(Duration::from_micros(20)));
    }
}
