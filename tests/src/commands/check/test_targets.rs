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

/// The flags of one run of `cargo test`. With none, cargo takes every target.
pub type Flags = Vec<String>;

/// The runs for a package of `cargo metadata`, which has these features on.
pub fn choose(package: &Value, problem: Option<&Problem>, features: &[String]) -> Vec<Flags> {
    let is_the_runner = package.get("name").text() == Some("judge");
    if problem.is_none() && !is_the_runner {
        return vec![Flags::new()];
    }
    let mut tests = Flags::new();
    // Cargo takes `--doc` only alone.
    let mut doc_tests = Flags::new();
    for target in package.get("targets").list().unwrap_or_default() {
        let [name, root] = ["name", "src_path"].map(|it| target.get(it).text().unwrap_or_default());
        let kind = target.get("kind").texts().next().unwrap_or_default();
        let is_wanted = match problem {
            None => kind == "test" && name != "runner",
            Some(problem) => {
                target.get("test").is_true()
                    && (kind == "test" || may_hold_tests(problem, root.as_ref()))
            }
        };
        if is_wanted && has_required_features(target, features) {
            tests.push(match kind {
                "bin" | "example" | "test" | "bench" => format!("--{kind}={name}"),
                _ => "--lib".into(),
            });
        }
        let has_docs = |problem| may_hold_docs(problem, root.as_ref());
        if target.get("doctest").is_true() && problem.is_some_and(has_docs) {
            doc_tests.push("--doc".into());
        }
    }
    [tests, doc_tests].into_iter().filter(|flags| !flags.is_empty()).collect()
}

/// Cargo skips a target that lacks one, but fails if it is asked for that target by name.
fn has_required_features(target: &Value, features: &[String]) -> bool {
    let is_on = |required| features.iter().any(|it| it.replace('?', "") == required);
    target.get("required-features").texts().all(is_on)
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
