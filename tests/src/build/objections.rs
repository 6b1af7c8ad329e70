//! What the site would hold against a paste that compiles here.

use super::compiler::Profile;
use super::{msrv, windows, Builder, Paste};
use crate::base::failure::{Failure, Verdict};
use crate::problem::sites::SourceLimit;
use std::cmp::Reverse;
use std::collections::BTreeMap;

pub struct Objections {
    /// CE for all that we know the site to refuse.
    pub refusal: Option<Failure>,
    /// Where we only guess.
    pub warnings: Vec<String>,
}

pub fn check(builder: &Builder, paste: &Paste) -> Result<Objections, Failure> {
    let mut reasons = String::new();
    let mut warnings = paste.warnings.clone();
    for check in [length, threads, windows::check, msrv::check] {
        match check(builder, paste) {
            Ok(guesses) => warnings.extend(guesses),
            Err(failure) if failure.verdict == Verdict::Fail => return Err(failure),
            Err(failure) => reasons += &(failure.reason + "\n"),
        }
    }
    let force = "If you know that the site takes it, FORCE=1 writes the paste anyway.";
    let refusal = (!reasons.is_empty()).then(|| Failure::compile_error(reasons + force));
    Ok(Objections { refusal, warnings })
}

fn length(builder: &Builder, paste: &Paste) -> Result<Vec<String>, Failure> {
    const MOST_FILES: usize = 5;
    let limit = builder.site.source_limit;
    let Some(mut reason) = limit.excess(&paste.own.text()) else { return Ok(Vec::new()) };
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for line in &paste.own.lines {
        *sizes.entry(&line.file).or_default() += line.text.len() + "\r\n".len();
    }
    let mut sizes = Vec::from_iter(sizes);
    sizes.sort_by_key(|&(_, size)| Reverse(size));
    for (file, size) in sizes.into_iter().filter(|it| it.0.ends_with(".rs")).take(MOST_FILES) {
        reason += &format!("\n{size} bytes come from {file}");
    }
    match limit {
        SourceLimit::Unknown => Ok(vec![reason]),
        _ => Err(Failure::compile_error(reason)),
    }
}

fn threads(builder: &Builder, paste: &Paste) -> Result<Vec<String>, Failure> {
    const STARTS_A_THREAD: &str = if cfg!(windows) { "CreateThread" } else { "pthread_create" };
    let may_start_one = |code: &str| code.contains("spawn") || code.contains(STARTS_A_THREAD);
    if builder.site.allows_threads || !may_start_one(&paste.whole.text()) {
        return Ok(Vec::new());
    }
    let compilation = builder.compile(paste, &paste.whole, Profile::Judged)?;
    if !compilation.into_text()?.contains(STARTS_A_THREAD) {
        return Ok(Vec::new());
    }
    Err(Failure::compile_error(format!(
        "the paste starts a thread, and {} does not allow that\n\
        The main thread's stack is unlimited there, so call your function directly.",
        builder.site.name
    )))
}
