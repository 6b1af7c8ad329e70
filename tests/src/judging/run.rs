//! A program that has ended.

use super::limits::{Ending, Limits, Usage};
use crate::base::scratch::Scratch;
use crate::base::MIB;
use std::path::PathBuf;

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// With the stack that the system gave, which may be less than was asked for.
    pub limits: Limits,
    pub output: PathBuf,
    /// Holds what the program printed, for as long as this lives.
    pub folder: Scratch,
}

impl Run {
    pub fn stdout(&self) -> PathBuf {
        self.folder.file("stdout")
    }

    pub fn stderr(&self) -> PathBuf {
        self.folder.file("stderr")
    }

    pub fn exit_code(&self) -> Option<i32> {
        let Ending::Exit(code) = self.ending else { return None };
        Some(code)
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    /// Completes the sentence "the program ...".
    pub fn how_it_ended(&self) -> String {
        let mebibytes = |bytes| bytes as f64 / MIB as f64;
        match self.ending {
            Ending::Exit(code) => format!("ended with exit code {code}"),
            Ending::Signal(signal) => format!("was killed by signal {signal}{}", name_of(signal)),
            Ending::TimeLimit => format!("used more than {:?} of CPU time", self.limits.time),
            Ending::WallTimeLimit => format!(
                "was stopped after {:?} by the wall clock, and had used {} ms of CPU time",
                self.limits.wall_time(),
                self.usage.time.as_millis()
            ),
            Ending::MemoryLimit => format!("used more than {} MiB", mebibytes(self.limits.memory)),
            Ending::AddressSpaceLimit => format!(
                "reserved more than {} MiB, and this site also counts memory that is never touched",
                mebibytes(self.limits.address_space)
            ),
            Ending::OutputLimit => {
                let most = mebibytes(self.limits.output);
                format!(
                    "printed far too much, and was stopped at the output limit of {most:.0} MiB"
                )
            }
        }
    }
}

fn name_of(signal: i32) -> &'static str {
    match signal {
        4 => " (SIGILL)",
        6 => " (SIGABRT)",
        9 => " (SIGKILL)",
        11 => " (SIGSEGV)",
        _ => "",
    }
}
