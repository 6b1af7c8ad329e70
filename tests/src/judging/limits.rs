//! What a program may use, what it has used, and so how it ended.

use crate::base::failure::Verdict;
use crate::base::MIB;
use std::time::Duration;

const SIGXCPU: i32 = 24;

/// Sizes are in bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    /// The memory that it has touched.
    pub memory: u64,
    /// The memory that it has reserved.
    pub address_space: u64,
    pub stack: u64,
    pub output: u64,
}

impl Limits {
    /// For checkers, interactors, generators and brute forces.
    pub const GENEROUS: Limits = Limits {
        time: Duration::from_secs(10),
        memory: 2048 * MIB,
        address_space: u64::MAX,
        stack: 256 * MIB,
        output: 1024 * MIB,
    };

    /// For a program that the user watches. It still ends when the runner does.
    pub const NONE: Limits = Limits {
        time: Duration::from_secs(i32::MAX as u64),
        memory: u64::MAX,
        address_space: u64::MAX,
        stack: 8 * MIB,
        output: u64::MAX,
    };

    /// The system counts whole seconds, and must not stop a program before its limit.
    pub fn cpu_seconds(&self) -> u64 {
        self.time.as_secs_f64().ceil() as u64
    }

    /// Stops a program that waits instead of working, and leaves room for a busy machine.
    pub fn wall_time(&self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }

    /// Whether a run has used more than 80 % of the limit that gives this verdict.
    pub fn is_nearly_reached(&self, verdict: Verdict, usage: Usage) -> bool {
        match verdict {
            Verdict::TimeLimitExceeded => usage.time > self.time / 5 * 4,
            Verdict::MemoryLimitExceeded => usage.memory > Some(self.memory / 5 * 4),
            _ => false,
        }
    }

    /// `status` is an exit code, or minus a signal.
    pub fn ending(&self, status: i32, usage: Usage, printed: u64) -> Ending {
        if printed > self.output {
            Ending::OutputLimit
        } else if usage.memory > Some(self.memory) {
            Ending::MemoryLimit
        } else if usage.time > self.time || status == -SIGXCPU {
            // The system's signal can come a tick before the time shows in the usage.
            Ending::TimeLimit
        } else if usage.wall_time >= self.wall_time() {
            Ending::WallTimeLimit
        } else if status < 0 && cfg!(unix) {
            Ending::Signal(-status)
        } else {
            Ending::Exit(status)
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    pub wall_time: Duration,
    /// The peak, if the system tells it.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    TimeLimit,
    WallTimeLimit,
    MemoryLimit,
    AddressSpaceLimit,
    OutputLimit,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_verdicts_own_limit_is_nearly_reached() {
        use Verdict::{MemoryLimitExceeded, TimeLimitExceeded, WrongAnswer};
        let near = |seconds, mebibytes| {
            let time = Duration::from_secs(seconds);
            let usage = Usage { time, wall_time: time, memory: Some(mebibytes * MIB) };
            [TimeLimitExceeded, MemoryLimitExceeded, WrongAnswer]
                .map(|verdict| Limits::GENEROUS.is_nearly_reached(verdict, usage))
        };
        assert_eq!(near(9, 1500), [true, false, false]);
        assert_eq!(near(7, 1900), [false, true, false]);
    }

    #[test]
    fn a_limit_may_be_reached_but_not_passed() {
        let limits = Limits::GENEROUS;
        let full = Usage { time: limits.time, wall_time: limits.time, memory: Some(limits.memory) };
        assert_eq!(limits.ending(0, full, limits.output), Ending::Exit(0));
        assert_eq!(limits.ending(0, full, limits.output + 1), Ending::OutputLimit);
        let larger = Usage { memory: Some(limits.memory + 1), ..full };
        assert_eq!(limits.ending(0, larger, 0), Ending::MemoryLimit);
        let slower = Usage { time: limits.time + Duration::from_nanos(1), ..full };
        assert_eq!(limits.ending(0, slower, 0), Ending::TimeLimit);
        assert_eq!(limits.ending(-SIGXCPU, full, 0), Ending::TimeLimit);
        let idle = Usage { wall_time: limits.wall_time(), ..full };
        assert_eq!(limits.ending(-9, idle, 0), Ending::WallTimeLimit);
    }
}
