//! Runs the workspace's `#[test]`s and doc tests. A package that has none is not built.

use crate::base::files::{output_of, read, read_text, rust_files, tail};
use crate::base::terminal::{progress, say};
use crate::base::workspace::Workspace;
use crate::base::{json, Result};
use crate::build::cargo;
use crate::build::compiler::Profile;
use crate::judging::limits::Limits;
use crate::judging::paste_folder;
use crate::judging::sandbox::{Job, Sandbox};
use crate::judging::solution::Solution;
use crate::problem::{is_template, targets};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

/// The test that would judge every problem a second time.
const JUDGING_TEST: &str = "every_problem_passes_its_cases";
const SIGNS_OF_TESTS: [&str; 2] = ["#[test]", "cfg(test)"];
const SIGNS_OF_DOC_TESTS: [&str; 2] = ["```", "doc = include_str"];

pub fn are_in(solution: &Solution) -> bool {
    let text = solution.bundle.solution.text();
    SIGNS_OF_TESTS.iter().any(|sign| text.contains(sign))
        && !targets::has_own_entry(&solution.problem)
}

/// `solutions` are those that have tests in them. Output is shown only if a test fails.
pub fn run(workspace: &Workspace, solutions: &[Solution]) -> Result<bool> {
    let sandbox = Sandbox::with_usual_compiler(workspace)?;
    let mut log = Log::default();
    // Built from its paste, a solution has the site's crates. If it needs more, cargo builds it.
    let mut tested_files = BTreeSet::new();
    for solution in solutions {
        progress(&format!("building the tests of {}", solution.problem.name));
        let Ok((_, program)) = solution.build(Profile::Tests) else { continue };
        tested_files
            .extend(solution.bundle.solution.lines.iter().map(|it| workspace.root.join(&it.file)));
        if !log.run(sandbox.job_in(&solution.problem.folder, &program.path, Limits::NONE)?)? {
            paste_folder::withdraw(solution)?;
        }
    }
    for selection in cargo_selections(workspace, &tested_files)? {
        let mut job = sandbox.job_in(&workspace.root, &cargo::program(), Limits::NONE)?;
        job.command.args(["test", "--quiet", "--no-fail-fast"]).args(selection).arg("--");
        log.run(job)?;
    }

    progress("");
    eprint!("{}", log.stderr);
    // Cargo says how to rerun each test that failed.
    for name in
        workspace.problems()?.iter().filter(|name| log.stderr.contains(&format!("`-p {name} ")))
    {
        paste_folder::withdraw(&Solution::load_to_build(workspace, name).map_err(|it| it.reason)?)?;
    }
    if log.has_failed {
        say(&log.stdout);
    }
    let [passed, failed] = [" passed", " failed"].map(|outcome| log.total(outcome));
    if passed + failed > 0 {
        say(format!("tests: {passed} passed, {failed} failed"));
    }
    Ok(!log.has_failed)
}

/// The arguments of each `cargo test` that has something to run. Neither builds an example.
fn cargo_selections(
    workspace: &Workspace,
    tested_files: &BTreeSet<PathBuf>,
) -> Result<Vec<Vec<String>>> {
    let metadata = ["metadata", "--no-deps", "--format-version=1"];
    let metadata = json::parse(&output_of(cargo::command(workspace)?.args(metadata))?)?;
    let mut selections = ["--tests", "--doc"].map(|kind| vec![kind.to_owned()]);
    for package in metadata.get("packages").list().unwrap_or_default() {
        let [name, manifest] =
            ["name", "manifest_path"].map(|it| package.get(it).text().unwrap_or_default());
        let folder = Path::new(manifest).with_file_name("");
        let files = rust_files(&folder).into_iter().filter(|file| !tested_files.contains(file));
        let text: String = files.filter_map(|file| read_text(&file).ok()).collect();
        let has = |signs: [&str; 2]| !is_template(name) && signs.iter().any(|it| text.contains(it));
        let targets = package.get("targets").list().unwrap_or_default();
        let has_doc_tests =
            has(SIGNS_OF_DOC_TESTS) && targets.iter().any(|it| it.get("doctest").is_true());
        let has_tests = has(SIGNS_OF_TESTS) || folder.join("tests").is_dir();
        for (selection, is_in) in selections.iter_mut().zip([has_tests, has_doc_tests]) {
            selection.extend(is_in.then(|| format!("--package={name}")));
        }
    }
    Ok(selections.into_iter().filter(|selection| selection.len() > 1).collect())
}

/// What the test programs have printed.
#[derive(Default)]
struct Log {
    stdout: String,
    stderr: String,
    has_failed: bool,
}

impl Log {
    /// Tells whether these tests passed.
    fn run(&mut self, mut job: Job) -> Result<bool> {
        job.command.args(["--format=terse", "--skip", JUDGING_TEST]);
        let stdout = job.output.clone();
        let running = thread::spawn(|| job.run());
        while !running.is_finished() {
            progress(&match ended_tests(&tail(&stdout)) {
                0 => "building the tests".into(),
                count => format!("running the tests: {} done", self.total(" passed") + count),
            });
            thread::sleep(Duration::from_millis(100));
        }
        let run = running.join().expect("running does not panic")?;
        self.stdout += &String::from_utf8_lossy(&read(&run.stdout())?);
        self.stderr += &String::from_utf8_lossy(&read(&run.stderr())?);
        self.has_failed |= !run.succeeded();
        Ok(run.succeeded())
    }

    /// Sums a figure over lines like `test result: ok. 3 passed; 0 failed; ...`.
    fn total(&self, outcome: &str) -> usize {
        let figure = |line: &str| {
            let (before, _) = line.strip_prefix("test result:")?.split_once(outcome)?;
            before.rsplit(' ').next()?.parse::<usize>().ok()
        };
        self.stdout.lines().filter_map(figure).sum()
    }
}

/// A test program prints a dot for each test that passes, and an `i` for each that it ignores.
fn ended_tests(stdout: &str) -> usize {
    let marks = stdout.lines().flat_map(|line| line.bytes().take_while(|it| b".i".contains(it)));
    marks.filter(|&mark| mark == b'.').count()
}
