//! Plain `cargo test` judges the same cases as `make check`, on fresh builds.

use assert_cmd::Command;
use judge::{is_template, Workspace};
use predicates::str::starts_with;

#[test]
fn every_problem_passes_its_cases() {
    let workspace = Workspace::own();
    for name in workspace.problems(None).unwrap().iter().filter(|name| !is_template(name)) {
        let mut judge = Command::new(env!("CARGO_BIN_EXE_judge"));
        judge.current_dir(&workspace.root).args(["check", &format!("P={name}")]);
        judge.assert().success().stdout(starts_with(format!("AC   {name} ")));
    }
}
