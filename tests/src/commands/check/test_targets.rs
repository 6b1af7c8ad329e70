//! Which of a package's targets `make check` gives to `cargo test`. It leaves out only the runner's
//! own tests, and those parts of a problem that cannot hold a test.

use crate::base::value::Value;
use crate::paste::attributes::attributes;
use crate::paste::bundle::Bundle;
use crate::paste::scanner::{inside, scan, starts_with, Token};
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::path::Path;

const SIGNS_OF_DOCS: [&str; 5] = ["///", "//!", "/**", "/*!", "doc"];

/// Cargo's flags for a package of `cargo metadata`. `None` if there is nothing to run.
pub fn choose(package: &Value, problem: Option<&Problem>) -> Option<Vec<String>> {
    let every_target = Some(Vec::new());
    let is_the_runner = package.get("name").text() == Some("judge");
    if problem.is_none() && !is_the_runner {
        return every_target;
    }
    let mut flags = Vec::new();
    for target in package.get("targets").list()? {
        let [name, root] = ["name", "src_path"].map(|it| target.get(it).text().unwrap_or_default());
        let kind = target.get("kind").texts().next()?;
        let is_wanted = match problem {
            None => kind == "test" && name != "runner",
            Some(problem) => {
                if target.get("doctest").is_true() && may_hold_docs(problem, root.as_ref()) {
                    return every_target;
                }
                target.get("test").is_true()
                    && (kind == "test" || may_hold_tests(problem, root.as_ref()))
            }
        };
        flags.extend(is_wanted.then(|| match kind {
            "bin" | "example" | "test" | "bench" => format!("--{kind}={name}"),
            _ => "--lib".into(),
        }));
    }
    Some(flags).filter(|flags| !flags.is_empty())
}

/// A crate with its modules, and with the macros that it takes from its libraries.
fn whole_text(problem: &Problem, root: &Path) -> Option<String> {
    Some(Bundle::new(problem, root, Vec::new()).ok()?.paste(&BTreeSet::new()).text())
}

fn may_hold_docs(problem: &Problem, root: &Path) -> bool {
    whole_text(problem, root).map_or(true, |text| SIGNS_OF_DOCS.iter().any(|it| text.contains(it)))
}

fn may_hold_tests(problem: &Problem, root: &Path) -> bool {
    let Some(text) = whole_text(problem, root) else { return true };
    let tokens = scan(&text);
    // A `$` may stand for `test`, and a `path` that is still here leads to a file that was not read.
    let is_a_sign = |word: &Token| word.text.contains("test") || matches!(word.text, "$" | "path");
    let includes_tests = |at: usize| {
        let is_the_solution =
            inside(&tokens, at + 2).iter().any(|it| it.text.contains("solution.rs"));
        !is_the_solution
            || root == problem.solution()
            || may_hold_tests(problem, &problem.solution())
    };
    let mut includes =
        (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], &["include", "!"]));
    attributes(&tokens).any(|(_, words)| words.iter().any(is_a_sign))
        || includes.any(includes_tests)
}
