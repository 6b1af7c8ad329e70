//! Every verdict but AC.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    CompileError,
    /// The case, the checker or the set-up is at fault, not the solution.
    Broken,
}

#[derive(Debug)]
pub struct Failure {
    pub verdict: Verdict,
    /// One line, and then any details.
    pub reason: String,
    /// The input, the outputs and any hints, laid out for the screen.
    pub evidence: String,
}

impl Failure {
    pub fn new(verdict: Verdict, reason: String) -> Failure {
        Failure { verdict, reason, evidence: String::new() }
    }

    pub fn compile_error(reason: String) -> Failure {
        Failure::new(Verdict::CompileError, reason)
    }
}

impl From<String> for Failure {
    fn from(reason: String) -> Failure {
        Failure::new(Verdict::Broken, reason)
    }
}
