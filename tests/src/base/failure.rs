//! Every verdict but AC.

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    CompileError,
    /// The case, the checker, a setting or the machine is at fault, not the solution.
    Fail,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Verdict::WrongAnswer => "WA",
            Verdict::RuntimeError => "RE",
            Verdict::TimeLimitExceeded => "TLE",
            Verdict::MemoryLimitExceeded => "MLE",
            Verdict::CompileError => "CE",
            Verdict::Fail => "FAIL",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    /// One line, and then any details.
    pub reason: String,
    /// The input, the diff and any hints, laid out for the screen.
    pub hints: String,
    /// Whether the output only differs from the expected one, and so may be another right output.
    pub may_be_right: bool,
}

impl Failure {
    pub fn new(verdict: Verdict, reason: String) -> Failure {
        Failure { verdict, reason, hints: String::new(), may_be_right: false }
    }

    pub fn compile_error(reason: String) -> Failure {
        Failure::new(Verdict::CompileError, reason)
    }

    pub fn with_hint(self, hint: &str) -> Failure {
        Failure { hints: format!("{}  {hint}\n", self.hints), ..self }
    }

    /// A hint that shows the solution to be at fault.
    pub fn caused_by(self, cause: &str) -> Failure {
        Failure { may_be_right: false, ..self.with_hint(cause) }
    }

    /// Starts a reason such as "does not compile" with its subject, such as "the paste".
    pub fn of(self, subject: &str) -> Failure {
        Failure { reason: format!("{subject} {}", self.reason), ..self }
    }
}

impl From<String> for Failure {
    fn from(reason: String) -> Failure {
        Failure::new(Verdict::Fail, reason)
    }
}
