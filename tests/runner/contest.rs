//! What a competitor types between the statement and the clipboard.

use super::workspace::{Workspace, ECHO};
use predicates::str::{contains, starts_with};

#[test]
fn a_problem_is_named_by_any_path_in_it_and_in_any_case() {
    let workspace = Workspace::new();
    workspace.add("cf1a", "codegolf", "", ECHO);
    workspace.add("other", "codegolf", "", ECHO);
    let check = |folder: &str, typed: &str| {
        let mut command = workspace.command("check");
        command.current_dir(workspace.root.join(folder)).arg(format!("P={typed}"));
        command
    };
    let absolute = workspace.root.join("cf1a/cases/sample-1.in").display().to_string();
    for (folder, typed) in [
        ("", "cf1A"),
        ("", "./cf1a/src/solution.rs"),
        ("", "CF1A/src/unsaved.rs"),
        ("other", &absolute),
        ("other", "cf1a"),
        ("other", "../cf1a"),
        ("cf1a/src", "."),
    ] {
        check(folder, typed).assert().success().stdout(starts_with("AC   cf1a "));
    }
    check("", ".").env("JUDGE_USER_FOLDER", workspace.root.join("cf1a")).assert().success();
    for (folder, typed) in [("", "."), ("cf1a", "typo"), ("", "cf1a/../tests")] {
        check(folder, typed).assert().code(2);
    }
}

#[test]
fn a_new_name_is_put_in_lower_case() {
    let workspace = Workspace::new();
    workspace.expect("new P=cf2B", 0, &["created cf2b/ for the site codeforces"]);
}

#[test]
fn with_no_name_run_takes_the_problem_last_edited() {
    let workspace = Workspace::new();
    for name in ["a", "b", "c", "d", "e", "f", "template"] {
        workspace.add(name, "codegolf", "", ECHO);
    }
    workspace.write("template/src/solution.rs", "");
    workspace.write("c/src/deep/module.rs", "");
    workspace.shell("touch -t 200001010000 ?/src/solution.rs").assert().success();
    workspace.judge("run CASE=sample-1").success().stdout("3\n").stderr(starts_with("P=c, "));
    workspace.judge("run P=z").code(2).stderr(contains("there are a, b, c, d and 3 more\n"));
}

#[test]
fn with_no_name_the_folder_that_one_stands_in_comes_first() {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.shell("touch -t 200001010000 p/src/solution.rs").assert().success();
    workspace.add("later", "codegolf", "", "fn main() {}");
    let folder = workspace.root.join("p/cases");
    let run = || workspace.command("run CASE=sample-1");
    run().current_dir(&folder).assert().stdout("3\n").stderr(starts_with("P=p, "));
    run().env("JUDGE_USER_FOLDER", &folder).assert().stdout("3\n");
}

fn unedited(names: &[&str]) {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.shell("touch -t 200001010000 p/src/solution.rs").assert().success();
    for name in names {
        workspace.expect(&format!("new P={name}"), 0, &[]);
        if *name == "template" {
            workspace.write("template/src/solution.rs", ECHO);
        }
    }
    for command in ["copy", "run", "time"] {
        workspace.judge(command).code(2).stdout("").stderr(contains("you have not edited"));
    }
}

rows!(
    unedited,
    our_starter_is_never_guessed(&["sum"]),
    nor_is_that_of_leetcode(&["lc1"]),
    nor_is_a_copy_of_the_users_template(&["template", "sum"]),
);

#[test]
fn time_needs_no_expected_output() {
    let workspace = Workspace::new();
    let solution = r#"fn main() {
        let order = std::io::read_to_string(std::io::stdin()).unwrap();
        let _ = std::hint::black_box(vec![1u8; order.trim().parse::<usize>().unwrap() << 20]);
    }"#;
    workspace.add("p", "codegolf", "megabytes = 32\nchecker = \"unused\"", solution);
    let time = |input| workspace.command("time P=p").write_stdin(input).assert();
    time("20").success().stdout(starts_with("p stdin: ")).stdout(contains(" ms, 2"));
    time("40").code(1).stdout(starts_with("MLE  p"));
    time("x").code(1).stdout(starts_with("RE   p"));
    workspace.expect("time P=p CASE=sample-1", 0, &["MiB (the output was not checked)"]);
}

#[test]
fn a_failure_shows_what_only_the_checked_build_prints() {
    let workspace = Workspace::new();
    let solution = r#"fn main() {
        if cfg!(debug_assertions) { eprintln!("the carry is 7"); }
        let order = std::io::read_to_string(std::io::stdin()).unwrap();
        assert!(order != "crash");
        if order == "own" { eprintln!("its own words"); }
    }"#;
    workspace.add("p", "boj", "", solution);
    let shown = "stderr of the checked build:\n    the carry is 7\n  rerun";
    for (order, is_shown) in [("wrong", true), ("crash", true), ("own", false)] {
        workspace.add_case("p", "sample-1", order, "3");
        assert_eq!(workspace.expect("check P=p", 1, &[]).contains(shown), is_shown, "{order}");
    }
}

#[test]
fn a_missing_checker_or_interactor_gets_an_example_that_fails_until_it_is_edited() {
    let workspace = Workspace::new();
    for role in ["checker", "interactor"] {
        workspace.add(
            "p",
            "codegolf",
            &format!("{role} = \"{role}.rs\""),
            "fn main() { println!(\"no\"); }",
        );
        workspace.add_case("p", "sample-1", "3", "1 2");
        workspace.expect("check P=p", 1, &[&format!("FAIL p: the {role} p/{role}.rs was missing")]);
        workspace.expect("check P=p", 1, &["FAIL ", "is still the example"]);
        workspace.edit(&format!("p/{role}.rs"), "This is an example.", "");
        workspace.expect("check P=p", 1, &["WA ", "not a number"]);
    }
}
