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
    /// Whether the program ran into a limit, as it might on case after case.
    pub hit_a_limit: bool,
}

impl Failure {
    pub fn new(verdict: Verdict, reason: String) -> Failure {
        Failure { verdict, reason, evidence: String::new(), hit_a_limit: false }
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
