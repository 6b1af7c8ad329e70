//! What the site would hold against a paste that compiles here.

use super::{msrv, windows, Builder, Paste};
use crate::base::failure::Failure;
use crate::problem::sites::SourceLimit;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// CE for what we know that the site refuses. Where we only guess, this returns a warning.
pub fn check(builder: &Builder, paste: &Paste) -> Result<Vec<String>, Failure> {
    let mut warnings = Vec::new();
    for check in [length, windows::check, msrv::check] {
        let force = "If you know that the site takes it, add FORCE=1.";
        warnings.extend(check(builder, paste).map_err(|failure| Failure {
            reason: format!("{}\n{force}", failure.reason.trim_end()),
            ..failure
        })?);
    }
    Ok(warnings)
}

fn length(builder: &Builder, paste: &Paste) -> Result<Vec<String>, Failure> {
    const MOST_FILES: usize = 5;
    let limit = builder.site.source_limit;
    let Some(mut reason) = limit.excess(&paste.own.text()) else { return Ok(Vec::new()) };
    let mut sizes: BTreeMap<&str, usize> = BTreeMap::new();
    for line in &paste.own.lines {
        *sizes.entry(&line.file).or_default() += line.text.len() + 1;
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
