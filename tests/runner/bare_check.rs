//! What `check` and `lint` do for the whole workspace.

use super::workspace::{Workspace, ECHO};
use crate::project_root;
use assert_cmd::Command;
use judge::programs::Folder;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;

/// Its problems are `a` and `b`, and `a` has these tests in its solution.
fn with_tests(tests: &str) -> Workspace {
    let workspace = Workspace::new();
    for (name, tests) in [("a", tests), ("b", "")] {
        workspace.expect(&format!("new P={name} SITE=codegolf"), 0, &[]);
        workspace.write(&format!("{name}/src/solution.rs"), format!("{ECHO}{tests}"));
        workspace.add_case(name, "sample-1", "3", "3");
    }
    workspace
}

#[test]
fn a_problem_without_tests_is_not_built() {
    let workspace = with_tests("#[test] fn passes() {} #[test] #[ignore] fn waits() {}");
    workspace
        .write("b/src/solution.rs", format!("// #[test]\nconst test: &str = \"#[test]\"; {ECHO}"));
    workspace.write("b/src/lib.rs", "pub struct A;");
    workspace.write("b/brute.rs", "#[test] fn cargo_never_sees_it() {}");
    workspace.expect("new P=lc1", 0, &[]);
    workspace.write("b/build.rs", "cargo would stumble here");
    workspace.edit("lc1/Cargo.toml", "../tests/leetcode/build.rs", "../b/build.rs");
    workspace.expect("check", 0, &["AC   lc1 ", "MiB\ntests: 1 passed, 0 failed, 1 ignored\n"]);
}

const FAILS: &str = "#[test] fn fails() { panic!(\"planted\") }";

/// `tests` end the solution of `a`.
fn failing(tests: &str, files: &[(&str, &str)], place: &str) {
    let workspace = with_tests(tests);
    files.iter().for_each(|(file, text)| workspace.write(file, text));
    workspace.expect("paste", 0, &[]);
    let totals = "tests: 0 passed, 1 failed, 0 ignored; FAIL in a\n";
    workspace.expect("check", 1, &["FAIL a: ", place, "planted", totals]);
    assert!(workspace.paste("a").is_none() && workspace.paste("b").is_some());
}

rows!(
    failing,
    a_failing_test_in_a_solution_withdraws_its_paste(FAILS, &[], "a/src/solution.rs:1:"),
    so_does_one_in_a_file_of_its_own("", &[("a/tests/it.rs", FAILS)], "a/tests/it.rs:1:"),
    so_does_one_outside_the_folder(
        "#[path = \"../../sets.rs\"] mod sets;",
        &[("sets.rs", FAILS)],
        "sets.rs:1:"
    ),
    so_does_one_that_a_librarys_macro_writes(
        "#[macro_use] extern crate a; samples!();",
        &[(
            "a/src/lib.rs",
            &format!("#[macro_export] macro_rules! samples {{ () => {{ {FAILS} }} }}")
        )],
        "a/src/solution.rs:1:"
    ),
    so_does_an_inner_doc_test(
        "",
        &[("a/src/lib.rs", "//! ```\n//! panic!(\"planted\");\n//! ```")],
        "a/src/lib.rs"
    ),
    so_does_an_indented_doc_test(
        "",
        &[("a/src/lib.rs", "/// So:\n///\n///     panic!(\"planted\");\npub struct A;")],
        "a/src/lib.rs"
    ),
);

#[test]
fn a_failing_test_leaves_an_untested_paste_alone() {
    let workspace = with_tests(FAILS);
    workspace.expect("paste P=a CASES=nowhere FORCE=1", 0, &["untested/a.rs"]);
    workspace.expect("check", 1, &["FAIL a: "]);
    assert!(workspace.paste("untested/a").is_some());
}

#[test]
fn a_test_of_a_leetcode_solution_is_shown_in_its_own_file() {
    let workspace = Workspace::new();
    workspace.expect("new P=lc1", 0, &[]);
    workspace.write("lc1/src/solution.rs", workspace.read("lc1/src/solution.rs") + FAILS);
    workspace.expect("check", 1, &["FAIL lc1: ", "lc1/src/solution.rs:6:"]);
}

#[test]
fn a_file_that_only_cargo_includes_may_hold_a_test() {
    let workspace = Workspace::new();
    workspace.expect("new P=cf1a", 0, &[]);
    let include = "#[cfg(not(ONLINE_JUDGE))] include!(\"more.rs\");";
    workspace.write("cf1a/src/solution.rs", workspace.read("cf1a/src/solution.rs") + include);
    workspace.write("cf1a/src/more.rs", FAILS);
    workspace.expect("check", 1, &["FAIL cf1a: ", "more.rs:1:"]);
}

#[test]
fn a_test_that_does_not_compile_fails_and_hides_no_other() {
    let workspace = with_tests("#[test] fn mistyped() { stayz() }");
    workspace.write("b/tests/it.rs", "#[test] fn passes() {}");
    workspace.expect("check", 1, &["stayz", "tests: 1 passed, 0 failed, 0 ignored; FAIL in a\n"]);
}

#[test]
fn a_librarys_tests_run_too_even_with_no_problem() {
    let workspace = Workspace::new();
    let library = format!("/// So:\n///\n///     assert!(false);\npub struct A;\n{FAILS}");
    workspace.add_library("cplib", "", &library);
    workspace.edit("Cargo.toml", "members = [", "members = [\"cplib\", ");
    workspace.expect("check", 1, &["FAIL cplib: ", "tests: 0 passed, 2 failed"]);
}

/// The solved problems list their solutions in this way.
#[test]
fn a_solution_beside_a_local_program_is_built_only_for_its_tests() {
    let workspace = Workspace::new();
    workspace.expect("new P=a", 0, &[]);
    workspace.edit("a/Cargo.toml", "[[bin]]", "[[example]]");
    workspace.edit("a/Cargo.toml", "solution.rs\"\n", "solution.rs\"\ntest = true\n");
    workspace.write("a/src/lib.rs", "//! A local program.\n#[test] fn passes() {}");
    let solution = workspace.read("a/src/solution.rs");
    workspace.write("a/src/solution.rs", format!("{solution}{FAILS}"));
    workspace.expect("check", 1, &["tests: 1 passed, 1 failed"]);
    // The site has no edition 2015, so only cargo cannot build it.
    workspace.edit("a/Cargo.toml", "2021", "2015");
    workspace.write("a/src/solution.rs", solution);
    workspace.expect("check", 0, &["tests: 1 passed, 0 failed"]);
}

#[test]
fn of_the_runners_package_only_the_runners_own_tests_are_left_out() {
    let workspace = with_tests("");
    for file in ["tests/tests/runner.rs", "tests/tests/integration.rs"] {
        workspace.write(file, FAILS);
    }
    workspace.expect("check", 1, &["integration.rs", "tests: 0 passed, 1 failed"]);
}

#[test]
fn settings_without_a_solution_are_fail() {
    let workspace = with_tests("");
    workspace.shell("mv a/src/solution.rs a/src/main.rs").assert().success();
    for command in ["check", "paste", "check P=a"] {
        workspace.expect(command, 1, &["FAIL a: ", "a/src/solution.rs"]);
    }
}

#[test]
fn an_unsolved_problem_fails_the_check_and_hides_no_other_test() {
    let workspace = with_tests(FAILS);
    workspace.add_case("a", "own", "1", "2");
    workspace.write("b/tests/it.rs", "#[test] fn passes() {}");
    let last = "\ntests: 1 passed, 0 failed, 0 ignored; cases failed in a\n";
    workspace.expect("check", 1, &["WA   a ", "AC   b ", last]);
    workspace.write("b/tests/it.rs", FAILS);
    workspace.expect("check", 1, &["1 failed, 0 ignored; FAIL in b; cases failed in a\n"]);
}

#[test]
fn a_package_has_the_features_that_any_other_turns_on() {
    let workspace = with_tests("#[test] fn needs_it() { renamed::big() }");
    let library = format!(
        "/// ```\n/// cplib::big();\n/// ```\n#[cfg(feature = \"big\")] pub fn big() {{}}
        #[cfg(feature = \"big\")] {FAILS}
        #[cfg(feature = \"off\")] compile_error!(\"nothing turns this on\");"
    );
    workspace.add_library("cplib", "[features]\nbig = []\noff = []", &library);
    workspace.cargo("add -p a --path cplib --dev --rename renamed");
    workspace.cargo("add -p b --path cplib -F big");
    workspace.expect("check", 1, &["tests: 2 passed, 1 failed, 0 ignored; FAIL in cplib\n"]);
}

#[test]
fn an_optional_dependency_stays_off_though_the_tests_use_it() {
    let workspace = with_tests("#[test] fn it() { assert!(!cfg!(feature = \"cplib\")) }");
    workspace.add_library("cplib", "[features]\ndefault = []", "");
    workspace.cargo("add -p a --path cplib --optional");
    workspace.cargo("add -p a --path cplib --dev");
    workspace.expect("check", 0, &["tests: 1 passed"]);
}

#[test]
fn a_crate_that_cargo_cannot_download_stops_no_other_packages_tests() {
    let workspace = with_tests("#[test] fn passes() {}");
    let config = "[source.crates-io]\nreplace-with = 'local'\n[source.local]\nlocal-registry = 'r'";
    workspace.write(".cargo/config.toml", config);
    let entry = r#"{"name": "az", "vers": "1.0.0", "deps": [], "cksum": "0", "features": {}}"#;
    workspace.write("r/index/2/az", entry);
    workspace.edit("b/Cargo.toml", "[dependencies]", "[dependencies]\naz = \"1\"");
    let log = r#"case "$*" in *--offline* | *--no-deps*) ;; *) echo "$1" >> online ;; esac"#;
    workspace.write_script("bin/cargo", &format!("{log}\nexec '{}' \"$@\"", env!("CARGO")));
    let check = workspace.command("check").env("CARGO", "cargo").assert().success();
    let warning = contains("only its own features").and(contains("az v1.0.0"));
    check.stdout(warning.and(contains("tests: 1 passed")));
    assert_eq!(workspace.read("online"), "tree\n");
}

fn requiring(feature: &str, totals: &str) {
    let workspace = with_tests("");
    workspace.add_library("cplib", "[features]\non = []\noff = []", "");
    workspace.cargo("add -p a --path cplib -F on");
    let more = format!(
        "[features]\ndefault = [\"on\"]\non = []\noff = []
        [[test]]\nname = \"it\"\nrequired-features = [{feature:?}]"
    );
    workspace.write("a/Cargo.toml", workspace.read("a/Cargo.toml") + &more);
    workspace.write("a/tests/it.rs", "#[test] fn passes() {}");
    workspace.expect("check", 0, &[totals]);
}

rows!(
    requiring,
    a_target_whose_feature_is_off_is_skipped("off", "tests: 0 passed"),
    also_if_that_is_a_librarys("cplib/off", "tests: 0 passed"),
    a_target_whose_feature_is_on_is_tested("on", "tests: 1 passed"),
    also_if_a_library_has_it_on("cplib/on", "tests: 1 passed"),
);

/// Cargo would pass over a test that the owner adds beside that code.
#[test]
#[ignore = "the owner may change these manifests"]
fn no_shipped_manifest_turns_tests_off() {
    for package in ["shared-io", "boj5212", "leetcode1277", "meander"] {
        let manifest = fs::read_to_string(project_root().join(package).join("Cargo.toml")).unwrap();
        assert!(!manifest.contains("test = false"), "{package}");
    }
}

fn linted(failing: &str, code: i32) {
    let workspace = Workspace::with("codegolf", "", ECHO);
    workspace.write_script("bin/cargo", &format!("[ $1 != {failing} ]"));
    workspace.command("lint").env("CARGO", "cargo").assert().code(code);
}

rows!(
    linted,
    lint_fails_with_rustfmt("fmt", 1),
    lint_fails_with_clippy("clippy", 1),
    lint_passes_with_both("neither", 0),
);

#[test]
fn lint_checks_the_format_of_a_leetcode_solution() {
    let workspace = Workspace::with("leetcode", "", "impl   Solution {}");
    workspace.command("lint").env("CARGO", "true").assert().code(1).stdout(contains("p/src"));
}

/// This is how plain `cargo test` judges the problems of the real workspace.
#[test]
fn every_problem_passes_its_cases() {
    let folder = Folder::new();
    let mut runner = Command::new(env!("CARGO_BIN_EXE_judge"));
    runner.current_dir(project_root()).env("CARGO_TARGET_DIR", folder.file("target"));
    let mut run = runner.arg("paste").assert().success();
    // The owner may have deleted any of these.
    for name in ["boj5212", "leetcode1277", "meander"] {
        if project_root().join(name).join("Cargo.toml").exists() {
            run = run.stdout(contains(format!("AC   {name} ")));
        }
    }
}
