//! Follows each page of the manual from top to bottom, as a reader would.
//!
//! A `console` block is typed in, and the lines under a command must be among what it prints. Any
//! other block is a file if the sentence before it ends in "`name`:". A sentence that says "at the
//! end of" adds to the file.

use super::workspace::{supplied, Workspace};
use crate::project_root;
use std::fs;

fn follow(page: &str, workspace: &Workspace, before_each_command: impl Fn()) {
    let text = fs::read_to_string(project_root().join("tests").join(page)).unwrap();
    let parts: Vec<&str> = text.split("```").collect();
    let mut commands = 0;
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        if language == "console" {
            for step in format!("\n{block}").split("\n$ ").skip(1) {
                before_each_command();
                type_in(workspace, step);
                commands += 1;
            }
        } else if let Some(sentence) = pair[0].trim_end().strip_suffix("`:") {
            let (words, file) = sentence.rsplit_once('`').unwrap();
            let start = if words.ends_with("at the end of ") {
                workspace.read(file)
            } else {
                String::new()
            };
            workspace.write(file, start + block);
        }
    }
    assert!(commands > 0);
}

/// `step` is a command, and then some lines of its output.
fn type_in(workspace: &Workspace, step: &str) {
    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
    let script = format!("make() {{ \"$JUDGE\" \"$@\"; }}; {command} 2>&1");
    let output = workspace.shell(&script).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap().replace("build output", "target");
    assert_eq!(output.status.success(), !shown.starts_with("WA"), "{command}\n{printed}");
    let mut lines = printed.lines().map(without_measurements);
    for line in shown.lines().map(without_measurements) {
        assert!(lines.any(|it| it == line), "`{command}` did not print {line:?}:\n{printed}");
    }
}

fn without_measurements(line: &str) -> &str {
    let end = ["slowest", "tested with"].iter().find_map(|words| line.find(words));
    &line[..end.unwrap_or(line.len())]
}

#[test]
fn the_first_problem() {
    follow("README.md", &Workspace::new(), || ());
}

#[test]
fn problems() {
    follow("docs/problems.md", &Workspace::new(), || ());
}

#[test]
fn libraries() {
    let workspace = Workspace::new();
    let input = "#[macro_export] macro_rules! input { ($($name:ident: $type:ty),*) => {
        let text = std::io::read_to_string(std::io::stdin()).unwrap();
        let mut words = text.split_whitespace();
        $(let $name: $type = words.next().unwrap().parse().unwrap();)*
    } }";
    workspace.serve(supplied::ATCODER);
    workspace.publish("proconio", "0.5.0", "[features]\nderive = []", input);
    follow("docs/libraries.md", &workspace, || ());
}

#[test]
fn checkers() {
    let workspace = Workspace::new();
    follow("docs/checkers.md", &workspace, || {
        if workspace.has("kattis-sum") {
            let validator = r#"[ -d "$3" ] || exit 1; cmp -s - "$2" && exit 42; exit 43"#;
            workspace.write_script("kattis-sum/validator", validator);
        }
        if workspace.has("kattis-talk") {
            let validator =
                r#"cat "$1"; read -r sum; [ "$sum" = "$(cat "$2")" ] && exit 42; exit 43"#;
            workspace.write_script("kattis-talk/validator", validator);
        }
    });
    for (problem, file) in [("pair", "checker.rs"), ("guess", "interactor.rs")] {
        let written_by_the_runner =
            fs::read_to_string(project_root().join("tests/template").join(file)).unwrap();
        assert_eq!(workspace.read(&format!("{problem}/{file}")), written_by_the_runner);
    }
}

#[test]
fn leetcode() {
    let workspace = Workspace::new();
    follow("docs/leetcode.md", &workspace, || ());
    let clippy = "cargo clippy -p lc349 -p lc303 -p lc278 -- --deny warnings";
    workspace.shell(clippy).assert().success();
}

#[test]
fn stress() {
    follow("docs/stress.md", &Workspace::new(), || ());
}
